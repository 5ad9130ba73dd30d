package rigfile_test

import (
	"fmt"
	"log"

	"github.com/hindsight/hindsight/world/rigfile"
)

func Example() {
	model, err := rigfile.Load("testdata/soldier.glb")
	if err != nil {
		log.Fatal(err)
	}
	config, err := model.Fit(0)
	if err != nil {
		log.Fatal(err)
	}
	config.Hitboxes[0].Multiplier = 4 // the head
	rig, err := model.Rig(config)
	if err != nil {
		log.Fatal(err)
	}
	// The rig is ready for world.Rules.
	for _, clip := range rig.Skeleton().Clips {
		fmt.Println(clip.Name, clip.Gait, clip.Speed)
	}
	// Output:
	// Idle standing 0
	// Run standing 5
	// Crouch crouched 0
	// Jump airborne 0
	// Nod none 0
}
