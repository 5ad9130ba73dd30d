package wire

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/wire/fb"
	"github.com/hindsight/hindsight/world"
)

// Rigs are the animated rigs of a game. They are too large for a [Welcome], so they follow the level in its download.
type Rigs struct {
	// players has an entry for each of [world.Rules.Rigs], and objects one for each kind of object. An entry is nil
	// where the Welcome has the whole shape.
	players, objects []*world.Rig
}

// noSkeleton is the index for a rig that is not animated.
const noSkeleton = math.MaxUint8

// EncodeRigs returns the animated rigs of a game's rules, or nil if they have none.
func EncodeRigs(rules *world.Rules) []byte {
	var skeletons []*world.Skeleton
	indexOf := func(rig *world.Rig) uint8 {
		s := rig.Skeleton()
		if s == nil {
			return noSkeleton
		}
		if !slices.Contains(skeletons, s) {
			skeletons = append(skeletons, s)
		}
		return uint8(slices.Index(skeletons, s))
	}
	var playerIndices, objectIndices []uint8
	for _, rig := range rules.Rigs() {
		playerIndices = append(playerIndices, indexOf(rig))
	}
	if rules.Schema != nil {
		for _, kind := range rules.Schema.Objects {
			objectIndices = append(objectIndices, indexOf(kind.Rig))
		}
	}
	if skeletons == nil {
		return nil
	}
	var e Encoder
	b := e.start()
	tables := writeTables(b, skeletons, func(b *builder, s **world.Skeleton) offset { return writeSkeleton(b, *s) })
	players := b.CreateByteVector(playerIndices)
	objects := b.CreateByteVector(objectIndices)
	fb.RigsStart(b)
	fb.RigsAddSkeletons(b, tables)
	fb.RigsAddPlayers(b, players)
	fb.RigsAddObjects(b, objects)
	return e.finish(fb.RigsEnd(b))
}

// DecodeRigs reads the rigs at the end of the download that a Welcome announced.
func DecodeRigs(download []byte, w *Welcome) (r Rigs, err error) {
	if w.RigsSize == 0 {
		return r, nil
	}
	defer recoverMalformed(&err)
	buf := download[len(download)-w.RigsSize:]
	var t fb.Rigs
	t.Init(rootTable(buf))
	var all []*world.Rig
	var skeleton fb.Skeleton
	budget := len(buf)
	keys := 0
	for i := range checkLength(t.SkeletonsLength(), world.MaxRigs+world.MaxObjectKinds) {
		t.Skeletons(&skeleton, i)
		read := readSkeleton(&skeleton, &budget)
		keys = checkLength(keys+read.CountKeys(), world.MaxClipKeysInGame)
		rig, err := world.NewAnimatedRig(read)
		if err != nil {
			panic(violation(err.Error()))
		}
		all = append(all, rig)
	}
	pick := func(indices []byte, limit int) []*world.Rig {
		rigs := make([]*world.Rig, checkLength(len(indices), limit))
		for i, index := range indices {
			if index != noSkeleton {
				require(int(index) < len(all), "a rig names a skeleton that is not there")
				rigs[i] = all[index]
			}
		}
		return rigs
	}
	return Rigs{players: pick(t.PlayersBytes(), world.MaxRigs), objects: pick(t.ObjectsBytes(), world.MaxObjectKinds)}, nil
}

// Game returns the game that the Welcome describes, given the map and the rigs of its download.
func (m *Welcome) Game(level *world.Map, rigs Rigs) (*world.Game, error) {
	rules := m.Rules
	if len(rigs.players) > 0 {
		rules.Rig = cmp.Or(rigs.players[0], rules.Rig)
		rules.MoreRigs = rigs.players[1:]
	}
	if len(rigs.objects) > 0 {
		if rules.Schema == nil || len(rules.Schema.Objects) != len(rigs.objects) {
			return nil, errors.New("its rigs are for other kinds of object")
		}
		rules.Schema = new(*rules.Schema)
		rules.Schema.Objects = slices.Clone(rules.Schema.Objects)
		for i, rig := range rigs.objects {
			kind := &rules.Schema.Objects[i]
			kind.Rig = cmp.Or(rig, kind.Rig)
		}
	}
	return world.NewGame(level, rules, m.TickRate)
}

func writeSkeleton(b *builder, s *world.Skeleton) offset {
	name := b.CreateString(s.Name)
	joints := writeTables(b, s.Joints, writeJoint)
	hitboxes := writeTables(b, s.Hitboxes, func(b *builder, h *world.JointHitbox) offset { return writeHitbox(b, &h.Hitbox) })
	hitboxJoints := writeVector(b, s.Hitboxes, fb.SkeletonStartHitboxJointsVector, func(h *world.JointHitbox) {
		b.PrependUint8(uint8(h.Joint))
	})
	clips := writeTables(b, s.Clips, writeClip)
	fb.SkeletonStart(b)
	fb.SkeletonAddFade(b, int64(s.Fade))
	fb.SkeletonAddScale(b, s.Scale)
	fb.SkeletonAddName(b, name)
	fb.SkeletonAddJoints(b, joints)
	fb.SkeletonAddHitboxes(b, hitboxes)
	fb.SkeletonAddHitboxJoints(b, hitboxJoints)
	fb.SkeletonAddClips(b, clips)
	return fb.SkeletonEnd(b)
}

