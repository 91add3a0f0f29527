//go:build !windows

package zenity

// enlarge has work to do only on Windows.
func enlarge(string, []string) (done func()) { return func() {} }
