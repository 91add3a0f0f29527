package classroom_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/viewtest"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/internal/dev/property"
	"github.com/guessing/guessing/internal/typed"
	"github.com/guessing/guessing/match/deck"
	"github.com/guessing/guessing/match/deck/deckfile"
)

// writePaper answers each question that is still to come, and skips those that given lacks.
func writePaper(u viewtest.User, given map[string]string) {
	for slices.Contains(u.Labels(), "Skip") {
		answerOne(u, given)
	}
}

func answerOne(u viewtest.User, given map[string]string) {
	w := viewtest.Body[*view.Writing](u)
	w.Answer.Text = given[w.Question]
	if w.Answer.Text == "" {
		u.Does("Skip")
	} else {
		u.Does("Next")
	}
}

// mend opens a question from the whole paper, and changes its answer.
func mend(u viewtest.User, question, answer string) {
	u.Does(question)
	viewtest.Body[*view.Writing](u).Answer.Text = answer
	u.Does("Back to my paper")
}

// pressName presses a pupil's name on the teacher's screen, and then the labels.
func (l *lesson) pressName(name string, labels ...string) {
	l.t.Helper()
	pupils := l.roster().Pupils
	pupils[slices.IndexFunc(pupils, func(p view.RosterEntry) bool { return p.Name == name })].Open()
	l.Does(labels...)
}

func TestAPaperCanBeChangedUntilItIsHandedIn(t *testing.T) {
	l := serve(t, setup.Plan{Game: setup.Test, List: numbered(3)})
	ann := l.join("Ann")
	ann.Does("Next")
	ann.Sees("Word 1 of 3", "Type your answer first")
	ann.Lacks("Hand in")
	first := viewtest.Body[*view.Writing](ann)
	first.Answer.Text = "a" + first.Question[1:]
	ann.Does("Skip") // which keeps what was typed
	writePaper(ann, nil)
	ann.Sees("2 questions have no answer.")

	other := viewtest.Body[*view.Paper](ann).Answers[1].Question
	mend(ann, other, "a slip")
	ann.Does(other)
	if got := viewtest.Body[*view.Writing](ann).Answer.Text; got != "a slip" {
		t.Errorf("the question opens with %q", got)
	}
	ann.Does("Back to my paper", "Hand in", "Not yet")
	mend(ann, other, "a"+other[1:])
	ann.Does("Hand in")
	ann.Sees("1 question has no answer.")
	ann.Does("Hand in")
	ann.Sees("Your test is handed in.")
	ann.Lacks("2 of 3")

	l.Does("Show answers")
	l.Sees("Everyone has handed in.")
	l.Does("Show answers")
	ann.Sees("You wrote 2 of 3 right: 67%. Your teacher may yet change this mark.", "You gave no answer.")
}

func TestAPaperThatIsHandedInIsAFinishedGame(t *testing.T) {
	l := serve(t, setup.Plan{Game: setup.Test, List: numbered(2)})
	ann := l.join("Ann")
	writePaper(ann, map[string]string{"q0": "a0"})
	ann.Does("Hand in", "Hand in")
	l.wantRows("finished 2 1 2 q1")
}

func TestATestMayHaveFiveHundredQuestions(t *testing.T) {
	serve(t, setup.Plan{Game: setup.Test, List: numbered(500)}).join("Ann").Sees("Word 1 of 500")
}

func TestTheTeachersScreenNeverShowsAMark(t *testing.T) {
	l := serve(t, setup.Plan{Game: setup.Test, List: numbered(3)})
	ann, ben := l.join("Ann"), l.join("Ben")
	writePaper(ann, map[string]string{"q0": "a0", "q1": "no"})
	writePaper(ben, map[string]string{"q0": "a0", "q1": "a1", "q2": "a2"})
	ben.Does("Hand in", "Hand in")
	l.pressName("Ann", "Sign out")
	want := []view.Bar{{Name: "Ann", Begun: 2, All: 3, Text: "away, 2 of 3 answered"}, {Name: "Ben", Done: 1, All: 1, Text: "handed in"}}
	hasBars := func(r *view.Roster) bool {
		return slices.EqualFunc(r.Pupils, want, func(p view.RosterEntry, bar view.Bar) bool { return p.Bar == bar })
	}
	if r := l.roster(); r.Missed != nil || !hasBars(r) {
		t.Errorf("the teacher sees %+v", r)
	}
	for _, ending := range [][2]string{{"Stop", "Keep going"}, {"Show answers", "Show answers"}} {
		l.Does(ending[0])
		l.Sees("1 pupil has not handed in.")
		l.Does(ending[1])
	}
	want[0] = view.Bar{Name: "Ann", Done: 1, All: 1, Text: "away, taken in"}
	if r := l.roster(); len(r.Missed) != 2 || r.Missed[0].Name != "q1 — a1" || !hasBars(r) {
		t.Errorf("then the teacher sees %+v", r)
	}
}

