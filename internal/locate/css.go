package locate

import (
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/css"

	"github.com/urlparse/urlparse/internal/scan"
)

// css finds the URLs of url(), @import and image-set(). The rest is searched as text.
func (s *search) css(text string) {
	searched := 0
	if mayHoldCSSURL(text) {
		lexer := css.NewLexer(parse.NewInputString(text))
		rule, depth, imageSet := "", 0, -1 // imageSet is the depth inside that function
		for at := 0; ; {
			kind, data := lexer.Next()
			if kind == css.ErrorToken {
				break
			}
			token := text[at : at+len(data)]
			start, end := 0, 0
			switch kind {
			case css.AtKeywordToken:
				rule = token
			case css.SemicolonToken, css.LeftBraceToken, css.RightBraceToken:
				rule, depth, imageSet = "", 0, -1
			case css.FunctionToken, css.LeftParenthesisToken:
				if depth++; is(token, "image-set(") || is(token, "-webkit-image-set(") {
					imageSet = depth
				}
			case css.RightParenthesisToken:
				if depth--; depth < imageSet {
					imageSet = -1
				}
			case css.URLToken:
				start, end = urlArgument(token)
			case css.StringToken:
				if depth == imageSet || depth == 0 && (is(rule, "@import") || is(rule, "@namespace")) {
					start, end = insideQuotes(token, 0)
				}
			}
			if start < end {
				s.in(verbatim, text, searched, at, (*search).lines)
				if searched = at + len(token); !is(rule, "@namespace") {
					s.in(cssValue, text, at+start, at+end, (*search).reference)
				}
			}
			at += len(token)
		}
	}
	s.in(verbatim, text, searched, len(text), (*search).lines)
}

var cssMarks = scan.AnyOf("(@")

// mayHoldCSSURL spares most style attributes the lexer.
func mayHoldCSSURL(text string) bool {
	for at := cssMarks.Index(text); at < len(text); at += 1 + cssMarks.Index(text[at+1:]) {
		name := text[max(at-len("url"), 0):at]
		if is(name, "url") || is(name, "set") || hasPrefixFold(text[at:], "@import") || hasPrefixFold(text[at:], "@namespace") {
			return true
		}
	}
	return false
}

// urlArgument returns the span of the URL in a url() token.
func urlArgument(token string) (start, end int) {
	start = skipBlanks(token, strings.IndexByte(token, '(')+1)
	token = strings.TrimSuffix(token, ")")
	if start < len(token) && (token[start] == '"' || token[start] == '\'') {
		return insideQuotes(strings.TrimRight(token, blankBytes), start)
	}
	return start, len(token)
}

// insideQuotes is given a string that starts at an offset. It lacks its last quote if the style sheet ends there.
func insideQuotes(token string, quote int) (start, end int) {
	return quote + 1, len(strings.TrimSuffix(token, token[quote:quote+1]))
}
