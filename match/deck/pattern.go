package deck

import (
	"regexp"
	"sync"
)

// lazyPattern compiles on first use, so a program that reads no deck starts no slower.
func lazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// count returns how many of items pass test.
func count[T any](items []T, test func(T) bool) (n int) {
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}

// nearlyAll allows for a title or a slip among the lines of a list.
func nearlyAll(n, total int) bool { return n >= 2 && 4*n >= 3*total }
