// Package manual tests what the docs show: their snippets and the examples.
package manual

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"
)

// squeezed returns code without its comment lines and white space.
func squeezed(code string) string {
	return regexp.MustCompile(`(?m)^\s*//.*$|\s`).ReplaceAllString(code, "")
}

func TestSnippetsComeFromCompiledCode(t *testing.T) {
	module, texts := os.DirFS("../../.."), map[string]string{}
	err := fs.WalkDir(module, ".", func(path string, _ fs.DirEntry, err error) error {
		for _, ending := range []string{".go", ".md"} {
			if err == nil && strings.HasSuffix(path, ending) {
				var data []byte
				data, err = fs.ReadFile(module, path)
				texts[ending] += string(data)
			}
		}
		return err
	})
	snippets := regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(texts[".md"], -1)
	if err != nil || len(snippets) == 0 {
		t.Fatalf("found %d snippets: %v", len(snippets), err)
	}
	source := squeezed(texts[".go"])
	for _, snippet := range snippets {
		if !strings.Contains(source, squeezed(snippet[1])) {
			t.Errorf("no Go file has\n%s", snippet[1])
		}
	}
}
