package redact

import (
	"fmt"
	"slices"
)

// Error returns an error whose message, under every verb of package fmt, is [Text] of err's.
// [errors.Is] and [errors.As] see through it, so what they hand out still shows its secrets. Nil gives nil.
func Error(err error) error { return Rules{}.Error(err) }

// Error is like the function [Error], with these rules.
func (r Rules) Error(err error) error {
	if err == nil {
		return nil
	}
	r.Names = slices.Clone(r.Names)
	return &redactedError{r, func() error { return err }}
}

type redactedError struct {
	rules Rules
	cause func() error // a function, so that nothing which prints by reflection can see the error
}

func (e *redactedError) Error() string { return e.rules.Text(e.cause().Error()) }

func (e *redactedError) Unwrap() error { return e.cause() }

func (e *redactedError) Format(f fmt.State, verb rune) {
	_, _ = fmt.Fprintf(f, fmt.FormatString(f, verb), e.Error()) // a State takes every write
}
