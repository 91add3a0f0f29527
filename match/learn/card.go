package learn

import (
	"slices"
	"time"
)

const (
	daysToLearn = 3
	lastBox     = 16 // whose rest is some ninety years
)

// A card is the state of one pair. Its times are Unix seconds.
type card struct {
	right, wrong int
	lastAnswer   int // its number among the list's answers; 0 for none
	box          int // 0 is the first, which has no rest
	restingSince int64
	goodDays     int                // since the last miss, up to daysToLearn
	goodTimes    [daysToLearn]int64 // a moment of each
}

func (c *card) isNew() bool { return c.lastAnswer == 0 }

func (c *card) take(outcome Outcome, when calendar) {
	if outcome == Wrong {
		c.wrong++
		c.box, c.goodDays = 0, 0
		return
	}
	c.right++
	if outcome != Right {
		return
	}
	isToday := func(moment int64) bool { return when.daysSince(moment) == 0 }
	if c.goodDays < daysToLearn && !slices.ContainsFunc(c.goodTimes[:c.goodDays], isToday) {
		c.goodTimes[c.goodDays] = when.now
		c.goodDays++
	}
	if c.box > 0 && c.restsInTheFuture(when) {
		c.restingSince = when.now // but it has not earned a box
	} else if c.daysToRest(when) <= 0 {
		c.box, c.restingSince = min(c.box+1, lastBox), when.now
	}
}

// daysToRest is 0 on the day on which c falls due, and less after that.
func (c *card) daysToRest(today calendar) int {
	if c.box == 0 || c.restsInTheFuture(today) {
		return 0
	}
	return 1<<(c.box-1) - today.daysSince(c.restingSince)
}

// restsInTheFuture reports whether the clock has been set back by days. A clock
// that was once years ahead must not put a pair to rest for years.
func (c *card) restsInTheFuture(today calendar) bool { return today.daysSince(c.restingSince) < -1 }

// A calendar is a moment, and the zone in which it counts days. Earlier moments
// are counted in that zone too, so a change of zone neither makes nor loses a day.
type calendar struct{ now, offset int64 }

func calendarOf(t time.Time) calendar {
	_, offset := t.Zone()
	return calendar{now: t.Unix(), offset: int64(offset)}
}

func (c calendar) daysSince(moment int64) int {
	const day = 24 * 60 * 60
	return int((c.now+c.offset)/day - (moment+c.offset)/day)
}
