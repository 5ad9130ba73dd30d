package record

import (
	"encoding/json"
	"errors"
	"math"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

// A Header is the first record of a file.
type Header struct {
	// Tick is the last tick before the file's first, and Started is its time in nanoseconds since 1970.
	Tick    world.Tick
	Started int64
	// MatchTick is the last tick before the match's first, and MatchStarted is its time.
	MatchTick    world.Tick
	MatchStarted int64
	// Match is the match's name. A file of version 1 has none.
	Match string
	// Part counts the files of a match, from 1.
	Part int
	// Welcome is the wire's message, which has the rules.
	Welcome []byte
	// World is the saved world after Tick. A lockstep room has none.
	World []byte
	// FirstCodec is set if the frames have the first release's codec, as those of version 1 do.
	FirstCodec bool
	// Referee is set for the file of a studio's own server, which has [Poses] for frames, and no World.
	Referee bool
}

func (*Header) kind() kind { return kindHeader }

func (r *Header) code(c *coder) {
	number(c, &r.Started)
	bounded(c, &r.Tick, -1, maxTick)
	bounded(c, &r.MatchTick, -1, r.Tick)
	number(c, &r.Part)
	c.bytes(&r.Welcome)
	c.bytes(&r.World)
	if c.version == 1 {
		r.upgradeFromVersion1()
		return
	}
	c.text(&r.Match)
	number(c, &r.MatchStarted)
	c.flag(&r.FirstCodec)
	c.flag(&r.Referee)
	c.referee = r.Referee
	if c.reading && wire.CheckMatchName(r.Match) != nil {
		c.fail()
	}
}

// DecodeWelcome returns the header's Welcome.
func (r *Header) DecodeWelcome() (*wire.Welcome, error) {
	message, _ := wire.DecodeMessage(r.Welcome)
	welcome, ok := message.(*wire.Welcome)
	if !ok {
		return nil, errors.New("its rules cannot be read")
	}
	return welcome, nil
}

// Settings are the settings in force from here on, as a JSON object.
type Settings struct{ JSON []byte }

func (*Settings) kind() kind      { return kindSettings }
func (r *Settings) code(c *coder) { c.bytes(&r.JSON) }

// Values returns the settings by their names.
func (r *Settings) Values() (values map[string]any, err error) {
	err = json.Unmarshal(r.JSON, &values)
	return values, err
}

// A Join names a player. One who is Present was already in the header's world.
type Join struct {
	Player  world.ID
	Name    string
	Present bool
	// Life and Shots are the counts that a new player starts with.
	Life, Shots uint8
	// Carryover is what a new player brings from an earlier session. A file of version 1 has none.
	Carryover world.Carryover
}

func (*Join) kind() kind { return kindJoin }

func (r *Join) code(c *coder) {
	c.player(&r.Player)
	c.text(&r.Name)
	c.flag(&r.Present)
	number(c, &r.Life)
	number(c, &r.Shots)
	if c.version == 1 {
		return
	}
	c.carryover(&r.Carryover)
}

func (c *coder) carryover(s *world.Carryover) {
	bounded(c, &s.Team, 0, world.MaxTeams)
	c.flag(&s.Pinned)
	bounded(c, &s.Health, 0, world.MaxHealth)
	bounded(c, &s.Wait, 0, maxTick)
	resumes := s.Gun != world.Gun{}
	c.flag(&resumes)
	if !resumes {
		return
	}
	c.gun(&s.Gun)
	c.vec(&s.Body.Pos)
	c.vec(&s.Body.Vel)
	c.float(&s.Body.Crouch, 0)
	c.flag(&s.Body.Grounded)
	number(c, &s.Yaw)
	if c.reading && s.Body.Crouch > 1 {
		c.fail()
	}
}

func (c *coder) gun(g *world.Gun) {
	bounded(c, &g.Weapon, 0, world.MaxWeapons-1)
	for i := range g.Ammo {
		number(c, &g.Ammo[i])
		bounded(c, &g.Reserve[i], 0, math.MaxInt16)
	}
	number(c, &g.Cooldown)
	number(c, &g.Reloading)
	number(c, &g.Missing)
	number(c, &g.Limited)
	bounded(c, &g.Streak, 0, world.MaxRecoil)
	bounded(c, &g.Recovering, 0, math.MaxInt16)
	bounded(c, &g.Sights, 0, math.MaxInt16)
}

// A Kill is a player's death by damage, or the end of an object that could be shot.
type Kill struct{ Victim world.ID }

func (*Kill) kind() kind      { return kindKill }
func (r *Kill) code(c *coder) { c.entity(&r.Victim) }

// A Frame ends a tick. The frames up to the header's tick are the history that the file starts with,
// and have no hash.
type Frame struct {
	Tick world.Tick
	// Delta is against the file's previous frame, as in a snapshot.
	Delta []byte
	Hash  uint64
}

func (*Frame) kind() kind { return kindFrame }

func (r *Frame) code(c *coder) {
	number(c, &r.Tick)
	c.bytes(&r.Delta)
	c.bits(&r.Hash)
}

// A Skip is a stall of the server, whose ticks were not run. No frame before it is used after it.
type Skip struct{ Ticks world.Tick }

func (*Skip) kind() kind      { return kindSkip }
func (r *Skip) code(c *coder) { bounded(c, &r.Ticks, 1, maxTick) }

// A Clock says that the wall clock has been set, or has run on while the server was suspended. From here
// on, it is ahead by Shift of the date that follows from the header and the tick.
type Clock struct{ Shift time.Duration }

func (*Clock) kind() kind      { return kindClock }
func (r *Clock) code(c *coder) { number(c, &r.Shift) }

// A Timing is how a player's screen stands to the server from here on, in whole milliseconds.
type Timing struct {
	Player world.ID
	// Lead is how far their own body is ahead of the server's by the time that the server's news reaches them.
	// ViewAge is how far the picture of the others trails the server when their input runs.
	Lead, ViewAge time.Duration
}

func (*Timing) kind() kind { return kindTiming }

func (r *Timing) code(c *coder) {
	c.player(&r.Player)
	c.milliseconds(&r.Lead)
	c.milliseconds(&r.ViewAge)
}

// MaxDelay is the longest delay in a record.
const MaxDelay = time.Minute

func (c *coder) milliseconds(d *time.Duration) {
	ms := d.Milliseconds()
	bounded(c, &ms, 0, MaxDelay.Milliseconds())
	if c.reading {
		*d = time.Duration(ms) * time.Millisecond
	}
}

// Statistics are the players' since the start of the match, as a JSON array. They come at the end of
// a match, and of a file that ends because everyone has left.
type Statistics struct{ JSON []byte }

func (*Statistics) kind() kind      { return kindStatistics }
func (r *Statistics) code(c *coder) { c.bytes(&r.JSON) }

// A Result is how a match ended, as a JSON object.
type Result struct{ JSON []byte }

func (*Result) kind() kind      { return kindResult }
func (r *Result) code(c *coder) { c.bytes(&r.JSON) }

// A Lockstep is a frame of a lockstep room, as it is sent. It ends its tick.
type Lockstep struct {
	Seed   uint64
	Number uint32
	Data   []byte
}

func (*Lockstep) kind() kind { return kindLockstep }

func (r *Lockstep) code(c *coder) {
	c.bits(&r.Seed)
	number(c, &r.Number)
	c.bytes(&r.Data)
}

// A Desync is a [wire.Desync].
type Desync struct {
	Player world.ID
	Frame  uint32
}

func (*Desync) kind() kind { return kindDesync }

func (r *Desync) code(c *coder) {
	bounded(c, &r.Player, 0, world.MaxPlayers)
	number(c, &r.Frame)
}

// An End is the last record of a file that was closed in good order.
type End struct{}

func (*End) kind() kind  { return kindEnd }
func (*End) code(*coder) {}

// An Unknown is a record of a kind that a later Hindsight has added.
type Unknown struct {
	Kind   uint8
	Fields []byte
}

func (r *Unknown) kind() kind    { return kind(r.Kind) }
func (r *Unknown) code(c *coder) { c.buf = append(c.buf, r.Fields...) }
