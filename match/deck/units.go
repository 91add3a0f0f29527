package deck

import (
	"hash/maphash"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/guessing/guessing/match/deck/internal/chars"
)

// Only returns the pairs of the named units, each pair once, in the order of the list. With no
// names, it returns the whole deck.
//
// A name is a unit's own name or its [Reading.Label], in any letter case. A name may also be a
// number, if the number stands in the name of exactly one unit.
//
// Only returns an [*Error] if no unit has one of the names, or if the units have fewer than two
// pairs.
func (r Reading) Only(names ...string) (Deck, error) {
	if len(names) == 0 {
		return r.Deck, nil
	}
	isChosen := make([]bool, len(r.Units))
	for _, name := range names {
		named := r.unitsNamed(name)
		if named == nil {
			missing := &Error{Note: Note{Kind: MissingUnit, Chosen: name}}
			for _, unit := range r.Units {
				missing.Others = append(missing.Others, unit.Name)
			}
			return Deck{}, missing
		}
		for _, i := range named {
			isChosen[i] = true
		}
	}
	chosen := newPairSet(0, false)
	for i, unit := range r.Units {
		if isChosen[i] {
			for _, pair := range unit.Pairs {
				chosen.add(pair, "")
			}
		}
	}
	if n := len(chosen.all); n < 2 {
		return Deck{}, &Error{Note: Note{Kind: TooFew, Chosen: strconv.Itoa(n), Others: names}}
	}
	return Deck{Pairs: chosen.all}, nil
}

// Label returns the name to show for a unit. It takes the same names as [Reading.Only]. If the
// unit's own name begins with a digit, the title of its column is put in front: the unit "1" of a
// column Week is "Week 1".
func (r Reading) Label(unit string) string {
	if isOwnName := slices.ContainsFunc(r.Units, func(u Deck) bool { return u.Name == unit }); !isOwnName {
		if named := r.unitsNamed(unit); named != nil {
			unit = r.Units[named[0]].Name
		}
	}
	return r.titled(unit)
}

func (r Reading) titled(unit string) string {
	if r.unitTitle == "" || strings.IndexFunc(unit, unicode.IsDigit) != 0 {
		return unit
	}
	return r.unitTitle + " " + unit
}

// unitsNamed returns the indexes of the units that a name stands for, or nil.
func (r Reading) unitsNamed(name string) []int {
	var named, numbered []int
	for i, unit := range r.Units {
		if chars.Fold(unit.Name) == chars.Fold(name) || chars.Fold(r.titled(unit.Name)) == chars.Fold(name) {
			named = append(named, i)
		}
		if chars.HasNumber(unit.Name, name) {
			numbered = append(numbered, i)
		}
	}
	if named == nil && len(numbered) == 1 {
		return numbered
	}
	return named
}

const (
	mostUnits   = 1000 // a list with more units than this is taken to have none
	deepestUnit = 8    // levels of Anki's decks; a deeper deck counts as part of its ancestor
)

// A pairSet gathers pairs, each once, and the units that they are in.
type pairSet struct {
	all  []Pair
	seed maphash.Seed
	// byHash has each pair's index in all. It takes a third of the memory of a map with pairs as
	// keys.
	byHash map[uint64]int32

	nested  bool               // whether a unit "A::B" is part of "A"
	names   []string           // the names of the units, in order
	members map[string][]int32 // the indexes in all of each unit's pairs
}

func newPairSet(rows int, nested bool) *pairSet {
	room := min(rows, 1<<20) // the rows may all be repeats
	return &pairSet{
		all:     make([]Pair, 0, room),
		seed:    maphash.MakeSeed(),
		byHash:  make(map[uint64]int32, room),
		nested:  nested,
		members: map[string][]int32{},
	}
}

// add reports whether pair is new. A pair that is not new still joins the unit.
func (s *pairSet) add(pair Pair, unit string) (isNew bool) {
	hash := maphash.Comparable(s.seed, pair)
	i, seen := s.byHash[hash]
	isNew = !seen || s.all[i] != pair
	if isNew {
		i = int32(len(s.all))
		s.byHash[hash] = i
		s.all = append(s.all, pair)
	}
	if unit != "" && len(s.names) <= mostUnits {
		s.join(i, unit)
	}
	return isNew
}

// join puts a pair into a unit and, if units are nested, into those above it.
func (s *pairSet) join(pair int32, unit string) {
	for end, depth := 0, 0; end < len(unit) && depth < deepestUnit; depth++ {
		if next := strings.Index(unit[end+1:], "::"); s.nested && next >= 0 {
			end += 1 + next
		} else {
			end = len(unit)
		}
		members := s.members[unit[:end]]
		if members == nil {
			s.names = append(s.names, unit[:end])
		}
		s.members[unit[:end]] = append(members, pair)
	}
}

func (s *pairSet) units() (units []Deck) {
	if len(s.names) > mostUnits {
		return nil
	}
	for _, name := range s.names {
		members := s.members[name]
		slices.Sort(members)
		members = slices.Compact(members)
		unit := Deck{Name: name, Pairs: make([]Pair, len(members))}
		for i, member := range members {
			unit.Pairs[i] = s.all[member]
		}
		units = append(units, unit)
	}
	return units
}
