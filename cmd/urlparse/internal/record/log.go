package record

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
	"github.com/urlparse/urlparse/internal/syntax"
)

const logFormat = "log"

// The columns that every log has, whatever its own names for them.
const (
	requestColumn = "request"
	refererColumn = "referer"
	statusColumn  = "status"
	methodColumn  = "method"
)

var logStart = regexp.MustCompile(`^(?:#(?:Fields|Software|Version|Date):|[^"]* \[\d[^\]]*:[^\]]*\] ")`)

func init() {
	addFormat(&format{
		name:             logFormat,
		check:            checkNamesOnly,
		matchesFirstLine: logStart.MatchString,
		advice:           "looks like a web server's log, but is read as lines: use --input-format log",
		open:             openLog,
	})
}

// A logParser reads any line with a request in it, until a "#Fields:" line hands over to W3C's format.
// Only the Common and Combined formats of Apache and nginx have a referer:
//
//	[vhost] client ident user [time] "request" status size ["referer" "agent" ...]
type logParser struct {
	tabbedFields
	*Options
	column, baseColumn string
}

func openLog(r *Reader) (parser, error) {
	o := r.options
	p := &logParser{Options: o, column: logColumn(cmp.Or(o.Column, requestColumn)), baseColumn: logColumn(o.BaseColumn)}
	if line := r.firstLine(); formatOfFirstLine(line) != formatNamed(logFormat) || line[0] == '#' {
		return p, nil
	}
	columns := []string{requestColumn, refererColumn}
	for i, name := range append([]string{p.column, p.baseColumn}, o.OtherColumns...) {
		if i == 2 {
			columns = append(columns, statusColumn, methodColumn) // They hold no URL, but can be asked for beside one.
		}
		if name != "" && !slices.Contains(columns, logColumn(name)) {
			return nil, noSuchColumn(name, columns)
		}
	}
	return p, nil
}

func logColumn(name string) string {
	switch name = strings.ToLower(trimBlanks(name)); name {
	case "referrer", "cs(referer)", "cs(referrer)":
		return refererColumn
	case "sc-status":
		return statusColumn
	case "cs-method":
		return methodColumn
	}
	return name
}

// hasRequestBeforeHeader tells a log from a table with a column named request. A log may start with many other lines.
func (r *Reader) hasRequestBeforeHeader() bool {
	start, count := 0, 0
	for hasMore := true; ; hasMore = r.window.fill() {
		text := r.window.pending()
		for start < len(text) {
			size := lineBreaks.Index(text[start:])
			if start+size == len(text) && hasMore {
				break
			}
			line := text[start : start+size]
			start += size + 1
			if _, found := findRequest(line); found && !r.options.isComment(line) {
				return true
			}
			count++
			isHeader := func(d string) bool { return hasName(Columns(line, d), requestColumn) }
			if count <= 2*headerRows && len(line) <= maxHeader && slices.ContainsFunc(usualDelimiters, isHeader) {
				return false
			}
		}
		if !hasMore || len(text)-start > maxHeader {
			return false
		}
	}
}

var (
	errReferer    = errors.New("the line ends inside the referer")
	errCutRequest = errors.New("the line ends inside the request")
	errRequest    = errors.New("the request is not a method and a target")
)

// isLogEntry is false for a blank line, and for a directive, which it makes a Title.
func (p *logParser) isLogEntry(r *Record) bool {
	if strings.HasPrefix(r.Text, "#") {
		r.Kind = Title
	}
	r.IsLogLine = p.Column == ""
	return r.Kind == Data && trimBlanks(r.Text) != ""
}

func (p *logParser) findCells(r *Record) {
	if !p.isLogEntry(r) {
		return
	}
	request, found := findRequest(r.Text)
	if !found {
		r.LacksColumn, r.IsMisfit = true, true
		return
	}
	if p.baseColumn != "" {
		p.addCell(r, request, p.baseColumn)
		r.moveCellToBase()
	}
	p.addCell(r, request, p.column)
}

// moveCellToBase makes the cell that was just added the record's base, and clears the cells.
func (r *Record) moveCellToBase() {
	for _, c := range r.Cells {
		r.Base = c.url.in(c.Text)
	}
	r.LacksBase = r.LacksColumn
	r.Kind, r.Err, r.Cells, r.HasColumn, r.LacksColumn = Data, nil, r.Cells[:0], false, false
}

func (p *logParser) addCell(r *Record, request logRequest, column string) {
	span := request.Span
	switch {
	case column != requestColumn:
		start, ok := findReferer(r.Text, request)
		if !ok || column != refererColumn {
			r.LacksColumn = true
			return
		}
		if span, ok = refererAt(r.Text, start); !ok {
			r.refuse(errReferer)
			return
		}
	case request.isCut:
		r.refuse(errCutRequest)
		return
	case !request.isQuoted:
		r.addCell(span, span.in(r.Text)).isTarget = true
		return
	}
	c := r.addCell(span, unescapeLog(inQuotes(span).in(r.Text)))
	switch text := c.url.in(c.Text); {
	case text == "" || text == "-":
		r.Cells = r.Cells[:0]
	case column != requestColumn:
	case isNoRequest(text):
		r.Cells, r.IsMisfit = r.Cells[:0], true
	default:
		if target, _ := requestTarget(text); target.Start < target.End {
			c.narrowToTarget(target)
		} else {
			r.refuse(errRequest)
		}
	}
}

func (p *logParser) findColumn(r *Record, name string) value.Value {
	request, _ := findRequest(r.Text) // A record with a URL has one.
	switch logColumn(name) {
	case requestColumn:
		return value.String(request.text(r.Text))
	case methodColumn:
		method, _, found := strings.Cut(request.text(r.Text), " ")
		return value.If(method, found && method != "-")
	case statusColumn:
		status, _, _ := nthWord(r.Text[request.End:], 1)
		return statusValue(status.in(r.Text[request.End:]))
	case refererColumn:
		start, hasReferer := findReferer(r.Text, request)
		if span, ok := refererAt(r.Text, start); hasReferer && ok {
			return value.String(unescapeLog(inQuotes(span).in(r.Text)))
		}
	}
	return value.Value{}
}

func statusValue(word string) value.Value {
	return value.If(word, len(word) == len("200") && !syntax.NotDigit.OccursIn(word))
}

func (p *logParser) appendChanged(dst []byte, r *Record, changes []Change) []byte {
	return rewriteCells(dst, r, changes, func(dst []byte, c *Cell, text string) []byte {
		if r.Text[c.Start] != '"' {
			return appendWord(dst, c, text)
		}
		return append(appendLogText(append(dst, '"'), cmp.Or(text, "-"), inQuotes(c.Span).in(r.Text)), '"')
	})
}
