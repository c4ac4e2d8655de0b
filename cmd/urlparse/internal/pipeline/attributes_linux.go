package pipeline

import (
	"fmt"
	"os"
	"strings"

	"golang.org/x/sys/unix"
)

// copyAttributes copies a file's extended attributes, as far as this user may. Only the access list must
// be copied: without it, the rights that it gave to a few would go to the file's whole group.
func copyAttributes(to, from *os.File) error {
	const largest = 64 << 10 // That is Linux's limit for a value, and for the list of names.
	buffer := make([]byte, largest)
	size, _ := unix.Flistxattr(int(from.Fd()), buffer) // Some file systems have none.
	for name := range strings.SplitSeq(string(buffer[:max(size, 0)]), "\x00") {
		size, err := unix.Fgetxattr(int(from.Fd()), name, buffer)
		if err == nil {
			err = unix.Fsetxattr(int(to.Fd()), name, buffer[:size], 0)
		}
		if err != nil && name == "system.posix_acl_access" {
			return fmt.Errorf("its access list cannot be kept: %w", err)
		}
	}
	return nil
}