func TestTheTeachersScreenSaysWhenATestIsOver(t *testing.T) {
	l := serve(t, setup.Plan{Game: setup.Test, List: numbered(2)})
	l.join("Ann")
	l.Does("Stop")
	l.Sees("have not seen their marks and corrections")
	l.Does("Keep going", "Show answers", "Show answers")
	if screen := viewtest.Body[*view.Tablets](l.User); screen.Code != nil || screen.Directions[0] != "The test is over." {
		t.Errorf("the teacher sees %+v", screen)
	}
	l.Lacks("Open http")
	l.Does("Stop")
	l.Lacks("have not seen")
}

// types has a pupil type in the field, and press nothing.
func types(w *view.Writing, text string) {
	w.Answer.Text = text
	w.Keep()
}

func TestWhatIsTypedIsOnThePaperUntilTheTestIsOver(t *testing.T) {
	l := serve(t, setup.Plan{Game: setup.Test, List: listOf("cheese\tKäse\ncurd\tKäse\n")})
	types(viewtest.Body[*view.Writing](l.join("Ann")), "Kä")
	l.pressName("Ann", "Sign out")
	ann := l.join("Ann")
	ann.Does("That is me")
	word := viewtest.Body[*view.Writing](ann)
	if word.Answer.Text != "Kä" {
		t.Errorf("on another tablet, the field has %q", word.Answer.Text)
	}
	types(word, "Käse")
	l.Does("Show answers", "Show answers")
	types(word, "Käse ")
	ann.Lacks("after the end")
	types(word, "Käsekuchen")
	ann.Sees("You wrote 1 of 2 right", "“Käsekuchen” to “"+word.Question+"” came after the end")
	l.wantRows("unfinished 1 1 2 " + map[string]string{"cheese": "curd", "curd": "cheese"}[word.Question])
}

func TestNoPaperMovesOnceTheAnswersAreShown(t *testing.T) {
	l := serve(t, setup.Plan{Game: setup.Test, List: numbered(2)})
	writePaper(l.join("Ann"), map[string]string{"q0": "a0"})
	l.pressName("Ann", "Sign out")
	quick := l.tablet()
	naming := quick.Box()
	classmate := l.join("Ann")
	thatIsMe := classmate.Box().Actions[0]
	l.Does("Show answers", "Show answers")
	thatIsMe.Do()
	naming.Fields[0].Text = "Ann"
	naming.Actions[0].Do()
	for _, u := range []viewtest.User{classmate, quick, l.tablet()} {
		u.Sees("The test is over.", "Ask your teacher")
		u.Lacks("1 of 2")
	}
}

func TestThatIsMeMeansThePupilWhoWasShown(t *testing.T) {
	l := serve(t, setup.Plan{Game: setup.Test, List: numbered(3)})
	for _, name := range []string{"Ann", "Ben"} {
		answerOne(l.join(name), map[string]string{"q0": "x", "q1": "x", "q2": "x"})
		l.pressName(name, "Sign out")
	}
	ann, ben := l.join("Ann"), l.join("Ben")
	l.pressName("Ann", "Rename…")
	l.Fills("Anna")
	l.pressName("Ben", "Remove…", "Remove")
	ann.Does("That is me")
	ann.Sees("Test (Anna)", "Word 2 of 3")
	ben.Does("That is me")
	ben.Sees("Your teacher has removed that name")
}

