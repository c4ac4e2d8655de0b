package redact_test

import (
	"errors"
	"fmt"
	"io"
	"log"
	"net/url"
	"os"

	"github.com/urlparse/urlparse/redact"
)

func ExampleText() {
	fmt.Println(redact.Text("10:00:01 ann@example.com cannot reach postgres://app:hunter2@db/shop."))
	// Output: 10:00:01 ann@example.com cannot reach postgres://app:xxxxx@db/shop.
}

func ExampleError() {
	err := redact.Error(&url.Error{Op: "Get", URL: "https://example.com/?token=abc", Err: io.EOF})
	fmt.Println(err, errors.Is(err, io.EOF))
	// Output: Get "https://example.com/?token=xxxxx": EOF true
}

func ExampleNewWriter() {
	logger := log.New(redact.NewWriter(os.Stdout), "", 0)
	logger.Print("connecting to redis://:hunter2@cache:6379/0")
	// Output: connecting to redis://:xxxxx@cache:6379/0
}

func ExampleRules() {
	rules := redact.Rules{Names: []string{"ssn", "x-*-id"}}
	fmt.Println(rules.Text("GET /a?SSN=123&X-Device-Id=7&page=2"))
	// Output: GET /a?SSN=xxxxx&X-Device-Id=xxxxx&page=2
}
