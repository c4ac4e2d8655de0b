package secret

import "strings"

var elements = notation{
	signs: []string{"<"}, triggers: "<", isNamed: true, read: readElement,
	examples: []string{
		`<auth><user>ann</user><Pass encoding="plain">⸠a&lt;b⸡</Pass><w:Password><![CDATA[⸠abc⸡]]></w:Password></auth>`,
		"<password>\n  ⸠abc⸡\n</password>",
		"<password/><b>a</b> <code>0123456789abcdef01234567</code> usage: login <password> [host]",
	},
}

func readElement(l *line, at int) int {
	tag := l.ahead(at+1, 2*maxLook)
	tagName := tag[:notInName.Index(tag)]
	if startsWithAny(tag[len(tagName):], ":") {
		tagName = tag[:len(tagName)+1+notInName.Index(tag[len(tagName)+1:])]
	}
	if tagName == "" || tagName == "code" || at < l.valueEnd || !startsWithAny(tag[len(tagName):], " >") {
		return 0
	}
	m := l.meaningOf(tagName)
	if m.kind == ordinary {
		return 0
	}
	end := strings.IndexByte(tag, '>')
	if m = l.resolve(m, at); end < 0 || tag[end-1] == '/' || m.kind == ordinary || l.isSource {
		return 0
	}
	l.advance(at)
	start, closer := l.skipBlanks(at+end+len("<>")), "</"
	if start == len(l.text) && l.first == at {
		l.noteBelow(name{meaning: m, span: span{at, at}}, items)
	}
	if strings.HasPrefix(l.text[start:], "<![CDATA[") {
		start, closer = start+len("<![CDATA["), "]]></"
	} else if startsWithTag(strings.TrimLeft(l.ahead(start, maxLook), "\x1a ")) {
		return 0
	}
	inside, rest, isClosed := strings.Cut(l.text[start:], closer)
	l.work += len(inside)
	if isClosed && strings.HasPrefix(rest, tagName) && !l.leavesString(inside) || !isClosed && l.isCut && !strings.Contains(inside, " ") {
		l.take(m, span{start, start + len(trimBlanks(inside))})
		l.labelEnd = max(l.labelEnd, len(l.text)-len(rest))
	}
	return 0
}
