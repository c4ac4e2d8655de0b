package command

import (
	"cmp"

	_ "github.com/urlparse/urlparse/codecs" // for every encoding that Python has

	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse"
)

// addCodec adds --encoding and --errors, and has the command check them before it runs.
func (r *runner) addCodec() *urlparse.Codec {
	cmd, decoder := r.cmd, &r.settings.Decoder
	cmd.Flags().StringVar(&decoder.Codec.Encoding, "encoding", "", "the encoding of escapes, by Python's `NAME`, such as cp1251 or gbk (default utf-8)")
	cmd.Flags().StringVar(&decoder.Codec.Errors, "errors", "", "Python's error `HANDLER`, such as strict, replace or backslashreplace")
	complete(cmd, "errors", "strict", "ignore", "replace", "backslashreplace", "xmlcharrefreplace", "namereplace", "surrogateescape", "surrogatepass")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		return cmp.Or(checkCodec(decoder.Codec), checkCodec(urlparse.Codec{Encoding: decoder.Fallback}))
	}
	return &decoder.Codec
}

func checkCodec(codec urlparse.Codec) error {
	_, err := codec.Quote("", "")
	return err
}

// addDecoder also adds --fallback-encoding.
func (r *runner) addDecoder() {
	r.addCodec()
	r.cmd.Flags().StringVar(&r.settings.Decoder.Fallback, "fallback-encoding", "", "decode a value whose escapes are not valid UTF-8 (or --encoding) by this `NAME`")
}

// encoded returns the bytes that stand for text in escapes.
func encoded(text string, codec urlparse.Codec) (string, error) {
	quoted, err := codec.Quote(text, "")
	return string(urlparse.UnquoteToBytes(quoted)), err
}
