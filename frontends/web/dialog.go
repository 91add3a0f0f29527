package web

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"net/url"
	"slices"
	"strconv"

	"github.com/guessing/guessing"
)

type kind int

const (
	input kind = iota
	confirm
	choose
)

// A prompt is one call of a Dialog. A form answers it only with its token.
type prompt struct {
	kind    kind
	text    string
	options []string
	token   string
	reply   chan reply
}

type reply struct {
	text string
	pick int // for Confirm, 0 is yes
	left bool
}

func (p *prompt) read(form url.Values) (r reply, ok bool) {
	switch {
	case form.Get("prompt") != p.token:
		return reply{}, false
	case form.Has("quit"):
		return reply{left: true}, true
	case p.kind == input:
		return reply{text: form.Get("text")}, form.Has("text")
	}
	count := len(p.options)
	if p.kind == confirm {
		count = 2
	}
	pick, err := strconv.Atoi(form.Get("pick"))
	return reply{pick: pick}, err == nil && 0 <= pick && pick < count
}

// A dialog is the game's end of a visit.
type dialog struct{ *visit }

var _ guessing.Chooser = dialog{}

func (d dialog) Input(ctx context.Context, text string) (string, error) {
	r, err := d.ask(ctx, &prompt{kind: input, text: text})
	return r.text, err
}

func (d dialog) Confirm(ctx context.Context, question string) (bool, error) {
	r, err := d.ask(ctx, &prompt{kind: confirm, text: question})
	return err == nil && r.pick == 0, err
}

func (d dialog) Choose(ctx context.Context, text string, options []string) (int, error) {
	if len(options) == 0 {
		return 0, errors.New("there are no options to choose from")
	}
	r, err := d.ask(ctx, &prompt{kind: choose, text: text, options: slices.Clone(options)})
	return r.pick, err
}

// ask shows p and waits for the reply. It ends when ctx is done, and also when the visit's own
// context is done.
func (d dialog) ask(ctx context.Context, p *prompt) (reply, error) {
	if err := cmp.Or(ctx.Err(), d.ctx.Err()); err != nil {
		return reply{}, err
	}
	p.token = rand.Text()
	p.reply = make(chan reply, 1)
	d.settle(asking, p)
	select {
	case r := <-p.reply:
		return r.orLeaving()
	case <-ctx.Done():
	case <-d.ctx.Done():
	}
	d.withdraw(p)
	select {
	case r := <-p.reply: // the answer came just in time
		return r.orLeaving()
	default:
		return reply{}, cmp.Or(ctx.Err(), d.ctx.Err())
	}
}

func (r reply) orLeaving() (reply, error) {
	if r.left {
		return reply{}, guessing.ErrCanceled
	}
	return r, nil
}
