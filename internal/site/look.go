package site

import (
	"crypto/sha256"
	_ "embed" // the style that every page has
	"encoding/base64"
	"net/http"
	"strings"

	"github.com/guessing/guessing/internal/plain"
)

//go:embed look.css
var baseCSS string

// A Look is the style of a site's pages, and the policy that allows only that.
type Look struct {
	// Style is a style element, to put in each page as it is.
	Style  string
	policy string
}

// NewLook returns the shared style, with more CSS after it.
func NewLook(more string) Look { return NewLookWith(more, nil, "") }

// NewLookWith is NewLook for pages that may also hold these further styles, and
// a script that talks to its own site. The caller writes their elements.
func NewLookWith(more string, styles []string, script string) Look {
	// A browser hashes the text as it has parsed it, and ends the element at any "</style".
	css := strings.ReplaceAll(plain.Text(baseCSS+more), "</", `<\/`)
	hashes := []string{hashOf(css)}
	for _, style := range styles {
		hashes = append(hashes, hashOf(style))
	}
	policy := "default-src 'none'; style-src " + strings.Join(hashes, " ") +
		"; img-src data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
	if script != "" {
		policy += "; script-src " + hashOf(script) + "; connect-src 'self'"
	}
	return Look{Style: "<style>" + css + "</style>", policy: policy}
}

func hashOf(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// SetHeaders sets the headers of a page.
func (l Look) SetHeaders(h http.Header) {
	h.Set("Content-Type", "text/html; charset=utf-8")
	h.Set("Content-Security-Policy", l.policy)
	h.Set("Cache-Control", "no-store") // so that Back shows the game as it is now
	h.Set("X-Content-Type-Options", "nosniff")
	// With no-referrer, a post over plain HTTP would not name its origin.
	h.Set("Referrer-Policy", "same-origin")
}
