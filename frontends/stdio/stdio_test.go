package stdio_test

import (
	"context"
	"errors"
	"io"
	"os"
	"strings"
	"sync"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/dialogtest"
	"github.com/guessing/guessing/frontends/stdio"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func TestContract(t *testing.T) {
	dialogtest.TestDialog(t, func(t *testing.T, replies []dialogtest.Reply) guessing.Dialog {
		var typed string
		for _, reply := range replies {
			if reply.Act == dialogtest.Leave {
				return stdio.New(strings.NewReader(typed), io.Discard)
			}
			typed += reply.Text + "\n"
		}
		return stdio.New(io.MultiReader(strings.NewReader(typed), silence(t)), io.Discard)
	})
}

func TestPrompts(t *testing.T) {
	dialogtest.TestPrompts(t, func(_ *testing.T, replies []dialogtest.Reply) (guessing.Dialog, func() string) {
		var screen strings.Builder
		return stdio.New(strings.NewReader(replies[0].Text), &screen), screen.String
	})
}

// A typist is a dialogtest.Player, and the screen that a Dialog writes to.
type typist struct {
	keys   io.Writer
	mu     sync.Mutex
	screen strings.Builder
}

func (p *typist) Write(text []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.screen.Write(text)
}

func (p *typist) Screen() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.screen.String()
}

func (p *typist) Give(reply dialogtest.Reply) { _, _ = io.WriteString(p.keys, reply.Text+"\n") }

func TestConversation(t *testing.T) {
	dialogtest.TestConversation(t, func(t *testing.T) (guessing.Dialog, dialogtest.Player) {
		r, w := io.Pipe()
		t.Cleanup(func() { _ = w.Close() })
		player := &typist{keys: w}
		return stdio.New(r, player), player
	})
}

func TestAZeroDialogSaysSo(t *testing.T) {
	if _, err := new(stdio.Dialog).Confirm(t.Context(), "Go on?"); err == nil || !strings.Contains(err.Error(), "stdio.New") {
		t.Errorf("got %v", err)
	}
}

func TestFailure(t *testing.T) {
	for name, d := range map[string]*stdio.Dialog{
		"Reader": stdio.New(iotest.ErrReader(errBroken), io.Discard),
		"Writer": stdio.New(strings.NewReader("y\n"), hungUp{}),
	} {
		t.Run(name, func(t *testing.T) {
			dialogtest.TestFailure(t, func(*testing.T) guessing.Dialog { return d })
		})
	}
}

// hungUp fails as an ssh channel does once it is closed.
type hungUp struct{}

func (hungUp) Write([]byte) (int, error) { return 0, io.EOF }

func TestABlockedWriteEndsWithTheContext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		screen, w := io.Pipe()
		d := stdio.New(strings.NewReader("5\n"), w)
		for range 3 {
			ctx, cancel := context.WithTimeout(t.Context(), time.Second)
			if _, err := d.Input(ctx, "first"); !errors.Is(err, context.DeadlineExceeded) {
				t.Errorf("got %v, want the context's error", err)
			}
			cancel()
		}
		go func() {
			if got, err := d.Input(t.Context(), "second"); got != "5" || err != nil {
				t.Errorf("got %q, %v; want the answer", got, err)
			}
			_ = w.Close()
		}()
		if shown, _ := io.ReadAll(screen); string(shown) != "first second " {
			t.Errorf("the screen shows %q", shown)
		}
	})
}

// silence returns a reader that has nothing to say until the test ends.
func silence(t *testing.T) io.Reader {
	t.Helper()
	r, w := io.Pipe()
	t.Cleanup(func() { _ = w.Close() })
	return r
}

func TestSampleRun(t *testing.T) {
	want, err := os.ReadFile("../../testdata/sample-run.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, typed := range []string{"5\n3\ny\n10\n9\n8\n7\nn\n", "\ufeff5\r\n3\r\ny\r\n10\r\n9\r\n8\r\n7\r\nn"} {
		var out strings.Builder
		d := stdio.New(strings.NewReader(typed), &out)
		d.Echo = true
		if _, err := guessing.Play(t.Context(), d, &guessing.Game{Secret: guessing.Seeded(77)}); err != nil || out.String() != string(want) {
			t.Errorf("%q: got %v and\n%s", typed, err, &out)
		}
	}
}

