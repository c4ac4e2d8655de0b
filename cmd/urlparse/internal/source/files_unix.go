//go:build unix

package source

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

// regularFileFlags open a file that is known to be regular. O_NONBLOCK means nothing
// for such a file, but spares the four system calls with which Go would set it and clear it again.
const regularFileFlags = os.O_RDONLY | syscall.O_NONBLOCK

// endingSignals would end the process, and leave a temporary file behind.
var endingSignals = []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGPIPE}

// keepIdentity gives a new file the owner and group of the old one, or says why it cannot stand for that.
func keepIdentity(to, from *os.File, old fs.FileInfo) error {
	stat := old.Sys().(*syscall.Stat_t)
	switch {
	case stat.Nlink > 1:
		return errors.New("it has other hard links, which would keep the old text")
	case unix.Access(from.Name(), unix.W_OK) != nil:
		return errReadOnly
	}
	if err := to.Chown(int(stat.Uid), int(stat.Gid)); err != nil {
		return fmt.Errorf("its owner and group cannot be kept: %w", errors.Unwrap(err))
	}
	return nil
}
