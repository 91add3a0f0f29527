package dialogtest

import (
	"context"
	"errors"
	"fmt"
	"html"
	"io"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/guessing/guessing"
)

// An adapter is a sound Chooser. Each function that is set alters one part of it.
type adapter struct {
	only    method                                      // the alteration is for this method alone
	prompt  func(string) string                         // as it is shown
	option  func(string) string                         // as it is shown
	list    func(options []string) []string             // as it is shown
	answer  func(string) string                         // as it is returned
	index   func(options []string, picked int) int      // as it is returned
	context func(context.Context) context.Context       // that it waits for
	ending  func(ctx context.Context, err error) error  // for any error
	confirm func(yes bool, err error) (bool, error)     // as it is returned
	before  func(a *adapter, ctx context.Context) error // each call
	shows   func(prompts []string) string               // one of the prompts so far, in place of the last
	lists   func(lists [][]string) []string             // likewise, for the options
	// swallows has a call that its context ended still take the next reply.
	swallows bool
	// repeatsAnswer has an empty answer stand for the one before it.
	repeatsAnswer bool
	// keepsContext has every call wait with the first call's context, for as long as that is alive.
	keepsContext bool
	// lag is how long the screen takes to show what was written to it.
	lag time.Duration

	replies []Reply
	broken  bool
	screen  *screen
	given   chan Reply // by a Player
	prompts []string
	options [][]string
	first   context.Context
	typed   string
	gone    chan struct{} // closed at the end of the test
}

// A screen is written by a call, and read by the player meanwhile.
type screen struct {
	mu      sync.Mutex
	text    string
	written time.Time // when the last line was
}

func (s *screen) write(line string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.text += line + "\n"
	s.written = time.Now()
}

func (a *adapter) Screen() string {
	a.screen.mu.Lock()
	defer a.screen.mu.Unlock()
	if time.Since(a.screen.written) < a.lag {
		return ""
	}
	return a.screen.text
}

func (a *adapter) Give(reply Reply) { a.given <- reply }

var errBroken = errors.New("the connection is gone")

func altered[T string | []string](alter func(T) T, value T) T {
	if alter == nil {
		return value
	}
	return alter(value)
}

// forMethod returns a, or a sound twin if a's alteration is for another method.
func (a *adapter) forMethod(m method) *adapter {
	if a.only == "" || a.only == m {
		return a
	}
	return new(adapter)
}

func (a *adapter) ask(ctx context.Context, m method, prompt string, options ...string) (Reply, error) {
	flaws := a.forMethod(m)
	if flaws.before != nil {
		if err := flaws.before(a, ctx); err != nil {
			return Reply{}, err
		}
	}
	if flaws.context != nil {
		ctx = flaws.context(ctx)
	}
	if a.keepsContext && a.first != nil && a.first.Err() == nil {
		ctx = a.first
	} else if a.keepsContext {
		a.first = ctx
	}
	a.prompts, a.options = append(a.prompts, prompt), append(a.options, options)
	if flaws.shows != nil {
		prompt = flaws.shows(a.prompts)
	}
	if flaws.lists != nil {
		options = flaws.lists(a.options)
	}
	a.screen.write(altered(flaws.prompt, prompt))
	if m == choose {
		for _, option := range altered(a.list, options) {
			a.screen.write(altered(a.option, option))
		}
	}
	reply, err := a.next(ctx)
	if err != nil && flaws.ending != nil {
		err = flaws.ending(ctx, err)
	}
	return reply, err
}

func (a *adapter) next(ctx context.Context) (reply Reply, err error) {
	switch {
	case ctx.Err() != nil:
		return reply, ctx.Err()
	case a.broken:
		return reply, errBroken
	case len(a.replies) == 0:
		select {
		case reply = <-a.given:
			return reply, nil
		case <-ctx.Done():
		case <-a.gone:
		}
		if a.swallows {
			go a.swallowReply()
		}
		return reply, ctx.Err()
	}
	reply, a.replies = a.replies[0], a.replies[1:]
	if reply.Act == Leave {
		return reply, guessing.ErrCanceled
	}
	return reply, nil
}

func (a *adapter) swallowReply() {
	select {
	case <-a.given:
	case <-a.gone:
	}
}

