package locate

// WholeLines returns the size of the lines that text starts with, as far as they can be edited without the text that follows.
func WholeLines(text string) int { return beforeOpenCounted(text[:lineFeeds.LastIndex(text)+1]) }
