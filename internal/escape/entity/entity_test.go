package entity

import (
	"testing"

	"github.com/urlparse/urlparse/internal/escape"
)

func TestReferences(t *testing.T) {
	for _, c := range []struct{ written, named, html string }{
		{"&amp;a", "&a", "&a"},
		{"&hellip;&fjlig;&semi;", "…fj;", "…fj;"},
		{"&copy &copy=1 &copyright", "&copy &copy=1 &copyright", "© &copy=1 &copyright"},
		{"&hellip &notit; &; &#; &", "&hellip &notit; &; &#; &", "&hellip &notit; &; &#; &"},
		{"&#65&#x42;&#128;", "&#65B\u0080", "AB€"},
	} {
		named, html := &escape.Syntax{Starts: escape.Any.Starts, Read: ReadNamed}, &escape.Syntax{Starts: escape.Any.Starts, Read: ReadHTML}
		if named.Unescape(c.written) != c.named || html.Unescape(c.written) != c.html {
			t.Errorf("%s: got %q and %q", c.written, named.Unescape(c.written), html.Unescape(c.written))
		}
	}
}
