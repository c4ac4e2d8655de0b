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

// A Counter is a sink that counts rows. Each worker counts by itself until it has many distinct ones,
// since cores that all wrote to the same counts would spend their time handing those over.
type Counter struct {
	// Total is set by [Counter.Rows].
	Total int

	mutex   sync.Mutex
	keys    *keySet
	workers []*Results
}

const countSize = 8

// NewCounter returns a counter that has counted nothing.
func NewCounter() *Counter { return &Counter{keys: newKeySet(countSize)} }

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
	const mostOwn = 4 << 20
	if out.counts == nil {
		c.mutex.Lock()
		c.workers, out.counts = append(c.workers, out), newKeySet(countSize)
		c.mutex.Unlock()
	}
	out.stopIf(out.counts.addAll(&out.keys, func(times []byte, _ bool) { addTo(times, 1) }))
	if out.keys.clear(); out.counts.paid > mostOwn {
		out.stopIf(c.merge(out))
	}
}

func addTo(times []byte, more uint64) {
	binary.NativeEndian.PutUint64(times, binary.NativeEndian.Uint64(times)+more)
}

// merge moves a worker's own counts to the common ones.
func (c *Counter) merge(out *Results) error {
	var keys keyList
	var counts []uint64
	for key, times := range out.counts.all {
		keys.add(key)
		counts = append(counts, binary.NativeEndian.Uint64(times))
	}
	keyMemory.Add(int64(-out.counts.paid))
	out.counts = newKeySet(countSize)
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.keys.addAll(&keys, func(times []byte, _ bool) {
		addTo(times, counts[0])
		c.Total, counts = c.Total+int(counts[0]), counts[1:]
	})
}

// Rows gives the top largest counts, or all if that is 0, each before its row. Equal ones are in the order of their values.
// It gives so many rows at a time.
func (c *Counter) Rows(top, atOnce int) iter.Seq[[]value.Value] {
	type count struct {
		key   string
		times int
	}
	return func(yield func([]value.Value) bool) {
		for _, out := range c.workers {
			_ = c.merge(out) // The keys were within the limit while some of them were held twice.
		}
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
