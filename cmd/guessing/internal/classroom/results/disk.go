package results

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/lockedfile"

	"github.com/guessing/guessing/cmd/guessing/internal/draft"
)

// lockFolder keeps other lessons from writing results in a folder, until unlock is called.
// On a file system that has no locks, the results are written without one.
func lockFolder(folder string) (unlock func(), err error) {
	unlock, err = lockedfile.MutexAt(filepath.Join(folder, ".guessing.lock")).Lock()
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New("its folder is not there")
	}
	if unlock == nil {
		unlock = func() {}
	}
	return unlock, nil
}

// readOrCreate reads a file, and creates it if it is missing. Both happen in one call, which fails
// if the folder is missing. A file whose folder is away for a moment is thus never taken for a
// deleted file.
func readOrCreate(path string) ([]byte, error) {
	file, err := os.OpenFile(path, os.O_RDONLY|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(file)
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
			return fmt.Errorf("it is open in a spreadsheet, as the file %s beside it shows", mark)
		}
	}
	if info, err := os.Stat(path); err == nil && info.Mode().Perm()&0o222 == 0 {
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
	path, err := reserve(path)
	if err != nil {
		return "", err
	}
	if err := replace(path, content); err != nil {
		_ = os.Remove(path) // it is still empty
		return "", err
	}
	return path, nil
}

// reserve creates an empty file at path. If the name is taken, it adds "(2)", "(3)" and so on. A
// name also counts as taken if a workbook has it, because a lesson's two files share one name.
func reserve(path string) (string, error) {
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
		name = fmt.Sprintf("%s (%d)", stem, n)
	}
}
