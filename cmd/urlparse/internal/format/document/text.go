package document

import (
	"github.com/urlparse/urlparse/cmd/urlparse/internal/format/json"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/source"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/locate"
	"github.com/urlparse/urlparse/internal/secret"
)

// textExtensions are those of files that are never a list or a table, besides those of programming languages.
var textExtensions = []string{
	".rst", ".tex", ".org", ".sh", ".bash", ".ps1", ".sql", ".yml", ".yaml", ".toml", ".ini", ".cfg", ".conf", ".env", ".properties", ".scss", ".less",
}

func init() {
	record.AddFormat(&record.Format{Name: record.Text, Open: openText, HasName: func(name string) bool {
		return secret.IsSourceFile(name) || record.HasExtension(textExtensions...)(name)
	}})
}

// A textParser searches prose, logs and source code. Unlike a document's, its records can be searched on any goroutine.
type textParser struct {
	record.EscapedCells
	json *json.Parser // for the lines that are JSON objects, which have members
}

func openText(r *record.Reader) (record.Parser, error) {
	if r.NeedsRecords || r.Comment != "" || len(r.OtherColumns) > 0 {
		r.UseCutter(record.Rows{Splitter: r.NewLineSplitter()})
	} else {
		r.UseCutter(new(textCutter))
	}
	r.Searches, r.IsPlain = true, true
	return textParser{json: json.NewParser(r.File)}, nil
}

func (textParser) Parse(b *record.Batch) {
	for r := range b.Data {
		b.AddText(r)
	}
}

func (p textParser) AppendWithFields(dst []byte, b *record.Batch, r *record.Record, names []string, values []value.Value) []byte {
	if json.IsObject(r.In(b.Text)) {
		return p.json.AppendWithFields(dst, b, r, names, values)
	}
	return record.TabbedFields{}.AppendWithFields(dst, b, r, names, values)
}

func (p textParser) FindColumn(b *record.Batch, u *record.URL, name string) (value.Value, error) {
	if json.IsObject(u.Record.In(b.Text)) {
		return p.json.FindColumn(b, u, name)
	}
	return value.Value{}, nil
}

// A textCutter makes one record of many lines, and several of a very long one.
type textCutter struct {
	isInParts bool
	searched  int // how much of the pending text has no place to cut at
}

func (c *textCutter) Cut(r *record.Reader, b *record.Block) error {
	for text := r.Pending(); !b.IsFull() && b.Size() < len(text); {
		size := c.measure(r, text[b.Size():])
		if size == 0 {
			break
		}
		b.Add(record.Data, size, 0)
		c.searched = 0
	}
	if len(b.Records) == 0 && len(r.Pending()) >= source.WindowLimit {
		r.RefuseLongLine(b)
	}
	return nil
}

// measure returns the size of the record that text starts with, or 0 if that cannot be told without more text.
func (c *textCutter) measure(r *record.Reader, text string) int {
	const usual, longLine = 32 << 10, 2 << 20 // A database dump has lines of 1 MiB.
	// Looking again only when the text has doubled keeps the time linear.
	if len(text) > longLine && len(text) < min(2*c.searched, source.MaxRecord) && !r.AtEOF() {
		return 0
	}
	for size := usual; size < 2*len(text) || size == usual; size *= 2 {
		head := text[:min(size, len(text))]
		end := record.LineBreaks.LastIndex(head) + 1
		if end > 0 && r.IsRewritten && r.LineEnd == "\n" && size <= longLine {
			end = locate.WholeLines(head)
		}
		if end > 0 {
			c.isInParts = false
			return end
		}
		if c.isInParts && len(head) >= source.ReadSize || len(head) >= longLine {
			if end, c.isInParts = locate.TextPartEnd(head), true; end > 0 {
				return end
			}
		}
	}
	if c.searched = len(text); r.AtEOF() {
		return len(text)
	}
	return 0
}
