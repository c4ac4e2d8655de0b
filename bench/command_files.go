package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/urlparse/urlparse"
)

// writeCommandFiles puts the URLs of web.txt into each kind of file.
func writeCommandFiles(dir string) {
	urls := readLines("web.txt")
	url := func(i int) string { return urls[i%len(urls)] }
	writePieces := func(name, header, footer string, goesOn func(pieces, size int) bool, piece func(i int) string) {
		file := must(os.Create(filepath.Join(dir, name)))
		w := bufio.NewWriter(file)
		size := must(w.WriteString(header))
		for i := 0; goesOn(i, size); i++ {
			size += must(w.WriteString(piece(i)))
		}
		must(w.WriteString(footer))
		err := w.Flush()
		if size > 1<<20 {
			err = errors.Join(err, file.Sync()) // Or the system would write it out on one of the cores, during the timing.
		}
		if err = errors.Join(err, file.Close()); err != nil {
			log.Fatal(err)
		}
	}
	write := func(name, header string, goesOn func(lines, size int) bool, line func(i int) string) {
		writePieces(name, header, "", goesOn, func(i int) string { return line(i) + "\n" })
	}
	times := func(n int) func(int, int) bool { return func(lines, _ int) bool { return lines < n } }
	to200MB := func(_, size int) bool { return size < 200e6 }
	escape := strings.NewReplacer(" ", "%20", `"`, "%22", ",", "%2C").Replace // so that awk can find the column

	write("web.txt", "", times(100*len(urls)), url)
	write("bad.txt", "", times(100*len(urls)), func(i int) string { return strings.Replace(url(i), "://", "://[", 1) })
	write("distinct.txt", "", times(3_000_000), func(i int) string { return fmt.Sprintf("%s?n=%d", url(i*7919), i) })
	write("web.csv", "id,time,title,url,status,bytes\n", to200MB, func(i int) string {
		return fmt.Sprintf(`%d,2026-03-03T10:00:01Z,"Page %d",%s,200,%d`, i, i, escape(url(i)), i%9000)
	})
	write("web.jsonl", "", to200MB, func(i int) string {
		return fmt.Sprintf(`{"id":%d,"time":"2026-03-03T10:00:01Z","title":"Page %d","url":%s,"status":200,"bytes":%d}`, i, i, must(json.Marshal(url(i))), i%9000)
	})
	write("web.log", "", to200MB, func(i int) string {
		const agent = "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0 Safari/537.36"
		path := strings.TrimPrefix(must(urlparse.Split(url(i+1))).Path, "/")
		return fmt.Sprintf(`192.0.2.%d - - [03/Mar/2026:10:00:01 +0000] "GET /%s HTTP/1.1" 200 %d "%s" "%s"`, i%250, escape(path), i%9000, escape(url(i)), agent)
	})
	write("million.txt", "", times(1_000_000), func(i int) string { return fmt.Sprintf("%s?n=%d", url(i*7919), i) })

	lines := logLines()
	logLine := func(i int) string { return lines[i%len(lines)] }
	writePieces("app.log", "", "", to200MB, logLine)
	writePieces("one-line.log", "", "\n", to200MB, func(i int) string { return strings.ReplaceAll(logLine(i), "\n", " ") })
	writePieces("one-line.json", `{"log":{"entries":[`, "{}]}}", to200MB, func(i int) string {
		return fmt.Sprintf(`{"started":"2026-03-03T10:00:01Z","request":{"method":"GET","url":%s,"headers":[{"name":"Accept","value":"text/html"}]},"response":{"status":200,"size":%d}},`,
			must(json.Marshal(url(i))), i%9000)
	})
	writePieces("sitemap.xml", `<?xml version="1.0"?><urlset>`, "</urlset>", to200MB, func(i int) string {
		return fmt.Sprintf("<url><loc>%s</loc><lastmod>2026-03-03</lastmod></url>\n", html.EscapeString(url(i)))
	})
	write("page.html", "<!doctype html>\n", to200MB, func(i int) string {
		return fmt.Sprintf(`<div class="item"><h2><a href="%s">Page %d</a></h2><p>Some words about <em>this</em> page, and why to read it.</p><img src="/img/%d.png" alt=""></div>`,
			html.EscapeString(url(i)), i, i)
	})
	for i := range 10_000 {
		folder := filepath.Join("small", fmt.Sprint(i/100))
		if err := os.MkdirAll(filepath.Join(dir, folder), 0o700); err != nil {
			log.Fatal(err)
		}
		writePieces(filepath.Join(folder, fmt.Sprint(i, ".md")), "", "", times(20), func(line int) string { return logLine(20*i + line) })
	}
	for _, count := range []int{1, 100_000} {
		write(fmt.Sprint(count, ".hosts"), "", times(count), func(i int) string { return fmt.Sprintf("0.0.0.0 ads%d.tracker-%d.example", i%7, i) })
	}
}
