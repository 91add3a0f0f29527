package bench

import (
	"bufio"
	"fmt"
	"net/http"
	"os/exec"
	"runtime"
	"testing"
	"time"

	"github.com/guessing/guessing/internal/app"
	"github.com/guessing/guessing/internal/app/room"
	"github.com/guessing/guessing/internal/app/setup"
	"github.com/guessing/guessing/internal/dev/visitor"
	"github.com/guessing/guessing/internal/dev/xtest"
	"github.com/guessing/guessing/internal/ui/browser"
	"github.com/guessing/guessing/match/deck/deckfile"
)

func pages(host string, newApp func(app.Later) *app.App) app.Pages { return browser.New(host, newApp) }

// BenchmarkListen times the command until it has printed its address.
func BenchmarkListen(b *testing.B) {
	program := xtest.Build(b, command)
	compare(b, "ms", func() float64 {
		cmd := exec.CommandContext(b.Context(), program, "--listen", room.Private)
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

// BenchmarkVisitors weighs the heap and the stacks that 1,000 Match Games hold.
func BenchmarkVisitors(b *testing.B) {
	const visitors = 1000
	held := func() float64 {
		var m runtime.MemStats
		runtime.GC()
		runtime.GC() // empties the pools
		runtime.ReadMemStats(&m)
		return float64(m.HeapAlloc + m.StackInuse)
	}
	for _, pairs := range []int{20, rows} {
		b.Run(fmt.Sprint(pairs, "-pairs"), func(b *testing.B) {
			plan, most := setup.Plan{Game: setup.Match, List: setup.Open(csv(b, pairs), deckfile.Options{})}, 0.0
			for b.Loop() {
				a := app.New(b.Context(), app.Host{Address: room.Private, Pages: pages})
				must(b, a.Serve(plan))
				link := a.View().Body.(*app.Tablets).Link
				transport, before := new(http.Transport), held()
				for range visitors {
					v := visitor.New(link, transport)
					page := v.Get()
					if page = v.Press(page, page.Buttons()[2], page.Buttons()[12]); !page.Says("1 of 20") {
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
