package urlparse

import (
	"hash/maphash"
	"math/bits"
)

// The seed is random, so that no query can be made to collide.
var nameSeed = maphash.MakeSeed()

// fields groups the pairs by name. It sizes everything before filling it: with a growing
// map and slices, a query of a million names cost over twice as much for each.
func (p Pairs) fields() Fields {
	if len(p) == 0 {
		return nil
	}
	places, counts := p.placeNames()
	fields, values := make(Fields, len(counts)), make([]string, len(p))
	for i, pair := range p {
		field, count := &fields[places[i]], counts[places[i]]
		if field.Values == nil {
			field.Name, field.Values, values = pair.Name, values[:0:count], values[count:]
		}
		field.Values = append(field.Values, pair.Value)
	}
	return fields
}

// placeNames numbers the names in the order first seen.
// It returns the number of each pair's name, and how many pairs have each.
func (p Pairs) placeNames() (places, counts []int) {
	// An open hash table. A slot's low bits are one more than the index of the
	// first pair with a name, and its high bits are those of the name's hash.
	size := 1 << bits.Len(uint(len(p)+len(p)/2))
	numbers := make([]int, 2*len(p)+size)
	places, counts, slots := numbers[:len(p)], numbers[len(p):len(p)], numbers[2*len(p):]
	low := size - 1
	for i, pair := range p {
		hash := int(maphash.String(nameSeed, pair.Name))
		at := hash & low
		for slots[at] != 0 && (slots[at]&^low != hash&^low || p[slots[at]&low-1].Name != pair.Name) {
			at = (at + 1) & low
		}
		if slots[at] == 0 {
			slots[at], places[i], counts = hash&^low|(i+1), len(counts), append(counts, 0)
		}
		places[i] = places[slots[at]&low-1]
		counts[places[i]]++
	}
	return places, counts
}
