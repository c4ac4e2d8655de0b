package source

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// An ignoreList holds the rules of .gitignore for the entries of one folder. A nil list ignores nothing.
type ignoreList struct {
	folder string
	rules  []ignoreRule // of which the last that matches decides
}

type ignoreRule struct {
	folder, glob            string
	isNegated, isForFolders bool
}

// ignoredAbove returns a folder's list, with the rules of the folders above it in its repository.
func ignoredAbove(folder string) *ignoreList {
	root := folder
	for !exists(filepath.Join(root, ".git")) {
		if root == filepath.Dir(root) {
			return new(ignoreList).enter(folder)
		}
		root = filepath.Dir(root)
	}
	list := new(ignoreList).enter(root)
	for name := range strings.FieldsFuncSeq(folder[len(root):], func(r rune) bool { return r == filepath.Separator }) {
		list = list.enter(name)
	}
	return list
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// enter returns the list of a folder in this one.
func (l *ignoreList) enter(name string) *ignoreList {
	if l == nil {
		return nil
	}
	inner := &ignoreList{filepath.Join(l.folder, name), slices.Clip(l.rules)}
	path := filepath.Join(inner.folder, ".gitignore")
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() {
		return inner
	}
	text, _ := os.ReadFile(path) // Git too goes on without one that it cannot read.
	for line := range strings.Lines(strings.TrimPrefix(string(text), ByteOrderMark)) {
		if line = strings.TrimRight(line, " \r\n"); line != "" && line[0] != '#' {
			inner.rules = append(inner.rules, newIgnoreRule(inner.folder, line))
		}
	}
	return inner
}

// Braces are text to git.
var escapeBraces = strings.NewReplacer("{", `\{`, "}", `\}`).Replace

func newIgnoreRule(folder, line string) ignoreRule {
	r := ignoreRule{folder: folder}
	line, r.isNegated = strings.CutPrefix(line, "!")
	line, r.isForFolders = strings.CutSuffix(line, "/")
	if !strings.Contains(line, "/") {
		line = "**/" + line
	} else if strings.HasSuffix(line, "/**") {
		line += "/*" // That is all in the folder, but not the folder.
	}
	r.glob = escapeBraces(strings.TrimPrefix(line, "/"))
	return r
}

func (l *ignoreList) has(name string, isFolder bool) bool {
	if l == nil {
		return false
	}
	path := filepath.ToSlash(filepath.Join(l.folder, name))
	for _, r := range slices.Backward(l.rules) {
		if (isFolder || !r.isForFolders) && doublestar.MatchUnvalidated(r.glob, strings.TrimPrefix(path[len(r.folder):], "/")) {
			return !r.isNegated
		}
	}
	return false
}
