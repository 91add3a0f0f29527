package browser_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/internal/dev/visitor"
)

// BenchmarkMove takes turns with a bare handler that reads the same post,
// redirects, and sends the same page as it is.
func BenchmarkMove(b *testing.B) {
	link := serve(b, pagesOf(b, setup.Plan{Game: setup.Match, List: setup.Subject("music")}))
	jar, _ := cookiejar.New(nil) // it never fails
	v := &visitor.Visitor{Address: link, Client: &http.Client{Jar: jar}}
	first := v.Get()
	bare := serve(b, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.PostFormValue("do") != "" {
			http.Redirect(w, r, "/", http.StatusSeeOther)
		} else {
			_, _ = io.WriteString(w, first.HTML)
		}
	}))
	move := func(link string, form url.Values) (string, time.Duration) {
		start := time.Now()
		response, err := v.Client.PostForm(link, form) //nolint:noctx // the benchmark ends by itself
		if err != nil {
			b.Fatal(err)
		}
		defer func() { _ = response.Body.Close() }()
		html, _ := io.ReadAll(response.Body) // the check below fails without it
		return string(html), time.Since(start)
	}

	var subject, baseline time.Duration
	page, question := first, first.Buttons()[5]
	for b.Loop() {
		form := page.Form(question, "")
		html, ours := move(link, form)
		_, theirs := move(bare, form)
		page.HTML, subject, baseline = html, subject+ours, baseline+theirs
	}
	if !page.Says("Pick the answer") || strings.Contains(page.HTML, "not counted") {
		b.Fatal(page.Shown())
	}
	b.ReportMetric(float64(subject)/float64(b.N), "ns/op")
	b.ReportMetric(float64(subject)/float64(baseline), "ratio")
}

// BenchmarkPaper draws the page of a whole paper.
func BenchmarkPaper(b *testing.B) {
	for _, questions := range []int{50, 500} {
		b.Run(fmt.Sprint(questions, "-questions"), func(b *testing.B) {
			_, link := teach(b, setup.Test, questions, "")
			v := visitor.New(link, nil)
			page := v.Get()
			for range questions {
				page = v.Submit(page, "an answer", words.NextWord)
			}
			for b.Loop() {
				page = v.Get()
			}
			if !page.Says(words.HandIn) {
				b.Fatal(page.Shown())
			}
		})
	}
}
