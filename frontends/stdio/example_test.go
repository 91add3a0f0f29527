package stdio_test

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/frontends/stdio"
)

func Example() {
	dialog := stdio.New(strings.NewReader("5\n3\nnein\n"), os.Stdout)
	dialog.Echo = true
	dialog.Yes, dialog.No = []string{"j", "ja"}, []string{"n", "nein"}
	fmt.Println(guessing.Play(context.Background(), dialog, &guessing.Game{Secret: guessing.Seeded(77)}))
	// Output:
	// (4 Guesses left) What is your guess (1-10)? 5
	// (3 Guesses left) Too high!  What is your guess (1-10)? 3
	// (Game Over) Correct!  Well done!  Play again (j/n)? nein
	// {1 0} <nil>
}
