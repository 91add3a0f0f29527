// Package bench measures whole programs against the baselines in its folders.
// Each benchmark runs the two by turns, and reports the ratio of their medians.
package bench

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/guessing/guessing/internal/dev/deckgen"
	"github.com/guessing/guessing/internal/dev/xtest"
)

const command = "../.."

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
	return deckgen.File(b, "input", []byte(text))
}

func must(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}
