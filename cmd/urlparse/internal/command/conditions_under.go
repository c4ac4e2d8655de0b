package command

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/pipeline"
	"github.com/urlparse/urlparse/domain"
	"github.com/urlparse/urlparse/internal/scan"
)

// parents are the names of --under. A host is looked up once for each of its labels, however many names there are.
type parents struct {
	names      map[string]struct{}
	exceptions *parents // those of a block list
	longest    int
}

func readParents(names, files []string, console *pipeline.Console) (*parents, error) {
	p := &parents{names: map[string]struct{}{}, exceptions: &parents{names: map[string]struct{}{}}}
	for _, name := range names {
		if err := p.add(name); err != nil {
			return nil, fmt.Errorf("--under: %w", err)
		}
	}
	for _, file := range files {
		unused, err := p.addFile(file)
		if err != nil {
			return nil, err
		} else if unused > 0 {
			console.Say("%s: passed over %d of its rules, since only those for a whole host, such as ||example.com^, are read", file, unused)
		}
	}
	return p, nil
}

// addFile returns how many rules of an ad blocker's list it could not use. In any other file, such a line is an error.
func (p *parents) addFile(file string) (unused int, _ error) {
	entries, err := readEntries(file)
	isBlockList := slices.ContainsFunc(entries, func(e entry) bool { return strings.HasPrefix(strings.TrimPrefix(e.text, "@@"), "||") })
	for _, e := range entries {
		switch {
		case isBlockList && (strings.HasPrefix(e.text, "!") || strings.HasPrefix(e.text, "[Adblock")):
		case isBlockList && strings.HasPrefix(e.text, "."): // There ".com" is text to search a URL for, and no name.
			unused++
		case strings.HasPrefix(e.text, "@@||") && p.exceptions.addEntry(e.text[len("@@"):]) == nil:
		case !strings.HasPrefix(e.text, "!") && p.addEntry(e.text) == nil:
		case isBlockList:
			unused++
		default:
			return 0, fmt.Errorf("%s: line %d: %w", file, e.line, errParent)
		}
	}
	return unused, err
}

var errParent = errors.New("want a host's name alone, such as example.com, which covers the names below it too")

// addEntry takes a name, *.name or ||name^, or a hosts file's address and names.
func (p *parents) addEntry(entry string) error {
	if len(entry) > len("||^") && strings.HasPrefix(entry, "||") && strings.HasSuffix(entry, "^") {
		return p.add(entry[len("||") : len(entry)-len("^")])
	}
	names := strings.Fields(entry)
	if len(names) > 1 {
		if _, err := netip.ParseAddr(names[0]); err != nil {
			return errParent
		}
		names = names[1:]
	}
	for _, name := range names {
		if err := p.add(strings.TrimPrefix(name, "*.")); err != nil {
			return err
		}
	}
	return nil
}

// A browser allows these in a host, but in a list they are the syntax of some other tool.
var foreignSyntax = scan.AnyOf(`*,;"'=$`)

func (p *parents) add(name string) error {
	if strings.Contains(name, ":") && !strings.HasPrefix(name, "[") {
		name = "[" + name + "]"
	}
	ascii, err := domain.ToASCII(strings.TrimPrefix(name, "."))
	ascii = strings.TrimSuffix(ascii, ".")
	if err != nil || ascii == "" || foreignSyntax.OccursIn(ascii) {
		return errParent
	}
	p.names[ascii], p.longest = struct{}{}, max(p.longest, len(ascii))
	return nil
}

// cover reports whether a host in ASCII is under any of the parents. The map only finds the one to ask domain.Under about.
func (p *parents) cover(host string) bool {
	for rest, more := strings.TrimSuffix(host, "."), true; more; _, rest, more = strings.Cut(rest, ".") {
		if len(rest) <= p.longest {
			if _, found := p.names[rest]; found {
				return domain.Under(host, rest) && (p.exceptions == nil || !p.exceptions.cover(host))
			}
		}
	}
	return false
}

// has reports whether a host in ASCII is one of the parents itself.
func (p *parents) has(host string) bool {
	_, found := p.names[strings.TrimSuffix(host, ".")]
	return found
}
