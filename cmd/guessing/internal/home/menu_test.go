package home_test

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/cmd/guessing/internal/classroom"
	"github.com/guessing/guessing/cmd/guessing/internal/home"
	"github.com/guessing/guessing/cmd/guessing/internal/home/settings"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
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
	l := body[*view.List](u)
	for _, s := range slices.Concat(l.Settings, l.Repairs) {
		if i := slices.Index(s.Values, value); s.Name == name && i >= 0 {
			s.Choose(i)
			return
		}
	}
	u.t.Fatalf("%s cannot be %s in %s", name, value, u.Shown())
}

func TestEveryGameIsOnTheMenuAndLeadsBack(t *testing.T) {
	u := start(t, atTheMenu, home.Host{})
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
		u.Does(c.labels...)
		u.Sees(c.shown)
		if u.View().Title != c.labels[0] {
			t.Errorf("%q has the title %q", c.labels, u.View().Title)
		}
		u.Does("Menu")
	}
	u.Does("Quit")
	if !u.Ended() {
		t.Error("Quit has not ended it")
	}
}

func TestLeavingGoesBackOnlyToAMenuThatWasSeen(t *testing.T) {
	direct, fromMenu := start(t, classic, home.Host{}), start(t, atTheMenu, home.Host{})
	fromMenu.Does("Guessing Game")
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
	u.Does("Open my list…")
	u.Sees("3 pairs", "{dog Hund}")
	u.Lacks("--") // a note names no flag
	u.sets("Answers from", "Column 3")
	u.sets("The first row", "Is a pair")
	u.sets("In each game (a test asks every pair)", "2 pairs")
	u.Does("Swap questions and answers", "Menu", "words.xlsx")
	u.Sees("4 pairs", "[{Français English} {chien dog}")
	u.sets("Questions from", "Column 3") // which the answers had
	u.Sees("[{English Français} {dog chien}")
	u.Does("Learn")
	u.Sees("0 of 2", "0 of 4 learned")
	if recent := u.Settings.Recent(""); len(recent) != 1 {
		t.Errorf("the recent lists are %v", recent)
	}
}

func TestARecentListIsAsItWasLeftWhenItsFileIsChosenAgain(t *testing.T) {
	path := listFile(t, "Week 1\ncat - Katze\nox - Ochse\n\nWeek 2\noil - Öl\ndog - Hund\n")
	t.Chdir(filepath.Dir(path))
	u := start(t, atTheMenu, choosing("list.txt"))
	u.Does("Open my list…", "Week 2", "Swap questions and answers")
	u.sets("Answers with several parts", "Every part is needed")
	u.sets("Accents", "Not needed")
	u.sets("The first row", "Is a pair")
	shown, stored := u.Shown(), u.Settings.Recent("")
	u.Does("Menu", "Open my list…")
	if now := u.Settings.Recent(""); u.Shown() != shown || !reflect.DeepEqual(now, stored) {
		t.Errorf("%+v has become %+v, and shows %s", stored, now, u.Shown())
	}
}

func TestAListWithNotesIsShownBeforeItIsPlayed(t *testing.T) {
	list := setup.Open(listFile(t, "caf\xe9;coffee\nth\xe9;tea\n"), deckfile.Options{})
	u := start(t, setup.Plan{Game: setup.Match, List: list}, home.Host{})
	u.Sees("{café coffee}")
	u.sets("Encoding of the letters", "Cyrillic")
	u.Does("Play", "cafй", "coffee")
}

func TestARefusalThatASettingCanMend(t *testing.T) {
	u := start(t, atTheMenu, choosing(listFile(t, "dog\nHund\ncat\nKatze\n")))
	u.Does("Open my list…")
	u.Sees("Nothing to play yet", "set “Between question and answer” to “A new line”")
	if slices.Contains(u.Labels(), "Play") || len(u.Settings.Recent("")) > 0 {
		t.Errorf("it can be played, or is recent: %q", u.Labels())
	}
	u.sets("Between question and answer", "A new line")
	u.Does("Play", "dog", "Hund")
}

