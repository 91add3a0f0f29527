package view

import (
	"strings"

	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// A Standing shows where a learner is with a list.
type Standing struct {
	Bars    []Bar
	Remarks []string
}

// A Bar shows how much of something is done, and how much more is begun.
type Bar struct {
	Name             string
	Done, Begun, All int
	Text             string // says the same in words
}

// Text returns s for a screen that has only text. A nil Standing has none.
func (s *Standing) Text() string {
	const barLength = 20
	if s == nil {
		return ""
	}
	var lines []string
	for _, bar := range s.Bars {
		lines = append(lines, bar.Drawn(barLength)+" "+words.Labelled(bar.Name, bar.Text))
	}
	return words.Lines(append(lines, s.Remarks...)...)
}

// Drawn returns the bar as text of the given length, between brackets.
func (b Bar) Drawn(length int) string {
	done := length * b.Done / max(b.All, 1)
	begun := length * (b.Done + b.Begun) / max(b.All, 1)
	return "[" + strings.Repeat("█", done) + strings.Repeat("▒", begun-done) + strings.Repeat("·", length-begun) + "]"
}
