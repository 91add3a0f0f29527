package web

import (
	"bytes"
	"crypto/sha256"
	_ "embed" // the page and its style
	"encoding/base64"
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

// These wait for the first request, so that importing costs a program no time.
var (
	pageTemplate = sync.OnceValue(func() *template.Template {
		style := template.FuncMap{"style": func() template.HTML { return template.HTML("<style>" + pageCSS + "</style>") }}
		return template.Must(template.New("page").Funcs(style).Parse(pageHTML))
	})
	contentPolicy = sync.OnceValue(func() string {
		sum := sha256.Sum256([]byte(pageCSS))
		return "default-src 'none'; style-src 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'; " +
			"img-src data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
	})
)

// A page is what the template shows: a prompt, or a notice.
type page struct {
	*Options

	Above    []string // the lines of a prompt before its last
	Question string
	Token    string
	Choices  []string // none for Input
	YesOrNo  bool

	Notice string
	Again  bool
	Link   string // to the page itself
}

func (h *Handler) ask(w http.ResponseWriter, p *prompt) {
	lines := strings.Split(strings.TrimRight(plain.Text(p.text), "\n"), "\n")
	shown := page{Above: lines[:len(lines)-1], Question: lines[len(lines)-1], Token: p.token}
	for _, option := range p.options {
		shown.Choices = append(shown.Choices, plain.Text(option))
	}
	if p.kind == confirm {
		shown.Choices, shown.YesOrNo = []string{h.options.Words.Yes, h.options.Words.No}, true
	}
	h.tell(w, http.StatusOK, shown)
}

func (h *Handler) tell(w http.ResponseWriter, status int, p page) {
	p.Options = &h.options
	var html bytes.Buffer
	html.Grow(2 * len(pageCSS))
	if err := pageTemplate().Execute(&html, &p); err != nil {
		http.Error(w, h.options.Words.Failed, http.StatusInternalServerError)
		return
	}
	w.WriteHeader(status)
	_, _ = html.WriteTo(w) // a visitor who has gone gets the page at the next request
}
