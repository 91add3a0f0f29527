package web

import (
	"bytes"
	_ "embed" // the page and its style
	"html/template"
	"net/http"
	"strings"
	"sync"

	"github.com/guessing/guessing/internal/plain"
)

var (
	//go:embed page.html
	pageHTML string
	//go:embed page.css
	pageCSS string
)

// pageTemplate is parsed at the first request, so that importing the package does not slow a
// program's start.
var pageTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page").Parse(pageHTML))
})

// A page is what the template shows: a prompt, or a notice.
type page struct {
	*Options
	Look template.HTML

	Aside    string   // a remark about the last answer
	Above    []string // the lines of a prompt before its last
	Question string
	Token    string
	Choices  []string // none for Input
	YesOrNo  bool

	Notice string
	Again  bool
	Link   string // the label of a link that loads the page again
}

func (h *Handler) ask(w http.ResponseWriter, p *prompt, ignored bool) {
	lines := strings.Split(strings.TrimRight(plain.Text(p.text), "\n"), "\n")
	shown := page{Above: lines[:len(lines)-1], Question: lines[len(lines)-1], Token: p.token}
	if ignored {
		shown.Aside = h.options.Words.NotCounted
	}
	for _, option := range p.options {
		shown.Choices = append(shown.Choices, plain.Text(option))
	}
	if p.kind == confirm {
		shown.Choices = []string{h.options.Words.Yes, h.options.Words.No}
		shown.YesOrNo = true
	}
	h.tell(w, http.StatusOK, shown)
}

func (h *Handler) tell(w http.ResponseWriter, status int, p page) {
	p.Options = &h.options
	p.Look = template.HTML(h.look.Style)
	var html bytes.Buffer
	html.Grow(2 * len(p.Look))
	if err := pageTemplate().Execute(&html, &p); err != nil {
		http.Error(w, h.options.Words.Failed, http.StatusInternalServerError)
		return
	}
	w.WriteHeader(status)
	_, _ = html.WriteTo(w) // a visitor who has gone gets the page at the next request
}
