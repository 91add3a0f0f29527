// Package words has what the command says to a person on more than one kind of screen.
package words

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/guessing/guessing/internal/app/settings"
	"github.com/guessing/guessing/internal/app/setup"
	"github.com/guessing/guessing/internal/plain"
	"github.com/guessing/guessing/match/deck"
)

// The menus.
const (
	WhatToPlay  = "What would you like to play?"
	WhatToServe = "What shall the tablets play?"
	OpenList    = "Open my list…"
	Tablets     = "Play on tablets…"
)

// An Offer is a game on the menu.
type Offer struct {
	Game        setup.Game
	Name, About string
}

// Offers returns the games of the menu. Learning keeps one person's record, so
// it is not for a class.
func Offers(forClass bool) []Offer {
	offers := []Offer{
		{setup.Classic, "Guessing Game", "1 to 10, in four guesses"},
		{setup.Accurate, "Accurate Guesser", "1 to 100, for a score"},
		{setup.Match, "Match Game", "Pair questions with answers"},
	}
	if forClass {
		return offers
	}
	return append(offers, Offer{setup.Learn, "Learn a list", "A few minutes every day"})
}

// Title returns the title of what p plays.
func Title(p setup.Plan) string {
	switch {
	case p.Game.NeedsList() && p.Title != nil:
		return *p.Title
	case p.Game == setup.Menu:
		return "Guessing Games"
	case p.Game == setup.Learn:
		p.Game = setup.Match
	}
	offers := Offers(true)
	return offers[slices.IndexFunc(offers, func(o Offer) bool { return o.Game == p.Game })].Name
}

// Recent returns the name of a recent list, and of its folder.
func Recent(list settings.List) (name, folder string) {
	return filepath.Base(list.Path), "in " + filepath.Base(filepath.Dir(list.Path))
}

// Count words a number of things, as in "1 guess" and "2 guesses".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprint(n, " ", many)
}

// Guesses words a number of them.
func Guesses(n int) string { return Count(n, "guess", "guesses") }

// Pairs words a number of them.
func Pairs(n int) string { return Count(n, "pair", "pairs") }

// Remarks words a list's refusal and notes, with no flag in them.
func Remarks(list *setup.List) (remarks []string) {
	notes := list.Notes
	if refusal, ok := errors.AsType[*deck.Error](list.Err); ok {
		notes = append([]deck.Note{refusal.Note}, refusal.Notes...)
	} else if list.Err != nil {
		return []string{plain.Sentence(list.Err.Error())}
	}
	for _, note := range notes {
		remarks = append(remarks, plain.Sentence(note.Text()))
	}
	return remarks
}
