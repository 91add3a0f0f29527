package web_test

import (
	"context"
	"html/template"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/frontends/web"
	"github.com/guessing/guessing/internal/dev/visitor"
)

// BenchmarkMove takes turns with a bare handler that has the same post, redirect
// and page, and fills in only the page's question.
func BenchmarkMove(b *testing.B) {
	ours := serve(b, func(ctx context.Context, d guessing.Dialog) error {
		_, err := guessing.Play(ctx, d, &guessing.Game{Rules: guessing.Accurate(), Secret: guessing.Fixed(7)})
		return err
	}, web.Options{})()
	page := ours.Get()

	filled := template.Must(template.New("").Parse(strings.ReplaceAll(page.HTML, page.Text, "{{.}}")))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.PostFormValue("text") != "" {
			http.Redirect(w, r, "/", http.StatusSeeOther)
		} else if err := filled.Execute(w, "(Guess 2) Too low!  What is your guess (1-100)?"); err != nil {
			b.Error(err)
		}
	}))
	defer server.Close()
	bare := visitor.New(server.URL, server.Client().Transport)

	var subject, baseline time.Duration
	for b.Loop() {
		start := time.Now()
		page = ours.Post(page, "text", "1")
		between := time.Now()
		bare.Post(page, "text", "1")
		subject, baseline = subject+between.Sub(start), baseline+time.Since(between)
	}
	if !strings.Contains(page.Text, "Too low!") {
		b.Fatal(page)
	}
	b.ReportMetric(float64(subject)/float64(b.N), "ns/op")
	b.ReportMetric(float64(subject)/float64(baseline), "ratio")
}