func TestWhatCannotBePlayedIsRefusedOverTheMenu(t *testing.T) {
	photo := deckgen.File(t, "photo.png", []byte("\x89PNG\r\n\x1a\n\x00\x00\x00\x00"))
	u := start(t, setup.Plan{Game: setup.Match, List: setup.Open(photo, deckfile.Options{})}, choosing(photo))
	u.Sees("photo.png cannot be played.")
	u.Does("Go to the menu", "Open my list…")
	u.Sees("photo.png cannot be played.")
	u.Does("OK", "Guessing Game")

	u = start(t, setup.Plan{Game: setup.Learn, List: numbered(2), Record: photo}, home.Host{})
	u.Sees("The game cannot start.", "not a learning record")
	u.Does("Go to the menu", "Learn a list", "Music")
	u.Sees("The game cannot start.")
}

func TestTheFileChooserCanBeLeftOrMissing(t *testing.T) {
	failure := guessing.ErrCanceled
	u := start(t, atTheMenu, home.Host{ChooseFile: func(context.Context) (string, error) { return "", failure }})
	u.Does("Open my list…")
	u.Sees("What would you like to play?")

	failure = errors.New("no zenity")
	u.Does("Open my list…")
	if u.View().Box.Fields != nil {
		t.Error("a path is asked for, though the host does not allow it")
	}
	u.TypedPaths = true
	u.Does("OK", "Open my list…")
	u.Fills("'" + animals(t) + "'")
	u.Sees("3 pairs")
}

func TestSlowWorkCanBeGivenUp(t *testing.T) {
	var pending []func() func()
	host := choosing(animals(t))
	host.Later = func(work func() func()) { pending = append(pending, work) }
	u := start(t, atTheMenu, host)
	u.Does("Open my list…")
	u.Sees("Choose your list in the other window.")
	u.Does("Cancel", "Guessing Game")
	pending[0]()()
	u.Sees("Find my number")
}

const weeks = "Week 1\ncat - Katze\ndog - Hund\n\nWeek 2\nox - Ochse\nbee - Biene\nowl - Eule\n\nWeek 3\nhen - Henne\n"

func TestUnitsAreOfferedAndRemembered(t *testing.T) {
	u := start(t, atTheMenu, choosing(listFile(t, weeks)))
	u.Does("Open my list…")
	u.Sees("6 pairs", "Week 2 3 pairs")
	u.Does("Week 3")
	u.Sees("Nothing to play yet", `"Week 3" has only one pair`)
	u.Does("Week 1", "Week 2")
	u.Sees("list.txt: Week 2 {")
	u.Does("Week 3", "Take several units", "Week 2", "Week 1", "Week 3", "Menu", "list.txt: Week 1, Week 2")
	u.Sees("5 pairs")
	u.Does("Week 1", "Play")
	u.Sees("0 of 3")
	u.Does("Menu", "list.txt: Week 2", "The whole list")
	u.Sees("6 pairs")
}

func TestAUnitThatIsNotThereCanBeChangedForOneThatIs(t *testing.T) {
	list := setup.Open(listFile(t, weeks), deckfile.Options{Units: []string{"week 9"}})
	u := start(t, setup.Plan{Game: setup.Match, List: list}, home.Host{})
	u.Sees(`There is no unit "week 9"`)
	u.Does("Week 1", "Play", "cat")
}

func TestSeveralSheetsArePlayedTogether(t *testing.T) {
	u := start(t, atTheMenu, choosing(animals(t)))
	u.Does("Open my list…", "Take several units", "Colours")
	if units := body[*view.List](u).Units; len(units) != 2 || !units[0].Chosen || !units[1].Chosen {
		t.Errorf("the units are %v", units)
	}
	u.Does("Play", "red", "dog")
}

