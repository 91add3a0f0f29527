package screens

import (
	"context"
	"fmt"
	"image"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"gioui.org/io/key"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/cmd/guessing/internal/classroom"
	"github.com/guessing/guessing/cmd/guessing/internal/classroom/room"
	"github.com/guessing/guessing/cmd/guessing/internal/home"
	"github.com/guessing/guessing/cmd/guessing/internal/play"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/ui/window/kit"
	"github.com/guessing/guessing/cmd/guessing/internal/ui/window/player"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/internal/dev/deckgen"
	"github.com/guessing/guessing/match/deck/deckfile"
)

// noPages stand in for the browser's.
type noPages struct{ http.Handler }

func (noPages) Close() {}

// start begins p, with a file chooser that picks file.
func start(t *testing.T, p setup.Plan, file string) (_ *player.Player, a *home.App) {
	if p.Record == "" {
		p.Record = filepath.Join(t.TempDir(), "record")
	}
	person := player.New(t, UsualSize, func(ui *kit.UI) {
		a = home.New(t.Context(), home.Host{
			Later: ui.Later, Address: room.Private,
			ChooseFile: func(ctx context.Context) (string, error) {
				if file == "" { // the chooser stays open
					<-ctx.Done()
				}
				return file, ctx.Err()
			},
			Pages: func(string, func() view.App) classroom.Pages { return noPages{http.NotFoundHandler()} },
		})
		t.Cleanup(func() { _ = a.Close() })
		_ = a.Start(p) // the window shows any refusal
		Show(ui, a)
	})
	return person, a
}

var atTheMenu = setup.Plan{Game: setup.Menu}

