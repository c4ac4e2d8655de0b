package codecs

import (
	"cmp"
	"slices"
)

// A run maps size consecutive keys to as many consecutive values.
type run struct{ key, value, size int32 }

func inverted(runs []run) []run {
	inverse := make([]run, len(runs))
	for i, r := range runs {
		inverse[i] = run{r.value, r.key, r.size}
	}
	return inverse
}

// A mapping looks up small keys directly, and searches the runs for the rest.
type mapping struct {
	direct []int32 // one more than the value, or 0
	runs   []run
}

const directKeys = 1 << 16

func newMapping(runs ...[]run) mapping {
	var m mapping
	for _, r := range slices.Concat(runs...) {
		if r.key+r.size > directKeys {
			m.runs = append(m.runs, r)
		}
		for key := r.key; key < min(r.key+r.size, directKeys); key++ {
			m.direct = append(m.direct, make([]int32, max(int(key)+1-len(m.direct), 0))...)
			m.direct[key] = r.value + key - r.key + 1
		}
	}
	slices.SortFunc(m.runs, func(a, b run) int { return cmp.Compare(a.key, b.key) })
	return m
}

func (m *mapping) get(key int32) (value int32, ok bool) {
	if int(key) < len(m.direct) {
		return m.direct[key] - 1, m.direct[key] != 0
	}
	i, _ := slices.BinarySearchFunc(m.runs, key, func(r run, key int32) int { return cmp.Compare(r.key+r.size-1, key) })
	if i == len(m.runs) || key < m.runs[i].key {
		return 0, false
	}
	return m.runs[i].value + key - m.runs[i].key, true
}
