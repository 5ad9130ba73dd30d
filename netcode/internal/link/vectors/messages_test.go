package vectors_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

func (gen generator) view() (wire.View, vector) {
	v := wire.View{From: 1<<32 - 5 + world.Tick(gen.IntN(10)), Span: uint16(gen.IntN(9)), Offset: uint16(gen.Uint32())}
	return v, viewVector(v)
}

func viewVector(v wire.View) vector {
	return vector{"from": v.From, "span": v.Span, "offset": v.Offset}
}

func aimVector(a world.Aim) vector { return vector{"yaw": a.Yaw, "pitch": a.Pitch} }

func firstInputs(gen generator) []vector {
	return inputMessages(gen, 24, false, (*wire.Encoder).FirstInput)
}

func inputs(gen generator) []vector { return inputMessages(gen, 24, false, (*wire.Encoder).Input) }

func inputsWithViews(gen generator) []vector {
	return inputMessages(gen, 20, true, (*wire.Encoder).Input)
}

func inputMessages(gen generator, count int, withViews bool, encode func(*wire.Encoder, *wire.Input) []byte) (vs []vector) {
	for range count {
		in := wire.Input{First: 1<<32 - 3 + world.Tick(gen.IntN(6))}
		var ticks []vector
		in.End = in.First
		for len(ticks) == 0 || !gen.oneIn(3) {
			ticks = append(ticks, gen.inputTick(&in))
			in.End++
		}
		view, claimed := gen.view()
		for i := 0; withViews && i < len(ticks); i++ {
			// Some are too old, or too long, for their fields.
			step := wire.View{From: view.From - world.Tick(gen.IntN(300)), Span: uint16(gen.IntN(300)), Offset: uint16(gen.Uint32())}
			if i > 0 && gen.oneIn(2) { // about a tick after the last
				step = in.Views[i-1]
				step.Offset += uint16(world.Subticks - 18 + gen.IntN(37))
				if step.From < view.From-2 && gen.oneIn(2) {
					step.From += 2
					step.Offset -= 2 * world.Subticks
				}
			}
			in.Views = append(in.Views, step)
			ticks[i]["view"] = viewVector(step)
		}
		in.Claim = wire.Claim{
			View: view, Subtick: uint8(gen.Uint32()), SnapshotAck: view.To(), Recoveries: uint8(gen.IntN(3)),
		}
		vs = append(vs, vector{
			"first": in.First, "ticks": ticks, "datagram": bytes.Clone(encode(new(wire.Encoder), &in)),
			"claim": vector{
				"view": claimed, "subtick": in.Subtick, "snapshotAck": in.SnapshotAck, "recoveries": in.Recoveries,
			},
		})
	}
	return vs
}

// inputTick adds what happens in the tick in.End.
func (gen generator) inputTick(in *wire.Input) vector {
	tick := vector{}
	keys := []vector{}
	shots := []vector{}
	if gen.oneIn(2) {
		aim := gen.aim()
		in.Aims = append(in.Aims, wire.AimSample{Tick: in.End, Aim: aim})
		tick["sample"] = aimVector(aim)
	}
	for gen.oneIn(3) {
		k := wire.KeyEvent{Tick: in.End, Key: uint8(gen.IntN(wire.FirstKeyCount)), Down: gen.oneIn(2)}
		in.Keys = append(in.Keys, k)
		keys = append(keys, vector{"key": k.Key, "down": k.Down})
	}
	for len(shots) < wire.MaxShotsPerTick && gen.oneIn(3) {
		view, claimed := gen.view()
		s := wire.Trigger{
			Tick: in.End, Subtick: uint8(gen.Uint32()), Life: uint8(gen.Uint32()),
			Aim: gen.aim(), Checksum: uint16(gen.Uint32()), View: view,
		}
		in.Shots = append(in.Shots, s)
		shots = append(shots, vector{
			"view": claimed, "aim": aimVector(s.Aim), "origin": s.Checksum, "subtick": s.Subtick, "life": s.Life,
		})
	}
	tick["keys"] = keys
	tick["shots"] = shots
	return tick
}

