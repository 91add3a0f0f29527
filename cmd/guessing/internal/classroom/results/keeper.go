// Package results keeps the results of a class in a CSV file and a workbook. It writes in the
// background, so nothing that a pupil does waits for the disk.
package results

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom/bell"
	"github.com/guessing/guessing/cmd/guessing/internal/classroom/class"
)

// pause is the least time between two versions of a file, and between two tries to write it.
const pause = 2 * time.Second

// Options say where results go, and what they are called.
type Options struct {
	// Path is a CSV file to add to, or a new workbook with its CSV file beside it.
	// Without a Path, the lesson gets both files in Folder.
	Path string
	// Folder is where the program keeps results. It also takes those that cannot be written at Path.
	Folder string
	// List, Activity and Direction describe the lesson, in a workbook's title and in a file's name.
	List, Activity, Direction string
	// News is rung when writing begins to fail, when it works again, and when the results move to
	// another file.
	News *bell.Bell
}

// A Keeper keeps the files of one lesson up to date. It is safe for concurrent use.
type Keeper struct {
	class    *class.Class
	table    *file
	workbook *file // is nil if only the table is kept
	ownsName bool  // whether the files were named by the program

	stop    context.CancelFunc
	writers sync.WaitGroup
}

// IsWorkbook reports whether a path names a workbook, and not a CSV file.
func IsWorkbook(path string) bool { return strings.EqualFold(filepath.Ext(path), ".xlsx") }

// Keep begins to keep the results of c. It refuses a Path that cannot be written,
// a workbook that is there already, and a CSV file that holds anything but results.
func Keep(c *class.Class, o Options) (*Keeper, error) {
	began := time.Now()
	k := &Keeper{class: c, ownsName: o.Path == ""}
	if k.ownsName {
		o.Path = reserveLesson(o.Folder, began, o.List, o.Activity)
	} else if _, err := os.Lstat(o.Path); err == nil && IsWorkbook(o.Path) {
		return nil, fmt.Errorf("%s is there already, and may hold marks: name a new file", o.Path)
	}
	tablePath := o.Path
	if IsWorkbook(o.Path) {
		tablePath = strings.TrimSuffix(o.Path, filepath.Ext(o.Path)) + ".csv"
		k.workbook = &file{path: o.Path, options: o, render: workbookOf(c, o, began), merge: mergeWorkbook}
	}
	var err error
	k.table, err = openTable(tablePath, c, o)
	if err != nil && !k.ownsName {
		return nil, err
	}
	for _, f := range k.files() {
		f.save()
		if err := f.status().err; err != nil && !k.ownsName {
			return nil, err
		}
	}
	ctx, stop := context.WithCancel(context.Background())
	k.stop = stop
	for _, f := range k.files() {
		changed := c.Changed()
		k.writers.Go(func() { k.follow(ctx, f, changed) })
	}
	return k, nil
}

// files returns the table first, as it is the quicker to write.
func (k *Keeper) files() []*file {
	if k.workbook == nil {
		return []*file{k.table}
	}
	return []*file{k.table, k.workbook}
}

// follow saves a file after each change of the class. While saving fails, it tries again after each
// pause.
func (k *Keeper) follow(ctx context.Context, f *file, changed <-chan struct{}) {
	for {
		if f.status().err == nil {
			select {
			case <-changed:
			case <-ctx.Done():
				return
			}
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return
		}
		changed = k.class.Changed()
		f.save()
	}
}

// Finish ends the lesson and saves. If a file still cannot be written, its results go to a new
// file. If that fails too, the Keeper keeps trying until it is closed. A lesson that no one has
// joined leaves no workbook.
func (k *Keeper) Finish() {
	k.class.End()
	isEmpty := k.class.Summary().IsEmpty()
	for _, f := range k.files() {
		if isEmpty && (k.ownsName || f == k.workbook) {
			f.discard()
		} else {
			f.saveSomewhere()
		}
	}
}

// Close makes the last try to save, and returns why results are lost, or nil.
func (k *Keeper) Close() error {
	k.stop()
	k.Finish()
	k.writers.Wait()
	return k.Err()
}

// Err returns why the results are not all written, or nil.
func (k *Keeper) Err() error {
	var err error
	for _, f := range k.files() {
		err = cmp.Or(err, f.status().err)
	}
	return err
}

// Path returns the file for a teacher to open.
func (k *Keeper) Path() string { return cmp.Or(k.workbook, k.table).status().path }

// A Move says that a file's results are now in another file.
type Move struct {
	From, To string
	Why      error // says what was wrong with the file that was left
}

// Moves returns a Move for each file that is no longer where it began.
func (k *Keeper) Moves() []Move {
	var moves []Move
	for _, f := range k.files() {
		if move := f.status().move; move != nil {
			moves = append(moves, *move)
		}
	}
	return moves
}
