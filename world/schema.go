package world

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// The limits of a [Schema], and of the objects in a match.
const (
	// MaxObjects is the most objects that a match holds at once.
	MaxObjects = 4096
	// MaxObjectKinds is the most kinds of object.
	MaxObjectKinds = 64
	// MaxFields is the most fields in one list, and MaxFieldBits the most bits that they have together.
	MaxFields    = 16
	MaxFieldBits = 256
)

// A Schema is the data of a game type: all that clients and recordings need to know of it.
type Schema struct {
	// Name is the game type's.
	Name    string
	Objects []ObjectKind
	// Each player has the PlayerFields, each team the TeamFields, and the match the MatchFields.
	PlayerFields, TeamFields, MatchFields []Field
}

// An ObjectKind describes objects that are alike, such as flags, pickups, barrels or monsters.
type ObjectKind struct {
	Name string
	// The kind's shape is Hitboxes, which never change, or a Rig, which is posed as a player's is, or a Collider.
	// In the rules of a [Game] it is always a Collider for a solid kind, and a Rig for any other.
	Hitboxes []Hitbox
	Rig      *Rig
	Collider *Collider

	// Solid objects stop players, shots, projectiles and blasts, and carry those who stand on them. Their shape is
	// a Collider, or Hitboxes that are boxes. Every client is always sent them.
	Solid bool
	// Shootable objects are targets: a shot that strikes one is a hit. Shots pass through objects that are
	// neither shootable nor solid.
	Shootable bool
	// Game logic is told when a player overlaps a Touchable object, or presses [Use] at a Usable one.
	Touchable, Usable bool
	// Health is what an object starts with. With none, it cannot be destroyed.
	Health int
	// AlwaysSent exempts the objects from relevance, as for a flag that is marked on everyone's map.
	AlwaysSent bool
	Fields     []Field
}

// A Field is a whole number of a game's own, such as armour or money. It starts at zero.
type Field struct {
	Name string
	// Bits, from 1 to 31, limits the field to values from 0 to 2^Bits-1. Without Bits, it holds any int32.
	Bits int
	// SentTo says who is sent the value. To all others it reads as zero.
	SentTo Recipients
}

// Recipients are those who are sent a [Field].
type Recipients uint8

// The values of [Recipients].
const (
	// ToEveryone includes spectators.
	ToEveryone Recipients = iota
	// ToTeam is the players on the team of the player, object or team that has the field. A player is
	// always sent their own fields.
	ToTeam
	// ToOwner is only the player who has the field.
	ToOwner
)

var recipientNames = []string{"ToEveryone", "ToTeam", "ToOwner"}

// Width returns the number of bits that the field takes.
func (f *Field) Width() int { return cmp.Or(f.Bits, 32) }

// prepared returns a checked copy of s, in which every shape is a rig or a collider.
func (s *Schema) prepared() (*Schema, error) {
	err := cmp.Or(
		checkIdentifier(s.Name),
		checkRange("the number of kinds of object", len(s.Objects), 0, MaxObjectKinds),
		checkFields("player", s.PlayerFields, ToOwner),
		checkFields("team", s.TeamFields, ToTeam),
		checkFields("match", s.MatchFields, ToEveryone),
	)
	if err != nil {
		return nil, err
	}
	prepared := &Schema{
		Name:         s.Name,
		PlayerFields: slices.Clone(s.PlayerFields),
		TeamFields:   slices.Clone(s.TeamFields),
		MatchFields:  slices.Clone(s.MatchFields),
	}
	for _, kind := range s.Objects {
		if slices.ContainsFunc(prepared.Objects, func(other ObjectKind) bool { return other.Name == kind.Name }) {
			return nil, fmt.Errorf("two kinds of object are named %q", kind.Name)
		}
		if err := kind.prepare(); err != nil {
			return nil, fmt.Errorf("the kind of object %.64q: %w", kind.Name, err)
		}
		prepared.Objects = append(prepared.Objects, kind)
	}
	return prepared, nil
}

func (k *ObjectKind) prepare() error {
	k.Fields = slices.Clone(k.Fields)
	return cmp.Or(
		checkIdentifier(k.Name),
		checkRange("health", k.Health, 0, MaxHealth),
		checkFields("object", k.Fields, ToTeam),
		k.prepareShape(),
	)
}

func (k *ObjectKind) prepareShape() (err error) {
	if k.Solid {
		return k.prepareCollider()
	}
	if k.Collider != nil {
		return errors.New("it has a collider, and is not solid; set Solid, or give it hitboxes")
	}
	if len(k.Hitboxes) == 0 {
		if k.Rig == nil && (k.Shootable || k.Touchable || k.Usable) {
			return errors.New("it can be shot, touched or used, so it needs hitboxes or a rig")
		}
		return k.Rig.check()
	}
	if k.Rig != nil {
		return errors.New("it has both hitboxes and a rig; want one or the other")
	}
	stance := Stance{Hitboxes: slices.Clone(k.Hitboxes)}
	if len(stance.Hitboxes) == 1 {
		stance.Hitboxes[0].Name = cmp.Or(stance.Hitboxes[0].Name, "body")
	}
	k.Hitboxes = nil
	k.Rig, err = NewRig(stance, stance)
	return err
}

func (k *ObjectKind) prepareCollider() (err error) {
	if k.Rig != nil || (k.Collider == nil) == (len(k.Hitboxes) == 0) {
		return errors.New("it is solid, so it needs either a collider or hitboxes that are boxes, and no rig")
	}
	if k.Collider == nil {
		k.Collider, err = colliderOfBoxes(k.Hitboxes)
	}
	if err := cmp.Or(err, k.Collider.check()); err != nil {
		return err
	}
	k.Collider = k.Collider.Named(k.Name)
	k.Hitboxes = nil
	k.AlwaysSent = true
	return nil
}

// checkFields checks the fields of a player, a team, an object or the match. None may be sent to
// fewer recipients than narrowest.
func checkFields(owner string, fields []Field, narrowest Recipients) error {
	if len(fields) > MaxFields {
		return fmt.Errorf("there are %d %s fields; the limit is %d", len(fields), owner, MaxFields)
	}
	bits := 0
	for i, f := range fields {
		err := cmp.Or(checkIdentifier(f.Name), checkRange("its number of bits", f.Bits, 0, 31))
		if f.SentTo > narrowest {
			err = fmt.Errorf("its SentTo is %d; want %s", f.SentTo, strings.Join(recipientNames[:narrowest+1], " or "))
		}
		if slices.ContainsFunc(fields[:i], func(other Field) bool { return other.Name == f.Name }) {
			err = errors.New("another has the same name")
		}
		if err != nil {
			return fmt.Errorf("the %s field %.64q: %w", owner, f.Name, err)
		}
		bits += f.Width()
	}
	if bits > MaxFieldBits {
		return fmt.Errorf("the %s fields have %d bits together; the limit is %d, so give them Bits", owner, bits, MaxFieldBits)
	}
	return nil
}

var identifier = regexp.MustCompile(`^[A-Za-z][\w.-]{0,31}$`)

func checkIdentifier(name string) error {
	if !identifier.MatchString(name) {
		return fmt.Errorf("%.64q is not a name: up to 32 letters, digits and _.- that start with a letter", name)
	}
	return nil
}
