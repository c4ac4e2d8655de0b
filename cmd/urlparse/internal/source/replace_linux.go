package source

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"golang.org/x/sys/unix"
)

// copyAttributes copies a file's extended attributes, as far as this user may. Only the access list must
// be the same: without it, the rights that it gave to a few would go to the file's whole group.
func copyAttributes(to, from *os.File) error {
	const accessList = "system.posix_acl_access"
	// A new file has its folder's default list, which may let more people read it.
	if err := unix.Fremovexattr(int(to.Fd()), accessList); err != nil && !errors.Is(err, unix.ENODATA) && !errors.Is(err, unix.ENOTSUP) {
		return fmt.Errorf("its access list cannot be kept: %w", err)
	}
	const largest = 64 << 10 // That is Linux's limit for a value, and for the list of names.
	buffer := make([]byte, largest)
	size, _ := unix.Flistxattr(int(from.Fd()), buffer) // Some file systems have none.
	for name := range strings.SplitSeq(string(buffer[:max(size, 0)]), "\x00") {
		size, err := unix.Fgetxattr(int(from.Fd()), name, buffer)
		if err == nil {
			err = unix.Fsetxattr(int(to.Fd()), name, buffer[:size], 0)
		}
		if err != nil && name == accessList {
			return fmt.Errorf("its access list cannot be kept: %w", err)
		}
	}
	return nil
}

// refuseIfInUse asks for a lease, which Linux denies while any process may write to the file. Closing the file ends it.
func refuseIfInUse(f *os.File) error {
	if _, err := unix.FcntlInt(f.Fd(), unix.F_SETLEASE, unix.F_RDLCK); errors.Is(err, unix.EAGAIN) {
		return errors.New("another program has it open for writing, and what that writes later would be lost")
	}
	return nil
}
