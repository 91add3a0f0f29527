package words

// What only a browser has to be told.
const (
	TryAgain   = "Try again"
	NotCounted = "That came from an older page, and was not counted. This is the game as it is now."
	Expired    = "Your last game was left for too long, so here is a new one."
	Restarted  = "The program was started again, so the game from before is gone."
	NoAnswer   = "The program does not answer. This page keeps trying."
	NoCookie   = "This page needs cookies to keep your game. Please allow them."
	Full       = "Too many people are playing. Please wait until a place is free."
	Garbled    = "That was too long or garbled. Your game is as it was."
	Foreign    = "This request came from another site, or under a name that is not this game's."
)

// What follows [NoAnswer], for the person at this computer and for a pupil.
const (
	StartAgain = "If the program has stopped, start it again as you did before: it shows a new page."
	AskTeacher = "Tell your teacher if this message stays."
)
