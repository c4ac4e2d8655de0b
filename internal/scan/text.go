package scan

// IndexColonSlashes returns the offset of the first "://" in s, or len(s).
// Unlike [strings.Index], it does not slow down at the colons of a log's timestamps.
func IndexColonSlashes(s string) int { return indexSlashesAfter(s, ':') }

// IndexSlashesAfter is like [IndexColonSlashes] for another byte before the slashes.
func IndexSlashesAfter(s string, first byte) int { return indexSlashesAfter(s, first) }

func indexSlashesAfterPortable(s string, first byte) int {
	rest := s
	for ; len(rest) >= 10; rest = rest[8:] {
		differences := (Word(rest) ^ ones*uint64(first)) | (Word(rest[1:]) ^ ones*'/') | (Word(rest[2:]) ^ ones*'/')
		if found := below(differences, 1); found != 0 {
			return len(s) - len(rest) + First(found)
		}
	}
	for ; len(rest) >= 3; rest = rest[1:] {
		if rest[0] == first && rest[1:3] == "//" {
			return len(s) - len(rest)
		}
	}
	return len(s)
}
