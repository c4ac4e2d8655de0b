// Package whatwg reads URLs as a browser does, by the URL Standard (https://url.spec.whatwg.org).
//
// Use it to tell where a browser, or JavaScript's URL class, will go. Unlike Python's
// urlsplit, [Parse] refuses what is no URL and writes the rest in one canonical form.
// The methods of [URL] are named after the properties of JavaScript's.
//
// A browser mends much that the standard calls an error, such as a space or a backslash in a path.
// [Validate] lists those faults, and an error of Parse matches the [ValidationError] that ended it.
// No error quotes the input.
//
// A query is encoded as UTF-8, unless a [Parser] has the page's encoding. A byte that is not UTF-8,
// which JavaScript cannot hold, is percent-encoded as it is, and refused in a domain.
//
// Unicode domains follow UTS 46 with Unicode 17, under any Go toolchain. A label that needs
// Punycode is refused if it has more than 256 characters, which is four times what the DNS allows.
package whatwg
