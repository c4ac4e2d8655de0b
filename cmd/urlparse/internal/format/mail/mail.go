// Package mail reads the links in the text and HTML parts of messages, in a file of one or in a mailbox.
package mail

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"iter"
	"mime"
	"mime/multipart"
	"mime/quotedprintable"
	"net/mail"
	"net/textproto"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html/charset"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/format/document"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/internal/locate"
)

const (
	maxMessage = 64 << 20
	maxDepth   = 20 // of parts in parts
)

var (
	errTooLarge = errors.New("a message may have at most 64 MiB")
	errTooDeep  = errors.New("the message's parts are nested more than 20 deep")
	errDamaged  = errors.New("a part of the message is damaged")
	errHeader   = fmt.Errorf("%w: its header cannot be read", errDamaged)
)

func init() {
	record.AddFormat(&record.Format{Name: "mail", Open: open, HasName: record.HasExtension(".eml", ".mbox"), Matches: matches, ReadsRaw: true})
}

var (
	mailboxStart = regexp.MustCompile(`^From \S+ .*\d\d:\d\d`)
	headerStart  = regexp.MustCompile(`^[A-Z][\w-]*:`)
	mimeHeader   = regexp.MustCompile(`(?i)^(?:MIME-Version: *1|Content-Transfer-Encoding:|Message-ID: *<)`)
)

func matches(r *record.Reader) bool {
	first := r.FirstLine()
	return r.Column == "" && (mailboxStart.MatchString(first) || headerStart.MatchString(first)) && slices.ContainsFunc(r.FirstLines(), mimeHeader.MatchString)
}

func open(r *record.Reader) (record.Parser, error) {
	if r.IsRaw {
		r.UseCutter(plainCutter{record.Rows{Splitter: r.NewLineSplitter()}})
		return nil, nil
	}
	m := &mailbox{options: &r.Links, messages: bufio.NewScanner(r.Window), line: 1}
	m.messages.Buffer(nil, maxMessage)
	m.messages.Split(splitter(strings.HasPrefix(r.FirstLine(), "From ")))
	next, _ := iter.Pull(m.pieces) // It ends with the file, or with the process.
	r.UseCutter(document.Pieces(func(b *record.Block, p *locate.Piece) error {
		piece, ok := next()
		if *p, b.FirstLine = piece, m.line; ok {
			return nil
		} else if errors.Is(m.messages.Err(), bufio.ErrTooLong) {
			return errTooLarge
		}
		return cmp.Or(m.messages.Err(), io.EOF)
	}))
	r.IsDocument, r.IsDecoded, r.Searches, r.LineEnd = true, true, true, ""
	return document.Parser{}, nil
}

// splitter cuts a mailbox before each "From " that follows an empty line. Any other file is one message.
func splitter(isMailbox bool) bufio.SplitFunc {
	searched := 0
	return func(text []byte, atEOF bool) (int, []byte, error) {
		for isMailbox {
			at := bytes.Index(text[searched:], []byte("\nFrom "))
			if at < 0 {
				searched = max(searched, len(text)-len("\nFrom "))
				break
			}
			end := searched + at + 1
			if searched = end; bytes.HasSuffix(text[:end], []byte("\n\n")) || bytes.HasSuffix(text[:end], []byte("\n\r\n")) {
				searched = 0
				return end, text[:end], nil
			}
		}
		if atEOF && len(text) > 0 {
			searched = 0
			return len(text), text, nil
		}
		return 0, nil, nil
	}
}

type mailbox struct {
	options  *locate.Options
	messages *bufio.Scanner
	line     int // on which the present message starts
	yield    func(locate.Piece) bool
}

func (m *mailbox) pieces(yield func(locate.Piece) bool) {
	for m.yield = yield; m.messages.Scan(); m.line += bytes.Count(m.messages.Bytes(), []byte("\n")) {
		text := m.messages.Bytes()
		if bytes.HasPrefix(text, []byte("From ")) {
			_, text, _ = bytes.Cut(text, []byte("\n"))
		}
		err := m.readMessage(bytes.NewReader(text), 0)
		if errors.Is(err, errHeader) {
			m.report(m.readText(locate.Text, bytes.NewReader(text), "")) // It may be a body that was saved alone.
		}
		m.report(err)
	}
}

// report does not repeat the library's errors, which quote the message.
func (m *mailbox) report(err error) {
	if err != nil && !errors.Is(err, errTooDeep) && !errors.Is(err, errDamaged) {
		err = errDamaged
	}
	if err != nil {
		m.yield(locate.Piece{Err: err})
	}
}

func (m *mailbox) readMessage(in io.Reader, depth int) error {
	message, err := mail.ReadMessage(in)
	if err != nil {
		return errHeader
	}
	return m.readPart(textproto.MIMEHeader(message.Header), message.Body, "text/plain", depth)
}

func (m *mailbox) readPart(header textproto.MIMEHeader, body io.Reader, defaultType string, depth int) error {
	// By the standard, a part whose type cannot be read is plain text.
	mediaType, params, _ := mime.ParseMediaType(cmp.Or(header.Get("Content-Type"), defaultType))
	switch strings.ToLower(strings.TrimSpace(header.Get("Content-Transfer-Encoding"))) {
	case "base64":
		body = base64.NewDecoder(base64.StdEncoding, body)
	case "quoted-printable":
		body = quotedprintable.NewReader(body)
	}
	switch family, _, isValid := strings.Cut(mediaType, "/"); {
	case depth > maxDepth:
		return errTooDeep
	case family == "message" && !strings.HasSuffix(mediaType, "delivery-status"): // That of a bounce is only text.
		return m.readMessage(body, depth+1)
	case family == "multipart":
		return m.readParts(multipart.NewReader(body, params["boundary"]), mediaType, depth+1)
	case mediaType == "text/html" || isPage(header, params["name"]):
		return m.readText(locate.HTML, body, params["charset"])
	case family == "text" || family == "message" || !isValid:
		return m.readText(locate.Text, body, params["charset"])
	}
	return nil
}

// isPage is true of an attachment that a browser would open, whatever type it is sent as.
func isPage(header textproto.MIMEHeader, name string) bool {
	_, params, _ := mime.ParseMediaType(header.Get("Content-Disposition")) // Most parts have none.
	format, _ := locate.FormatOfName(cmp.Or(params["filename"], name))
	return format == locate.HTML || format == locate.XML
}

func (m *mailbox) readParts(parts *multipart.Reader, mediaType string, depth int) error {
	defaultType := "text/plain"
	if mediaType == "multipart/digest" {
		defaultType = "message/rfc822"
	}
	for {
		part, err := parts.NextRawPart()
		if err == io.EOF { //nolint:errorlint // A wrapped one says that the message was cut short.
			return nil
		} else if err != nil {
			return fmt.Errorf("%w: its boundaries are wrong, or it is cut short", errDamaged)
		}
		m.report(m.readPart(part.Header, part, defaultType, depth))
	}
}

func (m *mailbox) readText(format locate.Format, body io.Reader, label string) (err error) {
	// Many a part in UTF-8 says that it is ASCII, which browsers' names take for windows-1252.
	if label != "" && !strings.EqualFold(label, "us-ascii") {
		if body, err = charset.NewReaderLabel(label, body); err != nil {
			return fmt.Errorf("%w: its charset %.40q is not known", errDamaged, label)
		}
	}
	for scanner := locate.NewScanner(format, body, m.options); ; {
		var piece locate.Piece
		if err := scanner.Next(&piece); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		m.yield(piece)
	}
}
