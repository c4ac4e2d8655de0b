package charset

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/urlparse/urlparse/internal/pyrepr"
)

// A Handler is one of Python's error handlers.
type Handler uint8

// The handlers.
const (
	Strict Handler = iota
	Ignore
	Replace
	BackslashReplace
	XMLCharRefReplace
	NameReplace
	SurrogateEscape
	SurrogatePass // strict, but where an encoding of the UTF family meets a surrogate
)

var handlerNames = []string{
	"strict", "ignore", "replace", "backslashreplace", "xmlcharrefreplace", "namereplace", "surrogateescape", "surrogatepass",
}

// LookupHandler returns the handler that Python knows by this name.
func LookupHandler(name string) (Handler, error) {
	i := slices.Index(handlerNames, name)
	switch {
	case i < 0:
		return 0, fmt.Errorf("unknown error handler %q", name)
	case Handler(i) == NameReplace && extension == nil:
		return 0, fmt.Errorf("the error handler %q is not linked in: %s", name, importAdvice)
	}
	return Handler(i), nil
}

// An Error marks where the input could not be converted.
// It does not show the character, which may be part of a password.
type Error struct {
	Offset   int // in bytes
	Decoding bool
	Reason   string // if there is more to say
}

func (e *Error) Error() string {
	text := "cannot encode the character at offset "
	if e.Decoding {
		text = "cannot decode the byte at offset "
	}
	text += strconv.Itoa(e.Offset)
	if e.Reason != "" {
		text += ": " + e.Reason
	}
	return text
}

// Unencodable deals with the character r, found at offset. It appends a stand-in to dst.
func (h Handler) Unencodable(dst []byte, r rune, offset int, put Writer) ([]byte, error) {
	if h == SurrogateEscape && isStrayByte(r) {
		return append(dst, byte(r)), nil
	}
	standIn, ok := h.standIn(r)
	for i := 0; ok && i < len(standIn); i++ {
		dst, ok = put(dst, rune(standIn[i]))
	}
	if !ok {
		return nil, &Error{Offset: offset}
	}
	return dst, nil
}

func (h Handler) standIn(r rune) (ascii string, ok bool) {
	switch h {
	case Ignore:
		return "", true
	case Replace:
		return "?", true
	case XMLCharRefReplace:
		return "&#" + strconv.Itoa(int(r)) + ";", true
	case NameReplace:
		if name := extension.RuneName(r); name != "" {
			return `\N{` + name + "}", true
		}
		fallthrough
	case BackslashReplace:
		return string(pyrepr.AppendEscape(nil, r)), true
	default:
		return "", false
	}
}

// undecodable deals with the size bad bytes at raw[offset:]. It appends a stand-in
// to dst and returns how many bytes to skip, which is at least one.
func (h Handler) undecodable(dst []byte, raw string, offset, size int) (_ []byte, skip int, _ error) {
	bad := raw[offset : offset+size]
	switch h {
	case Ignore:
		return dst, size, nil
	case Replace:
		return append(dst, "\uFFFD"...), size, nil
	case BackslashReplace:
		for _, b := range []byte(bad) {
			dst = pyrepr.AppendEscape(dst, rune(b))
		}
		return dst, size, nil
	case SurrogateEscape:
		// Python keeps at most four bytes at a time, and never an ASCII one.
		for skip < min(size, 4) && bad[skip] > 0x7F {
			skip++
		}
		if skip > 0 {
			return append(dst, bad[:skip]...), skip, nil
		}
	}
	return nil, 0, &Error{Offset: offset, Decoding: true}
}
