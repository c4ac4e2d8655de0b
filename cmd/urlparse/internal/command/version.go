package command

import "runtime/debug"

// release is set by the linker in a release's archives.
var release string

// unreleased is the version that the source is on its way to.
const unreleased = "v0.3.0-dev"

// version prefers what the go tool recorded: a module's version, or the commit of a
// checkout. It records neither under "go run" or -buildvcs=false, nor without git.
func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return unreleased
}
