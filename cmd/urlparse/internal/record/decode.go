package record

import (
	"errors"
	"fmt"
	"strings"

	"github.com/gabriel-vasile/mimetype"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrBinary is the error of an [Input] that may be binary, and is.
var ErrBinary = errors.New("the file is not text")

// decode sets the window to read the file's text: unpacked, and in UTF-8.
func (r *Reader) decode(in Input) error {
	w := &r.window
	w.reset(in.Reader)
	if p, isPacked := findPacking(w.head(longestSignature)); isPacked {
		content, err := p.unpack(w.unread())
		if err != nil {
			return err
		}
		w.reset(content)
		r.Conversion = "packed"
	}
	head := w.head(len(byteOrderMark))
	if !in.MayBeBinary {
		if err := r.refuseArchive(); err != nil {
			return err
		}
	}
	switch {
	case strings.HasPrefix(head, byteOrderMark):
		w.start, r.hasMark = len(byteOrderMark), true
	case strings.HasPrefix(head, "\xff\xfe") || strings.HasPrefix(head, "\xfe\xff") || r.options.Encoding != "":
		e, err := r.options.encoding()
		if err != nil {
			return err
		}
		if e != unicode.UTF8 || head != "" && head[0] >= 0xfe {
			w.reset(transform.NewReader(w.unread(), unicode.BOMOverride(e.NewDecoder())))
			r.Conversion = "not UTF-8"
		}
	}
	if in.MayBeBinary && strings.Contains(w.head(1), "\x00") {
		return ErrBinary
	}
	return nil
}

func (o *Options) encoding() (encoding.Encoding, error) {
	if o.Encoding == "" {
		return unicode.UTF8, nil
	}
	e, err := htmlindex.Get(o.Encoding)
	if err != nil || e == encoding.Replacement {
		return nil, fmt.Errorf("--input-encoding knows no %q: want a name that browsers know, such as cp1252, latin2, shift_jis, gbk or utf-16le", o.Encoding)
	}
	return e, nil
}

// archives are the binary files that people keep URLs in, by their media types. The first that fits counts.
var archives = []struct{ mediaType, name, remedy string }{
	{"application/vnd.apache.parquet", "a Parquet file", "export the column as CSV, with DuckDB for example"},
	{"application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", "an Excel workbook (xlsx)", "save the sheet as CSV"},
	{"application/zip", "a zip archive", "unpack it, or pipe in unzip -p"},
	{"application/x-tar", "a tar archive", "unpack it, or pipe in tar -xOf"},
}

// refuseArchive names a file that would be misread as text. Each of them has a NUL near its start.
func (r *Reader) refuseArchive() error {
	const enough = 4 << 10
	head := r.window.pending()
	head = head[:min(len(head), enough)]
	if !strings.Contains(head, "\x00") {
		return nil
	}
	for detected := mimetype.Detect([]byte(head)); detected != nil; detected = detected.Parent() {
		for _, a := range archives {
			if detected.Is(a.mediaType) {
				return fmt.Errorf("the file is %s, not text: %s", a.name, a.remedy)
			}
		}
	}
	return nil
}
