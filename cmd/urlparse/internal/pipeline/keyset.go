package pipeline

import (
	"encoding/binary"
	"hash/maphash"

	"github.com/urlparse/urlparse/internal/alias"
)

// A keySet holds keys, each with some bytes of its own. It takes about 16 bytes a key beyond
// those, where a Go map would take 50, and holds no pointers for the collector to follow.
type keySet struct {
	seed       maphash.Seed
	ownSize    int
	size       int      // how many keys it has
	held, paid int      // the bytes that it needs, and those that useMemory has been told of
	chunks     [][]byte // the entries: a key's length, the key, and its own bytes

	// The hash picks a table. They grow one at a time, so that growing leaves little garbage.
	tables [256]table

	warmed uint64 // keeps the compiler from dropping loads whose values are not needed
}

// A table has open addressing. A slot holds 24 bits of a key's hash and the key's place, or is 0.
type table struct {
	slots []uint64
	used  int
}

const (
	chunkBits = 20
	placeBits = 40 // a chunk's number, then an offset in it
)

func newKeySet(ownSize int) *keySet {
	collectGarbageEarly()
	// The first chunk stays empty, so that no place is 0.
	s := &keySet{seed: maphash.MakeSeed(), ownSize: ownSize, chunks: [][]byte{nil}}
	for i := range s.tables {
		s.tables[i].grow()
	}
	return s
}

// addAll adds keys in order, and gives use the own bytes of each. It reads the slots of
// several before it needs any, so that their cache misses, which are most of the time, overlap.
func (s *keySet) addAll(keys *keyList, use func(own []byte, isNew bool)) error {
	var hashes [32]uint64
	for start := 0; start < len(keys.ends); start += len(hashes) {
		group := min(len(hashes), len(keys.ends)-start)
		for i := range group {
			hashes[i] = maphash.String(s.seed, keys.key(start+i))
		}
		for _, hash := range hashes[:group] {
			slots := s.tables[byte(hash)].slots
			if slot := slots[hash>>placeBits&uint64(len(slots)-1)]; s.ownSize > 0 && slot != 0 {
				s.warmed += uint64(s.entry(slot)[0])
			} else {
				s.warmed += slot
			}
		}
		for i := range group {
			use(s.add(keys.key(start+i), hashes[i]))
		}
	}
	more := s.held - s.paid
	if s.paid = s.held; more == 0 {
		return nil
	}
	return useMemory(more)
}

func (s *keySet) add(key string, hash uint64) (own []byte, isNew bool) {
	t, tag := &s.tables[byte(hash)], hash>>placeBits
	if 4*t.used >= 3*len(t.slots) {
		t.grow()
	}
	mask := uint64(len(t.slots) - 1)
	for i := tag & mask; ; i = (i + 1) & mask {
		if t.slots[i] == 0 {
			t.slots[i], isNew = tag<<placeBits|s.store(key), true
			t.used++
			// A key has a slot in a table that may be half empty. One with a count is sorted in the end, which takes three words.
			s.size, s.held = s.size+1, s.held+len(key)+16+4*s.ownSize
		}
		if t.slots[i]>>placeBits == tag {
			if stored, own := s.open(t.slots[i]); isNew || stored == key {
				return own, isNew
			}
		}
	}
}

func (s *keySet) has(key string) bool {
	hash := maphash.String(s.seed, key)
	slots, tag := s.tables[byte(hash)].slots, hash>>placeBits
	mask := uint64(len(slots) - 1)
	for i := tag & mask; slots[i] != 0; i = (i + 1) & mask {
		if slots[i]>>placeBits != tag {
			continue
		}
		if stored, _ := s.open(slots[i]); stored == key {
			return true
		}
	}
	return false
}

func (t *table) grow() {
	old := t.slots
	t.slots = make([]uint64, max(2*len(old), 8))
	mask := uint64(len(t.slots) - 1)
	for _, slot := range old {
		if slot != 0 {
			i := slot >> placeBits & mask
			for t.slots[i] != 0 {
				i = (i + 1) & mask
			}
			t.slots[i] = slot
		}
	}
}

func (s *keySet) store(key string) (place uint64) {
	last := len(s.chunks) - 1
	if size := binary.MaxVarintLen32 + len(key) + s.ownSize; len(s.chunks[last])+size > min(cap(s.chunks[last]), 1<<chunkBits) {
		s.chunks, last = append(s.chunks, make([]byte, 0, max(size, 1<<chunkBits))), last+1
	}
	chunk := s.chunks[last]
	place = uint64(last)<<chunkBits | uint64(len(chunk))
	chunk = append(binary.AppendUvarint(chunk, uint64(len(key))), key...)
	s.chunks[last] = chunk[:len(chunk)+s.ownSize]
	return place
}

func (s *keySet) entry(slot uint64) []byte {
	return s.chunks[slot&(1<<placeBits-1)>>chunkBits][slot&(1<<chunkBits-1):]
}

func (s *keySet) open(slot uint64) (key string, own []byte) {
	entry := s.entry(slot)
	size, skip := binary.Uvarint(entry)
	return alias.Finished(entry[skip:][:size]), entry[skip:][size:][:s.ownSize]
}

// all gives each key with its own bytes, in no order.
func (s *keySet) all(yield func(key string, own []byte) bool) {
	for i := range s.tables {
		for _, slot := range s.tables[i].slots {
			if slot != 0 && !yield(s.open(slot)) {
				return
			}
		}
	}
}
