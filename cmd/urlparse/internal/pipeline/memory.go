package pipeline

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"runtime/debug"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/pbnjay/memory"
)

// keyMemory is how many bytes all the sets and counters of the process hold.
var keyMemory atomic.Int64

// keyLimit is GOMEMLIMIT, or else half of what the machine or its container has. Go would end in a crash when memory ran out.
var keyLimit = sync.OnceValue(func() int64 {
	if limit := debug.SetMemoryLimit(-1); limit < math.MaxInt64 {
		return limit
	}
	total := cmp.Or(memory.TotalMemory(), math.MaxUint)
	for _, path := range []string{"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"} {
		text, _ := os.ReadFile(path) // Outside a container there is none, or it says "max".
		if limit, err := strconv.ParseUint(strings.TrimSpace(string(text)), 10, 64); err == nil {
			total = min(total, limit)
		}
	}
	return int64(min(total, math.MaxUint) / 2)
})

// useMemory adds to what the keys hold, and fails past the limit.
func useMemory(size int) error {
	if keyMemory.Add(int64(size)) <= keyLimit() {
		return nil
	}
	return fmt.Errorf("the distinct values need more than %d MiB of memory: raise GOMEMLIMIT, or print them with split --get and let sort, "+
		"which can use the disk, do the rest: sort -u, sort | uniq -c | sort -rn, or comm for two sorted lists", keyLimit()>>20)
}

// collectGarbageEarly is for a run that keeps a key for each distinct value. The keys cost the collector
// nothing to scan, and by default as much garbage again could pile up beside them. The user's GOGC wins.
func collectGarbageEarly() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(10)
	}
}
