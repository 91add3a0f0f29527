package browser

import (
	"fmt"
	"net/url"
	"strconv"

	"github.com/guessing/guessing/cmd/guessing/internal/view"
)

const longestText = 1000 // characters in a field

// A form is what the controls of a page stand for. A post names an action by its
// key, and a field or a setting by its index.
type form struct {
	token    string // a post counts only if it has this token; it is "" once the page is out of date
	scene    string
	keep     func() // see [view.Writing]; it is nil for most pages
	actions  map[string]func()
	fields   []field
	settings []view.Setting
}

func (f form) isOf(post url.Values) bool { return f.token != "" && post.Get("page") == f.token }

// takeTexts stores what was typed in the fields.
func (f form) takeTexts(post url.Values) {
	for i, field := range f.fields {
		field.Text = fmt.Sprintf("%.*s", longestText, field.start+post.Get("text"+strconv.Itoa(i)))
		field.Problem = ""
	}
}

// takeSettings makes the choices that differ from those on the page.
func (f form) takeSettings(post url.Values) {
	for i, setting := range f.settings {
		value, err := strconv.Atoi(post.Get("value" + strconv.Itoa(i)))
		if err == nil && 0 <= value && value < len(setting.Values) && value != setting.At {
			setting.Choose(value)
		}
	}
}

// A field is an input of a page. What is typed there follows start.
type field struct {
	*view.Field
	start string
}
