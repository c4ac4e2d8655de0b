package scan

import (
	"os"
	"syscall"
	"testing"

	"github.com/urlparse/urlparse/internal/alias"
)

// A read outside the string faults here, since an unreadable page lies on each side.
func TestNoReadOutsideTheString(t *testing.T) {
	size := os.Getpagesize()
	pages, err := syscall.Mmap(-1, 0, 3*size, syscall.PROT_NONE, syscall.MAP_ANON|syscall.MAP_PRIVATE)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = syscall.Munmap(pages) })
	page := pages[size : 2*size]
	if err := syscall.Mprotect(page, syscall.PROT_READ|syscall.PROT_WRITE); err != nil {
		t.Fatal(err)
	}
	for _, start := range []string{"", "x/", "x/?"} {
		for n := range 300 {
			for _, s := range [][]byte{page[:n], page[size-n:]} {
				for i := range s {
					s[i] = 'x'
				}
				copy(s, start)
				checkURL(t, alias.String(s))
				checkClass(t, alias.String(s), "&", false)
			}
		}
	}
}
