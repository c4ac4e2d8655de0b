// Command urlparse splits, joins, edits, checks and normalizes URLs, one or millions at a time.
package main

import (
	"os"

	"github.com/urlparse/urlparse/internal/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:])) }
