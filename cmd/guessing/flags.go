package main

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/guessing/guessing"
)

// A config is the command line. A nil field was not given.
type config struct {
	command       string
	help, version bool
	ui            string
	seed          *uint64

	min, max, tries *int
}

// parse reads the command line, whose flags may stand anywhere.
func parse(args []string) (config, error) {
	c := config{command: "classic", ui: "auto"}
	flags := c.flagSet()
	if err := flags.Parse(args); err != nil || c.help || c.version {
		return c, err
	}
	words := flags.Args()
	if len(words) > 0 {
		c.command, words = words[0], words[1:]
	}
	if c.command != "classic" && c.command != "accurate" {
		return c, fmt.Errorf("%q is not classic or accurate", c.command)
	}
	if len(words) > 0 {
		return c, fmt.Errorf("%s does not take the argument %q", c.command, words[0])
	}
	return c, nil
}

func (c *config) flagSet() *pflag.FlagSet {
	flags := pflag.NewFlagSet("guessing", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.BoolVarP(&c.help, "help", "h", false, "")
	flags.BoolVar(&c.version, "version", false, "")
	flags.Func("ui", "", oneOf(&c.ui, "auto", "zenity", "stdio"))
	flags.Func("seed", "", optional(&c.seed, parseSeed))

	flags.Func("min", "", optional(&c.min, parseInt))
	flags.Func("max", "", optional(&c.max, parseInt))
	flags.Func("tries", "", optional(&c.tries, parseInt))
	return flags
}

func optional[T any](field **T, parse func(string) (T, error)) func(string) error {
	return func(s string) error {
		value, err := parse(s)
		*field = &value
		return err
	}
}

func oneOf(field *string, choices ...string) func(string) error {
	return func(s string) error {
		if *field = strings.ToLower(s); !slices.Contains(choices, *field) {
			return fmt.Errorf("use one of %s", strings.Join(choices, ", "))
		}
		return nil
	}
}

// parseInt reads a number as the games do. To pflag, 010 would be eight.
func parseInt(s string) (int, error) {
	return guessing.Rules{Min: math.MinInt, Max: math.MaxInt}.Parse(s)
}

func parseSeed(s string) (uint64, error) {
	seed, err := strconv.ParseUint(s, 10, 64)
	if err != nil {
		return 0, errors.New("use a whole number from 0 to 18446744073709551615")
	}
	return seed, nil
}

// override replaces *value with the flag's, if the flag was given.
func override[T any](value, flag *T) {
	if flag != nil {
		*value = *flag
	}
}
