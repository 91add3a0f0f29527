package vocab

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"github.com/guessing/guessing/match/deck/internal/chars"
)

var update = flag.Bool("update", false, "write languages.txt anew")

const (
	// A list's owner may name its languages in any of these, or by their codes.
	major = "en de fr es it pt ru zh ja ko ar nl pl tr uk cs sv da fi el he hi hu ro vi th id fa"
	// These are known by name only: codes such as "so", "to" and "am" are words.
	minor = "af am az be bg bn bs ca cy eo et eu fil ga gd gl grc gu haw hr hy is ka kk km kn ku la lb lo lt lv " +
		"mi mk ml mn mr ms mt my nb ne pa ps sa si sk sl so sq sr sw ta te ur uz yi yo yue zu"
)

// otherNames are what people write, and CLDR does not have.
var otherNames = map[string][]string{
	"de": {"ger"}, "fr": {"fre"}, "es": {"castellano"}, "ja": {"jp"}, "fa": {"farsi"}, "fil": {"tagalog"},
	"zh": {"cn", "mandarin", "汉语", "漢語"}, "en": {"英文"}, "yue": {"cantonese"},
	"nb": {"norwegian", "norsk", "norwegisch"}, "la": {"lateinisch", "латынь"},
}

var withoutAccents = transform.Chain(norm.NFD, runes.Remove(runes.In(unicode.Mn)))

func namesOf(code string) []string {
	tag := language.Raw.MustParse(code)
	names := append([]string{display.Self.Name(tag)}, otherNames[code]...)
	for in := range strings.FieldsSeq(major + " zh-Hant nb") {
		names = append(names, display.Languages(language.MustParse(in)).Name(tag))
	}
	if slices.Contains(strings.Fields(major), code) {
		base, _ := tag.Base()
		names = append(names, code, base.ISO3())
	}
	for i, name := range names {
		names[i] = BareName(name)
	}
	// People type "francais" too. Other languages' names for it would be words without their accents.
	if bare, _, _ := transform.String(withoutAccents, names[0]); chars.MainScript(bare) == chars.Latin {
		names = append(names, bare)
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == "" })
}

func TestLanguagesAreThoseOfCLDR(t *testing.T) {
	var want strings.Builder
	want.WriteString("# Names of languages, from the Unicode CLDR. To remake: go test -run CLDR -update\n")
	for code := range strings.FieldsSeq(major + " " + minor) {
		want.WriteString(code + "|" + strings.Join(namesOf(code), "|") + "|\n")
	}
	if *update {
		if err := os.WriteFile("languages.txt", []byte(want.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	} else if languages != want.String() {
		t.Error("languages.txt is out of date: run this test with -update")
	}
}
