package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/cmd/guessing/internal/names"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/internal/typed"
	"github.com/guessing/guessing/match/deck/deckfile"
)

// A config is the command line.
type config struct {
	command             string
	help, version       bool
	ui, listen, results string
	report, json        bool
	typed, all          bool

	plan    setup.Plan
	deck    string
	reading deckfile.Options
}

var (
	gameFlags   = []string{"ui", "listen", "results", "seed"}
	numberFlags = []string{"min", "max", "tries"}
	cardFlags   = []string{"pairs", "reverse", "title", "reset-title", "question-side"}
	learnFlags  = []string{"progress", "learner", "type", "all", "whole", "ignore-accents", "report", "json"}
	fileFlags   = []string{"separator", "encoding", "header", "columns", "sheet", "html", "unit"}

	flagsOf = map[string][]string{
		"classic":  slices.Concat(gameFlags, numberFlags),
		"accurate": slices.Concat(gameFlags, numberFlags),
		"match":    slices.Concat(gameFlags, cardFlags, []string{"deck"}),
		"learn":    slices.Concat(gameFlags, cardFlags, learnFlags),
		"menu":     slices.Concat(gameFlags, []string{"progress", "learner"}),
		"deck":     {"json"},
	}
)

// defaultCommand is the command that runs if none is given. The download that is started by a
// double click is built with "menu" here.
var defaultCommand = "classic"

// parse reads the command line, whose flags may stand anywhere.
func parse(args []string) (config, error) {
	c := config{command: defaultCommand, ui: "auto"}
	flags := c.flagSet()
	words, err := parseAnywhere(flags, args)
	if err != nil || c.help || c.version {
		return c, err
	}
	if err := c.takeWords(words); err != nil {
		return c, err
	}
	flags.Visit(func(f *flag.Flag) {
		isForFile := slices.Contains(fileFlags, f.Name)
		switch {
		case isForFile && (c.deck == "" || setup.Subject(c.deck) != nil):
			err = fmt.Errorf("--%s needs a deck FILE", f.Name)
		case !isForFile && !slices.Contains(flagsOf[c.command], f.Name):
			err = fmt.Errorf("%s does not take --%s", c.command, f.Name)
		}
	})
	if err != nil {
		return c, err
	}
	if c.listen != "" && c.ui == "auto" {
		c.ui = "web"
	}
	c.plan.Game = setup.Game(c.command)
	switch {
	case c.all:
		c.plan.Game = setup.Test
	case c.typed || c.plan.Judging != typed.Rules{}:
		c.plan.Game = setup.Write
	}
	return c, c.check()
}

// takeWords takes the command and its FILE.
func (c *config) takeWords(words []string) error {
	if len(words) == 0 {
		return nil
	}
	c.command, words = words[0], words[1:]
	switch {
	case c.command == "deck" || c.command == "learn":
		if len(words) == 0 || words[0] == "" {
			return fmt.Errorf("%s needs a FILE, music, movies, or - for standard input", c.command)
		}
		c.deck, words = words[0], words[1:]
	case c.command == "match" && len(words) > 0:
		return fmt.Errorf("to play %q, put --deck before it", words[0])
	case flagsOf[c.command] != nil:
	case !namesAList(c.command) || c.deck != "":
		return fmt.Errorf("%q is not classic, accurate, match, learn, menu, deck or a file", c.command)
	default:
		c.command, c.deck = "match", c.command
	}
	if len(words) > 0 {
		return fmt.Errorf("%s does not take the argument %q", c.command, words[0])
	}
	return nil
}

