package secret

import "strings"

// A label and its value are read as members, settings or elements. This notation only sees the end of a list of cookies.
var labels = notation{
	signs: []string{"]"}, triggers: "]", isNamed: true, read: readListEnd,
	examples: []string{
		"- name: DB_PASSWORD\n  value: ⸠abc⸡\n- name: DB_HOST\n  value: db",
		"- name: API_TOKEN\n  valueFrom: {}\n- value: 1\n- name: TOKEN\n  a: 1\n  b: 2\n  c: 3\n  value: 4",
		`[{"name":"Authorization","value":"Bearer ⸠abc⸡"},{"name":"Cookie","value":"sid=⸠def⸡"},{"name":"Accept","value":"*/*"}]`,
		`[{"value":"⸠abc⸡","name":"token"},{"name":"token"},{"value":"abc"}]`,
		"\"cookies\": [\n{\"name\":\"sid\",\"value\":\"⸠a}]⸡\"},\n{\"name\":\"b\",\n\"value\":\"⸠c⸡\"}\n],\n\"headers\":[{\"name\":\"a\",\"value\":\"b\"}]",
		`{"cookies":[],"headers":[{"name":"a","value":"b"}]}`,
		`<add key="ApiKey" value="⸠abc⸡"/><add value="⸠abc⸡" key="Password"/><input name="password"><input value="Log in">`,
		"{\n  \"value\": \"⸠sid=abc⸡\",\n  \"comment\": \"\",\n  \"name\": \"X-CSRF-Token\"\n},\n{\n  \"value\": \"a\"\n},\n{\n  \"name\": \"token\"\n}",
		"- value: ⸠abc⸡\n  name: DB_PASSWORD\n- value: db\n  name: DB_HOST\n- name: A\n  value: b\n- name: TOKEN",
		"- value: |\r\n    ⸠abc⸡\r\n  name: 'DB_PASSWORD' # why\r\n<a>\n <value>⸠abc⸡</value>\n <name>db.password</name>",
		`"{\n  \"value\": \"⸠abc⸡\",\n  \"name\": \"token\"\n}"`,
		"<name>db.password</name>\n<value>⸠abc⸡</value>",
	},
}

func readListEnd(l *line, at int) int {
	if l.inCookies && at >= l.valueEnd {
		before := strings.TrimRight(l.behind(at, maxLook), " \t\x1a")
		l.inCookies = at != l.first && before != "" && !endsWithAny(before, "[}")
	}
	return 0
}

// noteLabel remembers the meaning of a name that is itself a value.
func (l *line) noteLabel(value span) {
	l.labelled, l.labelAge, l.labelEnd = l.meaningOfLabel(l.of(value)), 0, value.end
}

func (l *line) meaningOfLabel(text string) meaning {
	if len(text) <= maxLook && !strings.Contains(text, " ") {
		if m := l.meaningOf(text); m.kind >= key {
			return m
		}
	}
	return meaning{}
}

// resolve turns the meaning of a name such as "value", which starts at the offset, into that of its label.
func (l *line) resolve(m meaning, start int) meaning {
	switch {
	case m.kind != labelled:
		return m
	case l.inCookies:
		return meaning{kind: token}
	case l.labelled.kind != ordinary && l.isNearLabel(start):
		m, l.labelled = l.labelled, meaning{}
		return m
	case l.labelBelow.kind != ordinary:
		return l.labelBelow
	}
	return l.labelAfter(start)
}

// isNearLabel reports whether the offset is in the same object, item or tag as the last label.
func (l *line) isNearLabel(at int) bool {
	between := l.text[min(l.labelEnd, at):at]
	return len(between) <= 2*maxLook && !strings.ContainsAny(between, "{}<") && !strings.Contains(between, "- ")
}

// ageLabel forgets a label once two more lines have passed.
func (l *line) ageLabel() {
	if l.labelAge++; l.labelled.kind == ordinary || l.labelAge > 2 || !l.isNearLabel(len(trimComment(l.text))) {
		l.labelled, l.labelAge = meaning{}, 0
	}
}

func trimComment(text string) string {
	text, _, _ = strings.Cut(text, " #")
	return text
}

// maxReach is how far from its name the sign of a notation can be.
const maxReach = 8 * maxLook

// labelAfter returns the meaning of a label that comes right after its quoted value, as in `value="abc" key="Password"`.
func (l *line) labelAfter(start int) meaning {
	rest := l.ahead(start, maxReach)
	next := func() (text string, quote byte) {
		rest = strings.TrimLeft(rest, " ,:=\x1a")
		if rest == "" || !anyQuote.Has(rest[0]) {
			end := notInName.Index(rest)
			text, rest = rest[:end], rest[end:]
			return text, 0
		}
		quote = rest[0]
		text, rest, _ = strings.Cut(rest[1:], rest[:1])
		return text, quote
	}
	next()
	if _, quote := next(); quote != 0 {
		if text, _ := next(); hasWord(" name key ", text) {
			text, _ = next()
			return l.meaningOfLabel(text)
		}
	}
	return meaning{}
}
