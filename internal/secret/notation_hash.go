package secret

import (
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
)

// A password's hash in the format of crypt needs no name. Compose doubles its dollars.
var hashes = notation{
	signs: []string{"$"}, triggers: "$", read: readHash, matters: startsHash,
	examples: []string{
		"users=ann:⸠$$apr1$$H6uskkkW$$0123456789abcdefghij./⸡,bo:⸠$2y$05$0123456789abcdefghijkl⸡ s/(a)(b)/$1$2$3$4$5$6$7$8$9$1$2$3$4$5/",
		"hash ⸠$argon2id$v=19$m=16,t=2,p=1$c2FsdA$0123456789abcdefghijkl⸡",
	},
}

const minDigestLength = 22

var notInHash = scan.NewClass(func(b byte) bool { return notInBase64.Has(b) && strings.IndexByte("$.,-", b) < 0 })

func startsHash(l *line, at int) bool {
	method, _, found := strings.Cut(l.ahead(at+1, len("pbkdf2-sha256$")), "$")
	return found && hasWord(" 1 5 6 y 2a 2b 2y apr1 argon2i argon2id scrypt pbkdf2-sha256 pbkdf2-sha512 ", method)
}

func readHash(l *line, at int) int {
	if !startsHash(l, at) {
		return 0
	}
	run := l.text[at : at+notInHash.Index(l.text[at:])]
	start := strings.LastIndexByte(run, '$') + 1
	if digest, _, _ := strings.Cut(run[start:], ","); len(digest) >= minDigestLength {
		l.found = append(l.found, span{len(strings.TrimSuffix(l.text[:at], "$")), at + start + len(digest)})
	}
	return at + len(run)
}