func (a *adapter) Input(ctx context.Context, prompt string) (string, error) {
	reply, err := a.ask(ctx, input, prompt)
	if reply.Text != "" || !a.repeatsAnswer {
		a.typed = reply.Text
	}
	return altered(a.answer, a.typed), err
}

func (a *adapter) Confirm(ctx context.Context, question string) (bool, error) {
	reply, err := a.ask(ctx, confirm, question)
	if a.confirm != nil {
		return a.confirm(reply.Act == Yes, err)
	}
	return reply.Act == Yes, err
}

func (a *adapter) Choose(ctx context.Context, prompt string, options []string) (int, error) {
	reply, err := a.ask(ctx, choose, prompt, options...)
	if err == nil && a.index != nil {
		return a.index(options, reply.Index), nil
	}
	return reply.Index, err
}

func cutAt(bytes int) func(string) string {
	return func(s string) string { return s[:min(len(s), bytes)] }
}

func replacing(pattern, with string) func(string) string {
	return func(s string) string { return regexp.MustCompile(pattern).ReplaceAllString(s, with) }
}

func byLines(alter func([]string) []string) func(string) string {
	return func(s string) string { return strings.Join(alter(strings.Split(s, "\n")), "\n") }
}

func first(n int) func([]string) []string {
	return func(all []string) []string { return all[:min(len(all), n)] }
}

func reversed(all []string) []string {
	slices.Reverse(all)
	return all
}

// turning replaces one ending of a call with another.
func turning(from, to error) func(context.Context, error) error {
	return func(_ context.Context, err error) error {
		if errors.Is(err, from) {
			return to
		}
		return err
	}
}

// findingBy returns the first option that is taken for the picked one.
func findingBy(same func(option, picked string) bool) func([]string, int) int {
	return func(options []string, i int) int {
		return slices.IndexFunc(options, func(option string) bool { return same(option, options[i]) })
	}
}

// leavingAt takes an answer for the wish to leave.
func leavingAt(word string) func(*adapter, context.Context) error {
	return func(a *adapter, _ context.Context) error {
		if len(a.replies) > 0 && a.replies[0].Text == word {
			return guessing.ErrCanceled
		}
		return nil
	}
}

func asFormat(s string) string { return fmt.Sprintf(s, nil...) }

