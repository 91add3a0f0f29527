package bench

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/guessing/guessing/internal/dev/deckgen"
	"github.com/guessing/guessing/internal/dev/xtest"
)

// record writes so many answers to pairs of the list, over the past year. One in
// a hundred, all early ones, is to a pair that has been mended since.
func record(b *testing.B, answers int) string {
	b.Helper()
	var text strings.Builder
	text.WriteString("guessing learning record, version 1\n")
	pairs, r, year := deckgen.Words(rows), rand.New(rand.NewPCG(1, 0)), 365*24*time.Hour
	for i := range answers {
		when := time.Now().Add(year/time.Duration(answers)*time.Duration(i) - year)
		pair, outcome := pairs[r.IntN(rows)], []string{"wrong", "right", "right", "right"}[r.IntN(4)]
		if i < answers/100 {
			pair = []string{strings.Replace(pair[0], "tchen", "chen", 1), pair[1]}
		}
		fmt.Fprintf(&text, "%s\t%s\t%q\t%q\n", when.Format(time.RFC3339), outcome, pair[0], pair[1])
	}
	return file(b, text.String())
}

// With no answers piped in, a run ends at its first prompt.
func BenchmarkFirstPrompt(b *testing.B) {
	program, list, silence := xtest.Build(b, command), csv(b, rows), file(b, "")
	learn := func(answers int) trial {
		return process(b, silence, program, "learn", list, "--progress", record(b, answers))
	}
	b.Run("learn", func(b *testing.B) {
		compare(b, "ms", learn(100_000), process(b, silence, program, "match", "--deck", list))
	})
	b.Run("tenfold", func(b *testing.B) { compare(b, "ms", learn(1_000_000), learn(100_000)) })
}
