package source

import (
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
)

// These are why a file is not read. In a folder, such a file is passed over.
var (
	ErrUnlisted = errors.New("it is hidden, or no regular file")
	ErrIgnored  = errors.New("a .gitignore names it")
	ErrIsOutput = errors.New("the input is also the output")
)

// A Walker finds the files that the user's paths stand for.
type Walker struct {
	// ReadsHidden also takes a folder's hidden files, but for .git.
	ReadsHidden bool
	// SkipsIgnored passes over what .gitignore names.
	SkipsIgnored bool
	// IsChanging takes only regular files, and each only once.
	IsChanging bool
	// Outputs are the files that the run writes to.
	Outputs []fs.FileInfo

	changed map[string]bool // by real path
}

// Files gives the files of a path, in the order of their names. "-" is standard input.
func (w *Walker) Files(path string) iter.Seq[*File] {
	return func(yield func(*File) bool) {
		if path == "-" {
			info, _ := os.Stdin.Stat() // Reading will say what is wrong.
			w.visit(&File{Name: "stdin", Content: os.Stdin, Info: info, handle: os.Stdin}, yield)
			return
		}
		for _, name := range expand(path, runtime.GOOS == "windows") {
			if !w.named(name, yield) {
				return
			}
		}
	}
}

// expand does what the shells of Windows leave to each program.
func expand(path string, isWindows bool) []string {
	if isWindows && strings.ContainsAny(path, "*?") {
		if names, _ := filepath.Glob(strings.ReplaceAll(path, "[", "[[]")); names != nil { // Without brackets, any pattern is valid.
			return names
		}
	}
	return []string{path}
}

func (w *Walker) named(path string, yield func(*File) bool) bool {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return yield(&File{Name: path, Err: &fs.PathError{Op: "open", Path: path, Err: errors.Unwrap(err)}})
	case !info.IsDir():
		return w.visit(&File{Name: path, Info: info}, yield)
	case !w.SkipsIgnored:
		return w.folder(path, nil, yield)
	}
	return w.folder(path, ignoredAbove(realPath(path)), yield)
}

func (w *Walker) folder(path string, ignored *ignoreList, yield func(*File) bool) bool {
	entries, err := os.ReadDir(path) // They come sorted.
	if err != nil && !yield(&File{Name: path, Err: err}) {
		return false
	}
	if !os.IsPathSeparator(path[len(path)-1]) {
		path += string(filepath.Separator)
	}
	for _, entry := range entries {
		name := entry.Name()
		f := &File{Name: path + name, IsInFolder: true}
		switch {
		case strings.HasPrefix(name, ".") && (!w.ReadsHidden || name == ".git"), !entry.IsDir() && !entry.Type().IsRegular():
			f.Err = ErrUnlisted
		case ignored.has(name, entry.IsDir()):
			f.Err = ErrIgnored
		case entry.IsDir():
			if !w.folder(f.Name, ignored.enter(name), yield) {
				return false
			}
			continue
		default:
			f.Info, f.Err = entry.Info()
		}
		if !w.visit(f, yield) {
			return false
		}
	}
	return true
}

// visit makes the checks that need no byte of the file. To open a FIFO would wait for its writer.
func (w *Walker) visit(f *File, yield func(*File) bool) bool {
	isThisFile := func(info fs.FileInfo) bool { return os.SameFile(info, f.Info) }
	switch isOutput := slices.ContainsFunc(w.Outputs, isThisFile); {
	case f.Err != nil:
	case isOutput && f.Info.Size() == 0:
		f.Err = fmt.Errorf(`%w, and is empty now, since a shell's ">" empties a file first: to change a file, use --in-place`, ErrIsOutput)
	case isOutput:
		f.Err = fmt.Errorf("%w, and would be read for ever: write to another file, or use --in-place", ErrIsOutput)
	case w.IsChanging && !f.Info.Mode().IsRegular():
		f.Err = errors.New("only a regular file can be changed")
	case w.IsChanging:
		if f.realPath = realPath(f.Name); w.changed[f.realPath] {
			return true
		} else if w.changed == nil {
			w.changed = map[string]bool{}
		}
		w.changed[f.realPath] = true
	}
	return yield(f)
}

// workingFolder has no symbolic link in it, so that ".." leads where the system takes it.
var workingFolder = sync.OnceValue(func() string {
	folder, _ := os.Getwd() // Without it, paths stay relative.
	real, _ := filepath.EvalSymlinks(folder)
	return real
})

// realPath follows symbolic links, so that a link stays and the file that it leads to is changed.
func realPath(path string) string {
	target, err := filepath.EvalSymlinks(path)
	switch {
	case err != nil:
		return path // It fails when it is opened.
	case filepath.IsAbs(target):
		return target
	}
	return filepath.Join(workingFolder(), target)
}
