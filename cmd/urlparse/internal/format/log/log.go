// Package log reads the access logs of web servers, proxies and load balancers.
package log

import (
	"cmp"
	"errors"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/internal/escape"
)

// The columns that a log has, whatever its own names for them. Only the first two hold URLs.
const (
	requestColumn = "request"
	refererColumn = "referer"
	statusColumn  = "status"
	methodColumn  = "method"
	clientColumn  = "client"
	timeColumn    = "time"
	bytesColumn   = "bytes"
	agentColumn   = "agent"
)

var columns = []string{requestColumn, refererColumn, statusColumn, methodColumn, clientColumn, timeColumn, bytesColumn, agentColumn}

var otherNames = map[string]string{
	"referrer": refererColumn, "cs(referer)": refererColumn, "cs(referrer)": refererColumn, "sc-status": statusColumn,
	"cs-method": methodColumn, "c-ip": clientColumn, "sc-bytes": bytesColumn, "cs(user-agent)": agentColumn,
}

func columnNamed(name string) string {
	name = strings.ToLower(record.Trim(name))
	return cmp.Or(otherNames[name], name)
}

func init() {
	record.AddFormat(&record.Format{Name: "log", Open: open, Matches: matches, HasColumns: true})
}

var (
	w3cStart      = regexp.MustCompile(`^#(?:Fields|Software|Version|Date):`)
	requestHeader = regexp.MustCompile(`(?i)(?:^|[,;|\t"])\s*request\s*(?:$|[,;|\t"])`)
)

// startsAsLog is true of a W3C directive, and of a line in the Common format.
func startsAsLog(line string) bool {
	request, _ := findRequest(line)
	return request.isCommon && statusAfterRequest.MatchString(line[request.End:]) && line[0] != '{' || w3cStart.MatchString(line)
}

func matches(r *record.Reader) bool {
	switch {
	case startsAsLog(r.FirstLine()), r.Comment != "" && w3cStart.MatchString(r.Pending()):
		return true
	case r.Column == "":
		return !r.Find && isMostlyRequests(r.FirstLines())
	case !slices.Contains(columns[:2], columnNamed(r.Column)):
		return false
	}
	// A log may start with many other lines, and a table may have a column of that name.
	for line := range r.HeadLines(math.MaxInt) {
		if _, found := findRequest(line); found {
			return true
		} else if requestHeader.MatchString(line) || columnNamed(r.Column) == refererColumn && strings.Contains(strings.ToLower(line), "refer") {
			break
		}
	}
	return false
}

// isMostlyRequests wants a time or an address before each, which a manual's examples lack.
func isMostlyRequests(lines []string) bool {
	count := 0
	for _, line := range lines {
		if request, found := findRequest(line); found && strings.ContainsAny(line[:request.Start], "0123456789") {
			count++
		}
	}
	return 2*count > len(lines)
}

// A parser reads any line with a request in it, until a "#Fields:" line hands over to W3C's format.
// Only the Common and Combined formats of Apache and nginx have a referer:
//
//	[vhost] client ident user [time] ... "request" status bytes ["referer" "agent" ...]
type parser struct {
	record.TabbedFields
	column string
}

func open(r *record.Reader) (record.Parser, error) {
	if r.Find && r.Column == "" {
		return r.OpenAs(record.Text)
	}
	p := &parser{column: columnNamed(cmp.Or(r.Column, requestColumn))}
	r.Switch(&directiveCutter{lines: record.Rows{Splitter: r.NewLineSplitter()}, column: p.column})
	if line := r.FirstLine(); !startsAsLog(line) || line[0] == '#' {
		return p, nil
	}
	if !slices.Contains(columns[:2], p.column) {
		return nil, record.NoSuchColumn(r.Column, columns[:2])
	}
	for _, name := range r.OtherColumns {
		if !slices.Contains(columns, columnNamed(name)) {
			return nil, record.NoSuchColumn(name, columns)
		}
	}
	return p, nil
}

func (p *parser) Parse(b *record.Batch) {
	layouts := b.Block.Notes.([]*w3cLayout)
	for r, line := range b.Data {
		var err error
		switch layout := layouts[r.Note]; {
		case record.Trim(line) == "":
		case layout != nil:
			err = layout.addURL(b, r, line)
		default:
			err = p.addURL(b, r, line)
		}
		if err != nil {
			b.Refuse(r, err)
		}
	}
}

var (
	errCutReferer = errors.New("the line ends inside the referer")
	errCutRequest = errors.New("the line ends inside the request")
)

func (p *parser) addURL(b *record.Batch, r *record.Record, line string) error {
	request, hasColumn := findRequest(line)
	start := 0
	if hasColumn && p.column != requestColumn {
		start, hasColumn = findReferer(line, request)
		hasColumn = hasColumn && p.column == refererColumn
	}
	switch b.HasColumn.Note(hasColumn); {
	case !hasColumn:
	case p.column == refererColumn:
		span, isClosed := refererAt(line, start)
		if !isClosed {
			return errCutReferer
		} else if text := span.Inside().In(line); text != "-" && text != "" {
			b.AddCell(r, span.Inside().Plus(r.Start), escapesOf(text), false)
		}
	case request.isCut:
		return errCutRequest
	case !request.isQuoted:
		b.AddCell(r, request.Plus(r.Start), nil, true)
	default:
		addTarget(b, r, request.Inside().Plus(r.Start), request.escapes(line))
	}
	return nil
}

// addTarget adds nothing for the "- - -" of load balancers, nor for what scanners and TLS send to a port for plain text.
func addTarget(b *record.Batch, r *record.Record, cell record.Span, escapes *escape.Syntax) {
	request := escapes.Unescape(cell.In(b.Text))
	trimmed := record.WithoutPadding(request)
	target, hasVersion := record.RequestTarget(trimmed.In(request))
	target = target.Plus(trimmed.Start)
	method, _, _ := strings.Cut(trimmed.In(request), " ")
	switch {
	case target.Start == target.End || !hasVersion && !isBareTarget(method, target.In(request)):
	case b.Searches:
		b.AddCell(r, cell, escapes, false)
	default:
		u := b.Add(r, cell, target.In(request))
		u.Escapes, u.At, u.IsTarget = escapes, target, true
	}
}

func (p *parser) AppendCell(dst []byte, b *record.Batch, u *record.URL, edits []escape.Edit) []byte {
	cell := u.Cell.In(b.Text)
	if layout := layoutOf(b, u); layout != nil {
		return layout.appendLine(dst, cell, edits)
	}
	request, _ := findRequest(u.Record.In(b.Text))
	switch _, after := b.Edited(u, edits); {
	case !request.isQuoted || after == "":
		return record.AppendWord(dst, after)
	case u.Escapes == nil && isUnescaped(cell):
		return record.AppendWithoutControls(dst, after)
	}
	return cmp.Or(u.Escapes, escape.Log).AppendEdited(dst, cell, edits)
}
