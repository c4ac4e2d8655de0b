package command

import (
	"strings"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/internal/scan"
)

const cellEnds = " \t\r\n\",;|"

var (
	endsWord = scan.AnyOf(" \t\r\n\"")
	endsCell = scan.AnyOf(cellEnds)

	// As Go's and PHP's JSON write them.
	jsonEscapes = strings.NewReplacer(`\/`, "/", `\u0026`, "&", `\u003d`, "=", `\u003D`, "=")
)

// redactBadRecord tries the pieces that the URL could be, the larger ones first, in case a secret holds a delimiter.
func redactBadRecord(text string) string {
	text = redactPieces(redactPieces(text, endsWord, redactPiece), endsCell, redactPiece)

	// A password may hold blanks and quotes too. If the first URL is plain to see, what is before it is spared.
	start, end := 0, strings.LastIndexByte(text, '@')+1
	if before, _, found := strings.Cut(text[:end], "://"); found && !strings.ContainsAny(before, "@=") {
		start = strings.LastIndexAny(before, cellEnds) + 1
	}
	end += endsCell.Index(text[end:])
	return text[:start] + urlparse.Redact(text[start:end]) + text[end:]
}

func redactPieces(text string, ends *scan.Class, redact func(string) string) string {
	var clean strings.Builder
	for text != "" {
		end := ends.Index(text)
		next := min(end+1, len(text))
		clean.WriteString(redact(text[:end]))
		clean.WriteString(text[end:next])
		text = text[next:]
	}
	return clean.String()
}

func redactPiece(piece string) string {
	plain := piece
	if strings.Contains(piece, `\`) {
		plain = jsonEscapes.Replace(piece)
	}
	if clean := urlparse.Redact(plain); clean != plain {
		return clean
	}
	return piece
}
