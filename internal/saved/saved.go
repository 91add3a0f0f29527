// Package saved reads the versioned JSON in which games are saved.
package saved

import (
	"bytes"
	"encoding/json"
	"fmt"
)

// A Label says what a saved form is. Each form embeds one.
type Label struct {
	Game    string `json:"game"`
	Version int    `json:"version"`
}

// Read decodes data into form. The data must have the label want, or an earlier version of that
// label.
func Read[Form any](data []byte, want Label, form *Form) error {
	// The label is read first, because a later version may differ in any other field.
	var got Label
	if err := json.Unmarshal(data, &got); err != nil {
		return Damaged(err)
	}
	switch {
	case got.Game != want.Game || got.Version < 1:
		return fmt.Errorf("this is not a saved %s game", want.Game)
	case got.Version > want.Version:
		const format = "the saved game is of version %d, and this program reads up to version %d"
		return fmt.Errorf(format, got.Version, want.Version)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(form); err != nil {
		return Damaged(err)
	}
	return nil
}

// Damaged returns the error for a saved game that is damaged or impossible, with its cause.
func Damaged(cause error) error { return fmt.Errorf("the saved game is damaged: %w", cause) }
