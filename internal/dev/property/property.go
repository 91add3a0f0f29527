// Package property runs property tests with a fixed seed, so that every run is the same.
package property

import (
	"flag"
	"testing"

	"pgregory.net/rapid"
)

func init() {
	_ = flag.Set("rapid.seed", "15") // rapid has defined it, and the command line can still change it
}

// Check is [rapid.Check] with a fixed seed.
func Check(t *testing.T, holds func(*rapid.T)) {
	t.Helper()
	rapid.Check(t, holds)
}
