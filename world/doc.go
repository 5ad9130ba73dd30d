// Package world holds the rules of the game: vectors, map collision, movement,
// hitbox rigs and weapons.
//
// A [Map] is a level's collision mesh. A [Game] joins a map, a set of [Rules]
// and a tick rate, and advances one [Player] by one [Input]. The server and a
// predicting client call the same [Game.Step], so they agree to the bit. A
// [World] is a match's players, with their health, scores and respawns.
//
// A [Collider] is the shape of something solid that moves, such as one of a level's [Mover]s.
// [Game.StepAmong] is the step among those and other players, as the player saw them.
//
// A game that uses Hindsight's server or clients needs little here but [Rules], [Map], [Weapon] and [Rig]. The
// rest is for a program that steps players itself, as they do: [Visibility] tells whom to keep from a player,
// [Playback] chooses a body's clips, and [Game.FootingOf] and [Game.PassableAmong] check another controller's moves.
//
// Units are metres, seconds and radians. Y is up and the axes are right-handed,
// as in glTF. A yaw of zero faces -Z, a positive yaw turns left, and a positive
// pitch looks up.
//
// # Determinism
//
// The same seed and inputs give the same [World.Hash] on every architecture.
// To keep it so, code here rounds each product before adding to it, which rules
// out fused multiply-add, takes its sines from [Sincos], and rounds the state
// to a grid at the end of each tick.
package world
