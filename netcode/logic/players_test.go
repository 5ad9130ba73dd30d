package logic_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/netcode/nettest"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/world"
)

func (g *game) duel() (shooter, target *nettest.Player) {
	shooter = g.joinAt(world.Vec3{}, client.Options{Name: "ada"})
	target = g.joinAt(ahead, client.Options{Name: "bob"})
	aimAt(shooter, chest)
	return shooter, target
}

func TestWithNoHooksItIsADeathmatch(t *testing.T) {
	c := teams(2)
	c.Rules.Health = 1
	c.Rules.ScoreLimit = 1
	g := newGame(t, c, logic.Hooks{})
	ada, bob := g.duel()
	if left := ada.Clock(); left < 9*time.Minute || left >= 10*time.Minute {
		t.Errorf("the clock shows %v of ten minutes", left)
	}
	must(ada.Fire())
	g.Run(time.Second)

	kill := only[client.Kill](t, bob)
	if kill.Attacker != ada.ID() || kill.Weapon != "rifle" || kill.Hitbox == "" || kill.Dir.Z > -0.99 {
		t.Errorf("the kill is %+v", kill)
	}
	ended := only[client.MatchEnded](t, ada)
	if ended.WinningTeam != 1 || ended.TeamScores[0] != 1 || ended.Scores[0].Score != 1 || ended.Scores[0].Name != "ada" {
		t.Errorf("the match ended with %+v", ended)
	}
	equal(t, "alive in the next match", bob.Self().Health, 1)
	equal(t, "the score in the next match", ada.TeamScore(1), 0)

	recorded := must(g.recordings()[0].Result())
	for _, r := range []logic.Result{g.results[0], *recorded} {
		if !r.Finished || r.GameType != "sandbox" || r.WinningTeam != 1 || r.Teams[0].Score != 1 || r.Players[1].Deaths != 1 {
			t.Errorf("the result is %+v", r)
		}
	}
	if last := g.results[1]; last.Finished || last.WinningTeam != 0 {
		t.Errorf("a match that was cut short has the result %+v", last)
	}
}

func TestChangedDamageIsDealtRecordedAndExplained(t *testing.T) {
	var judged int
	g := newGame(t, server.Config{}, logic.Hooks{Damage: func(_ *logic.Match, d *logic.Damage) {
		judged = d.Amount
		d.Amount = 7
		d.Reason = "armour\ntook the rest"
		d.Victim = d.Attacker // which must have no effect
	}})
	ada, bob := g.duel()
	equal(t, "the verdict's damage", g.shoot(ada).Impacts[0].Damage, 7)
	hurt := only[client.Hurt](t, bob)
	if hurt.Damage != 7 || hurt.Weapon != "rifle" || hurt.Dir.Z > -0.99 || bob.Self().Health != 93 {
		t.Errorf("the victim has %d health after %+v", bob.Self().Health, hurt)
	}
	shot := shotsIn(g.recordings()[0])[0]
	equal(t, "the recorded verdict's damage", shot.Verdict.Impacts[0].Damage, judged)
	if text := shot.Explain(); !strings.Contains(text, `to 7: "armour\ntook the rest".`) {
		t.Errorf("the explanation is:\n%s", text)
	}
	if line := shot.String(); !strings.Contains(line, "for 7 (") {
		t.Errorf("the shot is listed as %s", line)
	}
}

func TestPelletsShareTheChangedDamage(t *testing.T) {
	g := newGame(t, server.Config{}, logic.Hooks{
		Spawned: func(m *logic.Match, id world.ID) { check(t, m.SelectWeapon(id, "shotgun")) },
		Damage:  func(_ *logic.Match, d *logic.Damage) { d.Amount = 11 },
	})
	ada, _ := g.duel()
	hits, total := 0, 0
	for _, im := range g.shoot(ada).Impacts {
		total += im.Damage
		if im.Result == hitreg.Hit {
			hits++
		}
	}
	if hits < 2 || total != 11 {
		t.Errorf("%d pellets did %d damage, want 11", hits, total)
	}
}

