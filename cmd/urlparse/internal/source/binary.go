package source

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/gabriel-vasile/mimetype"
)

// leastHead is enough of a file's start to tell that it is packed.
const leastHead = 32

var plainText = mimetype.Lookup("text/plain")

// detect names the type of a file by its start. What reads as text is text, although many a signature
// is plain letters: a file that starts with "MZ" or "BZh" must not be passed over for that.
func detect(head string) *mimetype.MIME {
	const enough = 3 << 10
	head = head[:min(len(head), enough)]
	if isUTF16(head) || utf8.ValidString(head) && !strings.Contains(head, "\x00") && !strings.HasPrefix(head, "%PDF-") {
		return plainText
	}
	return mimetype.Detect([]byte(head))
}

// ErrBinary is the error of a file whose type is known, and is not text.
var ErrBinary = errors.New("not text")

// archives are the binary files that people keep URLs in, by their extensions.
var archives = map[string]struct{ name, remedy string }{
	".parquet": {"a Parquet file", "export the column as CSV, with DuckDB for example"},
	".xlsx":    {"an Excel workbook (xlsx)", "save the sheet as CSV"},
	".zip":     {"a zip archive", "unpack it, or pipe in unzip -p"},
	".tar":     {"a tar archive", "unpack it, or pipe in tar -xOf"},
}

// refuseBinary lets pass a file of no known type, which is the root of all types.
func refuseBinary(kind *mimetype.MIME) error {
	for parent := kind; parent != nil; parent = parent.Parent() {
		if parent == plainText || parent.Is("text/plain") || kind.Parent() == nil {
			return nil
		}
	}
	if archive, ok := archives[kind.Extension()]; ok {
		return fmt.Errorf("the file is %s, %w: %s", archive.name, ErrBinary, archive.remedy)
	}
	return fmt.Errorf("the file is %s, %w", kind, ErrBinary)
}
