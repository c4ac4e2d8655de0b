package secret

import (
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
)

// LineEnds holds the bytes that end a line.
const LineEnds = "\r\n"

var (
	pieceEnds = scan.NewClass(func(b byte) bool { return b <= ' ' || b == '"' || b == '\'' })
)

// WholeLines returns the length of text up to and including its last line break, or 0 if it has none.
func WholeLines(text string) int { return wholeLines(text) }

// PieceEnd returns where to cut a line that is longer than [MaxPiece]. The result is from 1 to MaxPiece.
// If it can, it cuts before a blank or after a quote, where a secret is unlikely to be split. Only line[:MaxPiece+1] is read.
func PieceEnd(line string) int {
	for at := pieceEnds.LastIndex(line[:MaxPiece+1]); at > 0; at = pieceEnds.LastIndex(line[:at]) {
		if line[at] <= ' ' {
			return at
		}
		// A quote after "=" may open a secret, which must stay with its name.
		if at < MaxPiece && !strings.HasSuffix(strings.TrimRight(line[:at], `\`), "=") {
			return at + 1
		}
	}
	return MaxPiece
}
