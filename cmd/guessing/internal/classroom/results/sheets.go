package results

import (
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom/class"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

func practiceSheets(s *class.Summary) []sheet {
	pupils := sheet{name: words.PupilsSheet, about: words.AboutPupilsSheet, columns: []column{
		{words.NameColumn, 26, asText},
		{words.GamesColumn, 12, asNumber},
		{words.MetColumn, 12, asNumber},
		{words.NeverMissedColumn, 12, asNumber},
		{words.MissedColumn, 12, asNumber},
		{words.WordsMissedColumn, 44, asText},
	}}
	for _, p := range s.Pupils {
		pupils.rows = append(pupils.rows, []excelize.Cell{
			text(p.Name),
			number(p.Games),
			number(p.Met),
			number(p.Met - len(p.Missed)),
			number(len(p.Missed)),
			text(strings.Join(p.Missed, between)),
		})
	}
	return []sheet{pupils, wordsSheet(s)}
}

func wordsSheet(s *class.Summary) sheet {
	hardest := sheet{name: words.WordsSheet, about: words.AboutWordsSheet, columns: []column{
		{words.Question, 32, asText},
		{words.Answer, 32, asText},
		{words.MissedByColumn, 16, asNumber},
		{words.MetByColumn, 16, asNumber},
	}}
	for _, w := range s.Words() {
		row := []excelize.Cell{text(w.Question), text(w.Answer), number(w.Missed), number(w.Met)}
		hardest.rows = append(hardest.rows, row)
	}
	return hardest
}

// sheetsOf returns the sheets of a test or, if test is nil, of practice.
func sheetsOf(test *class.Test, s *class.Summary) []sheet {
	if test == nil {
		return practiceSheets(s)
	}
	return testSheets(test, s)
}
