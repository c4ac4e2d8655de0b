package command

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/record"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/source"
	"github.com/urlparse/urlparse/domain"
)

// readSettings returns the text of a file that a flag names, which is saved in as many ways as any other. Its lines end in LF.
func readSettings(name string) (string, error) {
	file, err := os.Open(name)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }() // It was only read.
	var text source.Text
	var content []byte
	if err = text.Open(&source.File{Content: file}, new(source.Buffer), new(source.Options)); err == nil {
		content, err = io.ReadAll(&text)
	}
	if err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	return strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(string(content)), nil
}

// An entry is a line of such a file, without blanks around it or a comment.
type entry struct {
	line int
	text string
}

// readEntries takes a "#" for the start of a comment at the start of a line, or after a blank.
func readEntries(name string) (entries []entry, _ error) {
	text, err := readSettings(name)
	for i, line := range strings.Split(text, "\n") {
		for _, start := range []string{" #", "\t#"} {
			line, _, _ = strings.Cut(line, start)
		}
		if line = record.Trim(line); line != "" && line[0] != '#' {
			entries = append(entries, entry{i + 1, line})
		}
	}
	return entries, err
}

func readSuffixList(name string) (domain.List, error) {
	text, err := readSettings(name)
	if err != nil {
		return domain.List{}, err
	}
	list, err := domain.ParseList(strings.NewReader(text))
	if err != nil {
		return list, fmt.Errorf("%s: %w", name, err)
	}
	return list, nil
}
