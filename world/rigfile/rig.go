package rigfile

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/internal/asset"
)

// maxPosedNodes is the most nodes that a rig's hitboxes may hang from, with those that never move.
const maxPosedNodes = 2 * world.MaxJoints

// Rig bakes the clips of a config, with keys that keep each hitbox within 5 mm of where its joint puts it. The rig's
// skeleton has the joints that the config names, and those above them that move. A name that the model lacks
// gives a [*NameError].
func (m *Model) Rig(c Config) (*world.Rig, error) {
	b, err := m.newBaker(c)
	if err != nil {
		return nil, err
	}
	for i := range c.Clips {
		if err := b.addClip(c.Clips[i], b.animations[i]); err != nil {
			return nil, fmt.Errorf("the clip %s: %w", asset.Quote(c.Clips[i].Name), err)
		}
	}
	return world.NewAnimatedRig(b.skeleton)
}

// A baker builds a skeleton, one clip at a time.
type baker struct {
	*pose
	skeleton world.Skeleton
	// animations has one for each clip of the config.
	animations []*animation
	// joints has the node of each of the skeleton's joints, and hitboxes that of each of its hitboxes.
	joints, hitboxes []int
	// keys counts those of the clips so far.
	keys int
}

// newBaker returns a baker whose skeleton has all but its clips.
func (m *Model) newBaker(c Config) (*baker, error) {
	scale := cmp.Or(c.Scale, 1)
	if err := checkScale(scale); err != nil {
		return nil, err
	}
	if len(c.Hitboxes) == 0 || len(c.Hitboxes) > world.MaxHitboxes || len(c.Bends) > world.MaxBends || len(c.Clips) > world.MaxClips {
		return nil, fmt.Errorf("the rig has %d hitboxes, %d bends and %d clips; want 1 to %d, up to %d and up to %d",
			len(c.Hitboxes), len(c.Bends), len(c.Clips), world.MaxHitboxes, world.MaxBends, world.MaxClips)
	}
	b := &baker{pose: m.newPose(scale), skeleton: world.Skeleton{Name: cmp.Or(c.Name, m.name), Fade: c.Fade, Scale: scale}}
	for i, h := range c.Hitboxes {
		n, err := m.findNode(h.Joint)
		if err != nil {
			return nil, &NameError{"hitboxes", i, err}
		}
		b.hitboxes = append(b.hitboxes, n)
	}
	for i, clip := range c.Clips {
		a, err := m.findAnimation(clip.Name)
		if err != nil {
			return nil, &NameError{"clips", i, err}
		}
		b.animations = append(b.animations, a)
	}
	bends, err := b.findBends(c.Bends)
	if err != nil {
		return nil, err
	}
	if err := b.addJoints(bends); err != nil {
		return nil, err
	}
	for i, h := range c.Hitboxes {
		hung := world.JointHitbox{Hitbox: scaled(h.Hitbox, scale), Joint: slices.Index(b.joints, b.hitboxes[i])}
		b.skeleton.Hitboxes = append(b.skeleton.Hitboxes, hung)
	}
	return b, nil
}

func checkScale(scale float64) error {
	if !(scale >= 1e-6 && scale <= 1e6) {
		return fmt.Errorf("scale is %g; want 1e-06 to 1e+06 metres in a unit", scale)
	}
	return nil
}

func scaled(h world.Hitbox, by float64) world.Hitbox {
	h.Center = h.Center.Scale(by)
	h.A = h.A.Scale(by)
	h.B = h.B.Scale(by)
	h.Half = h.Half.Scale(by)
	h.Radius *= by
	return h
}

// findBends returns some bends by their nodes.
func (b *baker) findBends(bends []Bend) (map[int]Bend, error) {
	found := map[int]Bend{}
	for i, bend := range bends {
		n, err := b.model.findNode(bend.Joint)
		if err != nil {
			return nil, &NameError{"bends", i, err}
		}
		if _, twice := found[n]; twice {
			return nil, &NameError{"bends", i, fmt.Errorf("the joint %s has a bend already", asset.Quote(bend.Joint))}
		}
		if !slices.ContainsFunc(b.hitboxes, func(h int) bool { return b.model.isWithin(h, n) }) {
			return nil, &NameError{"bends", i, fmt.Errorf("no hitbox hangs from the joint %s", asset.Quote(bend.Joint))}
		}
		found[n] = bend
	}
	return found, nil
}

// addJoints gives the skeleton its joints, and narrows the pose to the nodes that bear on those.
func (b *baker) addJoints(bends map[int]Bend) error {
	nodes := b.model.nodes
	needed := make([]bool, len(nodes))
	for _, n := range b.hitboxes {
		for ; n >= 0 && !needed[n]; n = nodes[n].parent {
			needed[n] = true
		}
	}
	b.posed = slices.DeleteFunc(b.posed, func(n int) bool { return !needed[n] })
	if len(b.posed) > maxPosedNodes {
		return fmt.Errorf("the hitboxes hang from %d nodes, directly or through others; the limit is %d", len(b.posed), maxPosedNodes)
	}
	// nearest has the index in the skeleton of the nearest joint at or above each node.
	nearest := map[int]int{-1: -1}
	for _, n := range b.posed {
		nearest[n] = nearest[nodes[n].parent]
		bend, bent := bends[n]
		if !bent && !slices.Contains(b.hitboxes, n) && !b.moves(n) {
			continue
		}
		b.skeleton.Joints = append(b.skeleton.Joints, world.Joint{Name: nodes[n].name, Parent: nearest[n], Pitch: bend.Pitch, Lean: bend.Lean})
		nearest[n] = len(b.joints)
		b.joints = append(b.joints, n)
	}
	if len(b.joints) > world.MaxJoints {
		return fmt.Errorf("the hitboxes hang from %d joints that move; the limit is %d", len(b.joints), world.MaxJoints)
	}
	return nil
}

// moves reports whether any of the config's clips takes a node from its rest within its parent.
func (b *baker) moves(node int) bool {
	return slices.ContainsFunc(b.animations, func(a *animation) bool {
		_, has := a.channels[node]
		return has
	})
}
