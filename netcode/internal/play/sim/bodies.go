package sim

import (
	"cmp"
	"slices"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/names"
	"github.com/hindsight/hindsight/world"
)

// A Body is one player in the game, whatever their connection does. Only its [Sim] changes it.
type Body struct {
	ID   world.ID
	Name string
	*world.Player
	// Benched is set while the player has no connection, and sits out.
	Benched bool
	// Returned is set if the player had left the current match, and has joined it again.
	Returned bool
	// Held are the keys that are down, and Pressed those that went down in this tick. They are kept only
	// for game logic.
	Held, Pressed world.Keys

	// game follows the revision of the rules that the player's client predicts.
	game     *world.Game
	lastLife lastLife
	// view is the one that the body's latest step collided in.
	view wire.View
	// score is the one that game logic keeps.
	score int
	// timing is the one that was recorded last.
	timing record.Timing
	// mayFly is set by game logic, and cleared by a spawn.
	mayFly bool
}

// MayFly reports whether game logic lets a client-moved body stay in the air.
func (b *Body) MayFly() bool { return b.mayFly }

// Game returns the game under the revision of the rules that the body steps by.
func (b *Body) Game() *world.Game { return b.game }

// View returns the view of the body's latest step, in a simulation that [Sim.HasSolids].
func (b *Body) View() wire.View { return b.view }

// Lead returns the [record.Timing.Lead] of the body's player.
func (b *Body) Lead() time.Duration { return b.timing.Lead }

// SetTiming records the fields of a [record.Timing], if they have changed.
func (s *Sim) SetTiming(b *Body, lead, viewAge time.Duration) {
	rounded := func(d time.Duration) time.Duration { return min(max(d.Round(time.Millisecond), 0), record.MaxDelay) }
	timing := record.Timing{Player: b.ID, Lead: rounded(lead), ViewAge: rounded(viewAge)}
	if timing != b.timing {
		b.timing = timing
		s.config.Recorder.Add(&b.timing)
	}
}

// Bodies returns the bodies in the order of their IDs. The caller must not change the list.
func (s *Sim) Bodies() []*Body { return s.bodies }

// Body returns the body with an ID, or nil.
func (s *Sim) Body(id world.ID) *Body {
	if i, found := s.indexOf(id); found {
		return s.bodies[i]
	}
	return nil
}

func (s *Sim) indexOf(id world.ID) (int, bool) {
	// Unless a player has left, the index follows from the ID.
	if id >= 1 && id <= world.ID(len(s.bodies)) && s.bodies[id-1].ID == id {
		return int(id - 1), true
	}
	return slices.BinarySearchFunc(s.bodies, id, func(b *Body, id world.ID) int { return cmp.Compare(b.ID, id) })
}

// Life returns the count of a player's lives, and whether they are there and alive. For an object it returns
// only whether that is there.
func (s *Sim) Life(id world.ID) (life uint8, alive bool) {
	p := s.world.Player(id)
	if p == nil {
		return 0, s.Object(id) != nil
	}
	return p.Life, p.Alive()
}

// Gone reports whether a player or an object of the newest frame has since died, left or respawned.
func (s *Sim) Gone(id world.ID) bool {
	life, alive := s.Life(id)
	return !alive || !delta.IsObject(id) && uint32(life) != s.history.Newest().Entity(id).Life
}

// Join adds a player under a name like the one that they want. The world must have room.
//
// The first player to have an ID starts their counts of lives and shots firstCount further on. A later one
// must count on from the last, or a shot at the last could harm them.
func (s *Sim) Join(wantedName string, carryover world.Carryover, firstCount uint8) *Body {
	var others []string
	for _, other := range s.bodies {
		others = append(others, other.Name)
	}
	id, _ := s.world.JoinWith(carryover)
	b := s.addBody(id)
	s.pauseBody(b)
	b.Name = names.Distinct(wantedName, id, others)
	if id > s.idsUsed {
		s.idsUsed = id
		b.Life += firstCount
		b.Shots += firstCount
	}
	s.config.Recorder.Add(&record.Join{Player: id, Name: b.Name, Life: b.Life, Shots: b.Shots, Carryover: carryover})
	return b
}

// Carryover returns what a body would keep through an absence.
func (s *Sim) Carryover(b *Body) world.Carryover { return s.world.Carryover(b.ID) }

// addBody gives a body to a player of the world. It starts under revision 1, as every player does in
// a recording of version 1.
func (s *Sim) addBody(id world.ID) *Body {
	b := &Body{ID: id, Player: s.world.Player(id), game: s.config.Game.AtRevision(1), view: wire.View{From: s.tick}, timing: record.Timing{Player: id}}
	i, _ := s.indexOf(id)
	s.bodies = slices.Insert(s.bodies, i, b)
	return b
}

// SetRevision has a body step under a revision of the rules, or under the game's if that is lower.
func (s *Sim) SetRevision(b *Body, revision world.Revision) {
	b.game = s.config.Game.AtRevision(min(revision, s.config.Game.Revision()))
	s.config.Recorder.Add(&record.Revision{Player: b.ID, Revision: b.game.Revision()})
}

// Leave removes a body.
func (s *Sim) Leave(b *Body) {
	s.bodies = slices.DeleteFunc(s.bodies, func(other *Body) bool { return other == b })
	s.world.Leave(b.ID)
	s.frame.ClearFields(b.ID)
	s.config.Recorder.Add(&record.Leave{Player: b.ID})
}

// Bench takes a body out of play, with no death counted.
func (s *Sim) Bench(b *Body) {
	b.lastLife = lastLife{}
	b.Benched = true
	b.Held = 0
	s.world.Bench(b.ID)
	s.config.Recorder.Add(&record.Bench{Player: b.ID})
}

// Unbench puts a benched body back into play.
func (s *Sim) Unbench(b *Body) {
	b.Benched = false
	s.world.Unbench(b.ID)
	s.pauseBody(b)
	s.config.Recorder.Add(&record.Bench{Player: b.ID, Back: true})
}

// PinTeam is [world.World.PinTeam].
func (s *Sim) PinTeam(b *Body, team int) {
	s.world.PinTeam(b.ID, team)
	s.config.Recorder.Add(&record.PinTeam{Player: b.ID, Team: team})
}
