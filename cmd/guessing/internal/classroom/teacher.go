package classroom

import (
	"slices"

	"github.com/guessing/guessing/cmd/guessing/internal/classroom/room"
	"github.com/guessing/guessing/cmd/guessing/internal/play"
	"github.com/guessing/guessing/cmd/guessing/internal/play/setup"
	"github.com/guessing/guessing/cmd/guessing/internal/view"
	"github.com/guessing/guessing/cmd/guessing/internal/view/words"
)

// View returns the teacher's screen.
func (l *Lesson) View() view.View {
	urgent := l.urgent.Next() // before anything is looked at, so that no change is missed
	links, reach := l.room.Links()
	isChosen := func(link room.Link) bool { return link.Network == l.options.Memory.Network() }
	chosen := max(0, slices.IndexFunc(links, isChosen))
	t := &view.Tablets{
		Link:       links[chosen].Address,
		Code:       links[chosen].Code,
		Directions: Directions(links, chosen, reach),
		Network:    l.network(links, chosen),
		Stop:       l.Stop,
		Urgent:     urgent,
	}
	v := view.View{
		Icon:   view.TabletIcon,
		Title:  titleOf(l.plan),
		Back:   &view.Action{Label: words.Stop, Icon: view.StopIcon, Do: func() { l.AskToStop(l.Stop) }},
		Alert:  view.Message{Mood: view.Warning, Text: words.Lines(l.Moves()...)},
		IsLive: true,
		Body:   t,
	}
	if l.plan.List != nil {
		v.Title = words.WithRemark(v.Title, l.plan.List.Title())
		direction := words.Labelled(words.Direction, words.QuestionsSuchAs(l.plan.FirstPair().Question))
		t.Directions = slices.Insert(t.Directions, 1, direction)
	}
	if l.isTestOver() {
		t.Code, t.Network = nil, nil
		t.Directions = []string{words.TestOver, words.WhereMarksAre(t.Link)}
	}
	if l.class != nil {
		t.Changed = l.class.Changed()
		t.Roster = l.roster()
		v.Tools = l.tools()
	}
	return v
}

// titleOf returns the title of a lesson, on the teacher's screen and on the tablets.
func titleOf(p setup.Plan) string {
	if p.Game == setup.Test && p.Title == nil {
		return words.ClassTest
	}
	_, title := play.Heading(p)
	return title
}

func (l *Lesson) network(links []room.Link, chosen int) *view.Setting {
	if len(links) < 2 {
		return nil
	}
	choose := func(i int) { l.options.Memory.SetNetwork(links[i].Network) }
	setting := &view.Setting{Name: words.Network, At: chosen, Choose: choose}
	for _, link := range links {
		setting.Values = append(setting.Values, link.Network)
	}
	return setting
}

// Directions returns lines that give a room's addresses, with the chosen link first, and say who
// can reach the room.
func Directions(links []room.Link, chosen int, reach room.Reach) []string {
	lines := []string{words.OpenLink(links[chosen].Address)}
	var others []string
	for _, other := range slices.Concat(links[:chosen], links[chosen+1:]) {
		others = append(others, other.Address)
	}
	if others != nil {
		lines = append(lines, words.OtherLinks(others))
	}
	whoCan := map[room.Reach]string{
		room.OnlyHere:  words.OnlyHere,
		room.Anyone:    words.Anyone,
		room.NoNetwork: words.NoNetwork,
	}
	return append(lines, whoCan[reach])
}
