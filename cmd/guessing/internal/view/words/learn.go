package words

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/guessing/guessing/internal/typed"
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

	WriteAnswer        = "Write the answer to:"
	YourAnswer         = "Your answer"
	Check              = "Check"
	ShowMe             = "Show me"
	TypeFirst          = "Type your answer first."
	ChangeFirst        = "That is the same answer. Change it first."
	HowToGiveUp        = "Type ? if you do not know."
	Letters            = "Special letters"
	TakeBack           = "Take back a letter"
	Asked              = "Asked"
	RightAtOnce        = "Right at once"
	AllRight           = "All right!"
	RoundOver          = "The round is over."
	AskPractise        = "Practise those now?"
	Practise           = "Practise those"
	TestAtStake        = "The test will have no mark."
	Practice           = "Practice"
	PracticeOver       = "The practice is over."
	AskTestAgain       = "Take the test again?"
	TestAgain          = "Test me again"
	PairsOfSecondTries = "The pairs that took a second try"

	IWasRight    = "I was right"
	IWasWrong    = "No, I was wrong"
	RulingKey    = "!" // overrules a verdict or takes that back, where there is no button
	GoOnToResult = "Press Enter for the result.\n>"

	Matching = "Matching"
	Writing  = "Writing"

	LearningNow          = "Learning now"
	Remove               = "Remove"
	WhoToRemove          = "Who is to be removed?"
	RemoveLearner        = "Remove a learner…"
	AboutRemovingLearner = "Their recent lists and best scores are forgotten. " +
		"Their answers stay on this computer, and count again if the name is added again."
	Learners     = "Learners…"
	WhoLearns    = "Who is learning?"
	AddLearner   = "Add a learner…"
	AboutLearner = "With a record of their own"
	NewLearner   = "A new learner"
	Add          = "Add"
	NameMissing  = "Please type a name."
)

// LearnerName returns a learner's name. The first learner has none of their own.
func LearnerName(name string) string { return cmp.Or(name, "First learner") }

// HowToWrite says what counts in a typed answer.
func HowToWrite(r typed.Rules) string { return unusualRules(r) + "Capital letters do not matter." }

// unusualRules returns a sentence, with a space after it, for each rule that a list's settings have changed.
func unusualRules(r typed.Rules) string {
	var text string
	if r.Whole {
		text += "Write every part of the answer, in order. "
	}
	if r.IgnoreAccents {
		text += "You may leave out accents. "
	}
	return text
}

// HowToRule says how to do what a button of this label would do.
func HowToRule(label string) string { return "Type " + RulingKey + " for “" + label + "”." }

// HowMuchIsLearned stands beside the bar of a standing.
func HowMuchIsLearned(s learn.Standing) string {
	learned := OutOf(s.Learned, s.Learned+s.Learning+s.New)
	return fmt.Sprintf("%s learned, %d begun, %d due today", learned, s.Learning, s.Due)
}

// DirectionOfLesson says which direction a standing is for. It shows a question, but no answer, as a test may follow.
func DirectionOfLesson(swapped bool, question string) string {
	example := "with questions such as “" + short(question) + "”."
	if swapped {
		return "Direction: swapped, " + example + " Each direction has its own progress."
	}
	return "Direction: as in the file, " + example
}

// WrongAndRight gives the tally of a pair.
func WrongAndRight(wrong, right int) string { return fmt.Sprintf("%d wrong, %d right", wrong, right) }

// AtSecondTry says how many of a pair's right answers came after a nearly right one.
func AtSecondTry(times int) string { return fmt.Sprint(times, " at the second try") }

// NameField labels the field for a name.
func NameField(longest int) string { return fmt.Sprintf("Your name (up to %d letters)", longest) }

// NameTooLong refuses a name.
func NameTooLong(longest int) string {
	return fmt.Sprintf("A name may have %d letters at most.", longest)
}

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

// RightOnYourWord confirms an answer that the learner has declared right.
func RightOnYourWord(question, answer, typed string) string {
	return "“" + typed + "” counts as right, as you have said so. The list has “" + answer + "” for “" + question + "”."
}

// WriteAnother asks for the other answer to a question that the list has twice.
func WriteAnother(question, typed string) string {
	return "“" + typed + "” is right too, but the list has another answer to “" + question + "”. Write that one."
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

// LookAt gives a right answer in plain text, and then again with its marked letters if it has any.
func LookAt(marked []learn.Span) string {
	var answer strings.Builder
	for _, span := range marked {
		answer.WriteString(span.Text)
	}
	bracketed := learn.Try{Marked: marked}.Bracketed()
	if bracketed == answer.String() {
		return bracketed
	}
	return answer.String() + "    Look closely: " + bracketed
}

// AskToWrite is the last line of a prompt.
func AskToWrite(question string) string { return WriteAnswer + " " + question + "\n>" }

// Mark sums up a round. Only what was right at once counts.
func Mark(rightAtOnce, secondTries, pairs int) string {
	percent := Percent(rightAtOnce, pairs)
	mark := fmt.Sprintf("You wrote %s right at the first try: %d%%.", OutOf(rightAtOnce, pairs), percent)
	if secondTries > 0 {
		return fmt.Sprintf("%s %d more took a second try.", mark, secondTries)
	}
	return mark
}

// Practised sums up the practice after a test, which has no mark.
func Practised(pairs int) string { return "You have practised " + Pairs(pairs) + "." }

// AskRemove asks before a learner is removed.
func AskRemove(name string) string { return "Remove " + Isolated(name) + "?" }
