package httpurl_test

import (
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"

	"github.com/urlparse/urlparse/httpurl"
)

func ExampleParse() {
	u, _ := httpurl.Parse("https://bücher.example/50%off/a%2Fb|c?q=a b")
	fmt.Println(u.Host, u.RequestURI())
	// Output: xn--bcher-kva.example /50%25off/a%2Fb%7Cc?q=a%20b
}

func ExampleTransport() {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		fmt.Println(r.RequestURI)
		if r.URL.Path == "/" {
			w.Header().Set("Location", "/sale/50%off")
			w.WriteHeader(http.StatusFound)
		}
	}))
	defer server.Close()

	client := &http.Client{Transport: httpurl.Transport{}}
	if resp, err := client.Get(server.URL); err == nil {
		_ = resp.Body.Close()
	}
	// Output:
	// /
	// /sale/50%25off
}

func ExampleFromRequest() {
	r := httptest.NewRequest("GET", "/a%2fb|c?", nil)
	fmt.Println(httpurl.FromRequest(r))
	// Output: http://example.com/a%2fb|c?
}

func ExampleSafeRedirect() {
	const site = "https://example.com/login"
	fmt.Println(httpurl.SafeRedirect(site, "/cart?step=2"))
	fmt.Println(httpurl.SafeRedirect(site, "//help.example.com", "help.example.com"))

	_, err := httpurl.SafeRedirect(site, `/\evil.example`)
	fmt.Println(errors.Is(err, httpurl.ErrUnsafeRedirect), err)
	// Output:
	// https://example.com/cart?step=2 <nil>
	// https://help.example.com/ <nil>
	// true unsafe redirect: the target is on another host or port
}
