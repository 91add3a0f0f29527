// Package note collects what the stages of the list reader have to report: rows that were left out,
// guesses, and reasons to refuse a file. It holds only the facts. Package deck puts them into
// words.
package note

import "slices"

// A Note has the fields of a deck.Note.
type Note struct {
	Kind   string
	Lines  []int
	More   int
	Chosen string
	Others []string
}

// A RefusalError is the error for a file that is no deck.
type RefusalError struct{ Note }

func (r *RefusalError) Error() string { return r.Kind + " " + r.Chosen }

// Refuse returns a RefusalError with these facts.
func Refuse(kind, chosen string, others ...string) error {
	return &RefusalError{Note{Kind: kind, Chosen: chosen, Others: others}}
}

// A Log gathers notes. Notes that differ only in their line become one note with several lines.
type Log struct{ notes []Note }

// Add notes a line.
func (log *Log) Add(line int, kind string) { log.AddChoice(line, kind, "") }

// AddChoice notes a line for which something was chosen.
func (log *Log) AddChoice(line int, kind, chosen string, others ...string) {
	const listed = 8
	for i := range log.notes {
		n := &log.notes[i]
		if n.Kind != kind || n.Chosen != chosen {
			continue
		}
		if at, known := slices.BinarySearch(n.Lines, line); !known {
			n.Lines = slices.Insert(n.Lines, at, line)
		}
		if len(n.Lines) > listed {
			n.Lines = n.Lines[:listed]
			n.More++
		}
		return
	}
	log.notes = append(log.notes, Note{Kind: kind, Lines: []int{line}, Chosen: chosen, Others: others})
}

// Sorted returns the notes in the order of their first lines.
func (log *Log) Sorted() []Note {
	slices.SortStableFunc(log.notes, func(a, b Note) int { return a.Lines[0] - b.Lines[0] })
	return log.notes
}
