package main

import (
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

// sedSecrets has one rule for passwords, and one for four names.
const sedSecrets = `sed -E 's#(://[^:/@ ]*:)[^@ ]+@#\1xxxxx@#g; s#((password|token|secret|api_key)=)[^&" ]+#\1xxxxx#g'`

// In each group, the first of the shell commands is what the others are measured against.
var commandGroups = [][]string{
	{
		"cut -d/ -f3 web.txt",
		"urlparse split --get hostname -i web.txt",
		"taskset -c 0 urlparse split --get hostname -i web.txt",
		"urlparse split --json -i web.txt",
		"urlparse split --get hostname -i bad.txt",
	},
	{
		"mlr --icsv --onidx cut -f url web.csv",
		"gawk -F, '{print $4}' web.csv",
		"mawk -F, '{print $4}' web.csv",
		"urlparse split --get hostname --column url -i web.csv",
	},
	{
		"jq -r .url web.jsonl",
		"mlr --ijsonl --onidx cut -f url web.jsonl",
		`gawk -F'"' '{print $14}' web.jsonl`,
		`mawk -F'"' '{print $14}' web.jsonl`,
		"urlparse split --get hostname --column url -i web.jsonl",
	},
	{
		"gawk '{print $11}' web.log",
		"mawk '{print $11}' web.log",
		`mawk -F'"' '{print $4}' web.log`,
		"urlparse split --get hostname --column referer -i web.log",
	},
	{"cut -d/ -f3 web.txt | sort | uniq -c | sort -rn", "urlparse count --by hostname web.txt"},
	{"sort -u distinct.txt", "urlparse normalize --unique -i distinct.txt"},
	{"urlparse filter --under-file 1.hosts web.txt", "urlparse filter --under-file 100000.hosts web.txt"},
	{"urlparse filter --not-in million.txt web.txt"},
	{`rg -o 'https?://[^ "<>]+' app.log`, "urlparse extract app.log", "taskset -c 0 urlparse extract app.log"},
	{sedSecrets + " app.log", "urlparse redact app.log", "taskset -c 0 urlparse redact app.log"},
	{sedSecrets + " one-line.log", "urlparse redact one-line.log"},
	{"jq -r '..|strings' one-line.json", "urlparse extract one-line.json"},
	{"tokenize < page.html", "urlparse extract page.html"},
	{"tokenize < sitemap.xml", "urlparse extract sitemap.xml"},
	{"grep -r :// small | cat", "urlparse extract small | cat", "urlparse extract --input-format text small | cat"},
}

func printCommands(wanted *regexp.Regexp) {
	dir := must(os.MkdirTemp("", "urlparse-bench"))
	defer func() { _ = os.RemoveAll(dir) }() // the system clears what is left
	for folder, program := range map[string]string{"..": "./cmd/urlparse", ".": "./tokenize"} {
		build := exec.Command("go", "build", "-o", dir, program)
		build.Dir, build.Stderr = folder, os.Stderr
		if build.Run() != nil {
			log.Print("the command could not be built: run this in the folder bench")
			return
		}
	}
	writeCommandFiles(dir)
	fmt.Printf("Seconds, median of %d turns.\n\n| Command | Seconds | MiB | Times as fast |\n|---|--:|--:|--:|\n", *rounds)
	for _, group := range commandGroups {
		if !wanted.MatchString(strings.Join(group, "\n")) {
			continue
		}
		seconds := race(int(time.Second), convert(group, func(line string) timer { return commandTimer(dir, line) })...)
		for i, line := range group {
			if seconds[i] > 0 {
				fmt.Printf("| `%s` | %.2f | %s | %.1f |\n", strings.ReplaceAll(line, "|", `\|`), seconds[i], peakMemory(dir, line), seconds[0]/seconds[i])
			}
		}
	}
}

// shell drops a command's results and messages, but as two streams, as in a real run.
func shell(dir, line string) *exec.Cmd {
	cmd := exec.Command("sh", "-c", line+" 2>/dev/zero")
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "LC_ALL=C", "PATH="+dir+string(filepath.ListSeparator)+os.Getenv("PATH"))
	return cmd
}

// commandTimer lets a program that is not installed sit out.
func commandTimer(dir, line string) timer {
	if shell(dir, "command -v "+strings.Fields(line)[0]).Run() != nil {
		return nil
	}
	return func() time.Duration {
		start := time.Now()
		if err := shell(dir, line).Run(); err != nil && !strings.Contains(line, "bad.txt") {
			log.Fatalf("%s: %v", line, err)
		}
		return time.Since(start)
	}
}

// peakMemory asks GNU time about our own command.
func peakMemory(dir, line string) string {
	if !strings.HasPrefix(line, "urlparse") {
		return ""
	}
	cmd := shell(dir, "env time -q -f %M -o memory "+strings.TrimSuffix(line, " | cat"))
	cmd.Stdout = io.Discard
	_ = cmd.Run() // without the program, there is no file
	var kib int
	text, _ := os.ReadFile(filepath.Join(dir, "memory"))
	if _, err := fmt.Sscan(string(text), &kib); err != nil {
		return ""
	}
	return fmt.Sprint((kib + 512) / 1024)
}
