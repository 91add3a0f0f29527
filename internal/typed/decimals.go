package typed

import (
	"cmp"
	"regexp"
	"strings"
	"sync"
)

// pointedNumber matches a number with all its points and commas, such as ".75" or "1,000.5".
var pointedNumber = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\d*([.,]\d+)+`) })

func hasDecimal(text string) bool {
	return strings.ContainsAny(text, "0123456789") && pointedNumber().MatchString(text)
}

// withUsualDecimals writes both "0,75" and ".75" as "0.75". It leaves a number alone if its point or
// comma may mark thousands, or if it has several of them, as a date has.
func withUsualDecimals(text string) string {
	return pointedNumber().ReplaceAllStringFunc(text, func(number string) string {
		units, fraction, _ := strings.Cut(strings.ReplaceAll(number, ",", "."), ".")
		units = cmp.Or(units, "0")
		mayBeThousands := len(fraction) == 3 && units != "0"
		if mayBeThousands || strings.Contains(fraction, ".") {
			return number
		}
		return units + "." + fraction
	})
}
