// Promptloop is the baseline for a piped game: a prompt and an echo for each line.
package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	for lines := bufio.NewScanner(os.Stdin); ; fmt.Println(lines.Text()) {
		fmt.Print("What is your guess (1-10)? ")
		if !lines.Scan() {
			return
		}
	}
}
