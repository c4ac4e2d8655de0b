package escape

import (
	"strings"
	"unicode/utf8"

	"github.com/urlparse/urlparse/internal/alias"
	"github.com/urlparse/urlparse/internal/syntax"
)

// An Edit puts Text in the place of the bytes from Start up to End.
type Edit struct {
	Start, End int
	Text       string
}

// AppendEdited appends written with edits made to the text that it stands for. They are in rising order, in offsets
// of that text. What an edit does not change keeps its bytes, and new parts are spelt like those that the edit spans.
func (s *Syntax) AppendEdited(dst []byte, written string, edits []Edit) []byte {
	if s == nil {
		copied := 0
		for _, edit := range edits {
			dst, copied = append(append(dst, written[copied:edit.Start]...), edit.Text...), edit.End
		}
		return append(dst, written[copied:]...)
	}
	write := s.Write
	if s.Dialect != nil {
		write = s.Dialect(written)
	}
	text, cursor := s.Unescape(written), s.Cursor(written)
	edited, copied := dst, 0
	for _, edit := range edits {
		start := cursor.Advance(edit.Start)
		end := cursor.Advance(edit.End)
		edited = append(edited, written[copied:start]...)
		edited, copied = s.appendReplaced(edited, written[start:end], edit.Text, write), end
	}
	edited = append(edited, written[copied:]...)
	// Where old and new bytes meet, they could form an escape.
	if want := (*Syntax)(nil).AppendEdited(nil, text, edits); !s.standsFor(edited[len(dst):], alias.View(want)) {
		return write(dst, alias.View(want))
	}
	return edited
}

func (s *Syntax) standsFor(written []byte, text string) bool {
	return s.Unescape(alias.View(written)) == text
}

// appendReplaced appends text in the place of written.
func (s *Syntax) appendReplaced(dst []byte, written, text string, write func([]byte, string) []byte) []byte {
	changes := Changes(s.Unescape(written), text)
	for _, spellings := range []map[string]string{s.spellingsIn(written), nil} {
		replaced, cursor, copied := dst, s.Cursor(written), 0
		for _, change := range changes {
			var start int
			if change.Start < change.End {
				start = cursor.AdvanceToStart(change.Start)
			} else {
				start = cursor.Advance(change.Start)
			}
			end := cursor.Advance(change.End)
			replaced = appendSpelt(append(replaced, written[copied:start]...), change.Text, spellings, write)
			replaced, copied = s.appendSilent(replaced, written[start:end]), end
		}
		if replaced = append(replaced, written[copied:]...); s.standsFor(replaced[len(dst):], text) {
			return replaced
		}
	}
	return s.appendSilent(write(dst, text), written)
}

// appendSilent appends the escapes of written that stand for nothing. Without its colour code, the rest of a line would change colour.
func (s *Syntax) appendSilent(dst []byte, written string) []byte {
	for start, e := s.Next(written); e.Size > 0; start, e = s.Next(written) {
		if e.Len() == 0 {
			dst = append(dst, written[start:start+e.Size]...)
		}
		written = written[start+e.Size:]
	}
	return dst
}

// spellingsIn returns how written spells each character that it has as an escape, so that "\/" and "&#38;"
// can be written again. A page's bare "&" counts too.
func (s *Syntax) spellingsIn(written string) map[string]string {
	spellings := map[string]string{}
	for written != "" {
		start, end, meaning := s.First(written)
		if strings.Contains(written[:start], "&") {
			spellings["&"] = "&"
		}
		spelling := written[start:end]
		written = written[end:]
		if meaning == "" || syntax.IsLetter(meaning[0]) || syntax.IsDigit(meaning[0]) {
			continue
		}
		// A character reference without its semicolon could run into the text after it.
		if spelling[0] != '&' || strings.HasSuffix(spelling, ";") {
			spellings[meaning] = spelling
		}
	}
	return spellings
}

func appendSpelt(dst []byte, text string, spellings map[string]string, write func([]byte, string) []byte) []byte {
	copied := 0
	for at := 0; at < len(text) && len(spellings) > 0; {
		_, size := utf8.DecodeRuneInString(text[at:])
		if spelling, ok := spellings[text[at:at+size]]; ok {
			dst, copied = append(write(dst, text[copied:at]), spelling...), at+size
		}
		at += size
	}
	return write(dst, text[copied:])
}
