// Package classroom serves a game to browsers.
package classroom

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/frontends/web"
	"github.com/guessing/guessing/internal/app/setup"
	"github.com/guessing/guessing/internal/app/words"
	"github.com/guessing/guessing/internal/ui/dialog"
)

// The addresses to listen on, each with a free port.
const (
	Private  = "127.0.0.1:0" // for the person at this computer, who may also learn
	Everyone = ":0"
)

// A Room is a running server.
type Room struct {
	// Links are its addresses for a browser, the likeliest first.
	Links []string
	// Reach says who can open them.
	Reach string

	failed <-chan error
	server *http.Server
	games  *web.Handler
}

// Open serves p at address, with a game for each visitor. Unless it is for a
// class, a menu offers learning too. No visitor can open a file.
func Open(ctx context.Context, address string, p setup.Plan, forClass bool) (*Room, error) {
	p, err := prepare(p)
	if err != nil {
		return nil, err
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if failed, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fmt.Errorf("cannot serve at %s (%w): try another address or port", address, failed.Err)
	} else if err != nil {
		return nil, err
	}

	name, _, _ := net.SplitHostPort(address) // Listen has taken it
	games := web.New(func(ctx context.Context, d guessing.Dialog) error {
		return dialogs.Host{Dialog: func(string) guessing.Dialog { return d }, InClass: forClass}.Run(ctx, p)
	}, web.Options{Title: words.Title(p), Numeric: p.Min == nil || *p.Min >= 0, Hosts: []string{name}})
	pages := http.NewServeMux()
	pages.Handle("/{$}", games)
	server := &http.Server{
		Handler:           pages,
		MaxHeaderBytes:    64 << 10,
		ReadHeaderTimeout: 10 * time.Second,
		WriteTimeout:      time.Minute,
		IdleTimeout:       5 * time.Second, // a connection takes more memory than a game
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()

	room := &Room{failed: failed, server: server, games: games}
	room.Links, room.Reach = describe(listener.Addr().(*net.TCPAddr).AddrPort(), networkAddresses())
	return room, nil
}

// prepare finds the faults that would otherwise fail every visitor's game.
func prepare(p setup.Plan) (setup.Plan, error) {
	switch {
	case p.Game == setup.Learn:
		_, err := p.Lesson()
		return p, err
	case p.List != nil:
		return p.Shared()
	}
	return p, nil
}

// Wait returns the error of ctx, or the one that stops the server before that.
func (r *Room) Wait(ctx context.Context) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case err := <-r.failed:
		return err
	}
}

// Close ends every game at once.
func (r *Room) Close() {
	_ = r.server.Close() // the listener is gone either way
	r.games.Close()
}
