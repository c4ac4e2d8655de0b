package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/urlparse/urlparse"
	"github.com/urlparse/urlparse/internal/syntax"
)

// A change is one edit of a URL.
type change func(*syntax.Reference) error

type editFlags struct {
	unset, set, appendPath, dropParam, keepParam, setParam, addParam []string
}

func (a *app) edit() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "edit [URL...]",
		Short: "Change parts of URLs, and leave every other byte alone",
		Long: `Change parts of URLs, and leave every other byte alone.

Each flag can be repeated. They apply in this order: --unset, --set, --append-path,
--drop-param and --keep-param, --set-param, --add-param.

A COMPONENT is ` + strings.Join(componentNames, ", ") + `.
Its VALUE is taken as already escaped, but for what would spill into the next one.
In a PATTERN, * stands for any text and ? for one character of a decoded name.
Dropping the last parameter drops the "?" too.`,
		Example: `  urlparse edit --drop-param 'utm_*' --drop-param fbclid -i urls.txt
  urlparse edit --set scheme=https --unset fragment 'http://example.com/#top'
  urlparse edit --append-path 'a b' --set-param page=2 'https://example.com/v1?page=1'`,
	}
	var f editFlags
	flags := cmd.Flags()
	flags.StringArrayVar(&f.set, "set", nil, "set a component, as `COMPONENT=VALUE`")
	flags.StringSliceVar(&f.unset, "unset", nil, "remove a `COMPONENT`")
	flags.StringArrayVar(&f.appendPath, "append-path", nil, "add one `SEGMENT` to the path, quoted whole")
	flags.StringArrayVar(&f.setParam, "set-param", nil, "replace or add a parameter, as `NAME=VALUE`")
	flags.StringArrayVar(&f.addParam, "add-param", nil, "add a parameter at the end, as `NAME=VALUE`")
	flags.StringArrayVar(&f.dropParam, "drop-param", nil, "remove the parameters that match `PATTERN`")
	flags.StringArrayVar(&f.keepParam, "keep-param", nil, "remove the parameters that match no such `PATTERN`")
	complete(cmd, "unset", componentNames...)
	assumed, codec, in := addAssumedScheme(cmd), addCodec(cmd), addInput(cmd)

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		changes, err := f.changes(*codec)
		if err != nil {
			return err
		}
		return a.run(in, args, func(dst []byte, url string) ([]byte, error) {
			edited, err := applyChanges(assumed.apply(url), changes)
			return a.style.line(dst, edited), err
		})
	}
	return cmd
}

// changes checks every flag. Its errors name no value, since one may be a password.
func (f *editFlags) changes(codec urlparse.Codec) (changes []change, err error) {
	add := func(flag string, values []string, build func(string) (change, error)) {
		for _, value := range values {
			c, buildErr := build(value)
			if changes = append(changes, c); buildErr != nil && err == nil {
				err = fmt.Errorf("--%s: %w", flag, buildErr)
			}
		}
	}
	add("unset", f.unset, unsetComponent)
	add("set", f.set, setComponent)
	add("append-path", f.appendPath, func(segment string) (change, error) { return appendSegment(segment, codec) })
	if f.dropParam != nil || f.keepParam != nil {
		changes = append(changes, filterParams(f.dropParam, f.keepParam, codec))
	}
	add("set-param", f.setParam, func(pair string) (change, error) { return writeParam(urlparse.RawQuery.Set, pair, codec) })
	add("add-param", f.addParam, func(pair string) (change, error) { return writeParam(urlparse.RawQuery.Add, pair, codec) })
	return changes, err
}

func applyChanges(url string, changes []change) (string, error) {
	if _, err := urlparse.Split(url); err != nil {
		return "", err
	}
	start := trimLeadingControls(url)
	before := syntax.Split(start)
	r := before
	for _, apply := range changes {
		if err := apply(&r); err != nil {
			return "", err
		}
	}
	if r == before {
		return url, nil
	}
	if lacksScheme(start) && r.Scheme != before.Scheme && r.Authority == "" && syntax.DefaultPort(strings.TrimSuffix(r.Scheme, ":")) != "" {
		return "", errNoHost
	}
	// The path must not run into the authority, nor read back as one, or as a scheme.
	switch {
	case r.Authority != "" && r.Path != "" && r.Path[0] != '/':
		r.Path = "/" + r.Path
	case r.Authority == "" && strings.HasPrefix(r.Path, "//"):
		r.Path = "/." + r.Path
	case r.Authority == "" && r.Scheme == "" && syntax.SchemeEnd(r.Path) > 0:
		r.Path = "./" + r.Path
	}
	return url[:len(url)-len(start)] + r.String(), nil
}

// encoded returns the bytes that stand for text in escapes.
func encoded(text string, codec urlparse.Codec) (string, error) {
	quoted, err := codec.Quote(text, "")
	return string(urlparse.UnquoteToBytes(quoted)), err
}

func appendSegment(segment string, codec urlparse.Codec) (change, error) {
	raw, err := encoded(segment, codec)
	if err != nil {
		return nil, err
	}
	quoted, err := urlparse.JoinPath("", raw)
	if err != nil {
		return nil, errors.New(`a segment cannot be empty, "." or ".."`)
	}
	return func(r *syntax.Reference) error {
		if r.Path != "" && !strings.HasSuffix(r.Path, "/") {
			r.Path += "/"
		}
		r.Path += quoted
		return nil
	}, nil
}
