package manual

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/frontends/stdio"
	"github.com/guessing/guessing/match"
	"github.com/guessing/guessing/match/deck"
)

// german is every word that the games below may show, or have typed to them.
const german = `Rate von bis ist keine Zahl liegt außerhalb Höher Tiefer Gewonnen Verloren Punkte Nochmal
	Wähle eine Frage Antwort zu Richtig Falsch Neu gemischt Achtung Letzter Versuch Wirklich verwerfen
	Deine Wahl fehlt ja nein acht Kuh muht Hund bellt Maus`

var germanNumbers = guessing.Messages{
	Ask: func(g *guessing.Game, rejected error) string {
		lo, hi := g.Range()
		prompt := fmt.Sprintf("Rate von %d bis %d:", lo, hi)
		if bad, ok := errors.AsType[*guessing.GuessError](rejected); ok {
			why := map[error]string{guessing.ErrNotNumber: "ist keine Zahl", guessing.ErrOutOfRange: "liegt außerhalb"}
			return bad.Input + " " + why[bad.Err] + ". " + prompt
		}
		if turns := g.Turns(); len(turns) > 0 {
			hints := map[guessing.Hint]string{guessing.TooLow: "Höher! ", guessing.TooHigh: "Tiefer! "}
			return hints[turns[len(turns)-1].Hint] + prompt
		}
		return prompt
	},
	Again: func(g *guessing.Game) string {
		return fmt.Sprintf("%s %d Punkte. Nochmal?", outcome[g.Won()], g.Score())
	},
}

var outcome = map[bool]string{true: "Gewonnen!", false: "Verloren!"}

var germanMatch = match.Messages{
	Question: func(g *match.Game, news match.News) string {
		warning := map[match.Warning]string{match.FewGuesses: "Achtung! ", match.LastGuess: "Letzter Versuch! "}[g.Warning()]
		switch {
		case news.Restarted:
			return "Neu gemischt. Wähle eine Frage:"
		case news.Answered != nil && news.Answered.Correct:
			return "Richtig! " + warning + "Wähle eine Frage:"
		case news.Answered != nil:
			return "Falsch! " + warning + "Wähle eine Frage:"
		}
		return "Wähle eine Frage:"
	},
	Answer: func(g *match.Game) string {
		i, _ := g.Selected()
		return "Antwort zu " + g.Questions()[i].Text + ":"
	},
	Again:   func(g *match.Game, _ match.News) string { return fmt.Sprint(outcome[g.Won()], g.Missed(), " Nochmal?") },
	Restart: func(*match.Game) string { return "Wirklich verwerfen?" },
}

// A tapper is a Chooser that takes its answers from a list, and shows all on a screen.
type tapper struct {
	answers []string
	screen  *strings.Builder
}

func (d *tapper) Input(_ context.Context, prompt string) (string, error) {
	if len(d.answers) == 0 {
		return "", errors.New("no answer is left")
	}
	answer := d.answers[0]
	d.answers = d.answers[1:]
	fmt.Fprintln(d.screen, prompt, answer)
	return answer, nil
}

func (d *tapper) Confirm(ctx context.Context, question string) (bool, error) {
	answer, err := d.Input(ctx, question)
	return answer == "ja", err
}

func (d *tapper) Choose(ctx context.Context, prompt string, options []string) (int, error) {
	for {
		answer, err := d.Input(ctx, fmt.Sprint(prompt, options))
		if i := slices.Index(options, answer); i >= 0 || err != nil {
			return i, err
		}
	}
}

func playInGerman(t *testing.T, d guessing.Dialog) {
	for _, rules := range []guessing.Rules{guessing.Classic(), guessing.Accurate()} {
		g := &guessing.Game{Rules: rules, Secret: guessing.Fixed(7), Messages: germanNumbers}
		if tally, err := guessing.Play(t.Context(), d, g); tally.Won != 1 || err != nil {
			t.Fatalf("got %+v, %v", tally, err)
		}
	}
	animals := deck.Deck{Pairs: []deck.Pair{{Question: "Kuh", Answer: "muht"}, {Question: "Hund", Answer: "bellt"}}}
	g, err := match.New(animals, match.Options{Limit: 3, WarnAt: 1})
	if err == nil {
		err = g.SetResetTitle("Neu")
	}
	if err != nil {
		t.Fatal(err)
	}
	g.Messages = germanMatch
	if tally, err := match.Play(t.Context(), d, g); tally != (guessing.Tally{Won: 1, Lost: 1}) || err != nil {
		t.Fatalf("got %+v, %v", tally, err)
	}
}

func TestAllThreeGamesInGerman(t *testing.T) {
	answers := strings.Fields(`acht 11 1 9 2 3 ja 7 nein    50 7 nein
		Maus Kuh muht Neu nein Neu ja Kuh bellt Kuh bellt Kuh bellt ja Kuh muht Hund bellt nein`)
	var terminal, tablet strings.Builder

	dialog := stdio.New(strings.NewReader(strings.Join(answers, "\n")), &terminal)
	dialog.Echo, dialog.Yes, dialog.No = true, []string{"ja"}, []string{"nein"}
	playInGerman(t, guessing.Menu{
		Dialog:   dialog,
		Ask:      func(first, last string) string { return "Deine Wahl (" + first + "-" + last + ")?" },
		Unlisted: func(answer string) string { return answer + " fehlt." },
	})
	playInGerman(t, &tapper{answers, &tablet})

	words := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`\pL+`).FindAllString(text, -1))))
	}
	if got, want := words(terminal.String()+tablet.String()), words(german); !slices.Equal(got, want) {
		t.Errorf("the words shown are\n%q, want\n%q", got, want)
	}
}
