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
func NewLook(more string) Look {
	// A browser hashes the text as it has parsed it, and ends the element at any "</style".
	css := strings.ReplaceAll(plain.Text(baseCSS+more), "</", `<\/`)
	sum := sha256.Sum256([]byte(css))
	return Look{
		Style: "<style>" + css + "</style>",
		policy: "default-src 'none'; style-src 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'; " +
			"img-src data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
	}
}

// SetHeaders sets those of a page.
func (l Look) SetHeaders(h http.Header) {
	h.Set("Content-Type", "text/html; charset=utf-8")
	h.Set("Content-Security-Policy", l.policy)
	h.Set("Cache-Control", "no-store") // so that Back shows the game as it is now
	h.Set("X-Content-Type-Options", "nosniff")
	// With no-referrer, a post over plain HTTP would not name its origin.
	h.Set("Referrer-Policy", "same-origin")
}
