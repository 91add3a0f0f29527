package results

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"

	"github.com/guessing/guessing/cmd/guessing/internal/lock"
)

// A file is a lesson's CSV file or its workbook. It is always replaced whole, so that neither a
// kill nor a full disk leaves half a row.
//
// Each write first reads the file, and removes only what this lesson has written. If that cannot be
// done, the file is left alone, and the whole lesson is written to a new file.
type file struct {
	options Options
	// render returns this lesson's part of the file, as it is now.
	render func() ([]byte, error)
	// merge returns the content that was found in the file, with the lesson's new part in place
	// of its old one. It returns errChanged if the old part is not there as it was written.
	merge func(found, oldPart, newPart []byte) ([]byte, error)

	mu       sync.Mutex // is held while the file is written
	path     string
	written  []byte // this lesson's part, as it was last written to path
	hasBegun bool   // whether path has been written at all
	isOver   bool   // whether the lesson has ended; a failure then moves the results
	isDone   bool   // whether the file is the teacher's now, and is never touched again

	latest atomic.Pointer[status] // can be read while a slow write is under way
}

// A status is how the writing of a file has gone.
type status struct {
	path string
	move *Move // is nil while the file is where it began
	err  error
}

var errChanged = errors.New("another program has changed it")

func (f *file) status() status {
	if s := f.latest.Load(); s != nil {
		return *s
	}
	return status{}
}

// saveSomewhere saves a lesson that is over. If the file cannot be written, it writes a new file.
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
	if f.isDone {
		return
	}
	part, err := f.render()
	if err != nil {
		f.report(f.status().move, err)
		return
	}
	if f.hasBegun && !f.isOver && f.status().err == nil && bytes.Equal(part, f.written) {
		return
	}
	move := f.status().move
	err = f.write(part)
	if err != nil && (f.isOver || f.hasBegun && errors.Is(err, errChanged)) {
		if moved := f.goOnElsewhere(part, err); moved != nil {
			move, err = moved, nil
		}
	}
	f.isDone = f.isOver && err == nil
	f.report(move, err)
}

// report makes known how a save has gone.
func (f *file) report(move *Move, err error) {
	before := f.status()
	now := status{path: f.path, move: move}
	if err != nil {
		now.err = fmt.Errorf("%s: %w", f.path, causeOf(err))
	}
	f.latest.Store(&now)
	if now.path != before.path || (now.err == nil) != (before.err == nil) {
		f.options.News.Ring()
	}
}

// causeOf takes the path out of a file system's error, because the path may be that of a temporary
// file.
func causeOf(err error) error { return cmp.Or(errors.Unwrap(err), err) }

// write puts the lesson's part into the file at f.path.
func (f *file) write(part []byte) error {
	if filepath.Dir(f.path) == f.options.Folder {
		_ = os.MkdirAll(f.options.Folder, 0o700) // the lock reports a folder that cannot be had
	}
	unlock, err := lock.Take(filepath.Join(filepath.Dir(f.path), ".guessing.lock"), lockPatience)
	if err != nil {
		return err
	}
	defer unlock()
	found, err := readIfThere(f.path)
	if err != nil {
		return err
	}
	content, err := f.merge(found, f.written, part)
	// The first write is always made, to show that it can be.
	if err == nil && (!f.hasBegun || !bytes.Equal(content, found)) {
		err = replace(f.path, content)
	}
	if err == nil {
		f.written = part
		f.hasBegun = true
	}
	return err
}

// goOnElsewhere writes all of this lesson to a new file beside the old file, or else in the
// program's own folder. It returns nil if neither works.
func (f *file) goOnElsewhere(part []byte, why error) *Move {
	move := &Move{From: f.path, Why: causeOf(why)}
	if earlier := f.status().move; earlier != nil {
		move.From = earlier.From
	}
	content, _ := f.merge(nil, nil, part) // an empty file takes any part
	folders := []string{filepath.Dir(f.path)}
	if f.options.Folder != "" {
		folders = append(folders, f.options.Folder)
	}
	for _, folder := range folders {
		if folder == f.options.Folder {
			_ = os.MkdirAll(folder, 0o700) // create reports a folder that cannot be had
		}
		if path, err := create(filepath.Join(folder, filepath.Base(move.From)), content); err == nil {
			f.path = path
			f.written = part
			move.To = path
			return move
		}
	}
	return nil
}

// discard removes the file of a lesson that no one has joined. It keeps a file that someone else
// has changed.
func (f *file) discard() {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.isDone {
		return
	}
	asWritten, _ := f.merge(nil, nil, f.written) // an empty file takes any part
	if found, err := os.ReadFile(f.path); err == nil && bytes.Equal(found, asWritten) {
		_ = os.Remove(f.path) // if it stays, it does no harm
	}
	f.isDone = true
	f.report(nil, nil)
}
