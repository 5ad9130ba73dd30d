package conn

import (
	"io"

	"github.com/flynn/noise"
)

// Version is the version of the wire protocol.
const Version = 1

// The first byte of each packet.
const (
	kindHello  = 1 + iota // client: magic, version, key, padding
	kindCookie            // server: echo, cookie
	kindRefuse            // server: echo, lowest and highest version
	kindInit              // client: magic, version, key, cookie
	kindAccept            // server: echo, Noise's second message
	kindSealed            // both: a header, and an encrypted body
	kindProbe             // both: like kindSealed, with an ask and an answer as the body
	kindReset             // server: connection ID
	kindShort             // from the server: a sealed packet with a short header
)

const (
	magic = "HSGT"
	// KeySize is the size of a public or a private key.
	KeySize    = 32
	cookieSize = 16
	// The server's answers echo the start of the client's ephemeral key, so that
	// only someone on the path can forge one.
	echoSize = 8

	// The offsets of the fields in a hello or an init.
	magicAt   = 1
	versionAt = magicAt + len(magic)
	keyAt     = versionAt + 2
	cookieAt  = keyAt + KeySize
	// A hello is as long as an init, which is longer than any answer that an
	// unproved address gets.
	helloSize = cookieAt + cookieSize

	// acceptPayloadSize is the size of the connection's ID and the first value of its counters.
	acceptPayloadSize = 4 + 4
)

// prologue starts a client's packets, and is bound into the handshake.
func prologue() []byte { return le.AppendUint16([]byte(magic), Version) }

var suite = noise.NewCipherSuite(noise.DH25519, noise.CipherAESGCM, noise.HashSHA256)

// newHandshake starts Noise_NX_25519_AESGCM_SHA256. The client has no static key.
func newHandshake(random io.Reader, static noise.DHKey) (*noise.HandshakeState, error) {
	return noise.NewHandshakeState(noise.Config{
		CipherSuite:   suite,
		Pattern:       noise.HandshakeNX,
		Prologue:      prologue(),
		Random:        random,
		Initiator:     static.Private == nil,
		StaticKeypair: static,
	})
}
