package browser_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/internal/dev/chromium"
	"github.com/guessing/guessing/internal/dev/deckgen"
	"github.com/guessing/guessing/match/deck/deckfile"
)

func open(t *testing.T, p setup.Plan) chromium.Tab {
	return chromium.Open(t, serve(t, pagesOf(t, p)))
}

func openWithScript(t *testing.T, p setup.Plan) chromium.Tab {
	return chromium.OpenWithScripts(t, serve(t, pagesOf(t, p)))
}

func writingOf(t *testing.T, list string) setup.Plan {
	p := cardsOf(list).With(setup.Test)
	p.Record = filepath.Join(t.TempDir(), "record")
	return p
}

var (
	long  = strings.Repeat("Donaudampfschiff", 10)
	cards = "<b>cat</b> & co\tKatze\nשלום 12!\tpeace\n" + long + "\tship\n"
)

const fitsAcross = "document.documentElement.scrollWidth <= innerWidth"

func TestEachGameToItsEnd(t *testing.T) {
	for name, c := range map[string]struct {
		open  func(*testing.T, setup.Plan) chromium.Tab
		press func(chromium.Tab, ...string)
	}{
		"taps":                     {open, chromium.Tab.Taps},
		"keyboard":                 {open, chromium.Tab.Presses},
		"taps with the script":     {openWithScript, chromium.Tab.Taps},
		"keyboard with the script": {openWithScript, chromium.Tab.Presses},
	} {
		t.Run(name, func(t *testing.T) {
			open, press := c.open, c.press
			tab := open(t, setup.Plan{Game: setup.Menu, Seed: seed})
			press(tab, "Guessing Game", "5", "3")
			tab.Reads("Well done!")
			press(tab, "Play again", "10", "9", "8", "7")
			tab.Reads("The number was 2.")

			press(tab, "Close", "Menu", "Accurate Guesser")
			tab.Enters("50", "25")
			tab.Reads("100 out of 100")

			tab = open(t, cardsOf(cards))
			press(tab, "שלום 12!", "<b>cat</b> & co", "peace")
			tab.Reads("Wrong!")
			press(tab, "<b>cat</b> & co", "Katze", "שלום 12!", "peace", long, "ship")
			tab.Reads("You matched 3 of 3 pairs in 4 guesses.")

			tab = open(t, writingOf(t, "a\tKäse\nb\tKäse\n"))
			tab.Enters("der Käse")
			press(tab, "I was right")
			tab.Enters("Käse")
			tab.Reads("You wrote 2 of 2 right")
		})
	}
}

func TestReloadAndBackSpendNoGuess(t *testing.T) {
	tab := open(t, classic)
	tab.Taps("5", "1")
	tab.Do(chromedp.Reload(), chromedp.NavigateBack(), chromedp.Reload())
	tab.Reads("2 of 4")
}

func TestAScreenReaderHearsTheResultFirst(t *testing.T) {
	hears := func(tab chromium.Tab, want string) {
		t.Helper()
		if got := tab.Announced(); !strings.HasPrefix(got, `"`+want) {
			t.Errorf("a screen reader says %s, want %s", got, want)
		}
	}
	tab := open(t, accurate)
	tab.Enters("50")
	hears(tab, "50 is too high.")
	tab.Enters("0")
	hears(tab, "It cannot be 0.")
	tab.Holds("a phone offers digits", "document.activeElement.inputMode == 'numeric'")
	tab.Resize(180, 320) // a phone at 200%
	tab.Holds("the field is wide", "document.activeElement.offsetWidth > 110 && "+fitsAcross)
	tab.Enters("25")
	hears(tab, "You win!")

	tab = open(t, cardsOf(cards))
	tab.Taps(long, "peace")
	hears(tab, "Wrong!")
}

func TestTheBoardSuitsAPhone(t *testing.T) {
	tab := open(t, cardsOf(cards))
	tab.Holds("nothing is wider than the screen", fitsAcross)
	tab.Holds("each card is a large target", "[...document.querySelectorAll('.board button')].filter(b => b.offsetHeight >= 44).length == 6")
	tab.Holds("Hebrew runs from the right", "document.querySelector('.board :dir(rtl)').innerText == 'שלום 12!'")

	const ground = "getComputedStyle(document.body).backgroundColor"
	light := chromium.Measure[string](tab, ground)
	tab.SetTheme("dark")
	if chromium.Measure[string](tab, ground) == light {
		t.Errorf("the page is %s in the dark too", light)
	}
}

