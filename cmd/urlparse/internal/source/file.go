package source

import (
	"io"
	"io/fs"
	"os"
)

// A File is one input of a run.
type File struct {
	Name string
	// Content is set by [File.Open].
	Content io.Reader
	// Info is that of the file before it was read. It is nil if there is none to be had.
	Info fs.FileInfo
	// IsInFolder says that the user named only a folder that holds it.
	IsInFolder bool
	// Err says why it is not to be read.
	Err error

	realPath string // where it is changed
	handle   *os.File
}

// IsSmall reports whether the file is surely read in a moment.
func (f *File) IsSmall() bool {
	return f.Err != nil || f.Info != nil && f.Info.Mode().IsRegular() && f.Info.Size() <= ReadSize
}

// Size returns the file's length, or 0 if that is not known.
func (f *File) Size() int64 {
	if f.Info == nil {
		return 0
	}
	return f.Info.Size()
}

// Open sets Content.
func (f *File) Open() (err error) {
	switch {
	case f.Err != nil || f.Content != nil:
		return f.Err
	case f.Info.Mode().IsRegular():
		f.handle, err = os.OpenFile(f.Name, regularFileFlags, 0)
	default:
		f.handle, err = os.Open(f.Name)
	}
	f.Content = f.handle
	return err
}

// Close must come before the file is replaced, which Windows cannot do while it is open.
func (f *File) Close() {
	if f.handle != nil && f.handle != os.Stdin {
		_ = f.handle.Close() // It was only read.
	}
}

// Progress returns the part of the file that has been read, if that can be told.
func (f *File) Progress() (done float64, ok bool) {
	if f.handle == nil || f.Info == nil || !f.Info.Mode().IsRegular() || f.Info.Size() == 0 {
		return 0, false
	}
	offset, err := f.handle.Seek(0, io.SeekCurrent)
	return min(float64(offset)/float64(f.Info.Size()), 1), err == nil
}
