package pipeline

import (
	"cmp"
	"io"
	"sync"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/output"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
)

// A worker takes one task after another: a block of a large file, or a few small files.
type worker struct {
	Results
	reader record.Reader // for small files
	block  record.Block
	batch  Batch
	small  []*inputFile
}

func newWorker(r *run) *worker {
	w := &worker{Results: Results{run: r}}
	w.batch.Settings, w.batch.width = r.Settings, len(r.Columns)
	return w
}

func (w *worker) work() {
	for !isClosed(w.stopped) {
		w.feeder.Lock()
		w.turn = w.feeder.takeTurn()
		rest := w.takeTask()
		w.feeder.Unlock()
		rest()
		w.flush()
		close(w.turn.done)
	}
}

// takeTask does what needs the feeder's lock, and returns the rest of the task.
func (w *worker) takeTask() (rest func()) {
	f, nothing := w.feeder, func() {}
	if f.shared == nil {
		var large *inputFile
		switch w.small, large = f.takeFiles(w.small); {
		case len(w.small) > 0:
			return w.readSmallFiles
		case large == nil:
			w.later(func(wr *writer) { wr.err = cmp.Or(wr.err, io.EOF) })
			return nothing
		case !w.open(large, &f.reader):
			return nothing
		}
		f.shared = large
	}
	w.file = f.shared
	switch {
	case !w.read(&f.reader):
		f.shared = nil
	case w.block.IsBorrowed:
		w.workOnBlock()
	default:
		return w.workOnBlock
	}
	return nothing
}

func (w *worker) readSmallFiles() {
	for _, in := range w.small {
		for isOpen := w.open(in, &w.reader); isOpen && !isClosed(w.stopped) && w.read(&w.reader); {
			w.workOnBlock()
		}
	}
}

// open reports whether the file can be read. If not, the writer will say why.
func (w *worker) open(in *inputFile, reader *record.Reader) bool {
	var err error
	if in.number > 0 {
		err = reader.OpenArgument(in.argument, in.number, &w.Input, &w.block)
	} else if err = in.source.Open(); err == nil {
		err = reader.Open(in.source, &w.Input, &w.block)
	}
	if err == nil {
		in.File = reader.File
		in.sink, in.keepsRecords, err = w.chooseSink(in.File)
	}
	if err == nil {
		err = w.feeder.follow(in, reader.IsEmpty())
	}
	if err != nil {
		in.source.Close()
		w.later(func(wr *writer) { wr.skipFile(in.source, err) })
		return false
	}
	hide, isEmpty := w.writer.console.Hide, reader.IsEmpty()
	w.file, in.prefix = in, sync.OnceValue(func() string { return output.Visible(hide(in.Name)) + ":" })
	w.later(func(wr *writer) { wr.beginFile(in, isEmpty) })
	return true
}

// read reports whether the file has another block.
func (w *worker) read(reader *record.Reader) bool {
	in, err := w.file, reader.Next(&w.block)
	if err != nil {
		in.source.Close()
		w.later(func(wr *writer) { wr.endFile(in, err) })
	}
	return err == nil
}

func (w *worker) workOnBlock() {
	if w.block.IsHeading && w.file.skipsHeading {
		return
	}
	b := &w.batch
	for b.Start(&w.block); b.next(); {
		w.Handle(b)
		b.limitRows()
		w.file.sink.Write(&w.Results, b, b.all())
		if len(w.Text)+len(w.messages)+len(w.keys.text)+64*len(w.marks) >= flushSize {
			w.flush()
		}
	}
}
