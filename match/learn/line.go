package learn

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

var outcomeWords = []string{Wrong: "wrong", Right: "right", Corrected: "corrected"}

// These stand before the outcome.
const (
	writtenMark = "written-" // since version 2
	amendedMark = "amended-" // since version 3; the line ends with what was typed
)

// formatLine returns the line for a. The texts are quoted, so that a text with any bytes fits on
// one line, and so that an incomplete line cannot be read as a whole one.
func formatLine(a Answer) (string, error) {
	if a.Outcome < 0 || int(a.Outcome) >= len(outcomeWords) {
		return "", fmt.Errorf("there is no outcome %d", a.Outcome)
	}
	word := outcomeWords[a.Outcome]
	texts := fmt.Sprintf("%q\t%q", a.Pair.Question, a.Pair.Answer)
	switch {
	case a.Amends != "":
		word = amendedMark + word
		texts += fmt.Sprintf("\t%q", a.Amends)
	case a.Written:
		word = writtenMark + word
	}
	return a.Time.Format(time.RFC3339) + "\t" + word + "\t" + texts + "\n", nil
}

// parseLine reads a line with no space at its ends. An editor may have turned its tabs into spaces.
func parseLine(line string) (a Answer, ok bool) {
	stamp, rest := cutWord(line)
	word, rest := cutWord(rest)
	word, written := strings.CutPrefix(word, writtenMark)
	word, amended := strings.CutPrefix(word, amendedMark)
	outcome := slices.Index(outcomeWords, word)
	when, err := time.Parse(time.RFC3339, stamp)
	if outcome < 0 || err != nil {
		return Answer{}, false
	}
	a = Answer{Time: when, Outcome: Outcome(outcome), Written: written || amended}
	a.Pair.Question, rest, ok = cutQuoted(rest)
	if ok {
		a.Pair.Answer, rest, ok = cutQuoted(rest)
	}
	if ok && amended {
		a.Amends, rest, ok = cutQuoted(rest)
	}
	return a, ok && rest == ""
}

// cutQuoted cuts a quoted text off the start of a line.
func cutQuoted(line string) (text, rest string, ok bool) {
	quoted, rest, _ := strings.Cut(line, "\t")
	text, err := strconv.Unquote(quoted)
	if err != nil { // the slower way, for a line whose tabs have become spaces
		quoted, _ = strconv.QuotedPrefix(line) // Unquote reports any error
		rest = line[len(quoted):]
		text, err = strconv.Unquote(quoted)
	}
	return text, strings.TrimSpace(rest), err == nil
}

func cutWord(text string) (word, rest string) {
	for i := range len(text) {
		if text[i] == '\t' || text[i] == ' ' {
			return text[:i], strings.TrimSpace(text[i:])
		}
	}
	return text, ""
}
