package pipeline

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// beginReplacing makes a file that holds "old", and a replacer that has been given "new" for it.
func beginReplacing(t *testing.T, prepare func(path string)) (r *replacer, path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	prepare(path)
	info, err := os.Stat(path)
	if err != nil {
		t.Fatal(err)
	}
	r = newReplacer()
	t.Cleanup(r.close)
	r.begin(&inputFile{realPath: path, info: info})
	if _, err := r.Write([]byte("new")); err != nil {
		t.Fatal(err)
	}
	return r, path
}

func TestAFileThatAnotherProgramChangedIsNotReplaced(t *testing.T) {
	then := time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC)
	// The first differs only in its size, and the second only in its time.
	for text, modified := range map[string]time.Time{"old, and more": then, "odd": then.Add(time.Hour)} {
		r, path := beginReplacing(t, func(path string) {
			if err := os.Chtimes(path, then, then); err != nil {
				t.Fatal(err)
			}
		})
		if err := errors.Join(os.WriteFile(path, []byte(text), 0o600), os.Chtimes(path, modified, modified)); err != nil {
			t.Fatal(err)
		}
		if err := r.commit(); !errors.Is(err, errChanged) {
			t.Errorf("%s: got %v, want %v", text, err, errChanged)
		}
		if got, err := os.ReadFile(path); string(got) != text || err != nil {
			t.Errorf("the file holds %q, %v, want %q", got, err, text)
		}
	}
}
