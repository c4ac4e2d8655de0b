package source

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/urlparse/urlparse/internal/locate"
)

// LookupEncoding takes the names that browsers know.
func LookupEncoding(name string) (encoding.Encoding, error) {
	e, err := htmlindex.Get(name)
	if err != nil || e == encoding.Replacement {
		return nil, fmt.Errorf("there is no encoding %.40q: want a name that browsers know, such as cp1252, latin2, shift_jis, gbk or utf-16le", name)
	}
	return e, nil
}

var marks = map[string]string{ByteOrderMark: "utf-8", "\xff\xfe": "utf-16le", "\xfe\xff": "utf-16be"}

func isUTF16(head string) bool { return marks[head[:min(len(head), 2)]] != "" }

// decode goes by a byte-order mark, else by the options, and else by what the file declares.
func (t *Text) decode(name string, o *Options) (err error) {
	e := o.Encoding
	for mark, label := range marks {
		if strings.HasPrefix(t.Pending(), mark) && !t.HasMark {
			t.HasMark = true
			t.Take(len(mark))
			e, err = LookupEncoding(label)
		}
	}
	if e == nil {
		e, err = declaredEncoding(name, t.Pending())
	}
	if err != nil || e == nil || e == unicode.UTF8 {
		return err
	}
	t.Encoding = e
	if o.IsExact {
		t.reset(newExactDecoder(t.detach(), e))
	} else {
		t.reset(transform.NewReader(t.detach(), e.NewDecoder()))
	}
	t.head(1)
	return nil
}

var xmlDeclaration = regexp.MustCompile(`^<\?xml\s[^>]*?encoding\s*=\s*["']([^"']*)`)

// declaredEncoding reads an XML declaration or a page's <meta charset>. It returns nil if there is none.
func declaredEncoding(name, head string) (encoding.Encoding, error) {
	const searched = 1000 // A browser looks no further.
	head = head[:min(len(head), searched)]
	format, isKnown := locate.FormatOfName(name)
	if format != locate.HTML && (isKnown && format != locate.XML || !strings.HasPrefix(strings.TrimSpace(head), "<")) {
		return nil, nil
	}
	if match := xmlDeclaration.FindStringSubmatch(head); match != nil {
		if strings.HasPrefix(strings.ToLower(match[1]), "utf") {
			return nil, nil // What could be read this far is not UTF-16, whatever it says.
		}
		return LookupEncoding(match[1])
	}
	// Given valid text that is not ASCII, the library takes a page that declares nothing for UTF-8.
	if _, label, _ := charset.DetermineEncoding([]byte("é"+strings.ToValidUTF8(head, "?")+" "), ""); label != "utf-8" {
		return LookupEncoding(label)
	}
	return nil, nil
}

var errInexact = errors.New("the file has bytes that would not be written back the same in its encoding")

// An exactDecoder encodes again what it decodes, and fails where that differs from the file.
type exactDecoder struct {
	decoder             io.Reader
	encoder             io.Writer
	original, reencoded bytes.Buffer
}

func newExactDecoder(in io.Reader, e encoding.Encoding) io.Reader {
	d := new(exactDecoder)
	d.decoder = transform.NewReader(io.TeeReader(in, &d.original), e.NewDecoder())
	d.encoder = transform.NewWriter(&d.reencoded, e.NewEncoder())
	return d
}

func (d *exactDecoder) Read(p []byte) (int, error) {
	n, err := d.decoder.Read(p)
	d.reencoded.Reset()
	if _, err := d.encoder.Write(p[:n]); err != nil || !bytes.Equal(d.original.Next(d.reencoded.Len()), d.reencoded.Bytes()) {
		return 0, errInexact
	}
	return n, err
}

// CanHold reports whether text can be written in the file's encoding.
func (s Storage) CanHold(text string) bool {
	if s.Encoding == nil {
		return true
	}
	_, err := s.Encoding.NewEncoder().String(text)
	return err == nil && utf8.ValidString(text)
}

// Encoder returns a writer that saves text in the file's encoding, which must not be nil.
func (s Storage) Encoder(out io.Writer) io.WriteCloser {
	return transform.NewWriter(out, s.Encoding.NewEncoder())
}
