package redact

import (
	"fmt"
	"slices"
)

// Error wraps err so that its message goes through [Text], whichever verb of package fmt prints it.
// It returns nil if err is nil.
//
// [errors.Is] and [errors.As] still reach the original error. An error that you get
// from errors.As or [errors.Unwrap] is not redacted.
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
