package guessing_test

import (
	"errors"
	"math"
	"strconv"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/guessing/guessing"
)

var anyInt = guessing.Rules{Min: math.MinInt, Max: math.MaxInt}

var numbers = map[string]int{
	"5": 5, " 5 ": 5, "５": 5, "\ufeff5\r": 5, "\u00a05\u3000": 5, "+5": 5, "005": 5, "010": 10,
	"-5": -5, "−5": -5, "－５": -5, "-0": 0, "٤٢": 42, "४२": 42, "𝟡": 9, "𝟢": 0,
	"1,000": 1000, "1.000": 1000, "1 000": 1000, "1\u202f000": 1000, "1'000": 1000, "-12,345,678": -12345678,
	strconv.Itoa(math.MinInt): math.MinInt, strconv.Itoa(math.MaxInt): math.MaxInt,
	strings.Repeat("0", 99) + "7": 7,
}

var notNumbers = []string{
	"", " ", "abc", "1abc", "5.5", "5.0", "5.", ".500", "0.500", "1,00", "1,0000", "1000,000", "1,000.000", "1,,000",
	"1 2", "-", "--5", "+-5", "- 5", "5-", "1e3", "0x10", "1_000", "²", "½", "Ⅴ", "\xff", "5\x00",
	strings.Repeat("9", 99) + "x",
}

func TestParse(t *testing.T) {
	for s, want := range numbers {
		if got, err := anyInt.Parse(s); got != want || err != nil {
			t.Errorf("Parse(%q) = %d, %v; want %d", s, got, err, want)
		}
	}
	for _, s := range notNumbers {
		if got, err := anyInt.Parse(s); !errors.Is(err, guessing.ErrNotNumber) {
			t.Errorf("Parse(%q) = %d, %v; want ErrNotNumber", s, got, err)
		}
	}
	for _, s := range []string{"0", "11", "-1", "1,000", "9223372036854775808", "-" + strings.Repeat("9", 99)} {
		if got, err := (guessing.Rules{}).Parse(s); !errors.Is(err, guessing.ErrOutOfRange) {
			t.Errorf("under Classic, Parse(%q) = %d, %v; want ErrOutOfRange", s, got, err)
		}
	}
}

func TestParseKnowsEveryScript(t *testing.T) {
	count := 0
	for r := range unicode.MaxRune {
		if !unicode.IsDigit(r) {
			continue
		}
		if got, err := anyInt.Parse(string(r)); got != count%10 || err != nil {
			t.Errorf("Parse(%+q) = %d, %v; want %d", r, got, err, count%10)
		}
		count++
	}
}

func FuzzParse(f *testing.F) {
	for s := range numbers {
		f.Add(s)
	}
	for _, s := range notNumbers {
		f.Add(s)
	}
	f.Fuzz(func(t *testing.T, s string) {
		got, err := anyInt.Parse(s)
		if want, stdErr := strconv.Atoi(s); stdErr == nil && (got != want || err != nil) {
			t.Fatalf("got %d, %v; strconv reads %d", got, err, want)
		}
		if err == nil {
			if strings.ContainsFunc(s, unicode.IsLetter) || !strings.ContainsFunc(s, unicode.IsDigit) {
				t.Fatalf("read as %d", got)
			}
			return
		}
		if errors.Is(err, guessing.ErrNotNumber) == errors.Is(err, guessing.ErrOutOfRange) {
			t.Fatalf("%v should match exactly one cause", err)
		}
		if text := err.Error(); len(text) > 300 || !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl) {
			t.Fatalf("%q is not fit for a prompt", text)
		}
	})
}

func TestValidate(t *testing.T) {
	for rules, want := range map[guessing.Rules]string{
		{}:                          "",
		anyInt:                      "",
		{Max: 1}:                    "",
		{Tries: 3}:                  "the lowest number (0) must be less than the highest (0)",
		{Min: 9, Max: 1}:            "the lowest number (9) must be less than the highest (1)",
		{Min: 1, Max: 9, Tries: -1}: "the number of tries (-1) must be 1 or more, or 0 for no limit",
	} {
		got := ""
		if err := rules.Validate(); err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%+v: got %q, want %q", rules, got, want)
		}
	}
}
