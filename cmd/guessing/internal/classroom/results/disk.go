package results

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/guessing/guessing/cmd/guessing/internal/draft"
	"github.com/guessing/guessing/cmd/guessing/internal/lock"
)

// lockPatience is how long a write waits for another lesson that is writing in the same folder.
var lockPatience = lock.Patience

// readIfThere returns nothing for a file that is missing. It opens the folder first, so that a file
// whose folder is away for a moment is never taken for a deleted file.
func readIfThere(path string) ([]byte, error) {
	folder, err := os.OpenRoot(filepath.Dir(path))
	if err != nil {
		return nil, err
	}
	defer func() { _ = folder.Close() }() // nothing was written
	content, err := folder.ReadFile(filepath.Base(path))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return content, err
}

// replace gives a file new content, unless the file is read-only or a spreadsheet has it open.
func replace(path string, content []byte) error {
	if err := checkWritable(path); err != nil {
		return err
	}
	return draft.Replace(path, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}

func checkWritable(path string) error {
	// LibreOffice and Excel put these files beside a file that they have open. If the teacher saved
	// from there, it would overwrite whatever is written now.
	folder, name := filepath.Split(path)
	for _, mark := range []string{".~lock." + name + "#", "~$" + name} {
		if _, err := os.Lstat(folder + mark); err == nil {
			return fmt.Errorf("it is open in a spreadsheet, as the file %s beside it shows; "+
				"if no spreadsheet is open, you may delete that file", mark)
		}
	}
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil && info.Mode().Perm()&0o222 == 0 {
		return errors.New("it is read-only")
	}
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	return file.Close()
}

// create writes a new file at path, or under a similar name if path is taken. It returns the file's
// path.
func create(path string, content []byte) (string, error) {
	path, err := reserve(path, continuedName)
	if err != nil {
		return "", err
	}
	if err := replace(path, content); err != nil {
		_ = os.Remove(path) // it is still empty
		return "", err
	}
	return path, nil
}

// The ways to add a number to a name that is taken. They differ, so that a name tells whether its
// file has replaced another.
const (
	continuedName   = "%s (%d)" // for a lesson that goes on in a new file
	otherLessonName = "%s %d"   // for a lesson that began in the same minute as another
)

// reserve creates an empty file at path. If the name is taken, it numbers the name from 2 on. A
// name also counts as taken if a workbook has it, because a lesson's two files share one name.
func reserve(path, numbered string) (string, error) {
	ending := filepath.Ext(path)
	stem := strings.TrimSuffix(path, ending)
	for n, name := 2, stem; ; n++ {
		if _, err := os.Lstat(name + ".xlsx"); err != nil {
			file, err := os.OpenFile(name+ending, os.O_CREATE|os.O_EXCL, 0o600)
			if err == nil {
				return name + ending, file.Close()
			}
			if !errors.Is(err, fs.ErrExist) {
				return name + ending, err
			}
		}
		name = fmt.Sprintf(numbered, stem, n)
	}
}
