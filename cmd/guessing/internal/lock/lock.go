// Package lock lets programs take turns at a file. No program waits long for its turn, because the
// program that holds a lock may have been suspended.
package lock

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// Patience is how long it is worth waiting for a program that is writing a small file.
const Patience = time.Second

// Take locks the file at path, which it creates if need be, until unlock is called. It fails only if
// the folder is missing, or if another program holds the lock for longer than patience. Where no lock
// can be had at all, as on some network drives, the caller goes ahead without one.
func Take(path string, patience time.Duration) (unlock func(), err error) {
	const pause = 5 * time.Millisecond
	file, err := open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New("its folder is not there")
	}
	if err != nil {
		return func() {}, nil //nolint:nilerr // the caller's own write names the cause, if it fails too
	}
	for deadline := time.Now().Add(patience); !tryLock(file); time.Sleep(pause) {
		if time.Now().After(deadline) {
			file.Close()
			return nil, fmt.Errorf("another program holds the lock %s beside it", filepath.Base(path))
		}
	}
	return func() { file.Close() }, nil
}

// open opens a lock file, which may belong to another account.
func open(path string) (*os.File, error) {
	const forEveryone = 0o666
	if file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, forEveryone); err == nil {
		_ = file.Chmod(forEveryone) // against the umask; some file systems have no permissions
		return file, nil
	}
	if file, err := os.OpenFile(path, os.O_RDWR, 0); err == nil {
		return file, nil
	}
	return os.Open(path) // only NFS needs the right to write for a lock
}
