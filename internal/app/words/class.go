package words

import "fmt"

// A lesson on tablets.
const (
	OnTablets     = "On tablets…"
	HowOnTablets  = "What shall the class do with this list?"
	MatchThem     = "Matching"
	WriteThem     = "Writing"
	TestThem      = "A test"
	AskName       = "What is your name?"
	AboutName     = "Your teacher will see it, and how you get on."
	YouAreRemoved = "Your teacher has taken you out of the lesson. You can join again, under your own name."
	Join          = "Start"
	Tablet        = "Tablet"
	Pupils        = "Pupils"
	Words         = "Words"
	MostMissed    = "Most missed"
	NoneMissed    = "No word has been missed yet."
	HideNames     = "Hide names"
	ShowNames     = "Show names"
	NamesHidden   = "Names and marks are hidden."
	Remove        = "Remove"
	RemovePupil   = "Remove a pupil…"
	WhoToRemove   = "Who is to be removed?"
	AboutRemoving = "Their game ends, and the tablet asks for a name again. What they have played stays in the results."
	WasRemoved    = "removed"
	Refresh       = "Refresh"
	LessonOver    = "The lesson is over"
	OpenResults   = "Open the results"
	CannotOpen    = "The results cannot be opened from here"
)

// PupilColumns head the sheet of pupils.
func PupilColumns() []string {
	return []string{"Name", "Games finished", "Words met", "Never missed", "Missed", "Words missed"}
}

// WordColumns head the sheet of words.
func WordColumns() []string {
	return []string{Question, Answer, "Pupils who missed it", "Pupils who met it"}
}

// Joined says how many pupils there are.
func Joined(n int) string {
	if n == 0 {
		return "No one has joined yet"
	}
	return count(n, "pupil has", "pupils have") + " joined"
}

// HowFar says how far a pupil is with a list.
func HowFar(met, all, missed int) string {
	return fmt.Sprintf("%d of %d words, %d missed", met, all, missed)
}

// GamesWon says how far a pupil is, where the class has no one list.
func GamesWon(games, won int) string {
	return fmt.Sprintf("%s, %d won", count(games, "game", "games"), won)
}

// MissedBy says how hard a word is for the pupils who have met it.
func MissedBy(missed, met int) string { return "missed by " + OutOf(missed, met) }

// AskRemove asks before a pupil is removed.
func AskRemove(name string) string { return "Remove " + Isolated(name) + "?" }

// ResultsAt says where the results are.
func ResultsAt(path string) string { return "The results are kept in " + path }

// ResultsUnsaved warns that results are only in memory.
func ResultsUnsaved(err error) string {
	return fmt.Sprintf("The results cannot be written (%v). The class can play on: they will be written as soon as they can be, "+
		"if this program is left open.", err)
}
