package words

import (
	"fmt"
	"strings"
	"time"
)

// The sheets of a workbook of results. A sheet's name stands in formulas, so it must be one word.
const (
	PupilsSheet  = "Pupils"
	WordsSheet   = "Words"
	MarksSheet   = "Marks"
	MarkingSheet = "Marking"
	AnswersSheet = "Answers"

	AboutPupilsSheet = "How far each pupil got."
	AboutWordsSheet  = "The hardest words come first, as the program judged them."
	AboutMarksSheet  = "To change the points for an answer, use the sheet " + MarkingSheet + ". " +
		"For one pupil alone, type over the points in " + AnswersSheet + "."
	AboutMarkingSheet = "Type 1, 0.5 or 0 in a yellow cell, and everyone who wrote that answer is marked again."
	PointsForNear     = "Points for every near answer (an accent, the article, or one letter of a long word):"
	PointsOutOfRange  = "Give from 0 to 1 point."
)

// The columns of those sheets.
const (
	NameColumn         = "Name"
	GamesColumn        = "Games finished"
	MetColumn          = "Words met"
	NeverMissedColumn  = "Never missed"
	MissedColumn       = "Missed"
	WordsMissedColumn  = "Words missed"
	MissedByColumn     = "Pupils who missed it"
	MetByColumn        = "Pupils who met it"
	PointsColumn       = "Points"
	OutOfColumn        = "Out of"
	PercentColumn      = "Percent"
	HandedInColumn     = "Handed in"
	ListAnswerColumn   = "The list's answer"
	TypedColumn        = "Typed"
	ByHowManyColumn    = "Pupils"
	NearColumn         = "Near"
	AnswerNumberColumn = "Answer no."
)

// The results on a teacher's screens.
const (
	LessonOver      = "The lesson is over"
	OpenResults     = "Open the results"
	CannotOpen      = "The results cannot be opened from here"
	PastResults     = "Results of lessons…"
	AboutPast       = "Open the workbook of an earlier lesson"
	WhichResults    = "Which lesson's results?"
	Incomplete      = "Incomplete"
	OpenTheirFolder = "Open their folder"
)

// What a class does, in a workbook's title and in a file's name.
const (
	TestActivity     = "test"
	WritingActivity  = "writing"
	MatchingActivity = "matching"
	GamesActivity    = "games"
)

// YesOrNo fills a cell.
func YesOrNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

// OutOfPoints follows a pupil's points, to make their mark. It stands in a formula, so it must have no quotes.
func OutOfPoints(all int) string { return " of " + count(all, "point", "points") }

// ResultsTitle heads each sheet. A lesson with no list has no direction either.
func ResultsTitle(list, activity, direction string, began time.Time) string {
	return strings.ReplaceAll(Lines(list, activity, direction, began.Format("2 January 2006, 15:04")), "\n", " · ")
}

// ResultsAt says where the results are.
func ResultsAt(path string) string { return "The results are kept in " + path }

// ResultsMoved says that results have gone on in another file, and why.
func ResultsMoved(from, to string, why error) string {
	return fmt.Sprintf("%s could not be kept up to date (%v), so all of this lesson is now in %s", from, why, to)
}

// ResultsUnsaved warns that results are only in memory.
func ResultsUnsaved(err error) string {
	return fmt.Sprintf("The results cannot be written (%v). The class can play on: "+
		"they will be written as soon as they can be, if this program is left open.", err)
}
