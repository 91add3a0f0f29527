package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/guessing/guessing/match/deck"
)

// standardInput is the FILE that stands for it.
const standardInput = "-"

// showDeck runs the deck command.
func showDeck(c config) error {
	decks, err := loadDecks(c)
	if err != nil {
		return err
	}
	if c.json {
		return writeJSON(decks[0].Pairs)
	}
	out := bufio.NewWriter(os.Stdout)
	for _, pair := range decks[0].Pairs {
		_, _ = out.WriteString(pair.Question + "\t→ " + pair.Answer + "\n") // Flush has the error
	}
	_, _ = fmt.Fprintln(out, len(decks[0].Pairs), "pairs")
	return out.Flush()
}

func writeJSON(pairs []deck.Pair) error {
	type pair struct {
		Question string `json:"question"`
		Answer   string `json:"answer"`
	}
	var document struct {
		Pairs []pair `json:"pairs"`
	}
	document.Pairs = make([]pair, len(pairs))
	for i, p := range pairs {
		document.Pairs[i] = pair(p)
	}
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(document)
}

// builtIn returns the built-in deck of that name, all of them for no name, and
// none for the name of a file.
func builtIn(name string) []deck.Deck {
	var decks []deck.Deck
	for _, d := range []deck.Deck{deck.Music(), deck.Movies()} {
		if name == "" || strings.EqualFold(name, d.Name) {
			decks = append(decks, d)
		}
	}
	return decks
}

// loadDecks returns the deck that c names, or the subjects to pick from.
func loadDecks(c config) ([]deck.Deck, error) {
	if decks := builtIn(c.deck); decks != nil {
		return decks, nil
	}
	d, err := readDeck(c.deck, c.reading)
	return []deck.Deck{d}, err
}

func readDeck(path string, options deck.Options) (deck.Deck, error) {
	file, name := os.Stdin, "standard input"
	if path != standardInput {
		var err error
		if file, err = open(path); err != nil {
			return deck.Deck{}, fmt.Errorf("%s: %w", path, err)
		}
		defer file.Close()
		name = path
	}
	d, notes, err := deck.Read(file, options)
	if err != nil {
		return d, fmt.Errorf("%s: %w", name, err)
	}
	for _, note := range notes {
		report(name + ": " + note)
	}
	return d, nil
}

// open is os.Open with errors for people.
func open(path string) (*os.File, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, errors.New("this is a folder: name a file in it")
	}
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errors.New("no such file: check its name and folder (the built-in decks are music and movies)")
	}
	return file, errors.Unwrap(err) // the caller names the path
}
