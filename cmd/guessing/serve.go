package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"

	"github.com/pkg/browser"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/frontends/zenity"
	"github.com/guessing/guessing/internal/app/room"
	"github.com/guessing/guessing/internal/app/setup"
	"github.com/guessing/guessing/internal/app/words"
)

// playInBrowsers runs --ui web until the program is interrupted.
func playInBrowsers(ctx context.Context, c config) error {
	forClass := c.listen != ""
	room, err := classroom.Open(ctx, cmp.Or(c.listen, classroom.Private), c.plan, forClass)
	if err != nil {
		return err
	}
	defer room.Close()
	if err := printDirections(room, forClass, "Press Ctrl-C to stop.\n"); err != nil {
		return err
	}
	if !forClass {
		go openBrowser(room.Links[0]) // some return only once they are closed
	}
	return room.Wait(ctx)
}

func openBrowser(link string) {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	if err := browser.OpenURL(link); err != nil {
		report("no browser could be started: open that address yourself")
	}
}

func printDirections(room *classroom.Room, withQR bool, after string) error {
	text := room.Directions() + "\n" + after
	if withQR && isTerminal(os.Stdout) {
		text = room.TerminalQR() + text
	}
	_, err := fmt.Print(text)
	return err
}

// serveWhile serves p to the network for as long as wait takes.
func serveWhile(ctx context.Context, p setup.Plan, wait func(*classroom.Room) error) error {
	room, err := classroom.Open(ctx, classroom.Everyone, p, true)
	if err != nil {
		return err
	}
	defer room.Close()
	return wait(room)
}

func serveFromTerminal(ctx context.Context, p setup.Plan, terminal guessing.Dialog) error {
	return serveWhile(ctx, p, func(room *classroom.Room) error {
		if err := printDirections(room, true, ""); err != nil {
			return err
		}
		for {
			if stop, err := terminal.Confirm(ctx, "Stop, and end everyone's game?"); stop || err != nil {
				return err
			}
		}
	})
}

func serveFromPopUps(ctx context.Context, p setup.Plan) error {
	return serveWhile(ctx, p, func(room *classroom.Room) error {
		for {
			// Esc counts as No, so the question is put this way round to let it stop.
			popUp := zenity.Dialog{Title: words.Title(p), Yes: "Keep going", No: "Stop"}
			if more, err := popUp.Confirm(ctx, room.Directions()+"\nStopping ends everyone's game."); !more {
				return err
			}
		}
	})
}
