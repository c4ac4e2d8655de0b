package locate

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/urlparse/urlparse/internal/syntax"
	"github.com/urlparse/urlparse/links"
)

var (
	errEndInDoubt = errors.New("it is not sure where the link ends, and the edit would change its end")
	errOpenEnd    = errors.New("the link may go on, as where a program adds to it, and the edit would change its end")
	errRunsOn     = errors.New("the new URL would not end where the link does")
)

// A context is the decoded text next to a link in prose.
type context struct {
	before, after string
	isContinued   bool // on the next line
}

// contextSize is how many written bytes on each side of a link are looked at.
const contextSize = 256

var (
	// These follow the start of a link that a program completes, or that was cut: `" + id`, ":$port", "<name>", `\'s`.
	goesOn = pattern(`^(?:[:.?_-]*(?:["'\x60]\s*(?:\+|\.\s*\$|\.concat\(|\|\|\s*[\w(])|\$[\w{(]|\{|%[sdv(]|<[\w%?]|\\\S)|["']+\w|:["'\x60])`)

	// A blank in a value has cut the link if more parameters follow it.
	moreParameters = pattern(`^(?: [^\s&:/]+){1,3}&\w+=`)

	// These start a line that goes on with a string, and one that was folded, as in a calendar. A star goes on with a comment.
	continuesLine   = pattern(`^[ \t]+(?:\+|["'][&?#/]|$)|^ [^\s*]`)
	endsBeforeBreak = pattern(`^(?:["'\x60][ \t]*\\?)?\r?\n`)

	lineBreakTag  = pattern(`(?i)^[.:?]?<(?:br|p)\b`)
	inAttribute   = pattern(`<[A-Za-z][^<>]*\s[\w:-]+=["']$`)
	opensEmphasis = pattern(`(?:^|\W)_+\pL`)
	beforeEndTag  = pattern(`^[^<>]*</(\w+)`)
)

// isContinued reports whether the link that ends at an offset of the written text goes on in the next line.
func isContinued(text string, end int) bool {
	const leastFolded, mostFolded = 72, 76
	near := text[end:min(end+contextSize, len(text))]
	size := len(endsBeforeBreak().FindString(near))
	if size == 0 || !continuesLine().MatchString(near[size:]) {
		return false
	}
	line := text[max(end-contextSize, 0):end]
	length := len(line) - lineFeeds.LastIndex(line) - 1
	return !blanks.Has(near[0]) || leastFolded <= length && length <= mostFolded && !blanks.Has(near[min(size+1, len(near)-1)])
}

// isAttribute reports whether the link starts an attribute's value in markup that is read as text.
func (c context) isAttribute() bool {
	return (strings.HasSuffix(c.before, `="`) || strings.HasSuffix(c.before, `='`)) && inAttribute().MatchString(c.before)
}

// isMarkup reports whether the link stands in such markup, where an "&" is written "&amp;".
func (c context) isMarkup() bool {
	if c.isAttribute() {
		return true
	}
	if !strings.Contains(c.after, "</") {
		return false
	}
	end := beforeEndTag().FindStringSubmatch(c.after)
	return end != nil && !strings.EqualFold(end[1], "script") && !strings.EqualFold(end[1], "style")
}

// isEnclosed reports whether marks that belong together stand on both sides of the link.
func (c context) isEnclosed() bool {
	for _, pair := range [...][2]string{{"](", ")"}, {"[", "]("}, {"<", ">"}, {"url(", ")"}, {`url("`, `")`}, {`url('`, `')`}} {
		if strings.HasSuffix(c.before, pair[0]) && strings.HasPrefix(c.after, pair[1]) {
			return true
		}
	}
	return c.isAttribute() && strings.HasPrefix(c.after, c.before[len(c.before)-1:])
}

// isOpen reports whether a program reads on where the link ends.
func (c context) isOpen(url string) bool {
	// In a regular expression or a command of sed, the link has run on past the closing mark.
	if strings.HasSuffix(c.before, "^") || strings.HasSuffix(c.before, "s#") || strings.HasSuffix(c.before, "/") && !strings.HasSuffix(c.before, "//") {
		return true
	}
	if c.isContinued || c.after == "" || blanks.Has(c.after[0]) {
		return c.isContinued || c.isAttribute() || strings.Contains(url, "?") && strings.Contains(c.after, "&") && moreParameters().MatchString(c.after)
	}
	// A string that ends in "name=" waits for a value.
	if part, piece := lastPiece(url); part == '?' && strings.IndexByte(piece, '=') == len(piece)-1 && strings.IndexByte("\"'`", c.after[0]) >= 0 {
		return !c.isEnclosed()
	}
	return goesOn().MatchString(c.after) && !lineBreakTag().MatchString(c.after) || c.isAttribute() && !c.isEnclosed()
}

