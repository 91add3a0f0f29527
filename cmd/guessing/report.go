package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/guessing/guessing/cmd/guessing/internal/home"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/learn"
)

// showReport runs learn --report.
func showReport(c config) error {
	list, err := loadList(c)
	if err != nil {
		return err
	}
	p := c.plan.On(list).With(setup.Report)
	store := openSettings()
	lesson, err := home.OpenLesson(p, store)
	if err != nil {
		return err
	}
	if !c.json {
		hard, err := home.Hardest(p, lesson, store)
		if err != nil {
			return err
		}
		lines := append([]string{home.StandingOf(p, lesson).Text()}, hardestTable(hard)...)
		_, err = fmt.Println(strings.Join(lines, "\n"))
		return err
	}
	if n := lesson.Unreadable(); n > 0 {
		report(words.Unreadable(n))
	}
	return writeReportJSON(lesson)
}

func hardestTable(tallies []home.HardPair) []string {
	if len(tallies) == 0 {
		return nil
	}
	var pairs []deck.Pair
	for _, t := range tallies {
		pairs = append(pairs, t.Pair)
	}
	lines := []string{"", words.Hardest + ":", words.HardestKey}
	line := lineUp(pairs)
	for _, t := range tallies {
		pair := line(t.Pair)
		if t.Nearly > 0 {
			pair = words.WithRemark(pair, words.AtSecondTry(t.Nearly))
		}
		lines = append(lines, fmt.Sprintf("%5d  %5d  %s", t.Wrong, t.Right, pair))
	}
	return lines
}

type jsonStanding struct {
	Learned  int `json:"learned"`
	Learning int `json:"learning"`
	New      int `json:"new"`
	Due      int `json:"due"`
	NextIn   int `json:"-"`
}

func writeReportJSON(lesson *learn.Lesson) error {
	type pair struct {
		jsonPair
		Right int `json:"right"`
		Wrong int `json:"wrong"`
	}
	document := struct {
		jsonStanding
		Written jsonStanding `json:"written,omitzero"`
		Pairs   []pair       `json:"pairs"`
	}{jsonStanding: jsonStanding(lesson.Standing())}
	if written := lesson.WrittenStanding(); written.Learned+written.Learning > 0 {
		document.Written = jsonStanding(written)
	}
	for _, t := range lesson.Tallies() {
		document.Pairs = append(document.Pairs, pair{jsonPair(t.Pair), t.Right, t.Wrong})
	}
	return jsonEncoder(os.Stdout).Encode(document)
}
