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
	rounds  = flag.Int("rounds", 15, "turns that each contender takes; the median is reported")
	only    = flag.String("only", "", "run only the rows that match this regular expression")
	shapes  = flag.Bool("shapes", false, "time awkward input at 1 MB and 10 MB instead")
	command = flag.Bool("command", false, "time the command on files of 200 MB instead")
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
	if *command {
		printCommands(wanted)
		return
	}
	python, w3lib, node := startPython(os.Getenv("URLPARSE_PYTHON")), startW3lib(), startNode()
	fmt.Printf("%s, %s/%s. Nanoseconds an item, median of %d turns.\n\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, *rounds)
	fmt.Println("| Work | urlparse | Allocations | Against | Its time | Times as fast | Others |\n|---|--:|--:|---|--:|--:|---|")
	printRows(rootRows, wanted, func(w work) []rival {
		return []rival{{"net/url", timed(w.standard)}, {"append form", timed(w.reusing)}, {"fasthttp", timed(w.peer)}, {"CPython", python.timer(w.script, w.scriptInput)}}
	})
	printRows(carryingRows, wanted, func(w work) []rival { return []rival{{"net/url", timed(w.standard)}} })
	printRows(whatwgRows, wanted, func(w work) []rival { return []rival{{"net/url", timed(w.standard)}, {"nlnwa", timed(w.peer)}} })
	printRows(domainRows, wanted, func(w work) []rival { return []rival{{"publicsuffix", timed(w.peer)}} })
	printRows(keyRows, wanted, func(w work) []rival {
		return []rival{{"purell", timed(w.peer)}, {"w3lib", w3lib.timer(w.script, w.scriptInput)}}
	})
	printRows(patternRows(), wanted, func(w work) []rival {
		return []rival{{"net/url", timed(w.standard)}, {"Node", node.timer(w.script, w.scriptInput)}, {"dunglas", timed(w.peer)}}
	})
	printRows(setRows(), wanted, func(w work) []rival {
		return []rival{{"10 patterns", timed(w.standard)}, {"those and 9,990 that never match", timed(w.peer)}}
	})
	printRows(linkRows, wanted, func(w work) []rival { return []rival{{"xurls", timed(w.peer)}} })
	printRows(secretRows, wanted, func(w work) []rival { return []rival{{"regexp", timed(w.peer)}} })
	printRows(loggerRows, wanted, func(w work) []rival { return []rival{{"slog alone", timed(w.standard)}} })
	runtime.KeepAlive(sink)
}

// A rival does the same work. A row's first is what it is measured against.
type rival struct {
	name string
	timer
}

func printRows(rows []row, wanted *regexp.Regexp, rivalsFor func(work) []rival) {
	for _, r := range rows {
		if !wanted.MatchString(r.name) {
			continue
		}
		w := r.work()
		rivals := rivalsFor(w)
		t := race(w.items, append([]timer{timed(w.ours)}, convert(rivals, func(r rival) timer { return r.timer })...)...)
		var others []string
		for i, ns := range t[2:] {
			if ns > 0 {
				others = append(others, rivals[1+i].name+" "+figure(ns))
			}
		}
		fmt.Printf("| %s | %s | %.2f | %s | %s | %.1f | %s |\n", r.name, figure(t[0]), allocations(w.ours)/float64(w.items),
			rivals[0].name, figure(t[1]), t[1]/t[0], strings.Join(others, "; "))
	}
}

func figure(ns float64) string {
	if ns < 100 {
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
		slices.Sort(times)
		if times != nil {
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
