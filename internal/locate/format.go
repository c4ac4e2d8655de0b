// Package locate finds the links of a document with their written bytes, and makes the edits that change them.
// Package document and the command both stand on it.
//
// A reader knows its format's syntax, and hands each value to a [search] together with the [layer] that it is
// written in. A [Link] remembers its layers, and [Link.Replace] writes a new URL back through them.
package locate

import (
	"path/filepath"
	"strings"
)

// A Format is a kind of document.
type Format uint8

// The formats. Text includes JSON Lines, logs and source code.
const (
	Text Format = iota
	Markdown
	AsciiDoc
	HTML
	XML
	CSS
	JSON
)

// FormatOfName goes by a file's extension, and reports whether it knows that.
func FormatOfName(name string) (Format, bool) {
	switch strings.ToLower(filepath.Ext(name)) {
	case ".md", ".markdown", ".mdx", ".mdown", ".mkd":
		return Markdown, true
	case ".adoc", ".asciidoc", ".asc":
		return AsciiDoc, true
	case ".html", ".htm":
		return HTML, true
	case ".xml", ".rss", ".atom", ".svg", ".xhtml", ".opml", ".xsd", ".xsl", ".xslt", ".wsdl", ".rdf", ".kml", ".gpx", ".plist":
		return XML, true
	case ".css":
		return CSS, true
	case ".json", ".har", ".geojson", ".jsonld", ".ipynb", ".webmanifest":
		return JSON, true
	}
	return Text, false
}

var (
	htmlStart = pattern(`(?i)^<(?:!doctype\s+(?:html|netscape)|html(?:[\s>]|$))`)
	xmlStart  = pattern(`(?i)^<(?:\?xml|!doctype\s|(?:urlset|sitemapindex|rss|feed|svg)(?:[\s>]|$))`)
)

const byteOrderMark = "\uFEFF"

// FormatOfStart reports whether a file that starts with head is HTML or XML.
func FormatOfStart(head string) (Format, bool) {
	head = strings.TrimLeft(head, blankBytes+byteOrderMark)
	switch {
	case htmlStart().MatchString(head):
		return HTML, true
	case xmlStart().MatchString(head):
		return XML, true
	}
	return Text, false
}
