//go:build !windows

package terminal

import "os"

func turnOnEscapes(*os.File) bool { return true }
