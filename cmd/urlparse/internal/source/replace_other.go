//go:build !linux

package source

import "os"

// copyAttributes does nothing on this system, where a new file takes its access list from its folder.
func copyAttributes(_, _ *os.File) error { return nil }

// refuseIfInUse cannot tell on this system. Windows itself refuses to replace such a file.
func refuseIfInUse(*os.File) error { return nil }
