package main

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"regexp"
	"strings"

	"mvdan.cc/xurls/v2"

	"github.com/urlparse/urlparse/internal/testkit/corpus"
	"github.com/urlparse/urlparse/links"
	secrets "github.com/urlparse/urlparse/redact"
)

// In these rows an item is a line of a log.
var (
	linkRows = []row{
		{"`links.All`, a log, whole", func() work { return findLinks([]string{strings.Join(logLines(), "")}) }},
		{"`links.All`, a log, line by line", func() work { return findLinks(logLines()) }},
	}
	secretRows = []row{
		{"`redact.Text`, a log, whole", func() work { return hideSecrets([]string{strings.Join(logLines(), "")}) }},
		{"`redact.Text`, a log, line by line", func() work { return hideSecrets(logLines()) }},
	}
	loggerRows = []row{{"`redact.Writer` under slog's JSON handler, no secret", logThroughWriter}}
)

const linesInLog = 4000

// logLines returns an application's log, with a link in one line of four and a secret in one of a hundred.
func logLines() []string {
	urls, random := readLines("web.txt"), corpus.NewRandom(1)
	lines := make([]string, linesInLog)
	for i := range lines {
		message := random.Pick(`msg="cache miss" key=user:`, `msg="job done" code=200 took_ms=`, `msg="signed in" user=ann@example.com session=`,
			`msg="slow query: waiting for a lock on table orders" rows=`) + fmt.Sprint(random.IntN(9000))
		switch {
		case i%200 == 0:
			message = `msg="cannot reach postgres://app:hunter2@db:5432/shop, retrying"`
		case i%100 == 0:
			message = `msg="fetch failed" err="Get \"https://api.example.com/v1/items?page=2&token=0a1b2c3d\": EOF"`
		case i%4 == 0:
			message = `msg="fetched ` + urls[random.IntN(len(urls))] + `" status=200`
		}
		lines[i] = fmt.Sprintf("2026-03-03T10:%02d:%02d.%03dZ level=info request=%08x %s\n", i/60%60, i%60, i%1000, random.Uint32(), message)
	}
	return lines
}

func findLinks(texts []string) work {
	peer := xurls.Strict()
	return work{
		items: linesInLog,
		ours: func() {
			each(texts, func(text string) {
				for link := range links.All(text) {
					sink += link.End
				}
			})
		},
		peer: func() { each(texts, func(text string) { sink += len(peer.FindAllStringIndex(text, -1)) }) },
	}
}

// hideSecrets has as its peer what people write by hand: one rule for passwords, and one for four names.
func hideSecrets(texts []string) work {
	password := regexp.MustCompile(`(://[^:/@ ]*:)[^@ ]+@`)
	parameter := regexp.MustCompile(`((?:password|token|secret|api_key)=)[^&" ]+`)
	return work{
		items: linesInLog,
		ours:  func() { each(texts, redactText) },
		peer: func() {
			each(texts, func(text string) {
				sink += len(parameter.ReplaceAllString(password.ReplaceAllString(text, "${1}xxxxx@"), "${1}xxxxx"))
			})
		},
	}
}

func logThroughWriter() work {
	urls := readLines("web.txt")
	urls = urls[:min(len(urls), linesInLog)]
	logTo := func(w io.Writer) func() {
		logger := slog.New(slog.NewJSONHandler(w, nil))
		return func() {
			each(urls, func(url string) {
				logger.LogAttrs(context.Background(), slog.LevelInfo, "fetched", slog.String("url", url), slog.Int("status", 200), slog.String("user", "ann@example.com"))
			})
		}
	}
	return work{items: len(urls), ours: logTo(secrets.NewWriter(io.Discard)), standard: logTo(io.Discard)}
}

func redactText(text string) { sink += len(secrets.Text(text)) }

func findEverything(text string) {
	for link := range (links.Finder{BareHosts: true, Emails: true}).All(text) {
		sink += link.End
	}
}
