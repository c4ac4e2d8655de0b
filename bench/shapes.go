package main

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/httpurl"
	"github.com/urlparse/urlparse/rfc3986"
	"github.com/urlparse/urlparse/whatwg"
)

func repeated(unit string) func(size int) string {
	return func(size int) string { return strings.Repeat(unit, size/len(unit)) }
}

func distinctKeys(size int) string {
	var query []byte
	for i := int64(1 << 30); len(query) < size; i++ {
		query = append(strconv.AppendInt(query, i, 36), "=1&"...)
	}
	return string(query)
}

func longHost(size int) string { return "https://" + repeated("ΣÜ.")(size) + "example/" }

// longestLabels is the worst for Punycode, and for putting marks in order.
func longestLabels(size int) string {
	return "https://" + repeated("x"+strings.Repeat("\u0301\u0316", 127)+".")(size) + "example/"
}

const shapeBase = "https://example.com/a/b/"

func hostname(url string) { sink += len(must(urlparse.Split(url)).Hostname()) }

func browser(ref string) { sink += len(must(must(whatwg.Parse(shapeBase)).Parse(ref)).Href()) }

var awkward = []struct {
	shape string
	build func(size int) string
	call  string
	run   func(string)
}{
	{"only `%`", repeated("%"), "`Unquote`", func(s string) { sink += len(urlparse.Unquote(s)) }},
	{"only `%`", repeated("%"), "`Quote`", func(s string) { sink += len(urlparse.Quote(s, "")) }},
	{"only `%`", repeated("%"), "`AppendQuote`", func(s string) { buffer = urlparse.AppendQuote(buffer[:0], s, "") }},
	{"only `&`", repeated("&"), "`ParseQSL`", func(s string) { sink += len(urlparse.ParseQSL(s)) }},
	{"only `../`", repeated("../"), "`Join`", func(s string) { use(urlparse.Join(shapeBase, s)) }},
	{"only `../`", repeated("../"), "`rfc3986.Resolve`", func(s string) { use(rfc3986.Resolve(shapeBase, s)) }},
	{"only `../`", repeated("../"), "`whatwg`", browser},
	{"all keys distinct", distinctKeys, "`ParseQS`", func(s string) { sink += len(urlparse.ParseQS(s)) }},
	{"all keys equal", repeated("key=value&"), "`ParseQS`", func(s string) { sink += len(urlparse.ParseQS(s)) }},
	{"a long non-ASCII host", longHost, "`Split`, `Hostname`", hostname},
	{"a long non-ASCII host", longHost, "`whatwg`", browser},
	{"a host of the longest labels", longestLabels, "`whatwg`", browser},
	{"only `//a.b:1/@`", repeated("//a.b:1/@"), "`Redact`", func(s string) { sink += len(urlparse.Redact(s)) }},
	{"only `;pwd=a`", repeated(";pwd=a"), "`Redact`", func(s string) { sink += len(urlparse.Redact(s)) }},
	{"only `a://`", repeated("a://"), "`links.Finder.All`", findEverything},
	{"only `(`", repeated("("), "`links.Finder.All`", findEverything},
	{"only `@`", repeated("@"), "`links.Finder.All`", findEverything},
	{"only `a.`", repeated("a."), "`links.Finder.All`", findEverything},
	{"only `<a `", repeated("<a "), "`links.Finder.All`", findEverything},
	{"only `a:`", repeated("a:"), "`redact.Text`", redactText},
	{"only `://`", repeated("://"), "`redact.Text`", redactText},
	{"only `@`", repeated("@"), "`redact.Text`", redactText},
	{"only `%25`", repeated("%25"), "`redact.Text`", redactText},
	{"only `password=`", repeated("password="), "`redact.Text`", redactText},
	{"only `%`", repeated("%"), "`httpurl.Parse`", func(s string) { sink += len(must(httpurl.Parse(s)).Path) }},
	{"Punycode of scattered characters", scatteredCharacters, "`Codec.Encode`", encodeAs("punycode")},
	{"Punycode of scattered characters", scatteredPunycode, "`Codec.Decode`", decodeAs("punycode")},
	{"IDNA of many labels", repeated("bücher."), "`Codec.Encode`", encodeAs("idna")},
	{"IDNA of many labels", repeated("xn--bcher-kva."), "`Codec.Decode`", decodeAs("idna")},
	{"leading controls", repeated("\x01\t\n"), "`Split`", hostname},
	{"controls in the path", func(size int) string { return "/" + repeated("\x01\t\n")(size) }, "`Split`", hostname},
}

func printShapes(wanted *regexp.Regexp) {
	fmt.Println("| Shape | Call | 1 MB (ms) | 10 MB (ms) | Ratio |\n|---|---|--:|--:|--:|")
	for _, c := range awkward {
		if wanted.MatchString(c.shape) {
			small, large := c.build(1e6), c.build(1e7)
			ms := race(1e6, timed(func() { c.run(small) }), timed(func() { c.run(large) }))
			fmt.Printf("| %s | %s | %.2f | %.1f | %.1f |\n", c.shape, c.call, ms[0], ms[1], ms[1]/ms[0])
		}
	}
}
