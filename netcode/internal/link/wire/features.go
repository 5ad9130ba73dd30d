package wire

import "github.com/hindsight/hindsight/world"

// The features.
const (
	// FeaturePacketSize lets packets take the size of their route. Every match has it, and none requires it.
	FeaturePacketSize = "packet-size"
	// FeatureSnapshots2 is the second form of snapshots and of input, with short headers, patches, following,
	// projectiles, tracers and more keys. Every match has it. Game types and spectators require it.
	FeatureSnapshots2 = "snapshots-2"
	// FeatureGameTypes is objects, fields, and the state of a player that game logic sets. A match has it,
	// and requires it, unless it is a deathmatch.
	FeatureGameTypes = "game-types"
	// FeatureAttacks is the fields of a weapon that the first release lacks. A match has it, and requires it, if
	// any of its weapons uses one.
	FeatureAttacks = "attacks"
	// FeatureSolids is movers, solid objects, player collision, and a view with each input tick. A match has it, and
	// requires it, if it has any of the first three.
	FeatureSolids = "solids"
	// FeatureSprintLean is sprinting and leaning. A match has it, and requires it, if its rules allow either.
	FeatureSprintLean = "sprint-lean"
	// FeatureAnimation is animated rigs, and several rigs for players. A match has it, and requires it, if a player or an
	// object can have an animated rig.
	FeatureAnimation = "animation"
	// FeatureKillcam is the message [Killcam]. A client lists it only if it wants them, and no match requires it.
	FeatureKillcam = "killcam"
	// FeatureDirectLinks is the message [Introduction]. A client and a match each list it only if they have opted in,
	// and no match requires it. Where both do, the client draws a forecast.
	FeatureDirectLinks = "direct-links"
)

// The limits on a list of features.
const (
	maxFeatures    = 64
	maxFeatureName = 32
)

// NeedsAttacks reports whether a weapon needs [FeatureAttacks].
func NeedsAttacks(w world.Weapon) bool {
	return w != world.Weapon{
		Name: w.Name, Damage: w.Damage, Pellets: w.Pellets, Range: w.Range, Spread: w.Spread,
		Falloff: w.Falloff, FalloffStart: w.FalloffStart, FalloffEnd: w.FalloffEnd, Speed: w.Speed, Gravity: w.Gravity,
		Cooldown: w.Cooldown, Magazine: w.Magazine, ReloadTime: w.ReloadTime,
	}
}

// writeFeatures returns zero for an empty list, which leaves the field out.
func writeFeatures(b *builder, names []string) offset {
	if len(names) == 0 {
		return 0
	}
	return writeTables(b, names, func(b *builder, name *string) offset { return b.CreateString(*name) })
}

func readFeatures(count int, nameAt func(int) []byte) (names []string) {
	for i := range checkLength(count, maxFeatures) {
		name := nameAt(i)
		require(len(name) <= maxFeatureName, "a feature's name is too long")
		names = append(names, string(name))
	}
	return names
}

func readRevision(number uint8) world.Revision {
	require(number >= 1, "the revision of the rules is zero")
	return world.Revision(number)
}
