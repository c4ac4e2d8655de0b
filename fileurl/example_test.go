package fileurl_test

import (
	"errors"
	"fmt"

	"github.com/urlparse/urlparse/fileurl"
)

func ExampleStyle_FromPath() {
	fmt.Println(fileurl.POSIX.FromPath("/tmp/50% #1.txt"))
	fmt.Println(fileurl.Windows.FromPath(`C:\My Files\a.txt`))
	fmt.Println(fileurl.Windows.FromPath(`\\srv\share\a.txt`))
	// Output:
	// file:///tmp/50%25%20%231.txt <nil>
	// file:///C:/My%20Files/a.txt <nil>
	// file://srv/share/a.txt <nil>
}

func ExampleStyle_ToPath() {
	fmt.Println(fileurl.Windows.ToPath("file:///c%3A/My%20Files/a.txt#top"))
	_, err := fileurl.POSIX.ToPath("file://srv/share/a.txt")
	fmt.Println(errors.Is(err, fileurl.ErrURL))
	// Output:
	// c:\My Files\a.txt <nil>
	// true
}
