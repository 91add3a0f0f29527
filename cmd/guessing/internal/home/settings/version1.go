package settings

// version1 is the content of a file of version 1. In that version all learners shared their lists
// and scores, and the two number games shared their scores.
type version1 struct {
	Recent   []List         `json:"recent"`
	Zoom     int            `json:"zoom"`
	Best     map[string]int `json:"best"` // by range, as in "1 to 100"
	Learners []string       `json:"learners"`
	Network  string         `json:"network"`
}

// upgrade gives the lists and scores to the first learner. A score does not say
// which game it is from, so both games get it.
func (old version1) upgrade() settings {
	first := learner{Recent: old.Recent, Best: map[string]int{}}
	for span, score := range old.Best {
		first.Best["classic, "+span] = score
		first.Best["accurate, "+span] = score
	}
	s := settings{Zoom: old.Zoom, Network: old.Network, Learners: []learner{first}}
	for _, name := range old.Learners {
		l := s.findOrAdd(name)
		l.OldNames = append(l.OldNames, name)
	}
	return s
}
