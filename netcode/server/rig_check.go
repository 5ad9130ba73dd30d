package server

import (
	"fmt"

	"github.com/hindsight/hindsight/world"
)

// setDefaultRig gives a config with Animate the animated humanoid in place of the rigid one.
func (c *Config) setDefaultRig() {
	if c.Animate && isHumanoid(c.Rules.Rig) {
		c.Rules.Rig = world.AnimatedHumanoid()
	}
}

// checkRigs checks what package world cannot place in a file.
func (c *Config) checkRigs() error {
	if c.Animate && c.Rules.Rig.Skeleton() == nil {
		return fmt.Errorf("%sanimate: the rig has stances of its own, which cannot be animated; remove them, or give it a model", c.origins["animate"])
	}
	named := map[string]bool{}
	for _, rig := range c.Rules.Rigs() {
		s := rig.Skeleton()
		if s == nil {
			continue
		}
		if c.Sync == SyncLockstep {
			return fmt.Errorf("%ssync: the server animates nobody in a lockstep room; want a rigid rig, or another sync", c.origins["sync"])
		}
		if named[s.Name] {
			return fmt.Errorf("%sname: two rigs are named %q; give one another name", c.characters[rig].origin, s.Name)
		}
		named[s.Name] = true
	}
	return nil
}

// isHumanoid reports whether a rig is the built-in rigid one, or a copy of it such as [Config.Write] prints.
func isHumanoid(rig *world.Rig) bool {
	if rig.Skeleton() != nil {
		return false
	}
	var own, builtIn writer
	writeStances(&own, rig)
	writeStances(&builtIn, world.Humanoid())
	return own.String() == builtIn.String()
}
