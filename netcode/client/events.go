package client

import (
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/world"
)

// An Event is a [Verdict], [Hurt], [Kill], [Spawned], [Teleported], [Joined], [Left],
// [MatchEnded], [MapChanged], [Reconnecting], [Reconnected], [PulledBack], [Pushed], [Signal], [Tracer],
// [Landed], [Announcement], [KillcamReady] or [Desync]. Later versions may add others.
type Event interface{ event() }

// A Verdict is the server's judgment of one of the player's own shots.
type Verdict struct {
	// Shot is the number of the [Shot].
	Shot   uint32
	Result hitreg.Result
	Denial hitreg.Denial
	Clamp  hitreg.Clamp
	Rewind time.Duration
	// Impacts has one entry for each pellet, unless the whole shot was denied.
	Impacts []Impact
	// Others has the bodies that pellets passed through, and then those that a blast reached, the player's own too.
	Others  []Impact
	Arrived time.Time
}

// An Impact is what became of one pellet.
type Impact struct {
	Result hitreg.Result
	Denial hitreg.Denial
	// Target and Hitbox are zero unless it struck a player or an object.
	Target world.ID
	Hitbox string
	// Damage is what was dealt, after any change by the game type.
	Damage int
}

// Hurt says that the player was hit. It has the first hitbox that the shot struck,
// and the damage of all its pellets.
type Hurt struct {
	// Attacker is a player or an object. With neither, it is the victim.
	Attacker world.ID
	Hitbox   string
	Damage   int
	Arrived  time.Time
	// Weapon is a name, and Dir the way that the damage travelled. Like Hitbox, each may be zero for damage that no
	// shot did. A server of the first release sends neither.
	Weapon string
	Dir    world.Vec3
	// Origin is where the shot was fired from, or the centre of a game type's explosion. It is zero for other damage,
	// and while the server withholds the attacker from the player.
	Origin world.Vec3
}

// Kill says that a player died. One who fell out of the map is their own attacker. The other fields are as in [Hurt].
type Kill struct {
	Attacker, Victim world.ID
	Hitbox, Weapon   string
	Dir              world.Vec3
	// Origin is zero unless the player is the victim.
	Origin world.Vec3
}

// Spawned says that the player has a new life. A game usually turns the view to Yaw.
type Spawned struct{ Yaw float64 }

// Teleported says that the player has gone through a teleporter, or was moved by the game type. A
// game usually turns the view to Yaw.
type Teleported struct{ Yaw float64 }

// PulledBack says that the server has refused a [Client.Move], or has brought down a player who stayed in the air. The game
// must put its player at Pos.
type PulledBack struct{ Pos world.Vec3 }

// Pushed says that a blast or the game type has pushed a player whom the game moves by [Client.Move]. The game adds Vel to
// their velocity. A player whom the server moves needs no such event.
type Pushed struct{ Vel world.Vec3 }

// Joined says that someone is in the match.
type Joined struct {
	Player world.ID
	Name   string
}

// Left says that someone has left the match. Their ID may be given to a newcomer.
type Left struct{ Player world.ID }

// MatchEnded has the final scores, best first. The next match has begun.
type MatchEnded struct {
	Scores []Player
	// TeamScores starts with team 1.
	TeamScores []int
	// WinningTeam and Winner are both zero for a draw. A server of the first release sends only the Scores.
	WinningTeam int
	Winner      world.ID
	Reason      string
}

// MapChanged says that the server has gone on to another map. The client is not
// playing until it has loaded that. It then has a new [Client.Game] and [Client.ID],
// and gets a [Joined] for every player again. Its unjudged shots have been denied.
type MapChanged struct{}

// Reconnecting says that the connection is lost, and that the client is making another.
// It is not playing meanwhile, and its unjudged shots will get no verdict.
type Reconnecting struct{ Reason string }

// Reconnected says that the client is back. A [Joined] follows for every player. If Resumed is
// not set, the server has restarted or has ended the player's session, and the player is a new one.
type Reconnected struct{ Resumed bool }

// An Announcement is text to show the player, from an admin or the server itself.
type Announcement struct{ Text string }

// KillcamReady says that [Client.Killcam] has a new one. It follows the [Kill].
type KillcamReady struct{}

func (KillcamReady) event() {}
func (Announcement) event() {}
func (PulledBack) event()   {}
func (Pushed) event()       {}
func (Reconnecting) event() {}
func (Reconnected) event()  {}
func (MapChanged) event()   {}
func (Verdict) event()      {}
func (Hurt) event()         {}
func (Kill) event()         {}
func (Spawned) event()      {}
func (Teleported) event()   {}
func (Joined) event()       {}
func (Left) event()         {}
func (MatchEnded) event()   {}
