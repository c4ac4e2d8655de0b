package record

import (
	"strings"

	"github.com/urlparse/urlparse/internal/secret"
)

// rawFormat is that of [Options.IsRaw]. A record is a run of lines with their ends, and is its own one cell.
var rawFormat = &format{name: "text", open: func(r *Reader) (parser, error) {
	r.useCutter(&rawCutter{kind: Data})
	return rawParser{}, nil
}}

// A rawCutter cuts text only where that cannot split a secret.
type rawCutter struct {
	kind     Kind
	searched int // how much of the pending text has no line end
}

func (c *rawCutter) cut(r *Reader, b *Block) (size int) {
	text := r.window.pending()
	if at := strings.IndexAny(text[c.searched:min(len(text), secret.MaxPiece+1)], secret.LineEnds); at >= 0 {
		size = c.searched + at + 1
		size += secret.WholeLines(text[size:max(size, min(len(text), 2*readSize))])
	} else if len(text) > secret.MaxPiece {
		size = secret.PieceEnd(text[:secret.MaxPiece+1])
	} else if r.window.atEOF() {
		size = len(text)
	}
	if size == 0 {
		c.searched = len(text)
		return 0
	}
	c.searched = 0
	r.addDocumentCut(b, text[:size], cut{kind: c.kind})
	return size
}

type rawParser struct{}

func (rawParser) findCells(r *Record) { r.addCell(Span{0, len(r.Text)}, r.Text) }

func (rawParser) appendChanged(dst []byte, _ *Record, changes []Change) []byte {
	return append(dst, changes[0].text...)
}
