package deck

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"github.com/guessing/guessing/match/deck/internal/note"
)

// A Note tells of rows that were left out, or of a guess that could be wrong.
type Note struct {
	Kind Kind
	// Lines are the numbers of the first few lines that the note is about, counted from 1. In a
	// workbook they count rows, and in an Anki package they count Anki's notes. More is the number
	// of further lines.
	Lines []int
	More  int
	// Chosen is the separator, encoding, columns ("1,3"), sheet or unit that was used or asked for.
	// Others are the alternatives. The comment on each [Kind] says what the two fields hold.
	Chosen string
	Others []string

	// Sheet names the sheet that the note is about, if several sheets were read together.
	Sheet string

	counted counting
}

// An Error says why a file was refused. Its Note has the cause.
type Error struct {
	Note
	// Notes tell of the rows that had been left out before the file was refused.
	Notes []Note
}

// Error returns the cause and what to do about it, as [Note.String] does.
func (e *Error) Error() string {
	if len(e.Notes) == 0 {
		return e.String()
	}
	return e.String() + " (" + strings.Join(worded(e.Notes), "; ") + ")"
}

// String returns n in English, followed by the flag of the guessing command that would change the
// reading.
func (n Note) String() string { return n.Text() + n.wording().flagAdvice }

// Text returns n in English, with no mention of a flag.
func (n Note) Text() string {
	var others []string
	for _, other := range n.Others {
		others = append(others, strconv.Quote(other))
	}
	text := n.wording().text
	if n.Sheet != "" {
		text += " (sheet {sheet})"
	}
	return n.where() + strings.NewReplacer(
		"{sheet}", strconv.Quote(n.Sheet),
		"{chosen}", n.Chosen,
		"{named}", cmp.Or(factNames[n.Kind][n.Chosen], n.Chosen),
		"{place}", cmp.Or(factNames[n.Kind][n.Chosen], strconv.Quote(n.Chosen)),
		"{quoted}", strconv.Quote(n.Chosen),
		"{columns}", strings.Replace(n.Chosen, ",", " and ", 1),
		"{others}", strings.Join(others, ", "),
		"{both}", strings.Join(others, " and "),
		"{count}", strings.Join(n.Others, ""),
	).Replace(text)
}

func (n Note) wording() wording {
	switch {
	case n.Kind == MissingUnit && len(n.Others) == 0:
		return wording{"there is no unit {quoted}, as this list has no units", wordings[MissingUnit].flagAdvice}
	case n.Kind == TooFew && len(n.Others) > 0:
		return wording{
			"{others} has {named}, and a game needs two or more: take another unit with it",
			", by giving --unit again",
		}
	}
	return wordings[n.Kind]
}

func (n Note) where() string {
	unit := cmp.Or(string(n.counted), "line")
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

// A counting says what the Lines of a file's notes count: lines, rows or Anki's notes.
type counting string

const (
	inLines counting = ""
	inRows  counting = "row"
	inNotes counting = "note"
)

func (c counting) note(n note.Note) Note {
	return Note{Kind: Kind(n.Kind), Lines: n.Lines, More: n.More, Chosen: n.Chosen, Others: n.Others, counted: c}
}

func (c counting) notes(facts []note.Note) (notes []Note) {
	for _, n := range facts {
		notes = append(notes, c.note(n))
	}
	return notes
}

// refusal turns a stage's refusal into an [*Error], and leaves any other error alone.
func (c counting) refusal(err error) error {
	if refused, ok := errors.AsType[*note.RefusalError](err); ok {
		return &Error{Note: c.note(refused.Note)}
	}
	return err
}
