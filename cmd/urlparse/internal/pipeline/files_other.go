//go:build !unix

package pipeline

import (
	"io/fs"
	"os"
	"syscall"
)

const regularFileFlags = os.O_RDONLY

// endingSignals would end the process, and leave a temporary file behind.
var endingSignals = []os.Signal{os.Interrupt, syscall.SIGTERM}

// keepOwner does nothing where a new file takes its rights from its folder.
func keepOwner(*os.File, fs.FileInfo) {}
