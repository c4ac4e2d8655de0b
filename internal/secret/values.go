package secret

import (
	"path"
	"strings"

	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// minKeyLength is the shortest value of "key" or "code" that counts as a secret. Shorter ones are mostly harmless.
const minKeyLength = 20

// keywords holds the values that switch something or name a type. Three are fetch's values for "credentials".
const keywords = " true false yes no on off null nil none undefined ~ string required optional include omit same-origin [redacted] [filtered] "

// references holds the starts of values that say where a secret is kept.
var references = []string{
	"/run/", "/var/", "/etc/", "/tmp/", "/home/", "/usr/", "/opt/", "/mnt/", "/path/", "./", "../", "~/", "process.env.", "os.environ", "os.getenv",
}

// HideValue returns what the value of a secret's name becomes. That is [Mask], unless the value is no secret.
func HideValue(value string) string {
	if trimmed := strings.TrimSpace(value); trimmed == `\N` || isPlaceholder(trimmed, false) || !(meaning{kind: password}).allows(trimmed) {
		return value
	}
	return Mask
}

// allows reports whether the value of a name with this meaning can be a secret.
func (m meaning) allows(value string) bool {
	if value == "" || m.kind < key || hasWord(keywords, value) || isDuration(value) {
		return false
	}
	for _, start := range references {
		if strings.HasPrefix(value, start) {
			return false
		}
	}
	switch {
	case m.kind != password && (hasWord(" bearer basic read write ", value) || notPlain.Count(value) == len(value) && !scan.NonASCII.OccursIn(value)):
		return false
	case m.kind == key:
		isPadded := len(value)%4 == 0 && len(value) >= 12 && endsWithAny(value, "=") && !notInBase64.OccursIn(value)
		return isPadded || len(value) >= minKeyLength && (m.isSure || isRandom(value))
	case m.isVague && (len(value) < 6 && !syntax.NotDigit.OccursIn(value) || syntax.StartsWithScheme(value)):
		return false
	case m.isVague && m.kind != password && (isPhrase(value) || strings.Count(value, ".") > 1 && !digits.OccursIn(value)):
		return false
	}
	return m.kind == password && !m.isVague || !isVersion(value)
}

var (
	notInBase64  = scan.NewClass(func(b byte) bool { return !isAlphanumeric(b) && b != '+' && b != '/' && b != '=' })
	notInKey     = scan.NewClass(func(b byte) bool { return notInBase64.Has(b) && b != '-' && b != '_' })
	notLetter    = scan.NewClass(func(b byte) bool { return !syntax.IsLetter(b) })
	notPlain     = scan.NewClass(func(b byte) bool { return !isAlphanumeric(b) })
	notInCapital = scan.NewClass(func(b byte) bool { return !syntax.Capitals.Has(b) && !syntax.IsDigit(b) && b != '_' })
	digits       = scan.NewClass(syntax.IsDigit)
)

// isRandom tells a key from a name such as "kubernetes.io/hostname" or "app-settings-v2". A key has a long run of letters and digits.
func isRandom(value string) bool {
	for rest := value; rest != "" && !notInKey.Has(rest[0]); {
		run := rest[:notPlain.Index(rest)]
		if len(run) >= 12 && digits.OccursIn(run) {
			return !notInKey.OccursIn(value)
		}
		rest = rest[max(len(run), 1):]
	}
	return false
}

// isUnlikeWord accepts what has a digit or a symbol, and is no URL.
func isUnlikeWord(value string) bool {
	return strings.ContainsAny(value, "0123456789!#$%&*+/=@^_~-") && !syntax.StartsWithScheme(value)
}

// isPhrase accepts what starts with two words of letters.
func isPhrase(value string) bool {
	first := notLetter.Index(value)
	rest, hasBlank := strings.CutPrefix(value[first:], " ")
	second := notLetter.Index(rest)
	return first > 0 && hasBlank && second > 0 && (second == len(rest) || startsWithAny(rest[second:], " .,:'"))
}

// isDuration accepts the "0.01s" or "12ms" after the name of a test.
func isDuration(value string) bool {
	unit := strings.TrimLeft(value, "0123456789.")
	return len(value) < 8 && unit != value && (unit == "ms" || unit == "s" && strings.Contains(value, "."))
}

// isVersion accepts what a list of dependencies has after a name such as "basic-auth": "2.0.1", "^2.0" or ">= 2".
func isVersion(value string) bool {
	number := strings.TrimLeft(value, "^~<>=v ")
	end := len(number) - len(strings.TrimLeft(number, "0123456789.x"))
	isShaped := startsWithNumber(number) && end <= len("100.100.100") && (end == len(number) || startsWithAny(number[end:], " -"))
	return isShaped && strings.Contains(number[:end], ".") && (len(number) < len(value) || strings.Count(number[:end], ".") == 2)
}

// isPlaceholder accepts what a template, a script or a manual has in a secret's place:
// "${NAME}", "$(command)", "$NAME", "{{ .Name }}", "{name}", "%s", "<your token>" or "***".
func isPlaceholder(s string, inSingleQuotes bool) bool {
	if strings.Trim(s, "*.…") == "" {
		return true
	}
	if user, secret, isPair := strings.Cut(s, ":"); isPair && startsWithAny(user, "%{$") && !strings.Contains(secret, ":") &&
		isPlaceholder(user, inSingleQuotes) && isPlaceholder(secret, inSingleQuotes) {
		return true
	}
	rest, last := s[1:], s[len(s)-1]
	switch s[0] {
	case '$':
		// Compose and make pass "$$NAME" on to a shell, but "$$" is also how a password with a dollar is written there.
		name, isDoubled := strings.CutPrefix(rest, "$")
		return isVariable(name, inSingleQuotes) && (!isDoubled || startsWithAny(name, "({") || new(rules).meaningOf(name).kind >= key)
	case '(':
		return s == "(sensitive value)" || s == "(known after apply)"
	case '#':
		return startsWithAny(rest, "{") && last == '}'
	case '{':
		isTemplate := startsWithAny(rest, "{%") && (len(rest) == 1 || rest[1] == ' ' || last == '}')
		return isTemplate || last == '}' && !notInName.OccursIn(strings.TrimSuffix(rest[:len(rest)-1], "!r"))
	case '<':
		return startsWithAny(rest, "%") || last == '>' && strings.Trim(strings.ToLower(rest), "abcdefghijklmnopqrstuvwxyz_-. ") == ">"
	case '%':
		isNamed := startsWithAny(rest, "(") && strings.HasSuffix(rest, ")s") || len(rest) > 2 && last == '%' && !notInCapital.OccursIn(rest[:len(rest)-1])
		return isNamed || hasWord(" s q v d r x +v #v ", rest)
	}
	return false
}

// isVariable is given what follows a "$".
func isVariable(s string, inSingleQuotes bool) bool {
	switch {
	case len(s) < 2:
		return s != "" && syntax.IsDigit(s[0])
	case s[0] == '(':
		return strings.HasSuffix(s, ")") || syntax.IsLetter(s[1]) && (strings.Contains(s, " ") || !notInName.OccursIn(s[1:]))
	case s[0] == '{':
		return s[1] == '{' || strings.HasSuffix(s, "}")
	}
	return !inSingleQuotes && !syntax.IsDigit(s[0]) && !notInCapital.OccursIn(s)
}

const sourceExtensions = " .c .cc .cjs .clj .cpp .cs .cts .cxx .dart .erl .ex .exs .fs .go .gradle .groovy .h .hh .hpp .hs .java .jl .js .jsx" +
	" .kt .kts .lua .m .mjs .ml .mm .mts .nim .php .pl .pm .py .pyi .pyw .r .rb .rs .scala .svelte .swift .tf .ts .tsx .vb .vue .zig "

// IsSourceFile reports whether the file's extension is that of a programming language.
// Shell scripts and files of settings are not among them, since their values need no quotes.
func IsSourceFile(name string) bool { return hasWord(sourceExtensions, path.Ext(name)) }
