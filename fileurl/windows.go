package fileurl

import (
	"strings"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/internal/syntax"
)

// The functions here work on paths with slashes. Backslashes become slashes first, and come back last.

func fromWindowsPath(path string) (string, error) {
	path = strings.ReplaceAll(path, `\`, "/")
	if rest, ok := strings.CutPrefix(path, "//?/"); ok {
		switch {
		case len(rest) >= len("UNC/") && strings.EqualFold(rest[:len("UNC/")], "UNC/"):
			path = "//" + rest[len("UNC/"):]
		case hasDriveAndRoot(rest):
			path = rest
		default:
			return "", pathError(`neither a drive nor a share follows \\?\`)
		}
	}
	if hasDriveAndRoot(path) {
		return "file:///" + path[:len("C:")] + urlparse.Quote(path[len("C:"):], "/"), nil
	}
	if rest, ok := strings.CutPrefix(path, "//"); ok {
		return fromShare(rest)
	}
	return "", errRelativePath
}

// hasDriveAndRoot is false of "C:a", which starts in the current folder of that drive.
func hasDriveAndRoot(path string) bool {
	return len(path) >= len("C:/") && syntax.IsLetter(path[0]) && path[1:3] == ":/"
}

// fromShare returns the URL for "server/share/a".
func fromShare(path string) (string, error) {
	server, _, _ := strings.Cut(path, "/")
	if !isServer(server) {
		return "", pathError(badServer)
	}
	start := "file://"
	if isLocal(server) {
		start = "file:////" // as a host, "localhost" would mean that there is no server
	}
	// Python leaves a colon in the share's name, where a device path such as \\.\C:\a has its drive.
	shareStart := min(len(server)+len("/"), len(path))
	_, rest := syntax.CutBefore(path[shareStart:], '/')
	return start + urlparse.Quote(path[:len(path)-len(rest)], "/:") + urlparse.Quote(rest, "/"), nil
}

const badServer = "the server's name is missing, or has a colon"

// isServer is false of "?", which would make a prefix of the two slashes before it.
func isServer(name string) bool { return name != "" && name != "?" && !strings.Contains(name, ":") }

func toWindowsPath(host, path string) (string, error) {
	switch {
	case syntax.IsDrive(host):
		path = host + path
	case !isLocal(host):
		path = "//" + host + path
	case strings.HasPrefix(path, "///"):
		path = path[len("/"):] // file://///srv/share, which has all of file:/// before the share
	}
	path, err := decode(path)
	if err != nil {
		return "", err
	}
	if strings.Contains(path, `\`) {
		return "", errEscapedSeparator
	}
	path, err = rootedPath(path)
	return strings.ReplaceAll(path, "/", `\`), err
}

// rootedPath returns a decoded path that starts with a share, a drive or a slash, with any drive spelt "C:/".
func rootedPath(path string) (string, error) {
	if rest, ok := strings.CutPrefix(path, "//"); ok {
		server, _, _ := strings.Cut(rest, "/")
		if !isServer(server) {
			return "", urlError(badServer)
		}
		return path, nil
	}
	first, rest, _ := strings.Cut(strings.TrimPrefix(path, "/"), "/")
	switch {
	case syntax.IsDrive(first):
		return first[:1] + ":/" + rest, nil
	case len(first) > len("C:") && syntax.IsDrive(first[:len("C:")]), !strings.HasPrefix(path, "/"):
		return "", errRelativeURL
	}
	return path, nil
}
