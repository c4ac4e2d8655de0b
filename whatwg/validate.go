package whatwg

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/urlparse/urlparse/internal/idna"
	"github.com/urlparse/urlparse/internal/percent"
	"github.com/urlparse/urlparse/internal/scan"
	"github.com/urlparse/urlparse/internal/syntax"
)

// Validate returns the standard's validation errors for input, resolved against base: each kind once,
// in the order in which a browser meets them, up to the first that is fatal. It returns nil for a valid URL.
// The zero URL is no base.
//
// Valid is stricter than what [Parse] accepts: credentials, a "|" in a path and a "_" in a domain are all errors.
// A byte that is not UTF-8 is [ErrInvalidURLUnit].
func Validate(input string, base URL) []ValidationError {
	var v validator
	cleaned, from := clean(input), base.record()
	v.noteIf(cleaned != input, ErrInvalidURLUnit)
	rest, query, fragment := cutTail(cleaned)
	path, err := v.checkUpToPath(rest, &from, strings.HasPrefix(cleaned, "#"))
	if fatal, failed := errors.AsType[ValidationError](err); failed {
		v.note(fatal)
		return v.found
	}
	v.checkUnits(path, v.isSpecial())
	v.checkUnits(query, false)
	v.checkUnits(strings.TrimPrefix(fragment, "#"), false)
	return v.found
}

// A validator walks the input apart from the parser, which so pays nothing for it.
// It notes what the parser would mend, and asks the parser for what is fatal.
type validator struct {
	record
	found []ValidationError
}

func (v *validator) note(kind ValidationError) {
	if !slices.Contains(v.found, kind) {
		v.found = append(v.found, kind)
	}
}

func (v *validator) noteIf(isFault bool, kind ValidationError) {
	if isFault {
		v.note(kind)
	}
}

func (v *validator) checkUpToPath(s string, base *record, isFragmentOnly bool) (path string, err error) {
	v.scheme = base.scheme
	if end := syntax.SchemeEnd(s); end > 0 {
		v.scheme, s = syntax.LowerASCII(s[:end-1]), s[end:]
		v.noteIf(v.isSpecial() && !strings.HasPrefix(s, "//"), ErrSpecialSchemeMissingFollowingSolidus)
	} else if base.scheme == "" || base.hasOpaquePath() && !isFragmentOnly {
		return "", errNoScheme
	}
	switch {
	case v.isSpecial() && !v.isFile() && v.scheme != base.scheme:
		return v.checkAuthority(s)
	case !v.startsWithTwoSlashes(s):
		v.noteIf(v.isFile() && base.isFile() && startsWithDrive(s), ErrFileInvalidWindowsDriveLetter)
		return s, nil
	}
	v.noteIf(s[:2] != "//", ErrInvalidReverseSolidus)
	if v.isFile() {
		return v.checkFileHost(s[2:])
	}
	return v.checkAuthority(s)
}

// checkAuthority is given the slashes too.
func (v *validator) checkAuthority(s string) (path string, err error) {
	rest := v.skipSlashes(s)
	v.noteIf(len(s)-len(rest) > len("//"), ErrSpecialSchemeMissingFollowingSolidus)
	end := v.authorityEnd(rest)
	_, hostPort, hasUserinfo := syntax.CutUserinfo(rest[:end])
	v.noteIf(hasUserinfo, ErrInvalidCredentials)
	host, port, hasPort := cutPort(hostPort)
	v.checkHost(host)
	if err = v.parseHost(host, hasUserinfo || hasPort); err == nil && port != "" {
		err = v.parsePort(port)
	}
	return rest[end:], err
}

func (v *validator) checkFileHost(s string) (path string, err error) {
	end := v.authorityEnd(s)
	if startsWithDrive(s) {
		v.note(ErrFileInvalidWindowsDriveLetterHost)
		return s[end:], nil
	}
	v.checkHost(s[:end])
	return s[end:], v.parseFileHost(s[:end])
}

func (v *validator) checkHost(s string) {
	switch {
	case s == "":
	case s[0] == '[':
		_, isPadded := diagnoseIPv6(strings.TrimSuffix(s[1:], "]"))
		v.noteIf(isPadded && strings.HasSuffix(s, "]"), ErrIPv6PieceLeadingZero)
	case v.isSpecial():
		v.checkDomain(s)
	case !forbiddenInHost.OccursIn(s):
		v.checkUnits(s, false)
	}
}

func (v *validator) checkDomain(s string) {
	name := decodeDomain(s)
	v.noteIf(name != s, ErrDomainPercentEncoded)
	ascii, ok := idna.ToASCII(name)
	v.noteIf(!ok || !idna.IsStrictlyValid(ascii), ErrDomainToASCII)
	if ok && !forbiddenInDomain.OccursIn(ascii) && endsInNumber(ascii) {
		v.noteIf(scan.NonASCII.OccursIn(name), ErrIPv4NonASCIIInput)
		v.checkIPv4(ascii)
	}
}

func (v *validator) checkIPv4(s string) {
	s, endsInDot := strings.CutSuffix(s, ".")
	v.noteIf(endsInDot, ErrIPv4EmptyPart)
	dots := strings.Count(s, ".")
	v.noteIf(dots < 3, ErrIPv4TooFewParts)
	if dots > 3 {
		return
	}
	var largest uint64
	for part := range strings.SplitSeq(s, ".") {
		n, ok := ipv4Number(part)
		if !ok {
			return
		}
		v.noteIf(len(part) > 1 && part[0] == '0', ErrIPv4NonDecimalPart)
		largest = max(largest, n)
	}
	v.noteIf(largest > 255, ErrIPv4OutOfRangePart)
}

var notASCIIUnit = scan.NewClass(func(b byte) bool { return isIn(b, " \"#%<>[\\]^`{|}") })

func (v *validator) checkUnits(s string, isSpecialPath bool) {
	for at := notASCIIUnit.Index(s); at < len(s); at += notASCIIUnit.Index(s[at:]) {
		r, size := utf8.DecodeRuneInString(s[at:])
		_, isEscape := percent.Escape(s[at:])
		isAllowed := isEscape || size > 1 && r >= 0xA0 && !unicode.Is(unicode.Noncharacter_Code_Point, r)
		if r == '\\' && isSpecialPath {
			v.note(ErrInvalidReverseSolidus)
		} else {
			v.noteIf(!isAllowed, ErrInvalidURLUnit)
		}
		at += size
	}
}
