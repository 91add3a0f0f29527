package main

import (
	"errors"
	"fmt"
	"net"
	"slices"
	"strconv"
	"strings"

	"github.com/guessing/guessing"
	"github.com/guessing/guessing/match"
)

// A parser reads the value of a flag.
type parser[T any] func(string) (T, error)

func into[T any](field *T, parse parser[T]) func(string) error {
	return func(s string) (err error) {
		*field, err = parse(s)
		return err
	}
}

// optional is into for a flag whose zero value differs from leaving it out.
func optional[T any](field **T, parse parser[T]) func(string) error {
	return func(s string) error {
		*field = new(T)
		return into(*field, parse)(s)
	}
}

// yesOrNo is for a switch that is worked out from the file unless it is given.
func yesOrNo(yes, no *bool) func(string) error {
	return func(s string) error {
		on, err := strconv.ParseBool(s)
		if err != nil {
			return errors.New("use true or false")
		}
		*yes, *no = on, !on
		return nil
	}
}

func oneOf(choices ...string) parser[string] {
	return func(s string) (string, error) {
		s = strings.ToLower(s)
		if !slices.Contains(choices, s) {
			return "", fmt.Errorf("use one of %s", strings.Join(choices, ", "))
		}
		return s, nil
	}
}

func anyText(s string) (string, error) { return s, nil }

func nonEmpty(s string) (string, error) {
	if s == "" {
		return "", errors.New("it must not be empty")
	}
	return s, nil
}

func parseCount(s string) (int, error) {
	n, err := guessing.ParseNumber(s)
	if err == nil && n < 1 {
		return 0, errors.New("use 1 or more")
	}
	return n, err
}

func parseSeed(s string) (uint64, error) {
	seed, err := strconv.ParseUint(s, 10, 64)
	if err != nil {
		return 0, errors.New("use a whole number from 0 to 18446744073709551615")
	}
	return seed, nil
}

func parseColumns(s string) ([2]int, error) {
	first, second, _ := strings.Cut(s, ",")
	question, err1 := parseCount(first)
	answer, err2 := parseCount(second)
	if err1 != nil || err2 != nil {
		return [2]int{}, errors.New("use two column numbers, counted from 1, as in 1,3")
	}
	return [2]int{question, answer}, nil
}

func parseSide(s string) (match.Side, error) {
	side, err := oneOf("left", "right")(s)
	if side == "right" {
		return match.Right, nil
	}
	return match.Left, err
}

func parseAddress(s string) (string, error) {
	_, port, err := net.SplitHostPort(s)
	if _, badPort := strconv.ParseUint(port, 10, 16); err != nil || badPort != nil {
		return "", errors.New("use :8080 for the whole network, or HOST:PORT")
	}
	return s, nil
}
