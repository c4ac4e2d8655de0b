//go:build !linux

package pipeline

import "os"

// copyAttributes does nothing on this system, where a new file takes its access list from its folder.
func copyAttributes(_, _ *os.File) error { return nil }
