package transport

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"fmt"
	"sync"
	"time"
)

const (
	// certificateUse is how long each certificate is served.
	certificateUse = 4 * 24 * time.Hour
	// certificateMargin is how long one is also valid before and after that, for players whose clocks are wrong.
	// Browsers trust a certificate by its hash only if it is valid for under two weeks in all.
	certificateMargin = 3 * 24 * time.Hour
)

// ownCertificates makes the certificates of a server that was given none, as they are needed. The zero value is
// ready, and safe for concurrent use.
type ownCertificates struct {
	mu sync.Mutex // guards pair and since
	// pair has the certificate in use, and the next. Pages are told both hashes, so a change does not fail a handshake.
	pair [2]*tls.Certificate
	// since is when the first of the pair came into use.
	since time.Time
}

// at returns the certificate to use at a time, and the next one.
func (o *ownCertificates) at(now time.Time) (pair [2]*tls.Certificate, err error) {
	now = now.Round(0) // validity goes by the wall clock, which runs on while a machine is suspended
	o.mu.Lock()
	defer o.mu.Unlock()
	since := o.since
	switch age := now.Sub(since); {
	case age < -certificateMargin/2 || age >= 2*certificateUse:
		since = now
		pair[0], err = newCertificate(since)
	case age >= certificateUse:
		since = since.Add(certificateUse)
		pair[0] = o.pair[1]
	default:
		return o.pair, nil
	}
	if err == nil {
		pair[1], err = newCertificate(since.Add(certificateUse))
	}
	if err != nil {
		return pair, fmt.Errorf("making a certificate for WebTransport: %w", err)
	}
	o.pair = pair
	o.since = since
	return pair, nil
}

// newCertificate returns a self-signed certificate for use from a time on. Browsers want ECDSA on P-256, and Chromium
// wants at least one extension, such as the key usage.
func newCertificate(from time.Time) (*tls.Certificate, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, err
	}
	template := &x509.Certificate{
		Subject:   pkix.Name{CommonName: "Hindsight"},
		NotBefore: from.Add(-certificateMargin),
		NotAfter:  from.Add(certificateUse + certificateMargin),
		KeyUsage:  x509.KeyUsageDigitalSignature,
	}
	encoded, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		return nil, err
	}
	return &tls.Certificate{Certificate: [][]byte{encoded}, PrivateKey: key}, nil
}

func hashOf(c *tls.Certificate) []byte {
	sum := sha256.Sum256(c.Certificate[0])
	return sum[:]
}
