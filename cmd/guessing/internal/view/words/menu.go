package words

// The menus.
const (
	ProgramName = "Guessing Games"
	WhatToPlay  = "What would you like to play?"
	WhatToServe = "What shall the tablets play?"
	PickSubject = "Pick a subject:"

	Classic       = "Guessing Game"
	AboutClassic  = "Find my number from 1 to 10, in four guesses"
	Accurate      = "Accurate Guesser"
	AboutAccurate = "Find my number from 1 to 100, for a score"
	Match         = "Match Game"
	AboutMatch    = "Pair each question with its answer"
	Learn         = "Learn a list"
	AboutLearn    = "Match the pairs that you need to practise"
	OpenList      = "Open my list…"
	AboutOpenList = "A workbook, an Anki package or text"
	Tablets       = "Play on tablets…"
	AboutTablets  = "A game for everyone on this network"

	CannotStart = "The game cannot start."
	AskMenu     = "Go to the menu?"
	GoToMenu    = "Go to the menu"
	Goodbye     = "Thanks for playing! You can close this page."
)

// InFolder says where a recent list is.
func InFolder(folder string) string { return "in " + folder }

// WithRemark puts a few words after a name, in brackets. An empty remark adds nothing.
func WithRemark(name, remark string) string {
	if remark == "" {
		return name
	}
	return name + " (" + remark + ")"
}