func TestConfirm(t *testing.T) {
	for _, c := range []struct {
		question, typed, shown string
		want                   bool
	}{
		{"Go on?", "Y\n", "Go on (y/n)? ", true},
		{"Go on? ", " yEs \n", "Go on (y/n)? ", true},
		{"Why? Go on?", "N\n", "Why? Go on (y/n)? ", false},
		{"Go on", "NO", "Go on (y/n)? ", false},
		{"Over.\nGo on?", "\nyep\ny\n", "Over.\nGo on (y/n)? Go on (y/n)? Go on (y/n)? ", true},
	} {
		var out strings.Builder
		got, err := stdio.New(strings.NewReader(c.typed), &out).Confirm(t.Context(), c.question)
		if got != c.want || err != nil || out.String() != c.shown {
			t.Errorf("%q: got %v, %v, %q; want %v, %q", c.typed, got, err, &out, c.want, c.shown)
		}
	}
}

func TestEndOfInputLeavesOnAFreshLine(t *testing.T) {
	var out strings.Builder
	_, err := stdio.New(strings.NewReader(""), &out).Input(t.Context(), "Well?")
	if !errors.Is(err, guessing.ErrCanceled) || !errors.Is(err, io.EOF) || out.String() != "Well? \n" {
		t.Errorf("got %v, %q; want ErrCanceled, EOF and a newline", err, &out)
	}
}

func TestNoEscapeCodesAreWritten(t *testing.T) {
	var out strings.Builder
	d := stdio.New(strings.NewReader("\x1b[2J\xff\n"), &out)
	d.Echo = true
	got, err := d.Input(t.Context(), "\x1b]0;title\a")
	if want := "�]0;title� �[2J�\n"; got != "\x1b[2J\xff" || err != nil || out.String() != want {
		t.Errorf("got %q, %v, %q; want the answer unchanged and %q", got, err, &out, want)
	}
}

var errBroken = errors.New("broken")

// breaksAfter is a writer that takes so many writes, and then fails.
type breaksAfter int

func (n *breaksAfter) Write(p []byte) (int, error) {
	if *n == 0 {
		return 0, errBroken
	}
	*n--
	return len(p), nil
}

func TestFailuresAreReturned(t *testing.T) {
	for name, d := range map[string]*stdio.Dialog{
		"read":         stdio.New(iotest.ErrReader(errBroken), io.Discard),
		"prompt":       stdio.New(strings.NewReader("5\n"), new(breaksAfter(0))),
		"echo":         stdio.New(strings.NewReader("5\n"), new(breaksAfter(1))),
		"last newline": stdio.New(strings.NewReader(""), new(breaksAfter(1))),
	} {
		d.Echo = true
		if _, err := d.Input(t.Context(), "?"); !errors.Is(err, errBroken) || errors.Is(err, guessing.ErrCanceled) {
			t.Errorf("a failed %s: got %v", name, err)
		}
	}
}

// cancelOnWrite ends a context just as the prompt is shown.
type cancelOnWrite struct{ cancel func() }

func (w *cancelOnWrite) Write(p []byte) (int, error) {
	w.cancel()
	return len(p), nil
}

func TestAnInterruptedReadLosesNothing(t *testing.T) {
	r, typed := io.Pipe()
	out := new(cancelOnWrite)
	d := stdio.New(io.MultiReader(strings.NewReader("fir"), r), out)
	for range 20 {
		ctx, cancel := context.WithCancel(t.Context())
		out.cancel = cancel
		if _, err := d.Input(ctx, "?"); !errors.Is(err, context.Canceled) {
			t.Fatalf("got %v, want context.Canceled", err)
		}
	}
	// The pipe stays open, so goleak reports any second read that was started.
	go func() { _, _ = io.WriteString(typed, "st\nsecond\n") }()
	for _, want := range []string{"first", "second"} {
		if got, err := d.Input(context.Background(), "?"); got != want || err != nil {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	}
}
