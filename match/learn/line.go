package learn

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/guessing/guessing/match/deck"
)

var outcomeWords = []string{Wrong: "wrong", Right: "right", Corrected: "corrected"}

// writtenMark stands before the outcome of a written answer, since version 2.
const writtenMark = "written-"

// formatLine quotes the texts, so that any bytes fit one line and a torn line
// cannot pass for a whole one.
func formatLine(a Answer) (string, error) {
	if a.Outcome < 0 || int(a.Outcome) >= len(outcomeWords) {
		return "", fmt.Errorf("there is no outcome %d", a.Outcome)
	}
	word := outcomeWords[a.Outcome]
	if a.Written {
		word = writtenMark + word
	}
	return fmt.Sprintf("%s\t%s\t%q\t%q\n", a.Time.Format(time.RFC3339), word, a.Pair.Question, a.Pair.Answer), nil
}

// parseLine reads a line with no space at its ends. An editor may have turned its tabs into spaces.
func parseLine(line string) (a Answer, ok bool) {
	stamp, rest := cutWord(line)
	word, rest := cutWord(rest)
	quotedQuestion, quotedAnswer, hasTab := strings.Cut(rest, "\t")
	if !hasTab {
		quotedQuestion, _ = strconv.QuotedPrefix(rest) // Unquote has the error again
		quotedAnswer = rest[len(quotedQuestion):]
	}
	word, written := strings.CutPrefix(word, writtenMark)

	outcome := slices.Index(outcomeWords, word)
	when, err1 := time.Parse(time.RFC3339, stamp)
	question, err2 := strconv.Unquote(strings.TrimSpace(quotedQuestion))
	answer, err3 := strconv.Unquote(strings.TrimSpace(quotedAnswer))
	if outcome < 0 || err1 != nil || err2 != nil || err3 != nil {
		return Answer{}, false
	}
	return Answer{Time: when, Pair: deck.Pair{Question: question, Answer: answer}, Outcome: Outcome(outcome), Written: written}, true
}

func cutWord(text string) (word, rest string) {
	for i := range len(text) {
		if text[i] == '\t' || text[i] == ' ' {
			return text[:i], strings.TrimSpace(text[i:])
		}
	}
	return text, ""
}