// flawed has one flaw in each adapter.
var flawed = map[string]adapter{
	"formats the prompt":             {prompt: asFormat},
	"formats the prompt of Choose":   {prompt: asFormat, only: choose},
	"expands variables":              {prompt: os.ExpandEnv},
	"expands variables in Confirm":   {prompt: os.ExpandEnv, only: confirm},
	"eats Markdown":                  {prompt: replacing(`\*(\w+)\*`, "$1")},
	"eats links":                     {prompt: replacing(`\[(\w+)\]\(\w+\)`, "$1")},
	"eats tags":                      {prompt: replacing(`<[^>]*>`, "")},
	"reads entities":                 {prompt: html.UnescapeString},
	"escapes twice":                  {prompt: html.EscapeString},
	"reads backslashes":              {prompt: replacing(`\\t`, "\t")},
	"loses emoji":                    {prompt: replacing(`[\x{10000}-\x{10FFFF}]`, "")},
	"has only Latin-1":               {prompt: replacing(`[^\x00-\xff]`, "?")},
	"shouts":                         {prompt: strings.ToUpper},
	"takes a dash for an option":     {prompt: replacing(`^-.*`, "")},
	"cuts the prompt at 80 bytes":    {prompt: cutAt(80)},
	"cuts the prompt at 256 bytes":   {prompt: cutAt(256), only: choose},
	"cuts each line at 80":           {prompt: replacing(`(?m)^(.{80}).+$`, "$1")},
	"leaves out a line's middle":     {prompt: replacing(`(?m)^(.{60}).+(.{60})$`, "$1…$2")},
	"shows five lines":               {prompt: byLines(first(5))},
	"shows three lines above a list": {prompt: byLines(first(3)), only: choose},
	"shows twelve lines in Confirm":  {prompt: byLines(first(12)), only: confirm},
	"shows the last line":            {prompt: replacing(`(?s).*\n`, "")},
	"stops at a blank line":          {prompt: replacing(`(?s)\n\n.*`, "")},
	"joins the lines":                {prompt: replacing(`\n`, " ")},
	"joins the lines of Confirm":     {prompt: replacing(`\n`, ""), only: confirm},
	"drops spaces":                   {prompt: replacing(` `, "")},
	"drops combining marks":          {prompt: replacing(`\p{Mn}`, "")},
	"drops Hebrew":                   {prompt: replacing(`\p{Hebrew}`, "")},
	"drops lines that begin with #":  {prompt: replacing(`(?m)^#.*\n`, "")},
	"shows only its first prompt":    {shows: func(prompts []string) string { return prompts[0] }},
	"lags one prompt behind":         {shows: func(prompts []string) string { return prompts[max(0, len(prompts)-2)] }},
	"skips a prompt that equals the last": {shows: func(prompts []string) string {
		last := len(prompts) - 1
		if last > 0 && prompts[last] == prompts[last-1] {
			return ""
		}
		return prompts[last]
	}},
	"reverses the lines": {prompt: byLines(reversed)},

	"cuts an answer at 16 bytes":                 {answer: cutAt(16)},
	"cuts an answer at 255 bytes":                {answer: cutAt(255)},
	"escapes an answer":                          {answer: html.EscapeString},
	"expands an answer":                          {answer: os.ExpandEnv},
	"decodes an answer as a query":               {answer: replacing(`\+`, " ")},
	"encodes an answer":                          {answer: url.PathEscape},
	"lowers an answer":                           {answer: strings.ToLower},
	"keeps an answer's newline":                  {answer: replacing(`$`, "\n")},
	"takes an answer's first word":               {answer: replacing(` .*`, "")},
	"unquotes an answer":                         {answer: replacing(`"`, "")},
	"drops an answer's zeros":                    {answer: replacing(`^0+`, "")},
	"drops an answer's emoji":                    {answer: replacing(`[\x{10000}-\x{10FFFF}]`, "")},
	"loses an answer's apostrophes":              {answer: replacing(`'`, "")},
	"gives the previous answer for an empty one": {repeatsAnswer: true},
	"has a default answer":                       {answer: replacing(`^$`, "5")},

	"cuts an option at 20 bytes": {option: cutAt(20)},
	"cuts an option at 100":      {option: cutAt(100)},
	"formats an option":          {option: asFormat},
	"splits an option":           {option: replacing(`\|`, "\n")},
	"drops an option's Hebrew":   {option: replacing(`\p{Hebrew}`, "")},
	"keeps its first options":    {lists: func(lists [][]string) []string { return lists[0] }},
	"keeps its options if there are as many": {lists: func(lists [][]string) []string {
		count := len(lists[len(lists)-1])
		return lists[slices.IndexFunc(lists, func(list []string) bool { return len(list) == count })]
	}},
	"hides an equal option":     {list: func(o []string) []string { return slices.Compact(slices.Clone(o)) }},
	"picks by an option's text": {index: findingBy(func(option, picked string) bool { return option == picked })},
	"shows ten options":         {list: first(10)},
	"hides a single option":     {list: func(o []string) []string { return o[:len(o)*min(len(o)-1, 1)] }},
	"panics on a single option": {index: func(o []string, i int) int { return i + 0*len(o[1]) }},
	"sorts the caller's slice":  {list: func(o []string) []string { slices.Sort(o); return o }},
	"appends to the slice":      {list: func(o []string) []string { return append(o, "Quit") }},
	"counts from one":           {index: func(_ []string, i int) int { return i + 1 }},
	"reads one digit":           {index: func(_ []string, i int) int { return int(strconv.Itoa(i + 1)[0] - '1') }},
	"has 26 labels":             {index: func(_ []string, i int) int { return i % 26 }},
	"merges equal options":      {index: func(o []string, i int) int { return slices.Index(slices.Compact(slices.Clone(o)), o[i]) }},
	"ignores an option's case":  {index: findingBy(strings.EqualFold)},
	"finds an option by prefix": {index: findingBy(strings.HasPrefix)},

	"always says yes":        {confirm: func(_ bool, err error) (bool, error) { return true, err }},
	"takes leaving for yes":  {confirm: func(yes bool, err error) (bool, error) { return yes || err != nil, nil }},
	"takes any error for No": {confirm: func(yes bool, _ error) (bool, error) { return yes, nil }},
	"takes No for leaving": {confirm: func(yes bool, err error) (bool, error) {
		return yes, map[bool]error{true: err, false: guessing.ErrCanceled}[yes || err != nil]
	}},
	"leaves with a bare EOF":        {ending: turning(guessing.ErrCanceled, io.EOF)},
	"leaves with no error":          {ending: turning(guessing.ErrCanceled, nil), only: choose},
	"mixes leaving":                 {ending: turning(guessing.ErrCanceled, errors.Join(guessing.ErrCanceled, context.Canceled))},
	"leaves when it is broken":      {ending: turning(errBroken, guessing.ErrCanceled)},
	"fails with EOF":                {ending: turning(errBroken, io.EOF), only: input},
	"leaves on an interrupt":        {ending: turning(context.Canceled, guessing.ErrCanceled)},
	"leaves on a deadline":          {ending: turning(context.DeadlineExceeded, errors.Join(context.DeadlineExceeded, io.EOF))},
	"confuses the contexts' errors": {ending: turning(context.DeadlineExceeded, context.Canceled)},
	"returns the cause":             {ending: func(ctx context.Context, err error) error { return turning(ctx.Err(), context.Cause(ctx))(ctx, err) }},
	"ignores its context":           {context: context.WithoutCancel, only: confirm},
	"follows only a deadline": {context: func(ctx context.Context) context.Context {
		if _, has := ctx.Deadline(); has || ctx.Err() != nil {
			return ctx
		}
		return context.WithoutCancel(ctx)
	}},
	"keeps its first context": {before: func(a *adapter, ctx context.Context) error {
		if a.first == nil {
			a.first = ctx
		}
		return a.first.Err()
	}},
	"loses an answer to a done context": {before: func(a *adapter, ctx context.Context) error {
		if ctx.Err() != nil {
			a.replies = nil
		}
		return nil
	}},
	"keeps its first context while that lasts":   {keepsContext: true},
	"swallows the answer after a cancelled call": {swallows: true},
	"drops a repeated answer": {before: func(a *adapter, _ context.Context) error {
		a.replies = slices.Compact(a.replies)
		return nil
	}},
	"leaves at q":    {before: leavingAt("q")},
	"leaves at quit": {before: leavingAt("quit")},
	"leaves at exit": {before: leavingAt("exit")},
	"fails after 20 calls": {before: func(a *adapter, _ context.Context) error {
		a.broken = a.broken || len(a.prompts) >= 20
		return nil
	}},
	"hangs": {before: func(a *adapter, _ context.Context) error {
		select {
		case <-time.After(time.Hour):
		case <-a.gone:
		}
		return nil
	}},
}

