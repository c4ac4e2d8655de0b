package pipeline

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/output"
)

// A Policy says what a bad record leads to.
type Policy string

// The policies. The zero Policy is Report.
const (
	Report Policy = "report" // a message, and in the end status 1
	Warn   Policy = "warn"   // a message
	Skip   Policy = "skip"   // in the end, one message with their number
	Stop   Policy = "stop"   // a message, and at once status 1
)

// The exit statuses.
const (
	statusBadInput = 1
	statusFailed   = 2 // usage or I/O
)

// errStopped ends a run under [Stop]. Its cause has been reported.
var errStopped = errors.New("stopped at a bad record")

// A Console is where a run writes, and what it has to say in the end.
type Console struct {
	Out, Errors io.Writer

	// IsShared says that both lead to one place, where messages must stand among the results.
	IsShared bool

	// ShowsProgress allows a progress bar on Errors.
	ShowsProgress bool

	// Hide takes the secrets out of a message that may repeat arguments, as those of the system do.
	Hide func(message string) string

	status        int
	sawEmptyInput bool
}

// HadNoInput reports whether the last file had nothing in it.
func (c *Console) HadNoInput() bool { return c.sawEmptyInput }

// Status returns the exit status.
func (c *Console) Status() int { return c.status }

// Say writes a message. Unless it is a count, the caller must set a status too.
func (c *Console) Say(format string, args ...any) {
	c.writeMessages(output.AppendMessage(nil, "urlparse: "+c.Hide(fmt.Sprintf(format, args...))))
}

// HasFailed reports whether there was a usage or I/O error.
func (c *Console) HasFailed() bool { return c.status == statusFailed }

// Fail reports a usage or I/O error.
func (c *Console) Fail(err error) {
	if !isClosedPipe(err) {
		c.status = statusFailed
		c.Say("%v", err)
	}
}

// FoundBadInput sets the exit status, unless the policy lets that pass.
func (c *Console) FoundBadInput(p Policy) {
	if p != Warn && p != Skip {
		c.status = max(c.status, statusBadInput)
	}
}

func (c *Console) writeMessages(text []byte) {
	if len(text) > 0 {
		_, _ = c.Errors.Write(text) // There is nowhere left to report a failure.
	}
}

// files returns the regular files that the console writes to.
func (c *Console) files() (files []fs.FileInfo) {
	for _, stream := range []io.Writer{c.Out, c.Errors} {
		if file, ok := stream.(*os.File); ok {
			if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
				files = append(files, info)
			}
		}
	}
	return files
}
