package secret

// letterPairs says which two bytes a secret word can end in. It is indexed
// by the last byte, and has a bit for each letter that can come before that.
var letterPairs = func() (pairs [256]uint32) {
	for last := range len(pairs) {
		if isTrailing(byte(last)) {
			pairs[last] = ^uint32(0)
		} else if s := symbol(byte(last)); s < separator && secretWords[0].next[s] != 0 {
			for before, node := range secretWords[secretWords[0].next[s]].next {
				if node != 0 {
					pairs[last] |= 1 << (before + 'a'&31)
				}
			}
		}
	}
	return pairs
}()

// fastRuleOut reports true if the last two bytes of text show that it ends in no secret word.
// If they may be part of an escape, it reports false. plainFind decides whatever is not ruled out.
// The tree would mostly stop as early, but at a branch that the processor cannot predict.
func fastRuleOut(text string) bool {
	n := len(text)
	return n >= 4 && letterPairs[text[n-1]]>>(text[n-2]&31)&1 == 0 && !mayLeadEscape(text[n-3]) && !mayLeadEscape(text[n-4])
}

// mayLeadEscape accepts "%", and the "5" of "%25". The two differ in one bit.
func mayLeadEscape(b byte) bool { return b&^0x10 == '%' }
