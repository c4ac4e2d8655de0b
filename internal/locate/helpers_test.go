package locate

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

var formatNames = [...]string{"Text", "Markdown", "AsciiDoc", "HTML", "XML", "CSS", "JSON"}

// eachPiece returns the error that ended the reading.
func eachPiece(f Format, r io.Reader, o Options, use func(*Piece)) error {
	s := NewScanner(f, r, &o)
	for p := new(Piece); ; use(p) {
		if err := s.Next(p); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

// listed returns the URLs of a document, and its faults in brackets.
func listed(f Format, r io.Reader, o Options) string {
	var all []string
	err := eachPiece(f, r, o, func(p *Piece) {
		for _, l := range p.Links {
			all = append(all, l.URL)
		}
		if p.Err != nil {
			all = append(all, fmt.Sprintf("(%v)", p.Err))
		}
	})
	if err != nil {
		all = append(all, fmt.Sprintf("(stop: %v)", err))
	}
	return strings.Join(all, " ")
}

// expect reads a document whole, and a byte at a time.
func expect(t *testing.T, f Format, o Options, text, want string) {
	t.Helper()
	for _, r := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
		if got := listed(f, r, o); got != want {
			t.Errorf("%s %.300q:\n got %.300s\nwant %s", formatNames[f], text, got, want)
			return
		}
	}
}

func linksOf(f Format, text string) (all []Link) {
	_ = eachPiece(f, strings.NewReader(text), Options{}, func(p *Piece) { all = append(all, p.Links...) })
	return all
}

// rewrite returns the edited document, and for each link the reason why it was left, or nil.
func rewrite(f Format, r io.Reader, o Options, change func(string) string) (_ string, left []error, err error) {
	var out strings.Builder
	err = eachPiece(f, r, o, func(p *Piece) {
		copied := 0
		for i := range p.Links {
			edit, err := p.Links[i].Replace(p.Text, change(p.Links[i].URL))
			if left = append(left, err); err == nil {
				out.WriteString(p.Text[copied:edit.Start] + edit.Text)
				copied = edit.End
			}
		}
		out.WriteString(p.Text[copied:])
	})
	return out.String(), left, err
}

func isWellFormed(text string) bool {
	for d := xml.NewDecoder(strings.NewReader(text)); ; {
		if _, err := d.Token(); err != nil {
			return errors.Is(err, io.EOF)
		}
	}
}
