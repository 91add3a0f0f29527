package menu

import (
	"context"
	"errors"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gioui.org/io/key"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/internal/app/room"
	"github.com/guessing/guessing/internal/app/settings"
	"github.com/guessing/guessing/internal/app/setup"
	"github.com/guessing/guessing/internal/app/words"
	"github.com/guessing/guessing/internal/dev/deckgen"
	"github.com/guessing/guessing/internal/dev/player"
	"github.com/guessing/guessing/internal/dev/visitor"
	"github.com/guessing/guessing/internal/ui/window/kit"
	"github.com/guessing/guessing/match/deck/deckfile"
)

// start begins p, with a file chooser that picks file.
func start(t *testing.T, p setup.Plan, file string) (*player.Player, *App) {
	if p.Record == "" {
		p.Record = filepath.Join(t.TempDir(), "record")
	}
	a := &App{Settings: new(settings.Store), Address: classroom.Private, PickFile: func(context.Context) (string, error) { return file, nil }}
	t.Cleanup(func() { _ = a.Close() })
	return player.New(t, Size(p), func(ui *kit.UI) {
		a.UI = ui
		a.Start(t.Context(), p)
	}), a
}

var atTheMenu = setup.Plan{Game: setup.Menu}

func animals(t *testing.T) string {
	return deckgen.File(t, "words.xlsx", deckgen.XLSX(t,
		deckgen.Sheet{Name: "Animals", Rows: [][]string{{"English", "Deutsch", "Français"}, {"dog", "Hund", "chien"}, {"cat", "Katze", "chat"}, {"cow", "Kuh", "vache"}}},
		deckgen.Sheet{Name: "Colours", Rows: [][]string{{"red", "rot"}, {"blue", "blau"}}},
	))
}

func TestEveryGameIsOnTheMenuAndLeadsBack(t *testing.T) {
	p, _ := start(t, atTheMenu, "")
	for _, c := range []struct {
		clicks       []string
		title, shown string
	}{
		{[]string{"Guessing Game"}, "Guessing Game", "Find my number from 1 to 10"},
		{[]string{"Accurate Guesser"}, "Accurate Guesser", "Find my number from 1 to 100"},
		{[]string{"Match Game"}, "Match Game", words.OpenList},
		{[]string{"Match Game", "Movies"}, "Match Game", "0 of 10"},
		{[]string{"Learn a list", "Music"}, "Match Game", "Due today: 0"},
	} {
		p.Click(c.clicks...)
		if p.Reads(c.shown); p.UI.Title() != c.title {
			t.Errorf("%q has the title %q", c.clicks, p.UI.Title())
		}
		p.Click("Menu")
		p.Sees(words.WhatToPlay)
	}
}

func TestFromAWorkbookToAWinByMouse(t *testing.T) {
	p, a := start(t, atTheMenu, animals(t))
	p.Click(words.OpenList)
	p.Await("3 pairs")
	p.Sees("dog", "Hund", "cat", "Katze", "cow", "Kuh")
	p.Click("Play", "dog", "Hund", "cat", "Katze", "cow", "Kuh")
	p.Sees("You matched 3 of 3 pairs in 3 guesses.")

	p.Click("Close", "Menu", "words.xlsx")
	p.Await("3 pairs")
	if recent := a.Settings.Recent(); len(recent) != 1 {
		t.Errorf("the recent lists are %v", recent)
	}
}

func TestFromAWorkbookToAWinByKeyboard(t *testing.T) {
	p, _ := start(t, atTheMenu, animals(t))
	p.Press(player.Right, player.Enter)
	p.Await("3 pairs")
	p.Press(player.Enter)
	for range 3 {
		answer := map[string]string{"dog": "Hund", "cat": "Katze", "cow": "Kuh"}[p.Focused()[0]]
		p.Press(player.Enter)
		p.TabTo(answer)
		p.Press(player.Enter)
	}
	p.Sees("You matched 3 of 3 pairs in 3 guesses.")
}

