package view

import "github.com/guessing/guessing/match/deck"

// A Menu offers games or subjects, the player's own lists, and then the rest.
type Menu struct {
	Question           string
	Games, Lists, More []Action
}

// Waiting shows while slow work runs. The view's Back gives up on it.
type Waiting struct{ Text string }

// A List shows a list as it was read, and lets the player set it up and start it.
type List struct {
	Count   string // says how many pairs there are, or why there are none
	Remarks []Message
	// MoreRemarks shows or hides the remarks that can safely be ignored. It is nil if there are none.
	MoreRemarks *Action
	Pairs       []deck.Pair // the first few pairs of the list
	Rest        string      // says how many more pairs there are, or is ""

	Units []Action // is nil if the list has no units to choose from
	// Several switches between picking one unit and adding to those that are chosen.
	Several  Action
	Settings []Setting // say how the list is played
	// Repairs are the settings for a list that was misread. They are shown while Repair is Chosen.
	Repairs []Setting
	Repair  Action
	Swap    Action // changes the direction, as one of Settings does
	Starts  []Action
}
