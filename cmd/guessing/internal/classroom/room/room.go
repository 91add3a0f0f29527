// Package room runs the web server of a lesson or of --ui web, and works out the addresses at which
// browsers can reach it.
package room

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"sync"
	"time"
)

// Everyone and Private each stand for an address with a fixed port, so that a bookmark or an old
// tab keeps working. If the port is taken, the room uses any free port.
const (
	Everyone = "everyone"
	Private  = "private" // for the person at this computer
)

var usualAddresses = map[string]struct{ host, port string }{
	Everyone: {"", "8421"},
	Private:  {"127.0.0.1", "8420"},
}

const (
	// idleTimeout is longer than a pupil thinks about an answer. If the server has just closed the
	// connection, Safari does not send the post again.
	idleTimeout = 30 * time.Minute
	// lookEvery is how often a room looks for networks that have come or gone.
	lookEvery = 2 * time.Second
)

// A Room is a running server. It is safe for concurrent use.
type Room struct {
	server *http.Server
	at     netip.AddrPort
	closed chan struct{}

	mu    sync.Mutex
	links []Link
	reach Reach
}

// Open serves pages at an address, which is HOST:PORT, [Everyone] or [Private]. It
// calls changed whenever the room's links change.
func Open(ctx context.Context, address string, pages http.Handler, changed func()) (*Room, error) {
	listener, err := listen(ctx, address)
	if err != nil {
		return nil, err
	}
	r := &Room{
		server: &http.Server{
			Handler:           pages,
			MaxHeaderBytes:    64 << 10,
			ReadHeaderTimeout: 10 * time.Second,
			WriteTimeout:      time.Minute,
			IdleTimeout:       idleTimeout,
		},
		at:     listener.Addr().(*net.TCPAddr).AddrPort(),
		closed: make(chan struct{}),
	}
	r.update(networks())
	// Serve retries after temporary errors, so it returns only when the server is closed.
	go func() { _ = r.server.Serve(listener) }()
	go r.watch(networks, changed)
	return r, nil
}

func listen(ctx context.Context, address string) (net.Listener, error) {
	var config net.ListenConfig
	if usual, ok := usualAddresses[address]; ok {
		if listener, err := config.Listen(ctx, "tcp", net.JoinHostPort(usual.host, usual.port)); err == nil {
			return listener, nil
		}
		address = net.JoinHostPort(usual.host, "0")
	}
	listener, err := config.Listen(ctx, "tcp", address)
	if failed, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fmt.Errorf("cannot serve at %s (%w): try another address or port", address, failed.Err)
	}
	return listener, err
}

// watch follows the computer's networks, as its Wi-Fi may come after the lesson has begun.
func (r *Room) watch(networks func() []network, changed func()) {
	for {
		select {
		case <-r.closed:
			return
		case <-time.After(lookEvery):
		}
		if r.update(networks()) {
			changed()
		}
	}
}

// update works out the links for these networks, and reports whether they are new.
func (r *Room) update(networks []network) bool {
	links, reach := describe(r.at, networks)
	r.mu.Lock()
	defer r.mu.Unlock()
	if slices.EqualFunc(links, r.links, func(a, b Link) bool { return a.Address == b.Address }) {
		return false
	}
	for i := range links {
		links[i].Code = QR(links[i].Address)
	}
	r.links, r.reach = links, reach
	return true
}

// Links returns the room's addresses for a browser, the likeliest first, and who can reach them.
func (r *Room) Links() ([]Link, Reach) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.links, r.reach
}

// Close gives the pages that are on their way a moment to arrive, and then stops.
func (r *Room) Close() {
	close(r.closed)
	ctx, cancel := context.WithTimeout(context.Background(), 200*time.Millisecond)
	defer cancel()
	if r.server.Shutdown(ctx) != nil {
		_ = r.server.Close() // the listener is gone either way
	}
}
