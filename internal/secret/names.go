package secret

import (
	"strings"

	"github.com/urlparse/urlparse/internal/percent"
	"github.com/urlparse/urlparse/internal/syntax"
)

// A meaning is what a name says about its value.
type meaning struct {
	kind         kind
	from         boundary
	goesOn       bool // more words may follow in the name, as in "DB_PASSWORD_PROD"
	isVague      bool // the name may be about a secret, so a small number, a URL or a phrase is none
	mayBeVerdict bool // "pass" is also the result of a test
	isSure       bool // a key need not look random
}

type kind uint8

const (
	ordinary kind = iota
	harmless      // it ends in a secret's word, but is none: "public_key"

	label      // its value is a name, whose own value stands apart: "name"
	labelled   // it holds that value: "value"
	cookieList // it holds labels whose values are all secret: "cookies"

	key           // a secret if the value is long, and else a label
	cookie        // a list of names and secrets
	authorization // a scheme and a secret
	token
	password
)

func (m meaning) isSecret() bool { return m.kind > key }

// A boundary says where in a name a word may start.
type boundary uint8

const (
	anywhere           boundary = iota // "dbpassword"
	atWord                             // "db_auth" and "dbAuth", but not "oauth"
	atWordOrInCapitals                 // "DBPASS" too, but not "minipass"
	afterNonLetter                     // "maps_key", but not "categoryKey"
)

func (b boundary) isBetween(before, letter byte) bool {
	return b == anywhere || !syntax.IsLetter(before) ||
		syntax.Capitals.Has(letter) && (b == atWordOrInCapitals || b == atWord && !syntax.Capitals.Has(before))
}

// The secrets' words are listed in docs/security.md too. An underscore stands for any separator, or none.
var secretWords = newWordTree(map[string]meaning{
	"password passwd pass_phrase secret": {kind: password, goesOn: true},
	"pwd passcode passkey requirepass masterauth storepass keypass dbpass userpass adminpass rootpass dbpw rootpw bindpw": {kind: password},
	"pass pw psk": {kind: password, from: atWordOrInCapitals, mayBeVerdict: true},

	"token api_key access_key private_key secret_key": {kind: token, goesOn: true},
	"signature credential credentials jwt assertion session_id sessid hmac oob_code token_hint code_verifier oauth_verifier " +
		"saml_response access_key_id secret_id app_key account_key auth_key client_key encryption_key hmac_key license_key " +
		"master_key session_key shared_key signing_key subscription_key client_key_data sonar_login": {kind: token},
	"authz sig":     {kind: token, from: atWord},
	"auth":          {kind: token, from: atWord, isVague: true},
	"authorization": {kind: authorization},
	"cookie":        {kind: cookie, isVague: true},
	"key code salt": {kind: key, from: afterNonLetter},

	"name parameter_key":   {kind: label, from: atWord},
	"value content string": {kind: labelled, from: atWord},
	"cookies":              {kind: cookieList, from: atWord},
	"public_key cache_key proxy_pass existing_secret pull_secret tls_secret": {kind: harmless},
	"bypass compass overpass lowpass highpass multipass subpass":             {kind: harmless},
})

// aboutWords holds the words that, after a secret's word, make a name one about the secret: "PASSWORD_FILE".
const aboutWords = " access age alg algorithm annotation annotations api arn attempts attr attribute audience auth authentication" +
	" backend bucket button bytes cache callback change changed char chars check class cmd command complexity config count" +
	" created date days description dir directory disabled domain duration enable enabled encoder encoding encryption endpoint" +
	" engine env error errors exp expiration expire expired expires expiry field file filename files flag format function" +
	" generator handler hasher header hint host hours id ids index input interval issuer key kind label last len length lifetime" +
	" limit list location login manager max message method methods min minutes mode mount ms name names namespace num number" +
	" option options param parameter path pattern period placeholder plugin policy port pos prefix project prompt provider" +
	" question ref regex region required reset retries rotation rule rules scheme scope scopes seconds selector server service" +
	" set size source state status stdin storage store strategy strength suffix template time timeout title ttl type types" +
	" updated uri url usage used user username validation validator validators validity var version volume "

// meaningOf returns the meaning of the name that text ends in.
func (r *rules) meaningOf(text string) meaning {
	if len(r.names) > 0 && matchesAny(r.names, text) {
		return meaning{kind: token}
	}
	m := secretWords.find(text)
	if m.kind == harmless {
		return meaning{}
	}
	if m.isSecret() {
		return m
	}
	for rest, words := text, 0; words < 4; words++ {
		if rest = cutWord(rest); rest == "" {
			break
		}
		// A dot mostly leads to a part of something, as in "token.owner" or "secret.json".
		inner := secretWords.find(rest)
		if inner.goesOn && (text[len(rest)] != '.' || endsWithAny(rest, "dD")) && !isAbout(text, len(rest)) {
			inner.isVague = true
			return inner
		}
	}
	m.isSure = m.kind == key && endsWithAny(text, "YT") // as an environment variable's name does
	return m
}

