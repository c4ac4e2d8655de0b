package params

import (
	"testing"

	"github.com/urlparse/urlparse/internal/syntax"
)

func TestDropTrackers(t *testing.T) {
	for url, want := range map[string]string{
		"/?a=%7e+|&utm_source=x&&b":   "/?a=%7e+|&&b",
		"/?UTM%5Fid=x&GCLID#top":      "/#top",
		"/?gclid=x&":                  "/",
		"/?ga_source&GA_Medium&ga_id": "/?ga_id",
		"/?fb_ref&fb_source&pnespid":  "/",
		"/?si=a":                      "/?si=a",
		"/?#":                         "/?#",
		"/?ref=a&id=utm_x&gclid2=x":   "/?ref=a&id=utm_x&gclid2=x",
		"/#utm_source=x&a=1?fbclid=2": "/#a=1?fbclid=2",
		"/#utm_source=x":              "/",
		"/#utm_source":                "/#utm_source",
		"/#/route?utm_source=x&a":     "/#/route?a",
		"/#/route?utm_source=x":       "/#/route",
		"/#?utm_source=x":             "/",
		"/#gclid=1&a?gclid=2":         "/#a",
	} {
		r := syntax.Split(url)
		DropTrackers(&r)
		if r.String() != want {
			t.Errorf("%q: got %q, want %q", url, r, want)
		}
	}
}

func TestCleanURLIsNotCopied(t *testing.T) {
	if n := testing.AllocsPerRun(10, func() { DropTrackers(&syntax.Reference{Query: "?Name=1&b=%20", Fragment: "#/a?b=1"}) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
