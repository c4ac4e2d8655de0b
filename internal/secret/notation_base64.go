package secret

import (
	"encoding/base64"
	"strings"

	"github.com/urlparse/urlparse/internal/alias"
	"github.com/urlparse/urlparse/internal/scan"
)

// Base64 is decoded where it is likely to be text: in the body of a request or a response, and where it starts as JSON does.
var encodedBodies = notation{
	signs: []string{`"text":`, `"body":`, "eyJ"}, triggers: ":J", read: readEncodedBody,
	matters: func(l *line, at int) bool { return !notInAnyBase64.OccursIn(l.ahead(l.bodyStart(at), minBodyLength)) },
	examples: []string{
		`{"text": "⸠eyJhY2Nlc3NfdG9rZW4iOiJhYmMifQ==⸡", "encoding": "base64"} {"body":"⸠YT0xJnBhc3N3b3JkPWFiYw⸡"}`,
		".dockerconfigjson: ⸠eyJhdXRocyI6eyJhIjp7ImF1dGgiOiJZVHBpIn19fQ==⸡",
		`{"text":"eyJ1c2VyIjoiYW5uIiwicGFnZSI6Mn0=","body":"iVBORw0KGgoAAAANSUhEUgAA"}`,
	},
}

const minBodyLength = 16

var notInAnyBase64 = scan.NewClass(func(b byte) bool { return notInKey.Has(b) || b == '=' })

func (l *line) bodyStart(at int) int {
	if l.text[at] == '"' {
		return min(l.skipBlanks(at+len(`"text":`))+len(`"`), len(l.text))
	}
	return at
}

// readEncodedBody hides the whole of a run of base64 whose text has a secret. Each layer is a quarter shorter, which keeps the time linear.
func readEncodedBody(l *line, at int) int {
	start := l.bodyStart(at)
	end := start + notInAnyBase64.Index(l.text[start:])
	run, encoding := l.text[start:end], base64.RawStdEncoding
	if len(run) < minBodyLength || start == at && !l.startsWord(at) || start > at && l.text[start-1] != '"' || startsWithAny(l.text[end:], ".") {
		return end
	}
	if strings.ContainsAny(run, "-_") {
		encoding = base64.RawURLEncoding
	}
	room := newLine(l.rules)
	defer room.release()
	room.decoded = append(room.decoded[:0], run...)
	room.decoded, _ = encoding.AppendDecode(room.decoded, room.decoded) // What comes before a fault is still read.
	if text := alias.View(room.decoded[len(run):]); !strings.Contains(text, "\x00") && Text(text, l.names, false) != text {
		l.found = append(l.found, span{start, len(l.text) - len(strings.TrimLeft(l.text[end:], "="))})
	}
	return end
}
