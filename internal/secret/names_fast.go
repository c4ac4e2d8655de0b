package secret

// letterPairs holds, for each last byte of a name, a bit for each letter that a word has before it.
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

// fastRuleOut takes a name whose last two bytes, unescaped, end no word; plainFind takes the rest.
// Walking the tree would mostly stop as early, but at a branch that no processor can predict.
func fastRuleOut(text string) bool {
	n := len(text)
	return n >= 4 && letterPairs[text[n-1]]>>(text[n-2]&31)&1 == 0 && !mayLeadEscape(text[n-3]) && !mayLeadEscape(text[n-4])
}

// mayLeadEscape accepts "%", and the "5" of "%25". The two differ in one bit.
func mayLeadEscape(b byte) bool { return b&^0x10 == '%' }
