package web

import "cmp"

// Words are the texts that a page adds to the game's prompts. For an empty field, the English text
// is used.
type Words struct {
	// Language is the language of the prompts and of these words, as a tag such as "de". A screen
	// reader picks its voice by it.
	Language string

	// OK labels the button of Input. Yes and No label the buttons of Confirm.
	OK, Yes, No string
	// Quit labels a button that reveals a second button, QuitNow. Pressing QuitNow leaves the game.
	Quit, QuitNow string
	// Again starts another game, and Retry loads the page again.
	Again, Retry string

	// Ended, Failed and Expired say why a game is over: its function returned, its function failed,
	// or it was left idle for too long.
	Ended, Failed, Expired string
	// Waiting is shown while a game is slow to give its next prompt.
	Waiting string
	// These say why a request is refused. Full: too many games are in play. Unknown: the request
	// has no cookie of a game. Unreadable: the post is too big or garbled. Foreign: the request
	// comes from another site.
	Full, Unknown, Unreadable, Foreign string
	// NotCounted stands above the prompt after an answer from an older page or another tab.
	NotCounted string
	// Restarted tells a visitor that their game was lost when the server was restarted.
	Restarted string
}

func (w Words) orEnglish() Words {
	return Words{
		Language: cmp.Or(w.Language, "en"),
		OK:       cmp.Or(w.OK, "OK"),
		Yes:      cmp.Or(w.Yes, "Yes"),
		No:       cmp.Or(w.No, "No"),
		Quit:     cmp.Or(w.Quit, "Quit…"),
		QuitNow:  cmp.Or(w.QuitNow, "End this game"),
		Again:    cmp.Or(w.Again, "Start a new game"),
		Retry:    cmp.Or(w.Retry, "Try again"),
		Ended:    cmp.Or(w.Ended, "The game has ended. Thanks for playing!"),
		Failed:   cmp.Or(w.Failed, "Sorry, the game failed and had to stop."),
		Expired:  cmp.Or(w.Expired, "This game has expired, as it was left for too long."),
		Waiting:  cmp.Or(w.Waiting, "One moment…"),
		Full:     cmp.Or(w.Full, "Too many people are playing. Please wait until a place is free."),
		Unknown: cmp.Or(w.Unknown,
			"This game is no longer here. If that keeps happening, allow cookies for this page."),
		Unreadable: cmp.Or(w.Unreadable, "That answer was too long or garbled. Your game is as it was."),
		NotCounted: cmp.Or(w.NotCounted,
			"That answer came from an older page, and was not counted. This is the game as it is now."),
		Restarted: cmp.Or(w.Restarted, "The server has been restarted, and your game was lost."),
		Foreign:   cmp.Or(w.Foreign, "This request came from another site, or under a name that is not this game's."),
	}
}
