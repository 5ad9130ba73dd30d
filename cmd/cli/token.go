package cli

import (
	"crypto/ecdh"
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"fmt"
	"time"

	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/token"
)

type tokenCmd struct {
	Player    string    `help:"The name that they play under." required:"" placeholder:"NAME"`
	Match     string    `help:"Their match, which the server opens if need be. By default, the first with room." placeholder:"NAME"`
	Team      int       `help:"Their team, from 1, whichever they ask for. By default, the server chooses." placeholder:"N"`
	Spectator bool      `help:"Let them watch, and not play."`
	Expires   duration  `help:"For how long it lets them in." default:"1m"`
	PublicKey publicKey `help:"The server's key, as it logs it. By default, that of HINDSIGHT_PRIVATE_KEY." placeholder:"HEX"`
}

func (*tokenCmd) Help() string {
	return `It is signed with HINDSIGHT_TOKEN_PRIVATE_KEY, for a server that has its token_public_key, ` +
		`or else with HINDSIGHT_TOKEN_KEY, for one that has the same. Such a server admits only clients with a token, and each token once.`
}

func (cmd *tokenCmd) Run(inv *invocation) error {
	keys, err := findTokenKeys(inv.base, cmd.PublicKey)
	if err == nil && !keys.canSign() {
		err = fmt.Errorf(`set HINDSIGHT_TOKEN_PRIVATE_KEY, which "%s keygen" makes, or set HINDSIGHT_TOKEN_KEY to the server's token_key`, inv.name)
	}
	if err := errors.Join(err, cmd.Expires.positive("--expires")); err != nil {
		return usage(err)
	}
	// A token's expiry is a whole second, and must not come early.
	expires := time.Now().Add(time.Duration(cmd.Expires) + time.Second - 1)
	text, err := keys.sign(token.Token{
		Player: cmd.Player, Match: cmd.Match, Team: cmd.Team, Spectator: cmd.Spectator, Expires: expires, ServerKey: keys.server,
	})
	if err != nil {
		return usage(err)
	}
	_, err = fmt.Fprintln(inv.stdout, text)
	return err
}

// tokenKeys are what it takes to sign tokens: the server's public key, and either of the others. Any may be nil.
type tokenKeys struct {
	server, secret []byte
	private        ed25519.PrivateKey
}

func (k *tokenKeys) canSign() bool { return k.private != nil || k.secret != nil }

func (k *tokenKeys) sign(t token.Token) (string, error) {
	if k.private != nil {
		return t.SignEd25519(k.private)
	}
	return t.Sign(k.secret)
}

// findTokenKeys returns the keys that the variables or c set. Signing needs the server's public key: if none is given, it is
// derived from its private key.
func findTokenKeys(c server.Config, given publicKey) (keys tokenKeys, err error) {
	if err := applyEnvironment(&c, []string{"token_key", "private_key"}); err != nil {
		return keys, err
	}
	keys.server = given
	if len(c.TokenKey) > 0 {
		keys.secret = c.TokenKey
	}
	keys.private, err = tokenPrivateKey()
	if err != nil || given != nil || !keys.canSign() {
		return keys, err
	}
	private, err := ecdh.X25519().NewPrivateKey(c.PrivateKey)
	if err != nil {
		return keys, errors.New("a connect token needs the server's key; give --public-key, or set HINDSIGHT_PRIVATE_KEY")
	}
	keys.server = private.PublicKey().Bytes()
	return keys, nil
}

// tokenPrivateKey returns the Ed25519 key whose seed its variable has, or nil. It is no setting, since no server should have it.
func tokenPrivateKey() (ed25519.PrivateKey, error) {
	const name = "token_private_key"
	text, err := secret(name)
	if text == "" {
		return nil, err
	}
	seed, err := hex.DecodeString(text)
	if err != nil || len(seed) != ed25519.SeedSize {
		// The decoder's own error would show a part of the secret.
		return nil, fmt.Errorf("%s: want %d hexadecimal digits", variableName(name), 2*ed25519.SeedSize)
	}
	return ed25519.NewKeyFromSeed(seed), nil
}

type keygenCmd struct{}

func (*keygenCmd) Help() string {
	return `The private key is for the matchmaker alone. Give each server the public key.`
}

func (*keygenCmd) Run(inv *invocation) error {
	public, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(inv.stdout, "HINDSIGHT_TOKEN_PRIVATE_KEY=%x\nHINDSIGHT_TOKEN_PUBLIC_KEY=%x\n", private.Seed(), public)
	return err
}
