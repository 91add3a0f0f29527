package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/guessing/guessing/internal/app"
	"github.com/guessing/guessing/internal/app/words"
	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/learn"
)

// showReport runs learn --report.
func showReport(c config) error {
	list, err := loadList(c)
	if err != nil {
		return err
	}
	lesson, err := c.plan.On(list).Lesson()
	if err != nil {
		return err
	}
	if n := lesson.Unreadable(); n > 0 {
		report(words.Unreadable(n))
	}
	if c.json {
		return writeReportJSON(lesson)
	}
	s, written := lesson.Standing(), lesson.WrittenStanding()
	pairs := s.Learned + s.Learning + s.New
	lines := []string{
		words.Standing(s), progressBar(s) + " " + words.Share(100*s.Learned/pairs, pairs),
		words.WrittenStanding(written), progressBar(written) + " " + words.WrittenShare(100*written.Learned/pairs),
	}
	if s.Due+s.New == 0 {
		lines = append(lines, words.ComeBack(s.NextIn))
	}
	_, err = fmt.Println(strings.Join(append(lines, hardestTable(app.Hardest(lesson))...), "\n"))
	return err
}

func progressBar(s learn.Standing) string {
	const length = 40
	total := s.Learned + s.Learning + s.New
	learned, begun := length*s.Learned/total, length*(s.Learned+s.Learning)/total
	return "[" + strings.Repeat("█", learned) + strings.Repeat("▒", begun-learned) + strings.Repeat("·", length-begun) + "]"
}

func hardestTable(tallies []learn.Tally) []string {
	if len(tallies) == 0 {
		return nil
	}
	var pairs []deck.Pair
	for _, t := range tallies {
		pairs = append(pairs, t.Pair)
	}
	lines, line := []string{"", words.Hardest + ":", words.HardestKey}, lineUp(pairs)
	for _, t := range tallies {
		lines = append(lines, fmt.Sprintf("%5d  %5d  %s", t.Wrong, t.Right, line(t.Pair)))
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
