package wire

import "github.com/hindsight/hindsight/world"

// The features.
const (
	// FeaturePacketSize lets packets take the size of their route. Every match has it, and none requires it.
	FeaturePacketSize = "packet-size"
	// FeatureSnapshots2 is the second form of snapshots, with following and the game's own keys. Every
	// match has it. Game types and spectators require it.
	FeatureSnapshots2 = "snapshots-2"
	// FeatureGameTypes is objects, fields, and the state of a player that game logic sets. A match has it,
	// and requires it, unless it is a deathmatch.
	FeatureGameTypes = "game-types"
)

// The limits on a list of features.
const (
	maxFeatures    = 64
	maxFeatureName = 32
)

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
