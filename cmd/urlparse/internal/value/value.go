// Package value holds what a row is made of, and writes such a value as JSON, CSV or tab-separated text.
// The output formats use it, and so do the input formats when they write a record back.
package value

import "strconv"

// A Kind is the type of a [Value], for the formats that have types.
type Kind uint8

// The kinds.
const (
	Missing Kind = iota
	Text
	Literal // a number, true or false
)

// A Value is one column of a row. The zero Value is a missing one.
type Value struct {
	Text string
	Kind Kind
}

// String returns a value that is there, even if it is empty.
func String(text string) Value { return Value{text, Text} }

// Optional returns a value that is missing if it is empty.
func Optional(text string) Value { return If(text, text != "") }

// If returns a value that is missing unless isPresent.
func If(text string, isPresent bool) Value {
	if !isPresent {
		return Value{}
	}
	return Value{text, Text}
}

// Int returns a number.
func Int(n int) Value { return Value{strconv.Itoa(n), Literal} }

// Bool returns true or false.
func Bool(b bool) Value { return Value{strconv.FormatBool(b), Literal} }
