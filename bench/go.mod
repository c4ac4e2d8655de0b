module github.com/urlparse/urlparse/bench

go 1.26.0

require (
	github.com/PuerkitoBio/purell v1.2.1
	github.com/dunglas/go-urlpattern v1.0.0
	github.com/nlnwa/whatwg-url v0.6.2
	github.com/urlparse/urlparse v0.0.0
	github.com/valyala/fasthttp v1.80.0
	golang.org/x/net v0.64.0
	mvdan.cc/xurls/v2 v2.7.0
)

require (
	github.com/bits-and-blooms/bitset v1.24.4 // indirect
	github.com/klauspost/compress v1.20.5 // indirect
	github.com/molecule-man/go-brrr v1.3.1 // indirect
	github.com/valyala/bytebufferpool v1.0.0 // indirect
	golang.org/x/exp v0.0.0-20260410095643-746e56fc9e2f // indirect
	golang.org/x/sys v0.50.0 // indirect
	golang.org/x/text v0.44.0 // indirect
)

replace github.com/urlparse/urlparse => ../
