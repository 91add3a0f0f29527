package settings

import (
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/guessing/guessing/cmd/guessing/internal/draft"
	"github.com/guessing/guessing/cmd/guessing/internal/lock"
)

const (
	version     = 2
	largestFile = 1 << 20
)

var (
	errDamaged = errors.New("the settings are damaged")
	errLater   = errors.New("the settings are of a later version")
)

// update applies edit to what the file holds now, as another program may have changed it.
func update(path string, edit func(*settings)) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	unlock, err := lock.Take(path+".lock", lock.Patience)
	if err != nil {
		return err
	}
	defer unlock()
	stored, err := read(path)
	if errors.Is(err, errDamaged) {
		err = os.Rename(path, path+".damaged") // keep the damaged file, which its owner may want to mend
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	edit(&stored)
	return write(path, stored)
}

func read(path string) (settings, error) {
	file, err := os.Open(path)
	if err != nil {
		return settings{}, err
	}
	defer file.Close()
	data, err := io.ReadAll(transform.NewReader(io.LimitReader(file, largestFile), unicode.BOMOverride(transform.Nop)))
	if err != nil {
		return settings{}, errDamaged
	}
	// The version is read first, as a later one may differ in any other field.
	var label struct{ Version int }
	if json.Unmarshal(data, &label) != nil {
		return settings{}, errDamaged
	}
	var (
		old     version1
		current settings
	)
	switch {
	case label.Version > version:
		return settings{}, errLater
	case label.Version == 1 && json.Unmarshal(data, &old) == nil:
		return old.upgrade(), nil
	case label.Version == version && json.Unmarshal(data, &current) == nil:
		return current, nil
	}
	return settings{}, errDamaged
}

func write(path string, s settings) error {
	s.Version = version
	return draft.Replace(path, func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		return encoder.Encode(s)
	})
}
