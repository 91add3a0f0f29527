package dialogtest

import (
	"context"
	"html"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/guessing/guessing"
)

func allClauses() []clause { return slices.Concat(answerClauses(), promptClauses(), failureClauses()) }

// failures returns what the four suites say of an adapter. The clock is fake,
// so the watchdog takes no time.
func failures(t *testing.T, model adapter) (messages []string) {
	run := func(c clause, check func(context.Context, *adapter) error) {
		synctest.Test(t, func(t *testing.T) {
			a := model
			a.screen, a.given, a.gone = new(screen), make(chan Reply, 1), make(chan struct{})
			defer close(a.gone)
			if err := check(t.Context(), &a); err != nil {
				messages = append(messages, c.name+": "+err.Error())
			}
		})
	}
	for _, c := range allClauses() {
		run(c, func(ctx context.Context, a *adapter) error {
			a.replies, a.broken = c.replies(), strings.HasPrefix(c.name, "Broken")
			return c.check(ctx, a, a.Screen)
		})
	}
	for _, c := range conversationClauses() {
		run(c, func(ctx context.Context, a *adapter) error { return c.converse(ctx, a, a) })
	}
	return messages
}

func TestEveryFlawFails(t *testing.T) {
	for flaw, a := range flawed {
		messages := failures(t, a)
		if len(messages) == 0 {
			t.Errorf("an adapter that %s passes", flaw)
		}
		if strings.Contains(strings.Join(messages, ""), "\n") {
			t.Errorf("a failure of an adapter that %s has several lines: %q", flaw, messages)
		}
	}
}

func TestSoundAdaptersPass(t *testing.T) {
	for habit, a := range sound {
		if messages := failures(t, a); messages != nil {
			t.Errorf("an adapter that %s fails with %s", habit, messages[0])
		}
	}
}

func TestAFailureSaysWhatWasSentAndWhatCameBack(t *testing.T) {
	const want = `AnswersInOrder: call 5, Input("<b>R_D</b> &amp; C:\\new é\nYour answer?"), where the player gives "007": got "7"; want "007"`
	if got := failures(t, flawed["drops an answer's zeros"]); !slices.Equal(got, []string{want}) {
		t.Errorf("got %s", got)
	}
}

func TestNoTwoSubtestsShareAName(t *testing.T) {
	seen := map[string]bool{}
	for _, c := range allClauses() {
		if seen[c.name] {
			t.Errorf("%s is there twice", c.name)
		}
		seen[c.name] = true
	}
}

// A test cannot fail and pass at once, so the failing ones run in a process of their own.
func TestTheExportedTestsCanFail(t *testing.T) {
	const name = "TestTheExportedTestsCanFail"
	if os.Getenv(name) != "" {
		leaves := func(*testing.T) guessing.Dialog { return New(Cancel) }
		t.Run("Dialog", func(t *testing.T) {
			TestDialog(t, func(t *testing.T, _ []Reply) guessing.Dialog { return leaves(t) })
		})
		t.Run("Failure", func(t *testing.T) { TestFailure(t, leaves) })
		t.Run("Silence", func(t *testing.T) { TestFailure(t, func(*testing.T) guessing.Dialog { return New("y") }) })
		t.Run("Prompts", func(t *testing.T) {
			TestPrompts(t, func(_ *testing.T, replies []Reply) (guessing.Dialog, func() string) {
				script := New(replies[0].Text)
				return script, func() string { return html.UnescapeString(script.Transcript()) }
			})
		})
		return
	}
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+name+"$")
	child.Env = append(child.Environ(), name+"=child")
	out, _ := child.CombinedOutput()
	for _, failed := range []string{"Dialog/AnswersInOrder", "Failure/BrokenConfirm", "Silence/BrokenInput", "Prompts/ShowsInput", "Prompts/ShowsChoose"} {
		if !strings.Contains(string(out), "--- FAIL: "+name+"/"+failed) {
			t.Errorf("%s did not fail in\n%s", failed, out)
		}
	}
}
