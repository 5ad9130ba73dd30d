// Package token makes the connect tokens by which a matchmaker lets players into a
// server.
//
// A server that has a key for tokens admits only clients with a token that is signed for it, each
// token once. With [Token.SignEd25519], the server holds only the public key, so whoever takes over
// one server can make no tokens. With [Token.Sign], it shares a secret key with the matchmaker.
//
// The token also tells the client the server's public key, so hand it over by a secure channel, such as HTTPS.
package token

import (
	"cmp"
	"crypto/ed25519"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

// KeySize is the size of the secret key.
const KeySize = 32

// A Token lets one player into one server.
type Token struct {
	// Player is the name that they play under. A later token for the same player and
	// match takes over their session.
	Player string
	// Match names their match, which the server opens if need be. If it is empty, they
	// get the first with room.
	Match string
	// Expires is when the token stops being valid, to the second. A player who has joined stays.
	Expires time.Time
	// ServerKey is the server's public key.
	ServerKey []byte
	// Team, unless it is zero, is the team that they play on, whichever they ask for.
	Team int
	// Spectator lets them watch instead of play.
	Spectator bool
}

// A token is its version, the expiry, a nonce, the server's key, the two names after their
// lengths, the team and the flag for a spectator unless both are zero, and the HMAC-SHA256 of all that.
//
// Under Ed25519, the team and the flag are always there. They are followed by the byte schemeEd25519, and the signature of
// all that. A client reads nothing past the flag, so one that knows only of the HMAC can still use such a token.
const (
	version       = 1
	nonceSize     = 8
	schemeEd25519 = 1

	// The offsets of the fields.
	expiryAt    = 1
	serverKeyAt = expiryAt + 8 + nonceSize
	namesAt     = serverKeyAt + conn.KeySize

	// maxText is the most characters in an encoded token.
	maxText = 400
)

// encoding is strict, so that a token has only one spelling. It still skips line breaks, which
// parse catches by the length.
var encoding = base64.RawURLEncoding.Strict()

// Sign returns the token as text that is safe in a URL. Each call gives a different text.
func (t Token) Sign(key []byte) (string, error) {
	if len(key) != KeySize {
		return "", fmt.Errorf("the token key has %d bytes; want %d", len(key), KeySize)
	}
	data, err := t.encode()
	if err != nil {
		return "", err
	}
	if t.Spectator || t.Team != 0 {
		data = t.appendRole(data)
	}
	return encoding.EncodeToString(append(data, mac(key, data)...)), nil
}

// SignEd25519 is like [Token.Sign], for a server that has only the public half of the key.
func (t Token) SignEd25519(key ed25519.PrivateKey) (string, error) {
	if len(key) != ed25519.PrivateKeySize {
		return "", fmt.Errorf("the private key has %d bytes; want the %d that ed25519.NewKeyFromSeed gives", len(key), ed25519.PrivateKeySize)
	}
	data, err := t.encode()
	if err != nil {
		return "", err
	}
	data = append(t.appendRole(data), schemeEd25519)
	return encoding.EncodeToString(append(data, ed25519.Sign(key, data)...)), nil
}

func (t Token) appendRole(data []byte) []byte {
	if t.Spectator {
		return append(data, 0, 1)
	}
	return append(data, byte(t.Team), 0)
}

// encode returns the token as far as its names.
func (t Token) encode() ([]byte, error) {
	switch {
	case len(t.ServerKey) != conn.KeySize:
		return nil, fmt.Errorf("the server's key has %d bytes; want %d", len(t.ServerKey), conn.KeySize)
	case t.Player == "" || t.Expires.IsZero():
		return nil, errors.New("a token needs a player and an expiry")
	case t.Team < 0 || t.Team > world.MaxTeams:
		return nil, fmt.Errorf("the team is %d; want 1 to %d, or 0 for any", t.Team, world.MaxTeams)
	case t.Team != 0 && t.Spectator:
		return nil, errors.New("a spectator has no team")
	}
	if err := cmp.Or(wire.CheckName(t.Player), wire.CheckMatchName(t.Match)); err != nil {
		return nil, err
	}
	nonce := make([]byte, nonceSize)
	_, _ = rand.Read(nonce) // it cannot fail
	data := binary.LittleEndian.AppendUint64([]byte{version}, uint64(t.Expires.Unix()))
	data = append(data, nonce...)
	data = append(data, t.ServerKey...)
	for _, name := range []string{t.Player, t.Match} {
		data = append(data, byte(len(name)))
		data = append(data, name...)
	}
	return data, nil
}

func mac(key, data []byte) []byte {
	h := hmac.New(sha256.New, key)
	h.Write(data)
	return h.Sum(nil)
}

var errDamaged = errors.New("the connect token is damaged, or is not one")

// Parse reads a token without checking who signed it, as a client does.
func Parse(text string) (Token, error) {
	t, _, err := parse(text)
	return t, err
}

// A seal is a token's signature, with the bytes that it covers.
type seal struct {
	signed, signature []byte
	ed25519           bool
}

func parse(text string) (Token, seal, error) {
	if len(text) > maxText {
		return Token{}, seal{}, errDamaged
	}
	data, err := encoding.DecodeString(text)
	hasLineBreaks := encoding.EncodedLen(len(data)) != len(text)
	if err != nil || hasLineBreaks || len(data) < namesAt+sha256.Size || data[0] != version {
		return Token{}, seal{}, errDamaged
	}
	t := Token{
		Expires:   time.Unix(int64(binary.LittleEndian.Uint64(data[expiryAt:])), 0),
		ServerKey: data[serverKeyAt:namesAt:namesAt],
	}
	rest := data[namesAt : len(data)-sha256.Size]
	for _, name := range []*string{&t.Player, &t.Match} {
		if len(rest) == 0 || len(rest) <= int(rest[0]) {
			return Token{}, seal{}, errDamaged
		}
		end := 1 + int(rest[0])
		*name = string(rest[1:end])
		rest = rest[end:]
	}
	if len(rest) >= 2 {
		t.Team = int(rest[0])
		t.Spectator = rest[1] != 0
	}
	const roleAndScheme = 3
	size := sha256.Size
	isEd25519 := len(rest)+size == roleAndScheme+ed25519.SignatureSize && rest[roleAndScheme-1] == schemeEd25519
	if isEd25519 {
		size = ed25519.SignatureSize
	}
	return t, seal{signed: data[:len(data)-size], signature: data[len(data)-size:], ed25519: isEd25519}, nil
}

// Verify reads a token, and checks that it was signed with the secret key and has not expired.
func Verify(text string, key []byte, now time.Time) (Token, error) {
	return Keys{Secret: key}.Verify(text, now)
}

// Keys are those that a server checks tokens by. Either may be nil.
type Keys struct {
	// Secret is for the tokens from [Token.Sign], and Public for those from [Token.SignEd25519].
	Secret []byte
	Public ed25519.PublicKey
}

func (k Keys) made(s seal) bool {
	if s.ed25519 {
		return len(k.Public) == ed25519.PublicKeySize && ed25519.Verify(k.Public, s.signed, s.signature)
	}
	return len(k.Secret) > 0 && hmac.Equal(s.signature, mac(k.Secret, s.signed))
}

// Verify reads a token, and checks that it was signed for one of the keys and has not expired.
func (k Keys) Verify(text string, now time.Time) (Token, error) {
	t, seal, err := parse(text)
	if err != nil {
		return Token{}, err
	}
	if !k.made(seal) {
		return Token{}, errors.New("the connect token has been altered, or was signed with another key")
	}
	if !now.Before(t.Expires) {
		return Token{}, fmt.Errorf("the connect token expired at %s", t.Expires.UTC().Format(time.RFC3339))
	}
	return t, nil
}
