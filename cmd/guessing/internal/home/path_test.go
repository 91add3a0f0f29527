//go:build unix

package home

import "testing"

func TestTypedPath(t *testing.T) {
	t.Setenv("HOME", "/home/teacher")
	for typed, want := range map[string]string{
		" words.csv ":          "words.csv",
		`'/a b/it'\''s.csv' `:  "/a b/it's.csv",
		`"/a b/words.csv"`:     "/a b/words.csv",
		`/a\ b/words\ \(2\).x`: "/a b/words (2).x",
		"~/words.csv":          "/home/teacher/words.csv",
		"'":                    "'",
	} {
		if got := typedPath(typed); got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}