// readSkeleton takes the bytes of its keys out of a budget, since tables may share a list.
func readSkeleton(t *fb.Skeleton, budget *int) world.Skeleton {
	s := world.Skeleton{Name: readShortName(t.Name()), Fade: time.Duration(t.Fade()), Scale: t.Scale()}
	var joint fb.Joint
	for i := range checkLength(t.JointsLength(), world.MaxJoints) {
		t.Joints(&joint, i)
		s.Joints = append(s.Joints, world.Joint{
			Name: readShortName(joint.Name()), Parent: int(joint.Parent()), Pitch: joint.Pitch(), Lean: joint.Lean(),
		})
	}
	require(t.HitboxJointsLength() == t.HitboxesLength(), "a skeleton's hitbox has no joint")
	var hitbox fb.Hitbox
	for i := range checkLength(t.HitboxesLength(), world.MaxHitboxes) {
		t.Hitboxes(&hitbox, i)
		s.Hitboxes = append(s.Hitboxes, world.JointHitbox{Hitbox: readHitbox(&hitbox), Joint: int(t.HitboxJoints(i))})
	}
	var clip fb.Clip
	for i := range checkLength(t.ClipsLength(), world.MaxClips) {
		t.Clips(&clip, i)
		s.Clips = append(s.Clips, readClip(&clip, budget))
	}
	return s
}

// readShortName refuses a name before it is copied, if it is longer than any in a skeleton may be.
func readShortName(name []byte) string {
	const longest = 128
	return string(name[:checkLength(len(name), longest)])
}

func writeJoint(b *builder, j *world.Joint) offset {
	name := b.CreateString(j.Name)
	fb.JointStart(b)
	fb.JointAddPitch(b, j.Pitch)
	fb.JointAddLean(b, j.Lean)
	fb.JointAddName(b, name)
	fb.JointAddParent(b, int8(j.Parent))
	return fb.JointEnd(b)
}

func writeClip(b *builder, c *world.Clip) offset {
	name := b.CreateString(c.Name)
	tracks := writeTables(b, c.Tracks, writeTrack)
	fb.ClipStart(b)
	fb.ClipAddTravel(b, writeVec(b, c.Travel))
	fb.ClipAddDuration(b, int64(c.Duration))
	fb.ClipAddRate(b, c.Rate)
	fb.ClipAddSpeed(b, c.Speed)
	fb.ClipAddHeading(b, c.Heading)
	fb.ClipAddName(b, name)
	fb.ClipAddTracks(b, tracks)
	fb.ClipAddLoops(b, c.Loops)
	fb.ClipAddGait(b, uint8(c.Gait))
	return fb.ClipEnd(b)
}

func readClip(t *fb.Clip, budget *int) world.Clip {
	c := world.Clip{
		Name: readShortName(t.Name()), Duration: time.Duration(t.Duration()), Rate: t.Rate(), Loops: t.Loops(),
		Gait: world.Gait(t.Gait()), Speed: t.Speed(), Heading: t.Heading(), Travel: readVec(t.Travel(nil)),
	}
	var track fb.Track
	for i := range checkLength(t.TracksLength(), world.MaxJoints) {
		t.Tracks(&track, i)
		c.Tracks = append(c.Tracks, readTrack(&track, budget))
	}
	return c
}

// writeTrack takes a track of an animated rig, whose keys lose nothing.
func writeTrack(b *builder, t *world.Track) offset {
	pos := writeVector(b, t.Pos, fb.TrackStartPosVector, func(p *world.Vec3) {
		fb.CreatePosKey(b, float32(p.X), float32(p.Y), float32(p.Z))
	})
	steps := func(x float64) int16 { return int16(math.Round(x * world.ClipRotationSteps)) }
	rot := writeVector(b, t.Rot, fb.TrackStartRotVector, func(q *world.Quat) {
		fb.CreateRotKey(b, steps(q.X), steps(q.Y), steps(q.Z), steps(q.W))
	})
	fb.TrackStart(b)
	fb.TrackAddPos(b, pos)
	fb.TrackAddRot(b, rot)
	return fb.TrackEnd(b)
}

func readTrack(t *fb.Track, budget *int) world.Track {
	const posKeySize, rotKeySize = 12, 8
	var track world.Track
	track.Pos = make([]world.Vec3, checkLength(t.PosLength(), *budget/posKeySize))
	*budget -= len(track.Pos) * posKeySize
	track.Rot = make([]world.Quat, checkLength(t.RotLength(), *budget/rotKeySize))
	*budget -= len(track.Rot) * rotKeySize
	var pos fb.PosKey
	for i := range track.Pos {
		t.Pos(&pos, i)
		track.Pos[i] = world.Vec3{X: float64(pos.X()), Y: float64(pos.Y()), Z: float64(pos.Z())}
	}
	var rot fb.RotKey
	part := func(steps int16) float64 { return float64(steps) / world.ClipRotationSteps }
	for i := range track.Rot {
		t.Rot(&rot, i)
		track.Rot[i] = world.Quat{X: part(rot.X()), Y: part(rot.Y()), Z: part(rot.Z()), W: part(rot.W())}
	}
	return track
}
