package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/guessing/guessing/cmd/guessing/internal/ui/terminal"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/match/deck"
)

// showDeck runs the deck command.
func showDeck(c config) error {
	list, err := loadList(c)
	if err != nil {
		return err
	}
	pairs := list.Deck.Pairs
	out := bufio.NewWriterSize(os.Stdout, 64<<10)
	if c.json {
		return writeDeckJSON(out, pairs, list.Choices())
	}
	line := func(p deck.Pair) string { return p.Question + "\t→ " + p.Answer }
	if isTerminal(os.Stdout) {
		line = lineUp(pairs)
	}
	for _, pair := range pairs {
		_, _ = out.WriteString(line(pair) + "\n") // Flush has the error
	}
	for _, unit := range list.Choices() {
		_, _ = out.WriteString(words.UnitFlag(unit.Name, len(unit.Pairs)) + "\n")
	}
	_, _ = out.WriteString(words.Pairs(len(pairs)) + "\n")
	return out.Flush()
}

// lineUp returns a function that formats one of pairs as a line, with all answers in the same
// column. A long question pushes only its own answer aside.
func lineUp(pairs []deck.Pair) func(deck.Pair) string {
	const furthest = 40
	column := 0
	for _, pair := range pairs {
		if n := terminal.Columns(pair.Question); n <= furthest {
			column = max(column, n)
		}
	}
	return func(p deck.Pair) string {
		return p.Question + strings.Repeat(" ", max(column-terminal.Columns(p.Question), 0)) + "  → " + p.Answer
	}
}

type jsonPair struct {
	Question string `json:"question"`
	Answer   string `json:"answer"`
}

type jsonUnit struct {
	Name  string `json:"name"`
	Pairs int    `json:"pairs"`
}

// writeDeckJSON encodes a few pairs at a time, so that a big deck is not in
// memory three times over.
func writeDeckJSON(out *bufio.Writer, pairs []deck.Pair, units []deck.Deck) error {
	var (
		batch   []jsonPair
		encoded bytes.Buffer
	)
	encoder, before := jsonEncoder(&encoded), `{"pairs":[`
	for some := range slices.Chunk(pairs, 256) {
		batch = batch[:0]
		for _, pair := range some {
			batch = append(batch, jsonPair(pair))
		}
		encoded.Reset()
		if err := encoder.Encode(batch); err != nil {
			return err
		}
		_, _ = out.WriteString(before) // Flush has the error
		_, _ = out.Write(bytes.Trim(encoded.Bytes(), "[]\n"))
		before = ","
	}
	_, _ = out.WriteString("]")
	if units != nil {
		var counted []jsonUnit
		for _, unit := range units {
			counted = append(counted, jsonUnit{unit.Name, len(unit.Pairs)})
		}
		encoded.Reset()
		if err := encoder.Encode(counted); err != nil {
			return err
		}
		_, _ = out.WriteString(`,"units":` + strings.TrimSpace(encoded.String()))
	}
	_, _ = out.WriteString("}\n")
	return out.Flush()
}

func jsonEncoder(w io.Writer) *json.Encoder {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder
}
