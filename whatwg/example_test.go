package whatwg_test

import (
	"fmt"

	"github.com/urlparse/urlparse/whatwg"
)

func ExampleParse() {
	u, _ := whatwg.Parse(`HTTPS://Bücher.example:443\a\..\b c`)
	fmt.Println(u)
	fmt.Println(u.Origin())

	_, err := whatwg.Parse("https://example.com:99999/")
	fmt.Println(err)
	// Output:
	// https://xn--bcher-kva.example/b%20c
	// https://xn--bcher-kva.example
	// the port is above 65535 (port-out-of-range)
}

func ExampleURL_Parse() {
	page, _ := whatwg.Parse("https://example.com/docs/intro.html")
	link, _ := page.Parse(`/\example.org`)
	fmt.Println(link, link.SameOrigin(page))
	// Output: https://example.org/ false
}

func ExampleURL_SetSearchParams() {
	u, _ := whatwg.Parse("https://example.com/?q=go&page=1")
	params := u.SearchParams()
	params.Set("page", "2")
	u.SetSearchParams(params)
	fmt.Println(u)
	// Output: https://example.com/?q=go&page=2
}
