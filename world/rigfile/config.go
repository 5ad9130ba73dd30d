package rigfile

import (
	"time"

	"github.com/hindsight/hindsight/world"
)

// A Config says how a [Model] becomes a rig.
type Config struct {
	// Name is the character's. By default it is made from the name of the model's file.
	Name string
	// Scale is the metres in a unit of the model: 1 by default.
	Scale float64
	// Fade is as in [world.Skeleton].
	Fade     time.Duration
	Hitboxes []Hitbox
	Bends    []Bend
	// Clips has at least one whose gait is [world.GaitStanding].
	Clips []Clip
}

// A Hitbox hangs from a joint. It is given from the joint's position, along the joint's axes and in the model's units,
// whatever the scale of the joint itself.
type Hitbox struct {
	world.Hitbox
	// Joint is the name of a node, or its number in the file, as in "#12".
	Joint string
}

// A Bend gives a joint its shares of the player's pitch and lean, as in [world.Joint].
type Bend struct {
	Joint       string
	Pitch, Lean float64
}

// A Clip names one of the model's animations. Its other fields are as in [world.Clip].
type Clip struct {
	Name           string
	Gait           world.Gait
	Speed, Heading float64
	Rate           float64
	Loops          bool
}

// A NameError says that an entry of a [Config] names a joint or a clip that the model lacks, and lists those that
// it has. It is also given for a bend of a joint that has one already, or that no hitbox hangs from.
type NameError struct {
	// List is "hitboxes", "bends" or "clips", and Index is the entry's place in it, from 0.
	List  string
	Index int
	err   error
}

func (e *NameError) Error() string { return e.err.Error() }
