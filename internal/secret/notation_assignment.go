package secret

import "strings"

var assignments = notation{
	signs: []string{" =", "\t=", "= ", ":=", "=>", "]="}, triggers: "=", isNamed: true, read: readAssignment,
	examples: []string{
		"[pypi]\nusername = ann\npassword = ⸠two words⸡ # why",
		`const token = "⸠abc⸡"; password := "⸠def⸡"; config['secret']='⸠ghi⸡'`,
		`{"user"=>"ann", "password"=>"⸠abc⸡", :token=>"⸠def⸡"}`,
		"    [password] => ⸠abc⸡",
		"  ~ password = \"⸠old1⸡\" -> \"⸠new2⸡\"\n  ~ pw = (sensitive value) -> \"⸠abc⸡\"\n  ~ token = null -> \"⸠abc⸡\"\n  - secret = \"⸠abc⸡\" -> null\n  + password = (sensitive value)",
		`if token == "abc" { password = read() }`,
		"password = getpass()\ntoken = os.environ['TOKEN']\nSignature = Parameters [ Result ] .",
	},
}

// readAssignment reads "name = value" at a line's start, and anywhere if the value is quoted.
func readAssignment(l *line, at int) int {
	equals := at + strings.IndexByte(l.text[at:], '=')
	end, start := len(strings.TrimSuffix(l.text[:equals], ":")), equals+1
	if startsWithAny(l.text[start:], "=~") {
		return start
	}
	if startsWithAny(l.text[start:], ">") {
		start++
	}
	n := l.nameBefore(end)
	if start = l.skipBlanks(start); n.kind == ordinary || l.takeLiterals(n.meaning, start) {
		return equals + 1
	}
	rest := l.ahead(start, maxLook)
	isOther := n.end == equals && startsWithSetting(rest, false) && !strings.HasSuffix(rest, "=") // after an empty value
	isWords := n.kind == token && startsWithAny(rest[notLetter.Index(rest):], " ") && schemeLength(n.meaning, rest) == 0 && !strings.ContainsAny(rest, "#;")
	if !l.isSource && l.startsLine(n.start) && !isOther && !isWords && !isProgram("", l.of(n.span), rest, n.meaning) {
		l.takeRestOfLine(n, start)
	}
	return equals + 1
}

var arguments = notation{
	signs: []string{`("`, `('`, `( '`, `( "`}, triggers: "(", isNamed: true, read: readArguments,
	examples: []string{
		`define( 'DB_PASSWORD', '⸠abc⸡' ); [('Authorization', 'Bearer ⸠abc⸡')]`,
		`os.getenv("API_TOKEN", "⸠abc⸡")`,
		`only("password", "token") flag.String("password", "", "Whose it is") log("token", "a", "b")`,
	},
}

// readArguments reads a name and a value that are the two arguments of a call.
func readArguments(l *line, at int) int {
	start := l.skipBlanks(at + 1)
	length := strings.IndexByte(l.ahead(start+1, maxLook), l.text[start])
	comma := start + length + len(`""`)
	if length < 0 || !startsWithAny(l.text[comma:], ",") || strings.Contains(l.text[start:comma], " ") {
		return 0
	}
	if n := l.nameBefore(comma); n.kind >= key {
		value, _ := l.literal(l.skipBlanks(comma + 1))
		isLast := value != nowhere && value.end < len(l.text) && startsWithAny(l.text[l.skipBlanks(value.end+1):], ")")
		isName := isLast && !notInName.OccursIn(l.of(value)) && !digits.OccursIn(l.of(value)) && l.meaningOf(l.of(value)).kind != ordinary
		if isLast && (!isName || !notInCapital.OccursIn(l.text[start+1:comma-1])) {
			l.take(n.meaning, value)
		}
	}
	return 0
}
