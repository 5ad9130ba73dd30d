package cli

import (
	"math"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A verdictLine is the answer to a shot. An optional field is a pointer if zero is a valid value of it.
type verdictLine struct {
	Shot     any            `json:"shot"`
	Result   hitreg.Result  `json:"result"`
	Reason   hitreg.Denial  `json:"reason,omitzero"`
	Target   *world.ID      `json:"target,omitzero"`
	Hitbox   *string        `json:"hitbox,omitzero"`
	Distance *float64       `json:"distance,omitzero"`
	Nearest  *nearestHitbox `json:"nearest,omitzero"`
	RewindMS float64        `json:"rewind_ms"`
	Clamped  bool           `json:"clamped"`
	Clamp    hitreg.Clamp   `json:"clamp,omitzero"`
	Granted  *snapshot.View `json:"granted,omitzero"`
}

type nearestHitbox struct {
	Target world.ID `json:"target"`
	Hitbox string   `json:"hitbox"`
	By     float64  `json:"by"`
}

func newVerdictLine(id any, v *hitreg.Verdict) verdictLine {
	im := v.Impacts[0]
	line := verdictLine{
		Shot:     id,
		Result:   v.Result,
		Reason:   v.Denial,
		RewindMS: float64(v.Rewind.Round(time.Microsecond).Microseconds()) / 1000,
	}
	if v.Result == hitreg.Hit || v.Result == hitreg.Denied {
		line.Target = &im.Target
		line.Hitbox = &im.Hitbox
	}
	if v.Result != hitreg.Miss {
		line.Distance = new(sixPlaces(im.Distance))
	}
	if im.Near {
		line.Nearest = &nearestHitbox{Target: im.Nearest.Target, Hitbox: im.Nearest.Hitbox, By: sixPlaces(im.Nearest.By)}
	}
	if v.Clamp != hitreg.NotClamped {
		line.Clamped = true
		line.Clamp = v.Clamp
		line.Granted = &snapshot.View{From: v.Granted.From, To: v.Granted.To, Frac: sixPlaces(v.Granted.Frac)}
	}
	return line
}

// sixPlaces rounds away the noise of arithmetic. It never returns negative zero.
func sixPlaces(x float64) float64 { return math.Floor(x*1e6+0.5) / 1e6 }
