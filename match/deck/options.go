package deck

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/guessing/guessing/match/deck/internal/decode"
)

// Options fix how a file is read. Whatever they leave open is worked out from the file. Errors and
// notes name an option by the matching flag of the guessing command: --separator, --encoding,
// --header, --html or --columns.
type Options struct {
	// Separator is the text between columns, or one of the names tab, comma,
	// semicolon, pipe, colon and space. With the name newline, questions and
	// answers take turns on lines of their own.
	Separator string
	// Encoding is a name from the WHATWG Encoding Standard, such as
	// "windows-1251" or "shift_jis". A byte order mark overrules it.
	Encoding string
	// Header says that the first row names the columns, whatever its words.
	Header bool
	// Columns are the columns of the question and the answer, counted from 1.
	Columns [2]int
	// NoHeader says that every row is a pair, whatever its words.
	NoHeader bool
	// HTML says that cells are HTML, of which a card keeps only the text. NoHTML says that cells
	// are plain text, even if they look like markup.
	HTML, NoHTML bool
}

// Validate returns an error if Encoding is unknown, or if Separator is not UTF-8 or contains a
// quote or a line break. It also returns an error if Columns is set but is not two different
// columns, or if an option is set together with its opposite.
func (o Options) Validate() error {
	question, answer := o.Columns[0], o.Columns[1]
	switch {
	case o.Columns != [2]int{} && (min(question, answer) < 1 || question == answer):
		return fmt.Errorf("--columns %d,%d is not two different columns, counted from 1", question, answer)
	case strings.ContainsAny(o.Separator, "\"\r\n") || !utf8.ValidString(o.Separator):
		return fmt.Errorf("--separator %q must be UTF-8 text with no quote or line break", o.Separator)
	case o.Header && o.NoHeader || o.HTML && o.NoHTML:
		return errors.New("--header and --html cannot be both true and false")
	}
	_, err := decode.EncodingNamed(o.Encoding)
	return err
}
