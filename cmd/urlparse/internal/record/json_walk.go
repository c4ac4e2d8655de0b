package record

import (
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/go-json-experiment/json/jsontext"
)

const maxJSONDepth = 1000

var errJSONDepth = errors.New("the JSON is nested more than 1,000 deep")

// Real files have names twice, and text that is not UTF-8.
var lenientJSON = []jsontext.Options{jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)}

// hasWildcard reports whether a path has a step that stands for every element or member.
func hasWildcard(path string) bool { return slices.Contains(strings.Split(path, "."), "*") }

// A jsonQuery says which values of some JSON are wanted.
type jsonQuery struct {
	// path has a dot after each step, as in "request.uri.". Each dot but the last may
	// lead into a member or an element, or be part of a member's name.
	path string

	// findsOne keeps one value: the most deeply nested, and of those the first.
	findsOne bool

	// findsStrings wants each string at or under the path, and not the value there.
	findsStrings bool

	// linkOptions, if not nil, limits those to the strings that may hold a link. The names of members count too.
	linkOptions *Options
}

func queryOne(name string) jsonQuery { return jsonQuery{path: name + ".", findsOne: true} }

func queryCells(o *Options) jsonQuery {
	q := jsonQuery{findsStrings: o.Find || o.Column == ""}
	if o.Column != "" {
		q.path, q.findsOne = o.Column+".", !o.FindsSeveral()
	}
	if o.Find {
		q.linkOptions = o
	}
	return q
}

// A jsonPlace is where a value stands, as seen from the query's path.
type jsonPlace struct {
	isOnPath bool
	rest     string // of the path, from that value on
}

// child returns the place of a member or an element, where some of the path is left.
func (p jsonPlace) child(name string) jsonPlace {
	switch {
	case len(p.rest) > len(name) && p.rest[len(name)] == '.' && p.rest[:len(name)] == name:
		return jsonPlace{true, p.rest[len(name)+1:]}
	case strings.HasPrefix(p.rest, "*."):
		return jsonPlace{true, p.rest[len("*."):]}
	}
	return jsonPlace{}
}

// A jsonLevel is an object or array that is being read.
type jsonLevel struct {
	jsonPlace
	isObject bool
	count    int       // of its elements, or of its names and values
	member   jsonPlace // of the value whose name has just been read
}

// A jsonWalker reads JSON token by token, and collects the values that a query wants.
type jsonWalker struct {
	jsonQuery
	decoder jsontext.Decoder
	levels  []jsonLevel

	// The text is a line, or else the pending text of a window. Spans are in that text, which starts at origin.
	line   string
	reader strings.Reader
	window *window
	origin int64

	token Span // the last that was read, with any blanks and separators before it

	found      []Span // a string with its quotes, or the first token of another value
	foundDepth int
	foundPath  bool // some value stood at the end of the path
}

func (w *jsonWalker) text() string {
	if w.window != nil {
		return w.window.pending()
	}
	return w.line
}

// tokenSpan returns the last token alone.
func (w *jsonWalker) tokenSpan() Span {
	return Span{skipJSONSeparators(w.text(), w.token.Start), w.token.End}
}

func skipJSONSeparators(text string, at int) int {
	for at < len(text) && (text[at] <= ' ' || text[at] == ',' || text[at] == ':') {
		at++
	}
	return at
}

// step reads one token, and reports whether it is the start of a value.
func (w *jsonWalker) step() (startsValue bool, _ error) {
	token, err := w.decoder.ReadToken()
	if err != nil {
		return false, err
	}
	kind := token.Kind()
	w.token = Span{w.token.End, int(w.decoder.InputOffset() - w.origin)}
	if kind == '}' || kind == ']' {
		w.levels = w.levels[:len(w.levels)-1]
		return false, nil
	}
	place, isName := w.place()
	if isName {
		return false, nil
	}
	if place.isOnPath && place.rest == "" {
		w.foundPath = true
		if !w.findsStrings || kind == '"' {
			w.collect()
		}
		place.isOnPath = w.findsStrings
	}
	if kind == '{' || kind == '[' {
		if len(w.levels) == maxJSONDepth {
			return false, errJSONDepth
		}
		w.levels = append(w.levels, jsonLevel{jsonPlace: place, isObject: kind == '{'})
	}
	return true, nil
}

