// Package room serves pages to the browsers in a room, and knows the addresses
// under which they find them.
package room

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"
)

// The addresses to listen on.
const (
	Private = "127.0.0.1:0" // for the person at this computer
	// Everyone has the same port each time, so that a tablet's bookmark keeps working.
	// If that is taken, it has any that is free.
	Everyone = "everyone"
)

const usualPort = ":8421"

// A Room is a running server.
type Room struct {
	// Links are its addresses for a browser, the likeliest first.
	Links []Link
	Reach Reach

	server *http.Server
}

// Open serves pages at address.
func Open(ctx context.Context, address string, pages http.Handler) (*Room, error) {
	if address == Everyone {
		if r, err := Open(ctx, usualPort, pages); err == nil {
			return r, nil
		}
		address = ":0"
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if failed, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fmt.Errorf("cannot serve at %s (%w): try another address or port", address, failed.Err)
	} else if err != nil {
		return nil, err
	}
	r := &Room{server: &http.Server{
		Handler:           pages,
		MaxHeaderBytes:    64 << 10,
		ReadHeaderTimeout: 10 * time.Second,
		WriteTimeout:      time.Minute,
		IdleTimeout:       5 * time.Second, // a connection takes more memory than a game
	}}
	go func() { _ = r.server.Serve(listener) }() // it waits out any shortage, and so ends only when closed
	r.Links, r.Reach = describe(listener.Addr().(*net.TCPAddr).AddrPort(), networks())
	return r, nil
}

// Close gives the pages that are on their way a moment to arrive, and then stops.
func (r *Room) Close() {
	ctx, cancel := context.WithTimeout(context.Background(), 200*time.Millisecond)
	defer cancel()
	if r.server.Shutdown(ctx) != nil {
		_ = r.server.Close() // the listener is gone either way
	}
}
