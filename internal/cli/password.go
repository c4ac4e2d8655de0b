package cli

import (
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/urlparse/urlparse/internal/syntax"
)

// passwordSpan finds what any parser, or the URL's author, may have meant as a password: from
// the colon after the username to the last "@". A password may hold a bare "/", "?" or "#",
// so the one colon that is trusted is that of a port before a path, as in "example.com:80/@ann".
func passwordSpan(url string) (start, end int) {
	end = strings.LastIndexByte(url, '@')
	colon := strings.IndexByte(url[:max(end, 0)], ':')
	if colon < 0 || strings.EqualFold(url[:colon], "mailto") {
		return 0, 0
	}
	if strings.HasPrefix(url[colon:], "://") {
		next := strings.IndexByte(url[colon+1:end], ':')
		if next < 0 {
			return 0, 0
		}
		colon += 1 + next
	}
	start = colon + 1
	if digits := syntax.NotDigit.Index(url[start:end]); digits > 0 && url[start+digits] == '/' && !strings.Contains(url[start:end], ":") {
		return 0, 0
	}
	return start, end
}

var passwordParameter = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)[?&;#][\w.-]*(?:pass(?:word|wd)?|pwd)=([^&#]+)`)
})

// hidePasswords passes the password's span, and the value of each parameter named like one, through mask.
func hidePasswords(url string, mask func(secret string) string) string {
	if start, end := passwordSpan(url); start < end {
		url = url[:start] + mask(url[start:end]) + url[end:]
	}
	return passwordParameter().ReplaceAllStringFunc(url, func(field string) string {
		name, value, _ := strings.Cut(field, "=")
		return name + "=" + mask(value)
	})
}

// hideArgument hides an argument's passwords wherever a message repeats it, quoted or not.
func hideArgument(message, arg string) string {
	hidePasswords(arg, func(secret string) string {
		quoted := strconv.Quote(secret)
		for _, before := range []string{":", "="} {
			message = strings.NewReplacer(before+secret, before+"xxxxx", before+quoted[1:len(quoted)-1], before+"xxxxx").Replace(message)
		}
		return secret
	})
	return message
}
