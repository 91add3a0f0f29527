package app_test

import (
	"cmp"
	"context"
	"errors"
	"os"
	"slices"
	"testing"

	"github.com/guessing/guessing"
	app "github.com/guessing/guessing/cmd/guessing/internal/home"
	"github.com/guessing/guessing/cmd/guessing/internal/home/settings"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/internal/dev/deckgen"
	"github.com/guessing/guessing/match/deck/deckfile"
)

var atTheMenu = setup.Plan{Game: setup.Menu}

func animals(t *testing.T) string {
	return deckgen.File(t, "words.xlsx", deckgen.XLSX(t,
		deckgen.Sheet{Name: "Animals", Rows: [][]string{{"English", "Deutsch", "Français"}, {"dog", "Hund", "chien"}, {"cat", "Katze", "chat"}, {"cow", "Kuh", "vache"}}},
		deckgen.Sheet{Name: "Colours", Rows: [][]string{{"red", "rot"}, {"blue", "blau"}}},
	))
}

// sets gives a setting of the list a value.
func (u user) sets(name, value string) {
	u.t.Helper()
	l := body[*app.List](u)
	for _, s := range slices.Concat(l.Settings, l.Repairs) {
		if i := slices.Index(s.Values, value); s.Name == name && i >= 0 {
			s.Choose(i)
			return
		}
	}
	u.t.Fatalf("%s cannot be %s in %s", name, value, u.shown())
}

func TestEveryGameIsOnTheMenuAndLeadsBack(t *testing.T) {
	u := start(t, atTheMenu, app.Host{})
	for _, c := range []struct {
		labels []string
		shown  string
	}{
		{[]string{"Guessing Game"}, "from 1 to 10 "},
		{[]string{"Accurate Guesser"}, "from 1 to 100"},
		{[]string{"Match Game"}, "Open my list…"},
		{[]string{"Match Game", "Movies"}, "0 of 10"},
		{[]string{"Learn a list", "Music"}, "0 due today"},
	} {
		u.does(c.labels...)
		u.sees(c.shown)
		if u.View().Title != c.labels[0] {
			t.Errorf("%q has the title %q", c.labels, u.View().Title)
		}
		u.does("Menu")
	}
	u.does("Quit")
	if !u.Ended() {
		t.Error("Quit has not ended it")
	}
}

func TestLeavingGoesBackOnlyToAMenuThatWasSeen(t *testing.T) {
	direct, fromMenu := start(t, classic, app.Host{}), start(t, atTheMenu, app.Host{})
	fromMenu.does("Guessing Game")
	direct.Leave()
	fromMenu.Leave()
	if !direct.Ended() || fromMenu.Ended() {
		t.Errorf("ended: %v and %v", direct.Ended(), fromMenu.Ended())
	}
	fromMenu.Leave()
	if !fromMenu.Ended() {
		t.Error("leaving the menu has not ended it")
	}
}

func TestAListIsRecentAsItWasSetUpThoughNeverPlayed(t *testing.T) {
	u := start(t, atTheMenu, choosing(animals(t)))
	u.does("Open my list…")
	u.sees("3 pairs", "{dog Hund}")
	u.lacks("--") // a note names no flag
	u.sets("Answers from", "Column 3")
	u.sets("The first row", "Is a pair")
	u.sets("In each game", "2 pairs")
	u.does("Swap questions and answers", "Menu", "words.xlsx")
	u.sees("4 pairs", "[{Français English} {chien dog}")
	u.sets("Questions from", "Column 3") // which the answers had
	u.sees("[{English Français} {dog chien}")
	u.does("Learn")
	u.sees("0 of 2", "0 of 4 learned")
	if recent := u.Settings.Recent(""); len(recent) != 1 {
		t.Errorf("the recent lists are %v", recent)
	}
}

func TestAListWithNotesIsShownBeforeItIsPlayed(t *testing.T) {
	list := setup.Open(listFile(t, "caf\xe9;coffee\nth\xe9;tea\n"), deckfile.Options{})
	u := start(t, setup.Plan{Game: setup.Match, List: list}, app.Host{})
	u.sees("{café coffee}")
	u.sets("Encoding of the letters", "Cyrillic")
	u.does("Play", "cafй", "coffee")
}

