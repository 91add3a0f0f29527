package browser_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/xuri/excelize/v2"

	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/viewtest"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/internal/dev/chromium"
)

// typeAnswer types the answer to the word on the page. It is right if the word's number is below knows.
func typeAnswer(tab chromium.Tab, knows int) {
	tab.Rest()
	number := strings.TrimPrefix(chromium.Measure[string](tab, "document.querySelector('h2').textContent"), "q")
	if n, _ := strconv.Atoi(number); n < knows {
		tab.Do(chromedp.KeyEvent("a" + number))
	} else {
		tab.Do(chromedp.KeyEvent("x"))
	}
}

func TestAClassThatMakesChildrensSlipsGetsTheMarksThatItEarned(t *testing.T) {
	t.Run("with the script", func(t *testing.T) { sitWithSlips(t, chromium.OpenWithScripts) })
	t.Run("with no script", func(t *testing.T) { sitWithSlips(t, chromium.Open) })
}

func sitWithSlips(t *testing.T, open func(*testing.T, string) chromium.Tab) {
	const pairs, pupils = 3, 25
	workbook := filepath.Join(t.TempDir(), "marks.xlsx")
	teacher, link := teach(t, setup.Test, pairs, workbook)
	tab := open(t, link)
	join := func(name string) {
		tab.BecomeAnother(link)
		tab.Enters(name)
	}
	write := func(count, knows int) {
		for range count {
			typeAnswer(tab, knows)
			tab.Enters("")
		}
	}
	finish := func(count, knows int) {
		write(count, knows)
		tab.Taps(words.HandIn, words.HandIn)
		tab.Reads(words.HandedIn)
	}

	join("Ann")
	finish(pairs, 3)
	join("Ann")
	tab.Reads(words.NameIsTaken("Ann"))
	join("Ann B")
	finish(pairs, 1)

	join("Ben") // whose battery dies
	write(1, 3)
	signOut(t, teacher, "Ben")
	join("Ben")
	tab.Taps(words.ThatIsMe)
	finish(pairs-1, 3)

	tab.BecomeAnother(link)
	tab.Rest()
	tab.Do(chromedp.KeyEvent("Cleo"))
	tab.DoubleTaps(words.Join)
	for range pairs {
		typeAnswer(tab, 2)
		tab.DoubleTaps(words.NextWord)
	}
	tab.DoubleTaps(words.HandIn, words.HandIn)

	join("Poo")
	finish(pairs, 2)
	roster := teacher.View().Body.(*view.Tablets).Roster.Pupils
	roster[slices.IndexFunc(roster, func(p view.RosterEntry) bool { return p.Name == "Poo" })].Open()
	press(t, teacher, words.Rename)
	viewtest.New(t, teacher).Fills("Dan")

	join("Eve") // who never hands in
	write(pairs, 1)

	want := []string{"Ann 3 yes", "Ann B 1 yes", "Ben 3 yes", "Cleo 2 yes", "Dan 2 yes", "Eve 1 no"}
	for i := len(want); i < pupils; i++ {
		name := fmt.Sprint("Pupil ", i)
		join(name)
		finish(pairs, i%4)
		want = append(want, fmt.Sprint(name, " ", i%4, " yes"))
	}
	teacher.View().Body.(*view.Tablets).Stop()

	book, err := excelize.OpenFile(workbook)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = book.Close() }()
	rows, _ := book.GetRows("Marks") // the comparison fails without them
	var got []string
	for _, row := range rows[4:] {
		got = append(got, row[0]+" "+row[1]+" "+row[4])
	}
	if !slices.Equal(got, want) {
		t.Errorf("Marks has %q\nwant %q", got, want)
	}
}
