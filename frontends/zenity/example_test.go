package zenity_test

import (
	"context"
	"fmt"
	"os"

	"github.com/guessing/guessing/frontends/zenity"
)

// A pop-up closes with its context, and a context that is already done shows
// none. For a whole game, see examples/zenity.
func ExampleDialog() {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	dialog := zenity.Dialog{Title: "Ratespiel", Yes: "Ja", No: "Nein"}
	fmt.Println(dialog.Confirm(ctx, "Noch einmal?"))
	// Output: false context canceled
}

func ExampleCheck() {
	if err := zenity.Check(context.Background()); err != nil {
		fmt.Fprintln(os.Stderr, "Playing in the terminal, because", err)
	}
}
