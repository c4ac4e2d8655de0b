//go:build !unix

package source

import (
	"io/fs"
	"os"
	"syscall"
)

const regularFileFlags = os.O_RDONLY

// endingSignals would end the process, and leave a temporary file behind.
var endingSignals = []os.Signal{os.Interrupt, syscall.SIGTERM}

// keepIdentity does nothing where a new file takes its rights from its folder.
func keepIdentity(_, _ *os.File, _ fs.FileInfo) error { return nil }
