package pipeline

import (
	"cmp"
	"encoding/binary"
	"slices"
	"strings"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
)

// A Counter counts rows.
type Counter struct {
	Total int
	top   int
	keys  *keySet
}

// NewCounter returns a counter that gives only the top largest counts, or all if that is 0.
func NewCounter(top int) *Counter { return &Counter{top: top, keys: newKeySet(8)} }

func (c *Counter) add(keys []string) {
	c.Total += len(keys)
	c.keys.addAll(keys, func(times []byte, _ bool) {
		binary.NativeEndian.PutUint64(times, binary.NativeEndian.Uint64(times)+1)
	})
}

// rows returns each count and then its row: the largest first, and equal ones by their values.
func (c *Counter) rows() (values []value.Value) {
	type count struct {
		key   string
		times int
	}
	var counts []count
	for key, times := range c.keys.all {
		counts = append(counts, count{key, int(binary.NativeEndian.Uint64(times))})
	}
	slices.SortFunc(counts, func(a, b count) int {
		if a.times != b.times {
			return b.times - a.times
		}
		return strings.Compare(a.key, b.key)
	})
	for _, c := range counts[:min(cmp.Or(c.top, len(counts)), len(counts))] {
		values = appendRowOf(append(values, value.Int(c.times)), c.key)
	}
	return values
}
