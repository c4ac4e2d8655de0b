package secret

import (
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
)

var formParts = notation{
	signs: []string{"form-data;"}, triggers: ";", isNamed: true, read: readFormPart,
	examples: []string{
		"--b\r\nContent-Disposition: form-data; name=\"password\"\r\n\r\n⸠a #b⸡\r\n--b\r\nContent-Disposition: form-data; name=\"user\"\r\n\r\nann\r\n--b--",
		"Content-Disposition: form-data; name=token\nContent-Type: text/plain\n\n⸠abc⸡\n--b--",
		"Content-Disposition: form-data; name=\"password\"\n\n\n--b--\ndone",
		`{"text":"--b\r\nContent-Disposition: form-data; name=\"password\"\r\n\r\n⸠hunter2⸡\r\n--b--","a":"b"}`,
		`["form-data; name=\"pw\"\r\nContent-Length: 3\r\n\r\n⸠abc⸡", "form-data; name=\"pw\"", "a"]`,
	},
}

var fieldNameEnds = scan.NewClass(func(b byte) bool { return b <= ' ' || b == '"' || b == ';' })

// readFormPart reads the header that names a field of a multipart form. The value is in a later line, or after a string's "\n".
func readFormPart(l *line, at int) int {
	start := l.skipBlanks(at + len("form-data;"))
	if !strings.HasPrefix(l.text[start:], "name=") {
		return 0
	}
	l.advance(at)
	field := strings.TrimLeft(l.ahead(start+len("name="), maxLook), "\"\x01\x02\x03\x04")
	m := l.meaningOfLabel(field[:fieldNameEnds.Index(field)])
	if m.kind == ordinary {
		return 0
	}
	if !l.inQuotes() {
		l.part = m
		return 0
	}
	end := l.rowEnd(start)
	for isOpen := true; isOpen && startsWithAny(l.text[end:], "\x1a"); {
		row := span{end + 1, l.rowEnd(end + 1)}
		isOpen, end = l.takePartRow(m, row), row.end
	}
	return 0
}

// rowEnd returns the offset of the open string's next "\n", or of its end.
func (l *line) rowEnd(from int) int {
	end := from
	for end < len(l.text) && l.text[end] != writtenBreak && !l.endsString(end) {
		end++
	}
	l.work += end - from
	return end
}

// takePartRow takes a line of a part if it is the value, and reports whether that is still to come.
func (l *line) takePartRow(m meaning, row span) bool {
	text := l.of(row)
	if text == "" || strings.EqualFold(text[:min(len(text), len("content-"))], "content-") {
		return true
	}
	if !strings.HasPrefix(text, "--") {
		l.take(m, row)
	}
	return false
}

func (l *line) readPartLine() {
	if l.part.kind != ordinary && !l.takePartRow(l.part, span{l.first, max(l.first, len(trimBlanks(l.text)))}) {
		l.part = meaning{}
	}
}
