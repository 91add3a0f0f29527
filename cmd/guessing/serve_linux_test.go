package main

import (
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/internal/dev/deckgen"
	"github.com/guessing/guessing/internal/dev/visitor"
	"github.com/guessing/guessing/internal/dev/xtest"
)

// withBrowser gives commands a browser that only writes down its address.
func withBrowser(t *testing.T) (opened func() string) {
	program := deckgen.File(t, "xdg-open", []byte("#!/bin/sh\nprintf %s \"$1\" >\"$0.link\"\n"))
	if err := os.Chmod(program, 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", filepath.Dir(program)+":"+os.Getenv("PATH"))
	return func() string {
		link, _ := os.ReadFile(program + ".link") // there is none until it has run
		return string(link)
	}
}

func (p *person) readsLink() string {
	p.reads("Open ")
	return p.reads(" in a browser.")
}

func TestWebOpensTheBrowserOnLoopback(t *testing.T) {
	opened := withBrowser(t)
	cmd := command(t, "learn", pets(t), "--ui", "web", "--progress", filepath.Join(t.TempDir(), "record"))
	p := sitAt(t, cmd)
	link := p.readsLink()
	p.reads("Only this computer can reach it.")
	xtest.Eventually(t, "the browser", func() bool { return opened() == link })
	if page := visitor.New(link, nil).Get(); !strings.HasPrefix(link, "http://127.0.0.1:") || !page.Says("0 of 3 learned") {
		t.Errorf("%s shows %v", link, page)
	}
	p.types("\x03")
	wantStatus(t, cmd, exitInterrupted)
}

func TestQuitInTheBrowserTellsOfLostAnswers(t *testing.T) {
	withBrowser(t)
	record := filepath.Join(t.TempDir(), "record")
	cmd := command(t, "learn", pets(t), "--ui", "web", "--progress", record)
	p := sitAt(t, cmd)
	v := visitor.New(p.readsLink(), nil)
	page := v.Get()
	if err := os.Mkdir(record, 0o700); err != nil {
		t.Fatal(err)
	}
	page = v.Press(page, "cat", "Hund", "Menu", "Quit")
	if !page.Says("not being saved") {
		t.Errorf("the last page says %s", page.Shown())
	}
	p.reads("some answers were not saved")
	wantStatus(t, cmd, exitFailure)
}

func TestListenServesAClass(t *testing.T) {
	opened := withBrowser(t)
	cmd := command(t, "music", "--listen", "127.0.0.1:0", "--seed", "1", "--pairs", "3")
	p := sitAt(t, cmd)
	p.reads("▀▀") // of the QR code
	link := p.readsLink()

	one, other := visitor.New(link, nil), visitor.New(link, nil)
	if page := one.Press(one.Get(), "Boléro"); !page.Says("Pick the answer to: Boléro") {
		t.Errorf("one visitor has %v", page)
	}
	if page := other.Get(); !page.Says("0 of 20") || !page.Says("Rhapsody in Blue\nBoléro\nMinute Waltz") {
		t.Errorf("the other has %v, want the start of the same seed's game", page)
	}

	second := command(t, "--listen", strings.TrimSuffix(strings.TrimPrefix(link, "http://"), "/"))
	if out, err := second.CombinedOutput(); status(err) != exitFailure || !strings.Contains(string(out), "already in use") {
		t.Errorf("on the same port: %q, %v", out, err)
	}
	p.types("\x03")
	wantStatus(t, cmd, exitInterrupted)
	if opened() != "" {
		t.Error("a browser was opened")
	}
}

func TestAClassCanOpenNoFileAndKeepNoRecord(t *testing.T) {
	cmd := command(t, "menu", "--listen", "127.0.0.1:0")
	p := sitAt(t, cmd)
	v := visitor.New(p.readsLink(), nil)
	page := v.Get()
	if want := []string{"Guessing Game", "Accurate Guesser", "Match Game"}; !slices.Equal(page.Buttons(), want) {
		t.Errorf("the menu is %q", page.Buttons())
	}
	page = v.Press(page, "Match Game")
	if !slices.Equal(page.Buttons(), []string{"Menu", "Music", "Movies"}) {
		t.Errorf("the subjects are %q", page.Buttons())
	}
	p.types("\x03")
	wantStatus(t, cmd, exitInterrupted)
}

func TestTheMenuServesTablets(t *testing.T) {
	cmd := command(t, "menu")
	p := sitAt(t, cmd)
	p.answers("Play on tablets…", "Accurate Guesser")
	link := p.readsLink()
	p.reads("can play, and see the list.")
	tablet := visitor.New("http://127.0.0.1"+link[strings.LastIndex(link, ":"):], nil)
	if page := tablet.Get(); !page.Says("from 1 to 100") {
		t.Errorf("the tablet shows %v", page)
	}
	p.types("y\r")
	p.answers("Quit")
	wantStatus(t, cmd, 0)
}

// teachInBrowser starts a test from the browser. It returns the teacher, and the tablets' link.
func teachInBrowser(t *testing.T) (cmd *exec.Cmd, teacher *visitor.Visitor, tablets string) {
	withBrowser(t)
	cmd = command(t, "menu", "--ui", "web")
	config := "XDG_CONFIG_HOME=" + t.TempDir()
	cmd.Env = append(cmd.Env, config)
	recent := command(t, "menu") // the pages take no typed path
	recent.Env, recent.Stdin = append(recent.Env, config), strings.NewReader(words.OpenList+"\n"+pets(t)+"\n")
	if err := recent.Run(); err != nil {
		t.Fatal(err)
	}
	teacher = visitor.New(sitAt(t, cmd).readsLink(), nil)
	page := teacher.Press(teacher.Get(), "pets.csv", words.OnTablets, words.TestThem)
	port := regexp.MustCompile(`http://\S+(:\d+/)`).FindStringSubmatch(page.Shown())
	if port == nil || !strings.Contains(page.HTML, `class="code"`) {
		t.Fatalf("the teacher's page has no link or code: %s", page.Shown())
	}
	return cmd, teacher, "http://127.0.0.1" + port[1]
}

func TestAPupilCannotReachTheTeachersPage(t *testing.T) {
	_, teacher, tablets := teachInBrowser(t)
	pupil := sitOneWord(tablets)
	page := teacher.Get()
	if !page.Says("Ann\n1 of 3 answered") {
		t.Fatalf("the teacher sees %s", page.Shown())
	}

	// The teacher's pages listen on loopback alone.
	_, port, _ := net.SplitHostPort(strings.Trim(strings.TrimPrefix(teacher.Address, "http:"), "/"))
	addresses, _ := net.InterfaceAddrs()
	for _, address := range append(addresses, &net.IPNet{IP: net.IPv4(127, 0, 0, 2)}) {
		if ip := address.(*net.IPNet).IP.String(); ip != "127.0.0.1" {
			if conn, err := (&net.Dialer{Timeout: time.Second}).DialContext(t.Context(), "tcp", net.JoinHostPort(ip, port)); err == nil {
				t.Errorf("the teacher's page answers at %s", conn.RemoteAddr())
			}
		}
	}
	// The tablets' pages know neither the teacher's cookie nor the teacher's form.
	showAnswers := teacher.Press(page, words.ShowAnswers).Form(words.ShowAnswers, "").Encode()
	thief := &visitor.Visitor{Address: tablets, Client: teacher.Client}
	for _, got := range []visitor.Page{thief.Get(), thief.Do(http.MethodPost, showAnswers), pupil.Do(http.MethodPost, showAnswers)} {
		if got.Says(words.HideNames) || got.Says(words.AskShow) {
			t.Errorf("the tablets' address shows %s", got.Shown())
		}
	}
	// Nor can a tablet's page, open on this computer, post to the teacher's.
	teacher.Header.Set("Origin", strings.TrimSuffix(tablets, "/"))
	if got := teacher.Do(http.MethodPost, showAnswers); got.Status != http.StatusForbidden || !pupil.Get().Says("Word 2 of 3") {
		t.Errorf("got %d, and the pupil sees %s", got.Status, pupil.Get().Shown())
	}
}

func TestASecondBrowserFindsTheLiveLesson(t *testing.T) {
	cmd, teacher, tablets := teachInBrowser(t)
	pupil, other := sitOneWord(tablets), visitor.New(teacher.Address, nil)
	page := other.Get()
	if !page.Says("Ann\n1 of 3 answered") {
		t.Fatalf("the second browser shows %s", page.Shown())
	}
	page = other.Press(other.Submit(other.Press(page, "Ann", words.Rename), "Anna", words.Save), "Anna", words.SignOut)
	if !page.Says("Anna\naway, 1 of 3 answered") {
		t.Fatalf("after renaming and signing out, it shows %s", page.Shown())
	}
	pupil.Press(pupil.Submit(pupil.Get(), "anna", words.Join), words.ThatIsMe)
	page = other.Press(page, words.Stop)
	if !page.Says(words.AskStop) || !pupil.Get().Says("Word 2 of 3") {
		t.Fatalf("Stop gives %s", page.Shown())
	}
	other.Press(page, words.KeepGoing)
	page = teacher.Press(teacher.Get(), words.Stop, words.StopAnyway, words.Close, words.PastResults)
	if !page.Says("pets, test") {
		t.Errorf("the results on offer are %s", page.Shown())
	}
	other.Press(other.Get(), words.Menu, words.Quit)
	wantStatus(t, cmd, 0)
}
