// Stdio plays the classic game in the terminal.
package main

import (
	"context"
	"fmt"
	"os"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/frontends/stdio"
)

func main() {
	dialog := stdio.New(os.Stdin, os.Stdout)
	tally, err := guessing.Play(context.Background(), dialog, nil)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	fmt.Printf("Won %d, lost %d.\n", tally.Won, tally.Lost)
}
