package home

import (
	"slices"
	"strings"

	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/match/deck"
)

// units returns an action for the whole list, followed by an action for each unit. A workbook of
// several sheets has no action for the whole list: with no unit chosen, its first sheet is played.
func (s *listScreen) units() []view.Action {
	if s.List.Path == "" || len(s.shape.Units) < 2 && s.wanted.Units == nil {
		return nil
	}
	var units []view.Action
	if !s.hasSheetsAsUnits() {
		chooseAll := func() { s.chooseUnits(nil) }
		units = append(units, view.Action{Label: words.WholeList, Chosen: s.wanted.Units == nil, Do: chooseAll})
	}
	for _, unit := range s.shape.Units {
		units = append(units, view.Action{
			Label:  s.shape.Label(unit.Name),
			About:  words.Pairs(len(unit.Pairs)),
			Chosen: s.isChosen(unit),
			Do:     func() { s.pick(unit) },
		})
	}
	return units
}

func (s *listScreen) hasSheetsAsUnits() bool { return len(s.shape.Sheets) > 1 && s.wanted.Sheet == "" }

func (s *listScreen) isChosen(unit deck.Deck) bool {
	if s.wanted.Units == nil {
		return s.hasSheetsAsUnits() && unit.Name == s.shape.Sheet
	}
	label := s.shape.Label(unit.Name)
	namesUnit := func(name string) bool { return strings.EqualFold(s.shape.Label(name), label) }
	return slices.ContainsFunc(s.wanted.Units, namesUnit)
}

// pick chooses one unit. While several are being taken, it adds the unit, or takes it out again.
func (s *listScreen) pick(picked deck.Deck) {
	if !s.takesSeveral {
		s.chooseUnits([]string{picked.Name})
		return
	}
	var names []string // as the list spells them, and without any that it lacks
	for _, unit := range s.shape.Units {
		if s.isChosen(unit) != (unit.Name == picked.Name) {
			names = append(names, unit.Name)
		}
	}
	s.chooseUnits(names)
}

func (s *listScreen) chooseUnits(names []string) {
	s.wanted.Units = names
	s.changed()
}
