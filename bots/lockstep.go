package bots

import (
	"encoding/binary"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

const (
	divergeAt = 20
	// A bot that is fast-forwarding runs so many frames in each of its own.
	framesAtOnce = 25
)

// A command is a bot's input for one frame of a lockstep room.
type command struct {
	Input world.Input
	Fire  bool
}

// A replica is one bot's own copy of a lockstep room's world.
type replica struct {
	game  *world.Game
	seed  uint64
	world *world.World
	// ids has the ID in the world of each player in the room, and hashes the world's hash
	// after each frame.
	ids    map[world.ID]world.ID
	hashes []uint64

	entities []snapshot.Entity

	// unsent is sent once the time has come.
	unsent command
	sendAt time.Time
	gap    time.Duration
}

// step runs a frame, and returns the world's hash.
func (r *replica) step(game *world.Game, f client.LockstepFrame, cheat Cheat) (uint64, error) {
	if f.Number == 0 {
		w, err := world.New(game, f.Seed)
		if err != nil {
			return 0, err
		}
		*r = replica{game: game, seed: f.Seed, world: w, ids: map[world.ID]world.ID{}, gap: f.Duration}
	}
	commands := r.seat(f.Inputs)
	for tick := range game.TickRate().Ticks(f.Duration) {
		for id, p := range r.world.Players() {
			c := commands[id]
			if game.Step(p, c.Input); c.Fire && tick == 0 {
				r.fire(id, p, uint32(f.Number))
			}
			c.Input.Pressed = 0
			commands[id] = c
		}
		r.world.EndTick(nil)
	}
	if cheat == CheatDiverge && f.Number == divergeAt {
		r.world.Player(r.ids[f.Inputs[0].Player]).Kills++
	}
	r.hashes = append(r.hashes, r.world.Hash())
	return r.hashes[f.Number], nil
}

// seat brings the world's players into line with a frame's, and returns their commands. A
// silent player lets go of the keys.
func (r *replica) seat(inputs []client.LockstepInput) map[world.ID]command {
	maps.DeleteFunc(r.ids, func(player, id world.ID) bool {
		gone := !slices.ContainsFunc(inputs, func(in client.LockstepInput) bool { return in.Player == player })
		if gone {
			r.world.Leave(id)
		}
		return gone
	})
	commands := map[world.ID]command{}
	for _, in := range inputs {
		if r.ids[in.Player] == 0 {
			r.ids[in.Player], _ = r.world.Join() // a room holds no more than a world
		}
		id := r.ids[in.Player]
		c := command{Input: world.Input{Aim: r.world.Player(id).Aim}}
		_, _ = binary.Decode(in.Data, binary.LittleEndian, &c) // too little data leaves it as it is
		commands[id] = c
	}
	return commands
}

// fire judges a shot in the present. A projectile strikes at once.
func (r *replica) fire(id world.ID, p *world.Player, number uint32) {
	if r.game.Fire(p, 0) != nil {
		return
	}
	weapon := *r.game.Weapon(p)
	weapon.Speed = 0
	shot := hitreg.Shot{Shooter: id, Origin: r.game.Eye(p, 0), Dirs: weapon.Scatter(nil, p.Aim, r.seed, id, number), Weapon: &weapon}
	var v hitreg.Verdict
	judgeInPicture(r.game.Map(), r.others(id), &shot, &v)
	for _, im := range v.Impacts {
		r.world.Hurt(im.Target, id, im.Damage)
	}
}

func (r *replica) others(self world.ID) []snapshot.Entity {
	r.entities = r.entities[:0]
	rig := r.game.Rules().Rig
	for id, p := range r.world.Players() {
		if yaw, pitch := p.Aim.Angles(); id != self && p.Alive() {
			r.entities = append(r.entities, snapshot.Entity{ID: id, Team: p.Team, Pos: p.Pos, Yaw: yaw, Pitch: pitch, Crouch: p.Crouch, Rig: rig})
		}
	}
	return r.entities
}

// follow plays one of a lockstep bot's own frames.
func (b *bot) follow(now time.Time) {
	c, r, ran := b.client, &b.replica, 0
	for f := range c.LockstepFrames() {
		hash, err := r.step(b.brain.game, f, b.cheat)
		if b.err = err; err != nil {
			return
		}
		c.ReportHash(f, hash)
		if ran++; ran == framesAtOnce {
			return
		}
	}
	id := r.ids[c.ID()]
	if id == 0 {
		return
	}
	self := r.world.Player(id)
	w := b.brain.think(now, self, r.game.Eye(self, 0), func() []snapshot.Entity { return r.others(id) })
	r.unsent.Input.Set(^w.keys, false)
	r.unsent.Input.Set(w.keys, true)
	if r.unsent.Input.Aim = world.AimAt(w.yaw, w.pitch); w.fire && b.fighting {
		r.unsent.Fire = true
		b.brain.fired(now)
	}
	if !now.Before(r.sendAt) {
		data, _ := binary.Append(nil, binary.LittleEndian, r.unsent) // it is of a fixed size
		_ = c.SendLockstepInput(data)                                // during an outage, it is simply lost
		r.unsent.Fire, r.unsent.Input.Pressed, r.sendAt = false, 0, now.Add(r.gap-frameTime/2)
	}
}

// A LockstepReport compares the worlds of lockstep bots.
type LockstepReport struct {
	// Frames is how many all have run. Agreed counts the bots whose hash after the last of
	// those is the commonest in their room, and Hash is that of the first room.
	Frames int    `json:"frames"`
	Agreed int    `json:"agreed"`
	Hash   string `json:"hash"`
	// Desyncs are those that the server named.
	Desyncs []Desync `json:"desyncs"`
}

// A Desync is the first frame at which a player's hash differed. The name is empty if there
// was no majority.
type Desync struct {
	Name  string `json:"name"`
	Frame int    `json:"frame"`
}

func (s *swarm) compareWorlds() *LockstepReport {
	report, rooms := &LockstepReport{Desyncs: []Desync{}}, map[uint64][]*replica{}
	for _, b := range s.bots {
		for _, d := range b.desyncs {
			if !slices.Contains(report.Desyncs, d) {
				report.Desyncs = append(report.Desyncs, d)
			}
		}
		if r := &b.replica; len(r.hashes) > 0 && b.client.Playing() {
			rooms[r.seed] = append(rooms[r.seed], r)
		}
	}
	for _, seed := range slices.Backward(slices.Sorted(maps.Keys(rooms))) {
		frames := len(slices.MinFunc(rooms[seed], func(a, b *replica) int { return len(a.hashes) - len(b.hashes) }).hashes)
		counts, most := map[uint64]int{}, 0
		for _, r := range rooms[seed] {
			hash := r.hashes[frames-1]
			if counts[hash]++; counts[hash] > most {
				most, report.Hash = counts[hash], fmt.Sprintf("%016x", hash)
			}
		}
		if report.Agreed += most; report.Frames == 0 || frames < report.Frames {
			report.Frames = frames
		}
	}
	return report
}
