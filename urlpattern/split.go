package urlpattern

import "strings"

// A splitter cuts a pattern that is written like a URL into its parts.
type splitter struct {
	pattern string
	tokens  []token
	marks   string // for each token, the character if it can be a delimiter, or else a space
	next    int    // the first token that no part has taken
	draft   draft
}

func split(pattern string) (draft, error) {
	s := splitter{pattern: pattern, tokens: tokenize(pattern)}
	s.marks = marksOf(pattern, s.tokens)
	if !strings.Contains(s.marks, ":") {
		s.cutTail(!s.sees("?") && !s.sees("#"))
		return s.draft, nil
	}

	s.cut(protocol, s.find(":"))
	s.skip(":")
	scheme, err := compileComponent(s.draft[protocol].text, dialects[protocol])
	if err != nil {
		return draft{}, err.in(Protocol, 0)
	}
	isSpecial := scheme.matchesSpecialScheme()
	s.draft[hostname], s.draft[port] = given(""), given("")
	if !s.skip("//") && !isSpecial {
		s.cutTail(true)
		return s.draft, nil
	}

	s.cutAuthority()
	if s.sees("?") || s.sees("#") {
		s.draft[pathname] = given("")
		if isSpecial {
			s.draft[pathname] = given("/")
		}
	}
	s.cutTail(s.sees("/"))
	return s.draft, nil
}

// marksOf finds the delimiters. None is in braces, and a "?" after a group is its modifier.
func marksOf(pattern string, tokens []token) string {
	marks := []byte(strings.Repeat(" ", len(tokens)-1))
	depth, previous := 0, endToken
	for i, t := range tokens {
		followsGroup := previous == nameToken || previous == regexpToken || previous == starToken || previous == closeToken
		previous = t.kind
		switch {
		case t.kind == openToken:
			depth++
		case t.kind == closeToken:
			depth = max(depth-1, 0)
		case depth > 0:
		case t.kind == charToken, t.kind == escapedToken, t.kind == badToken, t.kind == modifierToken && !followsGroup:
			marks[i] = t.value(pattern)[0]
		}
	}
	return string(marks)
}

func (s *splitter) sees(marks string) bool { return strings.HasPrefix(s.marks[s.next:], marks) }

func (s *splitter) skip(marks string) bool {
	found := s.sees(marks)
	if found {
		s.next += len(marks)
	}
	return found
}

// find returns the index of the next token that is one of the delimiters, or of the end.
func (s *splitter) find(delimiters string) int {
	if i := strings.IndexAny(s.marks[s.next:], delimiters); i >= 0 {
		return s.next + i
	}
	return len(s.marks)
}

// cut gives a part the tokens before end.
func (s *splitter) cut(part slot, end int) {
	start := s.tokens[s.next].offset()
	s.draft[part] = source{s.pattern[start:s.tokens[end].offset()], start, true}
	s.next = end
}

func (s *splitter) cutAuthority() {
	if s.find("@") < s.find("/?#") {
		s.cut(username, s.find(":@"))
		if s.skip(":") {
			s.cut(password, s.find("@"))
		}
		s.skip("@")
	}
	s.cut(hostname, s.hostnameEnd())
	if s.skip(":") {
		s.cut(port, s.find("/?#"))
	}
}

func (s *splitter) hostnameEnd() int {
	end, brackets := s.find("/?#"), 0
	for i := s.next; i < end; i++ {
		switch mark := s.marks[i]; {
		case mark == '[':
			brackets++
		case mark == ']':
			brackets--
		case mark == ':' && brackets == 0:
			return i
		}
	}
	return end
}

// cutTail cuts the pathname, search and hash. A search that is left out between the other two is empty.
func (s *splitter) cutTail(hasPathname bool) {
	if hasPathname {
		s.cut(pathname, s.find("?#"))
	}
	if s.skip("?") {
		s.cut(search, s.find("#"))
	} else if s.sees("#") && s.draft[pathname].isGiven {
		s.draft[search] = given("")
	}
	if s.skip("#") {
		s.cut(hash, len(s.marks))
	}
}
