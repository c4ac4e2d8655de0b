package locate

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// maxPlaceholders is how many one link may have and still be changed.
const maxPlaceholders = 32

var (
	placeholder = pattern(`(?s)\{\{.*?(?:\}\}+|$)|\{%.*?(?:%\}|$)|<%.*?(?:%>|$)|<\?.*?(?:\?>|$)|[$#]\{[^{}]*(?:\}|$)|` +
		`\*\|[\w:]+\|\*|%%\w+%%|\{[^{}"\s]*\}|\$\([^()]*\)|\$[A-Za-z_]\w*|'\s*\+.*?\+\s*'|%(?:\(\w+\)[sd]|\d\$[sd]|[A-Z_]{3,}%|[sv]|d\b)`)
	startsPlaceholder = scan.AnyOf("{<$'%*")

	// These are filled by their order, so that none may be dropped or moved.
	positional = pattern(`^(?:%[sdv]|\{(?:[:!][^{}]*)?\})$`)

	// After such a placeholder, it is not known which part of the URL the rest is: it has a "?" or "#" that
	// an edit would misread, or is a statement, or was cut off by a quote inside it.
	obscuresRest = pattern(`(?s)[?#]|^(?:\{%|<%[^=]|\{\{-?\s*(?:[/^]|(?:if|else|end|range|with)\b))|^(?:\{\{|<%|\$\{)(?:.*[^}>])?$`)

	errPlaceholder = errors.New("the edit would break a placeholder in the link")
)

// cutPlaceholder returns the span of a placeholder that opens in the link text[start:end] and closes after it, if there is one.
func cutPlaceholder(text string, start, end int) (open, closed int) {
	if strings.IndexByte(text[start:end], '{') < 0 {
		return 0, 0
	}
	near := text[:min(end+contextSize, len(text))]
	for _, pair := range [...][2]string{{"{{", "}}"}, {"{%", "%}"}, {"${", "}"}, {"#{", "}"}} {
		if open = start + strings.LastIndex(text[start:end], pair[0]); open >= start {
			if at := index(near, open+len(pair[0]), pair[1]); at < len(near) && at+len(pair[1]) > end {
				return open, at + len(pair[1])
			}
		}
	}
	return 0, 0
}

// templateHost finds a host such as "*.example.com" or "api-${ENV}.example.com". Its submatch is what makes it no valid one.
var (
	templateHost   = pattern(`^://[\w.-]*(\*|%s|\$\w+|\$?\{[\w.:-]*\}|\{\{[\w. ]*\}\})[\w-]*(?:\.[\w-]+){2}`)
	inTemplateHost = scan.AnyOf("*${%")
	endsPlainHost  = scan.NewClass(func(b byte) bool { return !inName.Has(b) && b != '.' && b != '-' })
)

// maskHosts returns a copy of text with letters in the place of its hosts' placeholders, or nil if they have none.
func maskHosts(text string) (masked []byte) {
	if !inTemplateHost.OccursIn(text) {
		return nil
	}
	for at := scan.IndexColonSlashes(text); at < len(text); at += scan.IndexColonSlashes(text[at:]) {
		near := text[at:min(at+contextSize, len(text))]
		at += len("://")
		if end := len("://") + endsPlainHost.Index(near[len("://"):]); end == len(near) || !inTemplateHost.Has(near[end]) {
			continue
		}
		if match := templateHost().FindStringSubmatchIndex(near); match != nil {
			if masked == nil {
				masked = []byte(text)
			}
			copy(masked[at-len("://")+match[2]:], strings.Repeat("x", match[3]-match[2]))
		}
	}
	return masked
}

// placeholdersIn returns those of a URL, up to one more than the limit.
func placeholdersIn(url string) []string {
	for at := startsPlaceholder.Index(url); at < len(url); at += 1 + startsPlaceholder.Index(url[at+1:]) {
		if _, isEscape := escapedByte(url[at:]); !isEscape {
			return placeholder().FindAllString(url, maxPlaceholders+1)
		}
	}
	return nil
}

