package pipeline

import (
	"iter"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/source"
)

// maxWorkers bounds memory. More would only wait for the one feeder.
const maxWorkers = 16

// A run is one job at work.
type run struct {
	Job
	feeder *feeder
	writer *writer

	hasFindings atomic.Bool

	stopOnce sync.Once
	stopped  chan struct{}
	err      error // why it has stopped
}

// Run does a job on its inputs. A file that cannot be read is reported. The error is one after which there was no point in going on.
func Run(job Job, console *Console, inputs []Input) error {
	r := newRun(job, console)
	return r.work(r.sources(inputs))
}

func newRun(job Job, console *Console) *run {
	r := &run{Job: job, stopped: make(chan struct{})}
	r.writer = newWriter(r, console)
	return r
}

func (r *run) work(files iter.Seq[*inputFile]) error {
	r.feeder = newFeeder(r, files)
	// One more than there are cores keeps them busy while a worker waits for its turn.
	workers := min(runtime.GOMAXPROCS(0), maxWorkers)
	for range workers + min(workers-1, 1) {
		go newWorker(r).work()
	}
	// A worker that waits for input is left behind.
	<-r.stopped
	return r.writer.finish(r.err)
}

// stopIf ends the run if there is an error. That is [io.EOF] after the last input.
func (r *run) stopIf(err error) {
	if err != nil {
		r.stopOnce.Do(func() {
			r.err = err
			close(r.stopped)
		})
	}
}

// sources gives the files that the inputs stand for.
func (r *run) sources(inputs []Input) iter.Seq[*inputFile] {
	isChanging := r.InPlace || r.Diff
	walker := source.Walker{ReadsHidden: r.ReadsAll, SkipsIgnored: isChanging && !r.ReadsAll, IsChanging: isChanging, Outputs: r.writer.console.files()}
	return func(yield func(*inputFile) bool) {
		for i, input := range inputs {
			if !input.IsPath && !yield(&inputFile{source: &source.File{Name: "argument"}, argument: input.Text, number: i + 1}) {
				return
			} else if !input.IsPath {
				continue
			}
			for f := range walker.Files(input.Text) {
				if !yield(&inputFile{source: f}) {
					return
				}
			}
		}
	}
}
