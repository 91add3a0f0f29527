// Package visitor plays on the pages of frontends/web and of the command over HTTP, as a browser would.
package visitor

import (
	"context"
	"fmt"
	"html"
	"io"
	"maps"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A Visitor is a browser with cookies of its own.
type Visitor struct {
	Address string
	Client  *http.Client
	Header  http.Header // is sent with every request
}

// New returns a Visitor of address. A nil transport is the default one.
func New(address string, transport http.RoundTripper) *Visitor {
	jar, _ := cookiejar.New(nil) // it never fails
	return &Visitor{Address: address, Client: &http.Client{Jar: jar, Transport: transport}, Header: http.Header{}}
}

// A Page is what a request ended on. A request that failed has no Status, and
// its error for a Text.
type Page struct {
	Status  int
	Header  http.Header
	HTML    string
	Text    string // of the prompt or the notice
	Options []string
	Token   string
}

var (
	token   = regexp.MustCompile(`name="prompt" value="(\w+)"`)
	lines   = regexp.MustCompile(`<(?:p|h1) [^>]*>([^<]*)`)
	options = regexp.MustCompile(`<button name="pick"[^>]*>([^<]*)`)
)

func all(pattern *regexp.Regexp, page string) (texts []string) {
	for _, match := range pattern.FindAllStringSubmatch(page, -1) {
		texts = append(texts, html.UnescapeString(match[1]))
	}
	return texts
}

// Get loads the page.
func (v *Visitor) Get() Page { return v.Do(http.MethodGet, "") }

// Post submits the form of a page with one more field.
func (v *Visitor) Post(from Page, name, value string) Page {
	return v.Do(http.MethodPost, url.Values{"prompt": {from.Token}, name: {value}}.Encode())
}

// Pick presses the option that has this text.
func (v *Visitor) Pick(from Page, option string) Page {
	return v.Post(from, "pick", strconv.Itoa(slices.Index(from.Options, option)))
}

// Do makes any request, and follows redirects.
func (v *Visitor) Do(method, body string) Page {
	page, err := v.do(method, body)
	if err != nil {
		return Page{Text: err.Error()}
	}
	_, main, _ := strings.Cut(page.HTML, "<main>")
	page.Text, page.Options = strings.Join(all(lines, main), "\n"), all(options, main)
	if tokens := all(token, main); tokens != nil {
		page.Token = tokens[0]
	}
	return page
}

func (v *Visitor) do(method, body string) (Page, error) {
	request, err := http.NewRequestWithContext(context.Background(), method, v.Address, strings.NewReader(body))
	if err != nil {
		return Page{}, err
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	maps.Copy(request.Header, v.Header)
	request.Host = v.Header.Get("Host")
	response, err := v.Client.Do(request)
	if err != nil {
		return Page{}, err
	}
	defer func() { _ = response.Body.Close() }() // reading has the error
	content, err := io.ReadAll(response.Body)
	return Page{Status: response.StatusCode, Header: response.Header, HTML: string(content)}, err
}

func (p Page) String() string { return fmt.Sprintf("%d %q %q", p.Status, p.Text, p.Options) }
