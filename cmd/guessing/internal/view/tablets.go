package view

// Tablets is the teacher's screen of a lesson on tablets. The view's Back asks whether to stop.
type Tablets struct {
	Link       string
	Code       [][]bool // the link as a QR code: rows of squares that are true for black
	Directions []string // the first gives the link
	Network    *Setting // is nil unless this computer is on several networks
	Roster     *Roster  // is nil if the lesson keeps no track of pupils
	// Stop ends everyone's game without asking.
	Stop func()

	// Changed is closed once the Roster is out of date. Urgent is closed once the link or the
	// view's Alert is out of date, or the lesson has ended.
	Changed, Urgent <-chan struct{}
}

// A Roster is what a teacher sees of a class.
type Roster struct {
	Joined string // says how many pupils have joined
	Pupils []RosterEntry
	Remark string // stands in place of the pupils while they are hidden
	// Missed has the hardest questions. It leaves out their answers, as the screen may be on a
	// projector.
	Missed       []Figure
	MissedRemark string // stands in place of Missed while that is empty
	File         string // says where the results are, or is ""
}

// A RosterEntry shows how far one pupil is.
type RosterEntry struct {
	Bar
	Open func() // offers to rename the pupil, or to sign them out
}
