// Command bench times this library beside its peers and prints a Markdown table.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"
)

var (
	rounds = flag.Int("rounds", 15, "turns that each contender takes; the median is reported")
	only   = flag.String("only", "", "run only the rows that match this regular expression")
	shapes = flag.Bool("shapes", false, "time awkward input at 1 MB and 10 MB instead")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	wanted, err := regexp.Compile(*only)
	if err != nil {
		log.Fatal(err)
	}
	if *shapes {
		printShapes(wanted)
		return
	}
	warnOfSample()
	python := startPython(os.Getenv("URLPARSE_PYTHON"))
	fmt.Printf("%s, %s/%s. Nanoseconds an item, median of %d turns.\n\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, *rounds)
	fmt.Println("| Work | urlparse | Allocations | net/url | Times as fast | Append form | fasthttp | CPython |\n|---|--:|--:|--:|--:|--:|--:|--:|")
	for _, r := range rootRows {
		if wanted.MatchString(r.name) {
			w := r.work()
			t := race(w.items, timed(w.ours), timed(w.standard), timed(w.reusing), timed(w.peer), python.timer(w.python, w.pythonInput))
			printRow(r.name, w, t)
		}
	}
}

func printRow(name string, w work, t []float64) {
	cells := []string{name, figure(t[0]), fmt.Sprintf("%.2f", allocations(w.ours)/float64(w.items)), figure(t[1]), fmt.Sprintf("%.1f", t[1]/t[0])}
	for _, ns := range t[2:] {
		cells = append(cells, figure(ns))
	}
	fmt.Printf("| %s |\n", strings.Join(cells, " | "))
}

func figure(ns float64) string {
	switch {
	case ns == 0:
		return ""
	case ns < 100:
		return fmt.Sprintf("%.1f", ns)
	}
	return fmt.Sprintf("%.0f", ns)
}

// A timer takes one turn, and returns the time of one pass over the input. A nil timer sits out.
type timer func() time.Duration

// timed repeats a pass for long enough that the garbage collector's share is counted.
func timed(pass func()) timer {
	if pass == nil {
		return nil
	}
	return func() time.Duration {
		runtime.GC()
		start, passes := time.Now(), 0
		for ; time.Since(start) < 40*time.Millisecond; passes++ {
			pass()
		}
		return time.Since(start) / time.Duration(passes)
	}
}

// race gives the timers turns, so that noise meets all alike, and returns each one's median for an item.
func race(items int, timers ...timer) []float64 {
	turns := make([][]time.Duration, len(timers))
	for range *rounds {
		for i, t := range timers {
			if t != nil {
				turns[i] = append(turns[i], t())
			}
		}
	}
	medians := make([]float64, len(timers))
	for i, times := range turns {
		if slices.Sort(times); times != nil {
			medians[i] = float64(times[len(times)/2]) / float64(items)
		}
	}
	return medians
}

func allocations(pass func()) float64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	const passes = 8
	for range passes {
		pass()
	}
	runtime.ReadMemStats(&after)
	return float64(after.Mallocs-before.Mallocs) / passes
}
