package httpurl_test

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"

	"github.com/urlparse/urlparse/httpurl"
)

// Each block has its first and last address here, and its public neighbours below. They are only arguments: none is dialled.
const (
	privateAddresses = `0.0.0.0 0.255.255.255 10.0.0.0 10.255.255.255 100.64.0.0 100.127.255.255 127.0.0.0 127.255.255.255
		169.254.0.0 169.254.255.255 172.16.0.0 172.31.255.255 192.0.0.0 192.0.0.8 192.0.0.11 192.0.0.255 192.0.2.0 192.0.2.255
		192.88.99.0 192.88.99.255 192.168.0.0 192.168.255.255 198.18.0.0 198.18.0.1 198.19.255.255 198.51.100.0 198.51.100.255
		203.0.113.0 203.0.113.255 224.0.0.0 239.255.255.255 240.0.0.0 240.0.0.1 255.255.255.255
		:: ::1 ::127.0.0.1 ::1.0.0.0 ::ffff:0:127.0.0.1 64:ff9b:1::1.0.0.0 100::1 100:0:0:1::1 1fff:ffff:: 2001:: 2001:1::4 2001:2::1 2001:10::1
		2001:1ff:ffff:: 2001:db8:: 2001:db8:ffff:: 2001:db8::1%eth0 2002:7f00:1:: 3fff:: 3fff:fff:: 4000:: 5f00::1 fc00::1 fdff::1
		fe80::1 fe80::1%eth0 fec0::1 ff02::1 ff0e::1`
	publicAddresses = `1.0.0.0 9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 126.255.255.255 128.0.0.0 169.253.255.255 169.255.0.0
		172.15.255.255 172.32.0.0 191.255.255.255 192.0.0.9 192.0.0.10 192.0.1.0 192.0.3.0 192.88.98.255 192.88.100.0 192.167.255.255
		192.169.0.0 198.17.255.255 198.20.0.0 198.51.99.255 198.51.101.0 203.0.112.255 203.0.114.0 223.255.255.255
		2000:: 2001:1::1 2001:1::2 2001:1::3 2001:3::1 2001:4:112::1 2001:20::1 2001:3f::1 2001:200:: 2001:db7:ffff:: 2001:db9:: 2003:: 3fff:1000::`
)

func TestRefusePrivate(t *testing.T) {
	for addresses, want := range map[string]error{privateAddresses: httpurl.ErrPrivateAddress, publicAddresses: nil} {
		for text := range strings.FieldsSeq(addresses) {
			forms := []string{text}
			if ip := netip.MustParseAddr(text); ip.Is4() {
				b := ip.As4()
				forms = append(forms, "::ffff:"+text, "64:ff9b::"+text, fmt.Sprintf("2002:%x:%x::1", b[:2], b[2:]))
			}
			for _, form := range forms {
				if err := httpurl.RefusePrivate("tcp", net.JoinHostPort(form, "443"), nil); !errors.Is(err, want) {
					t.Errorf("%s gives %v, want %v", form, err, want)
				}
			}
		}
	}
	for _, address := range []string{"", ":80", "/run/app.sock", "example.com:80", "1.0.0.0"} {
		expect(t, address, errors.Is(httpurl.RefusePrivate("unix", address, nil), httpurl.ErrPrivateAddress), true)
	}
}

func TestRefusePrivateInAClient(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the request arrived") }))
	defer server.Close()
	dialer := &net.Dialer{Control: httpurl.RefusePrivate}
	client := http.Client{Transport: httpurl.Transport{Base: &http.Transport{DialContext: dialer.DialContext}}}
	_, err := client.Get(server.URL)
	expect(t, "refused", errors.Is(err, httpurl.ErrPrivateAddress), true)
}
