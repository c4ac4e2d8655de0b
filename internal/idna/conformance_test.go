package idna

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

// readRows returns the fields of each line in one of Unicode's test files.
func readRows(t *testing.T, name string) (rows [][]string) {
	for line := range strings.Lines(string(corpus.Read(t, "unicode/"+name))) {
		line, _, _ = strings.Cut(line, "#")
		if fields := strings.Split(line, ";"); len(fields) > 1 {
			for i := range fields {
				fields[i] = strings.Trim(fields[i], " \t\n")
			}
			rows = append(rows, fields)
		}
	}
	t.Logf("%s: %d cases", name, len(rows))
	return rows
}

// fromHex gives U+FFFD for a surrogate, which a name may not hold either.
func fromHex(codePoints string) (text string) {
	for hex := range strings.FieldsSeq(codePoints) {
		r, _ := strconv.ParseInt(hex, 16, 32)
		text += string(rune(r))
	}
	return text
}

var escape = regexp.MustCompile(`\\u[[:xdigit:]]{4}|\\x\{[[:xdigit:]]+\}`)

// column reads a field of IdnaTestV2.txt, where a blank one repeats another.
func column(field, ifBlank string) string {
	switch field {
	case "":
		return ifBlank
	case `""`, "[]":
		return ""
	}
	return escape.ReplaceAllStringFunc(field, func(e string) string { return fromHex(strings.Trim(e, `\ux{}`)) })
}

// The codes of the checks that browsers turn off: lengths, hyphens, and the ASCII that the DNS does not allow.
var onlyStrict = regexp.MustCompile(`A4_[12]|V[23]|U1|X4_2|[][, ]`)

func TestIdnaTestV2(t *testing.T) {
	for _, row := range readRows(t, "IdnaTestV2.txt") {
		source := column(row[0], "")
		shown := column(row[1], source)
		want, faults := column(row[3], shown), column(row[4], column(row[2], ""))

		got, ok := plainToASCII(source)
		if ok != (onlyStrict.ReplaceAllString(faults, "") == "") || ok && got != want {
			t.Errorf("%+q gives %q, %v, want %q %s", source, got, ok, want, faults)
		}
		if ascii, ok := ToASCII(source); (ok && IsStrictlyValid(ascii)) != (faults == "") {
			t.Errorf("%+q: the strict checks disagree with %q", source, faults)
		}
		labels := strings.Split(got, ".")
		for i := range labels {
			labels[i] = LabelToUnicode(labels[i])
		}
		if ok && strings.Join(labels, ".") != shown {
			t.Errorf("%+q is shown as %+q, want %+q", source, labels, shown)
		}
	}
}

func TestNormalizationTest(t *testing.T) {
	listed := map[string]bool{}
	for _, row := range readRows(t, "NormalizationTest.txt") {
		listed[fromHex(row[0])] = true
		// The columns are a text and its NFC, NFD, NFKC and NFKD.
		for from, to := range []int{1, 1, 1, 3, 3} {
			if got := string(nfc(nil, fromHex(row[from]))); got != fromHex(row[to]) {
				t.Errorf("the NFC of %s is %+q, want %s", row[from], got, row[to])
			}
		}
	}
	var chars []rune
	for r := range unicode.MaxRune + 1 {
		if chars = nfc(chars, string(r)); utf8.ValidRune(r) && !listed[string(r)] && !slices.Equal(chars, []rune{r}) {
			t.Errorf("the NFC of %U is %U", r, chars)
		}
	}
}
