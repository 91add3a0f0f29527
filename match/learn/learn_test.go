package learn_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/guessing/guessing/dialogtest"
	"github.com/guessing/guessing/internal/dev/property"
	"github.com/guessing/guessing/match"
	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/learn"
)

func ExampleNew() {
	pets := deck.Deck{Pairs: []deck.Pair{{Question: "cat", Answer: "Katze"}, {Question: "dog", Answer: "Hund"}}}
	lesson, err := learn.New(pets, learn.Options{}) // with Record: learn.File("record.txt"), it lasts
	if err != nil {
		fmt.Println(err)
		return
	}
	game := lesson.Game() // for match.Play, or by hand:
	_ = game.Select(slices.Index(game.Questions(), match.Card{Text: "cat"}))
	_, _ = game.Answer(slices.Index(game.Answers(), match.Card{Text: "Katze"}))
	fmt.Printf("%+v\n", lesson.Standing())
	// Output: {Learned:0 Learning:1 New:1 Due:0 NextIn:1}
}

// memory is a Record that can be made to fail.
type memory struct {
	answers []learn.Answer
	err     error
}

func (m *memory) Answers() iter.Seq2[learn.Answer, error] {
	return func(yield func(learn.Answer, error) bool) {
		for _, a := range m.answers {
			if !yield(a, m.err) {
				return
			}
		}
	}
}

func (m *memory) Append(a learn.Answer) error {
	if m.err == nil {
		m.answers = append(m.answers, a)
	}
	return m.err
}

// A learner has a list, a record and a clock that the test moves.
type learner struct {
	*learn.Lesson
	t      rapid.TB
	list   deck.Deck
	record learn.Record
	now    time.Time
}

var monday = time.Date(2026, time.March, 2, 18, 0, 0, 0, time.FixedZone("", 3600))

func numbered(n int) (d deck.Deck) {
	for i := range n {
		d.Pairs = append(d.Pairs, pair(i))
	}
	return d
}

func pair(i int) deck.Pair {
	return deck.Pair{Question: fmt.Sprint("q", i), Answer: fmt.Sprint("a", i)}
}

func newLearner(t rapid.TB, list deck.Deck, record learn.Record) *learner {
	l := &learner{t: t, list: list, record: record, now: monday}
	l.reopen()
	return l
}

func (l *learner) must(err error) {
	l.t.Helper()
	if err != nil {
		l.t.Fatalf("%v", err)
	}
}

func (l *learner) reopen() {
	options := learn.Options{Game: match.Options{Rand: match.Seeded(uint64(l.now.Unix()))}, Record: l.record, Now: func() time.Time { return l.now }}
	var err error
	l.Lesson, err = learn.New(l.list, options)
	l.must(err)
}

func (l *learner) sleep() {
	l.now = l.now.AddDate(0, 0, 1)
	l.reopen()
}

func isOpen(c match.Card) bool { return !c.Matched }

// try answers the question of that index, rightly or else wrongly if it can.
func (l *learner) try(question int, rightly bool) (correct bool) {
	l.t.Helper()
	g := l.Game()
	text := g.Questions()[question].Text
	answer := slices.IndexFunc(g.Answers(), func(c match.Card) bool {
		p := deck.Pair{Question: text, Answer: c.Text}
		return isOpen(c) && slices.Contains(l.list.Pairs, p) == rightly
	})
	l.must(g.Select(question))
	if answer < 0 {
		answer = slices.IndexFunc(g.Answers(), isOpen)
	}
	correct, err := g.Answer(answer)
	l.must(err)
	return correct
}

// play wins a deal, with one wrong try at each question that slips, and deals again.
func (l *learner) play(slips func() bool) (dealt, missed []string) {
	for i, card := range l.Game().Questions() {
		dealt = append(dealt, card.Text)
		if i < len(l.Game().Questions())-1 && slips() && !l.try(i, false) {
			missed = append(missed, card.Text)
		}
		l.try(i, true)
	}
	l.must(l.Game().Restart())
	return dealt, missed
}

func never() bool { return false }

func TestFaultlessGamesGoThroughTheList(t *testing.T) {
	l, seen := newLearner(t, numbered(200), nil), map[string]bool{}
	for range 23 {
		dealt, _ := l.play(never)
		for _, question := range dealt {
			seen[question] = true
		}
	}
	if len(seen) != 200 {
		t.Errorf("23 games dealt %d pairs of 200", len(seen))
	}
}

