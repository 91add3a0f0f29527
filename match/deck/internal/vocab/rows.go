package vocab

import (
	"slices"
	"strings"

	"github.com/guessing/guessing/match/deck/internal/chars"
)

// Sides returns the columns that cells name as question and answer.
func Sides(cells []string) (question, answer int, ok bool) {
	index := func(want Role) int {
		return slices.IndexFunc(cells, func(cell string) bool { return wordConcept(BareName(cell)).Role == want })
	}
	question = index(QuestionRole)
	answer = index(AnswerRole)
	return question, answer, question >= 0 && answer >= 0
}

// BeginsUnit reports whether text begins like "Unit 3", "Lektion 2b" or "第3課".
func BeginsUnit(text string) bool {
	word, rest, _ := strings.Cut(strings.TrimLeft(text, " "), " ")
	if rest != "" && '0' <= rest[0] && rest[0] <= '9' {
		c := wordConcept(strings.ToLower(word))
		return c.Means("unit") || c.Means("topic") || strings.EqualFold(word, "part") || strings.EqualFold(word, "day")
	}
	number, isOrdinal := strings.CutPrefix(word, "第")
	return isOrdinal && chars.HasDigit(number) && strings.ContainsAny(number, "課课章週周")
}
