package replay

import (
	"math"
	"slices"
	"sort"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/world"
)

const (
	// maxEventsEachWay is the most events that an answer has on either side of its moment.
	maxEventsEachWay = 1000
	// maxDensityBins is the most parts that the timeline is counted in.
	maxDensityBins = 4096
)

// A pageEvent is an [indexedEvent] as the page gets it.
type pageEvent struct {
	Tick   world.Tick    `json:"tick"`
	Shot   int           `json:"shot"`
	By     int32         `json:"by"`
	Target int32         `json:"target"`
	Result hitreg.Result `json:"result"`
}

// pageEvents are a run of the shots or of the kills.
type pageEvents struct {
	// Total counts all that pass the filter, and Skipped those of them that come before Events.
	Total   int         `json:"total"`
	Skipped int         `json:"skipped"`
	Events  []pageEvent `json:"events"`
}

// listOf returns the shots or the kills, as the parameter "list" says. With the parameter "player", it keeps those
// by or on that player.
func (v *viewer) listOf(q *pageQuery) []indexedEvent {
	var list []indexedEvent
	switch q.values.Get("list") {
	case "shots":
		list = v.index.shots
	case "kills":
		list = v.index.kills
	default:
		q.refuse("list", "shots or kills")
	}
	player := int32(q.whole("player", len(v.index.players)))
	if player == 0 {
		return list
	}
	var kept []indexedEvent
	for _, e := range list {
		if e.by == player || e.target == player {
			kept = append(kept, e)
		}
	}
	return kept
}

// events answers with up to "count" events on either side of "tick" and "shot", and with any that are exactly there.
func (v *viewer) events(q *pageQuery) (any, error) {
	list := v.listOf(q)
	tick := q.tick()
	shot := q.whole("shot", math.MaxInt)
	count := q.whole("count", maxEventsEachWay)
	if q.err != nil {
		return nil, q.err
	}
	at := sort.Search(len(list), func(i int) bool {
		return float64(list[i].tick) > tick || float64(list[i].tick) == tick && list[i].shot >= shot
	})
	// A shot can kill several players at once.
	same := slices.IndexFunc(list[at:], func(e indexedEvent) bool { return float64(e.tick) != tick || e.shot != shot })
	if same < 0 {
		same = len(list) - at
	}
	answer := pageEvents{Total: len(list), Skipped: max(at-count, 0), Events: []pageEvent{}}
	for _, e := range list[answer.Skipped:min(at+same+count, len(list))] {
		answer.Events = append(answer.Events, pageEvent{e.tick, e.shot, e.by, e.target, e.result})
	}
	return answer, nil
}

// density answers with how many events there are in each of "bins" equal parts of the file.
func (v *viewer) density(q *pageQuery) (any, error) {
	list := v.listOf(q)
	counts := make([]int, max(q.whole("bins", maxDensityBins), 1))
	if q.err != nil {
		return nil, q.err
	}
	x := v.index
	for _, e := range list {
		share := float64(e.tick-x.first) / float64(max(x.last-x.first, 1))
		counts[int(min(max(share*float64(len(counts)), 0), float64(len(counts)-1)))]++
	}
	return counts, nil
}