// namesAList tells a list, even one that is missing, from a mistyped command.
func namesAList(word string) bool {
	_, err := os.Stat(word)
	return err == nil || strings.ContainsAny(word, `./\`) || setup.Subject(word) != nil
}

// check refuses the flags that do not go together.
func (c *config) check() error {
	switch {
	case c.listen != "" && c.command == "learn" && (c.report || c.plan.Learner != "" || c.plan.Record != ""):
		return errors.New("a class keeps no learning record, " +
			"so --listen does not go with --report, --learner or --progress")
	case c.results != "" && c.listen == "":
		return errors.New("--results is for a class: it needs --listen")
	case c.results != "" && slices.Contains([]string{".xls", ".ods"}, strings.ToLower(filepath.Ext(c.results))):
		return errors.New("--results writes a workbook or a CSV file: give it a name that ends in .xlsx or .csv")
	case c.listen != "" && c.ui != "web":
		return fmt.Errorf("--listen is for --ui web, not %s", c.ui)
	case c.plan.Learner != "" && c.plan.Record != "":
		return errors.New("--learner and --progress each name a record: give one of them")
	case c.json && c.command == "learn" && !c.report:
		return errors.New("learn takes --json only with --report")
	}
	if err := c.reading.Validate(); err != nil {
		return err
	}
	return c.plan.Check()
}

// parseAnywhere parses the flags among args, and returns the other words.
func parseAnywhere(flags *flag.FlagSet, args []string) (words []string, err error) {
	for {
		if err := flags.Parse(args); err != nil {
			// The flag package writes one dash before a flag's name, and the help writes two.
			asInHelp := strings.NewReplacer(
				"flag -", "--",
				"flag provided but not defined: -", "unknown flag: --",
				"argument: -", "argument: --",
				"for -", "for --")
			return nil, errors.New(asInHelp.Replace(err.Error()))
		}
		if flags.NArg() == 0 {
			return words, nil
		}
		words = append(words, flags.Arg(0))
		args = flags.Args()[1:]
	}
}

// flagSet has no help texts, as usage.txt has them.
func (c *config) flagSet() *flag.FlagSet {
	flags := flag.NewFlagSet("guessing", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.BoolVar(&c.help, "help", false, "")
	flags.BoolVar(&c.help, "h", false, "")
	flags.BoolVar(&c.version, "version", false, "")
	flags.Func("ui", "", into(&c.ui, oneOf("auto", "window", "zenity", "stdio", "web")))
	flags.Func("listen", "", into(&c.listen, parseAddress))
	flags.Func("results", "", into(&c.results, nonEmpty))
	flags.Func("seed", "", optional(&c.plan.Seed, parseSeed))

	flags.Func("min", "", optional(&c.plan.Min, guessing.ParseNumber))
	flags.Func("max", "", optional(&c.plan.Max, guessing.ParseNumber))
	flags.Func("tries", "", optional(&c.plan.Tries, guessing.ParseNumber))

	flags.Func("deck", "", into(&c.deck, nonEmpty))
	flags.Func("pairs", "", into(&c.plan.Pairs, parseCount))
	flags.BoolVar(&c.plan.Reverse, "reverse", false, "")
	flags.Func("title", "", optional(&c.plan.Title, anyText))
	flags.Func("reset-title", "", optional(&c.plan.ResetTitle, anyText))
	flags.Func("question-side", "", into(&c.plan.QuestionSide, parseSide))

	flags.Func("progress", "", into(&c.plan.Record, nonEmpty))
	flags.Func("learner", "", into(&c.plan.Learner, names.Clean))
	flags.BoolVar(&c.typed, "type", false, "")
	flags.BoolVar(&c.all, "all", false, "")
	flags.BoolVar(&c.plan.Judging.Whole, "whole", false, "")
	flags.BoolVar(&c.plan.Judging.IgnoreAccents, "ignore-accents", false, "")
	flags.BoolVar(&c.report, "report", false, "")
	flags.BoolVar(&c.json, "json", false, "")

	flags.Func("sheet", "", into(&c.reading.Sheet, nonEmpty))
	flags.Func("unit", "", func(name string) error {
		name, err := nonEmpty(name)
		c.reading.Units = append(c.reading.Units, name)
		return err
	})
	flags.Func("separator", "", into(&c.reading.Separator, nonEmpty))
	flags.Func("encoding", "", into(&c.reading.Encoding, nonEmpty))
	flags.Func("columns", "", into(&c.reading.Columns, parseColumns))
	flags.BoolFunc("header", "", yesOrNo(&c.reading.Header, &c.reading.NoHeader))
	flags.BoolFunc("html", "", yesOrNo(&c.reading.HTML, &c.reading.NoHTML))
	return flags
}
