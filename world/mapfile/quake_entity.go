package mapfile

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/internal/asset"
)

const maxEntities = 250_000

// An entity is a thing in a Quake level. The keys that matter here are parsed into fields,
// and its positions are in the file's units with Y up.
type entity struct {
	// place says where it is in the file.
	place                    string
	class, name, target      string
	model                    string
	origin                   world.Vec3
	pitch, yaw, roll, damage float64
	// speed is NaN for a mover whose key is not a finite number.
	speed float64
	flags int
	// gravity is in units a second squared, or zero if it is not given.
	gravity float64
	// nonSolid is set by Xonotic's key "solid", with a negative value.
	nonSolid bool
	// id and parent tie together TrenchBroom's layers and groups, and a hidden
	// layer is one that it does not export.
	id, parent string
	hidden     bool

	// keyText has each key, in lower case, and then its value. Each ends with a zero byte,
	// which a level's text cannot contain. This takes far less memory than a map.
	keyText string

	brushes []brush
	patches []patch
	// modelCorners are two opposite corners of the box around its model in a BSP, or nil.
	modelCorners []world.Vec3
}

// keys yields e's keys and their values, in the order of the file.
func (e *entity) keys(yield func(key, value string) bool) {
	for rest := e.keyText; rest != ""; {
		var key, value string
		key, rest, _ = strings.Cut(rest, "\x00")
		value, rest, _ = strings.Cut(rest, "\x00")
		if !yield(key, value) {
			return
		}
	}
}

// text returns the value of a key, or nothing if e lacks the key.
func (e *entity) text(key string) (value string) {
	for k, v := range e.keys {
		if k == key {
			value = v
		}
	}
	return value
}

// number returns the value of a key, or else a default if it is missing or not a finite number.
func (e *entity) number(key string, byDefault float64) float64 {
	if x, ok := finiteNumber(strings.TrimSpace(e.text(key))); ok {
		return x
	}
	return byDefault
}

// nonZero is like number, and takes zero for the default too, as Quake does with most keys.
func (e *entity) nonZero(key string, byDefault float64) float64 {
	return cmp.Or(e.number(key, 0), byDefault)
}

// moveDirection returns the way that e moves or pushes. Two yaws stand for up and down.
func (e *entity) moveDirection() world.Vec3 {
	switch {
	case e.pitch == 0 && e.yaw == -1:
		return world.Vec3{Y: 1}
	case e.pitch == 0 && e.yaw == -2:
		return world.Vec3{Y: -1}
	}
	return direction(e.pitch, e.yaw)
}

// label names e for people.
func (e *entity) label() string {
	if e.name == "" {
		return fmt.Sprintf("%s at %s", asset.Quote(e.class), e.place)
	}
	return fmt.Sprintf("%s named %s at %s", asset.Quote(e.class), asset.Quote(e.name), e.place)
}

// inline reports whether e has a model of its own in a BSP.
func (e *entity) inline() bool { return strings.HasPrefix(e.model, "*") }

// hasShapes reports whether e has brushes or patches, read or not.
func (e *entity) hasShapes() bool { return len(e.brushes)+len(e.patches) > 0 || e.inline() }

// readEntities reads a list of entities. It calls shape after the brace that
// opens a brush or a patch.
func readEntities(s *scanner, shape func(*entity)) []*entity {
	var all []*entity
	var keyText []byte
	for s.more() {
		if len(all) == maxEntities {
			s.failf("there are more than %d entities; remove the lights and items", maxEntities)
		}
		e := &entity{place: fmt.Sprintf("line %d", s.line)}
		keyText = keyText[:0]
		// A bad speed costs a level only that mover, and the class may come after the speed.
		var badSpeed error
		var speedLine int
		s.expect('{')
		for s.err == nil {
			if s.accept('}') {
				break
			}
			switch {
			case s.at('"'):
				key := strings.ToLower(string(s.quoted()))
				value := s.quoted()
				if err := e.set(key, value); err != nil && key == "speed" {
					badSpeed = err
					speedLine = s.line
					e.speed = math.NaN()
				} else {
					s.check(err)
				}
				keyText = append(append(keyText, key...), 0)
				keyText = append(append(keyText, value...), 0)
			case s.accept('{'):
				shape(e)
			default:
				s.unexpected(s.token(), "a key in quotes, { or }")
			}
		}
		if badSpeed != nil && moverClasses[e.class] == nil {
			s.line = speedLine
			s.check(badSpeed)
		}
		e.keyText = string(keyText)
		all = append(all, e)
	}
	return all
}

func (e *entity) set(key string, value []byte) error {
	var n [3]float64
	var err error
	switch key {
	case "classname":
		e.class = strings.ToLower(string(value))
	case "targetname":
		e.name = strings.ToLower(string(value))
	case "target":
		e.target = strings.ToLower(string(value))
	case "model":
		e.model = string(value)
	case "origin":
		err = parseNumbers(n[:], key, value)
		e.origin = yUp(n[0], n[1], n[2])
	case "angles":
		err = parseNumbers(n[:], key, value)
		e.pitch, e.yaw, e.roll = n[0], n[1], n[2]
	case "angle":
		e.yaw, err = leadingNumber(key, value)
	case "speed":
		e.speed, err = leadingNumber(key, value)
	case "dmg":
		e.damage, err = leadingNumber(key, value)
	case "spawnflags":
		n[0], err = leadingNumber(key, value)
		e.flags = int(math.Mod(n[0], 1<<24))
	case "gravity":
		e.gravity, _ = finiteNumber(strings.TrimSpace(string(value))) // other entities use the key in other ways
	case "solid":
		e.nonSolid = strings.HasPrefix(string(value), "-")
	case "_tb_id":
		e.id = string(value)
	case "_tb_layer", "_tb_group":
		e.parent = string(value)
	case "_tb_layer_omit_from_export":
		e.hidden = string(value) == "1"
	}
	return err
}

// parseNumbers fills out from the start of a value. An empty one leaves zeros.
func parseNumbers(out []float64, key string, value []byte) error {
	n := 0
	for field := range strings.FieldsSeq(string(value)) {
		x, ok := finiteNumber(field)
		if !ok {
			n = -1
			break
		}
		out[n] = x
		n++
		if n == len(out) {
			break
		}
	}
	if n != 0 && n != len(out) {
		example := strings.Join([]string{"64", "-8", "1.5"}[:len(out)], " ")
		return fmt.Errorf("the key %s is %s; want a finite value such as %q", key, asset.Quote(value), example)
	}
	return nil
}

func leadingNumber(key string, value []byte) (float64, error) {
	var n [1]float64
	err := parseNumbers(n[:], key, value)
	return n[0], err
}

// yUp converts a point from Quake's axes, which have Z up.
func yUp(x, y, z float64) world.Vec3 { return world.Vec3{X: x, Y: z, Z: -y} }

// direction returns the way that an entity points, given its angles in degrees.
// A positive pitch is downward.
func direction(pitch, yaw float64) world.Vec3 {
	sinPitch, cosPitch := world.Sincos(math.Mod(pitch, 360) * (math.Pi / 180))
	sinYaw, cosYaw := world.Sincos(math.Mod(yaw, 360) * (math.Pi / 180))
	return yUp(cosPitch*cosYaw, cosPitch*sinYaw, -sinPitch)
}
