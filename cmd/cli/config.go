package cli

import (
	"cmp"

	"github.com/alecthomas/kong"
)

// configFlags are the flags that make up a server's settings.
type configFlags struct {
	Config   string       `help:"TOML file of settings." placeholder:"FILE" env:"HINDSIGHT_CONFIG"`
	Settings kong.Plugins `embed:""`
}

type configCmd struct {
	configFlags `embed:""`
}

func (*configCmd) Help() string {
	return `It takes the same flags, variables and file as serve, and leaves out the secrets.`
}

func (cmd *configCmd) Run(inv *invocation) error {
	c, err := configure(inv.base, cmd.Config, cmd.Settings)
	if err != nil {
		return usage(err)
	}
	c.Logger = cmp.Or(c.Logger, inv.log)
	return c.Write(inv.stdout)
}
