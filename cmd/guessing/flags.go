package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/match/deck"
)

// A config is the command line. A nil field was not given.
type config struct {
	command       string
	help, version bool
	ui            string
	seed          *uint64

	min, max, tries *int

	deck              string
	reading           deck.Options
	pairs             int
	reverse, json     bool
	title, resetTitle *string
	questionSide      string
}

var (
	numberFlags = []string{"ui", "seed", "min", "max", "tries"}
	matchFlags  = []string{"ui", "seed", "deck", "pairs", "reverse", "title", "reset-title", "question-side"}
	fileFlags   = []string{"separator", "encoding", "header", "columns"}
)

// parse reads the command line, whose flags may stand anywhere.
func parse(args []string) (config, error) {
	c := config{command: "classic", ui: "auto"}
	flags := c.flagSet()
	words, err := parseAnywhere(flags, args)
	if err != nil || c.help || c.version {
		return c, err
	}
	if len(words) > 0 {
		c.command, words = words[0], words[1:]
	}

	var allowed []string
	switch c.command {
	case "classic", "accurate":
		allowed = numberFlags
	case "match":
		if allowed = matchFlags; len(words) > 0 {
			return c, fmt.Errorf("to play %q, put --deck before it", words[0])
		}
	case "deck":
		if len(words) == 0 || words[0] == "" {
			return c, errors.New("deck needs a FILE, or - for standard input")
		}
		allowed, c.deck, words = []string{"json"}, words[0], words[1:]
	default:
		return c, fmt.Errorf("%q is not classic, accurate, match or deck", c.command)
	}
	if len(words) > 0 {
		return c, fmt.Errorf("%s does not take the argument %q", c.command, words[0])
	}

	err = c.reading.Validate()
	flags.Visit(func(f *flag.Flag) {
		switch isForFile := slices.Contains(fileFlags, f.Name); {
		case isForFile && builtIn(c.deck) != nil:
			err = fmt.Errorf("--%s needs a deck FILE", f.Name)
		case !isForFile && !slices.Contains(allowed, f.Name):
			err = fmt.Errorf("%s does not take --%s", c.command, f.Name)
		}
	})
	return c, err
}

// parseAnywhere parses the flags among args, and returns the other words.
func parseAnywhere(flags *flag.FlagSet, args []string) (words []string, err error) {
	for {
		if err := flags.Parse(args); err != nil {
			asInHelp := strings.NewReplacer("flag -", "--", "flag provided but not defined: -", "unknown flag: --", "argument: -", "argument: --")
			return nil, errors.New(asInHelp.Replace(err.Error()))
		}
		if flags.NArg() == 0 {
			return words, nil
		}
		words, args = append(words, flags.Arg(0)), flags.Args()[1:]
	}
}

// flagSet has no help texts, as usage.txt has them. It is not pflag's, because
// pflag imports net, and linking the C library for that slows every start by half.
func (c *config) flagSet() *flag.FlagSet {
	flags := flag.NewFlagSet("guessing", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.BoolVar(&c.help, "help", false, "")
	flags.BoolVar(&c.help, "h", false, "")
	flags.BoolVar(&c.version, "version", false, "")
	flags.Func("ui", "", into(&c.ui, oneOf("auto", "window", "zenity", "stdio")))
	flags.Func("seed", "", optional(&c.seed, parseSeed))

	flags.Func("min", "", optional(&c.min, guessing.ParseNumber))
	flags.Func("max", "", optional(&c.max, guessing.ParseNumber))
	flags.Func("tries", "", optional(&c.tries, guessing.ParseNumber))

	flags.Func("deck", "", into(&c.deck, nonEmpty))
	flags.Func("pairs", "", into(&c.pairs, parseCount))
	flags.BoolVar(&c.reverse, "reverse", false, "")
	flags.Func("title", "", optional(&c.title, anyText))
	flags.Func("reset-title", "", optional(&c.resetTitle, anyText))
	flags.Func("question-side", "", into(&c.questionSide, oneOf("left", "right")))

	flags.BoolVar(&c.json, "json", false, "")
	flags.Func("separator", "", into(&c.reading.Separator, nonEmpty))
	flags.Func("encoding", "", into(&c.reading.Encoding, nonEmpty))
	flags.BoolVar(&c.reading.Header, "header", false, "")
	flags.Func("columns", "", into(&c.reading.Columns, parseColumns))
	return flags
}