// firstToken starts a run of characters for private use, which stand in for placeholders while a URL is escaped.
const firstToken = 0xF0000

// hidePlaceholders puts a token in the place of each placeholder, in the old URL and in the new one, where the edit may
// have percent-escaped it. The replacer brings them back. A placeholder may be dropped whole, but not in part.
func hidePlaceholders(found []string, old, url string) (hiddenOld, hiddenURL string, _ *strings.Replacer, _ error) {
	isToken := func(r rune) bool { return firstToken <= r && r <= firstToken+maxPlaceholders }
	if len(found) > maxPlaceholders || strings.ContainsFunc(old+url, isToken) {
		return "", "", nil, errPlaceholder
	}
	// One may be a part of another.
	found = slices.SortedStableFunc(slices.Values(found), func(a, b string) int { return len(b) - len(a) })
	var pairs []string
	isDropped, fixed, ordered := false, "", "" // fixed holds the tokens from which on nothing may change
	for i, p := range found {
		token, count := string(rune(firstToken+i)), strings.Count(old, p)
		if p == old || obscuresRest().MatchString(p) {
			fixed += token
		} else if positional().MatchString(p) {
			ordered += token
		}
		old, url = strings.ReplaceAll(old, p, token), strings.ReplaceAll(url, p, token)
		if strings.Count(url, token) < count && replaceEscaped(old, p, token) == old {
			url = replaceEscaped(url, p, token)
		}
		isDropped = isDropped || strings.Count(url, token) < count
		pairs = append(pairs, token, p)
	}
	if at := strings.IndexAny(old, fixed); at >= 0 {
		if head, isKept := strings.CutSuffix(url, old[at:]); !isKept || checkOpenEnd(old[:at], head) != nil {
			return "", "", nil, errPlaceholder
		}
	}
	if isDropped && strings.ContainsAny(urlparse.Unquote(url), "{}<>$'") || !slices.Equal(placesOf(old, ordered), placesOf(url, ordered)) {
		return "", "", nil, errPlaceholder
	}
	return old, url, strings.NewReplacer(pairs...), nil
}

// placesOf returns each of the tokens in a URL, after the name of its parameter if it has one.
func placesOf(url, tokens string) (places []string) {
	for start := 0; len(places) <= maxPlaceholders; {
		size := strings.IndexAny(url[start:], tokens)
		if size < 0 {
			break
		}
		end := start + size + utf8.UTFMax
		name, _, _ := strings.Cut(url[start+strings.LastIndexAny(url[start:end], "/?&#")+1:end], "=")
		if !strings.Contains(url[start:end], "=") {
			name = ""
		}
		places, start = append(places, name+url[end-utf8.UTFMax:end]), end
	}
	return places
}

// replaceEscaped replaces each p in url, whichever of its bytes are percent-escaped.
func replaceEscaped(url, p, token string) string {
	if len(p) > contextSize {
		return url
	}
	var replaced []byte
	for at := 0; at < len(url); {
		if size := escapedLength(url[at:], p); size > 0 {
			replaced, at = append(replaced, token...), at+size
		} else {
			replaced, at = append(replaced, url[at]), at+1
		}
	}
	return string(replaced)
}

func escapedLength(url, p string) (size int) {
	for _, want := range []byte(p) {
		switch b, isEscape := escapedByte(url[size:]); {
		case isEscape && b == want:
			size += len("%00")
		case size < len(url) && (url[size] == want || url[size] == '+' && want == ' '):
			size++
		default:
			return 0
		}
	}
	return size
}

// escapedByte reads the percent escape that s starts with.
func escapedByte(s string) (byte, bool) {
	if len(s) < len("%00") || s[0] != '%' || !syntax.IsHex(s[1]) || !syntax.IsHex(s[2]) {
		return 0, false
	}
	b, _ := strconv.ParseUint(s[1:3], 16, 8) // The digits have been checked.
	return byte(b), true
}
