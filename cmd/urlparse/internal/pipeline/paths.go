package pipeline

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
)

// This file is how a feeder finds and opens files.

func (f *feeder) feedPaths(paths []string) {
	for i := 0; i < len(paths) && !f.hasStopped(); i++ {
		f.feedPath(paths[i], true)
	}
	if count, first := f.passedOver, f.firstPassedOver; count > 0 {
		what := "hidden, binary, a symbolic link or the output"
		if f.ReadsHidden {
			what = ".git, binary, a symbolic link or the output"
		}
		f.later(func(w *writer) {
			w.console.Say("passed over %s (%s), such as %s", counted(count, "entry of a folder", "entries of folders"), what, first)
		})
	}
}

func (f *feeder) passOver(path string) {
	f.passedOver++
	f.firstPassedOver = cmp.Or(f.firstPassedOver, path)
}

func (f *feeder) feedFolder(path string) {
	entries, err := os.ReadDir(path) // They come sorted.
	if err != nil {
		f.fail(path, err)
	}
	if !os.IsPathSeparator(path[len(path)-1]) {
		path += string(filepath.Separator)
	}
	for _, entry := range entries {
		name := entry.Name()
		switch {
		case f.hasStopped():
			return
		case strings.HasPrefix(name, ".") && (!f.ReadsHidden || name == ".git"):
			f.passOver(path + name)
		case entry.IsDir():
			f.feedFolder(path + name)
		case entry.Type().IsRegular():
			f.feedPath(path+name, false)
		default:
			f.passOver(path + name)
		}
	}
}

func (f *feeder) feedPath(path string, isNamed bool) {
	// A file that is named twice is changed once. It is not even opened again, which on Windows would hinder the rename.
	realPath := ""
	if f.InPlace {
		realPath = resolve(path)
		if f.edited[realPath] {
			return
		}
		f.edited[realPath] = true
	}
	file, err := f.open(path, isNamed)
	file.realPath = realPath
	if err != nil {
		f.fail(path, err)
		return
	}
	var end func(*writer)
	isFolder := file.info != nil && file.info.IsDir() && file.handle != os.Stdin
	if !isFolder {
		end, err = f.feedIfAllowed(file)
	}
	if file.handle != os.Stdin {
		_ = file.handle.Close() // It was only read. Windows cannot replace it while it is open.
	}
	switch {
	case isFolder:
		f.feedFolder(path)
	case !isNamed && (errors.Is(err, record.ErrBinary) || errors.Is(err, errIsOutput) || errors.Is(err, errEmptied)):
		f.passOver(path)
	case err != nil:
		f.fail(file.name, err)
	default:
		f.later(end)
	}
}

func (f *feeder) open(path string, isNamed bool) (file *inputFile, err error) {
	switch {
	case path == "-":
		file = f.newFile("stdin")
		file.handle = os.Stdin
	case isNamed:
		file = f.newFile(path)
		file.handle, err = os.Open(path)
	default:
		file = f.newFile(path)
		file.handle, err = os.OpenFile(path, regularFileFlags, 0)
	}
	file.isInFolder = !isNamed
	if err == nil && (isNamed || f.InPlace || f.outputs != nil || f.console.ShowsProgress) {
		file.info, _ = file.handle.Stat() // Reading will say what is wrong.
	}
	return file, err
}

var (
	errIsOutput = errors.New("the input is also the output, and would be read for ever: write to another file, or use --in-place")
	errEmptied  = errors.New(`the input is also the output, and is empty now, since a shell's ">" empties a file first: to change a file, use --in-place`)
)

// feedIfAllowed is feedFile, after the checks that need no byte of the file.
func (f *feeder) feedIfAllowed(file *inputFile) (func(*writer), error) {
	isThisFile := func(info fs.FileInfo) bool { return os.SameFile(info, file.info) }
	if file.info != nil && slices.ContainsFunc(f.outputs, isThisFile) {
		if file.info.Size() == 0 {
			return nil, errEmptied
		}
		return nil, errIsOutput
	}
	if f.InPlace && (file.info == nil || !file.info.Mode().IsRegular()) {
		return nil, errors.New("--in-place can change only a regular file")
	}
	return f.feedFile(file, file.handle)
}

// resolve follows symbolic links, so that a link stays and the file that it leads to is changed.
// A path that cannot be resolved is returned as it is, and fails when it is opened.
func resolve(path string) string {
	target, err := filepath.EvalSymlinks(path)
	if err == nil {
		target, err = filepath.Abs(target)
	}
	if err != nil {
		return path
	}
	return target
}
