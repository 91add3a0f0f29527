// Package bench measures whole programs against the baselines in its folders.
// Each benchmark runs the two by turns, and reports the ratio of their medians.
package bench

import (
	"context"
	"fmt"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/guessing/guessing/frontends/zenity"
	"github.com/guessing/guessing/internal/dev/xtest"
)

const command = "../../../cmd/guessing"

// A trial does something once, and returns what it cost.
type trial func() float64

func compare(b *testing.B, unit string, subject, baseline trial) {
	b.Helper()
	subject() // warm the caches
	baseline()
	var ours, theirs []float64
	for b.Loop() {
		ours, theirs = append(ours, subject()), append(theirs, baseline())
	}
	median := func(costs []float64) float64 { return slices.Sorted(slices.Values(costs))[len(costs)/2] }
	b.ReportMetric(0, "ns/op") // of both together, so it means nothing
	b.ReportMetric(median(ours), unit)
	b.ReportMetric(median(theirs), "baseline-"+unit)
	b.ReportMetric(median(ours)/median(theirs), "ratio")
}

func milliseconds(since time.Time) float64 { return time.Since(since).Seconds() * 1000 }

// process times a whole run of a program that reads a file on standard input.
func process(b *testing.B, input string, args ...string) trial {
	b.Helper()
	return func() float64 {
		cmd := exec.CommandContext(b.Context(), args[0], args[1:]...)
		file, err := os.Open(input)
		must(b, err)
		defer file.Close()
		cmd.Stdin = file
		start := time.Now()
		must(b, cmd.Run())
		return milliseconds(start)
	}
}

// peak measures a run's resident MiB. It takes GNU time, because a process that
// Go starts inherits the peak of its parent.
func peak(b *testing.B, input string, args ...string) trial {
	b.Helper()
	xtest.Need(b, "time")
	report := filepath.Join(b.TempDir(), "peak")
	run := process(b, input, append([]string{"time", "-f", "%M", "-o", report}, args...)...)
	return func() float64 {
		run()
		text, err := os.ReadFile(report)
		must(b, err)
		kib, err := strconv.ParseFloat(strings.TrimSpace(string(text)), 64)
		must(b, err)
		return kib / 1024
	}
}

func file(b *testing.B, text string) string {
	b.Helper()
	path := filepath.Join(b.TempDir(), "input")
	must(b, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func must(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func BenchmarkStdioExample(b *testing.B) {
	input := file(b, "1\n1\n1\n1\nn\n")
	compare(b, "ms", process(b, input, xtest.Build(b, "../../../examples/stdio")), process(b, input, xtest.Build(b, "./promptloop")))
}

func BenchmarkSampleRun(b *testing.B) {
	input := file(b, "5\n3\ny\n10\n9\n8\n7\nn\n")
	baseline := process(b, input, xtest.Build(b, "./promptloop"))
	for name, tags := range map[string]string{"plain": "", "gui": "gui"} {
		b.Run(name, func(b *testing.B) {
			compare(b, "ms", process(b, input, xtest.Build(b, "-tags="+tags, command), "--seed", "77"), baseline)
		})
	}
}

func BenchmarkDeck(b *testing.B) {
	deck := func(rows int) string {
		var text strings.Builder
		for i := range rows {
			fmt.Fprintf(&text, "das Wörtchen %d,\"the word, number %[1]d\"\n", i)
		}
		return file(b, text.String())
	}
	small, big := deck(50_000), deck(500_000)
	ours, baseline := []string{xtest.Build(b, command), "deck", "-", "--json"}, xtest.Build(b, "./csvjson")
	b.Run("time", func(b *testing.B) { compare(b, "ms", process(b, small, ours...), process(b, small, baseline)) })
	b.Run("memory", func(b *testing.B) { compare(b, "MiB", peak(b, small, ours...), peak(b, small, baseline)) })
	b.Run("tenfold-time", func(b *testing.B) { compare(b, "ms", process(b, big, ours...), process(b, small, ours...)) })
	b.Run("tenfold-memory", func(b *testing.B) { compare(b, "MiB", peak(b, big, ours...), peak(b, small, ours...)) })
}

// appearing times how long after the start of show there is white on the screen,
// which is otherwise black.
func appearing(b *testing.B, screen *xtest.Screen, show func(context.Context)) trial {
	b.Helper()
	shown := func() bool { return screen.Shows(color.NRGBA{R: 0xFF, G: 0xFF, B: 0xFF}) }
	return func() float64 {
		xtest.Eventually(b, "an empty screen", func() bool { return !shown() })
		ctx, cancel := context.WithCancel(b.Context())
		defer cancel()
		start := time.Now()
		go show(ctx)
		xtest.Eventually(b, "a window", shown)
		return milliseconds(start)
	}
}

func program(args ...string) func(context.Context) {
	return func(ctx context.Context) { _ = exec.CommandContext(ctx, args[0], args[1:]...).Run() }
}

func BenchmarkPopUp(b *testing.B) {
	const prompt = "(4 Guesses left) What is your guess (1-10)?"
	screen := xtest.NewPopUps(b).Screen
	compare(b, "ms",
		appearing(b, screen, func(ctx context.Context) { _, _ = zenity.Dialog{}.Input(ctx, prompt) }),
		appearing(b, screen, program("zenity", "--entry", "--text", prompt)))
}

func BenchmarkWindow(b *testing.B) {
	screen, ours := xtest.NewScreen(b), xtest.Build(b, "-tags=gui", command)
	baseline := appearing(b, screen, program(xtest.Build(b, "-tags=gui", "./emptywindow")))
	for _, game := range []string{"accurate", "match --deck music"} {
		b.Run(strings.Fields(game)[0], func(b *testing.B) {
			compare(b, "ms", appearing(b, screen, program(append([]string{ours}, strings.Fields(game)...)...)), baseline)
		})
	}
}
