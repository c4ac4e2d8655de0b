//go:build !purego

package percent

import "github.com/urlparse/urlparse/internal/scan"

func (e *Encoder) encodeBlocks(out []byte, s string) (read, written int) {
	if !scan.Vectorized() {
		return e.encodeWords(out, s)
	}
	return encodeAVX2(out, s, e.escaped.Complement(), &e.spelling)
}

func (d *Decoder) decodeBlocks(out []byte, s string) (read, written int, spelt byte) {
	if !scan.Vectorized() || len(s) < 16 {
		return d.decodeWords(out, s)
	}
	return decodeAVX2(out, s, d.plus)
}

//go:noescape
func encodeAVX2(out []byte, s string, unescaped *[16]byte, spelling *[256]uint32) (read, written int)

//go:noescape
func decodeAVX2(out []byte, s string, plus byte) (read, written int, spelt byte)
