//go:build !unix

package pipeline

import (
	"io/fs"
	"os"
)

const regularFileFlags = os.O_RDONLY

// keepOwner does nothing where a new file takes its rights from its folder.
func keepOwner(*os.File, fs.FileInfo) {}
