package record

import (
	"errors"
	"strings"
)

// This file holds what the cutters of JSON and markup share.

// addDocumentCut adds a record that has no Ending, since its text holds all of its line ends.
func (r *Reader) addDocumentCut(b *Block, text string, c cut) {
	lines := strings.Count(text, string(r.lineEnd))
	c.size, c.lines = int32(len(text)), int32(lines)
	b.cuts, r.line = append(b.cuts, c), r.line+lines
}

// giveUp ends the reading of a document with a bad record. What is left of it is passed on unread.
func (r *Reader) giveUp(b *Block, err error) {
	b.addBad(cut{}, err)
	r.useCutter(&rawCutter{kind: Unread})
}

// noCutter follows the last record of a document.
type noCutter struct{}

func (noCutter) cut(*Reader, *Block) int { return 0 }

// A windowReader lets a tokenizer read the window's text, which stays pending until it is cut into records.
type windowReader struct {
	window *window
	given  int // of the pending text
}

var errTokenTooLong = errors.New("a single value is longer than 16 MiB")

func (r *windowReader) Read(p []byte) (int, error) {
	w := r.window
	for r.given == len(w.pending()) {
		// The records that were cut for this block are pending too.
		if w.fillUpTo(windowLimit + 2*readSize) {
			continue
		}
		if w.err != nil {
			return 0, w.err
		}
		return 0, errTokenTooLong
	}
	n := copy(p, w.pending()[r.given:])
	r.given += n
	return n, nil
}
