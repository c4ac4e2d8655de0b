package secret

import (
	"strings"

	"github.com/urlparse/urlparse/internal/percent"
	"github.com/urlparse/urlparse/internal/syntax"
)

// A meaning says when a parameter's value is a secret, given the word that its name ends in.
type meaning struct {
	scope     scope // the narrowest scope in which the value is a secret
	start     boundary
	minLength uint8 // a shorter value is no secret
}

// minKeyLength is the shortest value of "key" or "code" that counts as a secret. Shorter ones are mostly harmless.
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

// A wordTree is a trie of words that are spelled backwards, with its root at node 0.
// A search starts at an "=" and reads to the left, since it does not know where the name starts.
type wordTree []wordNode

type wordNode struct {
	next   [separator + 1]uint8 // the next node for each symbol, or 0 if no word continues with it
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
					*next, tree = uint8(len(tree)), tree[:len(tree)+1] // panics at start-up if the words need more than 256 nodes
				}
				at = *next
			}
			tree[at].isWord, tree[at].meaning = true, m
		}
	}
	return tree
}

// plainFind returns the meaning of the longest word that text ends in. It decodes escapes. It skips
// brackets, digits and spaces at the end, as in "user[password]", "token[]", "password2" and "Password ".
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

// cutLast removes the last byte of text and returns it, or 0 if text is empty.
// An escape counts as the byte that it stands for, even if it was escaped again, as in "%255D".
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
