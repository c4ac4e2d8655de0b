package urlparse

import (
	"fmt"

	"github.com/urlparse/urlparse/internal/alias"
	"github.com/urlparse/urlparse/internal/percent"
)

// URLEncode is Python's urlencode: name=value for each pair, quoted by [QuotePlus]
// and joined by "&", in the order given.
func URLEncode(query Pairs) string { return fastEncode(query, quoteForm) }

// AppendURLEncode appends what [URLEncode] returns to dst. It may write to all of dst's
// spare capacity, and allocates only if the result does not fit.
func AppendURLEncode(dst []byte, query Pairs) []byte { return appendPairs(dst, query, quoteForm) }

// fastEncode takes any pairs under the default options, or Safe; plainEncode takes other options.
// It allocates once. A short query is built on the stack, which spares measuring it.
func fastEncode(query Pairs, e *percent.Encoder) string {
	size := 0
	for _, pair := range query {
		size += len(pair.Name) + len("=&") + len(pair.Value)
	}
	// There are two sizes because Go clears the whole buffer first.
	const short, medium = 320, 2048
	if size <= short {
		return string(appendPairs(make([]byte, 0, 3*short+64), query, e))
	} else if size <= medium {
		return string(appendPairs(make([]byte, 0, 3*medium+64), query, e))
	}
	size = 0
	for _, pair := range query {
		size += e.Len(pair.Name) + len("=&") + e.Len(pair.Value)
	}
	return alias.Finished(appendPairs(make([]byte, 0, size), query, e))
}

func appendPairs(dst []byte, query Pairs, e *percent.Encoder) []byte {
	if len(query) == 0 {
		return dst
	}
	dst, done := e.AppendPairs(dst, &query[0].Name, 2*len(query))
	if done == 2*len(query) {
		return dst[:len(dst)-len("&")]
	}
	for i := done / 2; ; i++ {
		if done <= 2*i {
			dst = append(e.Append(dst, query[i].Name), '=')
		}
		dst = e.Append(dst, query[i].Value)
		if i == len(query)-1 {
			return dst
		}
		dst = append(dst, '&')
	}
}

// A QueryEncoder holds the optional arguments of Python's urlencode.
// The zero value means Python's defaults.
type QueryEncoder struct {
	_ struct{}

	// DoSeq is doseq: EncodeAny writes a pair for each element of a value that is a slice.
	// Without it, such a value is written as Python prints a list: ['1'].
	DoSeq bool

	// Safe is safe: further ASCII characters to leave unescaped.
	Safe string

	// Codec is encoding and errors.
	Codec Codec

	// QuoteVia is quote_via. Nil means [Codec.QuotePlus]; [Quote] writes a space as "%20".
	// The function is given each name and value already encoded by Codec, and "" as "".
	QuoteVia func(s, safe string) string
}

// Encode is [URLEncode] with the encoder's options.
func (e QueryEncoder) Encode(query Pairs) (string, error) {
	if e.Codec == (Codec{}) && e.QuoteVia == nil {
		return fastEncode(query, quoteForm.Keeping(e.Safe)), nil
	}
	return e.plainEncode(query)
}

// plainEncode writes pairs under any options at all. It is the twin of fastEncode.
func (e QueryEncoder) plainEncode(query Pairs) (string, error) {
	w, err := e.newWriter()
	for i := 0; i < len(query) && err == nil; i++ {
		err = w.write(i, operand{text: query[i].Name}, operand{text: query[i].Value})
	}
	return w.result(err)
}

// An operand is a name or a value: text, or bytes that need no encoding.
type operand struct {
	text    string
	isBytes bool
}

// A queryWriter builds a query, one name at a time.
type queryWriter struct {
	QueryEncoder
	codec codec
	out   []byte
}

func (e QueryEncoder) newWriter() (queryWriter, error) {
	codec, err := e.Codec.forQuoting()
	return queryWriter{QueryEncoder: e, codec: codec}, err
}

// write adds a pair for each value. The index is the entry's place in the query, for errors.
func (w *queryWriter) write(index int, name operand, values ...operand) error {
	quotedName, err := w.quote(name)
	if err != nil {
		return fmt.Errorf("the name at index %d: %w", index, err)
	}
	for _, value := range values {
		quoted, err := w.quote(value)
		if err != nil {
			return fmt.Errorf("the value at index %d: %w", index, err)
		}
		if len(w.out) > 0 {
			w.out = append(w.out, '&')
		}
		w.out = append(append(append(w.out, quotedName...), '='), quoted...)
	}
	return nil
}

func (w *queryWriter) quote(o operand) (_ string, err error) {
	via := w.QuoteVia
	if via == nil {
		via = plusQuoterFor(o.text)
	}
	if !o.isBytes {
		if o.text, err = w.codec.encode(o.text); err != nil {
			return "", err
		}
	}
	return via(o.text, w.Safe), nil
}

func (w *queryWriter) result(err error) (string, error) {
	if err != nil {
		return "", err
	}
	return string(w.out), nil
}
