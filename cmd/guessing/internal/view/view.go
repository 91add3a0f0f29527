// Package view describes what there is to draw, as plain data with actions in it. The packages
// play, classroom and home make a [View], and the packages under ui draw it. A [Stage] knows which
// screen and which box are up.
package view

// An App is a program that a package under ui can draw. It is not safe for concurrent use.
type App interface {
	// View returns what there is to draw now. It changes nothing.
	View() View
	// Ended reports whether the player has asked to leave the program.
	Ended() bool
}

// A Later runs work in the background. It then runs the function that work returns, at a
// moment when the App is not in use.
type Later func(work func() (then func()))

// A View is all that there is to draw. It is out of date once an action has run.
type View struct {
	// Scene changes whenever the controls of Body are replaced by others.
	Scene int
	Icon  Icon
	Title string
	Tools []Action // stand beside the title
	Back  *Action  // leads to the menu, or out of it
	Alert Message  // is about something that is going wrong, whatever the screen
	// IfStopped is what a page tells its player to do if the program no longer answers.
	IfStopped string
	// IsLive is set if the view can change while the player does nothing. A page then loads itself again.
	IsLive bool
	Body   Body
	Box    *Box // stands in front of the body, which then takes no input
}

// A Body is one of *Menu, *Waiting, *List, *Numbers, *Board, *Writing, *Paper and *Tablets.
type Body interface{ isBody() }

func (*Menu) isBody()    {}
func (*Waiting) isBody() {}
func (*List) isBody()    {}
func (*Numbers) isBody() {}
func (*Board) isBody()   {}
func (*Writing) isBody() {}
func (*Paper) isBody()   {}
func (*Tablets) isBody() {}

// An Action is something that a person can do.
type Action struct {
	Label  string
	About  string // a line that explains it, or ""
	Icon   Icon
	Main   bool   // whether Enter should do this
	Chosen bool   // whether this is the choice that holds now, among several
	Do     func() // is nil while the action cannot be done
}

// An Icon names a picture. The window and the browser each have their own drawing of it.
type Icon int

// The icons.
const (
	NoIcon Icon = iota
	QuestionIcon
	TargetIcon
	PairsIcon
	BookIcon
	FolderIcon
	ListIcon
	MusicIcon
	MoviesIcon
	TabletIcon
	MenuIcon
	RestartIcon
	SettingsIcon
	StopIcon
	PenIcon
	TestIcon
	ReportIcon
	PersonIcon
)

// A Mood is the kind of a message. Each has a colour and a sign of its own.
type Mood int

// The kinds of message.
const (
	Note Mood = iota
	Right
	Wrong
	Warning
	Failure
	Win
	TooLow
	TooHigh
)

// A Message is a remark. A Message with no Text is not shown.
type Message struct {
	Mood Mood
	Text string
}

// A Figure is a value under its name.
type Figure struct{ Name, Value string }

// A Field is a line to type in. A screen stores what was typed in Text before it
// runs an action, and afterwards shows Text and Problem as the action has left them.
type Field struct {
	Label   string
	Text    string
	Problem string
	// NoLetters is set if the field is for a number. It is the message for a player who types a
	// letter.
	NoLetters string
	Unsigned  bool // whether the field's number can do without a minus
}

// A Setting is a choice among values.
type Setting struct {
	Name    string
	Values  []string
	At      int
	Choose  func(value int)
	Problem string
}
