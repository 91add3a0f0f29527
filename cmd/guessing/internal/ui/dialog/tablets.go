package dialog

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/internal/plain"
)

// newsPause is the least time between two summaries of a class in a terminal.
const newsPause = 10 * time.Second

var errNews = errors.New("the prompt is out of date")

// tablets shows one prompt of a lesson on tablets. If the lesson changes, the prompt is cancelled,
// so that it is shown anew.
func (s *session) tablets(ctx context.Context, t *view.Tablets, v view.View) error {
	asking, interrupt := context.WithCancelCause(ctx)
	defer interrupt(nil)
	go func() {
		s.awaitNews(asking, t)
		interrupt(errNews)
	}()
	var err error
	if t.Roster != nil || t.Network != nil {
		err = s.teach(ctx, asking, t, v)
	} else {
		err = s.askWhetherToStop(asking, t)
	}
	if err != nil && errors.Is(context.Cause(asking), errNews) {
		return nil
	}
	return err
}

// askWhetherToStop is for a lesson in which there is nothing else to do.
func (s *session) askWhetherToStop(ctx context.Context, t *view.Tablets) error {
	directions := words.Lines(t.Directions...)
	if s.Terminal != nil {
		directions = ""
	}
	if s.Terminal != nil && s.link != t.Link {
		s.link = t.Link
		if err := s.printDirections(t); err != nil {
			return err
		}
	}
	stop, err := s.dialog.Confirm(ctx, words.Lines(directions, words.AskStop))
	if stop {
		t.Stop()
	}
	return err
}

// awaitNews returns when t is worth showing anew, or ctx is done. A new pop-up takes the keyboard,
// so with pop-ups it returns only for urgent news.
func (screen Screen) awaitNews(ctx context.Context, t *view.Tablets) {
	var pause <-chan time.Time
	changed := t.Changed
	if screen.Terminal == nil {
		changed = nil
	}
	for {
		select {
		case <-changed:
			changed = nil
			pause = time.After(newsPause)
			continue
		case <-pause:
		case <-t.Urgent:
		case <-ctx.Done():
		}
		return
	}
}

// Watch shows the tablets that a serves on the terminal, until ctx is done. It asks
// nothing, so it needs no input. Output that cannot be written is no reason to end a lesson.
func (screen Screen) Watch(ctx context.Context, a view.App) error {
	t := a.View().Body.(*view.Tablets)
	t.Directions = append(t.Directions, words.PressCtrlC)
	_ = screen.printDirections(t)
	for {
		shownLink := t.Link
		screen.awaitNews(ctx, t)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		v := a.View()
		t = v.Body.(*view.Tablets)
		if t.Roster != nil {
			_, _ = fmt.Fprintf(screen.Terminal, "\n%s\n", plain.Text(words.Lines(v.Alert.Text, rosterText(t.Roster))))
		}
		if t.Link != shownLink || screen.Pictures {
			_ = screen.printDirections(t)
		}
	}
}

// printDirections shows on the terminal where the tablets find their game.
func (screen Screen) printDirections(t *view.Tablets) error {
	text := words.Lines(t.Directions...) + "\n"
	if screen.Pictures {
		text = drawCode(t.Code) + text
	}
	_, err := io.WriteString(screen.Terminal, text)
	return err
}

// drawCode draws a QR code in half blocks, black on white whatever the terminal's theme.
func drawCode(rows [][]bool) string {
	blocks := map[[2]bool]string{{false, false}: " ", {true, false}: "▀", {false, true}: "▄", {true, true}: "█"}
	var text strings.Builder
	for y := 0; y < len(rows); y += 2 {
		text.WriteString("\x1b[30;107m")
		for x, upper := range rows[y] {
			text.WriteString(blocks[[2]bool{upper, y+1 < len(rows) && rows[y+1][x]}])
		}
		text.WriteString("\x1b[0m\n")
	}
	return text.String()
}
