package logic

import (
	"errors"
	"fmt"

	"github.com/hindsight/hindsight/netcode/internal/play/sim"
	"github.com/hindsight/hindsight/world"
)

// SetRig gives a player the animated rig with a name, from among [world.Rules.Rigs], until they leave.
func (m *Match) SetRig(player world.ID, name string) error {
	b, err := m.body(player)
	if err != nil {
		return m.fail("SetRig", err)
	}
	var names []string
	for i, rig := range m.Rules().Rigs() {
		s := rig.Skeleton()
		if s == nil {
			continue
		}
		if s.Name == name {
			m.sim().SetRig(b, i)
			return nil
		}
		names = append(names, s.Name)
	}
	return m.fail("SetRig", fmt.Errorf("the game has no animated rig %.64q; it has %q", name, names))
}

// Play has a living player or an object play a clip of their rig from its start, in place of those that their movement
// chooses. It plays until it ends or, if it loops, until the next call. The name "" stops it, and so does a new life.
func (m *Match) Play(id world.ID, clip string) error {
	if isObject(id) {
		o, err := m.object(id)
		if err != nil {
			return m.fail("Play", err)
		}
		index, err := clipIndex(o.Kind.Rig, clip)
		return m.editObject("Play", id, err, func(o *sim.Object) { o.Playback.Play(index) })
	}
	b, err := m.livingBody(id)
	if err != nil {
		return m.fail("Play", err)
	}
	index, err := clipIndex(m.sim().Rig(b), clip)
	if err != nil {
		return m.fail("Play", err)
	}
	m.sim().Play(b, index)
	return nil
}

// clipIndex returns -1 for the name "".
func clipIndex(rig *world.Rig, name string) (int, error) {
	if rig.Skeleton() == nil {
		return 0, errors.New("its rig is not animated")
	}
	return rig.ClipIndex(name)
}
