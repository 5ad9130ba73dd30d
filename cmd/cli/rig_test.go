package cli

import (
	"encoding/json"
	"testing"

	"github.com/hindsight/hindsight/world"
)

func TestTheJudgeReadsEachShapeThatPosePrints(t *testing.T) {
	at := world.Vec3{X: 1, Y: 2, Z: -3}
	for _, want := range []world.Hitbox{
		{Name: "a", Shape: world.Sphere, Center: at, Multiplier: 1},
		{Name: "b", Shape: world.Capsule, B: at, Radius: 0.5, Multiplier: 0.75},
		{Name: "c", Shape: world.Box, Center: at, Half: world.Vec3{X: 1, Y: 1, Z: 2}, Rot: world.Quat{Y: 1}, Multiplier: 3},
	} {
		line, err := json.Marshal(hitboxAsJSON(want, 1))
		if err != nil {
			t.Fatal(err)
		}
		o, err := parseJSONObject(line)
		if err != nil {
			t.Fatal(err)
		}
		if got := readHitbox(o); o.err() != nil || got != want {
			t.Errorf("%s is read as %+v, with the error %v", line, got, o.err())
		}
	}
}