func TestALongBoardComesBackWhereThePlayerWas(t *testing.T) {
	p := setup.Plan{Game: setup.Match, List: setup.Subject("music"), Pairs: 30}
	comesBackWhereThePlayerWas(openWithScript(t, p))
	tab := open(t, p)
	comesBackWhereThePlayerWas(tab)
	tab.Holds("the address names the place, as an iPad ignores autofocus", "document.querySelector(':target') == document.querySelector('.board .here')")
}

func comesBackWhereThePlayerWas(tab chromium.Tab) {
	tab.Rest()
	tab.Holds("it starts at its top", "scrollY == 0")
	last := chromium.Measure[string](tab, "[...document.querySelectorAll('.left button')].pop().innerText")
	tab.Taps(last)
	tab.Rest()
	inSight := func(selector string) string {
		return fmt.Sprintf("(r => r.top >= 0 && r.bottom <= innerHeight + 1)(document.querySelector(%q).getBoundingClientRect())", selector)
	}
	tab.Holds("the picked card is in sight", "scrollY > 500 && "+inSight(".picked"))
	tab.Holds("so is the line that names it", inSight(".status .banner")+fmt.Sprintf(" && document.querySelector('.status').innerText.includes(%q)", last))
}

func TestAListIsMendedOnItsPage(t *testing.T) {
	list := setup.Open(deckgen.File(t, "old.csv", []byte("caf\xe9;coffee\nth\xe9;tea\n")), deckfile.Options{})
	tab := open(t, setup.Plan{Game: setup.Match, List: list})
	chromium.Measure[bool](tab, "[...document.querySelectorAll('option')].find(o => o.text == 'Cyrillic').selected = true")
	tab.Taps("Apply", "Play", "cafй", "coffee")
	tab.Reads("Correct!")
}

func TestAWordIsWrittenWithTheHelpOfItsLetters(t *testing.T) {
	tab := open(t, writingOf(t, "a\tKäse\nb\tKäse\n"))
	tab.Rest()
	tab.Holds("a phone leaves the word alone", "(f => !f.spellcheck && f.autocapitalize != 'on' && f.autocomplete == 'off' && f.getAttribute('autocorrect') == 'off')(document.activeElement)")
	tab.Enters("Kise")
	tab.Holds("the letter is marked", "document.querySelector('mark').innerText == 'ä'")
	tab.Rest()
	tab.Do(chromedp.KeyEvent("K"))
	tab.Taps("ä", "ä", "Take back a letter")
	tab.Enters("se")
	tab.Reads("You wrote 1 of 2 right")
}

// unbroken is true if no word or number of the page runs over two lines.
const unbroken = `(() => {
	const texts = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT), range = new Range();
	while (texts.nextNode()) {
		if (texts.currentNode.parentNode.closest('style, .unseen')) continue;
		for (const word of texts.currentNode.data.matchAll(/\w+/g)) {
			range.setStart(texts.currentNode, word.index);
			range.setEnd(texts.currentNode, word.index + word[0].length);
			if (range.getClientRects().length > 1) return false;
		}
	}
	return true;
})()`

func TestNoWordBreaksOnAZoomedPhone(t *testing.T) {
	const keysHoldTheirNumbers = "[...document.querySelectorAll('.keys button')].every(key => key.scrollWidth <= key.clientWidth)"
	tab := open(t, setup.Plan{Game: setup.Classic, Min: new(1000), Max: new(1020)})
	tab.Holds("long numbers are whole", unbroken+" && "+keysHoldTheirNumbers)
	tab = open(t, classic)
	tab.Resize(180, 320)
	tab.Holds("the keys are whole", unbroken+" && "+keysHoldTheirNumbers+" && "+fitsAcross)
	tab.Taps("3")
	tab.Holds("the result is whole", unbroken+" && "+fitsAcross)
}
