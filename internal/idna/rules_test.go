package idna

import (
	"strings"
	"testing"
)

// The answers are those of npm's tr46. An empty one is a refusal.
func TestEachRule(t *testing.T) {
	for _, c := range []struct{ rule, name, want string }{
		{"newer than Unicode 15", "\U0002ebf0.cn", "xn--8g0n.cn"},
		{"a new emoji", "\U0001fae9.ws", "xn--b39h.ws"},
		{"mapped since Unicode 15", "\u1e9e\u10a0.\U0001ccd6", "xn--zca807t.a"},
		{"one to several, and a dot", "\ufb03\u3002\u2168", "ffi.ix"},
		{"ignored", "a\u00ad\U000e0100\U000e01efb", "ab"},
		{"not allowed", "a\U000e01f0", ""},
		{"a dot in disguise", "a\u2488", ""},
		{"composed", "e\u0301", "xn--9ca"},
		{"marks in order", "a\u0301\u0323", "xn--lsa752l"},
		{"a mark behind one of its class", "a\u0305\u0301", "xn--a-xbbl"},
		{"Hangul's parts", "\u1100\u1161\u11a8", "xn--p39a"},
		{"excluded from composing", "\u0958", "xn--11b2f"},
		{"32 marks", "a" + strings.Repeat("\u0300", 32), "xn--0ca20iaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"},
		{"a mark first", "\u0301a", ""},
		{"a joiner after a virama", "\u0915\u094d\u200d\u0937", "xn--11b2ezcw70k"},
		{"a joiner between Arabic letters", "\u0628\u200d\u0628", ""},
		{"a non-joiner there", "\u0628\u200c\u0628", "xn--ngba799q"},
		{"a non-joiner among marks", "\u0628\u064e\u200c\u064e\u0627", "xn--mgbb8ia3604a"},
		{"before a letter that does not join", "\u0628\u200c\u0621", ""},
		{"after one that does not", "\u0627\u200c\u0628", ""},
		{"right-to-left, with a mark last", "\u05d0\u05b4.a1", "xn--cdb9c.a1"},
		{"a hyphen last", "\u05d0-", ""},
		{"both directions", "\u05d0a\u05d0", ""},
		{"both kinds of digit", "\u06281\u0661", ""},
		{"a digit first in another label", "\u05d0.1a", ""},
		{"an Arabic digit alone", "\u0661", ""},
		{"Punycode beside Unicode", "é.XN--9CA", "xn--9ca.xn--9ca"},
		{"Punycode of ASCII", "é.xn--a-", ""},
		{"Punycode of a capital", "é.xn--dca", ""},
		{"Punycode that is not NFC", "é.xn--e-xbb", ""},
		{"Punycode of a prefix", "é.xn--xn---epa", ""},
		{"a needless hyphen", "é.xn---9ca", ""},
		{"a number cut short", "é.xn--9c", ""},
		{"a number that wraps round to a letter", "é.xn--l3902716a", ""},
		{"right-to-left in Punycode", "é-.xn--4db", ""},
		{"a space", "é a", "xn-- a-9ia"},
		{"a space beside right-to-left", "\u05d0.a b", ""},
		{"empty labels", ".é..", ".xn--9ca.."},
		{"not UTF-8", "é\xff", ""},
	} {
		if got, ok := ToASCII(c.name); got != c.want || ok != (c.want != "") {
			t.Errorf("%s: %+q gives %q, %v, want %q", c.rule, c.name, got, ok, c.want)
		}
	}
}

func TestTheLimitCountsComposedCharacters(t *testing.T) {
	for _, char := range []string{"é", "É\u00ad", "a\u0301", "u\u0308\u0304", "a"} {
		longest := strings.Repeat(char, mostChars-1) + "é"
		ascii, ok := ToASCII(longest)
		if again, _ := ToASCII(LabelToUnicode(ascii)); !ok || again != ascii || LabelToUnicode(ascii) == ascii {
			t.Errorf("the longest label of %+q gives %q, %v", char, ascii, ok)
		}
		if _, ok := ToASCII(char + longest); ok {
			t.Errorf("one more %+q is accepted", char)
		}
	}
	if tooLong := appendPunycode(nil, []rune("é"+strings.Repeat("a", mostChars))); isAccepted("é." + string(tooLong)) {
		t.Error("a label that is too long is accepted as Punycode")
	}
	if !isAccepted("é." + strings.Repeat("a", 100*mostChars) + "--") {
		t.Error("a label of ASCII has a limit")
	}
}

func isAccepted(name string) bool {
	_, ok := ToASCII(name)
	return ok
}
