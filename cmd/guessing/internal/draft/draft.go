// Package draft replaces a file whole or not at all, so that a kill cannot leave half of it.
package draft

import (
	"cmp"
	"io"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"
)

// Replace calls write to fill a new file, and then renames that file to path. The new file gets the
// permissions of the file that it replaces. If there was no file, only its owner can read it.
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
		// robustio.Rename tries again while a virus scanner has the file open.
		err = robustio.Rename(file.Name(), path)
	}
	if err != nil {
		_ = os.Remove(file.Name()) // err says what matters
		return err
	}
	syncFolder(filepath.Dir(path))
	return nil
}

// syncFolder puts a rename on the disk, so that a memory stick that is pulled out has the new file.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync() // Windows and some file systems cannot sync a folder
		folder.Close()
	}
}