func TestAPupilWhoIsAwayIsRemovedAfterAQuestion(t *testing.T) {
	l := serve(t, setup.Plan{Game: setup.Test, List: numbered(2)})
	writePaper(l.join("Ann"), map[string]string{"q0": "a0", "q1": "a1"})
	writePaper(l.join("Joke"), map[string]string{"q0": "x"})
	l.Does("Hide names", words.ChoosePupil, "Ann")
	l.Lacks("Remove…")
	l.Does("Sign out", words.ChoosePupil, "Ann", "Remove…")
	l.join("Ann").Does("That is me")
	l.Does("Remove")
	l.Sees("Ann has come back, and is not removed.")
	l.Does("OK", words.ChoosePupil, "Joke", "Sign out", words.ChoosePupil, "Joke", "Remove…")
	l.Sees("Remove Joke?\nThe pupil and their 1 answer will be gone")
	l.Does("Remove")
	l.wantRows("unfinished 2 2 2")
}

func TestASecondAnnIsNeverPutOnTheFirstAnnsPaper(t *testing.T) {
	l := serve(t, setup.Plan{Game: setup.Test, List: numbered(3)})
	first := l.join("Ann")
	answerOne(first, map[string]string{"q0": "x", "q1": "x", "q2": "x"})
	second := l.join("ann")
	second.Sees("ann is in this lesson already", "add a letter of your surname")

	l.pressName("Ann", "Sign out")
	first.Sees("Your teacher has signed you out.")
	second.Fills("ann")
	second.Sees("Ann had got this far: 1 of 3 answered.")
	second.Does("No, give another name")
	second.Fills("Ann B")
	second.Sees("Test (Ann B)", "Word 1 of 3")

	third := l.join("Ann")
	first.Fills("Ann")
	first.Does("That is me")
	first.Sees("Test (Ann)", "Word 2 of 3")
	third.Does("That is me")
	third.Sees("Ann is in this lesson already")
}

func TestTheTeacherRenamesAPupilInMidGame(t *testing.T) {
	l := serve(t, setup.Plan{Game: setup.Learn, List: numbered(3)})
	rude := l.join("Rude")
	l.join("Ben")
	l.pressName("Rude", "Rename…")
	l.Fills("ben")
	l.Sees("Another pupil has that name.")
	l.Fills("Ann")
	rude.Sees("Learn a list (Ann)")
}

// markOf sits a test alone, and returns the row of its result.
func markOf(t *testing.T, p setup.Plan, given map[string]string) string {
	l := serve(t, p.With(setup.Test))
	ann := l.join("Ann")
	writePaper(ann, given)
	l.Does("Show answers", "Show answers")
	return ann.Box().Lines[0]
}

func TestATestMayNeedNoAccents(t *testing.T) {
	given := map[string]string{"friend": "amicus", "king": "rēx"}
	for points, rules := range map[int]typed.Rules{1: {}, 2: {IgnoreAccents: true}} {
		p := setup.Plan{List: listOf("friend\tamīcus\nking\trēx\n"), Judging: rules}
		if got := markOf(t, p, given); !strings.HasPrefix(got, words.YourMark(points, 2)) {
			t.Errorf("with %+v: %q", rules, got)
		}
	}
}

func TestATestFollowsTheDirectionAndEveryPart(t *testing.T) {
	verbs := [][3]string{{"gehen", "go, went, gone", "went"}, {"sehen", "see, saw, seen", "seen"}, {"essen", "eat, ate, eaten", "eat"}}
	property.Check(t, func(rt *rapid.T) {
		p := setup.Plan{Reverse: rapid.Bool().Draw(rt, "reverse"), Judging: typed.Rules{Whole: rapid.Bool().Draw(rt, "whole")}}
		var list strings.Builder
		given := map[string]string{}
		points := 0
		for _, verb := range verbs {
			if p.Reverse {
				fmt.Fprintf(&list, "%s\t%s\n", verb[1], verb[0])
			} else {
				fmt.Fprintf(&list, "%s\t%s\n", verb[0], verb[1])
			}
			given[verb[0]] = rapid.SampledFrom(verb[1:]).Draw(rt, "answer")
			if given[verb[0]] == verb[1] || !p.Judging.Whole {
				points++
			}
		}
		p.List = listOf(list.String())
		if got := markOf(t, p, given); !strings.HasPrefix(got, words.YourMark(points, len(verbs))) {
			rt.Fatalf("%q for %q, want %d points", got, given, points)
		}
	})
}

