package settings

import (
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/lockedfile"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/guessing/guessing/internal/app/draft"
)

const largestFile = 1 << 20

var (
	errDamaged = errors.New("the settings are damaged")
	errLater   = errors.New("the settings are of a later version")
)

// update edits the file as it is now, as another program may have changed it.
func update(path string, edit func(*Settings)) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	// A file system with no locks still gets its settings.
	if unlock, err := lockedfile.MutexAt(path + ".lock").Lock(); err == nil {
		defer unlock()
	}
	stored, err := read(path)
	if errors.Is(err, errDamaged) {
		err = os.Rename(path, path+".damaged") // its owner may want to mend it
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	edit(&stored)
	return write(path, stored)
}

func read(path string) (Settings, error) {
	file, err := os.Open(path)
	if err != nil {
		return Settings{}, err
	}
	defer file.Close()
	var s Settings
	text := transform.NewReader(io.LimitReader(file, largestFile), unicode.BOMOverride(transform.Nop))
	switch err := json.NewDecoder(text).Decode(&s); {
	case s.Version > version:
		return Settings{}, errLater
	case err != nil || s.Version != version:
		return Settings{}, errDamaged
	}
	return s, nil
}

func write(path string, s Settings) error {
	s.Version = version
	return draft.Replace(path, func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		return encoder.Encode(s)
	})
}
