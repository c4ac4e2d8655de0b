package scan

import "strings"

// A Pair is a query's field, cut at its first '='.
type Pair struct{ Name, Value string }

const mostPairs = 24

// A PairBuffer is room for the results of [Pairs]. It must be on the stack, since the collector is not told of writes to it.
type PairBuffer [mostPairs]Pair

// Pairs cuts, in one pass, as many fields from the start of a query as fit in room. It drops those that are empty or,
// unless keepsBlanks, have no value. It also returns a bit for each pair with a '%' or '+', and the rest of the query.
func Pairs(query string, keepsBlanks bool, room *PairBuffer) (_ []Pair, escaped uint32, rest string) {
	// The choice is made in Go so that the compiler sees room point into query. Else it might leave query on the stack.
	var count, next int
	if vectorized && len(query) >= 32 {
		count, next, escaped = pairs(query, keepsBlanks, room)
	} else {
		count, next, escaped = pairsPortable(query, keepsBlanks, room)
	}
	return room[:count], escaped, query[min(next, len(query)):]
}

func pairsPortable(s string, keepsBlanks bool, room *PairBuffer) (count, next int, escaped uint32) {
	// Most fields have no escape, so one search looks on through several. Its reach is limited, since the next call searches again.
	const reach = 256
	plainEnd := 0 // There is no escape from the field in hand up to here.
	for next < len(s) && count < len(room) {
		start, end := next, next+indexByte(s[next:], '&')
		field := s[start:end]
		equals := indexByte(field, '=')
		next = end + 1
		if equals+1 < len(field) || keepsBlanks && field != "" {
			if plainEnd < end {
				ahead := s[start:min(end+reach, len(s))]
				plainEnd = start + indexByte(ahead[:indexByte(ahead, '%')], '+')
			}
			if plainEnd < end {
				escaped |= 1 << count
			}
			room[count] = Pair{field[:equals], field[min(equals+1, len(field)):]}
			count++
		}
	}
	return count, next, escaped
}

func indexByte(s string, b byte) int {
	return int(min(uint(strings.IndexByte(s, b)), uint(len(s))))
}
