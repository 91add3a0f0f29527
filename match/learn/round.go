package learn

import "slices"

const (
	askAgainAfter = 3 // how many other questions come before a miss is asked again
	mostTries     = 3 // how often a pair is asked in one round, so that a round always ends
)

// A purpose is what a round is for. The values are part of the saved form.
type purpose string

const (
	lessonRound   purpose = "lesson"   // the pairs that the schedule has dealt
	testRound     purpose = "test"     // every pair, once
	practiceRound purpose = "practice" // the misses of a test
)

// A round is one round of a [Writing]. It knows pairs by their indexes in the lesson, and
// knows no texts. The fields below moves can all be worked out from the moves.
type round struct {
	purpose         purpose
	noInstantRepeat bool  // see [Options.NoInstantRepeat]
	order           []int // the pairs, as they were to be asked at first
	moves           []move

	queue       []int       // the pairs that are still to be asked
	misses      map[int]int // how often each pair has been missed
	missed      []int       // the pairs that were missed when they were first asked
	right       int         // how many pairs were right when they were first asked
	secondTries []int       // those of the right pairs that were only Nearly at first
	nearMiss    string      // what was typed for the open question, if that was Nearly
}

// A move is a try that was not Blank.
type move struct {
	pair      int
	typed     string
	verdict   Verdict
	overruled bool // whether it was Accepted on the player's word
}

func newRound(p purpose, order []int, noInstantRepeat bool) round {
	return round{
		purpose: p, noInstantRepeat: noInstantRepeat,
		order: order, queue: slices.Clone(order), misses: map[int]int{},
	}
}

// play makes a move. The move's pair must be in the queue.
func (r *round) play(m move) {
	r.moves = append(r.moves, m)
	// Pairs with the same question may be answered in either order.
	at := slices.Index(r.queue, m.pair)
	r.queue[0], r.queue[at] = r.queue[at], r.queue[0]

	switch m.verdict {
	case Blank, AlsoRight:
		return
	case Nearly:
		r.nearMiss = m.typed
		return
	case Accepted:
		r.accept(m)
	case Refused:
		r.refuse(m.pair)
	}
	r.queue = r.queue[1:]
	r.nearMiss = ""
}

func (r *round) accept(m move) {
	if r.misses[m.pair] > 0 {
		return
	}
	r.right++
	// If the player typed the near miss again and overruled the verdict, the first try was right.
	if r.nearMiss != "" && r.nearMiss != m.typed {
		r.secondTries = append(r.secondTries, m.pair)
	}
}

func (r *round) refuse(pair int) {
	r.misses[pair]++
	if r.misses[pair] == 1 {
		r.missed = append(r.missed, pair)
	}
	isLast := len(r.queue) == 1
	if r.purpose == testRound || r.misses[pair] == mostTries || isLast && r.noInstantRepeat {
		return
	}
	r.queue = slices.Insert(r.queue, min(len(r.queue), 1+askAgainAfter), pair)
}

// outcome returns how the record is to count the last move, which was Accepted or Refused.
// An answer is Right only if the player had no help: no earlier try, and no correction just seen.
func (r *round) outcome() Outcome {
	m := r.lastMove()
	switch {
	case m.verdict == Refused:
		return Wrong
	case r.misses[m.pair] > 0, slices.Contains(r.secondTries, m.pair), r.purpose == practiceRound:
		return Corrected
	}
	return Right
}

// lastMove returns the latest move, or one that is Blank.
func (r *round) lastMove() move {
	if len(r.moves) == 0 {
		return move{}
	}
	return r.moves[len(r.moves)-1]
}

// replaceLastMove plays the round again, with m in place of its latest move.
func (r *round) replaceLastMove(m move) {
	earlier := r.moves[:len(r.moves)-1]
	*r = newRound(r.purpose, r.order, r.noInstantRepeat)
	for _, each := range earlier {
		r.play(each)
	}
	r.play(m)
}
