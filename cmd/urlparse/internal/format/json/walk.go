package json

import (
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/source"
	"github.com/urlparse/urlparse/internal/escape"
	"github.com/urlparse/urlparse/internal/locate"
)

const maxDepth = 1000

var (
	errDepth = errors.New("the JSON is nested more than 1,000 deep")
	errTwins = errors.New("an object has two members of the name that was asked for, and programs differ on which counts")
)

// Real files have names twice, and text that is not UTF-8.
var lenient = []jsontext.Options{jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)}

// A query says which values of some JSON are wanted.
type query struct {
	// path has a dot after each step, as in "request.uri.". Each dot but the last may
	// lead into a member or an element, or be part of a member's name.
	path string

	// findsOne keeps one value: the most deeply nested, and of those the first.
	findsOne bool

	// findsStrings wants each string at or under the path, the names of members too, and not the value there.
	findsStrings bool
}

func queryOne(name string) query { return query{path: name + ".", findsOne: true} }

func queryCells(f *record.File) query {
	q := query{findsStrings: f.Searches}
	if f.Column != "" {
		q.path, q.findsOne = f.Column+".", !f.Searches && !record.HasWildcard(f.Column)
	}
	return q
}

// A place is where a value stands, as seen from the query's path.
type place struct {
	isOnPath bool
	rest     string // of the path, from that value on
}

// child returns the place of a member or an element, where some of the path is left.
func (p place) child(name string) place {
	switch {
	case len(p.rest) > len(name) && p.rest[len(name)] == '.' && p.rest[:len(name)] == name:
		return place{true, p.rest[len(name)+1:]}
	case strings.HasPrefix(p.rest, "*."):
		return place{true, p.rest[len("*."):]}
	}
	return place{}
}

// A level is an object or array that is being read.
type level struct {
	place
	isObject bool
	count    int   // of its elements, or of its names and values
	member   place // of the value whose name has just been read
	taken    []int // how much of the path was left after each member on it
}

// A walker reads JSON token by token, and collects the values that a query wants.
type walker struct {
	query
	decoder jsontext.Decoder
	levels  []level

	// The text is a line, or else the pending text of a window. Spans are in that text, which starts at origin.
	line   string
	reader strings.Reader
	window *source.Window
	origin int64

	token record.Span // the last that was read, with any blanks and separators before it

	found      []record.Span // a string with its quotes, or the first token of another value
	foundDepth int
	foundPath  bool // some value stood at the end of the path
	hasTwins   bool // an object on the path has had the same name twice
}

func (w *walker) text() string {
	if w.window != nil {
		return w.window.Pending()
	}
	return w.line
}

// tokenSpan returns the last token alone.
func (w *walker) tokenSpan() record.Span {
	return record.Span{Start: locate.SkipJSONSeparators(w.text(), w.token.Start), End: w.token.End}
}

// step reads one token, and reports whether it is the start of a value.
func (w *walker) step() (startsValue bool, _ error) {
	token, err := w.decoder.ReadToken()
	if err != nil {
		return false, err
	}
	kind := token.Kind()
	w.token = record.Span{Start: w.token.End, End: int(w.decoder.InputOffset() - w.origin)}
	if kind == '}' || kind == ']' {
		w.levels = w.levels[:len(w.levels)-1]
		return false, nil
	}
	at, isName := w.place()
	if isName {
		return false, nil
	}
	if at.isOnPath && at.rest == "" {
		w.foundPath = true
		if !w.findsStrings || kind == '"' {
			w.collect()
		}
		at.isOnPath = w.findsStrings
	}
	if kind == '{' || kind == '[' {
		if len(w.levels) == maxDepth {
			return false, errDepth
		}
		w.levels = append(w.levels, level{place: at, isObject: kind == '{'})
	}
	return true, nil
}

// place returns where the value stands that the last token starts, unless that token is a member's name.
func (w *walker) place() (_ place, isName bool) {
	if len(w.levels) == 0 {
		return place{true, w.path}, false
	}
	in := &w.levels[len(w.levels)-1]
	in.count++
	isName = in.isObject && in.count%2 == 1
	switch {
	case !in.isOnPath:
	case in.rest == "":
		if isName {
			w.collect()
		}
		return in.place, isName
	case isName:
		in.member = in.child(escape.JSON.Unescape(w.tokenSpan().Inside().In(w.text())))
		if in.member.isOnPath && !strings.HasPrefix(in.rest, "*.") {
			// Two names that lead along the path are the same if they leave as much of it.
			w.hasTwins = w.hasTwins || slices.Contains(in.taken, len(in.member.rest))
			in.taken = append(in.taken, len(in.member.rest))[:min(len(in.taken)+1, len(in.rest))]
		}
	case in.isObject:
		return in.member, false
	default:
		return in.child(strconv.Itoa(in.count - 1)), false
	}
	return place{}, isName
}

func (w *walker) collect() {
	switch {
	case !w.findsOne:
		w.found = append(w.found, w.tokenSpan())
	case len(w.found) == 0 || len(w.levels) > w.foundDepth:
		w.found, w.foundDepth = append(w.found[:0], w.tokenSpan()), len(w.levels)
	}
}

var walkers = sync.Pool{New: func() any { return new(walker) }}

// walkLine gives use what a query finds in text, which must be one value. The spans last until use returns.
func walkLine(text string, q query, use func(found []record.Span, foundPath bool)) error {
	w := walkers.Get().(*walker)
	defer walkers.Put(w)
	w.query, w.line, w.levels, w.token, w.found, w.foundPath, w.hasTwins = q, text, w.levels[:0], record.Span{}, w.found[:0], false, false
	w.reader.Reset(text)
	w.decoder.Reset(&w.reader, lenient...)
	for isFirst := true; isFirst || len(w.levels) > 0; isFirst = false {
		if _, err := w.step(); err != nil {
			return w.explain(err, "the line is not valid JSON")
		}
	}
	if strings.TrimLeft(text[w.token.End:], " \t\r\n") != "" {
		return errors.New("the line is not valid JSON")
	}
	if w.hasTwins {
		return errTwins
	}
	use(w.found, w.foundPath)
	return nil
}

// explain puts an error of the decoder in our words. Its own would repeat the user's text, which may hold a password.
func (w *walker) explain(err error, invalid string) error {
	if _, isSyntax := errors.AsType[*jsontext.SyntacticError](err); !isSyntax && !errors.Is(err, io.EOF) {
		return err
	}
	return locate.ExplainJSON(invalid, w.text(), w.token.End, len(w.levels) == 0 && w.origin+int64(w.token.End) > 0)
}

// startsAsJSON reports whether text is valid JSON as far as it goes.
func startsAsJSON(text string) bool {
	decoder := jsontext.NewDecoder(strings.NewReader(text), lenient...)
	for {
		if _, err := decoder.ReadToken(); err != nil {
			return errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
		}
	}
}

func isValue(text string) bool {
	return walkLine(text, queryOne(""), func([]record.Span, bool) {}) == nil
}
