package pipeline

import (
	"io"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/sys/unix"
)

func TestAChangedFileKeepsItsAttributes(t *testing.T) {
	path := filepath.Join(t.TempDir(), "list")
	if err := os.WriteFile(path, []byte("a\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := unix.Setxattr(path, "user.note", []byte("kept"), 0); err != nil {
		t.Skip("the file system has no extended attributes:", err)
	}
	job := testJob(asLines, describe)
	job.Keeping, job.InPlace = Replacing, true
	err := Files(job, testConsole(io.Discard), []string{path})
	text, _ := os.ReadFile(path)
	note := make([]byte, len("kept"))
	if _, noteErr := unix.Getxattr(path, "user.note", note); err != nil || noteErr != nil || string(note) != "kept" || string(text) != "1 \"a\"\n" {
		t.Errorf("got %q with the note %q, %v, %v", text, note, err, noteErr)
	}
}
