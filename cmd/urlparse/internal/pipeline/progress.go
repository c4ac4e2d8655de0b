package pipeline

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/output"
)

// A progress shows how much of a file has been read, once the run has proved long.
// The libraries for that link in net/http or a whole terminal toolkit.
type progress struct {
	file    *os.File
	console *Console
	size    int64 // 0 for no bar at all
	nextAt  time.Time
	isShown bool
}

const progressWidth = 30

func newProgress(file *inputFile, c *Console) progress {
	if !c.ShowsProgress || file.info == nil || !file.info.Mode().IsRegular() {
		return progress{}
	}
	return progress{file: file.handle, console: c, size: file.info.Size(), nextAt: time.Now().Add(500 * time.Millisecond)}
}

func (p *progress) update() {
	if p.size == 0 || time.Now().Before(p.nextAt) {
		return
	}
	if offset, err := p.file.Seek(0, io.SeekCurrent); err == nil {
		done := float64(min(offset, p.size)) / float64(p.size)
		p.console.writeMessages(fmt.Appendf(nil, "\r%3.0f%% |%s|", 100*done, output.Bar(done, progressWidth)))
		p.nextAt, p.isShown = time.Now().Add(100*time.Millisecond), true
	}
}

func (p *progress) clear() {
	if p.isShown {
		p.console.writeMessages(fmt.Appendf(nil, "\r%*s\r", len("100% ||")+progressWidth, ""))
		p.isShown = false
	}
}
