package locate

import (
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

var w3cNamespaces = [...]string{
	"2000/svg", "1999/xhtml", "1999/xlink", "1998/Math/MathML",
	"XML/1998/namespace", "2000/xmlns/", "2001/XMLSchema", "2001/XMLSchema-instance",
}

var (
	inName = scan.NewClass(func(b byte) bool { return syntax.IsLetter(b) || syntax.IsDigit(b) || b == '-' || b == '_' || b == ':' })

	// codedQuotes are the spellings of a quote that do not end in one.
	codedQuotes = [...]string{"&quot;", "&amp;quot;", "&apos;", "&#34;", "&#39;", "&#x22;", "&#x27;", `\u0022`, `\u0027`, `\x22`, "%22", "%27"}
)

// isNamespace reports whether url is a name that only looks like a link. It is given the written text before it.
func isNamespace(before, url string) bool {
	if path, ok := strings.CutPrefix(url, "http://www.w3.org/"); ok {
		for _, name := range &w3cNamespaces {
			// In a data: URL, the link runs on into the closing quote.
			if rest, ok := strings.CutPrefix(path, name); ok && (rest == "" || strings.IndexByte("%'#}", rest[0]) >= 0) {
				return true
			}
		}
	}
	if strings.HasSuffix(url, ".dtd") && strings.Contains(before[max(len(before)-contextSize, 0):], "!DOCTYPE") {
		return true
	}
	name := assignedName(before)
	if strings.HasPrefix(name, "rdf:") { // Drawing programs put these terms into each SVG file.
		return strings.HasPrefix(url, "http://purl.org/dc/") || strings.HasPrefix(url, "http://creativecommons.org/ns#")
	}
	return name == "xmlns" || strings.HasPrefix(name, "xmlns:") || name == "xmlnsXlink" || name == "targetNamespace" ||
		name == "xsi:schemaLocation"
}

// assignedName returns the name whose value follows text, as in `a="`, `"a": "` or `set("a", "`.
func assignedName(text string) string {
	const longest = 96
	text = withoutQuote(text[max(len(text)-longest, 0):])
	end := len(text)
	for end > 0 && blanks.Has(text[end-1]) {
		end--
	}
	if end == 0 || text[end-1] != '=' && text[end-1] != ':' && text[end-1] != ',' {
		return ""
	}
	sign, name := text[end-1], strings.TrimRight(text[:end-1], " ")
	if text = withoutQuote(name); text == name && sign == ',' {
		return ""
	}
	start := len(text)
	for start > 0 && inName.Has(text[start-1]) {
		start--
	}
	if start > 0 && start < len(text) && text[start-1] == '\\' { // the "n" of "\n"
		start++
	}
	return text[start:]
}

// withoutQuote removes a quote in any spelling from the end of text.
func withoutQuote(text string) string {
	if text == "" {
		return ""
	}
	switch text[len(text)-1] {
	case '"', '\'':
		return strings.TrimRight(text, `"'\`)
	case ';', '2', '7':
		for _, quote := range &codedQuotes {
			if rest, ok := strings.CutSuffix(text, quote); ok {
				return strings.TrimRight(rest, `\`)
			}
		}
	}
	return text
}
