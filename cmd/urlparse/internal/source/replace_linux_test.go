package source

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

func TestAReplacedFileKeepsItsOwner(t *testing.T) {
	const user, group = 1234, 5678
	c, path := beginReplacing(t, func(path string) error { return os.Chown(path, user, group) })
	if stat := commit(t, c, path).Sys().(*syscall.Stat_t); stat.Uid != user || stat.Gid != group {
		t.Errorf("got %d:%d, want %d:%d", stat.Uid, stat.Gid, user, group)
	}
}

func TestAFileWhoseOwnerCannotBeKeptIsNotReplaced(t *testing.T) {
	c, path := beginReplacing(t, func(path string) error {
		return errors.Join(os.Chown(path, 1234, 5678), os.Chmod(path, 0o666))
	})
	// This thread loses root's rights over files, and ends with the goroutine.
	failed := make(chan error)
	go func() {
		runtime.LockOSThread()
		header, capabilities := unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, [2]unix.CapUserData{}
		err := unix.Capset(&header, &capabilities[0])
		if err == nil {
			_, err = c.Commit()
		}
		failed <- err
	}()
	err := <-failed
	if text, _ := os.ReadFile(path); !strings.Contains(fmt.Sprint(err), "owner") || string(text) != "old" {
		t.Errorf("got %v and the text %q", err, text)
	}
}

func TestAModeThatIsSetDuringTheRunStays(t *testing.T) {
	c, path := beginReplacing(t, func(path string) error { return os.Chmod(path, 0o644) })
	if err := os.Chmod(path, 0o600); err != nil {
		t.Fatal(err)
	}
	if mode := commit(t, c, path).Mode(); mode != 0o600 {
		t.Errorf("got %v", mode)
	}
}

func TestAChangedFileKeepsItsAttributes(t *testing.T) {
	c, path := beginReplacing(t, func(path string) error { return unix.Setxattr(path, "user.note", []byte("kept"), 0) })
	commit(t, c, path)
	note := make([]byte, len("kept"))
	if _, err := unix.Getxattr(path, "user.note", note); err != nil || string(note) != "kept" {
		t.Errorf("got the note %q, %v", note, err)
	}
}

func TestAChangedFileGainsNoReaderFromItsFolder(t *testing.T) {
	// Each entry is a kind, rights and an ID: the owner, the user 1234, the group, the mask and others.
	list := binary.LittleEndian.AppendUint32(nil, 2)
	for _, entry := range [][3]uint32{{1, 7, 1<<32 - 1}, {2, 4, 1234}, {4, 4, 1<<32 - 1}, {16, 4, 1<<32 - 1}, {32, 0, 1<<32 - 1}} {
		list = binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(list, entry[0]|entry[1]<<16), entry[2])
	}
	c, path := beginReplacing(t, func(path string) error { return unix.Setxattr(filepath.Dir(path), "system.posix_acl_default", list, 0) })
	commit(t, c, path)
	if _, err := unix.Getxattr(path, "system.posix_acl_access", nil); !errors.Is(err, unix.ENODATA) {
		t.Errorf("the file has an access list (%v)", err)
	}
}
