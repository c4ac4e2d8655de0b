package rfc3986_test

import (
	"fmt"

	"github.com/urlparse/urlparse/rfc3986"
)

func ExampleValidateURI() {
	fmt.Println(rfc3986.ValidateURI("https://example.com/50%off"))
	// Output: invalid path at offset 22: expected two hex digits after "%"
}

func ExampleResolve() {
	fmt.Println(rfc3986.Resolve("s3://bucket/dir/a.txt", "b.txt"))
	// Output: s3://bucket/dir/b.txt <nil>
}

func ExampleNormalize() {
	fmt.Println(rfc3986.Normalize("HTTPS://Bücher.example:443/a/../%7eann/50% off"))
	// Output: https://xn--bcher-kva.example/~ann/50%25%20off <nil>
}
