package claim

import (
	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

// A StepView is the view at the end of an input tick, which that tick's step collides in. The zero value is none.
type StepView struct {
	// Claimed is set if the client sent the View. Grant is then what the checks made of it.
	Claimed bool
	View    wire.View
	Grant   Grant
}

// Within returns the view for a step that runs in the tick after newest, and may use no frame before oldest. That is the
// claimed view if it passed the checks and keeps to those limits, and otherwise the nearest that does.
//
// It is not enough that the view's moment is recent. A picture is blended from its first frame, and stops soon
// after its second. So an old frame would keep a door open that has been shut for longer than the window.
//
// A step without a claim goes on from the view of the step before it.
func (s StepView) Within(oldest, newest world.Tick, previous wire.View) wire.View {
	moment := previous.Moment() + world.Subticks
	if s.Claimed {
		moment = s.Grant.Moment
		inRange := s.View.From >= oldest && s.View.To() <= newest && moment <= int64(newest+1)*world.Subticks
		if inRange && s.Grant.Clamp == hitreg.NotClamped {
			return s.View
		}
	}
	moment = min(max(moment, int64(oldest)*world.Subticks), int64(newest)*world.Subticks)
	from := world.Tick(moment / world.Subticks)
	return wire.NewView(from, min(from+1, newest), moment)
}
