package manual

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/guessing/guessing/internal/dev/xtest"
)

const root = "../../.."

// allText joins the module's files that have this ending.
func allText(t *testing.T, ending string) string {
	var text strings.Builder
	module := os.DirFS(root)
	err := fs.WalkDir(module, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ending) {
			return err
		}
		data, err := fs.ReadFile(module, path)
		text.Write(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return text.String()
}

// snippets returns the Go in the docs: whole files, and a few lines from one.
func snippets(t *testing.T) (files, excerpts []string) {
	for _, block := range regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(allText(t, ".md"), -1) {
		if strings.HasPrefix(block[1], "package ") {
			files = append(files, block[1])
		} else {
			excerpts = append(excerpts, block[1])
		}
	}
	if len(files) == 0 || len(excerpts) == 0 {
		t.Fatalf("found %d files and %d excerpts", len(files), len(excerpts))
	}
	return files, excerpts
}

func TestExcerptsComeFromCompiledCode(t *testing.T) {
	commentOrSpace := regexp.MustCompile(`(?m)^\s*//.*$|\s`)
	source := commentOrSpace.ReplaceAllString(allText(t, ".go"), "")
	_, excerpts := snippets(t)
	for _, excerpt := range excerpts {
		if !strings.Contains(source, commentOrSpace.ReplaceAllString(excerpt, "")) {
			t.Errorf("no Go file has\n%s", excerpt)
		}
	}
}

func TestWholeFilesCompileAsPasted(t *testing.T) {
	xtest.Slow(t)
	files, _ := snippets(t)
	for i, code := range files {
		path := filepath.Join(t.TempDir(), fmt.Sprintf("snippet%d_test.go", i))
		if err := os.WriteFile(path, []byte(code), 0o600); err != nil {
			t.Fatal(err)
		}
		if out, err := exec.CommandContext(t.Context(), "go", "test", path).CombinedOutput(); err != nil {
			t.Errorf("%v: %s\nfor\n%s", err, out, code)
		}
	}
}