func TestLoadoutsAndAmmunitionArePredicted(t *testing.T) {
	g := newGame(t, server.Config{}, logic.Hooks{Spawned: func(m *logic.Match, id world.ID) {
		check(t, errors.Join(m.Disarm(id), m.GiveWeapon(id, "shotgun"), m.SetAmmo(id, "shotgun", 2, 3)))
	}})
	ada := g.join(client.Options{})
	tap(ada, world.WeaponKey(0))
	fired := 0
	ada.OnFrame = func(time.Time) {
		if shot, err := ada.Fire(); err == nil && shot.Weapon.Name == "shotgun" {
			fired++
		}
	}
	g.Run(20 * time.Second)
	equal(t, "shots fired", fired, 5)
	for _, v := range eventsOf[client.Verdict](ada) {
		equal(t, "denial", v.Denial, hitreg.NotDenied)
	}
	equal(t, "corrections", ada.Stats().Corrections, 0)

	g.do(func(m *logic.Match) {
		check(t, errors.Join(m.GiveWeapon(ada.ID(), "rifle"), m.TakeWeapon(ada.ID(), "shotgun")))
	})
	equal(t, "the weapon in hand", ada.Self().Gun.Weapon, 0)
	g.recordings()
}

func TestAChangeOfMovementCostsOneCorrectionAtMost(t *testing.T) {
	g := newGame(t, server.Config{}, logic.Hooks{})
	ada := g.joinAt(world.Vec3{}, client.Options{})
	ada.Press(world.Back)
	run := world.DefaultMovement().RunSpeed
	for _, c := range []struct {
		name   string
		change func(*logic.Match) error
		speed  float64
		// A push is timed to lie ahead of the prediction.
		corrections uint64
	}{
		{"faster", func(m *logic.Match) error { return m.SetSpeed(ada.ID(), 1.5) }, 1.5 * run, 1},
		{"frozen", func(m *logic.Match) error { return m.Freeze(ada.ID(), time.Hour) }, 0, 1},
		{"thawed", func(m *logic.Match) error { return m.Freeze(ada.ID(), 0) }, 1.5 * run, 1},
		{"pushed", func(m *logic.Match) error { return m.Push(ada.ID(), world.Vec3{Y: 4}) }, 1.5 * run, 0},
	} {
		before := ada.Stats().Corrections
		g.do(func(m *logic.Match) { check(t, c.change(m)) })
		g.Run(time.Second)
		equal(t, c.name+": corrections", ada.Stats().Corrections-before, c.corrections)
		if speed := ada.Self().Vel.Len(); speed < c.speed-0.1 || speed > c.speed+0.1 {
			t.Errorf("%s: the speed is %g, want %g", c.name, speed, c.speed)
		}
	}
	g.recordings()
}

func TestAFrozenPlayerCannotFire(t *testing.T) {
	g := newGame(t, server.Config{}, logic.Hooks{})
	ada, _ := g.duel()
	g.pending = func(m *logic.Match) { check(t, m.Freeze(ada.ID(), time.Hour)) }
	equal(t, "a shot fired before the news came", g.shoot(ada).Denial, hitreg.DenyFrozen)
	if _, err := ada.Fire(); !errors.Is(err, world.ErrFrozen) {
		t.Errorf("firing gives %v", err)
	}
	if text := shotsIn(g.recordings()[0])[0].Explain(); !strings.Contains(text, "frozen") {
		t.Errorf("the explanation is:\n%s", text)
	}
}

func TestOthersSeeVelocityAndGround(t *testing.T) {
	g := newGame(t, server.Config{}, logic.Hooks{})
	ada, bob := g.duel()
	bob.Press(world.Right)
	g.Run(time.Second)
	if seen := ada.Players()[1]; !seen.Grounded || seen.Vel.Sub(bob.Self().Vel).Len() > 0.25 || seen.Vel.X == 0 {
		t.Errorf("a runner is seen as %+v", seen)
	}
	tap(bob, world.Jump)
	g.Run(350 * ms)
	equal(t, "a jumper is on the ground", ada.Players()[1].Grounded, false)
}

func TestTheGameGetsItsKeysAndSignals(t *testing.T) {
	presses := 0
	var signals []string
	g := newGame(t, server.Config{}, logic.Hooks{
		Tick: func(m *logic.Match) {
			for p := range m.Players() {
				if p.Pressed&world.GameKey(7) != 0 {
					presses++
				}
			}
		},
		Signal: func(m *logic.Match, from world.ID, data []byte) {
			signals = append(signals, string(data))
			check(t, m.Send(logic.Audience{Player: from}, []byte("sold")))
		},
	})
	ada, bob := g.duel()
	tap(ada, world.GameKey(7))
	check(t, ada.Signal(client.Audience{Server: true}, []byte("buy")))
	check(t, bob.Signal(client.Audience{Player: 99}, []byte("chat")))
	g.Run(time.Second)
	equal(t, "presses", presses, 1)
	equal(t, "signals", strings.Join(signals, " "), "buy")
	equal(t, "the answer", string(only[client.Signal](t, ada).Data), "sold")
	equal(t, "signals to another player", len(eventsOf[client.Signal](bob)), 0)
}

