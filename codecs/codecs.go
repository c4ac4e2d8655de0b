// Package codecs adds Python's other encodings to package urlparse. Import it for its effect:
//
//	import _ "github.com/urlparse/urlparse/codecs"
//
// A urlparse.Codec then accepts, under any name that Python does, every single-byte
// encoding that CPython ships; utf-8-sig and the utf-16 and utf-32 families; shift_jis,
// cp932, euc_jp, iso2022_jp, gb2312, gbk, gb18030, big5, cp950, big5hkscs, euc_kr and cp949;
// and the "namereplace" handler.
//
// The tables are CPython 3.15's own. Each is unpacked when it is first used.
package codecs

//go:generate $URLPARSE_PYTHON generate.py

import (
	"strings"

	"github.com/urlparse/urlparse/internal/charset"
)

func init() { charset.Extend(extension{}) }

type extension struct{}

func (extension) Load(name string) charset.Encoding {
	switch {
	case name == "utf_8_sig":
		return signedUTF8{}
	case strings.HasPrefix(name, "utf_"):
		return newWide(name)
	case name == "iso2022_jp":
		return newISO2022JP()
	default:
		return loadTable(name)
	}
}

func (extension) RuneName(r rune) string { return runeName(r) }