func TestARefusalThatASettingCanMend(t *testing.T) {
	u := start(t, atTheMenu, choosing(listFile(t, "dog\nHund\ncat\nKatze\n")))
	u.does("Open my list…")
	u.sees("Nothing to play yet", "set “Between question and answer” to “A new line”")
	if slices.Contains(u.labels(), "Play") || len(u.Settings.Recent("")) > 0 {
		t.Errorf("it can be played, or is recent: %q", u.labels())
	}
	u.sets("Between question and answer", "A new line")
	u.does("Play", "dog", "Hund")
}

func TestWhatCannotBePlayedIsRefusedOverTheMenu(t *testing.T) {
	photo := deckgen.File(t, "photo.png", []byte("\x89PNG\r\n\x1a\n\x00\x00\x00\x00"))
	u := start(t, setup.Plan{Game: setup.Match, List: setup.Open(photo, deckfile.Options{})}, choosing(photo))
	u.sees("photo.png cannot be played.")
	u.does("Go to the menu", "Open my list…")
	u.sees("photo.png cannot be played.")
	u.does("OK", "Guessing Game")

	u = start(t, setup.Plan{Game: setup.Learn, List: numbered(2), Record: photo}, app.Host{})
	u.sees("The game cannot start.", "not a learning record")
	u.does("Go to the menu", "Learn a list", "Music")
	u.sees("The game cannot start.")
}

func TestTheFileChooserCanBeLeftOrMissing(t *testing.T) {
	failure := guessing.ErrCanceled
	u := start(t, atTheMenu, app.Host{ChooseFile: func(context.Context) (string, error) { return "", failure }})
	u.does("Open my list…")
	u.sees("What would you like to play?")

	failure = errors.New("no zenity")
	u.does("Open my list…")
	if u.View().Box.Fields != nil {
		t.Error("a path is asked for, though the host does not allow it")
	}
	u.TypedPaths = true
	u.does("OK", "Open my list…")
	u.fills("'" + animals(t) + "'")
	u.sees("3 pairs")
}

func TestSlowWorkCanBeGivenUp(t *testing.T) {
	var pending []func() func()
	host := choosing(animals(t))
	host.Later = func(work func() func()) { pending = append(pending, work) }
	u := start(t, atTheMenu, host)
	u.does("Open my list…")
	u.sees("Choose your list in the other window.")
	u.does("Cancel", "Guessing Game")
	pending[0]()()
	u.sees("Find my number")
}

func TestAGuestIsOfferedOnlyWhatIsServed(t *testing.T) {
	guest := app.Host{Player: app.Guest}
	u := start(t, atTheMenu, guest)
	if want := []string{"Guessing Game", "Accurate Guesser", "Match Game"}; !slices.Equal(u.labels(), want) {
		t.Errorf("the menu has %q", u.labels())
	}
	u.does("Match Game")
	if !slices.Equal(u.labels(), []string{"Menu", "Music", "Movies"}) {
		t.Errorf("the subjects are %q", u.labels())
	}
	u = start(t, setup.Plan{Game: setup.Match, List: numbered(2)}, guest)
	u.does("Menu")
	if !slices.Equal(u.labels(), []string{"Match Game"}) {
		t.Errorf("the menu has %q", u.labels())
	}
	u.does("Match Game", "q0")
}

const weeks = "Week 1\ncat - Katze\ndog - Hund\n\nWeek 2\nox - Ochse\nbee - Biene\nowl - Eule\n\nWeek 3\nhen - Henne\n"

func TestUnitsAreOfferedAndRemembered(t *testing.T) {
	u := start(t, atTheMenu, choosing(listFile(t, weeks)))
	u.does("Open my list…")
	u.sees("6 pairs", "Week 2 3 pairs")
	u.does("Week 3")
	u.sees("Nothing to play yet", `"Week 3" has only one pair`)
	u.does("Week 1", "Week 2")
	u.sees("list.txt: Week 2 {")
	u.does("Week 3", "Take several units", "Week 2", "Week 1", "Week 3", "Menu", "list.txt: Week 1, Week 2")
	u.sees("5 pairs")
	u.does("Week 1", "Play")
	u.sees("0 of 3")
	u.does("Menu", "list.txt: Week 2", "The whole list")
	u.sees("6 pairs")
}

