package bots

import (
	"container/heap"
	"math"
	"slices"
	"sync"

	"github.com/hindsight/hindsight/world"
)

const (
	// A search explores at most maxNewCells, which bounds its collision tests, and visits at most maxVisits.
	maxNewCells = 12
	maxVisits   = 3000
	// goalRange is how near to a goal a route must come, in metres.
	goalRange = 1.2
)

// A routeMap finds ways on foot through a game's map, for all the bots of a swarm. It is a grid of cells
// 1 m wide that grows as the bots search it, so a large map costs no long frame. Routes keep clear of
// jump pads, teleporters and deadly volumes. They go through doors as if those were open, and up lifts.
type routeMap struct {
	game     *world.Game
	movement world.Movement
	volumes  []world.Volume
	lifts    []lift

	mu    sync.Mutex // guards the rest
	cells map[cellKey]*cell
	// searches counts the searches, and queue is the memory of each.
	searches int
	queue    cellQueue
}

// A cellKey is a position, rounded to the metre.
type cellKey [3]int

func keyOf(pos world.Vec3) cellKey {
	return cellKey{int(math.Round(pos.X)), int(math.Round(pos.Y)), int(math.Round(pos.Z))}
}

// A cell is a place where a player can stand.
type cell struct {
	feet world.Vec3
	// next has the cells that can be reached from this one, once it is explored.
	next     []*cell
	explored bool

	// search is the latest search that reached the cell, coming from previous after a distance of walked.
	search   int
	previous *cell
	walked   float64
}

// A routeCache keeps the routeMap of the latest game that a swarm has played.
type routeCache struct {
	mu     sync.Mutex // guards latest
	latest *routeMap
}

func (c *routeCache) of(game *world.Game) *routeMap {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.latest == nil || c.latest.game.Map() != game.Map() {
		c.latest = &routeMap{
			game: game, movement: game.Rules().Movement, volumes: game.Map().Level().Volumes, cells: map[cellKey]*cell{},
		}
		c.latest.lifts = findLifts(game.Map().Movers(), &c.latest.movement)
	}
	return c.latest
}

// find returns the points of a route, appended to buffer, by an A* search. If the search was cut short, or there is no
// way, the route leads towards the goal and complete is false.
func (r *routeMap) find(buffer []world.Vec3, from, goal world.Vec3) (route []world.Vec3, complete bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	start := r.cellBelow(from)
	if start == nil {
		return buffer, false
	}
	r.searches++
	r.queue = r.queue[:0]
	r.reach(start, nil, 0, goal)
	last := start
	for visits, newCells := 0, 0; len(r.queue) > 0 && visits < maxVisits && newCells < maxNewCells; visits++ {
		last = heap.Pop(&r.queue).(queuedCell).cell
		if last.feet.Sub(goal).Len() <= goalRange {
			complete = true
			break
		}
		if !last.explored {
			r.explore(last)
			newCells++
		}
		for _, next := range last.next {
			r.reach(next, last, last.walked+next.feet.Sub(last.feet).Len(), goal)
		}
	}
	for c := last; c != start; c = c.previous {
		buffer = append(buffer, c.feet)
	}
	slices.Reverse(buffer)
	return buffer, complete
}

// reach queues a cell, unless this search has already found a way there that is as short.
func (r *routeMap) reach(c, previous *cell, walked float64, goal world.Vec3) {
	if c.search == r.searches && c.walked <= walked {
		return
	}
	c.search = r.searches
	c.previous = previous
	c.walked = walked
	heap.Push(&r.queue, queuedCell{c, walked + goal.Sub(c.feet).Len()})
}

// cellBelow returns the cell where a player comes to rest from the nearest point of the grid, or nil if there is none.
func (r *routeMap) cellBelow(pos world.Vec3) *cell {
	above := world.Vec3{X: math.Round(pos.X), Y: pos.Y, Z: math.Round(pos.Z)}
	feet, ok := r.game.Settle(above, maxDrop)
	if !ok || r.touchesVolume(feet) {
		return nil
	}
	key := keyOf(feet)
	if r.cells[key] == nil {
		r.cells[key] = &cell{feet: feet}
	}
	return r.cells[key]
}

func (r *routeMap) touchesVolume(feet world.Vec3) bool {
	m := &r.movement
	return slices.ContainsFunc(r.volumes, func(v world.Volume) bool {
		lo, hi := v.Bounds.Min.Sub(feet), v.Bounds.Max.Sub(feet)
		return lo.X < m.Radius && hi.X > -m.Radius && lo.Z < m.Radius && hi.Z > -m.Radius && lo.Y < m.Height && hi.Y >= 0
	})
}

// explore finds the cells that a player can walk, jump or drop to from a cell.
func (r *routeMap) explore(c *cell) {
	c.explored = true
	if onLift := r.exploreLifts(c); onLift {
		return
	}
	for _, step := range [...]world.Vec3{{X: 1}, {X: -1}, {Z: 1}, {Z: -1}} {
		next := r.cellBelow(c.feet.Add(step))
		if next != nil && next != c && next.feet.Y-c.feet.Y <= r.movement.JumpHeight {
			r.link(c, next)
		}
	}
}

// link adds a way from one cell to another, unless a wall is between them.
func (r *routeMap) link(c, next *cell) {
	from, to := c.feet, next.feet
	from.Y = max(from.Y, to.Y)
	to.Y = from.Y
	if r.game.Passable(world.Body{Pos: from}, world.Body{Pos: to}) {
		c.next = append(c.next, next)
	}
}

// A queuedCell's estimate is the least that a whole route through it can measure.
type queuedCell struct {
	cell     *cell
	estimate float64
}

// A cellQueue is a heap with the least estimate first.
type cellQueue []queuedCell

func (q *cellQueue) Len() int           { return len(*q) }
func (q *cellQueue) Less(i, j int) bool { return (*q)[i].estimate < (*q)[j].estimate }
func (q *cellQueue) Swap(i, j int)      { (*q)[i], (*q)[j] = (*q)[j], (*q)[i] }
func (q *cellQueue) Push(c any)         { *q = append(*q, c.(queuedCell)) }

func (q *cellQueue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
