package xtest

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

const width, height = 1366, 768

// A Screen is an X server with no window manager, showing one window at a time.
type Screen struct {
	// Stop ends the server early.
	Stop func()

	tb     testing.TB
	pixels string // a file that the server keeps up to date
}

// NewScreen starts a 1366×768 Screen, and points DISPLAY at it for the rest of
// the test.
func NewScreen(tb testing.TB) *Screen {
	tb.Helper()
	Need(tb, "Xvfb", "xdotool")
	dir := tb.TempDir()
	number, stop := serve(tb, "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor",
		"-fbdir", dir, "-screen", "0", fmt.Sprint(width, "x", height, "x24"))
	tb.Setenv("DISPLAY", ":"+number)
	// Without these settings, a toolkit would open its window on the developer's own desktop.
	tb.Setenv("WAYLAND_DISPLAY", "none")
	tb.Setenv("XDG_RUNTIME_DIR", dir)
	tb.Setenv("GDK_BACKEND", "x11")
	return &Screen{Stop: stop, tb: tb, pixels: filepath.Join(dir, "Xvfb_screen0")}
}

// Manage gives the screen a window manager, through which Alt+F4 closes a window.
func (s *Screen) Manage() {
	s.tb.Helper()
	Need(s.tb, "openbox")
	serve(s.tb, "openbox", "--sm-disable", "--startup", "echo ready")
}

// Weston fills the screen with a Wayland desktop, and returns the environment
// for a program to use it. Clicks on the screen reach that program.
func (s *Screen) Weston() (environment []string) {
	s.tb.Helper()
	Need(s.tb, "weston")
	const socket = "weston"
	background(s.tb, "weston", "--backend=x11-backend.so", "--use-pixman", "--no-config", "--socket="+socket,
		"--log="+os.DevNull, fmt.Sprint("--width=", width), fmt.Sprint("--height=", height))
	Eventually(s.tb, "Weston", func() bool {
		_, err := os.Stat(filepath.Join(os.Getenv("XDG_RUNTIME_DIR"), socket))
		return err == nil
	})
	return []string{"DISPLAY=", "WAYLAND_DISPLAY=" + socket}
}

// Bounds returns the least rectangle around the patches of this colour.
func (s *Screen) Bounds(c color.NRGBA) (bounds image.Rectangle) {
	s.tb.Helper()
	picture := s.picture()
	pixels := picture[len(picture)-4*width*height:] // after the header
	for i := range width * height {
		if bytes.HasPrefix(pixels[4*i:], []byte{c.B, c.G, c.R}) && bytes.HasPrefix(pixels[4*i+4:], pixels[4*i:4*i+4]) {
			bounds = bounds.Union(image.Rect(i%width, i/width, i%width+1, i/width+1))
		}
	}
	return bounds
}

// Click clicks at a point of the screen.
func (s *Screen) Click(at image.Point) {
	s.tb.Helper()
	// Weston follows only how far the pointer moves, so a sweep into the corner lines the two up.
	for _, to := range []image.Point{{1, 1}, {width - 1, height - 1}, {}, at} {
		s.Do("mousemove", fmt.Sprint(to.X), fmt.Sprint(to.Y), "sleep", "0.1")
	}
	// A hand comes to rest before it presses, and holds the button for a moment.
	s.Do("sleep", "0.5", "mousedown", "1", "sleep", "0.2", "mouseup", "1")
}

// Window returns the ID of the window on the screen, or "".
func (s *Screen) Window() string {
	ids, _ := s.xdotool("search", "--onlyvisible", "--name", ".") // it fails if there is none
	id, _, _ := strings.Cut(ids, "\n")
	return id
}

// Focus waits for a window, gives it the keyboard and returns its ID.
func (s *Screen) Focus() (id string) {
	s.tb.Helper()
	Eventually(s.tb, "a window", func() bool {
		id = s.Window()
		if id == "" {
			return false
		}
		focused, _ := s.xdotool("windowfocus", id, "getwindowfocus") // it fails until the window is ready
		return focused == id
	})
	return id
}

// Watch runs action, and waits for the picture to change and come to rest.
func (s *Screen) Watch(action func()) {
	s.tb.Helper()
	before := s.picture()
	action()
	Eventually(s.tb, "the picture to change", func() bool { return !bytes.Equal(s.picture(), before) })
	Eventually(s.tb, "the picture to rest", func() bool {
		before = s.picture()
		time.Sleep(150 * time.Millisecond)
		return bytes.Equal(s.picture(), before)
	})
}

// Shows reports whether there is a patch of this colour. It samples the rows,
// so that polling leaves the processors to the program under test.
func (s *Screen) Shows(c color.NRGBA) bool {
	s.tb.Helper()
	file, err := os.Open(s.pixels)
	if err != nil {
		s.tb.Fatal(err)
	}
	defer file.Close()
	row := make([]byte, 4*width)
	for y := 16; y < height; y += 16 { // the file's header is shorter than a row
		if _, err := file.ReadAt(row, int64(y*len(row))); err != nil {
			s.tb.Fatal(err)
		}
		if bytes.Contains(row, []byte{c.B, c.G, c.R}) {
			return true
		}
	}
	return false
}

func (s *Screen) picture() []byte {
	s.tb.Helper()
	picture, err := os.ReadFile(s.pixels)
	if err != nil {
		s.tb.Fatal(err)
	}
	return picture
}

// Keys presses keys, named as X names them: "Return", "shift+Tab".
func (s *Screen) Keys(keys ...string) {
	s.tb.Helper()
	s.Do(append([]string{"key"}, keys...)...)
}

// Type types text.
func (s *Screen) Type(text string) {
	s.tb.Helper()
	s.Do("type", "--", text)
}

// Do runs xdotool and returns what it prints.
func (s *Screen) Do(args ...string) string {
	s.tb.Helper()
	out, err := s.xdotool(args...)
	if err != nil {
		s.tb.Fatalf("xdotool %q: %v", args, err)
	}
	return out
}

func (s *Screen) xdotool(args ...string) (string, error) {
	// The test's own context is not used, because a key may end the test before xdotool has
	// released the key.
	ctx, cancel := context.WithTimeout(context.Background(), deadline)
	defer cancel()
	command := exec.CommandContext(ctx, "xdotool", args...)
	command.Env = append(command.Environ(), "LC_ALL=C.UTF-8") // whatever locale is under test
	out, err := command.Output()
	return strings.TrimSpace(string(out)), err
}
