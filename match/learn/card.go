package learn

import (
	"slices"
	"time"
)

const (
	daysToLearn = 3
	lastBox     = 16 // a pair in this box rests some ninety years
)

// A card is the state of one pair.
type card struct {
	right, wrong int32
	// firstAnswer and lastAnswer are the numbers of the pair's first and last answer,
	// counted from 1 among all answers to the list. They are 0 while the pair is new.
	firstAnswer, lastAnswer int32
	box                     int8 // counted from 0; a pair in box 0 does not rest
	goodDays                int8 // the days with a right first try since the last miss, up to daysToLearn
	// missedBefore is set once the pair has been missed on two occasions, and was not right at a
	// first try in between.
	missedBefore bool
	lastOutcome  int8
	restingSince moment
	goodTimes    [daysToLearn - 1]moment // a time on each good day but the last
}

func (c *card) isNew() bool { return c.lastAnswer == 0 }

// take counts an answer to the pair. The argument number is the answer's place among all answers to
// the list.
func (c *card) take(outcome Outcome, when moment, number int32) {
	if outcome == Wrong {
		isNewOccasion := number-c.lastAnswer > 1 || Outcome(c.lastOutcome) == Corrected
		c.missedBefore = c.box == 0 && !c.isNew() && (c.missedBefore || isNewOccasion)
	}
	if c.isNew() {
		c.firstAnswer = number
	}
	c.lastAnswer = number
	c.lastOutcome = int8(outcome)
	if outcome == Wrong {
		c.wrong++
		c.box, c.goodDays = 0, 0
		return
	}
	c.right++
	if outcome != Right {
		return
	}
	isToday := func(m moment) bool { return when.daysSince(m) == 0 }
	if c.goodDays < daysToLearn && !slices.ContainsFunc(c.goodTimes[:c.goodDays], isToday) {
		if int(c.goodDays) < len(c.goodTimes) {
			c.goodTimes[c.goodDays] = when
		}
		c.goodDays++
	}
	if c.box > 0 && c.restsInTheFuture(when) {
		c.restingSince = when // the rest begins anew, but the pair has not earned a box
	} else if c.daysToRest(when) <= 0 {
		c.box = min(c.box+1, lastBox)
		c.restingSince = when
	}
}

// daysToRest returns the days until c is due. That is 0 on the day on which c falls due, and less after that.
func (c *card) daysToRest(today moment) int {
	if c.box == 0 || c.restsInTheFuture(today) {
		return 0
	}
	return 1<<(c.box-1) - today.daysSince(c.restingSince)
}

// restsInTheFuture reports whether c's rest begins more than a day after today, which means that
// the clock has been set back. A clock that was once years ahead must not put a pair to rest for
// years.
func (c *card) restsInTheFuture(today moment) bool { return today.daysSince(c.restingSince) < -1 }

// A moment is a time, and the offset of the clock that it was read from. Both are in minutes.
type moment struct{ utc, offset int32 }

const (
	hour     = 60
	dayStart = 4 * hour // so that an evening's work after midnight is still that evening's
)

func momentOf(t time.Time) moment {
	_, offset := t.Zone()
	return moment{utc: int32(min(max(t.Unix()/60, 0), 1<<30)), offset: int32(offset / 60)}
}

// daysSince counts the days from earlier to m. It reads each moment by its own clock, which allows
// for daylight saving. If the two clocks differ by more than an hour, it reads both by m's clock,
// so that a journey neither adds nor loses a day.
func (m moment) daysSince(earlier moment) int {
	if shift := m.offset - earlier.offset; shift > hour || shift < -hour {
		earlier.offset = m.offset
	}
	day := func(m moment) int32 { return (m.utc + m.offset - dayStart) / (24 * hour) }
	return int(day(m) - day(earlier))
}
