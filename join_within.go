package urlparse

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urlparse/urlparse/internal/percent"
	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// JoinWithin is [Join] for an untrusted ref. It returns [ErrOutsideBase] unless the result has
// base's scheme and netloc and lies under base's folder, which is its path up to the last slash.
//
// That holds whether the result is read by Python, by a browser, or by a server that decodes
// before it resolves. So it also refuses what they read differently: backslashes, controls,
// surrounding spaces, dot segments that only decoding or a ";" reveals, an escaped slash at the
// start, and ".." in a path with an escaped slash or a segment that may be read as empty.
//
// Base must have a host, or a path that starts with "/". For a relative ref, its scheme must be one that Join
// resolves against: see [Schemes.UsesRelative]. Under another, such as s3, use [JoinPath].
func JoinWithin(base, ref string) (string, error) {
	joined, err := joinWithin(base, ref)
	if err != nil {
		return "", fmt.Errorf("%w: %w", ErrOutsideBase, err)
	}
	return joined, nil
}

func joinWithin(base, ref string) (string, error) {
	// What the result inherits of base's query and fragment is checked there.
	from, err := splitUnambiguous(base[:queryOrFragment.Index(base)])
	if err == nil && from.Netloc == "" && !strings.HasPrefix(from.Path, "/") {
		err = errors.New(`it has no host, and its path does not start with "/"`)
	}
	if err != nil {
		return "", fmt.Errorf("in the base, %w", err)
	}
	to, err := splitUnambiguous(ref)
	if err != nil {
		return "", err
	}
	if to.Has(Scheme) && !to.Has(Netloc) || to.Has(Netloc) && to.Netloc != from.Netloc {
		return "", errOtherOrigin
	}
	if from.Scheme == "file" && movesByDrive(to.Path) {
		return "", errors.New("a browser reads a segment as a drive letter")
	}

	joined, _ := Join(base, ref) // both have split
	result, err := splitUnambiguous(joined)
	switch {
	case err != nil:
		return "", err
	case to.Scheme == "" && ref != "" && !pythonSchemes.usesRelative(from.Scheme):
		return "", errBaseScheme
	case result.Scheme != from.Scheme || result.Netloc != from.Netloc:
		return "", errOtherOrigin
	case !staysUnder(from.resolvedFolder(), result.rootedPath()) && !staysUnder(from.folder(), result.rootedPath()):
		return "", errors.New("the path leaves the base's folder")
	}
	return joined, nil
}

var (
	errOtherOrigin  = errors.New("the scheme or netloc is not the base's")
	errBaseScheme   = errors.New("Join, like Python, resolves no relative link against the base's scheme; JoinPath adds segments under any scheme")
	errNoHost       = errors.New("the host is missing, so a browser takes it from the path")
	queryOrFragment = scan.AnyOf("?#")
	neverAlike      = scan.NewClass(func(b byte) bool { return b < ' ' || b == '\\' || b == 0x7F })
)

// splitUnambiguous splits a URL, unless parsers or servers might disagree on where it leads.
func splitUnambiguous(url string) (SplitResult, error) {
	if at := neverAlike.Index(url); at < len(url) {
		return SplitResult{}, fmt.Errorf("there is a backslash or control character at offset %d", at)
	}
	if strings.Trim(url, " ") != url {
		return SplitResult{}, errors.New("there is a space at the start or the end")
	}
	r, err := Parser{MissingAsNone: true}.Split(url)
	if err != nil {
		return r, err
	}
	if r.lacksHost() {
		return r, errNoHost
	}
	decoded := decodePath(r.Path)
	if strings.HasPrefix(decoded, "/") && r.Path[0] != '/' || strings.HasPrefix(decoded, "//") && !r.Has(Netloc) {
		return r, errors.New("the path starts with an escaped slash, which can be taken for the root or a host")
	}
	return r, checkDots(r.Path)
}

// lacksHost reports whether a browser would find the host in the path.
func (r SplitResult) lacksHost() bool {
	return r.Netloc == "" && (syntax.DefaultPort(r.Scheme) != "" || r.Scheme == "" && r.Has(Netloc))
}

// checkDots refuses a path unless every reader finds the same dot segments, and the same ones for them to remove.
func checkDots(path string) error {
	climbs, hardToCount := false, false
	for rest, more := strings.TrimPrefix(path, "/"), true; more; {
		var segment string
		segment, rest, more = strings.Cut(rest, "/")
		climbs = climbs || segment == ".."
		decoded := decodePath(segment)
		for piece := range strings.SplitSeq(decoded, "/") {
			name := strings.TrimRightFunc(piece[:segmentEnds.Index(piece)], syntax.IsControlOrSpace)
			if (name == "." || name == "..") && name != segment {
				return errors.New("the path has a disguised dot segment")
			}
			hardToCount = hardToCount || name == "" && more || piece != decoded
		}
	}
	if climbs && hardToCount {
		return errors.New(`the path has ".." beside an empty segment or escaped slash, which not every reader counts`)
	}
	return nil
}

// decodePath decodes as the most lenient server would, to which a backslash is a slash.
func decodePath(path string) string {
	if !strings.Contains(path, "%") {
		return path
	}
	return strings.ReplaceAll(syntax.DropLineBreaks(string(percent.Plain.Append(nil, path))), `\`, "/")
}

// Some servers end a segment at one of these.
var segmentEnds = scan.AnyOf(";?#\x00")

// movesByDrive reports whether a drive letter changes how a browser resolves a file's
// path: it starts a relative one afresh, and dot segments treat it apart.
func movesByDrive(path string) bool {
	segments := strings.Split(path, "/")
	return slices.ContainsFunc(segments, syntax.IsDrive) && (segments[0] != "" || slices.Contains(segments, ".") || slices.Contains(segments, ".."))
}

func (r SplitResult) rootedPath() string {
	if r.Path == "" && r.Netloc != "" {
		return "/"
	}
	return r.Path
}

// folder returns the path up to its last slash.
func (r SplitResult) folder() string {
	path := r.rootedPath()
	return path[:strings.LastIndexByte(path, '/')+1]
}

func (r SplitResult) resolvedFolder() string {
	folder := string(appendResolved(nil, "", r.folder()))
	return pathLead(folder, true) + folder
}

// staysUnder follows the dot segments that Join leaves in an absolute ref.
func staysUnder(folder, path string) bool {
	rest, ok := strings.CutPrefix(path, folder)
	depth := 0
	for segment := range strings.SplitSeq(rest, "/") {
		if segment == ".." {
			depth--
		} else if segment != "." {
			depth++
		}
		ok = ok && depth >= 0
	}
	return ok
}
