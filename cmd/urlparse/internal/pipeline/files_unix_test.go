//go:build unix

package pipeline

import (
	"os"
	"syscall"
	"testing"
)

func TestAReplacedFileKeepsItsOwner(t *testing.T) {
	const user, group = 1234, 5678
	r, path := beginReplacing(t, func(path string) {
		if err := os.Chown(path, user, group); err != nil {
			t.Skip("only root can give a file away")
		}
	})
	if err := r.commit(); err != nil {
		t.Fatal(err)
	}
	info, err := os.Stat(path)
	if err != nil {
		t.Fatal(err)
	}
	if stat := info.Sys().(*syscall.Stat_t); stat.Uid != user || stat.Gid != group {
		t.Errorf("got %d:%d, want %d:%d", stat.Uid, stat.Gid, user, group)
	}
}
