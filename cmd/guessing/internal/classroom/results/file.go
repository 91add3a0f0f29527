package results

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom/draft"
)

// A file is one of a lesson's two. It is always replaced whole, so that neither a
// kill nor a full disk leaves half a row. It never replaces what someone else has
// saved: the lesson then goes on in a new file, which has all of that lesson.
type file struct {
	options Options
	// render returns the file's content, which must begin with what earlier lessons left in it.
	render func(earlier []byte) ([]byte, error)

	mu        sync.Mutex // is held while the file is written
	path      string
	earlier   []byte // what the file held before this lesson
	onDisk    []byte // what the file held when it was last read or written
	isOver    bool   // whether the lesson has ended, so that a failure is not waited out
	discarded bool

	latest atomic.Pointer[status] // can be read while a slow write is under way
}

// A status is how the writing of a file has gone.
type status struct {
	path      string
	movedFrom string // the path at which the file began, if that was another
	err       error
}

func (f *file) status() status {
	if s := f.latest.Load(); s != nil {
		return *s
	}
	return status{}
}

// saveSomewhere is save for a lesson that is over.
func (f *file) saveSomewhere() {
	f.mu.Lock()
	f.isOver = true
	f.mu.Unlock()
	f.save()
}

// save brings the file up to date.
func (f *file) save() {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.discarded {
		return
	}
	began := f.path
	err := f.write()
	if errors.Is(err, errChanged) {
		err = f.goOnIn(filepath.Dir(f.path))
	}
	for _, folder := range []string{filepath.Dir(began), f.options.Folder} {
		if err != nil && f.isOver && folder != "" && f.goOnIn(folder) == nil {
			err = nil
		}
	}
	f.report(began, err)
}

// report makes known how a save has gone. The path is where the file was before the save.
func (f *file) report(began string, err error) {
	before := f.status()
	now := status{path: f.path, movedFrom: before.movedFrom}
	if f.path != began {
		now.movedFrom = cmp.Or(before.movedFrom, began)
	}
	if err != nil {
		now.err = fmt.Errorf("%s: %w", f.path, cmp.Or(errors.Unwrap(err), err)) // without the name of a draft
	}
	f.latest.Store(&now)
	if now.path != before.path || (now.err == nil) != (before.err == nil) {
		f.options.News.Ring()
	}
}

var errChanged = errors.New("another program has saved the file")

func (f *file) write() error {
	content, err := f.render(f.earlier)
	hasBegun := f.latest.Load() != nil // the first write is always made, to show that it can be
	if err != nil || hasBegun && bytes.Equal(content, f.onDisk) {
		return err // with nothing new, the teacher may do with the file as they like
	}
	found, err := readIfWritable(f.path)
	switch {
	case errors.Is(err, fs.ErrNotExist): // the teacher has moved it away, or tidied its folder away
		f.earlier = nil
		content, err = f.render(nil)
	case err == nil && !bytes.Equal(found, f.onDisk):
		return errChanged
	}
	if err != nil {
		return err
	}
	return f.replace(f.path, content)
}

// readIfWritable fails for a file that is read-only, or that Excel has open.
func readIfWritable(path string) ([]byte, error) {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(file)
}

func (f *file) replace(path string, content []byte) error {
	if filepath.Dir(path) == f.options.Folder {
		_ = os.MkdirAll(f.options.Folder, 0o700) // Replace reports a folder that cannot be had
	}
	err := draft.Replace(path, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
	if err == nil {
		f.path, f.onDisk = path, content
	}
	return err
}

// goOnIn writes this lesson's results to a new file in folder.
func (f *file) goOnIn(folder string) error {
	content, err := f.render(nil)
	if err != nil {
		return err
	}
	_ = os.MkdirAll(folder, 0o700) // reserve reports a folder that cannot be had
	path, err := reserve(filepath.Join(folder, filepath.Base(cmp.Or(f.status().movedFrom, f.path))))
	if err != nil {
		return err
	}
	if err := f.replace(path, content); err != nil {
		_ = os.Remove(path) // it is still empty
		return err
	}
	f.earlier = nil
	return nil
}

// discard removes a file that holds no one's work, unless someone has saved it since.
func (f *file) discard() {
	f.mu.Lock()
	defer f.mu.Unlock()
	if found, err := os.ReadFile(f.path); !f.discarded && err == nil && bytes.Equal(found, f.onDisk) {
		_ = os.Remove(f.path) // if it stays, it does no harm
	}
	f.discarded = true
	f.report(f.path, nil)
}
