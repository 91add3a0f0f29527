package browser

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

const longestText = 1000 // characters in a field

// A visit is one browser's App.
type visit struct {
	newApp func() view.App
	played atomic.Bool
	gone   atomic.Bool // whether the visit has lost its place

	mu          sync.Mutex
	app         view.App      // is nil until the first page
	form        form          // the form of the page that shows the App as it is now
	taken       url.Values    // the last post that counted
	remark      string        // is about a request, and stands on top of the next page
	scene       string        // the scene of the last page
	afterLetter bool          // whether the last action was a letter button
	working     chan struct{} // is closed when the latest slow work has been taken in
}

// A form is what the controls of a page stand for. A post names an action by its
// key, and a field or a setting by its index.
type form struct {
	token    string // a post counts only if it has this token
	actions  map[string]func()
	fields   []field
	settings []view.Setting
}

// A field is an input of a page. What is typed there follows start.
type field struct {
	*view.Field
	start string
}

// InPlay and End make a visit a [site.Game].
func (v *visit) InPlay() bool { return v.played.Load() }

func (v *visit) End() { v.gone.Store(true) }

// later is the App's way to do slow work. It is called with v.mu held.
func (v *visit) later(work func() (then func())) {
	done := make(chan struct{})
	v.working = done
	go func() {
		defer close(done)
		then := work()
		v.mu.Lock()
		defer v.mu.Unlock()
		if v.gone.Load() {
			return
		}
		before := v.app.View()
		then()
		// Work that was cancelled changes nothing, so the buttons of the current page must keep
		// working.
		if after := v.app.View(); before.IsLive && !after.IsLive || after.Scene != before.Scene {
			v.form = form{}
		}
	}()
}

// awaitWork waits a moment for slow work. Most work then ends before a page has to say "please
// wait".
func (v *visit) awaitWork() {
	const patience = time.Second
	v.mu.Lock()
	working := v.working
	v.working = nil // one page has waited, and the next need not
	v.mu.Unlock()
	if working == nil {
		return
	}
	select {
	case <-working:
	case <-time.After(patience):
	}
}

// draw writes the page.
func (v *visit) draw(w http.ResponseWriter) {
	v.awaitWork()
	p := newPage()
	defer p.send(w, http.StatusOK) // after the lock is released, as a tablet may be slow
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.app == nil && !v.gone.Load() {
		v.app = v.newApp()
	}
	if v.gone.Load() {
		p.notice(view.Message{Mood: view.Note, Text: words.Expired}, words.TryAgain)
		return
	}
	if v.form.token == "" {
		v.form.token = rand.Text()
	}
	p.token = v.form.token
	p.afterLetter = &v.afterLetter
	if shown := v.app.View(); v.app.Ended() {
		p.notice(cmp.Or(shown.Alert, view.Message{Mood: view.Win, Text: words.Goodbye}), "")
	} else {
		p.view(shown, v.remark, sceneOf(shown) != v.scene)
		v.scene = sceneOf(shown)
	}
	v.remark = ""
	v.form = p.form
}

// act runs the action that a post names, and reports whether that has ended the App.
func (v *visit) act(post url.Values) (ended bool) {
	v.mu.Lock()
	defer v.mu.Unlock()
	f := v.form
	action, ok := f.actions[post.Get("do")]
	if !ok || v.gone.Load() || post.Get("page") != f.token {
		// A double tap sends the same post twice, and that move did count.
		if !maps.EqualFunc(post, v.taken, slices.Equal) {
			v.remark = words.NotCounted
		}
		return false
	}
	for i, field := range f.fields {
		field.Text = fmt.Sprintf("%.*s", longestText, field.start+post.Get("text"+strconv.Itoa(i)))
		field.Problem = ""
	}
	for i, setting := range f.settings {
		if value, ok := index(post.Get("value"+strconv.Itoa(i)), len(setting.Values)); ok && value != setting.At {
			setting.Choose(value)
		}
	}
	v.afterLetter = false
	action()
	v.form = form{}
	v.taken = post
	v.remark = ""
	v.played.Store(true)
	return v.app.Ended()
}

func index(text string, count int) (int, bool) {
	i, err := strconv.Atoi(text)
	return i, err == nil && 0 <= i && i < count
}
