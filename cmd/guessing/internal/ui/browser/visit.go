package browser

import (
	"cmp"
	"crypto/rand"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// A visit is one browser's App.
type visit struct {
	newApp   func() view.App
	isShared bool // whether every browser shows this visit
	// tokenPrefix tells a shared visit's pages from those of an earlier run of the program. Any
	// other visit knows them by their cookie.
	tokenPrefix string
	played      atomic.Bool
	gone        atomic.Bool // whether the visit has lost its place

	mu          sync.Mutex
	app         view.App      // is nil until the first page
	form        form          // the form of the page that shows the App as it is now
	behindBox   form          // the form of a lesson's page, while another page has a box in front of the lesson
	taken       url.Values    // the last post that counted
	remark      string        // is about a request, and is shown on the next page
	afterLetter bool          // whether the last action was a letter button
	working     chan struct{} // is closed when the latest slow work has been taken in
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
			v.outdate()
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

// outdate keeps the pages that have been sent from doing anything.
func (v *visit) outdate() { v.form.token, v.behindBox.token = "", "" }

// hasPrivateBox reports whether a box stands in front of a lesson. Such a box is only for the page
// that has opened it, because another window may be showing the lesson on a projector.
func hasPrivateBox(v view.View) bool {
	_, isLesson := v.Body.(*view.Tablets)
	return isLesson && v.Box != nil
}

// serve answers a GET or a POST, and reports whether that has ended the App.
func (v *visit) serve(w http.ResponseWriter, r *http.Request) (ended bool) {
	switch {
	case r.Method == http.MethodGet:
		v.draw(w, r)
	case isTyping(r.PostForm):
		v.keep(w, r.PostForm)
	default:
		next := v.act(r.PostForm)
		if next == "" {
			v.draw(w, r) // with no redirect, as the server may be gone before the next request
			return true
		}
		redirect(w, next)
	}
	return false
}

// draw writes the page.
func (v *visit) draw(w http.ResponseWriter, r *http.Request) {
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
	shown := v.app.View()
	if v.app.Ended() {
		p.notice(cmp.Or(shown.Alert, view.Message{Mood: view.Win, Text: words.Goodbye}), "")
		return
	}
	last := &v.form
	if hasPrivateBox(shown) && r.URL.Query().Get("after") != v.taken.Get("page") {
		last = &v.behindBox
		shown.Box, shown.IsLive = nil, true
	}
	p.token, p.scene = last.token, sceneOf(shown)
	isNewScene := p.scene != last.scene
	if p.token == "" || isNewScene {
		p.token = v.tokenPrefix + rand.Text()
	}
	p.afterLetter = &v.afterLetter
	p.view(shown, v.remark, isNewScene)
	v.remark = ""
	*last = p.form
}

// isTyping reports whether a post is no move, but the script's report on a field that is being typed in.
func isTyping(post url.Values) bool { return post.Get("do") == "keep" }

// keep takes the text that a pupil is typing, if the post has one. It answers with No Content if the
// pupil's page is still up to date, and with Reset Content if the script should fetch it again.
func (v *visit) keep(w http.ResponseWriter, post url.Values) {
	v.mu.Lock()
	defer v.mu.Unlock()
	isCurrent := v.form.isOf(post) && v.form.keep != nil && !v.gone.Load()
	if isCurrent && post.Has("text0") {
		v.form.takeTexts(post)
		v.form.keep()
		v.played.Store(true)
	}
	if isCurrent && sceneOf(v.app.View()) == v.form.scene {
		w.WriteHeader(http.StatusNoContent)
	} else {
		w.WriteHeader(http.StatusResetContent)
	}
}

// act runs the action that a post names. It returns the address of the next page, or "" if the
// action has ended the App.
func (v *visit) act(post url.Values) (next string) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.gone.Load() || v.app == nil {
		return "/"
	}
	switch {
	case v.run(post):
	case maps.EqualFunc(post, v.taken, slices.Equal): // a double tap sends a move twice, and the move did count
	case !strings.HasPrefix(post.Get("page"), v.tokenPrefix):
		v.remark = words.Restarted
	default:
		v.remark = words.NotCounted
	}
	switch {
	case v.app.Ended():
		return ""
	case v.isShared && hasPrivateBox(v.app.View()):
		return "/?" + url.Values{"after": post["page"]}.Encode()
	}
	return "/"
}

// run reports false, and does nothing, if the post is from a page that is out of date.
func (v *visit) run(post url.Values) bool {
	f := v.form
	if v.behindBox.isOf(post) {
		f = v.behindBox
	}
	action, ok := f.actions[post.Get("do")]
	if !ok || !f.isOf(post) {
		return false
	}
	if v.behindBox.isOf(post) && hasPrivateBox(v.app.View()) {
		v.app.View().Box.Dismiss() // or this page would be shown the other page's box
	}
	f.takeTexts(post)
	f.takeSettings(post)
	v.afterLetter = false
	action()
	v.outdate()
	v.taken = post
	v.remark = ""
	v.played.Store(true)
	return true
}