// cutWord removes the last word of the name that text ends in, and the separators before it. If it is the only word, it returns "".
func cutWord(text string) string {
	start := wordStart(text)
	end := start
	for end > 0 && start-end < 2 && (text[end-1] == '_' || text[end-1] == '-' || text[end-1] == '.' || text[end-1] == '[') {
		end--
	}
	if end == 0 || start == len(text) || !isAlphanumeric(text[end-1]) && text[end-1] != ']' {
		return ""
	}
	return text[:end]
}

// wordStart returns where the last word of text starts: "prod" in "db_prod2", "Prod" in "dbProd", or "PROD" in "dbPROD".
func wordStart(text string) int {
	at, least := len(text), max(len(text)-maxLook, 0)
	for at > least && isTrailing(text[at-1]) {
		at--
	}
	end := at
	for at > least && text[at-1]-'a' < 26 {
		at--
	}
	isLower := at < end
	for at > least && text[at-1]-'A' < 26 {
		if at--; isLower {
			break
		}
	}
	return at
}

// isAbout reports whether one of the words of text after the offset is among the aboutWords.
func isAbout(text string, from int) bool {
	for ; len(text) > from; text = cutWord(text) {
		if hasWord(aboutWords, strings.TrimRight(text[wordStart(text):], "0123456789[]")) {
			return true
		}
	}
	return false
}

// hasWord reports whether word, in any letter case, is in a list of lower-case words with a blank on both sides of each.
func hasWord(list, word string) bool {
	var room [24]byte
	if len(word) > len(room)-2 || word == "" || strings.Contains(word, " ") {
		return false
	}
	return strings.Contains(list, string(append(appendLower(append(room[:0], ' '), word), ' ')))
}

// IsName reports whether name, such as a table's header, is a secret's name or matches one of the extra patterns.
func IsName(name string, extra []string) bool {
	r := rules{names: extra}
	name = strings.Trim(name, " \t*:")
	joined := strings.Join(strings.FieldsFunc(name, func(c rune) bool { return c == ' ' || c == '(' || c == ')' }), "_")
	for _, pattern := range extra {
		if strings.EqualFold(pattern, name) {
			return true // It may hold a blank, which no name in a text does.
		}
	}
	return r.meaningOf(joined).isSecret()
}

// A wordTree is a trie of words that are spelled backwards, with its root at node 0.
// A search starts at a name's end and reads to the left, since it does not know where the name starts.
type wordTree []wordNode

type wordNode struct {
	next [noSymbol + 1]uint16 // the next node for each symbol, or 0 if no word continues with it
	meaning
}

// The symbols are 0 to 25 for the letters in either case, and then these.
const (
	separator = 26 + iota
	noSymbol
)

var symbols = func() (table [256]uint8) {
	for i := range table {
		switch b := byte(i); {
		case syntax.IsLetter(b):
			table[b] = b | 0x20 - 'a'
		case b == '_' || b == '-' || b == '.' || b == ' ':
			table[b] = separator
		default:
			table[b] = noSymbol
		}
	}
	return table
}()

func newWordTree(lists map[string]meaning) wordTree {
	tree := make(wordTree, 1, 640)
	for list, m := range lists {
		for word := range strings.FieldsSeq(list + " " + strings.ReplaceAll(list, "_", "")) {
			at := uint16(0)
			for i := len(word) - 1; i >= 0; i-- {
				s := symbols[word[i]]
				if tree[at].next[s] == 0 {
					tree[at].next[s] = uint16(len(tree))
					tree = append(tree, wordNode{})
				}
				at = tree[at].next[s]
			}
			tree[at].meaning = m
		}
	}
	return tree
}

// find returns the meaning of the longest word that text ends in. It decodes escapes.
// It skips brackets and digits at the end, as in "user[password]", "token[]" and "password2".
func (t wordTree) find(text string) (found meaning) {
	b, text := cutLast(text)
	for i := 0; isTrailing(b) && i < 16; i++ {
		b, text = cutLast(text)
	}
	for at := t[0].next[symbols[b]]; at != 0; at = t[at].next[symbols[b]] {
		first := b
		if n := len(text); n >= 3 && !mayLeadEscape(text[n-3]) {
			b, text = text[n-1], text[:n-1] // This spares a call.
		} else {
			b, text = cutLast(text)
		}
		if node := &t[at]; node.kind != ordinary && node.from.isBetween(b, first) {
			found = node.meaning
		}
	}
	return found
}

// mayLeadEscape accepts "%", and the "5" of "%25". The two differ in one bit.
func mayLeadEscape(b byte) bool { return b&^0x10 == '%' }

func isTrailing(b byte) bool { return b == '[' || b == ']' || syntax.IsDigit(b) }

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
