package command

import (
	"io/fs"
	"os"
	"runtime"

	"golang.org/x/term"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/output"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/pipeline"
	"github.com/urlparse/urlparse/internal/secret"
)

// An app is one run of the command, and what it knows of its streams.
type app struct {
	console       *pipeline.Console
	style         output.Style // of standard output
	errorTerminal bool
}

func newApp(args []string) *app {
	a := &app{errorTerminal: isTerminal(os.Stderr)}
	a.style.Terminal = isTerminal(os.Stdout)
	a.style.Color = a.style.Terminal && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && enableColor(os.Stdout)
	a.console = &pipeline.Console{
		Out: os.Stdout, Errors: os.Stderr,
		IsShared:      isSameFile(os.Stdout, os.Stderr),
		ShowsProgress: a.errorTerminal && !a.style.Terminal,
		Hide:          func(message string) string { return secret.HideArguments(message, args) },
	}
	return a
}

func isPipeOrFile(f *os.File) bool {
	info, err := f.Stat()
	return err == nil && info.Mode()&fs.ModeCharDevice == 0
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

func isSameFile(a, b *os.File) bool {
	infoA, errA := a.Stat()
	infoB, errB := b.Stat()
	// Windows gives no pipe or console an identity, and takes them all for the same.
	return errA == nil && errB == nil && os.SameFile(infoA, infoB) && runtime.GOOS != "windows" || isTerminal(a) && isTerminal(b)
}
