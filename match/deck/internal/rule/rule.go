// Package rule has small helpers for the list reader's rules of thumb, such as "nearly all rows
// have a tab".
package rule

import (
	"regexp"
	"sync"
)

// LazyPattern returns a function that compiles pattern on first use. A program that reads no deck
// then spends no time on it.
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

// NearlyAllShare is the percentage that counts as nearly all. It leaves room for a title or a
// typing slip among the lines of a list.
const NearlyAllShare = 75

// NearlyAll reports whether n is at least NearlyAllShare percent of total, and more than one.
func NearlyAll(n, total int) bool { return n >= 2 && AtLeast(NearlyAllShare, n, total) }

// Most reports whether n is more than half of total.
func Most(n, total int) bool { return 2*n > total }

// AtLeast reports whether n is that percentage of total, or more.
func AtLeast(percent, n, total int) bool { return 100*n >= percent*total }
