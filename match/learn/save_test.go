package learn_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/guessing/guessing/internal/dev/property"
	"github.com/guessing/guessing/match"
	"github.com/guessing/guessing/match/learn"
)

const keptWriting = "testdata/saved-v1.json"

var berries = list("berry", "Erdbeere", "berry", "Himbeere", "cheese", "Käse", "ox", "Ochse")

// describe returns all that a caller can learn about a round.
func describe(w *learn.Writing) string {
	right, asked, pairs := w.Score()
	_, asking := w.Question()
	prompt := learn.English().Again(w)
	if asking {
		prompt = learn.English().Ask(w)
	}
	return fmt.Sprintf("%q %d %d %d %v %v %+v", prompt, right, asked, pairs, w.Missed(), w.SecondTries(), w.Last())
}

// makeMove types a move, but for those that name a method.
func makeMove(w *learn.Writing, move string) {
	_, asking := w.Question()
	switch {
	case move == "Overrule":
		w.Overrule()
	case move == "TakeBack":
		w.TakeBack()
	case asking:
		w.Answer(move)
	default:
		w.Next()
	}
}

func TestSavingAtEveryPromptChangesNothing(t *testing.T) {
	moves := rapid.SampledFrom([]string{"Erdbeere", "Himbeere", "Erdbere", "Käse", "Kase", "Ochse", "x", "?", "", "Overrule", "TakeBack"})
	property.Check(t, func(t *rapid.T) {
		isTest, seed := rapid.Bool().Draw(t, "test"), rapid.Uint64().Draw(t, "seed")
		noInstantRepeat := rapid.Bool().Draw(t, "no instant repeat")
		// The source of rounds is not saved, so it starts afresh whenever it may be used.
		source := match.Seeded(seed)
		rewind := func() { *source = *match.Seeded(seed) }
		begin := func(record learn.Record) *learn.Writing {
			rewind()
			options := learn.Options{Game: match.Options{Pairs: 3, Rand: source}, Record: record, NoInstantRepeat: noInstantRepeat}
			options.Now = func() time.Time { return monday }
			lesson, err := learn.New(berries, options)
			if err != nil {
				t.Fatal(err)
			}
			if isTest {
				return lesson.Test()
			}
			return lesson.Writing()
		}
		unbrokenRecord, brokenRecord := new(memory), new(memory)
		unbroken, broken := begin(unbrokenRecord), begin(brokenRecord)
		for _, move := range rapid.SliceOfN(moves, 20, 60).Draw(t, "moves") {
			data, err := json.Marshal(broken)
			broken = begin(brokenRecord)
			if err := errors.Join(err, json.Unmarshal(data, broken)); err != nil {
				t.Fatal(err)
			}
			for _, w := range []*learn.Writing{unbroken, broken} {
				rewind()
				makeMove(w, move)
			}
			if describe(broken) != describe(unbroken) || !slices.Equal(brokenRecord.answers, unbrokenRecord.answers) {
				t.Fatalf("got %s with %v\nwant %s with %v", describe(broken), brokenRecord.answers, describe(unbroken), unbrokenRecord.answers)
			}
		}
	})
}

func TestASavedWritingOfVersion1IsReadAndWritten(t *testing.T) {
	kept := strings.TrimSpace(content(t, keptWriting))
	w := newLearner(t, berries, nil).Writing()
	if err := json.Unmarshal([]byte(kept), w); err != nil {
		t.Fatal(err)
	}
	const want = `"Wrong!  It is “Ochse”.\nWrite the answer to “berry”, or ? to see it:" 2 3 4 [{ox Ochse}] [{cheese Käse}]`
	if data, err := json.Marshal(w); !strings.HasPrefix(describe(w), want) || string(data) != kept {
		t.Errorf("got %s, which is saved as %s: %v", describe(w), data, err)
	}
}

func TestWhatCannotBeRestoredChangesNothing(t *testing.T) {
	kept := content(t, keptWriting)
	for _, c := range [][3]string{
		{`"version":1`, `"version":2`, "version 2"},
		{`"writing"`, `"match"`, "not a saved writing"},
		{`"test"`, `"exam"`, "damaged"},
		{`"Ochse"`, `"Stier"`, "no longer has"},
		{`"Himbeere"`, `"Erdbeere"`, "twice"},
		{`"pair":2`, `"pair":0`, "not being asked"},
		{`"pair":2`, `"pair":4`, "not being asked"},
		{`"Refused"`, `"Blank"`, "verdict"},
		{`"Refused"`, `"Refused","overruled":true`, "verdict"},
	} {
		w := newLearner(t, berries, nil).Writing()
		before := describe(w)
		err := json.Unmarshal([]byte(strings.Replace(kept, c[0], c[1], 1)), w)
		if !strings.Contains(fmt.Sprint(err), c[2]) || describe(w) != before {
			t.Errorf("with %s: got %v, and %s", c[1], err, describe(w))
		}
	}
}

func FuzzRestore(f *testing.F) {
	f.Add([]byte(content(f, keptWriting)))
	f.Fuzz(func(t *testing.T, data []byte) {
		w := newLearner(t, berries, nil).Writing()
		if w.UnmarshalJSON(data) != nil {
			return
		}
		for _, move := range []string{"Overrule", "TakeBack", "x", "Käse"} {
			makeMove(w, move)
		}
		if right, asked, pairs := w.Score(); right > asked || asked > pairs {
			t.Fatalf("got %s", describe(w))
		}
	})
}
