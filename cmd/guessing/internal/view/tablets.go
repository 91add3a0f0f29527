package view

import "github.com/guessing/guessing/cmd/guessing/internal/view/words"

// Tablets is the teacher's screen of a lesson on tablets. The view's Back asks whether to stop.
type Tablets struct {
	Link string
	// Code is the link as a QR code: rows of squares that are true for black. It is nil once a test is over.
	Code       [][]bool
	Directions []string // the first gives the link, or says that the test is over
	Network    *Setting // is nil unless this computer is on several networks
	Roster     *Roster  // is nil if the lesson keeps no track of pupils
	// Stop ends everyone's game without asking.
	Stop func()

	// Changed is closed once the Roster is out of date. Urgent is closed once the link or the
	// view's Alert is out of date, or the lesson has ended.
	Changed, Urgent <-chan struct{}
}

// Headline returns what the class should be able to read from the back of the room, and its caption.
func (t *Tablets) Headline() (caption, headline string) {
	if t.Code == nil {
		return "", t.Directions[0]
	}
	return words.ScanCode, t.Link
}

// A Roster is what a teacher sees of a class.
type Roster struct {
	Joined string // says how many pupils have joined
	Pupils []RosterEntry
	Remark string // stands in place of the pupils while they are hidden
	Choose Action // asks which pupil is meant, and works while they are hidden too
	// Missed has the hardest questions. As the screen may be on a projector, it has their answers
	// only once a test is over.
	Missed       []Figure
	MissedRemark string // stands in place of Missed while that is empty
	File         string // says where the results are, or is ""
}

// A RosterEntry shows how far one pupil is.
type RosterEntry struct {
	Bar
	Open func() // offers what can be done about the pupil
}
