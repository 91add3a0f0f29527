package browser_test

import (
	"encoding/csv"
	"fmt"
	"net/http"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
	"github.com/guessing/guessing/internal/dev/visitor"
)

const testWords = 12

var (
	askedWord = regexp.MustCompile(`>q(\d+)</h2>`)
	anAnswer  = regexp.MustCompile(`Antwort|Correct|Wrong|Nearly`)
)

// A candidate is a pupil who knows the words whose numbers are below knows.
type candidate struct {
	*visitor.Visitor
	t     *testing.T
	name  string
	knows int
	page  visitor.Page
	asked []string
}

func (c *candidate) joins(link string) {
	c.Visitor = visitor.New(link, nil)
	c.page = c.Submit(c.Get(), c.name, words.Join)
}

// writes answers so many words, with every slip that a child makes on the way.
func (c *candidate) writes(count int) {
	for range count {
		if anAnswer.MatchString(c.page.HTML) {
			c.t.Errorf("%s is shown %s", c.name, c.page.Shown())
		}
		number := askedWord.FindStringSubmatch(c.page.HTML)[1]
		c.asked = append(c.asked, number)
		var n int
		_, _ = fmt.Sscan(number, &n) // it is digits
		typed, button := "Antwort "+number, words.NextWord
		if n >= c.knows {
			typed, button = "Antwrt "+number, []string{words.NextWord, words.SkipWord}[n%2]
		}
		before := c.Submit(c.page, " ", words.NextWord)
		c.Submit(before, typed, button)
		c.Submit(before, typed, button)                     // a double tap
		c.Submit(before, "Antwort "+number, words.NextWord) // Back, and a better answer
		c.page = c.Get()
	}
}

// foolsAbout presses every button that there is, and some that there are not.
func (c *candidate) foolsAbout(mayKnow bool) {
	for turn := range 40 {
		if !mayKnow && anAnswer.MatchString(c.page.HTML) {
			c.t.Errorf("%s is shown %s", c.name, c.page.Shown())
		}
		form := c.page.Form("", "Antwort "+fmt.Sprint(turn%testWords))
		form.Set("do", fmt.Sprint(turn%4))
		c.page = c.Do(http.MethodPost, form.Encode())
	}
}

func TestThirtyPupilsEachGetTheMarkThatTheyEarned(t *testing.T) {
	var list strings.Builder
	for i := range testWords {
		fmt.Fprintf(&list, "q%d\tAntwort %d\n", i, i)
	}
	workbook := filepath.Join(t.TempDir(), "marks.xlsx")
	teacher, link := teachList(t, setup.Test, list.String(), workbook)
	var class []*candidate
	for i := range 30 {
		class = append(class, &candidate{t: t, name: fmt.Sprint("Pupil ", i), knows: i % (testWords + 1)})
	}
	writers, blank, flat := class[:27], class[27:], class[9]
	together := func(pupils []*candidate, do func(*candidate)) {
		var all sync.WaitGroup
		for _, c := range pupils {
			all.Go(func() { do(c) })
		}
		summary(teacher) // which the teacher's screen reads meanwhile
		all.Wait()
	}

	together(class, func(c *candidate) { c.joins(link) })
	together(writers, func(c *candidate) { c.writes(5) })
	if got := summary(teacher); !strings.Contains(got, "Pupil 9: 5 of 12 answered") || strings.Contains(got, "missed") {
		t.Errorf("while they write, the teacher sees %s", got)
	}
	signOut(t, teacher, flat.name)
	flat.Submit(flat.page, "on the old tablet", words.NextWord)
	flat.joins(link)
	flat.page = flat.Press(flat.page, words.ThatIsMe)
	together(writers, func(c *candidate) {
		c.writes(testWords - 5)
		c.page = c.Press(c.page, words.HandIn, words.HandIn)
		c.foolsAbout(false)
		if different := slices.Compact(slices.Sorted(slices.Values(c.asked))); len(different) != testWords || !c.page.Says(words.HandedIn) {
			t.Errorf("%s was asked %q, and reads %s", c.name, c.asked, c.page.Shown())
		}
	})

	press(t, teacher, words.ShowAnswers, words.ShowAnswers)
	for _, c := range blank {
		c.knows = 0
	}
	together(class, func(c *candidate) {
		c.page = c.Get()
		if shown := strings.Count(c.page.Shown(), "Antwort"); shown != testWords-c.knows || !c.page.Says(words.YourMark(c.knows, testWords)) {
			t.Errorf("%s has %d corrections", c.name, shown)
		}
		c.foolsAbout(true)
	})
	if got := summary(teacher); !strings.Contains(got, "Pupil 27: taken in") || !strings.Contains(got, "Pupil 9: handed in") || !strings.Contains(got, "q11 — Antwort 11: missed by 25 of 27") {
		t.Errorf("the teacher sees %s", got)
	}
	teacher.View().Body.(*view.Tablets).Stop()

	var want, inTable, inWorkbook []string
	for _, c := range class {
		want = append(want, fmt.Sprint(c.name, " test ", c.knows, " ", !slices.Contains(blank, c)))
	}
	rows, err := csv.NewReader(strings.NewReader(results(t, strings.TrimSuffix(workbook, "xlsx")+"csv"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range rows[1:] {
		inTable = append(inTable, fmt.Sprint(row[1], " ", row[2], " ", row[6], " ", row[4] == "finished"))
	}
	book, err := excelize.OpenFile(workbook)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = book.Close() }()
	rows, _ = book.GetRows("Marks") // the comparison fails without them
	for _, row := range rows[4:] {
		inWorkbook = append(inWorkbook, fmt.Sprint(row[0], " test ", row[1], " ", row[4] == "yes"))
	}
	if !slices.Equal(inWorkbook, want) || !slices.Equal(slices.Sorted(slices.Values(inTable)), slices.Sorted(slices.Values(want))) {
		t.Errorf("the table has %q\nthe workbook %q\nwant %q", inTable, inWorkbook, want)
	}
}

func TestAPupilPractisesOnlyTheirMissesAndComesBack(t *testing.T) {
	teacher, link := teachList(t, setup.Test, "q0\tAntwort 0\nq1\tAntwort 1\nq2\tAntwort 2\n", filepath.Join(t.TempDir(), "results.csv"))
	ann := &candidate{t: t, name: "Ann", knows: 2}
	ann.joins(link)
	ann.writes(3)
	press(t, teacher, words.ShowAnswers, words.ShowAnswers)
	page := ann.Press(ann.Get(), words.Practise)
	want(t, page, 200, "Practice (Ann)")
	page = ann.Submit(page, "Antwort 2", words.Check)
	want(t, page, 200, "You have practised 1 pair.")
	want(t, ann.Press(page, words.BackToTest), 200, "You wrote 2 of 3 right: 67%.")

	want(t, visitor.New(link, nil).Get(), 200, words.TooLate)
}
