package deck

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// A Note tells of rows that were left out, or of a guess that could be wrong.
type Note struct {
	Kind Kind
	// Lines are the first few lines, sheet rows or Anki notes that it is about,
	// counted from 1, and More is how many others there are.
	Lines []int
	More  int
	// Chosen is the separator, encoding, columns ("1,3") or sheet that was taken
	// or asked for, and Others are the rest that there were, as its Kind says.
	Chosen string
	Others []string

	unit string // what Lines count, if not lines
}

// An Error is the refusal of a file. Its Note has the cause.
type Error struct {
	Note
	// Notes tell what had been left out on the way.
	Notes []Note
}

// Error words the cause and the way out, as [Note.String] does.
func (e *Error) Error() string {
	if len(e.Notes) == 0 {
		return e.String()
	}
	return e.String() + " (" + strings.Join(worded(e.Notes), "; ") + ")"
}

func refusal(kind Kind, chosen string) *Error { return &Error{Note: Note{Kind: kind, Chosen: chosen}} }

// String words n in English, with the flag of the guessing command that settles it.
func (n Note) String() string { return n.Text() + wordings[n.Kind].flagAdvice }

// Text words n in English, and names no flag.
func (n Note) Text() string {
	var others []string
	for _, other := range n.Others {
		others = append(others, strconv.Quote(other))
	}
	return n.where() + strings.NewReplacer(
		"{chosen}", n.Chosen,
		"{quoted}", strconv.Quote(n.Chosen),
		"{columns}", strings.Replace(n.Chosen, ",", " and ", 1),
		"{others}", strings.Join(others, ", "),
		"{count}", strings.Join(n.Others, ""),
	).Replace(wordings[n.Kind].text)
}

func (n Note) where() string {
	unit := cmp.Or(n.unit, "line")
	var lines []string
	for _, line := range n.Lines {
		lines = append(lines, strconv.Itoa(line))
	}
	switch {
	case len(lines) == 0:
		return ""
	case len(lines) == 1:
		return unit + " " + lines[0] + ": "
	case n.More == 0:
		return unit + "s " + strings.Join(lines, ", ") + ": "
	}
	return unit + "s " + strings.Join(lines, ", ") + " and " + strconv.Itoa(n.More) + " more: "
}

func worded(notes []Note) (texts []string) {
	for _, n := range notes {
		texts = append(texts, n.String())
	}
	return texts
}

// A noteLog gathers notes, and sums up those that differ only in their line.
type noteLog struct {
	unit  string
	notes []Note
}

func (log *noteLog) add(line int, kind Kind) { log.addChoice(line, kind, "") }

func (log *noteLog) addChoice(line int, kind Kind, chosen string, others ...string) {
	const listed = 8
	for i := range log.notes {
		n := &log.notes[i]
		if n.Kind != kind || n.Chosen != chosen {
			continue
		}
		if len(n.Lines) == listed {
			n.More++
		} else if !slices.Contains(n.Lines, line) {
			n.Lines = append(n.Lines, line)
		}
		return
	}
	log.notes = append(log.notes, Note{Kind: kind, Lines: []int{line}, Chosen: chosen, Others: others, unit: log.unit})
}

// sorted returns the notes in the order of their first lines.
func (log *noteLog) sorted() []Note {
	slices.SortStableFunc(log.notes, func(a, b Note) int { return a.Lines[0] - b.Lines[0] })
	return log.notes
}

// drop takes back the notes of these kinds.
func (log *noteLog) drop(kinds ...Kind) {
	log.notes = slices.DeleteFunc(log.notes, func(n Note) bool { return slices.Contains(kinds, n.Kind) })
}
