package source

import (
	"strings"
	"testing"
)

func TestIgnoreRules(t *testing.T) {
	for line, paths := range map[string]map[string]bool{
		"*.log":     {"a.log": true, "x/y/a.log": true, "a.logs": false},
		"/build":    {"build": true, "x/build": false},
		"doc/*.md":  {"doc/a.md": true, "doc/x/a.md": false, "x/doc/a.md": false},
		"out/":      {"out/": true, "x/out/": true, "out": false},
		"a/**":      {"a/b": true, "a/": false},
		"a/**/z":    {"a/z": true, "a/b/c/z": true},
		"?[0-9]{a}": {"x1{a}": true, "x1a": false},
		`\#a`:       {"#a": true},
	} {
		list := &ignoreList{folder: "/repo", rules: []ignoreRule{newIgnoreRule("/repo", line)}}
		for path, want := range paths {
			if name, isFolder := strings.CutSuffix(path, "/"); list.has(name, isFolder) != want {
				t.Errorf("%s on %s: want %v", line, path, want)
			}
		}
	}
}
