package words

import "fmt"

// A lesson on tablets, as the teacher sees it.
const (
	OnTablets     = "On tablets…"
	HowOnTablets  = "What shall the class do with this list?"
	MatchThem     = "Matching"
	WriteThem     = "Writing"
	TestThem      = "A test"
	ClassTest     = "Test"
	MostMissed    = "Most missed"
	NoneMissed    = "No word has been missed yet."
	MissedLater   = "These appear once you show the answers."
	HideNames     = "Hide names"
	ShowNames     = "Show names"
	NamesHidden   = "Names and marks are hidden."
	HideCode      = "Hide code"
	ShowCode      = "Show code"
	Remove        = "Remove"
	RemovePupil   = "Remove a pupil…"
	WhoToRemove   = "Who is to be removed?"
	HowToRemove   = "Press a name to remove that pupil, or to free it for another tablet."
	AboutRemoving = "The tablet asks for a name again. What they have done stays in the results, and their name goes on from there on any tablet."
	Refresh       = "Refresh"
	ShowAnswers   = "Show answers"
	AskShow       = "End the test, and show the answers?"
	NotYet        = "Not yet"
)

// A lesson on tablets, as a pupil sees it.
const (
	AskName       = "What is your name?"
	AboutName     = "Your teacher will see it, and how you get on."
	YouAreRemoved = "Your teacher has taken you out of the lesson. Give your name again, and you go on from where you were."
	TooLate       = "The test is over. To see a test that you wrote on another tablet, ask your teacher to remove your name first."
	Join          = "Start"
	ChangeName    = "Change my name"
	Tablet        = "Tablet"

	NextWord     = "Next"
	SkipWord     = "Skip"
	TypeOrSkip   = "Type your answer first, or press “Skip”."
	WrittenTwice = "This question comes more than once, and you have written that already. Write another answer."
	HandedIn     = "Your test is handed in."
	TestOver     = "The test is over."
	WaitForShow  = "You will see your corrections when your teacher shows the answers."
	LookAgain    = "Look again"
	Corrections  = "Your corrections"
	ForNoMark    = "Practice does not change your mark."
	BackToTest   = "Back to my test"
)

// NameWasTaken explains a number after a pupil's name.
func NameWasTaken(typed, given string) string {
	return fmt.Sprintf("%s is in this lesson already, so you are %s. If that was you on another tablet, ask your teacher to remove %[1]s, and then change your name.",
		Isolated(typed), Isolated(given))
}

// WordOfTest says how far a pupil is in a test.
func WordOfTest(word, all int) string {
	return "Word " + OutOf(word, all) + ". You have one try at each."
}

// YourMark gives a pupil the mark of a test.
func YourMark(points, all int) string {
	return fmt.Sprintf("You wrote %s right: %d%%.", OutOf(points, all), Percent(points, all))
}

// YouWrote stands beside a correction.
func YouWrote(typed string) string {
	if typed == "" {
		return "You gave no answer."
	}
	return "You wrote “" + Isolated(typed) + "”."
}

// Joined says how many pupils there are.
func Joined(n int) string {
	if n == 0 {
		return "No one has joined yet"
	}
	return count(n, "pupil has", "pupils have") + " joined"
}

// JoinedAndHandedIn is Joined for a test.
func JoinedAndHandedIn(joined, handedIn int) string {
	if joined == 0 {
		return Joined(joined)
	}
	return fmt.Sprintf("%s, %d handed in", Joined(joined), handedIn)
}

// StillWriting says what showing the answers would cut short.
func StillWriting(n int) string {
	if n == 0 {
		return "Everyone has handed in. Each pupil will see their own corrections."
	}
	return count(n, "pupil has", "pupils have") + " not handed in yet. They will keep the points that they have, and can write no more."
}

// HowFar says how far a pupil is with a list.
func HowFar(met, all, missed int) string {
	return fmt.Sprintf("%d of %d words, %d missed", met, all, missed)
}

// Answered says how far a pupil is with a test.
func Answered(answered, all int) string { return OutOf(answered, all) + " answered" }

// MarkOfPupil gives the teacher the mark of a test.
func MarkOfPupil(points, all int, handedIn bool) string {
	if !handedIn {
		return OutOf(points, all) + " right, unfinished"
	}
	return fmt.Sprintf("%s right, %d%%", OutOf(points, all), Percent(points, all))
}

// GamesWon says how far a pupil is, where the class has no one list.
func GamesWon(games, won int) string {
	return fmt.Sprintf("%s, %d won", count(games, "game", "games"), won)
}

// MissedBy says how hard a word is for the pupils who have met it.
func MissedBy(missed, met int) string { return "missed by " + OutOf(missed, met) }

// AskRemove asks before a pupil or a learner is removed.
func AskRemove(name string) string { return "Remove " + Isolated(name) + "?" }

// Percent rounds as a spreadsheet does, so that a screen and the workbook agree.
func Percent(part, whole int) int { return (200*part + whole) / (2 * whole) }
