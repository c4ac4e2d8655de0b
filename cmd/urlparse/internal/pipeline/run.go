package pipeline

import (
	"errors"
	"runtime"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/output"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
)

const (
	// maxWorkers bounds memory. More would only wait for the one feeder.
	maxWorkers = 16

	// resultsInFlight is about how many bytes of results all batches hold together.
	resultsInFlight = 8 << 20
)

// A run is one job at work. Its goroutines share it, and none changes it.
type run struct {
	Job
	blank      string   // stands for a record without rows, where output is aligned
	addedNames []string // of the fields that are added to records
	noFields   []value.Value
	flushSize  int

	// No more batches exist than these hold, so sending one never waits.
	free, todo chan *batch

	// inOrder is all that the writer does, in the order of the input.
	inOrder chan step
	stopped chan struct{}
}

// A step is a batch to write, or else something for the writer to do between batches.
type step struct {
	batch *batch
	do    func(*writer)
}

// Files runs a job on files and folders. "-" is standard input. A file that cannot
// be read is reported. The error is one after which there was no point in going on.
func Files(job Job, console *Console, paths []string) error {
	return start(job, console, func(f *feeder) { f.feedPaths(paths) })
}

// Arguments runs a job on a command's arguments.
func Arguments(job Job, console *Console, args []string) error {
	return start(job, console, func(f *feeder) {
		b := newBatch()
		b.Block, b.file = *record.Arguments(args, &f.Input), f.newFile("argument")
		f.send(b)
	})
}

func start(job Job, console *Console, feed func(*feeder)) error {
	workers := min(runtime.GOMAXPROCS(0), maxWorkers)
	batches := 2*workers + 6
	r := &run{
		Job: job, blank: "\n", noFields: make([]value.Value, len(job.Columns)), flushSize: resultsInFlight / batches,
		free: make(chan *batch, batches+1), todo: make(chan *batch, batches), inOrder: make(chan step, 4*batches), stopped: make(chan struct{}),
	}
	defer close(r.stopped)
	for range batches {
		r.free <- newBatch()
	}
	for _, name := range job.Columns {
		r.addedNames = append(r.addedNames, addedPrefix+name)
	}
	var frame output.Frame
	if job.Keeping == 0 {
		frame = job.Format.Frame()
		r.blank = frame.Blank
	}
	go func() {
		feed(newFeeder(r, console))
		close(r.todo)
		close(r.inOrder)
	}()
	for range workers {
		w := r.newWorker()
		go func() {
			for b := range r.todo {
				w.work(b)
			}
		}()
	}
	w := newWriter(r, console, frame)
	defer w.close()
	err := w.writeAll()
	if err != nil && !errors.Is(err, errStopped) {
		return err
	}
	return w.finish(err == nil)
}
