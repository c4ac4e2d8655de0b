package pipeline

import (
	"cmp"
	"encoding/binary"
	"iter"
	"slices"
	"strings"
	"sync"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
)

// A Counter is a sink that counts rows.
type Counter struct {
	Total int

	mutex sync.Mutex
	keys  *keySet
}

// NewCounter returns a counter that has counted nothing.
func NewCounter() *Counter { return &Counter{keys: newKeySet(8)} }

// Write counts at once, since the order does not matter.
func (c *Counter) Write(out *Results, b *Batch, part Part) {
	for i := part.URLs.Start; i < part.URLs.End; i++ {
		if !out.Accept(b, &b.URLs[i]) {
			continue
		}
		for row := b.RowsOf(i); len(row) > 0; row = row[b.width:] {
			if out.keys.addRow(row[:b.width]); len(out.keys.text) > flushSize {
				c.count(out)
			}
		}
	}
	c.count(out)
}

func (c *Counter) count(out *Results) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.Total += len(out.keys.ends)
	out.stopIf(c.keys.addAll(&out.keys, func(times []byte, _ bool) {
		binary.NativeEndian.PutUint64(times, binary.NativeEndian.Uint64(times)+1)
	}))
	out.keys.clear()
}

// Rows gives the top largest counts, or all if that is 0, each before its row. Equal ones are in the order of their values.
// It gives so many rows at a time.
func (c *Counter) Rows(top, atOnce int) iter.Seq[[]value.Value] {
	type count struct {
		key   string
		times int
	}
	return func(yield func([]value.Value) bool) {
		counts := make([]count, 0, c.keys.size)
		for key, times := range c.keys.all {
			counts = append(counts, count{key, int(binary.NativeEndian.Uint64(times))})
		}
		slices.SortFunc(counts, func(a, b count) int {
			if a.times != b.times {
				return b.times - a.times
			}
			return strings.Compare(a.key, b.key)
		})
		var values []value.Value
		for some := range slices.Chunk(counts[:min(cmp.Or(top, len(counts)), len(counts))], atOnce) {
			values = values[:0]
			for _, c := range some {
				values = appendRowOf(append(values, value.Int(c.times)), c.key)
			}
			if !yield(values) {
				return
			}
		}
	}
}
