package main

import "io"

type everythingCmd struct {
	sideBySide `embed:""`
}

// Run measures the default deathmatch against capture the flag with all that is off by default in a match's world.
func (cmd *everythingCmd) Run(w io.Writer) error {
	cmd.pursueObjectives = true
	deathmatch := []any{"--set=record=off"}
	everything := []any{"--set=record=off;game_type=ctf;movers=true;player_collision=all;animate=true", "--all-weapons"}
	cost, err := cmd.compare(deathmatch, everything)
	if err != nil {
		return err
	}
	return (&output{JSON: cmd.JSON}).show(w, &cost)
}
