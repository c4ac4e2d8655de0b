package record

import (
	"sync/atomic"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/source"
)

// A File is what is known of an input once it is open.
type File struct {
	*Options
	source.Storage
	Name                   string
	IsArgument, IsInFolder bool
	Parser                 Parser

	// Searches says that a cell is text, and that each link in it is a URL.
	Searches bool

	// Layout is the same for two files if the records of both can stand under one heading.
	// It is the format's name, with a table's delimiter and the names of its columns.
	Layout string

	// IsDocument says that its parts make sense only together, so that none can be left out or repeated.
	// HasLines says that people read it by lines all the same, and that those are its records.
	IsDocument, HasLines bool
	// IsPlain says that a cell is the file's own text, of any number of lines, so that each edit can be made by itself.
	IsPlain bool
	// IsDecoded says that its records are not the file's own text, and so cannot be written back.
	IsDecoded bool

	// Guard, if not nil, refuses an edit that may change more than the URL.
	Guard func(old, edited string) error

	// LineEnd is "\n" or "\r". It is empty where all of a block counts as one line.
	LineEnd    string
	strayBreak byte // makes a bad record, unless it is 0

	// HasColumn is told of each record whether it has the place where URLs are looked for. NoColumn says that none had.
	HasColumn Presence
	NoColumn  string
	hasBad    atomic.Bool
}

// HasBadRecords reports whether any of the records so far could not be read.
func (f *File) HasBadRecords() bool { return f.hasBad.Load() }

// A Presence notices something that every record lacks. It is safe for concurrent use.
type Presence struct{ had, lacked atomic.Bool }

// Note writes only once, since workers that all wrote would take turns at one cache line.
func (p *Presence) Note(has bool) {
	switch {
	case p.had.Load():
	case has:
		p.had.Store(true)
	case !p.lacked.Load():
		p.lacked.Store(true)
	}
}

// IsNever reports whether some record has lacked it, and none has had it.
func (p *Presence) IsNever() bool { return p.lacked.Load() && !p.had.Load() }
