// Package xtest lets tests use real programs, pop-ups and windows as a person
// would, on an X server of their own.
package xtest

import (
	"bufio"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/godbus/dbus/v5"
)

// deadline bounds every wait. It only ends a test that has already failed.
const deadline = 30 * time.Second

// Slow skips the test under -short.
func Slow(tb testing.TB) {
	tb.Helper()
	if testing.Short() {
		tb.Skip("this test is slow")
	}
}

// Need skips the test unless this is Linux with these programs installed.
// With CI=true it fails the test instead. Under -short it always skips.
func Need(tb testing.TB, programs ...string) {
	tb.Helper()
	Slow(tb)
	lack := tb.Skipf
	if os.Getenv("CI") == "true" {
		lack = tb.Fatalf
	}
	if runtime.GOOS != "linux" {
		tb.Skip("this test runs on Linux only")
	}
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			lack("this test needs %s, which is not installed", program)
		}
	}
}

// Build compiles a main package, given last in args, and returns the program's path.
func Build(tb testing.TB, args ...string) string {
	tb.Helper()
	Slow(tb)
	program := filepath.Join(tb.TempDir(), "program.exe") // Windows needs the ending
	build := exec.CommandContext(tb.Context(), "go", append([]string{"build", "-o", program}, args...)...)
	if out, err := build.CombinedOutput(); err != nil {
		tb.Fatalf("%v: %v\n%s", build, err, out)
	}
	return program
}

// Eventually polls until ok holds.
func Eventually(tb testing.TB, what string, ok func() bool) {
	tb.Helper()
	for start := time.Now(); !ok(); time.Sleep(5 * time.Millisecond) {
		if time.Since(start) > deadline {
			tb.Fatalf("gave up waiting for %s", what)
		}
	}
}

// NewBus starts a D-Bus for the rest of the test, and connects to it.
func NewBus(tb testing.TB) (bus *dbus.Conn, address string) {
	tb.Helper()
	Need(tb, "dbus-daemon")
	address, _ = serve(tb, "dbus-daemon", "--session", "--print-address")
	bus, err := dbus.Connect(address)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = bus.Close() })
	return bus, address
}

// background starts a program for the rest of the test, and returns its output.
func background(tb testing.TB, name string, args ...string) (out io.Reader, stop func()) {
	tb.Helper()
	// The test's own context is not used, because it ends before the clean-ups that need the
	// program.
	ctx, cancel := context.WithCancel(context.Background())
	server := exec.CommandContext(ctx, name, args...)
	server.Cancel = func() error { return server.Process.Signal(syscall.SIGTERM) }
	stop = func() {
		cancel()
		_ = server.Wait() // it reports the signal
	}
	tb.Cleanup(stop)
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		tb.Fatalf("starting %s: %v", name, err)
	}
	return out, stop
}

// serve is background for a server that prints a line once it is ready.
func serve(tb testing.TB, name string, args ...string) (line string, stop func()) {
	tb.Helper()
	out, stop := background(tb, name, args...)
	line, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		tb.Fatalf("waiting for %s: %v", name, err)
	}
	return strings.TrimSpace(line), stop
}
