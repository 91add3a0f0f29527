package play

// A Contest is a number game on one range. Each contest has a best score of its own.
type Contest struct {
	Game   string
	Lo, Hi int
}

// Scores are one player's best scores.
type Scores interface {
	// Best returns the best score so far, or 0.
	Best(Contest) int
	// Add keeps a score if it is the best so far.
	Add(c Contest, score int)
}

// ScoresInMemory are [Scores] that are never written down.
type ScoresInMemory map[Contest]int

// Best returns the best score so far, or 0.
func (s ScoresInMemory) Best(c Contest) int { return s[c] }

// Add keeps a score if it is the best so far.
func (s ScoresInMemory) Add(c Contest, score int) { s[c] = max(s[c], score) }
