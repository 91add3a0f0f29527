package visitor

import (
	"html"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// These read the command's own pages, whose forms differ from those of frontends/web.

var (
	pageToken = regexp.MustCompile(`name="page" value="(\w+)"`)
	buttons   = regexp.MustCompile(`<button name="do" value="(\d+)"[^>]*>(.*?)</button>`)
	styles    = regexp.MustCompile(`<style>[^<]*</style>`)
	tags      = regexp.MustCompile(`(?:<[^>]*>)+`)
)

// texts returns the texts between the tags of some HTML, each on a line.
func texts(markup string) string {
	return html.UnescapeString(strings.TrimSpace(tags.ReplaceAllString(markup, "\n")))
}

// Says reports whether the page shows this text.
func (p Page) Says(text string) bool { return strings.Contains(p.Shown(), text) }

// Shown returns the page's texts, each on a line.
func (p Page) Shown() string {
	_, body, _ := strings.Cut(p.HTML, "</style>")
	body, _, _ = strings.Cut(body, `<p id="lost"`) // which is hidden
	return texts(styles.ReplaceAllString(body, ""))
}

// Buttons returns the first text of each button that can be pressed.
func (p Page) Buttons() (labels []string) {
	for _, button := range buttons.FindAllStringSubmatch(p.HTML, -1) {
		label, _, _ := strings.Cut(texts(button[2]), "\n")
		labels = append(labels, label)
	}
	return labels
}

// Form returns the post of the last button with this label, with text in the first field.
func (p Page) Form(label, text string) url.Values {
	form := url.Values{"page": all(pageToken, p.HTML), "text0": {text}}
	for i, each := range p.Buttons() {
		if each == label {
			form.Set("do", buttons.FindAllStringSubmatch(p.HTML, -1)[i][1])
		}
	}
	return form
}

// Press presses each of these buttons, and returns the last page.
func (v *Visitor) Press(from Page, labels ...string) Page {
	for _, label := range labels {
		from = v.Submit(from, "", label)
	}
	return from
}

// Submit types text into the page's field, and presses a button.
func (v *Visitor) Submit(from Page, text, label string) Page {
	return v.Do(http.MethodPost, from.Form(label, text).Encode())
}

var picked = regexp.MustCompile(`Pick the answer to: q(\d+)`)

// MatchAll plays a deal of a list in which "q7" goes with "a7". It first gives the given number of
// wrong answers to one question, and reloads the page after each. It returns that question.
func (v *Visitor) MatchAll(page Page, mistakes int) (_ Page, missed string) {
	for {
		i := slices.IndexFunc(page.Buttons(), func(label string) bool { return strings.HasPrefix(label, "q") })
		if i < 0 {
			return page, missed
		}
		page = v.Press(page, page.Buttons()[i])
		number := all(picked, page.HTML)[0] // the game may insist on another question
		answer := "a" + number
		if mistakes > 0 {
			other := slices.IndexFunc(page.Buttons(), func(label string) bool {
				return strings.HasPrefix(label, "a") && label != answer
			})
			v.Press(page, page.Buttons()[other])
			page, missed, mistakes = v.Get(), "q"+number, mistakes-1
		} else {
			page = v.Press(page, answer)
		}
	}
}
