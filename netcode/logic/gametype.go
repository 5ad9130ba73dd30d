package logic

import (
	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/world"
)

// A GameType is a set of rules that a server can run. Only Name and New are required.
type GameType struct {
	// Name is what the setting game_type calls it: up to 32 letters, digits and _.- that start with a letter.
	Name string
	// Teams, unless it is zero, is the number of teams that it is played with. The setting teams then defaults
	// to that, and may be nothing else.
	Teams int

	// Objects has the kinds of object that a match can hold.
	Objects []world.ObjectKind
	// Each player has the PlayerFields, each team the TeamFields, and the match the MatchFields.
	PlayerFields, TeamFields, MatchFields []world.Field

	// New is called at the start of each match. Its hooks keep the match's state in whatever they close over.
	// Several matches may call it at once.
	New func() Hooks
	// Check returns why the game type cannot be played on a map or under some rules, such as a missing marker
	// or weapon. The server then refuses to start, or to change to that map.
	Check func(*world.Game) error
}

// Hooks are the rules of one match. They are called one at a time, on the match's goroutine. A nil hook
// does what the deathmatch does.
type Hooks struct {
	// Start is called first. Every player is dead, and there is no object but the level's movers.
	Start func(*Match)
	// Tick is called in every tick, after the players have moved and before their shots are judged.
	Tick func(*Match)

	// Join is asked about each player who has loaded the map. It returns their team, or zero to agree with
	// [Joining.Team]. A player whose team it chose is never moved to make the teams even. An error
	// turns the player away, and they are shown its text.
	Join func(*Match, Joining) (team int, refusal error)
	// Joined is called for each player who has entered, and after Start for each who was there already.
	// Leave is called just before a player is removed.
	Joined, Leave func(m *Match, player world.ID)

	// Spawn is asked in every tick about each dead player whose respawn delay is over. It returns where they
	// spawn, or false to keep them waiting.
	Spawn func(m *Match, player world.ID) (world.Spawn, bool)
	// Spawned is called at the start of each life, when the player has full health and every weapon.
	Spawned func(m *Match, player world.ID)

	// Damage is called before a player or an object is hurt. It may change the Amount, to zero for no damage,
	// and give a Reason. It is not asked about a fall out of the map or into a deadly volume.
	Damage func(*Match, *Damage)
	// Died is called when damage has taken the last health of a player or an object. An object is removed
	// afterwards, unless the hook gives it health again. If Died is nil, a kill scores 1 for the killer and
	// their team.
	Died func(*Match, Damage)
	// Judged is called for each shot, once its damage is done.
	Judged func(*Match, Shot)

	// Touch is called after each step of a living player, for each Touchable object that their capsule
	// overlaps or, if it is solid, comes within 5 cm of. A player takes one step for each tick.
	Touch func(m *Match, player, object world.ID)
	// Use is called when a living player presses [world.Use] while aiming at a Usable object within [UseReach]
	// of their eye, with no wall or solid object between.
	Use func(m *Match, player, object world.ID)
	// Signal is given what a player has sent to the server. The data may be anything.
	Signal func(m *Match, from world.ID, data []byte)

	// Over is asked at the end of every tick whether the match has ended. The next match then starts at once,
	// with the same players. If Over is nil, [Match.AtLimit] decides.
	Over func(*Match) (Outcome, bool)
}

// UseReach is how far from their eye a player can use an object, in metres.
const UseReach = 2.0

// Joining describes a player who is about to enter a match.
type Joining struct {
	// Name is the player's own text, unless Signed is set.
	Name string
	// Signed is set if the player has a connect token, which gave the name.
	Signed bool
	// WantedTeam is the team that the player asked for, or zero.
	WantedTeam int
	// Team is the one that the server would give them. It is zero in a game without teams.
	Team int
}

// A Shot is a shot that has been judged. It is good only during the hook, and must not be changed.
type Shot struct {
	Shooter world.ID
	Weapon  string
	// ByLogic is set for a shot of [Match.Fire] or [Match.Explode].
	ByLogic bool
	Verdict *hitreg.Verdict
}
