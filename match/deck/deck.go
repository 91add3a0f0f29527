// Package deck holds the questions and answers of the Match Game. It has two decks built in. It
// also reads decks from text, as Excel, Google Sheets, Anki, Quizlet and text editors write it. To
// read workbooks and Anki packages too, use package deckfile.
//
// Its functions are safe for concurrent use.
package deck

import (
	_ "embed" // the built-in decks
	"strings"
)

// A Pair is a question and its answer.
type Pair struct{ Question, Answer string }

// A Deck is a named list of pairs.
type Deck struct {
	Name  string
	Pairs []Pair
}

// Reversed returns a copy of d with its questions and answers swapped.
func (d Deck) Reversed() Deck {
	pairs := make([]Pair, len(d.Pairs))
	for i, pair := range d.Pairs {
		pairs[i] = Pair{Question: pair.Answer, Answer: pair.Question}
	}
	return Deck{Name: d.Name, Pairs: pairs}
}

// A seed deals by position, so adding, removing or moving a line of these files
// would change the games that people have noted.
var (
	//go:embed music.tsv
	music string
	//go:embed movies.tsv
	movies string
)

// Music returns a new copy of the deck of compositions and their composers.
func Music() Deck { return builtIn("Music", music) }

// Movies returns a new copy of the deck of films and their actors.
func Movies() Deck { return builtIn("Movies", movies) }

func builtIn(name, lines string) Deck {
	d := Deck{Name: name}
	for line := range strings.Lines(lines) {
		question, answer, _ := strings.Cut(strings.TrimSpace(line), "\t")
		d.Pairs = append(d.Pairs, Pair{question, answer})
	}
	return d
}