func TestANumberedUnitIsCalledAfterItsColumn(t *testing.T) {
	u := start(t, atTheMenu, choosing(listFile(t, "Week,Q,A\n1,cat,Katze\n1,dog,Hund\n2,ox,Ochse\n2,bee,Biene\n")))
	u.Does("Open my list…", "Week 2", "Menu", "list.txt: Week 2")
	if units := body[*view.List](u).Units; !units[2].Chosen {
		t.Errorf("the units are %v", units)
	}
	u.Does("Play", "ox")
}

func TestOnlyWhatMayBeWrongIsShownAtOnce(t *testing.T) {
	u := start(t, atTheMenu, choosing(animals(t)))
	u.Does("Open my list…")
	if l := body[*view.List](u); l.Remarks != nil || l.Repair.Chosen {
		t.Errorf("a clean workbook has %v, and its repairs are open: %v", l.Remarks, l.Repair.Chosen)
	}
	u.Does("Show 3 notes on how it was read")
	u.Sees("looks like a header")

	u = start(t, atTheMenu, choosing(listFile(t, "caf\xe9;coffee\nth\xe9;tea\nlait;\n")))
	u.Does("Open my list…")
	if l := body[*view.List](u); len(l.Remarks) != 2 || !l.Repair.Chosen {
		t.Errorf("a doubtful list has %v, and its repairs are open: %v", l.Remarks, l.Repair.Chosen)
	}
}

func TestAListWhoseFileHasGoneStaysUsable(t *testing.T) {
	path := listFile(t, "cat,Katze\ndog,Hund\nox,Ochse\n")
	u := start(t, atTheMenu, choosing(path))
	u.Does("Open my list…")
	if err := os.Rename(path, path+".old"); err != nil {
		t.Fatal(err)
	}
	u.sets("The first row", "Names the columns")
	u.Sees("The file list.txt is gone", "3 pairs")

	if err := os.Rename(path+".old", path); err != nil {
		t.Fatal(err)
	}
	u.sets("The first row", "Names the columns")
	u.Lacks("is gone")
	if err := cmp.Or(os.Remove(path), os.Mkdir(path, 0o700)); err != nil {
		t.Fatal(err)
	}
	u.sets("The first row", "Is a pair")
	u.Sees("This is a folder")
	u.Does("Menu")
}

func TestAListFromTheCommandLineIsRecentAndComesBackAsItWas(t *testing.T) {
	host := home.Host{Settings: new(settings.Store)}
	named := func(path string) setup.Plan {
		return setup.Plan{Game: setup.Match, List: setup.Open(path, deckfile.Options{})}
	}
	plain := listFile(t, "cat,Katze\ndog,Hund\n")
	start(t, named(plain), host).Does("cat", "Menu", "list.txt", "Menu")
	start(t, named(plain), host).Does("cat")

	withUnits := listFile(t, weeks)
	start(t, named(withUnits), host).Does("Week 2", "Swap questions and answers")
	start(t, named(withUnits), host).Sees("list.txt: Week 2 {", "{Ochse ox}")
}

func TestAGameWaitsForTheSettingsThatCameWithIt(t *testing.T) {
	var pending []func() func()
	host := home.Host{Later: func(work func() func()) { pending = append(pending, work) }}
	u := start(t, setup.Plan{Game: setup.Match, List: setup.Open(listFile(t, "cat,Katze\ndog,Hund\nox,Ochse\nbee,\n"), deckfile.Options{})}, host)
	play := body[*view.List](u).Starts[0]
	u.sets("The first row", "Names the columns")
	play.Do()
	pending[0]()()
	u.Sees("{Correct 0 of 2}")
}

type noPages struct{ http.Handler }

func (noPages) Close() {}

func TestQuittingAsksWhileALessonIsLive(t *testing.T) {
	pages := func(string, func() view.App) classroom.Pages { return noPages{http.NotFoundHandler()} }
	l := newUser(t, home.Host{Address: "127.0.0.1:0", Pages: pages})
	t.Cleanup(func() { _ = l.Close() })
	if err := l.Serve(setup.Plan{Game: setup.Test, List: numbered(3)}); err != nil {
		t.Fatal(err)
	}
	l.Quit()
	l.Does("Keep going")
	if l.Ended() {
		t.Fatal("the lesson has ended")
	}
	l.Quit()
	l.Does("Stop anyway")
	if !l.Ended() {
		t.Error("the program goes on")
	}
}

