package view

// Numbers is a number game.
type Numbers struct {
	Task     string
	News     Message // tells of the last guess; see [Numbers.NewsOr]
	Warning  Message // marks the last try
	Guess    *Field  // is nil once the round is over
	Submit   Action  // makes the guess, or shows the result
	Keys     []Key   // one for each number of a small range
	Tries    []Try   // the latest few, oldest first
	Possible string  // says what the hints leave open, until the round is over
	Line     Line
	Figures  []Figure
	Tip      string
	Actions  []Action

	// Prompt asks for the next guess, on a screen that has only text.
	Prompt string
}

// NewsOr returns the problem of the field for the guess if it has one, and otherwise the news.
func (n *Numbers) NewsOr(problem string) Message {
	if problem != "" {
		return Message{Failure, problem}
	}
	return n.News
}

// A Try is a guess that has been made.
type Try struct {
	Guess  int
	Number string
	Hint   Message
}

// A Key guesses one number. Its Hint has a text if the number has been tried, or was the secret of a lost round.
type Key struct {
	Try
	Do func() // is nil if the number is ruled out
}

// A Line is the range from Lo to Hi, of which From to To is still possible.
type Line struct{ Lo, Hi, From, To int }

// Place returns how far along the line a point lies, from 0 to 1. Each number has a stretch of
// the line, and part is the place within that stretch, from 0 to 1.
func (l Line) Place(n int, part float64) float64 {
	return (float64(uint64(n)-uint64(l.Lo)) + part) / (float64(uint64(l.Hi)-uint64(l.Lo)) + 1)
}
