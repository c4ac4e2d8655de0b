package corpus

import (
	"maps"
	"math"
	"slices"
	"testing"
)

// Excuses counts the differences from a reference that a test lets pass. Each kind of excuse has
// a ceiling, so that a new fault which looks like a known difference still fails the test.
type Excuses struct{ used map[string]int }

// NewExcuses starts the count for a test of total inputs. A ceiling is the share of those that an excuse may cover.
// The counts are logged and checked when the test ends.
func NewExcuses(tb testing.TB, total int, ceilings map[string]float64) *Excuses {
	e := &Excuses{map[string]int{}}
	tb.Cleanup(func() {
		for _, name := range slices.Sorted(maps.Keys(e.used)) {
			// The inputs are drawn at random, so a count may be some standard deviations above its share.
			expected := ceilings[name] * float64(total)
			most := int(math.Ceil(expected + 3*math.Sqrt(expected)))
			tb.Logf("%s: %d of %d inputs excused, and the ceiling is %d", name, e.used[name], total, most)
			if e.used[name] > most {
				tb.Errorf("%s: too many inputs are excused", name)
			}
		}
	})
	return e
}

// Use counts one input as excused. An excuse that has no ceiling fails the test.
func (e *Excuses) Use(name string) { e.used[name]++ }
