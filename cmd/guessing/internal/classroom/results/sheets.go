package results

import (
	"strings"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom/class"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

func practiceSheets(title string, s *class.Summary) []sheet {
	pupils := grid{name: words.PupilsSheet, about: words.AboutPupilsSheet, columns: []column{
		{words.NameColumn, 24, asText},
		{words.GamesColumn, 18, asNumber},
		{words.MetColumn, 14, asNumber},
		{words.NeverMissedColumn, 17, asNumber},
		{words.MissedColumn, 12, asNumber},
		{words.WordsMissedColumn, 40, asText},
	}}
	for _, p := range s.Pupils {
		pupils.rows = append(pupils.rows, []cell{
			text(p.Name),
			number(p.Games),
			number(p.Met),
			number(p.Met - len(p.Missed)),
			number(len(p.Missed)),
			text(strings.Join(p.Missed, between)),
		})
	}
	return []sheet{pupils.sheet(title), wordsGrid(s).sheet(title)}
}

func wordsGrid(s *class.Summary) grid {
	hardest := grid{name: words.WordsSheet, about: words.AboutWordsSheet, columns: []column{
		{words.Question, 38, asText},
		{words.Answer, 38, asText},
		{words.MissedByColumn, 24, asNumber},
		{words.MetByColumn, 21, asNumber},
	}}
	for _, w := range s.Words() {
		row := []cell{text(w.Question), text(w.Answer), number(w.Missed), number(w.Met)}
		hardest.rows = append(hardest.rows, row)
	}
	return hardest
}

// sheetsOf returns the sheets of a test or, if test is nil, of practice.
func sheetsOf(title string, test *class.Test, s *class.Summary) []sheet {
	if test == nil {
		return practiceSheets(title, s)
	}
	return testSheets(title, test, s)
}
