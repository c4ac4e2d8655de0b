// Package syntax holds the small rules of URLs that more than one of the parsers needs.
package syntax

import "github.com/urlparse/urlparse/internal/scan"

// IsLetter reports whether b is an ASCII letter.
func IsLetter(b byte) bool { return b|0x20-'a' < 26 }

// IsDigit reports whether b is an ASCII digit.
func IsDigit(b byte) bool { return b-'0' < 10 }

// IsHex reports whether b is a hex digit.
func IsHex(b byte) bool { return IsDigit(b) || b|0x20-'a' < 6 }

// IsControlOrSpace reports whether r is one that parsers strip from around a URL.
func IsControlOrSpace(r rune) bool { return r <= ' ' }

// The classes of bytes that several parsers look for.
var (
	Capitals     = scan.NewClass(func(b byte) bool { return b-'A' < 26 })
	LineBreaks   = scan.AnyOf("\t\n\r")                                           // with the tab, which is dropped like them
	NotPrintable = scan.NewClass(func(b byte) bool { return b < ' ' || b > '~' }) // in ASCII
	NotDigit     = scan.NewClass(func(b byte) bool { return !IsDigit(b) })
	NotHex       = scan.NewClass(func(b byte) bool { return !IsHex(b) })
)
