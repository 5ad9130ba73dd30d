package bots

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/world"
)

const (
	// moverTaskChance is the chance that a bot with no objective starts a moverTask, each time that it looks for one.
	moverTaskChance = 0.1
	// moverTaskTime is how long a bot keeps at one task.
	moverTaskTime = 25 * time.Second
)

// A moverTask takes a bot to one of the level's movers: through a door, up a lift, or to a button. The zero value is none.
type moverTask struct {
	mover world.ID
	goal  world.Vec3
	// shoot is set for a mover that only a shot triggers.
	shoot bool
	ends  time.Time
}

// moverObjective returns the objective of a bot's moverTask, if it has or starts one. A bot with a shut door in its way
// goes to that door's button. An idle bot sometimes picks a mover at random.
func (b *bot) moverObjective(now time.Time, idle bool) objective {
	movers := b.ai.game.Map().Movers()
	if len(movers) == 0 {
		return objective{}
	}
	self := b.client.Self()
	if !now.Before(b.moverTask.ends) || b.moverTask.isDone(b.ai.game, &self, b.client.Objects()) {
		b.moverTask = moverTask{}
		if index := pickMover(b.ai.game, &self, b.client.Objects(), idle, &b.ai.random); index >= 0 {
			b.moverTask = newMoverTask(b.ai.pursuit.routes, index, now)
		}
	}
	return objective{pos: b.moverTask.goal, set: b.moverTask.mover != 0, exact: true}
}

// pickMover returns the index of a mover that a player can trigger and has reason to, or -1.
func pickMover(game *world.Game, self *world.Player, objects []client.Object, idle bool, random *rand.Rand) int {
	movers := game.Map().Movers()
	for i := range movers {
		const near = 1 // metre
		solid, found := solidIn(objects, world.MoverID(i))
		opener := openerOf(movers, i)
		if found && opener != i && opener >= 0 && isAtStart(&movers[i], &solid) && game.Touches(&self.Body, &solid, near) {
			return opener
		}
	}
	if !idle || random.Float64() >= moverTaskChance {
		return -1
	}
	return openerOf(movers, random.IntN(len(movers)))
}

// openerOf returns the index of the mover that a player triggers so as to move another: that one itself, one of its
// group, or its button. It returns -1 if there is none.
func openerOf(movers []world.Mover, index int) int {
	inGroup := func(i int) bool { return i == index || movers[i].Group != 0 && movers[i].Group == movers[index].Group }
	byPlayers := func(m *world.Mover) bool { return len(m.Regions) > 0 || m.OnTouch || m.OnShot }
	if byPlayers(&movers[index]) {
		return index
	}
	for i := range movers {
		if byPlayers(&movers[i]) && (inGroup(i) || slices.ContainsFunc(movers[i].Targets, inGroup)) {
			return i
		}
	}
	return -1
}

func newMoverTask(routes *routeMap, index int, now time.Time) moverTask {
	m := &routes.game.Map().Movers()[index]
	e := moverTask{mover: world.MoverID(index), shoot: len(m.Regions) == 0 && !m.OnTouch, ends: now.Add(moverTaskTime)}
	if i := slices.IndexFunc(routes.lifts, func(l lift) bool { return l.id == e.mover }); i >= 0 {
		e.goal = routes.lifts[i].top.feet
		return e
	}
	e.goal = m.Path[0].Pos
	if len(m.Regions) > 0 && !inRegion(m, e.goal) {
		e.goal = m.Regions[0].Min.Lerp(m.Regions[0].Max, 0.5)
	}
	// A button may be set into a wall, with no floor straight below it.
	drop, hasFloor := routes.game.Map().Trace(world.Ray{Origin: e.goal, Dir: world.Vec3{Y: -1}}, maxDrop)
	if feet, ok := routes.game.Settle(e.goal, maxDrop); ok {
		e.goal.Y = feet.Y
	} else if hasFloor {
		e.goal.Y -= drop
	}
	return e
}

// isDone reports whether a player has got to the task's goal, or has moved a mover that is to be touched or shot.
func (e *moverTask) isDone(game *world.Game, self *world.Player, objects []client.Object) bool {
	solid, found := solidIn(objects, e.mover)
	if !found {
		return true
	}
	m := &game.Map().Movers()[e.mover-world.MoverID(0)]
	if len(m.Regions) == 0 && !isAtStart(m, &solid) && self.Ride.Platform != e.mover {
		return true
	}
	return len(m.Regions) > 0 && self.Pos.Sub(e.goal).Len() < 0.7
}

func isAtStart(m *world.Mover, now *world.Solid) bool {
	return now.Pos.Sub(m.Path[0].Pos).Len() < 0.01 && now.Rot == m.Path[0].Rot.Rounded()
}

// solidIn finds a solid object among those of a picture.
func solidIn(objects []client.Object, id world.ID) (world.Solid, bool) {
	i, found := slices.BinarySearchFunc(objects, id, func(o client.Object, id world.ID) int { return cmp.Compare(o.ID, id) })
	if !found {
		return world.Solid{}, false
	}
	return objects[i].AsSolid(), true
}
