// Package vectors_test makes the test vectors that hold other clients to the Go code.
// docs/reference/simulation.md describes them. After a deliberate change, run
//
//	go test ./netcode/internal/link/vectors -update
package vectors_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hindsight/hindsight/world"
)

var update = flag.Bool("update", false, "rewrite the vectors")

const folder = "../../../browser/test/vectors"

// A vector is one line of a file. JSON has its []byte in base64.
type vector = map[string]any

var files = map[string]func(gen generator) []vector{
	"trig": trig, "aim": aims, "spread": spreads, "checksum": checksums,
	"games": gameVectors, "poses": poses, "rays": rays,
	"steps": stepsAt(1), "steps-2": stepsAt(2), "terrain": terrain,
	"snapshots": firstSnapshots, "pictures": firstPictures, "volumes": volumes,
	"inputs": firstInputs, "inputs-2": inputs, "messages-2": messages, "packet-size": connections,
	"game-type": gameTypeVectors, "steps-edited": editedSteps,
	"snapshots-2": snapshots2, "pictures-2": pictures2,
	"handling": handling, "paths": paths, "projectiles": projectiles,
	"solid-games": solidGameVectors, "solid-rays": solidRays, "steps-solid": solidSteps, "poses-leaning": leaningPoses,
	"snapshots-solid": solidSnapshots, "surroundings": surroundings, "inputs-views": inputsWithViews,
	"animated-games": animatedGameVectors, "poses-animated": animatedPoses, "animation-blends": animationBlends,
	"snapshots-animated-0": animatedSnapshots(0, 70), "snapshots-animated-1": animatedSnapshots(1, 12),
	"snapshots-animated-2": animatedSnapshots(2, 25), "verdicts-animated": animatedVerdicts,
	"placings": placings, "placings-solid": solidPlacings, "inputs-moves": inputsWithMoves,
	"messages-client-moved": clientMovedMessages, "motions": motions,
}

func TestVectorsAreCurrent(t *testing.T) {
	for name, generate := range files {
		t.Run(name, func(t *testing.T) {
			var want []byte
			for _, v := range generate(newGenerator(t, name)) {
				want = append(want, must(json.Marshal(v))...)
				want = append(want, '\n')
			}
			path := filepath.Join(folder, name+".jsonl")
			if *update {
				check(os.WriteFile(path, want, 0o644))
			}
			got, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			// Git may have checked the file out with Windows line endings.
			if !bytes.Equal(bytes.ReplaceAll(got, []byte("\r"), nil), want) {
				t.Errorf("%s is not what the code gives. If the protocol is meant to change, run this test with -update, "+
					"and bring docs/reference/simulation.md and netcode/browser into line", path)
			}
		})
	}
}

// A generator is the randomness of one file. It gives the same numbers on every architecture.
type generator struct {
	*rand.Rand
	bytes *rand.ChaCha8
	t     *testing.T
}

func newGenerator(t *testing.T, name string) generator {
	source := rand.NewChaCha8(sha256.Sum256([]byte(name)))
	return generator{Rand: rand.New(source), bytes: source, t: t}
}

func (gen generator) between(low, high float64) float64 {
	return low + float64((high-low)*gen.Float64())
}
func (gen generator) oneIn(n int) bool { return gen.IntN(n) == 0 }

func (gen generator) point(reach float64) world.Vec3 {
	return vec(gen.between(-reach, reach), gen.between(-reach, reach), gen.between(-reach, reach))
}

func (gen generator) aim() world.Aim {
	return world.Aim{Yaw: uint16(gen.Uint32()), Pitch: int16(gen.IntN(1<<15+1) - 1<<14)}
}

// doubles are numbers that must match to the bit.
type doubles []float64

func (d doubles) vecs(vs ...world.Vec3) doubles {
	for _, v := range vs {
		d = append(d, v.X, v.Y, v.Z)
	}
	return d
}

func (d doubles) quat(q world.Quat) doubles { return append(d, q.X, q.Y, q.Z, q.W) }

func (d doubles) ints(ns ...int) doubles {
	for _, n := range ns {
		d = append(d, float64(n))
	}
	return d
}

// MarshalText gives the bits of each number in hexadecimal.
func (d doubles) MarshalText() ([]byte, error) {
	words := make([]string, len(d))
	for i, x := range d {
		words[i] = fmt.Sprintf("%016x", math.Float64bits(x))
	}
	return []byte(strings.Join(words, " ")), nil
}

// digest stands for a list that is too long to keep.
func (d doubles) digest() string {
	sum := sha256.Sum256(must(binary.Append(nil, binary.BigEndian, []float64(d))))
	return hex.EncodeToString(sum[:6])
}

func vec(x, y, z float64) world.Vec3 { return world.Vec3{X: x, Y: y, Z: z} }

func pointVector(p world.Vec3) vector { return vector{"x": p.X, "y": p.Y, "z": p.Z} }

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
