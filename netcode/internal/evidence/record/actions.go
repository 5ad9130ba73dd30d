package record

import (
	"math"

	"github.com/hindsight/hindsight/world"
)

// An Action is a record about one player who is in the match.
type Action interface {
	Record
	Actor() world.ID
}

// A Revision is the revision of the rules that a player steps under from here on. Until there is one,
// that is revision 1.
type Revision struct {
	Player   world.ID
	Revision world.Revision
}

// Actor returns the player.
func (r *Revision) Actor() world.ID { return r.Player }
func (*Revision) kind() kind        { return kindRevision }

func (r *Revision) code(c *coder) {
	c.player(&r.Player)
	bounded(c, &r.Revision, 1, math.MaxUint8)
}

// A Leave removes a player.
type Leave struct{ Player world.ID }

// Actor returns the player.
func (r *Leave) Actor() world.ID { return r.Player }
func (*Leave) kind() kind        { return kindLeave }
func (r *Leave) code(c *coder)   { c.player(&r.Player) }

// A Bench is the start of a player's absence or, with Back, its end.
type Bench struct {
	Player world.ID
	Back   bool
}

// Actor returns the player.
func (r *Bench) Actor() world.ID { return r.Player }
func (*Bench) kind() kind        { return kindBench }

func (r *Bench) code(c *coder) {
	c.player(&r.Player)
	c.flag(&r.Back)
}

// A Fire is a round that a living player has spent.
type Fire struct {
	Player  world.ID
	Number  uint32
	Subtick uint8
	// Early is set if the shot was fired before its input tick ran. Displaced is then set if something has since moved its
	// shooter, so that it would now start elsewhere.
	Early, Displaced bool
}

// Actor returns the player.
func (r *Fire) Actor() world.ID { return r.Player }
func (*Fire) kind() kind        { return kindFire }

func (r *Fire) code(c *coder) {
	c.player(&r.Player)
	number(c, &r.Number)
	number(c, &r.Subtick)
	if c.version != 1 {
		c.flag(&r.Early)
		c.flag(&r.Displaced)
	}
}

// A Step is an input tick that has run.
type Step struct {
	Player world.ID
	Input  world.Input
}

// Actor returns the player.
func (r *Step) Actor() world.ID { return r.Player }
func (*Step) kind() kind        { return kindStep }

func (r *Step) code(c *coder) {
	c.player(&r.Player)
	number(c, &r.Input.Held)
	number(c, &r.Input.Pressed)
	number(c, &r.Input.Aim.Yaw)
	number(c, &r.Input.Aim.Pitch)
}

// A View is the one that a player's next step collides in. Its first frame is Age ticks before the running tick. The
// other fields are those of a [wire.View].
type View struct {
	Player       world.ID
	Age          world.Tick
	Span, Offset uint16
}

// Actor returns the player.
func (r *View) Actor() world.ID { return r.Player }
func (*View) kind() kind        { return kindView }
func (r *View) code(c *coder) {
	c.player(&r.Player)
	bounded(c, &r.Age, 0, maxTick)
	number(c, &r.Span)
	number(c, &r.Offset)
}

// A Place is an input tick of a client-moved player, who ends it at To.
type Place struct {
	Step
	To world.Body
	// PulledBack is set if the player's own move was refused.
	PulledBack bool
}

func (*Place) kind() kind { return kindPlace }

func (r *Place) code(c *coder) {
	r.Step.code(c)
	c.vec(&r.To.Pos)
	c.float(&r.To.Crouch, 0)
	c.flag(&r.PulledBack)
	if c.reading && r.To.Crouch > 1 {
		c.fail()
	}
}

// A SetRig gives a player the rig with an index.
type SetRig struct {
	Player world.ID
	Rig    int
}

// Actor returns the player.
func (r *SetRig) Actor() world.ID { return r.Player }
func (*SetRig) kind() kind        { return kindSetRig }
func (r *SetRig) code(c *coder) {
	c.player(&r.Player)
	bounded(c, &r.Rig, 0, world.MaxRigs-1)
}

// A Play names a clip for a player by its index, or with -1 none.
type Play struct {
	Player world.ID
	Clip   int
}

// Actor returns the player.
func (r *Play) Actor() world.ID { return r.Player }
func (*Play) kind() kind        { return kindPlay }
func (r *Play) code(c *coder) {
	c.player(&r.Player)
	bounded(c, &r.Clip, -1, world.MaxClips-1)
}