// step presses the forward button of a stepper.
func step(p *player.Player, name string) {
	at := slices.IndexFunc(p.Seen, func(t player.Thing) bool { return t.Name == name })
	p.Sees(name, p.Seen[at+1].Name, "previous", "next")
	p.ClickOn(p.Seen[at+3].Bounds)
}

func TestThePreviewShowsTheEffectOfEachChange(t *testing.T) {
	p, _ := start(t, atTheMenu, animals(t))
	p.Click(words.OpenList)
	p.Await("3 pairs")
	p.Reads("Colours") // a note, in plain words
	if slices.ContainsFunc(p.Seen, func(t player.Thing) bool { return strings.Contains(t.Name, "--") }) {
		t.Errorf("a flag is named in %v", p.Seen)
	}

	step(p, "Sheet")
	p.Await("blau")
	step(p, "Sheet")
	p.Await("Hund")
	step(p, "Answers from")
	p.Await("chien")
	p.Sees("The first row", "Names the columns")
	step(p, "The first row")
	p.Await("4 pairs")
	step(p, "Direction")
	p.Sees("Français", "English", "chien", "dog")
	step(p, "In each game")
	p.Click("Learn")
	p.Sees("0 of 2")
	p.Reads("New: 4")

	p.Click("Menu", "words.xlsx") // as it was last played
	p.Await("4 pairs")
	p.Sees("Français", "English", "chien", "dog")
	p.Sees("In each game", "2 pairs")
}

func TestTheEncodingCanBeChangedByKeyboard(t *testing.T) {
	list := setup.Open(deckgen.File(t, "old.csv", []byte("caf\xe9;coffee\nth\xe9;tea\n")), deckfile.Options{})
	p, _ := start(t, setup.Plan{Game: setup.Match, List: list}, "") // its note shows before it plays
	p.Sees("café", "coffee")
	p.Press(player.BackTab, player.BackTab, player.BackTab, player.BackTab, player.Right, player.Right, player.Right, player.Right)
	p.Await("cafй")
	p.Sees("Encoding of the letters", "Cyrillic")
}

func TestARefusalThatASettingCanMend(t *testing.T) {
	file := deckgen.File(t, "words.txt", []byte("dog;Hund\ncat;Katze\n"))
	options := deckfile.Options{}
	options.Separator = "comma"
	p, _ := start(t, setup.Plan{Game: setup.Match, List: setup.Open(file, options)}, "")
	p.Click("Play")
	p.Sees("Nothing to play yet")
	step(p, "Between question and answer")
	p.Await("Katze")
	p.Click("Play")
	p.Sees("0 of 2")
}

func TestLinesThatTakeTurnsAreOfferedTheirRemedy(t *testing.T) {
	p, _ := start(t, atTheMenu, deckgen.File(t, "words.txt", []byte("dog\nHund\ncat\nKatze\n")))
	p.Click(words.OpenList)
	p.Await("Nothing to play yet")
	p.Reads("set “Between question and answer” to “A new line”")
	p.Click("previous") // the last stepper's
	p.Await("Katze")
	p.Sees("dog", "Hund", "cat", "Katze")
}

func TestARefusalShowsInTheWindow(t *testing.T) {
	file := deckgen.File(t, "photo.png", []byte("\x89PNG\r\n\x1a\n\x00\x00\x00\x00"))
	fromFlag, _ := start(t, setup.Plan{Game: setup.Match, List: setup.Open(file, deckfile.Options{})}, "")
	fromMenu, _ := start(t, atTheMenu, file)
	fromMenu.Click(words.OpenList)
	for _, p := range []*player.Player{fromFlag, fromMenu} {
		p.Await("photo.png cannot be played")
		p.Click("OK", "Guessing Game")
		p.Sees("Find my number from 1 to 10")
	}

	p, _ := start(t, setup.Plan{Game: setup.Learn, List: setup.Subject("music"), Record: file}, "")
	p.Sees("The game cannot start")
	p.Reads("learning record")
}

