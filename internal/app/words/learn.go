package words

import (
	"fmt"

	"github.com/guessing/guessing/match/learn"
)

// Learning, writing and learners.
const (
	Write       = "Write the words"
	AboutWrite  = "Type each answer, as in a test"
	WriteThis   = "Write"
	Test        = "Test me"
	AboutTest   = "Write every word once, for a mark"
	Report      = "Report"
	Hardest     = "The hardest pairs"
	HardestKey  = "wrong  right"
	ThisOneNext = "This question has waited long, so it is next."

	WriteAnswer = "Write the answer to:"
	YourAnswer  = "Your answer"
	Check       = "Check"
	ShowMe      = "Show me"
	TypeFirst   = "Type your answer first, or press “Show me”."
	HowToWrite  = "Capital letters do not matter."
	HowToGiveUp = "Type ? if you do not know."
	Letters     = "Special letters"
	TakeBack    = "Take back a letter"
	Asked       = "Asked"
	RightAtOnce = "Right at once"
	AllRight    = "All right!"
	RoundOver   = "The round is over."
	AskPractise = "Practise those now?"
	Practise    = "Practise those"
	TestAtStake = "The test will have no mark."

	FirstLearner = "First learner"
	Learners     = "Learners…"
	WhoLearns    = "Who is learning?"
	AddLearner   = "Add a learner…"
	AboutLearner = "With a record of their own"
	NewLearner   = "A new learner"
	Add          = "Add"
	NameMissing  = "Please type a name."
)

// NameField labels the field for a name.
func NameField(longest int) string { return fmt.Sprintf("Your name (up to %d letters)", longest) }

// NameTooLong refuses a name.
func NameTooLong(longest int) string {
	return fmt.Sprintf("A name may have %d letters at most.", longest)
}

// Standing gives the counts of a lesson.
func Standing(s learn.Standing) string {
	return fmt.Sprintf("Learned: %d    Learning: %d    New: %d    Due today: %d", s.Learned, s.Learning, s.New, s.Due)
}

// WrittenStanding gives the counts of its written answers.
func WrittenStanding(s learn.Standing) string {
	return fmt.Sprintf("Known in writing: %d    Practising: %d    Never written: %d    To write today: %d", s.Learned, s.Learning, s.New, s.Due)
}

// Share says how much of a list is learned.
func Share(percent, pairs int) string {
	return fmt.Sprintf("%d%% of %s learned", percent, Pairs(pairs))
}

// WrittenShare says how much of it is known in writing.
func WrittenShare(percent int) string { return fmt.Sprintf("%d%% known in writing", percent) }

// Met says how much of a list a pupil has answered in this sitting.
func Met(met, pairs int) string { return fmt.Sprintf("You have met %d of %s.", met, Pairs(pairs)) }

// ComeBack is for a learner with no work left today.
func ComeBack(days int) string {
	if days == 1 {
		return "Nothing is due. Come back tomorrow, or play on for practice."
	}
	return fmt.Sprintf("Nothing is due. Come back in %d days, or play on for practice.", days)
}

// Unsaved warns that answers are not reaching the record.
func Unsaved(cause error) string { return "Your progress is not being saved! " + Failure(cause) }

// Unreadable tells of lines of the record that were passed over.
func Unreadable(lines int) string {
	return "The learning record has " + count(lines, "line", "lines") + " that could not be read, and did not count."
}

// WrittenRightly confirms an answer, as the list has it.
func WrittenRightly(question, answer string) string {
	return "Correct!  “" + question + "” is “" + answer + "”."
}

// Nearly asks for one more try.
func Nearly(typed string) string { return "Nearly!  You wrote “" + typed + "”. Try once more." }

// NotIt leads to the right answer after a wrong one.
func NotIt(question, typed string) string {
	return "Wrong!  You wrote “" + typed + "”. The answer to “" + question + "” is:"
}

// Shown leads to the right answer after the player has given up.
func Shown(question string) string { return "The answer to “" + question + "” is:" }

// CrossedOut marks bad news in a prompt, which has no colour or icon.
func CrossedOut(news string) string { return sign("✘", "×") + " " + news }

// LookAt follows a right answer with its marked letters, in plain text.
func LookAt(answer, marked string) string { return answer + "    Look closely: " + marked }

// AskToWrite is the last line of a prompt.
func AskToWrite(question string) string { return WriteAnswer + " " + question + "\n>" }

// Mark sums up a round.
func Mark(right, pairs int) string {
	return fmt.Sprintf("You wrote %d of %d right at the first try: %d%%.", right, pairs, 100*right/pairs)
}
