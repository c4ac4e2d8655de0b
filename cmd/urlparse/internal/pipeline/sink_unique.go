package pipeline

import (
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
)

// unique wraps a sink, and has what that writes for a URL or a record dropped unless it has a new key.
// Whether a key is new depends on earlier records, so the writer looks it up.
type unique struct {
	Sink
	byRecord bool
	instead  string // of what is dropped
}

func (s unique) Write(out *Results, b *Batch, part Part) {
	if s.byRecord {
		for part := range part.eachRecord(b) {
			s.writeOnce(out, b, part)
		}
		return
	}
	for i := part.URLs.Start; i < part.URLs.End; i++ {
		s.writeOnce(out, b, Part{URLs: record.Span{Start: i, End: i + 1}})
	}
}

func (s unique) writeOnce(out *Results, b *Batch, part Part) {
	keys, isAlwaysNew := 0, false
	for i := part.URLs.Start; i < part.URLs.End; i++ {
		switch {
		case b.URLs[i].Err != nil:
		case b.Keys == nil:
			out.keys.addRow(b.RowsOf(i))
			keys++
		case b.Keys[i].Kind == value.Missing:
			isAlwaysNew = true
		default:
			out.keys.addRow(b.Keys[i : i+1])
			keys++
		}
	}
	if keys == 0 {
		s.Sink.Write(out, b, part)
		return
	}
	at := len(out.marks)
	out.marks, out.isHeld = append(out.marks, mark{start: len(out.Text), keys: keys}), true
	if s.Sink.Write(out, b, part); !isAlwaysNew {
		out.marks[at].end = len(out.Text)
	}
	out.isHeld, out.instead = false, s.instead
	out.FlushIfFull()
}
