package rigfile

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/internal/asset"
	"github.com/hindsight/hindsight/world/internal/gltf"
)

// An animation moves some nodes away from their rest. The zero value moves none.
type animation struct {
	name     string
	duration time.Duration
	// channels is by the index of a node, and then of a property. A property that stays at rest has nil.
	channels map[int][properties]*gltf.Channel
}

var propertyIndices = map[gltf.Property]int{gltf.Translation: translation, gltf.Rotation: rotation, gltf.Scale: scaling}

func (r *reader) readAnimations() error {
	count := len(r.Doc.Animations)
	if count == 0 {
		return errors.New("the file has a skin but no animations; export it with its clips, of which an idle one is enough")
	}
	if count > maxAnimations {
		return fmt.Errorf("the file has %d animations; the limit is %d", count, maxAnimations)
	}
	for i := range gltf.Integer(count) {
		source, err := r.Animation(i)
		if err == nil {
			err = r.addAnimation(source)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", gltf.Label("animation", i, source.Name), err)
		}
	}
	return nil
}

func (r *reader) addAnimation(source gltf.Animation) error {
	m := r.model
	// An animation with no name gets the one that three.js gives it.
	name := cmp.Or(source.Name, fmt.Sprintf("animation_%d", len(m.animations)))
	a := animation{name: name, duration: source.Duration, channels: map[int][properties]*gltf.Channel{}}
	for _, c := range source.Channels {
		if int(c.Node) >= len(m.nodes) {
			return fmt.Errorf("it moves node %d, which is missing; the file has %d nodes, numbered from 0", c.Node, len(m.nodes))
		}
		i := r.order[c.Node]
		property, known := propertyIndices[c.Property]
		if !known || staysAt(c, m.nodes[i].rest[property]) {
			continue
		}
		channels := a.channels[i]
		channels[property] = c
		a.channels[i] = channels
	}
	m.animations = append(m.animations, a)
	return nil
}

// staysAt reports whether a channel only ever has one value, but for rounding.
func staysAt(c *gltf.Channel, value [4]float64) bool {
	for i, x := range c.At(0) {
		if math.Abs(x-value[i]) > 1e-5*math.Abs(value[i])+1e-7 {
			return false
		}
	}
	return !c.Changes()
}

// findAnimation returns the first animation with a name.
func (m *Model) findAnimation(name string) (*animation, error) {
	// A config file loses the spaces around a name.
	for _, matches := range []func(animation) bool{
		func(a animation) bool { return a.name == name },
		func(a animation) bool { return strings.TrimSpace(a.name) == name },
	} {
		if i := slices.IndexFunc(m.animations, matches); i >= 0 {
			return &m.animations[i], nil
		}
	}
	var names []string
	for _, a := range m.animations {
		names = append(names, a.name)
	}
	return nil, fmt.Errorf("the model has no clip %s; it has %s", asset.Quote(name), listed(names))
}

// at returns the time that is some steps into the animation, out of a number.
func (a *animation) at(step, steps int) time.Duration {
	return time.Duration(math.Round(float64(a.duration) * float64(step) / float64(max(steps, 1))))
}

// local returns the transform at a time of the node with an index, within its parent.
func (a *animation) local(i int, n *node, t time.Duration) gltf.Affine {
	channels, moves := a.channels[i]
	if !moves {
		return n.local
	}
	values := n.rest
	for property, c := range channels {
		if c != nil {
			values[property] = c.At(t)
		}
	}
	q := gltf.QuatOf(values[rotation])
	size := values[scaling]
	return gltf.Affine{
		X: q.Rotate(world.Vec3{X: size[0]}), Y: q.Rotate(world.Vec3{Y: size[1]}), Z: q.Rotate(world.Vec3{Z: size[2]}),
		Origin: vec(values[translation]),
	}
}
