package bench

import (
	"bufio"
	"fmt"
	"image"
	"net/http"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom"
	"github.com/guessing/guessing/cmd/guessing/internal/classroom/room"
	"github.com/guessing/guessing/cmd/guessing/internal/home"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/ui/browser"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/internal/dev/visitor"
	"github.com/guessing/guessing/internal/dev/xtest"
	"github.com/guessing/guessing/match/deck/deckfile"
)

func pages(host string, newApp func() view.App) classroom.Pages { return browser.New(host, newApp) }

// BenchmarkListen times the command until it has printed its address.
func BenchmarkListen(b *testing.B) {
	program := xtest.Build(b, command)
	compare(b, "ms", func() float64 {
		cmd := exec.CommandContext(b.Context(), program, "--listen", "127.0.0.1:0")
		out, err := cmd.StdoutPipe()
		must(b, err)
		start := time.Now()
		must(b, cmd.Start())
		_, err = bufio.NewReader(out).ReadString('\n')
		took := milliseconds(start)
		must(b, err)
		must(b, cmd.Process.Kill())
		_ = cmd.Wait() // it reports the kill
		return took
	}, process(b, file(b, "1\n"), xtest.Build(b, "./promptloop")))
}

// serve returns the App that serves plan, and its link. With results, pupils are asked for names.
func serve(b *testing.B, plan setup.Plan, withResults bool) (*home.App, string) {
	b.Helper()
	host := home.Host{Address: room.Private, Pages: pages}
	if withResults {
		host.ResultsFolders = []string{b.TempDir()}
	}
	a := home.New(b.Context(), host)
	must(b, a.Serve(plan))
	return a, a.View().Body.(*view.Tablets).Link
}

func listOf(b *testing.B, game setup.Game, pairs int) setup.Plan {
	b.Helper()
	return setup.Plan{Game: game, List: setup.Open(csv(b, pairs), deckfile.Options{})}
}

// joined counts the pupils, so that each has a name of their own.
var joined atomic.Int64

func join(v *visitor.Visitor) visitor.Page {
	page := v.Get()
	if page.Says(words.AskName) {
		return v.Submit(page, fmt.Sprint("Pupil ", joined.Add(1)), words.Join)
	}
	return page
}

// BenchmarkVisitors weighs the heap and the stacks that 1,000 games hold.
func BenchmarkVisitors(b *testing.B) {
	const visitors = 1000
	held := func() float64 {
		var m runtime.MemStats
		runtime.GC()
		runtime.GC() // empties the pools
		runtime.ReadMemStats(&m)
		return float64(m.HeapAlloc + m.StackInuse)
	}
	for _, plan := range []setup.Plan{listOf(b, setup.Match, 20), listOf(b, setup.Match, rows), listOf(b, setup.Learn, 200), listOf(b, setup.Test, 200)} {
		b.Run(fmt.Sprint(plan.Game, "-", len(plan.List.Deck.Pairs)), func(b *testing.B) {
			most := 0.0
			for b.Loop() {
				a, link := serve(b, plan, plan.Game.Teaches())
				transport, before := new(http.Transport), held()
				for range visitors {
					v := visitor.New(link, transport)
					page := join(v)
					if buttons := page.Buttons(); plan.Game == setup.Test {
						page = v.Press(page, words.SkipWord)
					} else {
						page = v.Press(page, buttons[len(buttons)-11], buttons[len(buttons)-1])
					}
					if !page.Says("1 of 20") && !page.Says("2 of 200") {
						b.Fatal(page.Shown())
					}
				}
				transport.CloseIdleConnections()
				most = max(most, (held()-before)/visitors/1000)
				must(b, a.Close())
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(most, "KB/visitor")
		})
	}
}

// BenchmarkResults times a whole deal, whose last move writes a row, against one with no results.
func BenchmarkResults(b *testing.B) {
	plan := listOf(b, setup.Match, 200)
	deal := func(withResults bool) trial {
		a, link := serve(b, plan, withResults)
		b.Cleanup(func() { must(b, a.Close()) })
		v := visitor.New(link, nil)
		page := join(v)
		return func() (took float64) {
			for _, pair := range plan.List.Deck.Pairs {
				if !strings.Contains(page.HTML, ">"+pair.Question+"<") {
					continue
				}
				for _, card := range []string{pair.Question, pair.Answer} {
					form, start := page.Form(card, "").Encode(), time.Now()
					page = v.Do(http.MethodPost, form)
					took += milliseconds(start)
				}
			}
			if !page.Says(words.YouWin) {
				b.Fatal(page.Shown())
			}
			page = v.Press(page, words.PlayAgain)
			return took
		}
	}
	compare(b, "ms", deal(true), deal(false))
}

// BenchmarkTestMove times a move in a test of 100 words, which 200 pupils have sat, against one with
// no results. A move is two reports of typing, and Next. Each run outlasts the pause between two
// versions of the workbook, and the mean takes in the moves that are made while that is written.
func BenchmarkTestMove(b *testing.B) {
	plan := listOf(b, setup.Test, 100)
	moves := func(withResults bool) trial {
		return func() float64 {
			a, link := serve(b, plan, withResults)
			defer func() { must(b, a.Close()) }()
			const pupils = 200
			start := time.Now()
			for range pupils {
				v := visitor.New(link, nil)
				page := join(v)
				for range plan.List.Deck.Pairs {
					for _, typed := range []string{"an", "an answer"} {
						typing := page.Form("", typed)
						typing.Set("do", "keep")
						if got := v.Do(http.MethodPost, typing.Encode()); got.Status != http.StatusNoContent {
							b.Fatal(got)
						}
					}
					page = v.Submit(page, "an answer", words.NextWord)
				}
				if page = v.Press(page, words.HandIn, words.HandIn); !page.Says(words.HandedIn) {
					b.Fatal(page.Shown())
				}
			}
			return milliseconds(start) / pupils / 100
		}
	}
	compare(b, "ms", moves(true), moves(false))
}

// BenchmarkIdleTeacher reports the processor time of a teacher's window, while a pupil thinks.
func BenchmarkIdleTeacher(b *testing.B) {
	const settling = 3 * time.Second // for the window to appear, and the workbook to be written
	b.Setenv("XDG_CONFIG_HOME", b.TempDir())
	screen := xtest.NewScreen(b)
	cmd := exec.CommandContext(b.Context(), xtest.Build(b, "-tags=gui", command), "--ui", "window", file(b, "Question,Answer\ncat,Katze\ndog,Hund\nox,\n"))
	must(b, cmd.Start())
	screen.Do("windowmove", screen.Focus(), "0", "0")
	for _, button := range []image.Point{{672, 36}, {200, 170}} { // On tablets…, and Matching
		time.Sleep(settling)
		screen.Click(button)
	}
	v := visitor.New("http://127.0.0.1:8421/", nil)
	xtest.Eventually(b, "the lesson", func() bool { return join(v).Says("Katze") })
	time.Sleep(settling)
	ticks := func() (user, system float64) {
		stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", cmd.Process.Pid))
		must(b, err)
		_, err = fmt.Sscan(strings.Join(strings.Fields(string(stat))[13:15], " "), &user, &system)
		must(b, err)
		return user, system
	}
	userBefore, systemBefore := ticks()
	for b.Loop() {
		time.Sleep(time.Second)
	}
	user, system := ticks()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric((user+system-userBefore-systemBefore)/float64(b.N), "%CPU") // a tick is 1% of a second
}
