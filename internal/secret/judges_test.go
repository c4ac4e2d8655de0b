package secret

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func TestIsName(t *testing.T) {
	for name := range strings.SplitSeq("password,API Key,Password (prod),DB_PASSWORD_PROD,dbPasswordProd,password_confirmation,SECRET_KEY_BASE,"+
		"id_token_hint,code_verifier,SAMLResponse,AWSAccessKeyId,oauth_verifier,oobCode,hmac,passcode,passkey,user[password][first],SSN,Tax ID", ",") {
		if !IsName(name, []string{"ssn", "tax id"}) {
			t.Errorf("%s is no name of a secret", name)
		}
	}
	for name := range strings.SplitSeq(",user,key,code,name,value,tokens,bypass,author,Password Hint,PASSWORD_FILE,token_type,secretKeyRef,"+
		"PASSWORD_MIN_LENGTH,token.owner,public_key,existingSecret,signature_v2", ",") {
		if IsName(name, nil) {
			t.Errorf("%s is the name of a secret", name)
		}
	}
}

func TestHideValue(t *testing.T) {
	for _, value := range []string{"hunter2", "two words", "$ecret", "1234", "1.2.3", "{a;b}", "<a1>", "%sa", "/abc", "$(9"} {
		if got := HideValue(value); got != Mask {
			t.Errorf("%s becomes %s", value, got)
		}
	}
	for _, value := range []string{
		"", " ", "NULL", `\N`, "true", "include", "${A}", "${A:?none}", "$(cat a)", "$NAME", "$1", "{{ a }}", "{a}", "#{a}", "%s", "%s:%s", "%(a)s", "%NAME%",
		"<your token>", "<%= a %>", "***", "/run/secrets/db",
	} {
		if got := HideValue(value); got != value {
			t.Errorf("%s becomes %s", value, got)
		}
	}
}

func TestIsSourceFile(t *testing.T) {
	for name, want := range map[string]bool{"a/b.py": true, "B.GO": true, "a.tsx": true, "a.sh": false, "Dockerfile": false, "a.yaml": false, "a.go/b": false, "": false} {
		if IsSourceFile(name) != want {
			t.Errorf("IsSourceFile(%q) is not %v", name, want)
		}
	}
}

func TestStreamTellsWhatIsHidden(t *testing.T) {
	var runs []string
	s := NewStream(nil, false, func(text string, hidden bool) error {
		if hidden {
			text = "<" + text + ">"
		}
		runs = append(runs, strings.Clone(text))
		return nil
	})
	// A flush ends the text, and with it the block.
	for _, text := range []string{"a\npw=xxxxx\npw=b c\npassword: |", "  d"} {
		if n, err := s.Write([]byte(text)); n != len(text) || errors.Join(err, s.Flush()) != nil {
			t.Fatal(n, err)
		}
	}
	if got := strings.Join(runs, ""); got != "a\npw=xxxxx\npw=<xxxxx> c\npassword: |  d" || slices.Contains(runs, "") {
		t.Errorf("the runs are %q", runs)
	}
}

func TestStreamStopsAtAnError(t *testing.T) {
	calls, failure := 0, errors.New("full")
	s := NewStream(nil, false, func(string, bool) error { calls++; return failure })
	if _, err := s.Write([]byte("pw=a\npw=b\nc")); !errors.Is(err, failure) || calls != 1 || !errors.Is(s.Flush(), failure) {
		t.Errorf("the error is %v, after %d calls", err, calls)
	}
}
