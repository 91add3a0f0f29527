package words

import "strings"

// Serving tablets.
const (
	ScanCode     = "Scan the code, or open this address in a browser."
	OnlyHere     = "Only this computer can reach it."
	Anyone       = "Anyone who can reach this computer over the network can play, and see the list."
	NoNetwork    = "This computer is on no network. Once it is, anyone there can play, and see the list."
	Network      = "Network of the tablets"
	Stop         = "Stop"
	AskStop      = "Stop, and end everyone's game?"
	StopAnyway   = "Stop anyway"
	KeepGoing    = "Keep going"
	PressCtrlC   = "Press Ctrl-C to stop."
	OpenYourself = "no browser could be started: open that address yourself"
)

// OpenLink sends a person to the pages.
func OpenLink(link string) string { return "Open " + link + " in a browser." }

// OtherLinks gives the addresses for tablets on other networks.
func OtherLinks(links []string) string {
	return "On another of this computer's networks: " + strings.Join(links, " or ")
}
