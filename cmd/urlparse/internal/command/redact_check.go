package command

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/pipeline"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/secret"
)

// A secretReport is given a file's redacted text, and prints each line in which something was hidden.
type secretReport struct {
	out     io.Writer
	console *pipeline.Console
	file    *record.File

	number    int
	line      []byte // of a long one, only what is around its first secret
	hasSecret bool
	// These say that some of the line was left out.
	lacksStart, lacksEnd bool
}

func (r *secretReport) add(text string, isHidden bool) error {
	const longest, before = 240, 160
	for text != "" {
		part, rest, hasEnded := strings.Cut(text, cmp.Or(r.file.LineEnd, "\n"))
		if at := strings.Index(part, secret.Mask); isHidden && at >= 0 && !r.hasSecret {
			r.line, part, r.hasSecret = append(r.line, part[:at]...), part[at:], true
			r.keepLast(before, longest-len(secret.Mask))
		}
		if !r.hasSecret {
			r.line = append(r.line, part[max(len(part)-2*longest, 0):]...)
			r.keepLast(longest, longest)
		} else if room := longest - len(r.line); len(part) > room {
			r.line, r.lacksEnd = append(r.line, part[:max(room, 0)]...), true
		} else {
			r.line = append(r.line, part...)
		}
		if text = rest; hasEnded {
			if err := r.endLine(); err != nil {
				return err
			}
		}
	}
	return nil
}

// keepLast shortens the line from its start, if it is longer than limit.
func (r *secretReport) keepLast(size, limit int) {
	if len(r.line) > limit {
		r.line, r.lacksStart = slices.Delete(r.line, 0, len(r.line)-size), true
	}
}

func (r *secretReport) endLine() (err error) {
	if r.hasSecret {
		line := strings.TrimRight(string(r.line), "\r")
		if r.lacksStart {
			line = "..." + strings.ToValidUTF8(line, "")
		}
		if r.lacksEnd {
			line = strings.ToValidUTF8(line, "") + "..."
		}
		r.console.FoundBadInput(pipeline.Report)
		_, err = r.out.Write(append(value.AppendLine(nil, fmt.Sprintf("%s:%d: %s", r.console.Hide(r.file.Name), r.number, line)), '\n'))
	}
	r.number++
	r.line, r.hasSecret, r.lacksStart, r.lacksEnd = r.line[:0], false, false, false
	return err
}
