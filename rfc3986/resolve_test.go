package rfc3986_test

import (
	"strings"
	"testing"

	"github.com/urlparse/urlparse/rfc3986"
)

// Every example of section 5.4, as a reference and its target.
const examples = `
	g:h g:h                       g http://a/b/c/g                ./g http://a/b/c/g
	g/ http://a/b/c/g/            /g http://a/g                   //g http://g
	?y http://a/b/c/d;p?y         g?y http://a/b/c/g?y            #s http://a/b/c/d;p?q#s
	g#s http://a/b/c/g#s          g?y#s http://a/b/c/g?y#s        ;x http://a/b/c/;x
	g;x http://a/b/c/g;x          g;x?y#s http://a/b/c/g;x?y#s    "" http://a/b/c/d;p?q
	. http://a/b/c/               ./ http://a/b/c/                .. http://a/b/
	../ http://a/b/               ../g http://a/b/g               ../.. http://a/
	../../ http://a/              ../../g http://a/g

	../../../g http://a/g         ../../../../g http://a/g        /./g http://a/g
	/../g http://a/g              g. http://a/b/c/g.              .g http://a/b/c/.g
	g.. http://a/b/c/g..          ..g http://a/b/c/..g            ./../g http://a/b/g
	./g/. http://a/b/c/g/         g/./h http://a/b/c/g/h          g/../h http://a/b/c/h
	g;x=1/./y http://a/b/c/g;x=1/y     g;x=1/../y http://a/b/c/y
	g?y/./x http://a/b/c/g?y/./x       g?y/../x http://a/b/c/g?y/../x
	g#s/./x http://a/b/c/g#s/./x       g#s/../x http://a/b/c/g#s/../x
	http:g http:g`

func TestResolve(t *testing.T) {
	cases := [][3]string{
		{"s3://bucket/dir/a.txt", "b.txt", "s3://bucket/dir/b.txt"},
		{"https://example.com/web/https://example.org/a/", "b", "https://example.com/web/https://example.org/a/b"},
		{"a://h", "b", "a://h/b"},
		{"a://h/b/../c?q#f", "?", "a://h/b/../c?"},
		{"A://h/b", "//", "A://"},
		{"a:b/c", "../../d", "a:/d"},
		{"a:b", "../c", "a:c"},
		{"a:/b", "..//c", "a://c"},
		{"a://h/", "x:/y/../50% off", "x:/50% off"},
	}
	for words := strings.Fields(examples); len(words) > 0; words = words[2:] {
		cases = append(cases, [3]string{"http://a/b/c/d;p?q", strings.Trim(words[0], `"`), words[1]})
	}
	for _, c := range cases {
		if got, err := rfc3986.Resolve(c[0], c[1]); got != c[2] || err != nil {
			t.Errorf("Resolve(%q, %q) = %q, %v, want %q", c[0], c[1], got, err, c[2])
		}
	}
	if _, err := rfc3986.Resolve("//h/a", "b:c"); err == nil {
		t.Error("a base without a scheme was accepted")
	}
}
