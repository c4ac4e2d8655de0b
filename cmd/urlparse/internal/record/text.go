package record

import (
	"errors"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

const textFormat = "text"

func init() {
	addFormat(&format{
		name: textFormat,
		check: func(o *Options) error {
			if o.Column != "" || o.Field > 0 || o.Pairs || o.Delimiter != "" {
				return errors.New("has no columns: leave out --column, --field, --pairs and --delimiter")
			}
			return nil
		},
		open: func(r *Reader) (parser, error) {
			lines := &textSplitter{lineSplitter{end: r.lineEnd, options: r.options}}
			r.useCutter(&rowCutter{splitter: lines, partEnd: textPartEnd})
			r.Advice = r.adviseOnText()
			return &textParser{newJSONParser(r.options)}, nil
		},
	})
}

// A textParser searches lines for links. Logs mix prose with JSON, whose escapes
// would cut a link short, so a line that is one JSON object is read as that.
type textParser struct{ json *jsonParser }

// The roles of a line, once its cells have been found.
const (
	proseLine uint8 = iota
	jsonLine
)

var errLinePart = errors.New("the line is longer than 16 MiB, and cannot be written as one record")

func (p *textParser) findCells(r *Record) {
	o := p.json.Options
	switch {
	case r.IsPart && (o.AddsFields || o.Selects || o.DropsRecords):
		r.refuse(errLinePart)
	case !o.AddsFields && !o.mayHoldLink(r.Text, '\\'):
	case !r.IsPart && isBraced(r.Text) && p.json.addCells(r, 0) == nil:
		r.role = jsonLine
	case !p.addPrefixAndJSON(r):
		r.addEscaped(Span{0, len(r.Text)}, nil, prose)
	}
}

// addPrefixAndJSON is for a JSON object with escapes that follows a time or a container's name. It reports whether the line is one.
func (p *textParser) addPrefixAndJSON(r *Record) bool {
	if indexBackslash(r.Text) == len(r.Text) || r.IsPart {
		return false
	}
	start := strings.Index(r.Text, `{"`)
	if start <= 0 || !isBraced(r.Text[start:]) {
		return false
	}
	r.addEscaped(Span{0, start}, nil, prose)
	if p.json.addCells(r, start) != nil {
		r.Cells = r.Cells[:0]
	}
	return len(r.Cells) > 0
}

func isBraced(line string) bool {
	line = trimBlanks(line)
	return line != "" && line[0] == '{' && line[len(line)-1] == '}'
}

func (p *textParser) appendChanged(dst []byte, r *Record, changes []Change) []byte {
	return replaceInCells(dst, r, changes)
}

func (p *textParser) appendWithFields(dst []byte, r *Record, names []string, values []value.Value) []byte {
	if r.role == jsonLine {
		return p.json.appendWithFields(dst, r, names, values)
	}
	return tabbedFields{}.appendWithFields(dst, r, names, values)
}

// findColumn finds the members of a line of JSON. Other lines have no columns.
func (p *textParser) findColumn(r *Record, name string) value.Value {
	if r.role == jsonLine {
		return p.json.findColumn(r, name)
	}
	return value.Value{}
}

// A textSplitter passes over the lines that can hold no link, which are most of a log.
type textSplitter struct{ lineSplitter }

// textChunk is how much text a textSplitter's fastCut looks at.
const textChunk = 32 << 10

// fastCut takes the lines that end in LF within a chunk. Each run of lines with neither "://" nor
// a backslash becomes one record with nothing to find in it. plainCut takes the rest, line by line.
func (t *textSplitter) fastCut(cuts []cut, text string) (_ []cut, size, lines int) {
	if t.end != '\n' || t.options.AddsFields || t.options.findsBareLinks() {
		return t.lineSplitter.fastCut(cuts, text)
	}
	text = text[:strings.LastIndexByte(text[:min(len(text), textChunk)], '\n')+1]
	slashes, backslash := -1, -1
	for size < len(text) {
		if slashes < size {
			slashes = size + scan.IndexColonSlashes(text[size:])
		}
		if backslash < size {
			backslash = size + indexBackslash(text[size:])
		}
		hit := min(slashes, backslash)
		start := size + lineFeeds.LastIndex(text[size:hit]) + 1
		if start > size {
			passed := strings.Count(text[size:start], "\n")
			cuts = addCut(cuts, start-size, 0, passed)
			cuts[len(cuts)-1].kind = Between
			size, lines = start, lines+passed
		}
		if hit < len(text) {
			next := hit + strings.IndexByte(text[hit:], '\n') + 1
			end := start + len(strings.TrimRight(text[start:next-1], "\r"))
			cuts = addCut(cuts, end-start, next-end, 1)
			size, lines = next, lines+1
		}
	}
	return cuts, size, lines
}

// indexBackslash returns the offset of the first one, or the length of s.
func indexBackslash(s string) int {
	if at := strings.IndexByte(s, '\\'); at >= 0 {
		return at
	}
	return len(s)
}

// endsAnyLink holds bytes that no link goes past.
var endsAnyLink = scan.AnyOf(" \t\r\n<>`")

// textPartEnd cuts a long line where that cuts no link.
func textPartEnd(text string) int {
	window := text[:min(len(text), readSize)]
	if at := strings.IndexByte(window, '\n'); at >= 0 {
		return at + 1
	}
	for end := len(window); end > 0; end-- {
		if isLinkEnd(window, end) {
			return end
		}
	}
	// There is no such place nearby, so the part runs to the first one.
	text = text[:min(len(text), MaxSize)]
	for end := len(window) + 1; end <= len(text); end++ {
		if isLinkEnd(text, end) {
			return end
		}
	}
	if len(text) < MaxSize {
		return 0
	}
	// All of it is one word. That can be cut before its last link, or anywhere if it has none.
	last := strings.LastIndex(text, "://")
	if last < 0 {
		last = len(text) - len("://")
	}
	for start := last; start > 0 && start > last-readSize; start-- {
		if syntax.NotScheme.Has(text[start-1]) {
			return start
		}
	}
	return max(last-readSize, 0)
}

// isLinkEnd reports whether no link goes on from the byte before end.
func isLinkEnd(text string, end int) bool {
	return endsAnyLink.Has(text[end-1]) || end > 1 && text[end-2] == '"' && strings.IndexByte(",:}]", text[end-1]) >= 0
}
