// Command tokenize reads HTML from standard input and does nothing with its tokens. The benchmark times extract beside it.
package main

import (
	"bufio"
	"fmt"
	"os"

	"golang.org/x/net/html"
)

func main() {
	tokens := 0
	for z := html.NewTokenizer(bufio.NewReaderSize(os.Stdin, 128<<10)); z.Next() != html.ErrorToken; {
		tokens++
	}
	fmt.Println(tokens)
}