func animals(t *testing.T) string {
	return deckgen.File(t, "words.xlsx", deckgen.XLSX(t,
		deckgen.Sheet{Name: "Animals", Rows: [][]string{{"English", "Deutsch", "Français"}, {"dog", "Hund", "chien"}, {"cat", "Katze", "chat"}, {"cow", "Kuh", "vache"}}},
		deckgen.Sheet{Name: "Colours", Rows: [][]string{{"red", "rot"}, {"blue", "blau"}}},
	))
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
	if recent := a.Settings.Recent(""); len(recent) != 1 {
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

func TestAStepperReadsTheListAgain(t *testing.T) {
	p, _ := start(t, atTheMenu, animals(t))
	p.Click(words.OpenList)
	p.Await("3 pairs")
	step(p, "Direction")
	p.Lacks("Answers from")
	p.Click(words.ChangeReading)
	p.Wheel("Direction", 200)
	step(p, "Answers from")
	p.Await("chien")
	p.Sees("chien", "dog")
}

func TestAUnitIsChosenByAClick(t *testing.T) {
	p, _ := start(t, atTheMenu, animals(t))
	p.Click(words.OpenList)
	p.Await("Colours")
	p.Click("Colours")
	p.Await("blau")
	p.Sees("off", "Animals", "3 pairs", "on", "Colours", "2 pairs")
}

func TestTheEncodingCanBeChangedByKeyboard(t *testing.T) {
	list := setup.Open(deckgen.File(t, "old.csv", []byte("caf\xe9;coffee\nth\xe9;tea\n")), deckfile.Options{})
	p, _ := start(t, setup.Plan{Game: setup.Match, List: list}, "") // its note shows before it plays
	p.Sees("café", "coffee")
	p.Press(player.BackTab, player.BackTab, player.BackTab, player.Right, player.Right, player.Right, player.Right)
	p.Await("cafй")
	p.Sees("Encoding of the letters", "Cyrillic")
}

func TestARefusalShowsInTheWindow(t *testing.T) {
	p, _ := start(t, setup.Plan{Game: setup.Match, List: setup.Open("missing.csv", deckfile.Options{})}, "")
	p.Sees("missing.csv cannot be played.")
	p.Press(player.Enter, player.Enter)
	p.Sees("Find my number from 1 to 10")
}

func TestTablets(t *testing.T) {
	p, _ := start(t, atTheMenu, "")
	p.Click(words.Tablets, "Guessing Game")
	p.Sees("QR code")
	p.Reads("http://127.0.0.1:")
	p.Click("Stop", "Keep going", "Stop", "Stop anyway")
	p.Sees(words.WhatToPlay)
}

// teach serves a game in a window. It returns a way for a pupil to join, and a channel that is closed at the first wake.
func teach(t *testing.T, game setup.Game) (p *player.Player, join func(name string) view.App, woken chan struct{}) {
	var newPupil func() view.App
	woken = make(chan struct{})
	p = player.New(t, UsualSize, func(ui *kit.UI) {
		a := home.New(t.Context(), home.Host{Address: room.Private, Results: filepath.Join(t.TempDir(), "results.csv"), Pages: func(_ string, newApp func() view.App) classroom.Pages {
			newPupil = newApp
			return noPages{http.NotFoundHandler()}
		}})
		t.Cleanup(func() { _ = a.Close() })
		if err := a.Serve(setup.Plan{Game: game, List: setup.Subject("music")}); err != nil {
			t.Fatal(err)
		}
		ui.Wake = sync.OnceFunc(func() { close(woken) })
		Show(ui, a)
	})
	return p, func(name string) view.App {
		pupil := newPupil()
		box := pupil.View().Box
		box.Fields[0].Text = name
		box.Actions[0].Do()
		return pupil
	}, woken
}

func TestThirtyPupilsFitOnAProjector(t *testing.T) {
	p, join, _ := teach(t, setup.Test)
	var names []string
	for i := range 30 {
		names = append(names, fmt.Sprint("Pupil ", i))
		join(names[i])
	}
	for _, size := range []image.Point{UsualSize, {1366, 768 - 88}} {
		p.Size = size
		p.Settle()
		p.InSight(image.Rect(0, 0, size.X, size.Y-int(kit.Gap)), append(names, "bar", "QR code", words.HowToPressName)...)
		p.Sees("Pupil 29", "0 of 32 answered", "bar")
	}
}

func TestTheTeacherSeesAClassWithoutMoving(t *testing.T) {
	p, join, woken := teach(t, setup.Write)
	p.Sees("No one has joined yet")
	pupil := join("=1+1")
	round := pupil.View().Body.(*view.Writing)
	round.Actions[1].Do()
	<-woken
	p.Settle()
	p.Sees("=1+1", "1 of 32 words, 1 missed")
	p.Sees(round.Question, "missed by 1 of 1")
	p.Click(words.HideNames)
	p.Lacks("=1+1")
	const long = "Maximiliane Oberhuber-Lindner"
	p.Click(words.ShowNames, "=1+1", words.Rename)
	p.Submit(long)
	if name, short := p.Find(long).Bounds, p.Find(words.MostMissed).Bounds; name.Dy() <= short.Dy() {
		t.Errorf("the name is cut to %v", name)
	}
	p.Click(long, words.SignOut)
	p.Sees(long, "away, 1 of 32 words, 1 missed")
	p.Click(words.HideNames, words.ChoosePupil, long, words.RemovePupil, words.Remove)
	p.Sees("No one has joined yet")
}

func TestAnUnwritableRecordIsToldAtOnce(t *testing.T) {
	record := filepath.Join(t.TempDir(), "record")
	p, _ := start(t, setup.Plan{Game: setup.Learn, List: setup.Subject("music"), Record: record}, "")
	p.Reads("Matching: 0 of 32 learned")
	if err := os.Mkdir(record, 0o700); err != nil {
		t.Fatal(err)
	}
	p.Press(player.Enter, player.Enter)
	p.Reads("Your progress is not being saved!")
}

func TestAWordIsWrittenWithTheHelpOfItsLetters(t *testing.T) {
	list := setup.Read("words", strings.NewReader("a\tKäse\nb\tKäse\n"), deckfile.Options{})
	p, _ := start(t, setup.Plan{Game: setup.Test, List: list}, "")
	p.Submit("Kise")
	p.Sees("K", "ä", "se")
	p.Type("K")
	p.ClickOn(p.Seen[slices.IndexFunc(p.Seen, func(t player.Thing) bool { return t.Name == "ä" && t.Pressable })].Bounds)
	p.Submit("se")
	p.Reads("You wrote 1 of 2 right")
	p.HasFocusOn("Practise those")
}

func TestAMissIsOverruledWithOneClick(t *testing.T) {
	list := setup.Read("words", strings.NewReader("a\tKäse\nb\tKäse\n"), deckfile.Options{})
	p, _ := start(t, setup.Plan{Game: setup.Test, List: list}, "")
	p.Submit("der Käse")
	if correction, question := p.Find(words.IWasRight).Bounds, p.Find(words.WriteAnswer).Bounds; correction.Max.Y > question.Min.Y {
		t.Errorf("the correction is at %v, and the next question at %v", correction, question)
	}
	p.Click(words.IWasRight)
	p.Submit("Käse")
	p.Reads("You wrote 2 of 2 right at the first try")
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
	if size := UsualSize; size.X > 1366 || size.Y > 768-titleAndTaskBars {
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

// showGame shows a game that the test has made, with all the actions that it has at home.
func showGame(t *testing.T, size image.Point, open func(*view.Stage, play.Options)) *player.Player {
	stage := new(view.Stage)
	open(stage, play.Options{
		Back:        play.ToMenu(stage.End),
		Exit:        stage.End,
		KeepRules:   func(guessing.Rules) {},
		HasSettings: true,
	})
	return player.New(t, size, func(ui *kit.UI) { Show(ui, stage) })
}
