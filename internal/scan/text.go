package scan

// IndexColonSlashes returns the offset of the first "://" in s, or len(s).
// Unlike [strings.Index], it does not slow down at the colons of a log's timestamps.
func IndexColonSlashes(s string) int { return indexColonSlashes(s) }

func indexColonSlashesPortable(s string) int {
	rest := s
	for ; len(rest) >= 10; rest = rest[8:] {
		differences := (Word(rest) ^ ones*':') | (Word(rest[1:]) ^ ones*'/') | (Word(rest[2:]) ^ ones*'/')
		if found := below(differences, 1); found != 0 {
			return len(s) - len(rest) + First(found)
		}
	}
	for ; len(rest) >= 3; rest = rest[1:] {
		if rest[:3] == "://" {
			return len(s) - len(rest)
		}
	}
	return len(s)
}
