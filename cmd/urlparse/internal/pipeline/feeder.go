package pipeline

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/output"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
)

// An inputFile is what the workers and the writer know of a file. They do not change it.
type inputFile struct {
	record.Facts
	name       string
	prefix     string // of its messages
	keeping    Keeping
	isInFolder bool // and not named on the command line

	handle   *os.File
	info     fs.FileInfo // nil if nobody needs it
	realPath string      // where it is changed in place
}

// A feeder reads files into batches, and hands them to the workers and the writer.
type feeder struct {
	*run
	reader record.Reader
	spare  []*batch

	// The feeder only reads the console's settings. Messages go through later, since the writer owns it.
	console *Console

	outputs         []fs.FileInfo   // the regular files that the run writes to
	edited          map[string]bool // the real paths of the files that are changed in place
	passedOver      int
	firstPassedOver string

	// Where records are kept, one heading stands for all the files that have it.
	lastKept *inputFile
}

func newFeeder(r *run, console *Console) *feeder {
	f := &feeder{run: r, console: console, edited: map[string]bool{}}
	for _, stream := range []io.Writer{console.Out, console.Errors} {
		if file, ok := stream.(*os.File); ok {
			if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
				f.outputs = append(f.outputs, info)
			}
		}
	}
	return f
}

func (f *feeder) newFile(name string) *inputFile {
	return &inputFile{name: name, prefix: output.Visible(f.console.Hide(name)) + ":", keeping: f.Keeping}
}

func (f *feeder) hasStopped() bool {
	select {
	case <-f.stopped:
		return true
	default:
		return false
	}
}

func (f *feeder) queue(s step) {
	select {
	case f.inOrder <- s:
	case <-f.stopped:
	}
}

// later has the writer do something, after all that has been fed so far.
func (f *feeder) later(do func(*writer)) { f.queue(step{do: do}) }

func (f *feeder) send(b *batch) {
	f.todo <- b
	f.queue(step{batch: b})
}

// takeBatch waits for one more spare batch, and reports whether the run goes on.
func (f *feeder) takeBatch() bool {
	select {
	case b := <-f.free:
		f.spare = append(f.spare, b)
		return true
	case <-f.stopped:
		return false
	}
}

func (f *feeder) fail(name string, err error) {
	f.later(func(w *writer) { w.console.Fail(withName(name, err)) })
}

// withName returns an error that says which file it is about.
func withName(name string, err error) error {
	if _, namesFile := errors.AsType[*fs.PathError](err); namesFile {
		return err
	}
	return fmt.Errorf("%s: %w", name, err)
}

// feedFile reads a file that is open, and returns what the writer must do after its last record.
func (f *feeder) feedFile(file *inputFile, content io.Reader) (func(*writer), error) {
	in := record.Input{Reader: content, Name: file.name, MayBeBinary: file.isInFolder}
	in.IsStream = file.handle == os.Stdin || file.info != nil && !file.info.Mode().IsRegular()
	if err := f.reader.Open(in, &f.Input); err != nil {
		return nil, err
	}
	file.Facts = f.reader.Facts
	if file.IsDocument && file.keeping == Selecting {
		file.keeping = 0 // Its records are no use alone, so its URLs are written.
	}
	if f.InPlace && file.Conversion != "" {
		return nil, fmt.Errorf("--in-place cannot write back a file that is %s", file.Conversion)
	}
	before, err := f.follow(file)
	if err != nil {
		return nil, err
	}
	f.later(func(w *writer) { w.beginFile(file) })
	err = f.feedBlocks(file, before)
	return func(w *writer) { w.endFile(file, err) }, nil
}

// follow returns the file whose records were last kept in the same output, or nil. It refuses a file that cannot follow those.
func (f *feeder) follow(file *inputFile) (before *inputFile, _ error) {
	before = f.lastKept
	switch {
	case file.keeping == 0 || f.InPlace:
		return nil, nil
	case file.IsEmpty || before != nil && file.Layout == before.Layout:
	case before == nil || f.Input.Find && f.Input.Column == "":
		f.lastKept = file
	default:
		return nil, fmt.Errorf("its header or format differs from that of %s, so its records cannot follow those", before.name)
	}
	return before, nil
}

// feedBlocks returns why reading ended, which is nil at the end of the file.
func (f *feeder) feedBlocks(file, before *inputFile) error {
	for len(f.spare) > 0 || f.takeBatch() {
		b := f.spare[len(f.spare)-1]
		if err := f.reader.Next(&b.Block); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if b.IsHeading && before != nil && (file.Layout == before.Layout || b.Text() == "\uFEFF") {
			continue
		}
		isLarge := b.IsLarge
		b.file, f.spare = file, f.spare[:len(f.spare)-1]
		f.send(b)
		// A large block borrows the reader's memory, so it must come back before the next is read.
		for isLarge && len(f.spare) < cap(f.todo) {
			if !f.takeBatch() {
				return errStopped
			}
		}
	}
	return errStopped
}
