package cli

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

func (a *app) compare() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "compare [URL...]",
		Short: "Show how Python, a browser, RFC 3986 and net/url each read a URL",
		Long: `Show how Python, a browser, RFC 3986 and Go's net/url each read a URL, side by side.

"!" marks a disagreement on validity, scheme, host or port, and makes the exit status 1.
"~" marks any other difference. A default port, letter case or punycode alone is no
disagreement. Of standard input or a file, only the URLs with a disagreement are printed.
Passwords are hidden.`,
		Example: `  urlparse compare 'https://a.example\@b.example/'
  urlparse compare -i redirects.txt`,
	}
	assumed, in := addAssumedScheme(cmd), addInput(cmd).withAligned()

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		return a.run(in, args, func(dst []byte, url string) ([]byte, error) {
			url = assumed.apply(url)
			actual := readAll(url)
			disagrees := actual.disagree()
			if disagrees {
				a.foundBadInput()
			}
			if len(args) > 0 && !in.aligned {
				dst = appendComparison(dst, url, actual, a.style)
				if len(args) > 1 {
					dst = append(dst, '\n')
				}
			} else if disagrees {
				dst = a.style.line(dst, hidePasswords(url, maskKeepingShape))
			}
			return dst, nil
		})
	}
	return cmd
}

var delimiters = scan.AnyOf(`/?#\@:`)

// maskKeepingShape keeps the delimiters, and a number a number, so that each parser cuts the URL as before.
func maskKeepingShape(secret string) string {
	var masked strings.Builder
	for {
		end := delimiters.Index(secret)
		if piece := secret[:end]; piece != "" && !syntax.NotDigit.In(piece) {
			masked.WriteString("00000")
		} else if piece != "" {
			masked.WriteString("xxxxx")
		}
		if end == len(secret) {
			return masked.String()
		}
		masked.WriteByte(secret[end])
		secret = secret[end+1:]
	}
}

// appendComparison takes its marks from the actual readings, and its cells from those of the
// URL with its password hidden, since what is a password to one parser is a path to another.
func appendComparison(dst []byte, url string, actual readings, st style) []byte {
	url = hidePasswords(url, maskKeepingShape)
	shown := readAll(url)
	table := [][]string{append([]string{"", ""}, readerNames[:]...)}
	for row, name := range rowNames {
		cells := []string{" ", name}
		if actual.disagreeOn(row) {
			cells[0] = "!"
		} else if actual.differOn(row) {
			cells[0] = "~"
		}
		for i := range shown {
			cell := shown[i].cells[row]
			if row == validRow || actual[i].err != nil {
				cell = actual[i].cells[row]
			}
			cells = append(cells, string(st.escaped(nil, cell, breaksLine)))
		}
		if strings.Join(cells[2:], "") != "" {
			table = append(table, cells)
		}
	}
	dst = appendTable(st.line(dst, url), table, st)
	for i, name := range readerNames {
		if actual[i].err != nil && shown[i].err != nil {
			dst = st.line(dst, fmt.Sprintf("  %s: %s", name, strings.TrimPrefix(shown[i].err.Error(), name+": ")))
		} else if actual[i].err != nil {
			dst = st.line(dst, fmt.Sprintf("  %s: the hidden text is invalid", name))
		}
	}
	return dst
}

func appendTable(dst []byte, table [][]string, st style) []byte {
	widths := make([]int, len(table[0]))
	for _, row := range table {
		for i, cell := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	for _, row := range table {
		line := fmt.Sprintf("%-2s", row[0])
		for i, cell := range row[1:] {
			line += cell + strings.Repeat(" ", widths[i+1]-utf8.RuneCountInString(cell)+2)
		}
		if line = strings.TrimRight(line, " "); row[0] == "!" {
			line = st.paint(boldRed, line)
		}
		dst = append(append(dst, line...), '\n')
	}
	return dst
}
