package links_test

import (
	"fmt"
	"strings"

	"github.com/urlparse/urlparse/links"
)

func ExampleAll() {
	for link := range links.All("Read https://example.org/wiki/Rake_(tool), then (see s3://bucket/a.csv).") {
		fmt.Println(link.Start, link.URL)
	}
	// Output:
	// 5 https://example.org/wiki/Rake_(tool)
	// 53 s3://bucket/a.csv
}

func ExampleReplace() {
	fmt.Println(links.Replace("[The guide](http://example.com/guide) has moved.", func(link links.Link) string {
		return strings.Replace(link.URL, "http:", "https:", 1)
	}))
	// Output: [The guide](https://example.com/guide) has moved.
}

func ExampleFinder() {
	finder := links.Finder{BareHosts: true, Emails: true}
	for link := range finder.All("See example.com/help, or write to ann@example.com.") {
		fmt.Println(link.URL)
	}
	// Output:
	// https://example.com/help
	// mailto:ann@example.com
}

func ExampleReadable() {
	fmt.Println(links.Readable("https://example.org/wiki/%CE%B1%2Fb."))
	// Output: https://example.org/wiki/α%2Fb%2E
}
