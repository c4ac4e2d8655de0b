package locate

import (
	"errors"
	"strings"

	"github.com/urlparse/urlparse/internal/escape"
	"github.com/urlparse/urlparse/internal/escape/entity"
	"github.com/urlparse/urlparse/internal/scan"
)

// entities holds what a document's own entities stand for. External ones are never read.
type entities map[string]string

// These limits keep a small document from standing for a huge one.
const (
	maxEntities   = 10_000
	maxEntitySize = 2 << 10
)

var errEntities = errors.New("the XML has more than 10,000 entities, or they make a text more than 16 times as long")

var (
	doctypeMarks = scan.AnyOf(`"'[]<>`)
	declaration  = pattern(`(?s)<!--.*?-->|<!ENTITY\s+([^\s%]+)\s+("[^"]*"|'[^']*')`)
)

// doctypeSize measures the declaration that s starts with, or returns -1 if it does not end.
func doctypeSize(s string) int {
	isInSubset := false
	for at := doctypeMarks.Index(s); at < len(s); at += doctypeMarks.Index(s[at:]) {
		switch mark := s[at]; {
		case mark == '>' && !isInSubset:
			return at + 1
		case mark == '"' || mark == '\'':
			at = index(s, at+1, s[at:at+1])
		case mark == '[' || mark == ']':
			isInSubset = mark == '['
		case strings.HasPrefix(s[at:], "<!--"):
			at = index(s, at, "-->")
		}
		at = min(at+1, len(s))
	}
	return -1
}

// declare reads the first doctype that has entities. One that is too long stays unknown.
func (all *entities) declare(s *search, doctype string) error {
	if *all != nil || !strings.Contains(doctype, "<!ENTITY") {
		return nil
	}
	declared := entities{}
	*all, s.entities = declared, referenceSyntax(declared.read)
	matches := declaration().FindAllStringSubmatch(doctype, 2*maxEntities)
	for _, match := range matches {
		name, quoted := match[1], match[2]
		if _, isKnown := declared[name]; name == "" || isKnown || len(quoted) > maxEntitySize {
			continue
		}
		if written := quoted[1 : len(quoted)-1]; decodedSize(s.entities, written) <= maxEntitySize {
			declared[strings.Clone(name)] = strings.Clone(s.entities.Unescape(written))
		}
	}
	if len(declared) > maxEntities || len(matches) == 2*maxEntities {
		return errEntities
	}
	return nil
}

func (all entities) read(written string) escape.Escape {
	const longestName = 128
	if e := escape.ReadReference(written); e.Size > 0 && e.Rune != '\u00A0' {
		return e
	}
	if name, _, ok := strings.Cut(written[1:min(len(written), longestName)], ";"); ok {
		if text, isKnown := all[name]; isKnown {
			return escape.Escape{Size: len("&;") + len(name), Kind: escape.Phrase, Text: text}
		}
	}
	return entity.ReadNamed(written)
}

// check refuses a token that the entities would make far longer.
func (all entities) check(s *search, written string) error {
	if all != nil && decodedSize(s.entities, written) > min(16*len(written), MaxSize)+maxEntitySize {
		return errEntities
	}
	return nil
}

func decodedSize(syntax *escape.Syntax, written string) (size int) {
	for start, e := syntax.Next(written); e.Size > 0; start, e = syntax.Next(written) {
		size, written = size+start+e.Len(), written[start+e.Size:]
	}
	return size + len(written)
}

func (s *search) syntaxOfXML() *escape.Syntax {
	if s.entities != nil {
		return s.entities
	}
	return syntaxes[xmlValue]
}

// joined runs find on the text that several parts make together. A link that spans parts can be read, but not changed.
func (s *search) joined(text string, parts []part, find finder) {
	var whole []byte
	starts, cursors := make([]int, len(parts)+1), make([]escape.Cursor, len(parts))
	for i, p := range parts {
		var syntax *escape.Syntax
		if p.layer == xmlValue {
			syntax = s.syntaxOfXML()
		}
		whole = syntax.AppendUnescaped(whole, text[p.start:p.end])
		starts[i+1], cursors[i] = len(whole), syntax.Cursor(text[p.start:p.end])
	}
	found, i := s.in(verbatim, string(whole), 0, len(whole), find), 0
	for n := range found {
		l := &found[n]
		for starts[i+1] <= l.Start {
			i++
		}
		l.layers, l.from = l.layers.inside(parts[i].layer), parts[i].start
		l.Start = parts[i].start + cursors[i].AdvanceToStart(l.Start-starts[i])
		for starts[i+1] < l.End {
			i++
		}
		l.End, l.to = parts[i].start+cursors[i].Advance(l.End-starts[i]), parts[i].end
	}
}