func TestCrammingLearnsNothing(t *testing.T) {
	l := newLearner(t, numbered(30), new(memory))
	for range 100 {
		l.now = l.now.Add(time.Minute)
		l.play(never)
	}
	if got := l.Standing(); got != (learn.Standing{Learning: 30, NextIn: 1}) {
		t.Errorf("got %+v", got)
	}
}

func TestAWeekOfDailyPlayLearnsTheList(t *testing.T) {
	l, chance, misses := newLearner(t, numbered(200), new(memory)), match.Seeded(1), 0
	for day := range 7 {
		slips := func() bool { return day < 3 && chance.IntN(4+4*day) == 0 }
		for s := l.Standing(); s.Due+s.New > 0; s = l.Standing() {
			_, missed := l.play(slips)
			misses += len(missed)
			for _, question := range missed {
				if !slices.Contains(l.Game().Questions(), match.Card{Text: question}) {
					t.Fatalf("%s was missed, and is not in the next deal", question)
				}
			}
		}
		l.sleep()
	}
	if got := l.Standing(); got.Learned != 200 || misses < 50 {
		t.Errorf("got %+v after %d misses", got, misses)
	}
}

// after returns a learner who gave these answers so many days after Monday.
func after(t *testing.T, pairs int, answers ...learn.Answer) *learner {
	return newLearner(t, numbered(pairs), &memory{answers: answers})
}

func on(day, i int, outcome learn.Outcome) learn.Answer {
	return learn.Answer{Time: monday.AddDate(0, 0, day), Pair: pair(i), Outcome: outcome}
}

