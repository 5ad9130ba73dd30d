/*
Package logic is how a game gives the server its own rules: armour, loadouts, rounds, flags,
monsters and scores. docs/studio/logic.md builds a game type step by step. The packages ctf and
elimination below this one are whole game types to copy.

# A game type

A [GameType] declares what a match can hold, and returns the [Hooks] that run it:

	tag := logic.GameType{
		Name:         "tag",
		PlayerFields: []world.Field{{Name: "it", Bits: 1}},
		New: func() logic.Hooks {
			var it world.ID // the state of one match
			return logic.Hooks{
				Damage: func(m *logic.Match, d *logic.Damage) {
					...
				},
			}
		},
	}
	s, err := server.Start(server.Config{GameTypes: []logic.GameType{tag}})

A hook that is nil does what the deathmatch does, so a game sets only those that it needs. Each
hook is given the [Match], through which it reads and changes players, objects, fields and scores.

Hooks run only on the server. Clients are sent what the hooks did, and a recording stores that
too. So a client in any language can play any game type, and the stock binary can verify and
explain its recordings.

# The order of a tick

 1. Each player takes their steps. After each step come Touch and Use.
 2. Tick.
 3. The tick's shots are judged. Each calls Damage for every victim, Died for those that it
    kills, and then Judged.
 4. Over. If the match has ended, the next starts: New, Start, and Joined for each player.
 5. Players who are out of the map die. Spawn is asked about the dead, and Spawned follows.
 6. The world is stored for rewinding, and sent.

Join, Joined, Leave and Signal are called between ticks, as the packets arrive.

# Objects and fields

An object is anything that is no player. Its [world.ObjectKind] gives it a shape, and says whether
it can be shot, touched or used. The game moves it with [Match.MoveObject]. A shot at it is judged where
the shooter saw it, as a shot at a player is. An object that does not change costs no bytes.

A [world.Field] is a whole number that belongs to a player, an object, a team or the match. It is
sent to everyone, to one team or to its owner.

# Faults

A method that is given a stale ID, NaN or a value out of range changes nothing. It returns an
error, which the server also logs and counts. A hook that panics closes its own match and no other.
A slow hook delays only its own match, and is logged with its name.

# Concurrency

The hooks of one match never run at the same time, so its state needs no lock. Different matches run
on different goroutines, and must guard whatever they share. A hook must not wait for a database
or the network. Do such work on another goroutine, and poll for its answer in Tick.

# Testing

Package nettest runs a game type with real clients in virtual time. A match that uses only
[Match.Time] and [Match.Rand] plays out the same in every run.
*/
package logic