// checkEnd refuses an edit of a link in prose unless the text in doubt stays as it is, and stays last.
func (c context) checkEnd(old, url string) error {
	if c.isOpen(old) {
		return checkOpenEnd(old, url)
	}
	isProofpoint := strings.HasSuffix(old, "$") && strings.Contains(old, "/v3/__")
	doubtful := doubtfulEnd(old)
	if doubtful == "" && strings.HasSuffix(old, "_") && opensEmphasis().MatchString(c.before) {
		doubtful = old[len(strings.TrimRight(old, "_")):]
	}
	if !strings.HasSuffix(url, doubtful) && !isProofpoint && !c.isEnclosed() {
		return errEndInDoubt
	}
	return nil
}

// checkOpenEnd refuses an edit after which more text would mean something else. A host may change, so that a move is always made.
func checkOpenEnd(old, url string) error {
	oldPart, oldPiece := lastPiece(old)
	if part, piece := lastPiece(url); part != oldPart || piece != oldPiece && part != inAuthority {
		return errOpenEnd
	}
	return nil
}

const inAuthority = '@'

// lastPiece returns a URL's last segment or parameter, or its fragment, and the mark that starts that part of the URL.
func lastPiece(url string) (part byte, piece string) {
	if _, fragment, ok := strings.Cut(url, "#"); ok {
		return '#', fragment
	}
	if _, query, ok := strings.Cut(url, "?"); ok {
		return '?', query[strings.LastIndexByte(query, '&')+1:]
	}
	rest, hasAuthority := strings.CutPrefix(url[syntax.SchemeEnd(url):], "//")
	if hasAuthority && !strings.Contains(rest, "/") {
		return inAuthority, rest[strings.LastIndexAny(rest, "@]")+1:]
	}
	return '/', rest[strings.LastIndexByte(rest, '/')+1:]
}

// doubtfulEnd returns the end of a link in prose that may be the start of the sentence's rest.
func doubtfulEnd(url string) string {
	if strings.HasSuffix(url, "&&") { // of a shell
		return "&&"
	}
	part, piece := lastPiece(url)
	for at, r := range piece {
		switch {
		case r < utf8.RuneSelf:
			// In a path these are usual: "/v1...v2", "/Rake_(tool)".
			isRemark := part == '?' && (strings.HasPrefix(piece[at:], "...") || r == '(' && at > 0 && syntax.IsLetter(piece[at-1]))
			if strings.IndexByte("*'[{$|;,", byte(r)) >= 0 || strings.HasPrefix(piece[at:], "~~") || isRemark {
				return piece[at:]
			}
		case unicode.IsPunct(r):
			return piece[at:]
		case at > 0 && (syntax.IsLetter(piece[at-1]) || syntax.IsDigit(piece[at-1])):
			if unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai) {
				return piece[at:]
			}
		}
	}
	return ""
}

// fitEnd returns url in a form that a reader of the prose takes whole, and with nothing more.
func (c context) fitEnd(old, url string) (string, error) {
	if !strings.Contains(old, "*/") {
		url = strings.ReplaceAll(url, "*/", "%2A/") // It would end a comment.
	}
	if strings.HasPrefix(c.after, ">") && (strings.HasSuffix(url, "--") || strings.HasSuffix(url, "]]")) {
		return "", errRunsOn // So would these, or a CDATA section.
	}
	over := c.overhang(url)
	if over == 0 || !syntax.StartsWithScheme(url) || c.overhang(old) != 0 {
		return url, nil
	}
	if last := len(url) - 1; over < 0 && strings.IndexByte(".,:;!*_", url[last]) >= 0 {
		url = string(appendPercent([]byte(url[:last]), url[last:]))
		over = c.overhang(url)
	}
	// An empty query may be taken for a question mark, which does no harm.
	if over > 0 || over < 0 && url[len(url)+over:] != "?" && !c.isEnclosed() {
		return "", errRunsOn
	}
	return url, nil
}

// overhang returns how much longer than url the link is that would be found in its place.
func (c context) overhang(url string) int {
	before := c.before[max(len(c.before)-1, 0):]
	for link := range links.All(before + url + c.after[:blanks.Index(c.after)]) {
		return link.End - len(before) - len(url)
	}
	return -len(url)
}

// breaksEmphasis reports whether Markdown's closing stars after url would be text, as they are between punctuation and a letter.
func breaksEmphasis(url, after string) bool {
	next, _ := utf8.DecodeRuneInString(strings.TrimLeft(after, "*"))
	return strings.HasPrefix(after, "*") && unicode.IsLetter(next) && url != "" && isPunctuation(url[len(url)-1])
}