func TestAnAnswerOfAnotherUnitIsRightInClassToo(t *testing.T) {
	text := "Week 1\nbank - Bank\nox - Ochse\n\nWeek 2\nbank - Ufer\nbee - Biene\n"
	list := setup.Read("list", strings.NewReader(text), deckfile.Options{Units: []string{"Week 1"}})
	if got := markOf(t, setup.Plan{List: list}, map[string]string{"bank": "Ufer", "ox": "Biene"}); !strings.Contains(got, "1 of 2") {
		t.Errorf("got %q", got)
	}
}

func TestAMarkDependsOnlyOnTheAnswers(t *testing.T) {
	list := listOf("groß\tbig, large\ngroß\ttall, big\nHund\tdog\nKäse\tcheese\nMorgen\tmorning\nMorgen\ttomorrow\n")
	rightFor := map[string][]string{"groß": {"big", "tall"}, "Hund": {"dog"}, "Käse": {"cheese"}, "Morgen": {"tomorrow"}}
	questions := slices.Sorted(maps.Keys(rightFor))
	texts := rapid.SampledFrom([]string{"", "big", "tall", "dog", "cheese", "cheeze", "tomorrow"})
	property.Check(t, func(rt *rapid.T) {
		l := serve(t, setup.Plan{Game: setup.Test, List: list, Seed: new(rapid.Uint64().Draw(rt, "order"))})
		ann := l.join("Ann")
		given := map[string]string{}
		for _, question := range questions {
			given[question] = texts.Draw(rt, "first answer")
		}
		maybeChangeTablet := func() {
			hasAnswered := !strings.HasPrefix(l.roster().Pupils[0].Text, "0 ")
			if hasAnswered && rapid.Bool().Draw(rt, "flat battery") {
				l.pressName("Ann", "Sign out")
				ann = l.join("Ann")
				ann.Does("That is me")
			}
		}
		for range questions {
			answerOne(ann, given)
			maybeChangeTablet()
		}
		for _, question := range rapid.SliceOfN(rapid.SampledFrom(questions), 0, 6).Draw(rt, "mended") {
			given[question] = texts.Draw(rt, "later answer")
			mend(ann, question, given[question])
			maybeChangeTablet()
		}
		points := 0
		for question, answer := range given {
			if slices.Contains(rightFor[question], answer) {
				points++
			}
		}
		l.Does("Show answers", "Show answers")
		if got := ann.Box().Lines[0]; !strings.HasPrefix(got, words.YourMark(points, len(questions))) {
			rt.Fatalf("%q for %q", got, given)
		}
	})
}

func TestEveryCorrectionIsAcceptedWhenItIsTyped(t *testing.T) {
	pieces := append(strings.Fields("der Hund die Bank to go a e f. 1. 2. 3 0,5 heureux Cl- ! sb. l' ß 猫 , ; / ( ) - ¨ . + = …"), " ", " ", ", -", " / ")
	card := rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 8), func(p []string) string { return strings.Join(strings.Fields(strings.Join(p, "")), " ") })
	cards := rapid.SliceOfN(card.Filter(func(text string) bool { return text != "" }), 1, 3)
	property.Check(t, func(rt *rapid.T) {
		list := new(setup.List)
		for _, question := range []string{"one", "two", "three"} {
			for _, answer := range cards.Draw(rt, question) {
				list.Deck.Pairs = append(list.Deck.Pairs, deck.Pair{Question: question, Answer: answer})
			}
		}
		p := setup.Plan{Game: setup.Test, List: list, Judging: typed.Rules{Whole: rapid.Bool().Draw(rt, "whole")}}
		l := serveWith(t, p, "")
		ann := l.tablet()
		l.Does("Show answers", "Show answers")
		shown := map[string]string{}
		for _, pair := range ann.Box().Reviews[0].Pairs {
			shown[pair.Question] = pair.Answer
		}
		if got := markOf(t, p, shown); !strings.HasPrefix(got, words.YourMark(3, 3)) {
			rt.Fatalf("in a test, %q gets %q", shown, got)
		}
		for ann.Does("Practise those"); ann.Box() == nil; {
			typesFrom(ann, shown)
			if news := viewtest.Body[*view.Writing](ann).News; news.Mood != view.Right {
				rt.Fatalf("in the practice, %q gets %q", shown, news.Text)
			}
		}
	})
}
