package guessing_test

import (
	"math"
	"slices"
	"testing"

	"github.com/guessing/guessing"
)

func drawn(secret func(lo, hi int) int, lo, hi, count int) []int64 {
	secrets := make([]int64, count)
	for i := range secrets {
		secrets[i] = int64(secret(lo, hi))
	}
	return secrets
}

// People note seeds, so these values may never change, on any platform.
func TestSeedsNeverChange(t *testing.T) {
	for _, c := range []struct {
		seed   uint64
		lo, hi int64
		want   []int64
	}{
		{77, 1, 10, []int64{3, 2}},
		{0, 1, 100, []int64{23, 68, 35}},
		{math.MaxUint64, -8, 7, []int64{-6, 1, -3}},
		{1, math.MinInt32, math.MaxInt32, []int64{736962819, -899656874, 1019300594}},
		{1, math.MinInt32, math.MaxInt32 - 1, []int64{422027561, -1764751476, 924948887}},
		{1, math.MinInt64, math.MaxInt64, []int64{1812594575390091523, -7579549873739902122, 3972625223303383794}},
	} {
		if c.hi > math.MaxInt {
			continue // not an int on this platform
		}
		if got := drawn(guessing.Seeded(c.seed), int(c.lo), int(c.hi), len(c.want)); !slices.Equal(got, c.want) {
			t.Errorf("seed %d in %d to %d: got %v, want %v", c.seed, c.lo, c.hi, got, c.want)
		}
	}
}

func TestFixedCycles(t *testing.T) {
	if got, want := drawn(guessing.Fixed(4, 5, 6), 1, 10, 5), []int64{4, 5, 6, 4, 5}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestDefaultSecretsCoverTheRange(t *testing.T) {
	var g guessing.Game
	seen := map[int]bool{}
	for range 1000 { // the chance to miss one of ten is below 1e-44
		start(t, &g)
		halve(t, &g)
		secret, _ := g.Answer()
		seen[secret] = true
	}
	if len(seen) != 10 {
		t.Errorf("saw only %v", seen)
	}
}
