package pipeline

import (
	"fmt"
	"iter"
	"sync"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/source"
)

// An inputFile is a file or an argument on its way through a run.
type inputFile struct {
	source   *source.File
	argument string
	number   int // of the argument, from 1

	// These are set once it is open.
	*record.File
	sink         Sink
	keepsRecords bool
	prefix       func() string // of its messages
	isFollowing  bool          // the records of another file have been written before its own
	skipsHeading bool
}

// A feeder hands out work, and the turns to write it. Its methods are called with its lock held.
type feeder struct {
	sync.Mutex
	*run

	next     func() (*inputFile, bool)
	held     *inputFile // has been taken from next, but not handed out
	lastTurn chan struct{}

	// A large file is shared: each worker takes one block of it at a time.
	shared *inputFile
	reader record.Reader

	lastKept *inputFile
}

func newFeeder(r *run, files iter.Seq[*inputFile]) *feeder {
	f := &feeder{run: r, lastTurn: make(chan struct{})}
	f.next, _ = iter.Pull(files) // It holds no file open.
	close(f.lastTurn)
	return f
}

func (f *feeder) takeTurn() turn {
	t := turn{after: f.lastTurn, done: make(chan struct{})}
	f.lastTurn = t.done
	return t
}

// printsRecords says that the records of all files stand in one output, so that each file must be opened after the last.
func (j *Job) printsRecords() bool { return j.Keeping != nil && !j.InPlace && !j.Diff }

// takeFiles returns a few small files, for one worker to open and read alone, or else a large one. After the last it returns neither.
func (f *feeder) takeFiles(room []*inputFile) (small []*inputFile, large *inputFile) {
	const most = 16
	small = room[:0]
	for size := int64(0); len(small) < most && size < source.ReadSize; {
		if f.held == nil {
			f.held, _ = f.next()
		}
		in := f.held
		switch {
		case in == nil:
			return small, nil
		case in.number > 0 || in.source.IsSmall() && !f.printsRecords():
			small, f.held, size = append(small, in), nil, size+in.source.Size()
		case len(small) > 0:
			return small, nil
		default:
			f.held = nil
			return nil, in
		}
	}
	return small, nil
}

// follow lets one heading stand for all the files that have it. It refuses a file whose records cannot follow those before.
func (f *feeder) follow(in *inputFile, isEmpty bool) error {
	if !f.printsRecords() || !in.keepsRecords || in.IsArgument {
		return nil
	}
	before := f.lastKept
	if before != nil && f.Keeping.KeepsAll && before.Encoding != in.Encoding {
		return fmt.Errorf("its encoding differs from that of %s, so its text cannot follow that", before.Name)
	}
	in.isFollowing, in.skipsHeading = before != nil, before != nil && in.Layout == before.Layout && !f.Input.IsRaw
	switch {
	case isEmpty || in.skipsHeading:
	case before == nil || f.Input.Column == "":
		f.lastKept = in
	default:
		return fmt.Errorf("its header or format differs from that of %s, so its records cannot follow those", before.Name)
	}
	return nil
}
