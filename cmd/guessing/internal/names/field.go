package names

import (
	"errors"

	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// Field returns a field in which to type a name.
func Field() view.Field { return view.Field{Label: words.NameField(Longest)} }

// Take returns the cleaned name that was typed in f. If the name is not valid, it sets f.Problem
// and reports false.
func Take(f *view.Field) (name string, ok bool) {
	name, err := Clean(f.Text)
	if errors.Is(err, ErrBlank) {
		f.Problem = words.NameMissing
	} else if err != nil {
		f.Problem = words.NameTooLong(Longest)
	}
	return name, err == nil
}
