package pycase

import (
	"encoding/hex"
	"errors"
	"strconv"
	"strings"

	"github.com/urlparse/urlparse/internal/charset"
)

// Each makes one call that converts many items apart, which is far quicker than a call for each.
// The function is "encode_each" or "decode_each". Items and answers are hex, with spaces between.
// An answer may also be an error and its offset.
func Each(fn string, items []string, encoding, handler string) Call {
	spelt := make([]string, len(items))
	for i, item := range items {
		spelt[i] = hex.EncodeToString([]byte(item))
	}
	return Call{fn, map[string]any{"items": strings.Join(spelt, " "), "encoding": encoding, "errors": handler}}
}

func (c Call) each() string {
	codec, answers := c.codec(), strings.Split(c.text("items"), " ")
	for i, spelt := range answers {
		item, _ := hex.DecodeString(spelt)
		var err error
		if c.Fn == "encode_each" {
			item, err = codec.Encode(string(item))
		} else {
			var text string
			text, err = codec.Decode(item)
			item = []byte(text)
		}
		answers[i] = hex.EncodeToString(item)
		if err != nil {
			answers[i] = spellError(err)
		}
	}
	return strings.Join(answers, " ")
}

// spellError gives the offset too, unless Python has none: its str holds
// any surrogate, and the errors that no handler applies to are internal ones.
func spellError(err error) string {
	fault, ok := errors.AsType[*charset.Error](err)
	if !ok || strings.Contains(fault.Reason, "lone surrogate") || strings.Contains(fault.Reason, "no handler") {
		return "error"
	}
	return "error@" + strconv.Itoa(fault.Offset)
}

// firstDifference narrows a call of [Each] and its two answers to the first item that they differ on.
func (c Call) firstDifference(got, want any) (Call, any, any) {
	items, gots, wants := strings.Split(c.text("items"), " "), strings.Split(text(got), " "), strings.Split(text(want), " ")
	for i := range min(len(items), len(gots), len(wants)) {
		if gots[i] != wants[i] {
			item, _ := hex.DecodeString(items[i])
			c.Args["items"] = string(item)
			return c, gots[i], wants[i]
		}
	}
	return c, got, want
}
