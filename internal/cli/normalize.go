package cli

import (
	"bytes"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse/internal/syntax"
	"github.com/urlparse/urlparse/rfc3986"
)

func (a *app) normalize() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "normalize [URL...]",
		Short: "Write URLs in one form, to compare or deduplicate them",
		Long: `Write URLs in the normal form of RFC 3986: a lower-case scheme and host, punycode, no
default port, no dot segments, and each character escaped in one way.`,
		Example: `  urlparse normalize 'HTTP://Example.com:80/a/../%7eann'
  urlparse normalize --unique --drop-fragment --sort-query -i crawl.txt`,
	}
	unique := cmd.Flags().Bool("unique", false, "print each result once (memory grows with the number of distinct URLs)")
	dropFragment := cmd.Flags().Bool("drop-fragment", false, `remove "#" and what follows`)
	sortQuery := cmd.Flags().Bool("sort-query", false, "sort the parameters by name, keeping the order of repeats")
	assumed, in := addAssumedScheme(cmd), addInput(cmd)

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if *unique {
			a.out = &uniqueWriter{out: a.out, seen: map[string]struct{}{}, aligned: in.aligned}
		}
		return a.run(in, args, func(dst []byte, url string) ([]byte, error) {
			url = assumed.apply(url)
			normal, err := rfc3986.Normalize(url)
			if err != nil {
				return nil, adviseOnScheme(url, err)
			}
			if *dropFragment {
				normal, _ = syntax.CutBefore(normal, '#')
			}
			if *sortQuery {
				normal = withSortedQuery(normal)
			}
			return append(append(dst, normal...), '\n'), nil // a normal form is plain ASCII
		})
	}
	return cmd
}

func withSortedQuery(url string) string {
	r := syntax.Split(url)
	if !strings.Contains(r.Query, "&") {
		return url
	}
	fields := strings.Split(r.Query[len("?"):], "&")
	slices.SortStableFunc(fields, func(a, b string) int {
		first, _, _ := strings.Cut(a, "=")
		second, _, _ := strings.Cut(b, "=")
		return strings.Compare(first, second)
	})
	r.Query = "?" + strings.Join(fields, "&")
	return r.String()
}

// A uniqueWriter is given whole lines, and drops or empties those that it has seen.
type uniqueWriter struct {
	out     io.Writer
	seen    map[string]struct{}
	aligned bool
	fresh   []byte
}

func (w *uniqueWriter) Write(text []byte) (int, error) {
	w.fresh = w.fresh[:0]
	for line := range bytes.Lines(text) {
		if _, repeated := w.seen[string(line)]; !repeated {
			w.seen[string(line)], w.fresh = struct{}{}, append(w.fresh, line...)
		} else if w.aligned {
			w.fresh = append(w.fresh, '\n')
		}
	}
	_, err := w.out.Write(w.fresh)
	return len(text), err
}
