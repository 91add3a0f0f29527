package browser

import (
	"embed"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/guessing/guessing/internal/site"
)

//go:embed page.js css
var sources embed.FS

// A pageLook is the style and the script of the pages. They are sent within every page. To keep a
// page small, it has only css/page.css and the one CSS file for its kind of body.
type pageLook struct {
	site.Look
	script string            // the element
	styles map[string]string // by the name of the file
}

var look = sync.OnceValue(func() pageLook {
	styles := map[string]string{}
	files, _ := fs.Glob(sources, "css/*.css") // the pattern is sound
	for _, path := range files {
		styles[strings.TrimSuffix(strings.TrimPrefix(path, "css/"), ".css")] = source(path)
	}
	shared := styles["page"]
	delete(styles, "page")
	script := source("page.js")
	return pageLook{
		Look:   site.NewLookWith(shared, slices.Sorted(maps.Values(styles)), script),
		script: "<script>" + script + "</script>",
		styles: styles,
	}
})

// source returns an embedded file, without its indentation and the lines that are comments.
func source(path string) string {
	text, _ := sources.ReadFile(path) // it is embedded
	var kept strings.Builder
	for line := range strings.Lines(string(text)) {
		line = strings.TrimLeft(line, " \n")
		if !strings.HasPrefix(line, "//") && !strings.HasPrefix(line, "/*") {
			kept.WriteString(line)
		}
	}
	return kept.String()
}

// style writes the style that only one kind of body needs.
func (p *page) style(name string) {
	p.html.WriteString("<style>")
	p.html.WriteString(look().styles[name])
	p.html.WriteString("</style>")
}
