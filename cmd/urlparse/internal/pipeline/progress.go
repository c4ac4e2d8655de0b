package pipeline

import (
	"fmt"
	"time"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/output"
	"github.com/urlparse/urlparse/cmd/urlparse/internal/source"
)

// A progress shows how much of a file has been read, once the run has proved long.
// The libraries for that link in net/http or a whole terminal toolkit.
type progress struct {
	file    *source.File // nil for no bar at all
	console *Console
	nextAt  time.Time
	isShown bool
}

const progressWidth = 30

func newProgress(file *source.File, c *Console) progress {
	if !c.ShowsProgress {
		return progress{}
	}
	return progress{file: file, console: c, nextAt: time.Now().Add(500 * time.Millisecond)}
}

func (p *progress) update() {
	if p.file == nil || time.Now().Before(p.nextAt) {
		return
	}
	if done, ok := p.file.Progress(); ok {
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
