package class

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"
)

// savePause is the time between two tries to write, and between two versions of the workbook.
const savePause = 2 * time.Second

// files are where a Class keeps its results. The Class's lock guards them.
type files struct {
	table, workbook       string // paths, or ""
	unwritten             []byte // rows for the table
	tableErr, workbookErr error
	troubled              chan struct{}

	timer  *time.Timer
	closed bool
	saving sync.Mutex // is taken before the Class's lock, and held while the workbook is written
	saved  *Summary   // what the workbook has. It is guarded by saving.
}

// WithTable returns a Class that adds a row to the CSV file at path for each
// game. It refuses a file that holds anything but results.
func WithTable(path string) (*Class, error) {
	c := New()
	c.table = path
	return c, appendRows(path, nil)
}

// WithWorkbook returns a Class that keeps a new workbook in folder. That lags a
// moment behind the lesson, so a CSV file beside it has each game at once.
func WithWorkbook(folder string) *Class {
	c := New()
	_ = os.MkdirAll(folder, 0o700) // save reports a folder that cannot be had
	first := filepath.Join(folder, time.Now().Format("2006-01-02 15.04"))
	stem := first
	for n := 2; !reserve(stem); n++ {
		stem = fmt.Sprintf("%s (%d)", first, n)
	}
	c.table, c.workbook = stem+".csv", stem+".xlsx"
	c.save()
	return c
}

// reserve creates a lesson's table. It reports false if another lesson has that name.
func reserve(stem string) bool {
	if _, err := os.Lstat(stem + ".xlsx"); err == nil {
		return false
	}
	file, err := os.OpenFile(stem+".csv", os.O_CREATE|os.O_EXCL, 0o600)
	if err == nil {
		_ = file.Close() // it is empty
	}
	return !errors.Is(err, fs.ErrExist)
}

// Path returns the file for a teacher to open, or "" if c keeps none.
func (c *Class) Path() string { return cmp.Or(c.workbook, c.table) }

// Trouble returns why the results are not all written, or nil. The channel is
// closed when trouble next begins or ends.
func (c *Class) Trouble() (<-chan struct{}, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.troubled == nil {
		c.troubled = make(chan struct{})
	}
	return c.troubled, c.err()
}

// Close ends the lesson, and makes the last try to save.
func (c *Class) Close() error {
	c.mu.Lock()
	if c.closed = true; c.timer != nil {
		c.timer.Stop()
	}
	c.mu.Unlock()
	c.End()
	_, err := c.Trouble()
	return err
}

func (c *Class) err() error { return cmp.Or(c.tableErr, c.workbookErr) }

func (c *Class) addRow(row string) {
	if c.table != "" {
		c.unwritten = append(c.unwritten, row...)
		c.writeTable()
	}
}

func (c *Class) writeTable() {
	err := appendRows(c.table, c.unwritten)
	if err == nil {
		c.unwritten = nil
	}
	c.note(&c.tableErr, err)
}

// note takes in how the writing of a file went.
func (c *Class) note(file *error, err error) {
	wasWell := c.err() == nil
	if *file = err; wasWell != (c.err() == nil) && c.troubled != nil {
		close(c.troubled)
		c.troubled = nil
	}
	if err != nil {
		c.saveSoon()
	}
}

func (c *Class) saveSoon() {
	if c.timer == nil && !c.closed {
		c.timer = time.AfterFunc(savePause, c.save)
	}
}

// save writes all that is due. Pupils play on while it writes the workbook.
func (c *Class) save() {
	c.saving.Lock()
	defer c.saving.Unlock()
	c.mu.Lock()
	if c.timer != nil {
		c.timer.Stop()
		c.timer = nil
	}
	if c.workbook != "" && c.err() != nil {
		_ = os.MkdirAll(filepath.Dir(c.workbook), 0o700) // a teacher may have tidied it away
	}
	if c.unwritten != nil {
		c.writeTable()
	}
	unused := c.ended && c.pupils == nil
	c.mu.Unlock()

	if c.workbook == "" {
		return
	}
	var err error
	summary := c.Summary()
	switch {
	case summary == c.saved: // and the teacher may have edited the workbook since
		return
	case unused:
		_, _ = os.Remove(c.table), os.Remove(c.workbook) // they hold no one's work
	default:
		err = writeWorkbook(c.workbook, summary)
	}
	if err == nil {
		c.saved = summary
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.note(&c.workbookErr, err)
}
