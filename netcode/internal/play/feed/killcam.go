package feed

import (
	"math"
	"slices"
	"sort"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/world"
)

const (
	// killcamLead is how long before the fatal shot a killcam starts.
	killcamLead = 2 * time.Second
	// A killcam has at most maxKillcamRate frames a second, and fewer if it would be too large.
	maxKillcamRate = 40
	// maxKillcamsPerSnapshot bounds the work for a blast that kills a crowd. Further victims get none.
	maxKillcamsPerSnapshot = 8
)

// A clip is the part of the history that one victim may be shown.
type clip struct {
	frames []clipFrame
	// The view of the fatal shot is between two indices in frames, offset subticks after the first.
	from, to int
	offset   uint16
	camera   wire.Camera
	exact    bool
	// cameraLead is the ticks by which the killer's body was ahead of their picture.
	cameraLead world.Tick
	// endsAtShot is set if the history ends before the killer did anything after the shot.
	endsAtShot bool
}

type clipFrame struct {
	*pastSnapshot
	killer *pastPlayer
	// filter withholds what the killer was not sent, and what the victim may not know. It has only public fields.
	filter delta.Filter
}

// SendKillcam completes a message that has the facts of a fatal shot, and sends it to the victim. It sends nothing if
// the victim may not see the killer, or is far behind with earlier messages.
func (f *Feed) SendKillcam(victim, killer *Viewer, shot *shots.Shot, message *wire.Killcam) {
	if f.killcams.made == maxKillcamsPerSnapshot || victim.link.Backlog() >= maxSignalBacklog {
		return
	}
	c := clip{frames: f.clipFrames(victim, killer)}
	if len(c.frames) < 2 {
		return
	}
	f.killcams.made++
	c.findShot(shot)
	message.ShotOffset = c.offset
	message.ShotCamera = c.camera

	finest := (world.Tick(f.rate) + maxKillcamRate - 1) / maxKillcamRate
	for gap := finest; gap < f.rate.Ticks(killcamLead); gap *= 2 {
		if fits := f.encodeClip(&c, gap, message); fits {
			f.Send(victim, message)
			return
		}
	}
}

// clipFrames returns the latest snapshots for which both players were connected. In a team game the dead learn nothing
// that was withheld from them, so the frames also go back no further than the victim was being sent the killer.
func (f *Feed) clipFrames(victim, killer *Viewer) (frames []clipFrame) {
	inTeam := victim.body.Team != 0
	for _, past := range slices.Backward(f.killcams.history) {
		seen, allowed := past.player(killer), past.player(victim)
		if seen == nil || allowed == nil || inTeam && allowed.hidden.Has(killer.body.ID) {
			break
		}
		filter := delta.Filter{Hidden: seen.hidden, HiddenObjects: seen.hiddenObjects}
		if inTeam {
			filter.Hidden.Join(&allowed.hidden)
			filter.HiddenObjects = seen.hiddenObjects.Union(allowed.hiddenObjects)
		}
		frames = append(frames, clipFrame{pastSnapshot: past, killer: seen, filter: filter})
	}
	slices.Reverse(frames)
	return frames
}

// findShot sets the view and the camera of the fatal shot. The view is the one that was judged.
func (c *clip) findShot(shot *shots.Shot) {
	view := shot.Verdict.Granted
	offset := int64(math.Round(view.Frac * float64(view.To-view.From) * world.Subticks))
	moment := int64(view.From)*world.Subticks + offset
	last := len(c.frames) - 1
	if shot.Explosion || moment < int64(c.frames[0].tick)*world.Subticks {
		// No trigger was pulled within the clip, so its end stands in for the shot.
		c.from = last
		c.to = last
		c.camera = c.frames[last].killer.camera
		c.cameraLead = max(shot.Query.Tick-world.Tick(moment/world.Subticks), 0)
		return
	}
	c.camera = wire.Camera{Eye: shot.Verdict.Origin, Aim: shot.Aim}
	c.cameraLead = shot.Query.Tick - world.Tick(moment/world.Subticks)
	c.endsAtShot = shot.Ended == shot.Query.Tick
	c.from = c.indexAt(view.From)
	c.to = c.indexAt(view.To)
	if from, to := &c.frames[c.from], &c.frames[c.to]; from.tick == view.From && to.tick == view.To {
		asClaimed := view == shot.Claimed && shot.Verdict.Clamp == hitreg.NotClamped && !shot.ByLogic
		c.exact = asClaimed && from.isAsKillerSaw() && to.isAsKillerSaw()
	} else {
		// The judge has used ticks that had no snapshot.
		c.from = c.indexAt(world.Tick(moment / world.Subticks))
		c.to = min(c.from+1, last)
	}
	c.offset = wire.NewView(c.frames[c.from].tick, c.frames[c.to].tick, moment).Offset
}