// place returns where the value stands that the last token starts, unless that token is a member's name.
func (w *jsonWalker) place() (_ jsonPlace, isName bool) {
	if len(w.levels) == 0 {
		return jsonPlace{true, w.path}, false
	}
	level := &w.levels[len(w.levels)-1]
	level.count++
	isName = level.isObject && level.count%2 == 1
	switch {
	case !level.isOnPath:
	case level.rest == "":
		if isName && w.linkOptions != nil {
			w.collect()
		}
		return level.jsonPlace, isName
	case isName:
		level.member = level.child(jsonEscaping.unescape(inQuotes(w.tokenSpan()).in(w.text())))
	case level.isObject:
		return level.member, false
	default:
		return level.child(strconv.Itoa(level.count - 1)), false
	}
	return jsonPlace{}, isName
}

func inQuotes(s Span) Span { return Span{s.Start + 1, s.End - 1} }

func (w *jsonWalker) collect() {
	switch {
	case w.linkOptions != nil && !w.linkOptions.mayHoldLink(w.token.in(w.text()), '\\'):
	case !w.findsOne:
		w.found = append(w.found, w.tokenSpan())
	case len(w.found) == 0 || len(w.levels) > w.foundDepth:
		w.found, w.foundDepth = append(w.found[:0], w.tokenSpan()), len(w.levels)
	}
}

var jsonWalkers = sync.Pool{New: func() any { return new(jsonWalker) }}

// walkLine gives use what a query finds in text, which must be one value. The spans last until use returns.
func walkLine(text string, q jsonQuery, use func(found []Span, foundPath bool)) error {
	w := jsonWalkers.Get().(*jsonWalker)
	defer jsonWalkers.Put(w)
	w.jsonQuery, w.line, w.levels, w.token, w.found, w.foundPath = q, text, w.levels[:0], Span{}, w.found[:0], false
	w.reader.Reset(text)
	w.decoder.Reset(&w.reader, lenientJSON...)
	for isFirst := true; isFirst || len(w.levels) > 0; isFirst = false {
		if _, err := w.step(); err != nil {
			return w.explain(err, "the line is not valid JSON")
		}
	}
	if strings.TrimLeft(text[w.token.End:], " \t\r\n") != "" {
		return errors.New("the line is not valid JSON")
	}
	use(w.found, w.foundPath)
	return nil
}

// explain puts an error of the decoder in our words. Its own would repeat the user's text, which may hold a password.
func (w *jsonWalker) explain(err error, invalid string) error {
	if _, isSyntax := errors.AsType[*jsontext.SyntacticError](err); !isSyntax && !errors.Is(err, io.EOF) {
		return err
	}
	at := skipJSONSeparators(w.text(), w.token.End)
	separators, rest := w.text()[w.token.End:at], w.text()[at:]
	for _, word := range []string{"NaN", "Infinity", "-Infinity"} {
		if strings.HasPrefix(rest, word) {
			return errors.New(invalid + ": it has " + word + ", which Python writes but JSON does not allow")
		}
	}
	switch {
	case strings.HasPrefix(rest, "//") || strings.HasPrefix(rest, "/*"):
		invalid += ": it has a comment"
	case strings.Contains(separators, ",") && strings.IndexAny(rest, "]}") == 0:
		invalid += ": it has a comma after the last item"
	case len(w.levels) == 0 && w.origin+int64(w.token.End) > 0:
		invalid += ": other text follows its end"
	}
	return errors.New(invalid)
}

// startsAsJSON reports whether text is valid JSON as far as it goes.
func startsAsJSON(text string) bool {
	decoder := jsontext.NewDecoder(strings.NewReader(text), lenientJSON...)
	for {
		if _, err := decoder.ReadToken(); err != nil {
			return errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
		}
	}
}

func isJSONValue(text string) bool { return walkLine(text, queryOne(""), func([]Span, bool) {}) == nil }
