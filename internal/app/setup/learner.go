package setup

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/guessing/guessing/internal/app/settings"
	"github.com/guessing/guessing/internal/plain"
)

// LongestName is the most characters in that of a learner or a pupil.
const LongestName = 30

// The errors of [CleanName].
var (
	ErrNoName      = errors.New("a name must not be blank")
	ErrNameTooLong = fmt.Errorf("a name may have %d letters at most", LongestName)
)

// CleanName returns a person's name with single spaces, and nothing that could upset a screen.
func CleanName(typed string) (string, error) {
	name := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Bidi_Control, r) || r == '\u200b' || r == '\ufeff' {
			return -1
		}
		return r
	}, norm.NFC.String(plain.Text(typed)))
	switch name = strings.Join(strings.Fields(name), " "); {
	case name == "":
		return "", ErrNoName
	case utf8.RuneCountInString(name) > LongestName:
		return "", ErrNameTooLong
	}
	return name, nil
}

// recordPath returns the learning record's. A learner's name is only text, so it is no part of the path.
func (p Plan) recordPath() (string, error) {
	if p.Record != "" {
		return p.Record, nil
	}
	name := "learning.txt"
	if p.Learner != "" {
		sum := sha256.Sum256([]byte(strings.ToLower(p.Learner)))
		name = fmt.Sprintf("learning-%x.txt", sum[:8])
	}
	path, err := settings.Path(name)
	if err != nil {
		return "", fmt.Errorf("there is no folder for the learning record (%w): name a file with --progress", err)
	}
	return path, nil
}
