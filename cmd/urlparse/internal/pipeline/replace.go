package pipeline

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"sync"
	"syscall"
)

// A replacer is the output under --in-place. While what it is given equals the file, it writes nothing. From the first
// difference on it fills a temporary file in the same folder, which then takes the file's place by a rename.
type replacer struct {
	files, changed int

	file     *inputFile
	original *os.File
	same     int64 // how many bytes have proved equal
	buffer   []byte
	err      error // the first, after which nothing is written

	// mutex guards temporary, which a signal removes.
	mutex     sync.Mutex
	temporary *os.File
	signals   chan os.Signal
}

func newReplacer() *replacer {
	r := &replacer{buffer: make([]byte, 64<<10), signals: make(chan os.Signal, 1)}
	for _, s := range endingSignals {
		if !signal.Ignored(s) { // It is under nohup.
			signal.Notify(r.signals, s)
		}
	}
	go func() {
		if s, ok := (<-r.signals).(syscall.Signal); ok {
			r.mutex.Lock() // It stays locked, so that no other file is begun.
			r.removeTemporary()
			os.Exit(128 + int(s)) // That is the status that a shell gives for a signal.
		}
	}()
	return r
}

func (r *replacer) close() {
	r.discard()
	signal.Stop(r.signals)
	close(r.signals)
}

func (r *replacer) begin(file *inputFile) {
	r.files++
	r.file, r.same = file, 0
	r.original, r.err = os.Open(file.realPath)
}

// Write never fails, so that the other files are still done. Its error comes from commit.
func (r *replacer) Write(p []byte) (int, error) {
	rest := p
	for r.err == nil && r.temporary == nil && len(rest) > 0 {
		size := min(len(rest), len(r.buffer))
		n, _ := r.original.ReadAt(r.buffer[:size], r.same) // A short read is a difference.
		if bytes.Equal(r.buffer[:n], rest[:size]) {
			r.same, rest = r.same+int64(size), rest[size:]
		} else {
			r.err = r.startTemporary()
		}
	}
	if r.err == nil && len(rest) > 0 {
		_, r.err = r.temporary.Write(rest)
	}
	return len(p), nil
}

// startTemporary makes a file with the bytes that were equal. Except on Windows, only its owner can read it.
func (r *replacer) startTemporary() (err error) {
	r.mutex.Lock()
	r.temporary, err = os.CreateTemp(filepath.Dir(r.file.realPath), ".urlparse-*")
	r.mutex.Unlock()
	if err == nil {
		_, err = io.CopyN(r.temporary, r.original, r.same)
	}
	return err
}

var errChanged = errors.New("another program changed it meanwhile")

// commit puts what was written in the file's place, unless it is the same.
func (r *replacer) commit() error {
	defer r.discard()
	info := r.file.info
	if r.err == nil && r.temporary == nil && r.same != info.Size() {
		r.err = r.startTemporary()
	}
	if r.err != nil || r.temporary == nil {
		return withoutPath(r.err)
	}
	keepOwner(r.temporary, info)
	if err := cmp.Or(copyAttributes(r.temporary, r.original), r.temporary.Chmod(info.Mode()), r.temporary.Sync(), r.temporary.Close(), r.original.Close()); err != nil {
		return withoutPath(err)
	}
	// What was added to a log since it was read would be lost.
	now, err := os.Stat(r.file.realPath)
	if err != nil || !os.SameFile(now, info) || now.Size() != info.Size() || !now.ModTime().Equal(info.ModTime()) {
		return errChanged
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if err := os.Rename(r.temporary.Name(), r.file.realPath); err != nil {
		return cmp.Or(errors.Unwrap(err), err)
	}
	r.temporary = nil
	r.changed++
	return nil
}

// withoutPath leaves out the temporary file's name, which means nothing to the user.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// discard leaves the file as it was, and reports whether it would have changed.
func (r *replacer) discard() (differed bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	_ = r.original.Close() // It was only read, and may be closed already.
	differed = r.temporary != nil || r.err != nil
	r.removeTemporary()
	r.temporary, r.err = nil, nil
	return differed
}

func (r *replacer) removeTemporary() {
	if r.temporary != nil {
		_ = r.temporary.Close() // Nothing in it is wanted.
		_ = os.Remove(r.temporary.Name())
	}
}
