package pipeline

import (
	"sync"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/value"
)

// A Set holds keys. As a sink, it takes those of each batch.
type Set struct {
	mutex sync.Mutex
	keys  *keySet
}

// NewSet returns an empty set.
func NewSet() *Set { return &Set{keys: newKeySet(0)} }

func (s *Set) Write(out *Results, b *Batch, part Part) {
	for i := part.URLs.Start; i < part.URLs.End; i++ {
		if out.Accept(b, &b.URLs[i]) && b.Keys[i].Kind != value.Missing {
			out.keys.add(b.Keys[i].Text)
		}
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	out.stopIf(s.keys.addAll(&out.keys, func([]byte, bool) {}))
	out.keys.clear()
}

// Has reports whether the set has taken a key as a sink. It is safe for concurrent use once that job has ended.
func (s *Set) Has(key string) bool { return s.keys.has(key) }
