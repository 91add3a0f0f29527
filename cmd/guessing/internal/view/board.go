package view

// A Board is a Match Game. Every card stays in its row for the whole deal.
type Board struct {
	Columns        [2]string // the names of the columns, from the left
	Rows           [][2]Card
	QuestionColumn int
	NextColumn     int // the column of the card to pick next
	Row            int // the row of the card that was picked last
	News, Warning  Message
	Standing       *Standing // is set in a lesson, before the first guess
	Figures        []Figure
	Result         *Action // shows the result again, once the deal is over

	// The fields below are for a screen that has only prompts. Prompt asks for the next
	// card, and Choices are the cards and the restart that may be picked now.
	Prompt  string
	Choices []Action
}

// A Card is a question or an answer on the board.
type Card struct {
	Text  string
	State CardState
	Pick  func() // is nil once the card is out of play
}

// A CardState is how a card looks.
type CardState int

// The states of a card.
const (
	InPlay    CardState = iota
	Picked              // the card is the question that awaits its answer
	Mistaken            // the card was in the last guess, which was wrong
	Matched             // the card has been matched with its partner
	Unmatched           // the deal has ended before the card was matched
)
