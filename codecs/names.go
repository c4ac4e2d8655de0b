package codecs

import (
	"fmt"
	"slices"
	"strings"
	"sync"
)

// A namedRun is consecutive code points with one name, in which "#" stands for the code point in hex.
type namedRun struct {
	last rune
	name string
}

var (
	readNames sync.Once
	namedRuns []namedRun
)

// loadNames reads a list of runs that covers all of Unicode. Each is its size,
// how many bytes its name shares with the one before, and the rest of its name.
func loadNames() {
	r := open("names")
	namedRuns = make([]namedRun, r.number())
	run := namedRun{last: -1}
	for i := range namedRuns {
		run.last += rune(r.number())
		run.name = run.name[:r.number()] + r.blob()
		namedRuns[i] = run
	}
}

func runeName(r rune) string {
	readNames.Do(loadNames)
	i, _ := slices.BinarySearchFunc(namedRuns, r, func(run namedRun, r rune) int { return int(run.last - r) })
	if before, after, numbered := strings.Cut(namedRuns[i].name, "#"); numbered {
		return fmt.Sprintf("%s%04X%s", before, r, after)
	}
	return namedRuns[i].name
}
