package source

import (
	"cmp"
	"errors"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"sync"
	"syscall"
)

// A replacer fills a temporary file in the same folder, which then takes the file's place by a rename.
type replacer struct {
	mutex     sync.Mutex // guards temporary, which a signal removes
	temporary *os.File
}

// NewReplacer returns a changer that puts the new text in each file's place. From
// then on, a signal that ends the process first removes any temporary file.
func NewReplacer() *Changer {
	r, signals := new(replacer), make(chan os.Signal, 1)
	for _, s := range endingSignals {
		if !signal.Ignored(s) { // It is under nohup.
			signal.Notify(signals, s)
		}
	}
	go func() {
		s, _ := (<-signals).(syscall.Signal)
		r.mutex.Lock() // It stays locked, so that no other file is begun.
		r.removeTemporary()
		os.Exit(128 + int(s)) // That is the status that a shell gives for a signal.
	}()
	return &Changer{target: r}
}

// start makes a file that only its owner can read, except on Windows.
func (r *replacer) start(f *File) (_ io.Writer, err error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.temporary, err = os.CreateTemp(filepath.Dir(f.realPath), ".urlparse-*")
	return r.temporary, err
}

var (
	errChanged  = errors.New("another program changed it meanwhile")
	errReadOnly = errors.New("it is read-only")
)

func (r *replacer) finish(f *File, original *os.File) error {
	if err := r.temporary.Sync(); err != nil {
		return err
	}
	// The rights are copied last and as they are now, since they may have been changed during the run.
	now, err := original.Stat()
	if err != nil {
		return err
	} else if now.Mode().Perm()&0o222 == 0 {
		return errReadOnly
	}
	err = cmp.Or(keepIdentity(r.temporary, original, now), copyAttributes(r.temporary, original), r.temporary.Chmod(now.Mode()), r.temporary.Close())
	if err = cmp.Or(err, refuseIfInUse(original), original.Close()); err != nil {
		return err
	}
	now, err = os.Stat(f.realPath)
	if err != nil || !os.SameFile(now, f.Info) || now.Size() != f.Info.Size() || !now.ModTime().Equal(f.Info.ModTime()) {
		return errChanged
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if err := os.Rename(r.temporary.Name(), f.realPath); err != nil {
		return cmp.Or(errors.Unwrap(err), err)
	}
	r.temporary = nil
	return nil
}

func (r *replacer) discard() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.removeTemporary()
}

func (r *replacer) removeTemporary() {
	if r.temporary != nil {
		_ = r.temporary.Close() // Nothing in it is wanted.
		_ = os.Remove(r.temporary.Name())
		r.temporary = nil
	}
}
