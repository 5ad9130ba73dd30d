package claim

import (
	"testing"

	"github.com/hindsight/hindsight/world"
)

func TestAPushGrantsNoSpeedThatTheClientClaims(t *testing.T) {
	rules := world.DefaultMovement()
	var c MoveChecker
	for range 10 {
		c.passTime(1.0/60, &rules, &world.Player{Body: world.Body{Grounded: true}, Push: world.Vec3{X: 1}, PushIn: 1})
		c.passTime(1.0/60, &rules, &world.Player{Body: world.Body{Vel: world.Vec3{X: 100}}})
	}
	if _, own := ownSpeeds(&rules, &world.Player{}); c.launchSpeed != own+2 {
		t.Errorf("ten pushes of 1 m/s allow %g m/s, want %g", c.launchSpeed, own+2)
	}
}
