package main

import (
	"regexp"
	"slices"
	"testing"

	"github.com/guessing/guessing/cmd/guessing/internal/play"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/match"
)

// Only a window shows the side, so no transcript can.
func TestQuestionSideReachesTheGame(t *testing.T) {
	for flag, want := range map[string]match.Side{"left": match.Left, "right": match.Right} {
		c, err := parse([]string{"match", "--question-side", flag})
		if err != nil {
			t.Fatal(err)
		}
		if g, err := c.plan.On(setup.Subject("music")).Match(); err != nil || g.QuestionSide() != want {
			t.Errorf("%s: got %v", flag, err)
		}
	}
}

func TestEachCommandOfAGameIsOnTheMenuAndInTheHelp(t *testing.T) {
	for command := range flagsOf {
		isOffered := slices.ContainsFunc(play.Offers, func(o play.Offer) bool { return string(o.Game) == command })
		if !isOffered && command != "menu" && command != "deck" {
			t.Errorf("play.Offers lacks %s", command)
		}
		if !regexp.MustCompile(`(?m)^  guessing \[?` + command).MatchString(usage) {
			t.Errorf("usage.txt lacks %s", command)
		}
	}
}
