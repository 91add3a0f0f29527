package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"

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
	s := lesson.Standing()
	if c.json {
		return writeReportJSON(s, lesson.Tallies())
	}
	lines := []string{words.Standing(s), progressBar(s)}
	if s.Due+s.New == 0 {
		lines = append(lines, words.ComeBack(s.NextIn))
	}
	_, err = fmt.Println(strings.Join(append(lines, hardest(lesson.Tallies())...), "\n"))
	return err
}

func progressBar(s learn.Standing) string {
	const length = 40
	total := s.Learned + s.Learning + s.New
	learned, begun := length*s.Learned/total, length*(s.Learned+s.Learning)/total
	bar := strings.Repeat("█", learned) + strings.Repeat("▒", begun-learned) + strings.Repeat("·", length-begun)
	return fmt.Sprintf("[%s] %d%% of %s learned", bar, 100*s.Learned/total, words.Pairs(total))
}

// hardest lists the pairs that have gone wrong most often.
func hardest(tallies []learn.Tally) []string {
	const most = 10
	tallies = slices.DeleteFunc(tallies, func(t learn.Tally) bool { return t.Wrong == 0 })
	if len(tallies) == 0 {
		return nil
	}
	slices.SortStableFunc(tallies, func(a, b learn.Tally) int { return cmp.Or(b.Wrong-a.Wrong, a.Right-b.Right) })
	var pairs []deck.Pair
	for _, t := range tallies[:min(len(tallies), most)] {
		pairs = append(pairs, t.Pair)
	}
	lines, line := []string{"", "The hardest pairs:", "wrong  right"}, lineUp(pairs)
	for i, pair := range pairs {
		lines = append(lines, fmt.Sprintf("%5d  %5d  %s", tallies[i].Wrong, tallies[i].Right, line(pair)))
	}
	return lines
}

func writeReportJSON(s learn.Standing, tallies []learn.Tally) error {
	type pair struct {
		jsonPair
		Right int `json:"right"`
		Wrong int `json:"wrong"`
	}
	document := struct {
		Learned  int    `json:"learned"`
		Learning int    `json:"learning"`
		New      int    `json:"new"`
		Due      int    `json:"due"`
		Pairs    []pair `json:"pairs"`
	}{Learned: s.Learned, Learning: s.Learning, New: s.New, Due: s.Due}
	for _, t := range tallies {
		document.Pairs = append(document.Pairs, pair{jsonPair(t.Pair), t.Right, t.Wrong})
	}
	return jsonEncoder(os.Stdout).Encode(document)
}
