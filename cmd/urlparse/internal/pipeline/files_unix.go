//go:build unix

package pipeline

import (
	"io/fs"
	"os"
	"syscall"
)

// regularFileFlags open a file that is known to be regular. O_NONBLOCK means nothing
// for such a file, but spares the four system calls with which Go would set it and clear it again.
const regularFileFlags = os.O_RDONLY | syscall.O_NONBLOCK

// endingSignals would end the process, and leave a temporary file behind.
var endingSignals = []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGPIPE}

// keepOwner gives a new file the owner and group of the old one, as far as this user may.
func keepOwner(file *os.File, old fs.FileInfo) {
	if stat, ok := old.Sys().(*syscall.Stat_t); ok && file.Chown(int(stat.Uid), int(stat.Gid)) != nil {
		_ = file.Chown(-1, int(stat.Gid)) // Only root can give a file away, but a member can keep its group.
	}
}
