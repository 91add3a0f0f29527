package guessing

import "math/rand/v2"

// Seeded returns a [Game.Secret] whose secrets depend on seed and the ranges
// alone: they are the same on every platform and in every release. The
// function is not safe for concurrent use.
func Seeded(seed uint64) func(lo, hi int) int {
	r := rand.New(rand.NewPCG(seed, 0))
	return func(lo, hi int) int { return draw(r, lo, hi) }
}

// Fixed returns a [Game.Secret] that gives these secrets in turn, and then
// starts over. The function is not safe for concurrent use.
func Fixed(first int, rest ...int) func(lo, hi int) int {
	secrets := append([]int{first}, rest...)
	next := 0
	return func(_, _ int) int {
		secret := secrets[next]
		next = (next + 1) % len(secrets)
		return secret
	}
}

// random is the default [Game.Secret].
func random(lo, hi int) int {
	return draw(rand.New(sharedSource{}), lo, hi)
}

// sharedSource is the runtime's own generator, which needs no seed or lock.
type sharedSource struct{}

func (sharedSource) Uint64() uint64 { return rand.Uint64() }

func draw(r *rand.Rand, lo, hi int) int {
	if n := size(lo, hi); n != 0 {
		return lo + int(r.Uint64N(n))
	}
	return lo + int(r.Uint64())
}