// messages has each reliable message but Welcome and those of lockstep, and what it says.
// Times are in milliseconds, and enumerated values have their names.
func messages(generator) (vs []vector) {
	add := func(kind string, m wire.Message, says vector) {
		says["type"] = kind
		vs = append(vs, vector{"message": encode(m), "says": says})
	}
	ticket := wire.Ticket{0: 1, 15: 255}
	add("join", &wire.Join{Name: "Zoë", Poses: true, Ticket: ticket, Match: "eu-1", Token: "abc", Password: "sésame", Team: 2, Spectate: true},
		vector{"name": "Zoë", "poses": true, "ticket": ticket[:], "match": "eu-1", "token": "abc", "team": 2, "spectate": true})
	add("mapRequest", &wire.MapRequest{Generation: 3}, vector{"generation": 3})
	add("ready", &wire.Ready{Generation: 4}, vector{"generation": 4})
	add("signalTo", &wire.Signal{Player: 9, Team: true, Within: 2.5, Data: []byte{0, 255}},
		vector{"player": 9, "team": true, "within": 2.5, "data": []byte{0, 255}})
	add("signalToServer", &wire.Signal{Server: true, Data: []byte{7}}, vector{"server": true, "data": []byte{7}})
	add("follow", &wire.Follow{Player: 5}, vector{"player": 5})
	add("signal", &wire.Signal{Player: 3, Data: []byte{1, 0, 254}}, vector{"from": 3, "data": []byte{1, 0, 254}})
	add("announcement", &wire.Announcement{Text: "Zoë wins"}, vector{"text": "Zoë wins"})
	add("admitted", &wire.Admitted{Match: "eu-1"}, vector{"match": "eu-1", "resumed": false})
	add("admitted", &wire.Admitted{Match: "2", Resumed: true}, vector{"match": "2", "resumed": true})
	add("start", &wire.Start{Player: 1, FirstInput: 1<<32 - 20, FirstShot: 1<<32 - 1, Tick: 1<<32 - 30},
		vector{"player": 1, "firstInput": uint32(1<<32 - 20), "firstShot": uint32(1<<32 - 1), "tick": uint32(1<<32 - 30)})
	add("start", &wire.Start{Tick: 1<<32 - 30}, vector{"player": 0, "firstInput": 0, "firstShot": 0, "tick": uint32(1<<32 - 30)})
	add("joined", &wire.PlayerJoined{Player: 128, Name: "Zoë"}, vector{"id": 128, "name": "Zoë"})
	add("left", &wire.PlayerLeft{Player: 9}, vector{"id": 9})
	for _, blow := range []wire.Blow{
		{Attacker: 2, Hitbox: 5, Weapon: 1, Dir: vec(0, 0, -1)},
		{Attacker: delta.ObjectID(4095, 1, 1<<20), Hitbox: wire.None, Weapon: wire.None},
	} {
		add("hurt", &wire.Hurt{Blow: blow, Damage: 300}, withBlow(blow, vector{"damage": 300}))
		add("kill", &wire.Kill{Blow: blow, Victim: 3}, withBlow(blow, vector{"victim": 3}))
	}
	add("matchEnd", &wire.MatchEnd{
		Scores:     []wire.Score{{Player: 4, Team: 2, Kills: 70_000, Deaths: 1, Points: -5}},
		TeamScores: []int{-1, 3}, WinningTeam: 2, Winner: 4, Reason: "time",
	}, vector{
		"scores":     []vector{{"id": 4, "team": 2, "kills": 70_000, "deaths": 1, "score": -5}},
		"teamScores": []int{-1, 3}, "winningTeam": 2, "winner": 4, "reason": "time",
	})
	for mode := range hitreg.Mode(3) {
		add("settings", &wire.Settings{
			Mode: mode, Window: 250 * time.Millisecond,
			MinInterpolation: 33500 * time.Microsecond, MaxInterpolation: 200 * time.Millisecond,
		}, vector{"mode": mode.String(), "window": 250, "minInterpolation": 33.5, "maxInterpolation": 200})
	}
	for n := range int(hitreg.ClampForecast) + 1 {
		result := hitreg.Result(n % 4)
		denial := hitreg.Denial(n % (int(hitreg.DenyFrozen) + 1))
		clamp := hitreg.Clamp(n)
		target := []world.ID{7, delta.MaxID}[n/4%2]
		lean := []float64{0, -0.125}[n%2]
		add("verdict", &wire.Verdict{
			Shot: uint32(n), Result: result, Denial: denial, Clamp: clamp, Rewind: 123500 * time.Microsecond,
			Impacts: []wire.Impact{{Result: result, Denial: denial, Target: target, Hitbox: 2, Damage: 999}},
			Others:  []wire.Impact{{Result: result, Target: 9, Hitbox: 1, Damage: 5}},
			Poses:   []wire.Pose{{Player: 7, Pos: vec(1, 2, 3), Yaw: 4, Pitch: 0.5, Crouch: 0.25, Lean: lean}},
		}, vector{
			"shot": n, "result": result.String(), "denial": denial.String(), "clamp": clamp.String(), "rewind": 123.5,
			"impacts": []vector{{
				"result": result.String(), "denial": denial.String(), "target": target, "hitbox": 2, "damage": 999,
			}},
			"others": []vector{{"result": result.String(), "denial": "none", "target": 9, "hitbox": 1, "damage": 5}},
			"poses":  []vector{{"id": 7, "pos": pointVector(vec(1, 2, 3)), "yaw": 4, "pitch": 0.5, "crouch": 0.25, "lean": lean}},
		})
	}
	return vs
}

func withBlow(blow wire.Blow, says vector) vector {
	says["attacker"] = blow.Attacker
	says["hitbox"] = blow.Hitbox
	says["weapon"] = blow.Weapon
	says["dir"] = pointVector(blow.Dir)
	return says
}

// messages.jsonl has the messages of the first release, and is never rewritten.
func TestTheFirstReleasesMessagesAreStillRead(t *testing.T) {
	lines := bytes.Fields(must(os.ReadFile(filepath.Join(folder, "messages.jsonl"))))
	if len(lines) != 27 {
		t.Fatalf("the file has %d messages", len(lines))
	}
	for i, line := range lines {
		var v struct{ Message []byte }
		check(json.Unmarshal(line, &v))
		if _, err := wire.DecodeMessage(v.Message); err != nil {
			t.Errorf("line %d: %v", i+1, err)
		}
	}
}
