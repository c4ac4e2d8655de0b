package source

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/urlparse/urlparse/internal/alias"
	"github.com/urlparse/urlparse/internal/escape"
	"github.com/urlparse/urlparse/internal/scan"
)

// maxDiffed is the size of the largest file that a diff is made of, since both its texts are held in memory.
const maxDiffed = 64 << 20

type differ struct {
	out   io.Writer
	after strings.Builder
}

// NewDiffer returns a changer that changes nothing, and writes a unified diff.
func NewDiffer(out io.Writer) *Changer { return &Changer{target: &differ{out: out}} }

func (d *differ) start(f *File) (io.Writer, error) {
	if f.Info.Size() > maxDiffed {
		return nil, errors.New("--diff takes files of up to 64 MiB")
	}
	return &d.after, nil
}

func (d *differ) discard() { d.after.Reset() }

func (d *differ) finish(f *File, _ *os.File) error {
	content, err := os.ReadFile(f.realPath)
	if err != nil {
		return err
	}
	before := alias.Finished(content)
	diff, err := udiff.ToUnified(label("a/", f), label("b/", f), before, changedLines(before, d.after.String()), udiff.DefaultContextLines)
	if err == nil {
		_, err = io.WriteString(d.out, diff)
	}
	return err
}

// changedLines pairs the lines by their numbers. That needs no search, and is the shortest diff where no line comes or goes.
func changedLines(before, after string) (edits []udiff.Edit) {
	start := 0
	for old := range strings.Lines(before) {
		end, size := start+len(old), strings.IndexByte(after, '\n')+1
		if size == 0 || end == len(before) {
			size = len(after)
		}
		if after[:size] != old {
			edits = append(edits, udiff.Edit{Start: start, End: end, New: after[:size]})
		}
		start, after = end, after[size:]
	}
	return edits
}

// label names a file as git does, from the working folder.
func label(side string, f *File) string {
	path, err := filepath.Rel(workingFolder(), f.realPath)
	if err != nil {
		path = f.realPath
	}
	path = side + filepath.ToSlash(path)
	switch {
	case needsOctal.OccursIn(path):
		return `"` + string(escape.AppendReplacing(nil, path, needsOctal, func(dst []byte, r rune) []byte { return fmt.Appendf(dst, `\%03o`, r) })) + `"`
	case strings.Contains(path, " "):
		return path + "\t"
	}
	return path
}

var needsOctal = scan.NewClass(func(b byte) bool { return b < ' ' || b == '"' || b == '\\' })
