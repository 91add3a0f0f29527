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

// formatLine quotes the texts, so that any bytes fit one line and a torn line
// cannot pass for a whole one.
func formatLine(a Answer) (string, error) {
	if a.Outcome < 0 || int(a.Outcome) >= len(outcomeWords) {
		return "", fmt.Errorf("there is no outcome %d", a.Outcome)
	}
	return fmt.Sprintf("%s\t%s\t%q\t%q\n", a.Time.Format(time.RFC3339), outcomeWords[a.Outcome], a.Pair.Question, a.Pair.Answer), nil
}

func parseLine(line string) (a Answer, ok bool) {
	stamp, rest, _ := strings.Cut(strings.TrimRight(line, "\r\n"), "\t")
	word, rest, _ := strings.Cut(rest, "\t")
	quotedQuestion, quotedAnswer, _ := strings.Cut(rest, "\t")

	outcome := slices.Index(outcomeWords, word)
	when, err1 := time.Parse(time.RFC3339, stamp)
	question, err2 := strconv.Unquote(quotedQuestion)
	answer, err3 := strconv.Unquote(quotedAnswer)
	if outcome < 0 || err1 != nil || err2 != nil || err3 != nil {
		return Answer{}, false
	}
	return Answer{Time: when, Pair: deck.Pair{Question: question, Answer: answer}, Outcome: Outcome(outcome)}, true
}
