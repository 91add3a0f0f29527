package dialog

import (
	"cmp"
	"net/http"
	"strings"
	"testing"

	"rsc.io/qr"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/cmd/guessing/internal/classroom"
	"github.com/guessing/guessing/cmd/guessing/internal/classroom/room"
	"github.com/guessing/guessing/cmd/guessing/internal/home"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/dialogtest"
)

func TestTheTerminalShowsTheLinksCode(t *testing.T) {
	const link, margin = "http://192.0.2.7:8080/", 4
	code, err := qr.Encode(link, qr.M)
	if err != nil {
		t.Fatal(err)
	}
	drawn := strings.NewReplacer("\x1b[30;107m", "", "\x1b[0m", "").Replace(drawCode(room.QR(link)))
	lines := strings.Split(drawn, "\n")
	for y := range code.Size + 2*margin {
		for x := range code.Size + 2*margin {
			black := strings.ContainsRune([]string{"█▀", "█▄"}[y%2], []rune(lines[y/2])[x])
			if black != code.Black(x-margin, y-margin) {
				t.Fatalf("square %d, %d is wrong in\n%s", x, y, drawn)
			}
		}
	}
}

type noPages struct{ http.Handler }

func (noPages) Close() {}

func TestPopUpsListThePupilsToRenameSignOutRemoveOrHide(t *testing.T) {
	var newPupil func() view.App
	a := home.New(t.Context(), home.Host{Address: room.Private, ResultsFolders: []string{t.TempDir()}, Pages: func(_ string, newApp func() view.App) classroom.Pages {
		newPupil = newApp
		return noPages{http.NotFoundHandler()}
	}})
	if err := a.Serve(setup.Plan{Game: setup.Write, List: setup.Subject("music")}); err != nil {
		t.Fatal(err)
	}
	ann := newPupil()
	name := ann.View().Box
	name.Fields[0].Text = "Ann"
	name.Actions[0].Do()
	round := ann.View().Body.(*view.Writing)
	round.Actions[1].Do()

	teacher := dialogtest.New("6", words.Rename, "Anna", "6", words.SignOut, words.HideNames,
		words.ChoosePupil, "Anna", words.RemovePupil, words.Remove, dialogtest.Cancel, words.KeepGoing, words.Stop, words.StopAnyway)
	if err := cmp.Or(Screen{Dialog: func(string) guessing.Dialog { return teacher }}.Run(t.Context(), a), a.Close()); err != nil {
		t.Fatal(err)
	}
	shown, hidden, _ := strings.Cut(teacher.Transcript(), words.NamesHidden)
	hidden, removing, _ := strings.Cut(hidden, words.WhichPupil)
	if !strings.Contains(removing, "Remove Anna?\nThe pupil and their 1 answer") || !strings.Contains(removing, words.Joined(0)) {
		t.Errorf("got %s", removing)
	}
	if !strings.Contains(shown, "5) "+round.Question+" (missed by 1 of 1)\n  6) Ann: 1 of 32 words") || !strings.Contains(shown, "6) Anna: away, 1 of 32 words") || hidden == "" || strings.Contains(hidden, "Ann") {
		t.Errorf("got %s", teacher.Transcript())
	}
}
