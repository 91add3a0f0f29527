package words

import (
	"fmt"
	"strings"

	"github.com/guessing/guessing/internal/typed"
)

// A lesson on tablets, as the teacher sees it.
const (
	OnTablets       = "On tablets…"
	HowOnTablets    = "What shall the class do with this list?"
	MatchThem       = "Matching"
	WriteThem       = "Writing"
	AboutWriteThem  = "Type each answer, and see at once if it is right"
	TestThem        = "A test"
	ClassTest       = "Test"
	MostMissed      = "Most missed"
	NoneMissed      = "No word has been missed yet."
	MissedLater     = "These appear once you show the answers."
	HideNames       = "Hide names"
	ShowNames       = "Show names"
	NamesHidden     = "The names are hidden."
	HideCode        = "Hide code"
	ShowCode        = "Show code"
	ChoosePupil     = "Rename, sign out or remove…"
	WhichPupil      = "Which pupil?"
	HowToPressName  = "Press a name to rename, sign out or remove."
	Rename          = "Rename…"
	SignOut         = "Sign out"
	AboutSigningOut = "Signing out frees the name for another tablet. " +
		"What the pupil has answered stays in the results, unless you then remove the pupil."
	AboutLateSignOut = "A pupil who is signed out can no longer see their mark. The paper stays in the results, " +
		"unless you then remove the pupil."
	RemovePupil     = "Remove…"
	IsAway          = "away"
	AboutAway       = "This pupil is signed out, and can go on by typing the name on any tablet."
	AboutAwayAtEnd  = "This pupil is signed out, and their paper is in the results."
	NameIsInUse     = "Another pupil has that name."
	Refresh         = "Refresh"
	ShowAnswers     = "Show answers"
	AskShow         = "End the test, and show the answers?"
	NotYet          = "Not yet"
	NotYetCorrected = "The pupils have not seen their marks and corrections. " +
		"They can only if you keep going, and press “" + ShowAnswers + "”."
	IsTakenIn = "taken in"
)

// A lesson on tablets, as a pupil sees it.
const (
	AskName         = "What is your name?"
	AboutName       = "Your teacher will see it, and how you get on."
	YouAreSignedOut = "Your teacher has signed you out. Type your name to join again."
	TooLate         = "A mark is shown only on the tablet that has the paper. Ask your teacher for yours."
	NameIsGone      = "Your teacher has removed that name, with its answers. Press “" + Join + "” to begin afresh."
	Join            = "Start"
	ThatIsMe        = "That is me"
	AnotherName     = "No, give another name"

	NextWord    = "Next"
	SkipWord    = "Skip"
	TypeOrSkip  = "Type your answer first, or press “Skip”."
	ToMyPaper   = "Back to my paper"
	CheckPaper  = "This is your paper. Press a question to change its answer."
	NoAnswerYet = "No answer yet"
	HandIn      = "Hand in"
	AskHandIn   = "Hand in your test?"
	HandedIn    = "Your test is handed in."
	TestOver    = "The test is over."
	WaitForShow = "You will see your mark and your corrections when your teacher shows the answers."
	MayChange   = "Your teacher may yet change this mark."
	LookAgain   = "Look again"
	Corrections = "Your corrections"
	ForNoMark   = "Practice does not change your mark."
	BackToTest  = "Back to my test"
)

// TabletName names a pupil of a lesson that asks for no names.
func TabletName(n int) string { return fmt.Sprint("Tablet ", n) }

// NameIsTaken refuses a name that is in the lesson.
func NameIsTaken(name string) string {
	return fmt.Sprintf("%s is in this lesson already. "+
		"If that is you on another tablet, ask your teacher to sign you out, and then type the same name. "+
		"If you are another %[1]s, add a letter of your surname.", Isolated(name))
}

// AskIsThatYou asks whether a pupil who is away has come back.
func AskIsThatYou(name string) string {
	return "Are you the " + Isolated(name) + " who was here before?"
}

// WasThisFar says how far a pupil who is away had got.
func WasThisFar(name, progress string) string {
	return Isolated(name) + " had got this far: " + progress + "."
}

// NewNameFor heads the box in which the teacher renames a pupil.
func NewNameFor(name string) string { return "A new name for " + Isolated(name) }

// NewNameField labels the field in that box.
func NewNameField(longest int) string { return fmt.Sprintf("The new name (up to %d letters)", longest) }

// AboutRemovingPupil says how much would go with a pupil.
func AboutRemovingPupil(answers int) string {
	return "The pupil and their " + count(answers, "answer", "answers") + " will be gone from the results, for good."
}

// HasComeBack says why a pupil has not been removed.
func HasComeBack(name string) string { return Isolated(name) + " has come back, and is not removed." }

// WhereMarksAre takes the place of the invitation, once a test is over.
func WhereMarksAre(link string) string {
	return "Each pupil sees their mark and their corrections on their own tablet, at " + link
}

// PapersIn says how many pupils there are, once a test is over.
func PapersIn(n int) string { return count(n, "paper is", "papers are") + " in" }

// CameTooLate tells a pupil of a text that arrived after the end of the test.
func CameTooLate(question, typed string) string {
	return "Your answer “" + Isolated(typed) + "” to “" + Isolated(question) + "” " +
		"came after the end, and does not count."
}

// Blanks says how many questions of a paper have no answer, or returns "" for none.
func Blanks(n int) string {
	if n == 0 {
		return ""
	}
	return count(n, "question has", "questions have") + " no answer."
}

// AboutHandingIn says what handing in would settle.
func AboutHandingIn(blanks int) string {
	return strings.TrimSpace(Blanks(blanks) + " After this, you can change nothing.")
}

// HowToSit stands above the first question of a test. It says nothing of capitals, as the teacher
// may make them count.
func HowToSit(r typed.Rules) string {
	return unusualRules(r) + "You can change your answers before you hand in."
}

// WordOfTest says how far a pupil is in a test.
func WordOfTest(word, all int) string {
	return "Word " + OutOf(word, all) + "."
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

// NotHandedIn says what the end of a test would cut short.
func NotHandedIn(n int) string {
	if n == 0 {
		return "Everyone has handed in."
	}
	return count(n, "pupil has", "pupils have") + " not handed in. Their papers will be taken in as they stand."
}

// HowFar says how far a pupil is with a list.
func HowFar(met, all, missed int) string {
	return fmt.Sprintf("%d of %d words, %d missed", met, all, missed)
}

// Answered says how far a pupil is with a test.
func Answered(answered, all int) string { return OutOf(answered, all) + " answered" }

// HasHandedIn tells the teacher of a paper that is handed in. It never tells the mark, as the class may be watching.
const HasHandedIn = "handed in"

// GamesWon says how far a pupil is, where the class has no one list.
func GamesWon(games, won int) string {
	return fmt.Sprintf("%s, %d won", count(games, "game", "games"), won)
}

// MissedBy says how hard a word is for the pupils who have met it.
func MissedBy(missed, met int) string { return "missed by " + OutOf(missed, met) }

// Percent rounds as a spreadsheet does, so that a screen and the workbook agree.
func Percent(part, whole int) int { return (200*part + whole) / (2 * whole) }
