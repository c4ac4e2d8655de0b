package corpus

import (
	"runtime/debug"
	"slices"
)

// HasRaceDetector reports whether the test was built with -race. A sync.Pool then drops
// some of what it is given, so allocations cannot be counted.
func HasRaceDetector() bool {
	info, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}
