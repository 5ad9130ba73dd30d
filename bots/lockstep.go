package bots

import (
	"encoding/binary"
	"slices"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

const (
	// divergeAt is the lockstep frame at which [CheatDiverge] corrupts a bot's world.
	divergeAt = 20
	// maxCatchUp is the most lockstep frames that a bot runs in one of its own frames.
	maxCatchUp = 25
)

// A command is a bot's input for one lockstep frame.
type command struct {
	Input world.Input
	Fire  bool
}

// A replica is one bot's own copy of a lockstep room's world.
type replica struct {
	game  *world.Game
	seed  uint64
	world *world.World
	// worldIDs maps each player's ID in the room to their ID in the world.
	worldIDs map[world.ID]world.ID
	// hashes has the world's hash after each lockstep frame.
	hashes []uint64
	// frameDuration is the length of a lockstep frame.
	frameDuration time.Duration

	// unsent gathers the bot's input until sendAt.
	unsent command
	sendAt time.Time

	entityBuffer []snapshot.Entity
}

// step runs a lockstep frame, and returns the world's hash. Frame 0 starts a new world.
func (r *replica) step(game *world.Game, f client.LockstepFrame, cheat Cheat) (uint64, error) {
	if f.Number == 0 {
		w, err := world.New(game, f.Seed)
		if err != nil {
			return 0, err
		}
		*r = replica{game: game, seed: f.Seed, world: w, worldIDs: map[world.ID]world.ID{}, frameDuration: f.Duration}
	}
	r.updatePlayers(f.Inputs)
	commands := r.decodeCommands(f.Inputs)
	for tick := range game.TickRate().Ticks(f.Duration) {
		for id, p := range r.world.Players() {
			c := commands[id]
			game.Step(p, c.Input)
			if c.Fire && tick == 0 {
				r.fire(id, p, uint32(f.Number))
			}
			c.Input.Pressed = 0
			commands[id] = c
		}
		r.world.EndTick(nil)
	}
	if cheat == CheatDiverge && f.Number == divergeAt {
		r.world.Player(r.worldIDs[f.Inputs[0].Player]).Kills++
	}
	r.hashes = append(r.hashes, r.world.Hash())
	return r.hashes[f.Number], nil
}

// updatePlayers removes the players that a frame no longer lists, and adds the players that are new in it.
func (r *replica) updatePlayers(inputs []client.LockstepInput) {
	for player, id := range r.worldIDs {
		listed := slices.ContainsFunc(inputs, func(in client.LockstepInput) bool { return in.Player == player })
		if !listed {
			r.world.Leave(id)
			delete(r.worldIDs, player)
		}
	}
	for _, in := range inputs {
		if r.worldIDs[in.Player] == 0 {
			r.worldIDs[in.Player], _ = r.world.Join() // a room holds no more players than a world
		}
	}
}

// decodeCommands returns a frame's commands by ID in the world. A player who sent nothing keeps
// their aim and releases their keys.
func (r *replica) decodeCommands(inputs []client.LockstepInput) map[world.ID]command {
	commands := map[world.ID]command{}
	for _, in := range inputs {
		id := r.worldIDs[in.Player]
		c := command{Input: world.Input{Aim: r.world.Player(id).Aim}}
		_, _ = binary.Decode(in.Data, binary.LittleEndian, &c) // too little data leaves c unchanged
		commands[id] = c
	}
	return commands
}

// fire judges a shot in the present, and applies its damage. A projectile strikes at once.
func (r *replica) fire(id world.ID, p *world.Player, number uint32) {
	if err := r.game.Fire(p, 0); err != nil {
		return // the gun is not ready
	}
	weapon := *r.game.Weapon(p)
	weapon.Speed = 0
	shot := hitreg.Shot{
		Shooter: id,
		Origin:  r.game.Eye(p, 0),
		Dirs:    weapon.Scatter(nil, p.Aim, r.seed, id, number),
		Weapon:  &weapon,
	}
	var verdict hitreg.Verdict
	judgeInPicture(r.game, r.picture(id), &shot, &verdict)
	for impact := range verdict.Strikes() {
		r.world.Hurt(impact.Target, id, impact.Damage)
	}
}

// picture returns the living players other than the viewer. It is valid until the next call.
func (r *replica) picture(viewer world.ID) []snapshot.Entity {
	r.entityBuffer = r.entityBuffer[:0]
	rig := r.game.Rules().Rig
	for id, p := range r.world.Players() {
		if id == viewer || !p.Alive() {
			continue
		}
		yaw, pitch := p.Aim.Angles()
		e := snapshot.Entity{ID: id, Team: p.Team, Pos: p.Pos, Yaw: yaw, Pitch: pitch, Crouch: p.Crouch, Rig: rig}
		r.entityBuffer = append(r.entityBuffer, e)
	}
	return r.entityBuffer
}

// playLockstep plays one of a lockstep bot's own frames. The bot gives no input while it is catching up.
func (b *bot) playLockstep(now time.Time) {
	caughtUp := b.runLockstepFrames()
	r := &b.replica
	id := r.worldIDs[b.client.ID()]
	if !caughtUp || id == 0 {
		return
	}
	self := r.world.Player(id)
	picture := func() []snapshot.Entity { return r.picture(id) }
	d := b.ai.decide(now, self, r.game.Eye(self, 0), picture, b.objective)
	r.unsent.Input.Set(^d.keys, false)
	r.unsent.Input.Set(d.keys, true)
	r.unsent.Input.Aim = world.AimAt(d.yaw, d.pitch)
	if d.fire && b.fighting {
		r.unsent.Fire = true
		b.ai.onFired(now)
	}
	if now.Before(r.sendAt) {
		return
	}
	data, _ := binary.Append(nil, binary.LittleEndian, r.unsent) // cannot fail: a command has a fixed size
	_ = b.client.SendLockstepInput(data)                         // during an outage, the input is lost
	r.unsent.Fire = false
	r.unsent.Input.Pressed = 0
	r.sendAt = now.Add(r.frameDuration - frameTime/2)
}

// runLockstepFrames runs the lockstep frames that have come, and reports their hashes to the server.
// It returns false if it stopped at maxCatchUp or at an error.
func (b *bot) runLockstepFrames() (caughtUp bool) {
	ran := 0
	for f := range b.client.LockstepFrames() {
		hash, err := b.replica.step(b.ai.game, f, b.cheat)
		b.err = err
		if err != nil {
			return false
		}
		b.client.ReportHash(f, hash)
		ran++
		if ran == maxCatchUp {
			return false
		}
	}
	return true
}