func TestTheBoxes(t *testing.T) {
	right := func(days ...int) (answers []learn.Answer) {
		for _, day := range days {
			answers = append(answers, on(day, 0, learn.Right))
		}
		return answers
	}
	for name, c := range map[string]struct {
		answers []learn.Answer
		want    learn.Standing
	}{
		"one day":                    {right(0), learn.Standing{Learning: 1, NextIn: 1}},
		"due":                        {right(-1), learn.Standing{Learning: 1, Due: 1}},
		"two days":                   {right(-1, 0), learn.Standing{Learning: 1, NextIn: 2}},
		"four days":                  {right(-3, -2, 0), learn.Standing{Learned: 1, NextIn: 4}},
		"eight days":                 {right(-7, -6, -4, 0), learn.Standing{Learned: 1, NextIn: 8}},
		"early is a day, not a box":  {right(-2, -1, 0), learn.Standing{Learned: 1, NextIn: 1}},
		"a miss starts over":         {append(right(-7, -6, -4), on(0, 0, learn.Wrong), on(0, 0, learn.Corrected)), learn.Standing{Learning: 1, Due: 1}},
		"and then rests one day":     {append(right(-7, -6), on(0, 0, learn.Wrong), on(0, 0, learn.Right)), learn.Standing{Learning: 1, NextIn: 1}},
		"a clock that was far ahead": {right(900), learn.Standing{Learning: 1, Due: 1}},
		"earns no box":               {right(900, 0), learn.Standing{Learning: 1, NextIn: 1}},
		"a clock set back a day":     {right(1), learn.Standing{Learning: 1, NextIn: 2}},
	} {
		c.want.New = 1
		if got := after(t, 2, c.answers...).Standing(); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestADayBeginsAtFourByTheLocalClock(t *testing.T) {
	l := after(t, 2, on(0, 0, learn.Right))
	for later, due := range map[time.Duration]int{10*time.Hour - time.Second: 0, 10 * time.Hour: 1} {
		l.now = monday.Add(later)
		if l.Standing().Due != due {
			t.Errorf("at %v: got %+v", l.now, l.Standing())
		}
	}
}

func TestDaylightSavingMakesNoDayAndLosesNone(t *testing.T) {
	at := func(month time.Month, day, hour, minute, offset int) time.Time {
		return time.Date(2026, month, day, hour, minute, 0, 0, time.FixedZone("", offset*3600))
	}
	for _, c := range []struct {
		answered, asked time.Time
		due             int
	}{
		{at(time.March, 2, 23, 58, 1), at(time.March, 3, 0, 16, 1), 0},
		{at(time.March, 28, 3, 30, 1), at(time.March, 29, 3, 30, 2), 1},
		{at(time.March, 28, 4, 30, 1), at(time.March, 29, 3, 30, 2), 0},
		{at(time.October, 24, 4, 30, 2), at(time.October, 25, 3, 30, 1), 0},
		{at(time.October, 24, 23, 30, 2), at(time.October, 25, 4, 0, 1), 1},
	} {
		l := after(t, 2, learn.Answer{Time: c.answered, Pair: pair(0), Outcome: learn.Right})
		l.now = c.asked
		if l.Standing().Due != c.due {
			t.Errorf("right at %v, and at %v: %+v", c.answered, c.asked, l.Standing())
		}
	}
}

func TestAChangeOfZoneMakesNoDayAndLosesNone(t *testing.T) {
	l := after(t, 3, on(-3, 0, learn.Right), on(-2, 0, learn.Right), on(0, 0, learn.Right))
	for _, hours := range []int{-12, 14, 1, -12, 14, 1} {
		l.now = time.Date(2026, time.March, 2, 11, 0, 0, 0, time.UTC).In(time.FixedZone("", hours*3600)) // three dates
		l.reopen()
		l.play(never)
		l.play(never)
		if got := l.Standing(); got.Learned != 1 || got.Due != 0 {
			t.Errorf("at %v: got %+v", l.now, got)
		}
	}
}

func TestTheOrderOfADeal(t *testing.T) {
	record := &memory{answers: []learn.Answer{
		on(-9, 5, learn.Right), on(-9, 4, learn.Wrong), on(-2, 3, learn.Right), on(0, 1, learn.Right), on(0, 0, learn.Right), on(0, 6, learn.Wrong),
	}}
	order := []int{6, 5, 4, 3, 2, 1, 0} // the missed by turns with the overdue and the new, and then the resting
	for n := 1; n < len(order); n++ {
		lesson, err := learn.New(numbered(7), learn.Options{Game: match.Options{Pairs: n}, Record: record, Now: func() time.Time { return monday }})
		if err != nil {
			t.Fatal(err)
		}
		for _, i := range order[:n] {
			if got := lesson.Game().Questions(); !slices.Contains(got, match.Card{Text: pair(i).Question}) {
				t.Errorf("a deal of %d lacks pair %d: %v", n, i, got)
			}
		}
	}
}

func TestWhatIsRecorded(t *testing.T) {
	record := new(memory)
	l := newLearner(t, numbered(3), record)
	l.try(0, false)
	for i := range 3 {
		l.try(i, true)
	}
	var got []string
	for _, a := range record.answers {
		got = append(got, fmt.Sprint(slices.Index(l.Game().Questions(), match.Card{Text: a.Pair.Question, Matched: true}), a.Outcome))
	}
	if want := []string{fmt.Sprint(0, learn.Wrong), fmt.Sprint(0, learn.Corrected), fmt.Sprint(1, learn.Right)}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnotherAnswerOfTheListIsNoMiss(t *testing.T) {
	list := deck.Deck{Pairs: []deck.Pair{{Question: "bank", Answer: "Bank"}, {Question: "shore", Answer: "Ufer"}, {Question: "bank", Answer: "Ufer"}}}
	record := new(memory)
	lesson, err := learn.New(list, learn.Options{Game: match.Options{Pairs: 2}, Record: record})
	if err != nil {
		t.Fatal(err)
	}
	if _, err := match.Play(t.Context(), dialogtest.New("bank", "Ufer", "bank", "Bank", dialogtest.Cancel), lesson.Game()); err != nil {
		t.Fatal(err)
	}
	if len(record.answers) != 1 || record.answers[0].Outcome != learn.Right {
		t.Errorf("the record has %v", record.answers)
	}
}

func TestALessonSaysWhatToSaveInstead(t *testing.T) {
	if data, err := json.Marshal(newLearner(t, numbered(2), nil).Lesson); !strings.Contains(fmt.Sprint(err), "save its Game") {
		t.Errorf("got %s, %v", data, err)
	}
	if err := json.Unmarshal([]byte("{}"), newLearner(t, numbered(2), nil).Lesson); !strings.Contains(fmt.Sprint(err), "save its Game") {
		t.Errorf("got %v", err)
	}
}

func TestAnswersWaitForARecordThatFails(t *testing.T) {
	full := errors.New("the disk is full")
	record := &memory{err: full}
	l := newLearner(t, numbered(5), record)
	l.try(0, true)
	l.try(1, true)
	if !errors.Is(l.Err(), full) || !errors.Is(l.Save(), full) || l.Standing().Learning != 2 {
		t.Fatalf("got %v and %+v", l.Err(), l.Standing())
	}
	record.err = nil
	l.try(2, true)
	if l.Err() != nil || len(record.answers) != 3 {
		t.Errorf("got %v, with %d answers kept", l.Err(), len(record.answers))
	}
	record.err = full
	if _, err := learn.New(l.list, learn.Options{Record: record}); !errors.Is(err, full) {
		t.Errorf("a record that cannot be read: got %v", err)
	}
}

func TestAnyDeck(t *testing.T) {
	text := rapid.SampledFrom([]string{"a", "b", "c", "d", "\"e\"\t\n", "\xff\\", "é\r", "語"})
	anyPair := rapid.Custom(func(t *rapid.T) deck.Pair { return deck.Pair{Question: text.Draw(t, "q"), Answer: text.Draw(t, "a")} })
	property.Check(t, func(r *rapid.T) {
		pairs := rapid.SliceOfNDistinct(anyPair, 2, 14, rapid.ID).Draw(r, "pairs")
		l := newLearner(r, deck.Deck{Pairs: append(pairs, pairs[0])}, learn.File(filepath.Join(t.TempDir(), "record")))
		for range rapid.IntRange(1, 3).Draw(r, "deals") {
			g := l.Game()
			solution := solve(l)
			if len(solution) != min(len(pairs), 10) {
				r.Fatalf("the deal has the different pairs %q", solution)
			}
			for _, p := range solution {
				question := slices.Index(g.Questions(), match.Card{Text: p.Question})
				if rapid.Bool().Draw(r, "slips") && hasWrongAnswer(g, solution, p.Question) {
					l.must(g.Select(question))
					_, _ = g.Answer(slices.IndexFunc(g.Answers(), isWrongFor(solution, p.Question)))
				}
				l.must(g.Select(question))
				_, _ = g.Answer(slices.Index(g.Answers(), match.Card{Text: p.Answer}))
			}
			if !g.Won() {
				r.Fatalf("the solution %q did not win", solution)
			}
			l.now = l.now.Add(time.Duration(rapid.IntRange(-80, 80).Draw(r, "hours")) * time.Hour)
			played, tallies := l.Standing(), l.Tallies()
			l.reopen()
			if l.Standing() != played || !slices.Equal(l.Tallies(), tallies) {
				r.Fatalf("played %+v %v, and read back %+v %v", played, tallies, l.Standing(), l.Tallies())
			}
		}
	})
}

func isWrongFor(solution []deck.Pair, question string) func(match.Card) bool {
	return func(c match.Card) bool {
		return isOpen(c) && !slices.Contains(solution, deck.Pair{Question: question, Answer: c.Text})
	}
}

func hasWrongAnswer(g *match.Game, solution []deck.Pair, question string) bool {
	return slices.ContainsFunc(g.Answers(), isWrongFor(solution, question))
}

// solve returns the different pairs of a fresh deal. It tries each of the list
// in a lesson on a copy of the record, which deals the same pairs.
func solve(l *learner) (solution []deck.Pair) {
	var answers []learn.Answer
	for a, err := range l.record.Answers() {
		l.must(err)
		answers = append(answers, a)
	}
	for _, p := range l.list.Pairs {
		copied := &memory{answers: slices.Clone(answers)}
		lesson, err := learn.New(l.list, learn.Options{Record: copied, Now: func() time.Time { return l.now }})
		l.must(err)
		twin := lesson.Game()
		_ = twin.Select(slices.Index(twin.Questions(), match.Card{Text: p.Question})) // it fails if that was not dealt
		correct, _ := twin.Answer(slices.Index(twin.Answers(), match.Card{Text: p.Answer}))
		if correct && !slices.Contains(solution, p) {
			solution = append(solution, p)
		}
	}
	return solution
}

func TestALessonsGameIsNotForked(t *testing.T) {
	if _, err := newLearner(t, numbered(3), nil).Game().Fork(nil); !strings.Contains(fmt.Sprint(err), "learn.New") {
		t.Errorf("got %v", err)
	}
}

func TestALessonRestoresOnlyADealOfItsOwnList(t *testing.T) {
	data, err := json.Marshal(newLearner(t, list("cat", "Katze", "dog", "Hund"), nil).Game())
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(data, newLearner(t, list("ox", "Ochse", "dog", "Hund", "cat", "Katze"), nil).Game()); err != nil {
		t.Errorf("for a list that has grown: %v", err)
	}
	other := newLearner(t, list("cat", "chat", "dog", "Hund"), nil).Game()
	err = json.Unmarshal(data, other)
	if !strings.Contains(fmt.Sprint(err), "Katze") || !slices.Contains(other.Answers(), match.Card{Text: "chat"}) {
		t.Errorf("for another list: got %v, and the answers %v", err, other.Answers())
	}
}
