package field

import (
	"strings"
	"unicode/utf8"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/internal/params"
	"github.com/urlparse/urlparse/internal/percent"
)

// A Decoder reads escapes with a codec or, where they are not valid in that, with another encoding.
type Decoder struct {
	Codec    urlparse.Codec
	Fallback string
}

func (d *Decoder) isDefault() bool { return d.Codec == urlparse.Codec{} && d.Fallback == "" }

var escapingNonASCII = percent.NewEncoder(func(b byte) bool { return b < utf8.RuneSelf })

// Unquote decodes the escapes of text.
func (d *Decoder) Unquote(text string) (string, error) {
	if d.Fallback == "" {
		return d.Codec.Unquote(text)
	}
	if !utf8.ValidString(text) { // A client sent the other encoding's bytes bare.
		text = escapingNonASCII.Encode(text)
	}
	if decoded, err := (urlparse.Codec{Encoding: d.Codec.Encoding, Errors: "strict"}).Unquote(text); err == nil {
		return decoded, nil
	}
	return urlparse.Codec{Encoding: d.Fallback, Errors: d.Codec.Errors}.Unquote(text)
}

// UnquotePlus also reads "+" as a space.
func (d *Decoder) UnquotePlus(text string) (string, error) {
	return d.Unquote(strings.ReplaceAll(text, "+", " "))
}

// Pairs is the parser's ParseQSL, with each name and value decoded by itself.
func (d *Decoder) Pairs(parser urlparse.QueryParser, query string) (urlparse.Pairs, error) {
	if d.Fallback == "" {
		parser.Codec = d.Codec
		return parser.ParseQSL(query)
	}
	// With each "%" escaped, the parser leaves the escapes for us.
	parser.Separator = strings.ReplaceAll(parser.Separator, "%", "%25")
	pairs, err := parser.ParseQSL(strings.ReplaceAll(query, "%", "%25"))
	for i := 0; i < len(pairs) && err == nil; i++ {
		if pairs[i].Name, err = d.Unquote(pairs[i].Name); err == nil {
			pairs[i].Value, err = d.Unquote(pairs[i].Value)
		}
	}
	return pairs, err
}

// AllPairs keeps the blank values.
func (d *Decoder) AllPairs(query string) (urlparse.Pairs, error) {
	return d.Pairs(urlparse.QueryParser{KeepBlankValues: true}, query)
}

// Name returns the decoded name of a query's field.
func (d *Decoder) Name(field string) (string, error) {
	if d.isDefault() {
		return params.Name(field), nil
	}
	name, _, _ := strings.Cut(field, "=")
	return d.UnquotePlus(name)
}
