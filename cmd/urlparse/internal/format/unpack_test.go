package format_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/source"
)

const packedText = "//a\n//b\n"

// Go has no writer of xz or bzip2. These are packedText, from XZ Utils and bzip2.
const (
	xzMember    = "\xfd\x37\x7a\x58\x5a\x00\x00\x04\xe6\xd6\xb4\x46\x02\x00\x21\x01\x0c\x00\x00\x00\x8f\x98\x41\x9c\x01\x00\x07\x2f\x2f\x61\x0a\x2f\x2f\x62\x0a\x00\x26\xd7\xcf\x5f\x2a\xf6\x3f\xca\x00\x01\x20\x08\xbb\x19\xd9\xbb\x1f\xb6\xf3\x7d\x01\x00\x00\x00\x00\x04\x59\x5a"
	bzip2Member = "\x42\x5a\x68\x39\x31\x41\x59\x26\x53\x59\x69\x00\x92\x10\x00\x00\x01\x51\x00\x00\x10\x00\x00\xb0\x00\x20\x00\x21\x21\xa0\xcd\x34\x5c\x21\xc5\xdc\x91\x4e\x14\x24\x1a\x40\x24\x84\x00"
)

func members(t *testing.T) map[string]string {
	var gzipped bytes.Buffer
	w := gzip.NewWriter(&gzipped)
	_, err := w.Write([]byte(packedText))
	encoder, zstdErr := zstd.NewWriter(nil)
	if err := errors.Join(err, w.Close(), zstdErr); err != nil {
		t.Fatal(err)
	}
	return map[string]string{"gzip": gzipped.String(), "zstd": string(encoder.EncodeAll([]byte(packedText), nil)), "xz": xzMember, "bzip2": bzip2Member}
}

func TestPackedFiles(t *testing.T) {
	for name, member := range members(t) {
		for _, padding := range []int{0, 4, 512, 100_000} {
			for _, size := range []int{1, source.ReadSize} {
				records, err := readAll(inPieces(member+member+strings.Repeat("\x00", padding), size), asLines)
				if rejoined(records) != packedText+packedText || err != nil {
					t.Errorf("%s with %d zeros: got %q, %v", name, padding, rejoined(records), err)
				}
			}
		}
		for size := 1; size < len(member); size++ {
			records, err := readAll(strings.NewReader(member+member[:size]), asLines)
			if !strings.HasPrefix(rejoined(records), packedText) || !strings.HasPrefix(fmt.Sprint(err), "the "+name+" data is ") {
				t.Errorf("%s, cut at %d: got %q, %v", name, size, rejoined(records), err)
			}
		}
		expectRefusal(t, member+"text that was appended\n", asLines, "the "+name+" data is damaged")
		expectRefusal(t, member[:20], urlColumn, "the "+name+" data is ")
	}
}

func TestTextThatStartsLikeBzip2(t *testing.T) {
	expect(t, "BZh91.example/a\n", asLines, "1:BZh91.example/a")
}

func TestAHugeWindowIsRefused(t *testing.T) {
	const zstdWithOneGiB = "\x28\xb5\x2f\xfd\x00\xa0\x09\x00\x00a"
	expectRefusal(t, zstdWithOneGiB, asLines, "needs another program")
	const xzWithOneGiB = "\xfd\x37\x7a\x58\x5a\x00\x00\x04\xe6\xd6\xb4\x46\x02\x00\x21\x01\x24\x00\x00\x00\x5e\x1f\xc7\xf9\x01\x00\x07\x2f\x2f\x61\x0a\x2f"
	expectRefusal(t, xzWithOneGiB, asLines, "needs another program")
}
