package cli

import (
	"crypto/ecdh"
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
	return `It is signed with HINDSIGHT_TOKEN_KEY. ` +
		`A server that has that key admits only clients with a token, and each token once.`
}

func (cmd *tokenCmd) Run(inv *invocation) error {
	key, serverKey, err := tokenKeys(inv.base, cmd.PublicKey)
	if err == nil && key == nil {
		err = errors.New("set HINDSIGHT_TOKEN_KEY to the server's token_key; openssl rand -hex 32 makes one")
	}
	if err := errors.Join(err, cmd.Expires.positive("--expires")); err != nil {
		return usage(err)
	}
	// A token's expiry is a whole second, and must not come early.
	expires := time.Now().Add(time.Duration(cmd.Expires) + time.Second - 1)
	text, err := token.Token{
		Player: cmd.Player, Match: cmd.Match, Team: cmd.Team, Spectator: cmd.Spectator, Expires: expires, ServerKey: serverKey,
	}.Sign(key)
	if err != nil {
		return usage(err)
	}
	_, err = fmt.Fprintln(inv.stdout, text)
	return err
}

// tokenKeys returns the key for signing tokens, or nil if neither a variable nor c sets one, and the server's
// public key. Signing needs the public key: if none is given, it is derived from the private key.
func tokenKeys(c server.Config, given publicKey) (key, serverKey []byte, err error) {
	if err := applyEnvironment(&c, []string{"token_key", "private_key"}); err != nil {
		return nil, nil, err
	}
	if len(c.TokenKey) == 0 {
		return nil, given, nil
	}
	if given != nil {
		return c.TokenKey, given, nil
	}
	private, err := ecdh.X25519().NewPrivateKey(c.PrivateKey)
	if err != nil {
		return nil, nil, errors.New("a connect token needs the server's key; give --public-key, or set HINDSIGHT_PRIVATE_KEY")
	}
	return c.TokenKey, private.PublicKey().Bytes(), nil
}
