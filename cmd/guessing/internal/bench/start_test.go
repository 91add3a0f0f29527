package bench

import (
	"context"
	"image/color"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/guessing/guessing/frontends/zenity"
	"github.com/guessing/guessing/internal/dev/xtest"
)

func BenchmarkStdioExample(b *testing.B) {
	input := file(b, "1\n1\n1\n1\nn\n")
	compare(b, "ms", process(b, input, xtest.Build(b, "../../../../examples/stdio")), process(b, input, xtest.Build(b, "./promptloop")))
}

func BenchmarkSampleRun(b *testing.B) {
	input := file(b, "5\n3\ny\n10\n9\n8\n7\nn\n")
	baseline := process(b, input, xtest.Build(b, "./promptloop"))
	for name, tags := range map[string]string{"plain": "", "gui": "gui"} {
		b.Run(name, func(b *testing.B) {
			compare(b, "ms", process(b, input, xtest.Build(b, "-tags="+tags, command), "--seed", "77"), baseline)
		})
	}
}

// appearing times how long after the start of show there is white on the screen,
// which is otherwise black.
func appearing(b *testing.B, screen *xtest.Screen, show func(context.Context)) trial {
	b.Helper()
	shown := func() bool { return screen.Shows(color.NRGBA{R: 0xFF, G: 0xFF, B: 0xFF}) }
	return func() float64 {
		xtest.Eventually(b, "an empty screen", func() bool { return !shown() })
		ctx, cancel := context.WithCancel(b.Context())
		defer cancel()
		start := time.Now()
		go show(ctx)
		xtest.Eventually(b, "a window", shown)
		return milliseconds(start)
	}
}

func program(args ...string) func(context.Context) {
	return func(ctx context.Context) { _ = exec.CommandContext(ctx, args[0], args[1:]...).Run() }
}

func BenchmarkPopUp(b *testing.B) {
	const prompt = "(4 Guesses left) What is your guess (1-10)?"
	screen := xtest.NewPopUps(b).Screen
	compare(b, "ms",
		appearing(b, screen, func(ctx context.Context) { _, _ = zenity.Dialog{}.Input(ctx, prompt) }),
		appearing(b, screen, program("zenity", "--entry", "--text", prompt)))
}

func BenchmarkWindow(b *testing.B) {
	b.Setenv("XDG_CONFIG_HOME", b.TempDir())
	screen, ours := xtest.NewScreen(b), xtest.Build(b, "-tags=gui", command)
	baseline := appearing(b, screen, program(xtest.Build(b, "-tags=gui", "./emptywindow")))
	for _, game := range []string{"accurate", "match --deck music", "menu"} {
		b.Run(strings.Fields(game)[0], func(b *testing.B) {
			compare(b, "ms", appearing(b, screen, program(append([]string{ours}, strings.Fields(game)...)...)), baseline)
		})
	}
}