// sound has what a screen may do, and still keep the contract.
var sound = map[string]adapter{
	"does nothing":           {},
	"is shown a moment late": {lag: 50 * time.Millisecond},
	"wraps at words":         {prompt: replacing(`(.{30,40}) `, "$1\n"), option: replacing(`(.{30,40}) `, "$1\n   ")},
	"wraps in a frame":       {prompt: replacing(`(.{40})`, "$1\x1b[0m |\r\n| \x1b[1m")},
	"wraps at 20 columns":    {prompt: replacing(`(.{20})`, "$1\n"), option: replacing(`(.{14})`, "$1\n      ")},
	"wraps words at 20":      {prompt: replacing(`(?m)(.{1,20})( |$)`, "$1\n"), option: replacing(`(.{1,14})( |$)`, "$1\n")},
	"quotes each line":       {prompt: replacing(`(?m)^`, "> ")},
	"replaces the mark":      {prompt: replacing(`\?$`, " [y/n]:")},
	"lists from the end":     {list: func(o []string) []string { return reversed(slices.Clone(o)) }},
	"trims an answer":        {answer: strings.TrimSpace},
	"takes leaving for No":   {ending: turning(guessing.ErrCanceled, nil), only: confirm},
	"wraps its errors":       {ending: func(_ context.Context, err error) error { return fmt.Errorf("asking: %w", err) }},
}