func TestAUnitThatIsNotThereCanBeChangedForOneThatIs(t *testing.T) {
	list := setup.Open(listFile(t, weeks), deckfile.Options{Units: []string{"week 9"}})
	u := start(t, setup.Plan{Game: setup.Match, List: list}, app.Host{})
	u.sees(`There is no unit "week 9"`)
	u.does("Week 1", "Play", "cat")
}

func TestSeveralSheetsArePlayedTogether(t *testing.T) {
	u := start(t, atTheMenu, choosing(animals(t)))
	u.does("Open my list…", "Take several units", "Colours")
	if units := body[*app.List](u).Units; len(units) != 2 || !units[0].Chosen || !units[1].Chosen {
		t.Errorf("the units are %v", units)
	}
	u.does("Play", "red", "dog")
}

func TestANumberedUnitIsCalledAfterItsColumn(t *testing.T) {
	u := start(t, atTheMenu, choosing(listFile(t, "Week,Q,A\n1,cat,Katze\n1,dog,Hund\n2,ox,Ochse\n2,bee,Biene\n")))
	u.does("Open my list…", "Week 2", "Menu", "list.txt: Week 2")
	if units := body[*app.List](u).Units; !units[2].Chosen {
		t.Errorf("the units are %v", units)
	}
	u.does("Play", "ox")
}

func TestOnlyWhatMayBeWrongIsShownAtOnce(t *testing.T) {
	u := start(t, atTheMenu, choosing(animals(t)))
	u.does("Open my list…")
	if l := body[*app.List](u); l.Remarks != nil || l.Repair.Chosen {
		t.Errorf("a clean workbook has %v, and its repairs are open: %v", l.Remarks, l.Repair.Chosen)
	}
	u.does("Show 3 notes on how it was read")
	u.sees("looks like a header")

	u = start(t, atTheMenu, choosing(listFile(t, "caf\xe9;coffee\nth\xe9;tea\nlait;\n")))
	u.does("Open my list…")
	if l := body[*app.List](u); len(l.Remarks) != 2 || !l.Repair.Chosen {
		t.Errorf("a doubtful list has %v, and its repairs are open: %v", l.Remarks, l.Repair.Chosen)
	}
}

func TestAListWhoseFileHasGoneStaysUsable(t *testing.T) {
	path := listFile(t, "cat,Katze\ndog,Hund\nox,Ochse\n")
	u := start(t, atTheMenu, choosing(path))
	u.does("Open my list…")
	if err := os.Rename(path, path+".old"); err != nil {
		t.Fatal(err)
	}
	u.sets("The first row", "Names the columns")
	u.sees("The file list.txt is gone", "3 pairs")

	if err := os.Rename(path+".old", path); err != nil {
		t.Fatal(err)
	}
	u.sets("The first row", "Names the columns")
	u.lacks("is gone")
	if err := cmp.Or(os.Remove(path), os.Mkdir(path, 0o700)); err != nil {
		t.Fatal(err)
	}
	u.sets("The first row", "Is a pair")
	u.sees("This is a folder")
	u.does("Menu")
}

func TestAListFromTheCommandLineIsRecentAndComesBackAsItWas(t *testing.T) {
	host := app.Host{Settings: new(settings.Store)}
	named := func(path string) setup.Plan {
		return setup.Plan{Game: setup.Match, List: setup.Open(path, deckfile.Options{})}
	}
	plain := listFile(t, "cat,Katze\ndog,Hund\n")
	start(t, named(plain), host).does("cat", "Menu", "list.txt", "Menu")
	start(t, named(plain), host).does("cat")

	withUnits := listFile(t, weeks)
	start(t, named(withUnits), host).does("Week 2", "Swap questions and answers")
	start(t, named(withUnits), host).sees("list.txt: Week 2 {", "{Ochse ox}")
}

func TestAGameWaitsForTheSettingsThatCameWithIt(t *testing.T) {
	var pending []func() func()
	host := app.Host{Later: func(work func() func()) { pending = append(pending, work) }}
	u := start(t, setup.Plan{Game: setup.Match, List: setup.Open(listFile(t, "cat,Katze\ndog,Hund\nox,Ochse\nbee,\n"), deckfile.Options{})}, host)
	play := body[*app.List](u).Starts[0]
	u.sets("The first row", "Names the columns")
	play.Do()
	pending[0]()()
	u.sees("{Correct 0 of 2}")
}
