package typed

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// separators may stand between two answers.
const separators = "/,;／，、；،؛"

// Together is for a question that is on several cards. If typed is the right answers of two or more
// of these cards, with separators between them, Together returns those cards. Otherwise it returns nil.
func (r Rules) Together(typed string, cards []string) []string {
	if len(cards) < 2 || !strings.ContainsAny(typed, separators) {
		return nil
	}
	pieces := piecesOf(typed)
	// isAnswered[n] is set if the first n pieces are right answers, with nothing left over.
	isAnswered := make([]bool, len(pieces)+1)
	isAnswered[0] = true
	var answered []string
	for first := range pieces {
		if !isAnswered[first] {
			continue
		}
		for _, card := range cards {
			// An answer takes several pieces if its card has separators of its own.
			for last := first; last < min(first+len(piecesOf(card)), len(pieces)); last++ {
				if r.Judge(strings.TrimSpace(typed[pieces[first].start:pieces[last].end]), card) != Right {
					continue
				}
				isAnswered[last+1] = true
				if !slices.Contains(answered, card) {
					answered = append(answered, card)
				}
			}
		}
	}
	if !isAnswered[len(pieces)] || len(answered) < 2 {
		return nil
	}
	return answered
}

// A piece is where a text has what stands between two separators.
type piece struct{ start, end int }

func piecesOf(text string) []piece {
	var pieces []piece
	start := 0
	for i, r := range text {
		if strings.ContainsRune(separators, r) {
			pieces = append(pieces, piece{start, i})
			start = i + utf8.RuneLen(r)
		}
	}
	return append(pieces, piece{start, len(text)})
}
