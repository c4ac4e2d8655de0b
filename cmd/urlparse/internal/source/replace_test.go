package source

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// beginReplacing makes a file that holds "old", and a changer that has been given "new" for it.
func beginReplacing(t *testing.T, prepare func(path string) error) (c *Changer, path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := prepare(path); err != nil {
		t.Skip("this user or file system cannot set that up:", err)
	}
	c = &Changer{target: new(replacer)}
	for f := range (&Walker{IsChanging: true}).Files(path) {
		c.Begin(f)
	}
	if _, err := c.Write([]byte("new")); err != nil {
		t.Fatal(err)
	}
	return c, path
}

func commit(t *testing.T, c *Changer, path string) fs.FileInfo {
	t.Helper()
	differs, err := c.Commit()
	text, _ := os.ReadFile(path)
	info, statErr := os.Stat(path)
	if !differs || err != nil || statErr != nil || string(text) != "new" {
		t.Fatalf("got %v, %v, %v and the text %q", differs, err, statErr, text)
	}
	return info
}

func TestAFileThatAnotherProgramChangedIsNotReplaced(t *testing.T) {
	then := time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC)
	// The first differs only in its size, and the second only in its time.
	for text, modified := range map[string]time.Time{"old, and more": then, "odd": then.Add(time.Hour)} {
		c, path := beginReplacing(t, func(path string) error { return os.Chtimes(path, then, then) })
		if err := errors.Join(os.WriteFile(path, []byte(text), 0o600), os.Chtimes(path, modified, modified)); err != nil {
			t.Fatal(err)
		}
		if _, err := c.Commit(); !errors.Is(err, errChanged) {
			t.Errorf("%s: got %v, want %v", text, err, errChanged)
		}
		if got, err := os.ReadFile(path); string(got) != text || err != nil {
			t.Errorf("the file holds %q, %v, want %q", got, err, text)
		}
	}
}

func TestStarsAreExpandedOnWindowsAlone(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"a[1].log", "b.log", "c.txt"} {
		if err := os.WriteFile(name, nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for pattern, want := range map[string]string{"*.log": "a[1].log b.log", "a[1].*": "a[1].log", "*.md": "*.md"} {
		if got := strings.Join(expand(pattern, true), " "); got != want || expand(pattern, false)[0] != pattern {
			t.Errorf("%s: got %s, want %s", pattern, got, want)
		}
	}
}
