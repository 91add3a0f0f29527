// Package draft replaces a file whole or not at all, so that a kill cannot leave half of it.
package draft

import (
	"cmp"
	"io"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"
)

// Replace has write fill a new file, and then puts that file at path. The new file has
// the permissions of the one that it replaces. If there was none, only its owner can read it.
func Replace(path string, write func(io.Writer) error) error {
	file, err := os.CreateTemp(filepath.Dir(path), ".draft")
	if err != nil {
		return err
	}
	if old, err := os.Stat(path); err == nil {
		_ = file.Chmod(old.Mode().Perm()) // some file systems, such as a memory stick's, have no permissions
	}
	err = cmp.Or(write(file), file.Sync(), file.Close())
	if err == nil {
		err = robustio.Rename(file.Name(), path) // which waits while a virus scanner has the file
	}
	if err != nil {
		_ = os.Remove(file.Name()) // err says what matters
	}
	return err
}
