package deck

import (
	"regexp"
	"slices"
	"strings"
)

// The words that head each column, in lower case and without a plural s.
var (
	questionWords = []string{
		"question", "front", "term", "word", "q", "prompt", "phrase", "vocabulary", "side 1",
		"frage", "vorderseite", "begriff", "pregunta", "término", "domanda", "pergunta", "recto", "terme", "вопрос",
	}
	answerWords = []string{
		"answer", "back", "definition", "translation", "a", "response", "meaning", "side 2",
		"antwort", "rückseite", "respuesta", "definición", "risposta", "resposta", "verso", "définition", "réponse", "ответ",
	}
)

// namedColumns returns the columns that r names as question and answer.
func namedColumns(r row) (question, answer int, ok bool) {
	index := func(words []string) int {
		return slices.IndexFunc(r.cells, func(cell string) bool {
			name, _, _ := strings.Cut(strings.ToLower(clean(cell)), " (") // as in "Term (German)"
			name = strings.Trim(name, "#*: ")
			return slices.Contains(words, name) || len(name) > 2 && slices.Contains(words, strings.TrimSuffix(name, "s"))
		})
	}
	question, answer = index(questionWords), index(answerWords)
	return question, answer, question >= 0 && answer >= 0
}

// findHeader returns the first row, near the top, that reads as a header, or -1.
func findHeader(rows []row) int {
	const reach = 20
	return slices.IndexFunc(rows[:min(len(rows), reach)], func(r row) bool {
		_, _, ok := namedColumns(r)
		return ok
	})
}

// isPreamble reports whether the rows above rows[header] are a title or export
// details. They need not be: a deck of opposites has "front,back" among its pairs.
func isPreamble(rows []row, header int) bool {
	if header == 0 || standsApart(rows, header) {
		return true
	}
	question, answer, _ := namedColumns(rows[header])
	detail := regexp.MustCompile(`^#|:\s*$|\b(19|20)\d\d\b`) // a remark, a label or a date
	isDetail := func(r row) bool { return slices.ContainsFunc(r.cells, detail.MatchString) }
	isPair := func(r row) bool {
		return len(r.cells) == len(rows[header].cells) && filled(r.cell(question)) && filled(r.cell(answer))
	}
	return slices.ContainsFunc(rows[:header], isDetail) || !slices.ContainsFunc(rows[:header], isPair)
}

// standsApart reports whether a gap sets rows[i] off from what is above, in a
// table that does not have a gap after every row.
func standsApart(rows []row, i int) bool {
	return i+1 < len(rows) && rows[i].afterGap && !rows[i+1].afterGap
}
