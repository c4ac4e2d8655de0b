package urlparse

import (
	"cmp"
	"fmt"

	"github.com/urlparse/urlparse/internal/charset"
)

// Encode is Python's encode: each component as bytes. The zero Codec is strict ASCII here.
func (r SplitResult) Encode(c Codec) (SplitResultBytes, error) {
	encoded, err := r.widen().convert(allComponents&^Params, c, charset.Encoding.Encode)
	return encoded.asBytes(nil).narrow(), err
}

// Encode is like [SplitResult.Encode].
func (r ParseResult) Encode(c Codec) (ParseResultBytes, error) {
	encoded, err := r.convert(allComponents, c, charset.Encoding.Encode)
	return encoded.asBytes(nil), err
}

// Encode is like [SplitResult.Encode].
func (r DefragResult) Encode(c Codec) (DefragResultBytes, error) {
	encoded, err := r.widen().convert(Path|Fragment, c, charset.Encoding.Encode)
	return encoded.asBytes(nil).asDefrag(), err
}

// Decode is Python's decode: each component as text. The zero Codec is strict ASCII here.
func (r SplitResultBytes) Decode(c Codec) (SplitResult, error) {
	decoded, err := r.text().convert(allComponents&^Params, c, charset.Encoding.Decode)
	return decoded.narrow(), err
}

// Decode is like [SplitResultBytes.Decode].
func (r ParseResultBytes) Decode(c Codec) (ParseResult, error) {
	return r.text().convert(allComponents, c, charset.Encoding.Decode)
}

// Decode is like [SplitResultBytes.Decode].
func (r DefragResultBytes) Decode(c Codec) (DefragResult, error) {
	decoded, err := r.text().widen().convert(Path|Fragment, c, charset.Encoding.Decode)
	return decoded.asDefrag(), err
}

type conversion func(charset.Encoding, []byte, string, charset.Handler) ([]byte, error)

// convert replaces each of the given components that is not None by a converted copy.
func (r ParseResult) convert(components Component, c Codec, apply conversion) (ParseResult, error) {
	c.Encoding = cmp.Or(c.Encoding, "ascii")
	codec, err := c.lookup(charset.Strict)
	if err != nil {
		return ParseResult{}, err
	}
	present := components &^ r.none()
	var converted []byte
	for i, field := range r.fields() {
		component := Component(1 << i)
		if present&component == 0 {
			continue
		}
		if converted, err = apply(codec.encoding, converted[:0], *field, codec.handler); err != nil {
			if components&Netloc == 0 && component == Path {
				return ParseResult{}, fmt.Errorf("url: %w", codec.explain(err, nil))
			}
			return ParseResult{}, fmt.Errorf("%v: %w", component, codec.explain(err, nil))
		}
		r = r.With(component, string(converted))
	}
	return r, nil
}
