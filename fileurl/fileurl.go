// Package fileurl turns the path of a file into a file: URL, and back.
//
// Putting "file://" before a path goes wrong as soon as the path has a "#", a "?", a "%" or a space,
// and for every path on Windows:
//
//	/tmp/50% #1.txt   file:///tmp/50%25%20%231.txt
//	C:\a b            file:///C:/a%20b
//	\\srv\share\a     file://srv/share/a
//
// [FromPath] and [ToPath] take the paths of the system that the program runs on. The methods of a [Style]
// give the same results on any system. None of them looks at a file or cleans a path, so ".." stays,
// and a path comes back from its URL unchanged, even if it is not UTF-8. On Windows there are two
// exceptions: a slash comes back as a backslash, and a \\?\ prefix is dropped.
//
// # Security
//
// A URL can name any file. On Windows it can also name a device, or a share on another machine.
// Opening such a share sends the user's credentials to that machine. If you do not trust a URL, check
// its path, or open the path through an [os.Root]. No error quotes a path or a URL.
//
// # Differences from Python
//
// The results are those of Python 3.15's pathname2url with add_scheme, and of url2pathname with
// require_scheme, with these exceptions:
//   - The paths and URLs listed at [ErrPath] and [ErrURL] are refused. Python converts most of them.
//   - "localhost", in any letter case, is the only name for this machine. Python also takes the machine's own name.
//   - \\localhost\share becomes file:////localhost/share. Python's file://localhost/share would come back as \share.
//   - A drive may be written "c%3A", as some editors do, or as the host "c|". Python finds no drive there.
//   - file:///C: is C:\. Python gives C:, which is the current folder on that drive.
//   - On Windows, a backslash in a URL ends the host, as it does in a browser.
package fileurl

import (
	"errors"
	"fmt"
	"runtime"
	"strings"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/internal/syntax"
)

var (
	// ErrPath is matched by the error for a path that cannot be written as a URL.
	// That is a path that is not absolute, or that holds a NUL. On Windows it is also:
	//   - A path to a share whose server name is missing or holds a colon.
	//   - A path whose \\?\ prefix is followed by neither a drive nor "UNC".
	ErrPath = errors.New("invalid path for a file URL")

	// ErrURL is matched by the error for a URL that names no file:
	//   - Its scheme is not "file", or its path is relative.
	//   - It holds a NUL, or an escaped separator such as "%2F".
	//   - On POSIX, its host is another machine.
	//   - On Windows, the name of its server is missing or holds a colon.
	ErrURL = errors.New("invalid file URL")
)

// A Style is a way to write paths.
type Style uint8

const (
	// POSIX is the style of Linux, macOS and the other Unix systems: /a/b.
	POSIX Style = iota
	// Windows is the style with drives and shares: C:\a\b and \\server\share\a. A slash counts as a backslash.
	Windows
)

func systemStyle() Style {
	if runtime.GOOS == "windows" {
		return Windows
	}
	return POSIX
}

// FromPath is [Style.FromPath] for a path of this system. To convert a relative path, call [path/filepath.Abs] first.
func FromPath(path string) (string, error) { return systemStyle().FromPath(path) }

// ToPath is [Style.ToPath] for a path of this system.
func ToPath(url string) (string, error) { return systemStyle().ToPath(url) }

// FromPath returns the URL of an absolute path. Within a file's name it escapes every byte
// but the ASCII letters, the digits and "_.-~". Every error matches [ErrPath].
func (s Style) FromPath(path string) (string, error) {
	switch {
	case strings.Contains(path, "\x00"):
		return "", pathError("it has a NUL")
	case s == Windows:
		return fromWindowsPath(path)
	case !strings.HasPrefix(path, "/"):
		return "", errRelativePath
	}
	return "file://" + urlparse.Quote(path, "/"), nil
}

// ToPath returns the path that a file: URL names. It ignores any query and fragment.
// Every error matches [ErrURL].
//
// Besides what [Style.FromPath] writes, it reads file:/a and file://localhost/a.
// For Windows it also reads file:///c|/a, file://c:/a and file:////srv/share. There, a URL with
// neither a drive nor a server gives a path from the root of the current drive: file:///a is \a.
func (s Style) ToPath(url string) (string, error) {
	if strings.Contains(url, "\x00") {
		return "", errNUL
	}
	if s == Windows {
		url = strings.ReplaceAll(url, `\`, "/")
	}
	parts, err := urlparse.Split(url)
	switch {
	case err != nil:
		return "", fmt.Errorf("%w: %w", ErrURL, err)
	case parts.Scheme != "file":
		return "", urlError(`it does not start with "file:"`)
	case s == Windows:
		return toWindowsPath(parts.Netloc, parts.Path)
	case !isLocal(parts.Netloc):
		return "", urlError("its host is another machine; a path on this one follows three slashes")
	case !strings.HasPrefix(parts.Path, "/"):
		return "", errRelativeURL
	}
	return decode(parts.Path)
}

func isLocal(host string) bool { return host == "" || syntax.LowerASCII(host) == "localhost" }

// decode returns the bytes that s spells, UTF-8 or not. It refuses "%2F", which
// hides a separator from whoever checked the URL: "..%2Fa" is one segment there.
func decode(s string) (string, error) {
	decoded := string(urlparse.UnquoteToBytes(s))
	switch {
	case strings.Contains(decoded, "\x00"):
		return "", errNUL
	case strings.Count(decoded, "/") != strings.Count(s, "/"):
		return "", errEscapedSeparator
	}
	return decoded, nil
}

var (
	errRelativePath     = pathError("it is not absolute")
	errRelativeURL      = urlError("its path is not absolute")
	errNUL              = urlError("it has a NUL")
	errEscapedSeparator = urlError("it has an escaped separator")
)

func pathError(cause string) error { return fmt.Errorf("%w: %s", ErrPath, cause) }

func urlError(cause string) error { return fmt.Errorf("%w: %s", ErrURL, cause) }