func TestATestIsStartedWithNoAnswerInSightAndHiddenNamesStayHidden(t *testing.T) {
	host := choosing(listFile(t, "cat,Katze\ndog,Hund\n"))
	host.Address = "127.0.0.1:0"
	host.Pages = func(string, func() view.App) classroom.Pages { return noPages{http.NotFoundHandler()} }
	u := start(t, atTheMenu, host)
	u.Does("Open my list…", "On tablets…")
	if _, isList := u.View().Body.(*view.List); isList {
		t.Error("the answers are on the screen")
	}
	u.Does("Back", "On tablets…", "A test", "Hide names", "Stop", "Stop anyway", "list.txt", "On tablets…", "Writing", "Show names")
}

func TestAFlagChangesOnlyItsOwnPartOfWhatIsRemembered(t *testing.T) {
	host := home.Host{Settings: new(settings.Store)}
	path := listFile(t, strings.ReplaceAll(weeks, "Week 2", "Week 2 – Farm"))
	named := func(units ...string) setup.Plan {
		return setup.Plan{Game: setup.Write, List: setup.Open(path, deckfile.Options{Units: units})}
	}
	u := start(t, named(), host)
	u.sets("Direction", "Katze → cat")
	u.sets("Answers with several parts", "Every part is needed")
	u.sets("Encoding of the letters", "Unicode (UTF-8)")

	seeded := named("1")
	seeded.Seed = seed
	start(t, seeded, host).Sees("as in the file")
	u = start(t, named("2"), host)
	u.Sees("list.txt: Week 2 – Farm {", "{Ochse ox}")
	last := host.Settings.Recent("")[0]
	if !last.Reverse || !last.Whole || last.Encoding != "utf-8" || !body[*view.List](u).Units[2].Chosen {
		t.Errorf("it remembers %+v", last)
	}
}

func TestAListThatCannotBeReadAsLastTimeIsSaidSo(t *testing.T) {
	path := listFile(t, "cat;Katze\ndog;Hund\n")
	host := home.Host{Settings: new(settings.Store)}
	host.Settings.AddRecent("", settings.List{Path: path, Separator: "tab"})
	u := start(t, atTheMenu, host)
	u.Does("list.txt")
	u.Sees("can no longer be read as it was last time", "{cat Katze}")
}

func TestAUnitThatHasBeenRenamedIsSaidSo(t *testing.T) {
	path := listFile(t, weeks)
	u := start(t, atTheMenu, choosing(path))
	u.Does("Open my list…", "Week 2", "Menu")
	if err := os.WriteFile(path, []byte(strings.ReplaceAll(weeks, "Week 2", "Unit 9")), 0o600); err != nil {
		t.Fatal(err)
	}
	u.Does("list.txt: Week 2")
	u.Sees("Last time you chose “Week 2”, but the list has changed.", "6 pairs")
	u.Does("Unit 9")
	u.Lacks("Last time")
}

func TestAListForTabletsShowsNoAnswer(t *testing.T) {
	host := choosing(listFile(t, "owl\tEule\nox\tOchse\nbee\tBiene\n"))
	host.Address = "127.0.0.1:0"
	host.Pages = func(string, func() view.App) classroom.Pages { return noPages{http.NotFoundHandler()} }
	u := start(t, atTheMenu, host)
	u.Does("Play on tablets…", "Open my list…")
	u.Sees("{owl …} {ox …} {bee …}", "Questions such as “owl”")
	u.Lacks("Eule")
	u.sets("Direction", "Questions such as “Biene”")
	u.Does("A test")
	u.Sees("Direction: Questions such as “Eule”")
	u.Lacks("owl")
}
