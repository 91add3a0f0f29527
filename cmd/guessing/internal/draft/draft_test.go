package draft_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/guessing/guessing/cmd/guessing/internal/draft"
)

func TestAFailedWriteLeavesTheFileAsItWas(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "class.csv")
	errFull := errors.New("the disk is full")
	for _, c := range []struct {
		text string
		err  error
	}{{"a whole row\n", nil}, {"half a", errFull}} {
		err := draft.Replace(path, func(w io.Writer) error {
			_, err := io.WriteString(w, c.text)
			return errors.Join(err, c.err)
		})
		text, _ := os.ReadFile(path)
		files, _ := os.ReadDir(folder)
		if !errors.Is(err, c.err) || string(text) != "a whole row\n" || len(files) != 1 {
			t.Errorf("writing %q gave %v, and left %q among %d files", c.text, err, text, len(files))
		}
	}
}
