package escape

import (
	"encoding/json"
	"testing"

	"github.com/urlparse/urlparse/internal/testkit/corpus"
)

func TestUnescape(t *testing.T) {
	for _, c := range []struct {
		syntax        *Syntax
		written, want string
	}{
		{nil, `a\n`, `a\n`},
		{JSON, `\/\"\\\n\u00e9\ud83d\ude00\udcff\ud800\q\`, "/\"\\\né😀\xff\uFFFD\\q\\"},
		{TSV, `a\tb\\\0\Z\é\`, "a\tb\\\x00\x1aé\\"},
		{Log, `\"\xC3\xa9\x22\u001b\u00e9\v\/`, "\"é\"\x1b\\u00e9\v\\/"},
		{Any, `a:\\\/\/b?c\u0026amp;amp;d&amp;lt;&#x41;&#66;&copy;&`, "a://b?c&d<AB&copy;&"},
		{Any, `\\xC3\\xA9 \\ud83d\\ude00 \\\\q \'`, `é 😀 \q '`},
		{Any, "\x1b[1;32ma\x1b[m\x1b[K" + `b\u001b[0mc\\x1b[1md\033[2me\e[3m` + "\x1b[2J", "abcde\x1b[2J"},
	} {
		if got := c.syntax.Unescape(c.written); got != c.want {
			t.Errorf("%q: got %q, want %q", c.written, got, c.want)
		}
	}
}

func TestTheDepthOfAQuote(t *testing.T) {
	for written, want := range map[string]Escape{
		`\"`:         {Size: 2, Rune: '"', Depth: 1},
		`\\\"`:       {Size: 4, Rune: '"', Depth: 2},
		`\\"`:        {Size: 2, Rune: '\\'},
		`\\\\\"`:     {Size: 4, Rune: '\\'},
		`\u0022`:     {Size: 6, Rune: '"', Kind: Coded},
		`&amp;quot;`: {Size: 10, Rune: '"', Kind: Coded},
		`&x`:         {},
	} {
		if got := ReadAny(written); got != want {
			t.Errorf("%s: got %+v, want %+v", written, got, want)
		}
	}
}

func TestReadingAllocatesNothing(t *testing.T) {
	const written = `a\u00e9\\\"&amp;amp;\xC3` + "\x1b[1mb"
	room := make([]byte, 0, len(written))
	if n := testing.AllocsPerRun(10, func() {
		cursor := Any.Cursor(written)
		cursor.Advance(len(Any.AppendUnescaped(room, written)))
		JSON.Unescape("plain")
	}); n > 0 {
		t.Errorf("got %v allocations", n)
	}
}

func TestASpanLeavesOutTheColoursAroundIt(t *testing.T) {
	const written = "a \x1b[1mb\\/\x1b[2mc\x1b[0m d"
	cursor := Any.Cursor(written)
	if got := written[cursor.AdvanceToStart(2):cursor.Advance(5)]; got != "b\\/\x1b[2mc" {
		t.Errorf("got %q", got)
	}
}

func TestNewPartsAreSpeltLikeTheOld(t *testing.T) {
	for _, c := range []struct {
		syntax              *Syntax
		written, text, want string
	}{
		{JSON, `a:\/\/b\/?c\u0026d`, "a://b/e/?c&d&f", `a:\/\/b\/e\/?c\u0026d\u0026f`},
		{JSON, `a://b/\u0041\u00E9/c?d`, "x://b/Aé/c", `x://b/\u0041\u00E9/c`},
		{JSON, `/\u00e9`, "/é/ü😀", `/\u00e9/\u00fc\ud83d\ude00`},
		{JSON, `/a`, "/ü\"\x1b\xff", `/ü\"\u001b\udcff`},
		{TSV, `/\a`, "/a\t\\", `/\a\t\\`},
		{Log, `/a`, "/é\"", `/\xc3\xa9\"`},
		{Log, `/\xC3\xA9`, "/é/ü\"", `/\xC3\xA9/\xC3\xBC\x22`},
		{Log, `/\u001b`, "/\x1bü\x1f", `/\u001bü\u001F`},
	} {
		edits := []Edit{{0, len(c.syntax.Unescape(c.written)), c.text}}
		if got := string(c.syntax.AppendEdited(nil, c.written, edits)); got != c.want {
			t.Errorf("%s: got %s, want %s", c.written, got, c.want)
		}
	}
}

func TestEditsAreReadBack(t *testing.T) {
	r := corpus.NewRandom(1)
	piece := func() string {
		return r.Pick("a", "b", "/", "?", "&", `\`, `\/`, `\\`, `"`, "n", "u00", `\u00e9`, `\xC3`, "é", "\n", "\xff", `\ud83d\ude00`)
	}
	for range corpus.Size(20_000) {
		syntax := []*Syntax{nil, JSON, TSV, Log}[r.IntN(4)]
		written := r.Repeat(12, piece)
		text, want, copied := syntax.Unescape(written), "", 0
		var edits []Edit
		for range r.IntN(3) {
			start := copied + r.IntN(len(text)-copied+1)
			edit := Edit{start, start + r.IntN(len(text)-start+1), r.Repeat(8, piece)}
			edits, want, copied = append(edits, edit), want+text[copied:start]+edit.Text, edit.End
		}
		got := string(syntax.AppendEdited([]byte("x"), written, edits))
		if want += text[copied:]; syntax.Unescape(got[1:]) != want || len(edits) == 0 && got[1:] != written {
			t.Fatalf("%q with %+v: got %q, want it to stand for %q", written, edits, got, want)
		}
		if changed := (*Syntax)(nil).AppendEdited(nil, text, Changes(text, want)); string(changed) != want {
			t.Fatalf("the changes from %q to %q give %q", text, want, changed)
		}
	}
}

func TestJSONAgreesWithGo(t *testing.T) {
	r := corpus.NewRandom(2)
	for range corpus.Size(2000) {
		text, got := r.Repeat(8, r.Rune), ""
		written, _ := json.Marshal(text) // A string cannot fail.
		err := json.Unmarshal([]byte(`"`+string(JSON.Append(nil, text))+`"`), &got)
		if err != nil || got != text || JSON.Unescape(string(written[1:len(written)-1])) != text {
			t.Fatalf("%q: got %q, %v", text, got, err)
		}
	}
}
