package pipeline

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/output"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/source"
)

// files is what a writer knows of the present file, and of those before it.
type files struct {
	// The file's text goes to head. That leads through any filter to saved, and that through any encoder to the output or the changer.
	head, saved io.Writer
	stages      []io.Closer // from the last to the first
	fileErr     error
	progress    progress

	// A kept record from one file must not run into the last of another.
	lastEnding  string
	lacksEnding bool // what has been written ends in the middle of a line
	owesEnding  bool // and a new file has begun

	changer         *source.Changer // under --in-place and --diff
	isChanging      bool            // it has begun on a file
	read, changed   int
	passed, ignored tally
}

// A tally counts the files that are passed over for one kind of reason.
type tally struct {
	count int
	first string
}

func (t *tally) add(name string) { t.count, t.first = t.count+1, cmp.Or(t.first, name) }

func (w *writer) startFiles() {
	w.head, w.lastEnding = w.out, "\n"
	switch {
	case w.InPlace:
		w.changer = source.NewReplacer()
	case w.Diff && w.Style.Terminal:
		w.changer = source.NewDiffer(&output.SafeWriter{Out: w.out})
	case w.Diff:
		w.changer = source.NewDiffer(w.out)
	}
}

func (w *writer) addStage(stage io.WriteCloser) { w.head, w.stages = stage, append(w.stages, stage) }

func (w *writer) beginFile(in *inputFile, isEmpty bool) {
	w.console.sawEmptyInput, w.progress = isEmpty, newProgress(in.source, w.console)
	w.head, w.fileErr, w.owesEnding = w.out, nil, w.lacksEnding && w.printsRecords()
	isForTerminal := w.Style.Terminal && w.changer == nil
	if w.changer != nil {
		w.changer.Begin(in.source)
		w.head, w.isChanging = w.changer, true
	} else if isForTerminal && (in.keepsRecords || w.Filter != nil) {
		w.addStage(&output.SafeWriter{Out: w.out})
	}
	if in.keepsRecords && w.Keeping.KeepsAll && in.Encoding != nil && !isForTerminal {
		w.addStage(in.Encoder(w.head))
	}
	w.saved = w.head
	if in.keepsRecords && in.HasMark && !in.isFollowing && (in.Encoding == nil || w.Keeping.KeepsAll) && !isForTerminal {
		_, w.fileErr = io.WriteString(w.saved, source.ByteOrderMark)
	}
	if w.Filter != nil {
		w.addStage(w.Filter(in.File, w.head))
	}
}

func (w *writer) putInFile(text []byte) {
	if w.owesEnding && w.fileErr == nil {
		_, w.fileErr = io.WriteString(w.saved, w.lastEnding)
	}
	if w.fileErr == nil {
		_, w.fileErr = w.head.Write(text)
	}
	w.owesEnding, w.lacksEnding = false, false
	switch {
	case bytes.HasSuffix(text, []byte("\r\n")):
		w.lastEnding = "\r\n"
	case bytes.HasSuffix(text, []byte("\n")):
		w.lastEnding = "\n"
	case bytes.HasSuffix(text, []byte("\r")):
		w.lastEnding = "\r"
	default:
		w.lacksEnding = true
	}
}

func (w *writer) closeStages() error {
	err := w.fileErr
	for _, stage := range slices.Backward(w.stages) {
		err = cmp.Or(err, stage.Close())
	}
	w.head, w.stages, w.fileErr = w.out, w.stages[:0], nil
	w.progress.clear()
	w.progress = progress{}
	return err
}

// endFile is given why there was no more to read.
func (w *writer) endFile(in *inputFile, err error) {
	if errors.Is(err, io.EOF) {
		err = nil
	}
	if err = cmp.Or(err, w.closeStages()); err != nil {
		w.abandonFile()
		if w.out.Flush() == nil { // Else the output has failed, and not this file.
			w.skipFile(in.source, err)
		}
		return
	}
	if in.HasColumn.IsNever() {
		w.settled().Say("%s: %s", in.Name, in.NoColumn)
		w.console.FoundBadInput(w.Policy)
	}
	if w.changer != nil {
		w.commit(in)
	}
}

func (w *writer) commit(in *inputFile) {
	w.read++
	w.isChanging = false
	if in.HasBadRecords() {
		if w.changer.Discard() {
			w.settled().Say("%s: not changed, since not all of it could be read", in.Name)
			w.console.FoundBadInput(Report) // Whatever the policy, the job is not done.
		}
	} else if differs, err := w.changer.Commit(); err != nil {
		w.settled().Fail(fmt.Errorf("%s: not changed: %w", in.Name, err))
	} else if differs {
		w.changed++
	}
}

// abandonFile leaves the present file as it was.
func (w *writer) abandonFile() {
	_ = w.closeStages() // There is a worse error already.
	if w.isChanging {
		w.changer.Discard()
	}
	w.isChanging = false
}

// skipFile counts a file that is passed over, and reports any other that could not be read.
func (w *writer) skipFile(f *source.File, err error) {
	is := func(reason error) bool { return errors.Is(err, reason) }
	_, namesFile := errors.AsType[*fs.PathError](err)
	switch {
	case is(source.ErrIgnored):
		w.ignored.add(f.Name)
	case is(source.ErrUnlisted), is(source.ErrBinary) && (f.IsInFolder || w.PassesBinary),
		f.IsInFolder && (is(source.ErrIsOutput) || (is(source.ErrNUL) || is(errPacked)) && !w.ReadsAll):
		w.passed.add(f.Name)
	case namesFile:
		w.settled().Fail(err)
	default:
		w.settled().Fail(fmt.Errorf("%s: %w", f.Name, err))
	}
}

func (w *writer) sayCounts() {
	reasons := "hidden, binary, a symbolic link or the output"
	if w.ReadsAll {
		reasons = ".git, binary, a symbolic link or the output"
	}
	for _, t := range []struct {
		tally
		reasons string
	}{{w.passed, reasons}, {w.ignored, "named by .gitignore"}} {
		if t.count > 0 {
			w.settled().Say("passed over %s (%s), such as %s", counted(t.count, "entry", "entries"), t.reasons, t.first)
		}
	}
	if w.InPlace {
		w.settled().Say("changed %d of %s", w.changed, counted(w.read, "file", "files"))
	} else if w.Diff {
		w.settled().Say("would change %d of %s", w.changed, counted(w.read, "file", "files"))
	}
}
