// Package draft replaces a file whole or not at all, so that a kill cannot leave half of it.
package draft

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
)

// Replace has write fill a new file, which only its owner can read, and then puts that at path.
func Replace(path string, write func(io.Writer) error) error {
	file, err := os.CreateTemp(filepath.Dir(path), ".draft")
	if err != nil {
		return err
	}
	err = cmp.Or(write(file), file.Sync(), file.Close())
	if err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		_ = os.Remove(file.Name()) // err says what matters
	}
	return err
}
