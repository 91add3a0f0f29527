// Package rule has the tools in which the reader's rules of thumb are written.
package rule

import (
	"regexp"
	"sync"
)

// LazyPattern compiles on first use, so a program that reads no deck starts no slower.
func LazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// Count returns how many of items pass test.
func Count[T any](items []T, test func(T) bool) (n int) {
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}

// NearlyAllShare is the percentage that allows for a title or a slip among the lines of a list.
const NearlyAllShare = 75

// NearlyAll reports whether n is at least NearlyAllShare percent of total, and more than one.
func NearlyAll(n, total int) bool { return n >= 2 && AtLeast(NearlyAllShare, n, total) }

// Most reports whether n is more than half of total.
func Most(n, total int) bool { return 2*n > total }

// AtLeast reports whether n is that percentage of total, or more.
func AtLeast(percent, n, total int) bool { return 100*n >= percent*total }
