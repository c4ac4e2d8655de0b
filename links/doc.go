// Package links finds the URLs that stand in a text, such as a log, a chat or a Markdown page.
//
// [All] gives each link, and [Replace] changes links and leaves every other byte alone. A [Finder] also finds
// e-mail addresses and links without a scheme. [Readable] writes a URL for people to read.
//
// A link starts and ends where Unicode's UTS #58 says. So the full stop after it is left out, and a
// closing bracket belongs to it only if the opening one does:
//
//	(see https://example.org/wiki/Rake_(tool)).    gives    https://example.org/wiki/Rake_(tool)
//
// That standard was made for prose. For text that programs wrote, this package adds these rules:
//   - Any scheme counts. A user name and a password may come before the host.
//   - A host may be a single label, such as "localhost", and may hold a "_".
//   - "<", ">", a backslash and a backtick end a link. So does a double quote, except between two letters
//     or inside a query's brackets. So does a character that draws a box.
//   - A link that starts right after a quote, "*" or "|" ends at the next such mark.
//     One that starts right after "_", as in Markdown's emphasis, does not end in "_".
//     One that starts right after "<" or "[" ends at a "|".
//   - Chinese and Japanese punctuation ends a link when it follows an ASCII character.
//   - A comma or a semicolon ends a link if another starts right after it.
//   - A defanged link, such as "https://a[.]example", is found whole.
//
// No link holds a blank or a line break, so a text has the same links whether it is searched whole, by lines or
// by words. The text need not be UTF-8: an invalid byte counts as part of a path, a query or a fragment.
// Time is linear in the length of the text.
//
// A link is not checked as a parser would check it, and JSON's and HTML's escapes are not decoded. Package document decodes them.
package links

//go:generate go run generate.go