// indexAt returns the index of the last frame that is no later than a tick, or of the first frame.
func (c *clip) indexAt(tick world.Tick) int {
	later := sort.Search(len(c.frames), func(i int) bool { return c.frames[i].tick > tick })
	return max(later-1, 0)
}

// isAsKillerSaw reports whether nothing that the killer was sent is withheld from the victim.
func (f *clipFrame) isAsKillerSaw() bool {
	return f.filter.Hidden == f.killer.hidden && f.filter.HiddenObjects == f.killer.hiddenObjects
}

// cameraFor returns the killer as they were when they drew a frame.
func (c *clip) cameraFor(index int) pastPlayer {
	tick := c.frames[index].tick + c.cameraLead
	killer := *c.frames[c.indexAt(tick)].killer
	afterShot := int64(c.frames[index].tick-c.frames[c.from].tick)*world.Subticks >= int64(c.offset)
	if afterShot && c.endsAtShot {
		killer.camera = c.camera
	}
	return killer
}

// encodeClip sets a message's frames. They are at least gap ticks apart, but for the shot's two and the last. It
// reports false if they do not fit.
func (f *Feed) encodeClip(c *clip, gap world.Tick, m *wire.Killcam) (fits bool) {
	first := c.indexAt(c.frames[c.from].tick - f.rate.Ticks(killcamLead))
	m.Tick = uint32(c.frames[first].tick)
	m.Frames = m.Frames[:0]
	m.Deltas = m.Deltas[:0]
	m.Exact = c.exact
	var base *clipFrame
	var before pastPlayer
	for i := first; i < len(c.frames); i++ {
		frame := &c.frames[i]
		inShot := i == c.from || i == c.to
		if base != nil && frame.tick-base.tick < gap && !inShot && i < len(c.frames)-1 {
			continue
		}
		if i == c.from {
			m.ShotFrom = len(m.Frames)
		}
		if i == c.to {
			m.ShotTo = len(m.Frames)
		}
		encoded, age := f.encodeClipFrame(frame, base)
		if len(m.Deltas)+len(encoded) > wire.MaxKillcamDeltas {
			return false
		}
		if inShot && frame.filter.Cut.Partial {
			m.Exact = false
		}
		killer := c.cameraFor(i)
		cut := base != nil && (killer.life != before.life || killer.warp != before.warp)
		m.Frames = append(m.Frames, wire.KillcamFrame{Camera: killer.camera, Age: age, Size: len(encoded), Cut: cut})
		m.Deltas = append(m.Deltas, encoded...)
		base = frame
		before = killer
	}
	return len(m.Frames) >= 2
}

// encodeClipFrame returns a frame's delta against a baseline, which may be nil, and the ticks between the two. The delta
// is good until the next snapshot or frame is encoded.
func (f *Feed) encodeClipFrame(frame, base *clipFrame) (encoded []byte, age world.Tick) {
	change := delta.Change{Frame: &frame.frame}
	baseFilter := &nothingSent.filter
	if base != nil {
		change.Base = &base.frame
		change.Age = frame.tick - base.tick
		baseFilter = &base.filter
	}
	encoded = f.codec.AppendPlayers(f.snapshots.entities[:0], f.withoutHidden(change, &frame.filter, baseFilter))
	encoded = f.codec.AppendObjects(encoded, change, &frame.filter, baseFilter)
	f.snapshots.entities = f.codec.AppendScores(encoded, change, &frame.filter, baseFilter)
	return f.snapshots.entities, change.Age
}
