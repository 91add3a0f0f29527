package view

import (
	"strings"

	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/match/deck"
)

// A Review is some pairs under a heading.
type Review struct {
	Heading string
	Pairs   []deck.Pair
	Remarks []string // one for each pair, or nil
}

// WithPairs returns the reviews that are not empty, or nil.
func WithPairs(reviews ...Review) []Review {
	var kept []Review
	for _, r := range reviews {
		if len(r.Pairs) > 0 {
			kept = append(kept, r)
		}
	}
	return kept
}

// A Box asks or tells one thing.
type Box struct {
	Heading  Message
	Cheer    bool // whether the box celebrates
	Lines    []string
	Figures  []Figure
	Standing *Standing
	Reviews  []Review
	Fields   []*Field
	Settings []*Setting
	Choices  []Action // a list to pick from, which may be long
	YesNo    *YesNo   // is nil unless the box can be put as a yes-or-no question
	Actions  []Action // the last is the main one
	Dismiss  func()   // is what Esc does
}

// A YesNo is a box as one question, for a screen that has only prompts.
type YesNo struct {
	Prompt  string
	Yes, No func()
}

// Text returns what b says, without its fields, question and actions.
func (b *Box) Text() string {
	lines := []string{b.Heading.Text, words.Lines(b.Lines...), InOneLine(b.Figures)}
	for _, review := range b.Reviews {
		lines = append(lines, words.PairsUnder(review.Heading, review.Pairs, review.Remarks...))
	}
	return words.Lines(append(lines, b.Standing.Text())...)
}

// InOneLine sets figures side by side, each after its name.
func InOneLine(figures []Figure) string {
	var parts []string
	for _, f := range figures {
		parts = append(parts, words.Labelled(f.Name, f.Value))
	}
	return strings.Join(parts, "    ")
}