func TestTheFileChooserCanBeLeftOrMissing(t *testing.T) {
	p, a := start(t, atTheMenu, "")
	a.PickFile = func(context.Context) (string, error) { return "", guessing.ErrCanceled }
	p.Click(words.OpenList)
	p.Await(words.WhatToPlay)

	closed := make(chan struct{})
	a.PickFile = func(ctx context.Context) (string, error) {
		<-ctx.Done()
		close(closed)
		return "", ctx.Err()
	}
	p.Click(words.OpenList, "Cancel")
	<-closed
	p.Sees(words.WhatToPlay)

	a.PickFile = func(context.Context) (string, error) { return "", errors.New("no zenity") }
	p.Click(words.OpenList)
	p.Await("The path of your list")
	p.Press(player.Enter)
	p.Sees("Type or paste it here.")
	p.Paste(animals(t))
	p.Press(player.Enter)
	p.Await("3 pairs")
}

func TestTablets(t *testing.T) {
	p, _ := start(t, atTheMenu, animals(t))
	p.Click(words.Tablets)
	p.Lacks("Learn a list")
	p.Click(words.OpenList)
	p.Await("3 pairs")
	p.Click("Play on tablets")
	p.Sees("QR code")
	p.Sees("Only this computer can reach it.")
	link := p.Seen[slices.IndexFunc(p.Seen, func(t player.Thing) bool { return strings.HasPrefix(t.Name, "http://") })].Name
	tablet := visitor.New(link, nil)
	p.Click("Stop", "Keep going")
	if page := tablet.Get(); !slices.Contains(page.Options, "dog") {
		t.Errorf("the tablet shows %v", page)
	}
	p.Click("Stop", "Stop anyway")
	p.Await(words.WhatToPlay)
	if page := tablet.Get(); page.Status != 0 {
		t.Errorf("the tablet still shows %v", page)
	}
}

func TestLostAnswersAreAnErrorAtTheEnd(t *testing.T) {
	record := filepath.Join(t.TempDir(), "record")
	p, a := start(t, setup.Plan{Game: setup.Learn, List: setup.Subject("music"), Record: record}, "")
	if err := os.Mkdir(record, 0o700); err != nil {
		t.Fatal(err)
	}
	p.Press(player.Enter, player.Enter)
	if err := a.Close(); err == nil || !strings.Contains(err.Error(), "not saved") {
		t.Errorf("got %v", err)
	}
}

func TestZoom(t *testing.T) {
	p, _ := start(t, atTheMenu, "")
	var saved int
	p.UI.Zoom.Changed = func(percent int) { saved = percent }
	width := func(keys ...key.Name) int {
		for _, name := range keys {
			p.Ctrl(name)
		}
		return p.Find("target").Bounds.Dx()
	}
	if usual, larger, smaller := width(), width("+", "="), width("0", "-", "-"); larger <= usual || smaller >= usual || saved != 80 {
		t.Errorf("an icon was %d, %d and %d wide, and %d%% is saved", usual, larger, smaller, saved)
	}
	width(slices.Repeat([]key.Name{"+"}, 30)...)
	p.Click("Guessing Game")
	p.InSight(image.Rectangle{Max: p.Size}, "Guess", "Exit", "Menu")
}

func TestTheWindowFitsASmallLaptop(t *testing.T) {
	const titleAndTaskBars = 88
	if size := Size(atTheMenu); size.X > 1366 || size.Y > 768-titleAndTaskBars {
		t.Errorf("the window is %v", size)
	}
	p, _ := start(t, atTheMenu, animals(t))
	p.Size = image.Pt(1366/2, (768-titleAndTaskBars)/2) // at 200%
	p.Settle()
	screen := image.Rectangle{Max: p.Size}
	p.InSight(screen, "Guessing Game", "Learn a list", words.Tablets, words.OpenList)
	p.Click(words.OpenList)
	p.Await("3 pairs")
	p.InSight(screen, "Menu", "Direction", "Learn", "Play")
	p.Click("Play")
	p.InSight(screen, "Restart Game", "Menu", "dog", "cat", "cow", "Pick a question, then its answer.")
}
