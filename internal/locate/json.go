package locate

import (
	"errors"
	"io"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

const maxJSONDepth = 1000

var (
	errJSONDepth = errors.New("the JSON is nested more than 1,000 deep")
	errJSONCut   = errors.New("the JSON ends too early")
)

// A jsonReader searches each string, names too. What follows a fault is passed on unread.
type jsonReader struct {
	scanner *Scanner
	decoder *jsontext.Decoder
	origin  int64 // the decoder's offset of the pending text
	given   int   // how much of the pending text the decoder has
	isOver  bool
}

// Read gives the decoder the scanner's text, which stays pending until it is part of a piece.
func (r *jsonReader) Read(p []byte) (int, error) {
	s := r.scanner
	for r.given == len(s.pending()) {
		if s.err != nil {
			return 0, s.err
		}
		if r.given > MaxSize+2*readSize {
			return 0, errTooLong
		}
		s.fill()
	}
	n := copy(p, s.pending()[r.given:])
	r.given += n
	return n, nil
}

func (r *jsonReader) read(s *Scanner, p *Piece) (int, error) {
	if r.isOver {
		return len(s.pending()), nil
	}
	if r.decoder == nil {
		if len(s.pending()) < len(byteOrderMark) && s.err == nil {
			return 0, nil
		}
		// Real files have names twice, and text that is not UTF-8.
		r.scanner, r.decoder = s, jsontext.NewDecoder(r, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
		if strings.HasPrefix(s.pending(), byteOrderMark) {
			r.given, r.origin = len(byteOrderMark), -int64(len(byteOrderMark))
		}
	}
	for end := int(r.decoder.InputOffset() - r.origin); ; {
		token, err := r.decoder.ReadToken()
		if err != nil {
			return r.stop(s, p, end, err)
		}
		if r.decoder.StackDepth() > maxJSONDepth {
			return r.stop(s, p, end, errJSONDepth)
		}
		text, start := s.pending(), end
		end = int(r.decoder.InputOffset() - r.origin)
		if token.Kind() == '"' {
			s.jsonString(text, SkipJSONSeparators(text, start)+1, end-1)
		}
		if end >= readSize || SkipJSONSeparators(text, end) == len(text) {
			// A name stays with its value, which it may show to be a namespace.
			if kind, count := r.decoder.StackIndex(r.decoder.StackDepth()); kind != '{' || count%2 == 0 {
				r.origin, r.given = r.origin+int64(end), r.given-end
				return end, nil
			}
		}
	}
}

// stop is given the error that follows the token which ends at end.
func (r *jsonReader) stop(s *Scanner, p *Piece, end int, err error) (int, error) {
	text := s.pending()
	r.isOver = true
	_, isSyntax := errors.AsType[*jsontext.SyntacticError](err)
	switch {
	case isSyntax && errors.Is(err, io.ErrUnexpectedEOF):
		p.Err = errJSONCut
	case isSyntax:
		p.Err = ExplainJSON("the JSON is not valid from here on", text, end, r.decoder.StackDepth() == 0 && r.decoder.InputOffset() > 0)
	case errors.Is(err, errTooLong):
		return end, errTooLong
	case errors.Is(err, errJSONDepth):
		return end, err
	case !s.atEOF():
		return end, s.err
	}
	p.ErrAt = min(SkipJSONSeparators(text, end), len(strings.TrimRight(text, blankBytes)))
	return len(text), nil
}

// ExplainJSON says why JSON is not valid after the token that ends at end, which may have been its last.
// A decoder's own error would repeat the user's text, which may hold a password.
func ExplainJSON(invalid, text string, end int, isComplete bool) error {
	at := SkipJSONSeparators(text, end)
	separators, rest := text[end:at], text[at:]
	for _, word := range []string{"NaN", "Infinity", "-Infinity"} {
		if strings.HasPrefix(rest, word) {
			return errors.New(invalid + ": it has " + word + ", which Python writes but JSON does not allow")
		}
	}
	switch {
	case strings.HasPrefix(rest, "//") || strings.HasPrefix(rest, "/*"):
		return errors.New(invalid + ": it has a comment")
	case strings.Contains(separators, ",") && strings.IndexAny(rest, "]}") == 0:
		return errors.New(invalid + ": it has a comma after the last item")
	case isComplete:
		return errors.New(invalid + ": other text follows its end")
	}
	return errors.New(invalid)
}

// SkipJSONSeparators returns the offset of the next token.
func SkipJSONSeparators(text string, at int) int {
	for at < len(text) && (text[at] <= ' ' || text[at] == ',' || text[at] == ':') {
		at++
	}
	return at
}
