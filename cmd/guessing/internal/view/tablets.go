package view

// Tablets shows a class the way to its game. The view's Back asks whether to stop.
type Tablets struct {
	Link       string
	Code       [][]bool // the link as a QR code: rows of squares that are true for black
	Directions []string // the first gives the link
	Network    *Setting // is nil unless this computer is on several networks
	Roster     *Roster  // is nil if no one is followed
	// Stop ends everyone's game, with no question.
	Stop func()

	// Changed is closed once the Roster is out of date. Urgent is closed once the
	// link or the view's Alert is, and at the latest when the serving stops.
	Changed, Urgent <-chan struct{}
}

// A Roster is what a teacher sees of a class.
type Roster struct {
	Joined string // says how many pupils have joined
	Pupils []RosterEntry
	Remark string // stands in place of the pupils while they are hidden
	// Missed has the hardest questions. Their answers are not for a projector.
	Missed       []Figure
	MissedRemark string // stands in place of Missed while that is empty
	File         string // says where the results are, or is ""
}

// A RosterEntry shows how far one pupil is.
type RosterEntry struct {
	Bar
	Open func() // offers to rename the pupil, or to sign them out
}