func TestTheGameFiresInThePlayersView(t *testing.T) {
	var results []hitreg.Result
	g := newGame(t, server.Config{Rules: world.Rules{Health: 10_000}}, logic.Hooks{
		Tick: func(m *logic.Match) {
			for p := range m.Players() {
				if p.Pressed&world.GameKey(0) != 0 {
					check(t, m.Fire(p.ID, "rifle", p.Aim))
				}
			}
		},
		Judged: func(_ *logic.Match, s logic.Shot) {
			if s.ByLogic && s.Verdict.Clamp == hitreg.NotClamped {
				results = append(results, s.Verdict.Result)
			}
		},
	})
	ada, bob := g.duel()
	bob.Press(world.Right) // by the time that a shot is judged, he is a metre further on
	ada.OnFrame = func(time.Time) { aimAt(ada, ada.Picture()[0].Pos.Add(world.Vec3{X: 0.1, Y: 1.1})) }
	for range 5 {
		g.Run(300 * ms)
		tap(ada, world.GameKey(0))
	}
	g.Run(time.Second)
	equal(t, "shots", len(results), 5)
	for _, r := range results {
		equal(t, "result", r, hitreg.Hit)
	}
	equal(t, "verdicts that the client did not expect", len(eventsOf[client.Verdict](ada)), 0)
	if text := shotsIn(g.recordings()[0])[0].Explain(); !strings.Contains(text, "rules fired it") {
		t.Errorf("the explanation is:\n%s", text)
	}
}

func TestAFallKillsWhateverTheHooksSay(t *testing.T) {
	var died []logic.Damage
	g := newGame(t, server.Config{}, logic.Hooks{
		Damage: func(_ *logic.Match, d *logic.Damage) { d.Amount = 0 },
		Died:   func(_ *logic.Match, d logic.Damage) { died = append(died, d) },
	})
	ada := g.joinAt(world.Vec3{X: 2000}, client.Options{})
	g.Run(15 * time.Second)
	if len(died) != 1 || died[0].Attacker != ada.ID() || ada.Self().Health == 0 {
		t.Errorf("the deaths are %+v, and the player has %d health", died, ada.Self().Health)
	}
	g.recordings()
}

func TestAShotAtAPlayerWhomTheGameHasJustRespawnedIsDenied(t *testing.T) {
	for _, change := range []func(*logic.Match, world.ID) error{
		func(m *logic.Match, id world.ID) error { return m.Despawn(id) },
		func(m *logic.Match, id world.ID) error { return m.Spawn(id, world.Spawn{Pos: ahead}) },
	} {
		// The round is spent before the hook Tick, and the shot is judged after it.
		g := newGame(t, server.Config{}, logic.Hooks{Tick: func(m *logic.Match) {
			if shooter, _ := m.Player(1); shooter.Gun.Ammo[0] == m.Rules().Weapons[0].Magazine-1 {
				check(t, errors.Join(change(m, 2), m.GiveWeapon(1, "rifle")))
			}
		}})
		ada, _ := g.duel()
		equal(t, "denial", g.shoot(ada).Denial, hitreg.DenyTargetGone)
		g.recordings()
	}
}

func TestAShotNeverHarmsALifeThatItsOwnFirstVictimsDeathBegan(t *testing.T) {
	nextRound := func(m *logic.Match, _ logic.Damage) {
		for p := range m.Players() {
			check(t, m.Spawn(p.ID, world.Spawn{Pos: world.Vec3{X: 100 * float64(p.ID)}}))
		}
	}
	g := newGame(t, server.Config{}, logic.Hooks{Died: nextRound})
	ada := g.joinAt(world.Vec3{}, client.Options{})
	left := g.joinAt(world.Vec3{X: -0.2, Z: -5}, client.Options{})
	right := g.joinAt(world.Vec3{X: 0.2, Z: -5}, client.Options{})
	g.do(func(m *logic.Match) {
		check(t, errors.Join(m.SelectWeapon(ada.ID(), "shotgun"), m.SetHealth(left.ID(), 1), m.SetHealth(right.ID(), 1)))
	})
	aimAt(ada, world.Vec3{Y: 1.25, Z: -5})
	struck := map[world.ID]bool{}
	for _, im := range g.shoot(ada).Impacts {
		struck[im.Target] = true
	}
	equal(t, "both were struck", struck[left.ID()] && struck[right.ID()], true)
	equal(t, "their health in the next round", [2]int{left.Self().Health, right.Self().Health}, [2]int{100, 100})
	g.recordings()
}
