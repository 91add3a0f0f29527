package setup

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/deck/deckfile"
)

// A List is a deck as it was read, or the reason why it was not.
type List struct {
	Name    string
	Path    string // is "" unless the list is a file that can be read again
	Options deckfile.Options
	deckfile.Reading
	Err error
	// Seen is set if the player has been shown its notes already.
	Seen bool
	// Changed, if set, says why the list is not as the player left it last time.
	Changed string
}

// Title returns the list's name, with the units that are chosen.
func (l *List) Title() string { return words.WithUnits(l.Name, l.UnitLabels()) }

// TitleWithoutEnding is Title without the ending of the file's name, such as ".xlsx".
func (l *List) TitleWithoutEnding() string {
	return words.WithUnits(strings.TrimSuffix(l.Name, filepath.Ext(l.Name)), l.UnitLabels())
}

// UnitLabels returns what to call the units that are chosen.
func (l *List) UnitLabels() []string {
	var labels []string
	for _, unit := range l.Options.Units {
		labels = append(labels, l.Label(unit))
	}
	return labels
}

// NeedsLook reports whether the player should see how l was read before playing it.
func (l *List) NeedsLook() bool {
	hasUnseenNotes := len(l.Notes) > 0 && !l.Seen
	needsUnit := l.Choices() != nil && l.Options.Units == nil
	return l.Err != nil || l.Changed != "" || hasUnseenNotes || needsUnit
}

// Choices returns l's units, if there are several to choose from.
func (l *List) Choices() []deck.Deck {
	if len(l.Units) < 2 {
		return nil
	}
	return l.Units
}

// IsReadWith reports whether l is what these options give.
func (l *List) IsReadWith(o deckfile.Options) bool {
	return o.Options == l.Options.Options && o.Sheet == l.Options.Sheet && slices.Equal(o.Units, l.Options.Units)
}

// ErrNoFile is the Err of a List whose file is not there.
var ErrNoFile = errors.New("no such file: check its name and folder")

// Subjects returns the built-in lists.
func Subjects() (lists []*List) {
	for _, d := range []deck.Deck{deck.Music(), deck.Movies()} {
		list := &List{Name: d.Name}
		list.Deck = d
		lists = append(lists, list)
	}
	return lists
}

// Subject returns the built-in list of that name, or nil.
func Subject(name string) *List {
	for _, list := range Subjects() {
		if strings.EqualFold(name, list.Name) {
			return list
		}
	}
	return nil
}

// Read reads a list that cannot be read again.
func Read(name string, r io.Reader, o deckfile.Options) *List {
	list := &List{Name: name, Options: o}
	list.Reading, list.Err = deckfile.Read(r, o)
	list.Options.Progress = nil // the callback was for this reading alone
	return list
}

// Open reads the file at path. The list's errors do not repeat its name.
func Open(path string, o deckfile.Options) *List {
	name := filepath.Base(path)
	failed := func(err error) *List { return &List{Name: name, Path: path, Options: o, Err: err} }
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return failed(ErrNoFile)
	case err != nil:
		return failed(errors.Unwrap(err))
	case info.IsDir():
		return failed(errors.New("this is a folder: name a file in it"))
	}
	file, err := os.Open(path)
	if err != nil {
		return failed(errors.Unwrap(err))
	}
	defer file.Close()
	list := Read(name, file, o)
	if info.Mode().IsRegular() {
		list.Path, _ = filepath.Abs(path) // without a path, the list is just not read again
	}
	return list
}
