package secret

import (
	"strings"

	"github.com/urlparse/urlparse/internal/percent"
	"github.com/urlparse/urlparse/internal/syntax"
)

// A meaning is what a word at the end of a parameter's name says of its value.
type meaning struct {
	scope     scope // the least that takes it for a secret
	start     boundary
	minLength uint8 // a shorter value is no secret
}

// minKeyLength is the length from which a value that is often harmless, such as that of "key", counts as a secret.
const minKeyLength = 20

// A boundary says where in a name a word may start.
type boundary uint8

const (
	anywhere       boundary = iota // "dbpassword"
	atWord                         // "db_pass" and "dbPass", but not "compass"
	afterNonLetter                 // "maps_key", but not "categoryKey"
)

func (b boundary) isBetween(before, letter byte) bool {
	return b == anywhere || !syntax.IsLetter(before) || b == atWord && syntax.Capitals.Has(letter) && !syntax.Capitals.Has(before)
}

// The words are listed in docs/security.md too. An underscore stands for any separator, or none.
var secretWords = newWordTree(map[string]meaning{
	"password passwd pwd pass_phrase": {},
	"pass pw":                         {start: atWord},
	"token secret signature credential credentials authorization jwt assertion session_id sessid " +
		"api_key app_key access_key account_key auth_key license_key private_key secret_key subscription_key": {scope: passwordsAndTokens},
	"auth authz sig": {scope: passwordsAndTokens, start: atWord},
	"key code":       {scope: passwordsAndTokens, start: afterNonLetter, minLength: minKeyLength},
})

// A wordTree spells words backwards from node 0, since only the end of a name is known.
type wordTree []wordNode

type wordNode struct {
	next   [separator + 1]uint8 // by symbol; 0 if no word goes on so
	isWord bool
	meaning
}

// The symbols are 0 to 25 for the letters in either case, and then these.
const (
	separator = 26 + iota
	noSymbol
)

func symbol(b byte) byte {
	switch {
	case syntax.IsLetter(b):
		return b | 0x20 - 'a'
	case b == '_' || b == '-' || b == '.' || b == ' ':
		return separator
	}
	return noSymbol
}

func newWordTree(lists map[string]meaning) wordTree {
	tree := make(wordTree, 1, 256)
	for list, m := range lists {
		for word := range strings.FieldsSeq(list + " " + strings.ReplaceAll(list, "_", "")) {
			at := uint8(0)
			for i := len(word) - 1; i >= 0; i-- {
				next := &tree[at].next[symbol(word[i])]
				if *next == 0 {
					*next, tree = uint8(len(tree)), tree[:len(tree)+1] // past 256 nodes, this fails every test
				}
				at = *next
			}
			tree[at].isWord, tree[at].meaning = true, m
		}
	}
	return tree
}

// plainFind returns the meaning of the longest word that text ends in. It decodes
// escapes, and sees through the ends of "user[password]", "token[]", "password2" and "Password ".
func (t wordTree) plainFind(text string) (found meaning, ok bool) {
	b, text := cutLast(text)
	for isTrailing(b) {
		b, text = cutLast(text)
	}
	for node := &t[0]; ; {
		s := symbol(b)
		if s == noSymbol || node.next[s] == 0 {
			return found, ok
		}
		node = &t[node.next[s]]
		first := b
		b, text = cutLast(text)
		if node.isWord && node.start.isBetween(b, first) {
			found, ok = node.meaning, true
		}
	}
}

func isTrailing(b byte) bool { return b == '[' || b == ']' || b == ' ' || syntax.IsDigit(b) }

// cutLast takes the last byte that text spells, or 0 from empty text. It may be escaped more than once, as in "%255D".
func cutLast(text string) (b byte, rest string) {
	n := len(text)
	if n == 0 {
		return 0, ""
	}
	if n >= 3 && mayLeadEscape(text[n-3]) && syntax.IsHex(text[n-1]) && syntax.IsHex(text[n-2]) {
		rest = text[:n-2]
		for range maxDepth {
			rest = strings.TrimSuffix(rest, "25")
		}
		if strings.HasSuffix(rest, "%") {
			b, _ = percent.Escape("%" + text[n-2:])
			return b, rest[:len(rest)-1]
		}
	}
	return text[n-1], text[:n-1]
}

// meaningOf returns the meaning of the name that text ends in, and whether its value is a secret.
func (r reading) meaningOf(text string) (meaning, bool) {
	if len(r.names) > 0 && matchesAny(r.names, text) {
		return meaning{scope: passwordsAndTokens}, true
	}
	if fastRuleOut(text) {
		return meaning{}, false
	}
	m, ok := secretWords.plainFind(text)
	return m, ok && m.scope <= r.within
}
