package view

import "github.com/guessing/guessing/cmd/guessing/internal/view/words"

// A Screen holds the state of a game or a menu, and makes its View.
type Screen interface{ View() View }

// A Still is a screen that never changes, such as a menu.
type Still View

// View returns the still as it was made.
func (s *Still) View() View { return View(*s) }

// A Stage knows which screen is up, and which box stands in front of it. A Stage is
// an [App] once it has been shown a screen.
type Stage struct {
	screen Screen
	box    *Box
	scene  int
	ended  bool
}

// View returns the view of the screen that is up, with any box in front of it.
func (s *Stage) View() View {
	v := s.screen.View()
	v.Scene = s.scene
	if s.box != nil {
		v.Box = s.box
		v.IsLive = false
	}
	return v
}

// Show puts a screen up, and closes any box.
func (s *Stage) Show(screen Screen) {
	s.screen = screen
	s.box = nil
	s.NewScene()
}

// Showing returns the screen that is up.
func (s *Stage) Showing() Screen { return s.screen }

// NewScene tells whatever draws the stage that the screen has replaced its controls.
func (s *Stage) NewScene() { s.scene++ }

// End notes that the player has asked to leave the program.
func (s *Stage) End() { s.ended = true }

// Ended reports whether [Stage.End] has been called.
func (s *Stage) Ended() bool { return s.ended }

// OpenBox puts a box in front of the screen. The box needs at least one action.
func (s *Stage) OpenBox(b *Box) {
	if b.Dismiss == nil {
		b.Dismiss = s.CloseBox
	}
	b.Actions[len(b.Actions)-1].Main = true
	s.box = b
}

// CloseBox takes the box away.
func (s *Stage) CloseBox() { s.box = nil }

// Closing returns an action that closes the box, and then runs the given functions.
func (s *Stage) Closing(label string, then ...func()) Action {
	return Action{Label: label, Do: func() {
		s.CloseBox()
		for _, do := range then {
			do()
		}
	}}
}

// Refuse opens a box that says why something cannot be done.
func (s *Stage) Refuse(heading string, why ...string) {
	s.OpenBox(&Box{Heading: Message{Failure, heading}, Lines: why, Actions: []Action{s.Closing(words.OK)}})
}
