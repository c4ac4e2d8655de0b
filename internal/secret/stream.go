package secret

import (
	"path"
	"slices"
	"strings"

	"github.com/urlparse/urlparse/internal/alias"
)

// A Stream redacts a text that arrives in parts.
type Stream struct {
	names []string
	emit  func(text string, hidden bool) error
	held  []byte
}

// NewStream returns a Stream that gives emit the whole result in order, as runs of kept text and
// replacements, which are hidden. The text is valid only during the call.
func NewStream(names []string, isSource bool, emit func(text string, hidden bool) error) *Stream {
	return &Stream{names: names, emit: emit}
}

// Write redacts each line that ends in p, and holds back the rest.
func (s *Stream) Write(p []byte) (int, error) {
	s.held = append(s.held, p...)
	return len(p), s.pass(WholeLines(alias.View(s.held)))
}

// Flush redacts what is held back. It is for the end of the input.
func (s *Stream) Flush() error { return s.pass(len(s.held)) }

func (s *Stream) pass(n int) error {
	defer func() { s.held = s.held[:copy(s.held, s.held[n:])] }()
	for line := range strings.Lines(alias.View(s.held[:n])) {
		redacted := Text(line, s.names)
		parts := []string{line}
		if redacted != line {
			parts = strings.Split(redacted, Mask)
		}
		for i, part := range parts {
			if i > 0 {
				if err := s.emit(Mask, true); err != nil {
					return err
				}
			}
			if err := s.emit(part, false); err != nil {
				return err
			}
		}
	}
	return nil
}

// IsName reports whether name, such as a table's header, is a secret's name or matches one of the extra patterns.
func IsName(name string, extra []string) bool {
	m, ok := reading{within: passwordsAndTokens, names: extra}.meaningOf(name)
	return ok && m.minLength == 0
}

// HideValue returns what the value of a secret's name becomes. That is [Mask], unless the value is no secret.
func HideValue(value string) string {
	if value == "" || isPlaceholder(value) {
		return value
	}
	return Mask
}

// IsSourceFile reports whether the file's extension is that of a programming language.
func IsSourceFile(name string) bool {
	return slices.Contains(strings.Fields(".go .py .js .ts .java .rb .php .c .rs"), path.Ext(name))
}
