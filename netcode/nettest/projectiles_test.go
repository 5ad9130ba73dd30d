package nettest

import (
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/world"
)

// A sighting is a projectile as a client drew it, at a moment in ticks.
type sighting struct {
	client.Projectile
	moment float64
}

func momentOf(p *Player) float64 { return float64(p.View().From) - p.View().Age(p.View().From) }

func TestProjectilesAreDrawnOnTheServersPath(t *testing.T) {
	for _, weapon := range world.BuiltInWeapons()[3:6] {
		t.Run(weapon.Name, func(t *testing.T) {
			weapon.SelfDamage = 0
			judged := map[uint32]hitreg.Verdict{}
			c := server.Config{Rules: world.Rules{Weapons: []world.Weapon{weapon}, Health: 10_000}}
			c.OnShot = func(s *server.Shot) { judged[s.Number] = s.Verdict.Clone() }
			n := must(New(c))
			link := must(simnet.Open("3g"))
			shooter := enter(t, n, client.Options{Link: link})
			watcher := enter(t, n, client.Options{Link: link, LinkSeed: 2})
			n.Run(2 * time.Second)

			numbers := map[uint32]uint32{}
			seen := map[*Player][]sighting{}
			watch := func(p *Player) {
				for _, drawn := range p.Projectiles() {
					seen[p] = append(seen[p], sighting{drawn, momentOf(p)})
				}
			}
			watcher.OnFrame = func(time.Time) { watch(watcher) }
			shooter.OnFrame = func(now time.Time) {
				strafe(shooter, now)
				shooter.Look(float64(now.UnixMilli()%7000)/1000, 0.15)
				shot, err := shooter.Fire()
				if err == nil {
					all := shooter.Projectiles()
					if len(all) == 0 || all[len(all)-1].Pos != shot.Origin {
						t.Fatalf("as it fires from %v, the shooter draws %v", shot.Origin, all)
					}
					numbers[all[len(all)-1].ID] = shot.Number
				}
				watch(shooter)
			}
			n.Run(time.Minute)
			shooter.OnFrame = nil
			watcher.OnFrame = nil
			n.Run(10 * time.Second)

			for name, p := range map[string]*Player{"shooter": shooter, "watcher": watcher} {
				worst, compared := 0.0, 0
				for _, s := range seen[p] {
					v := judged[numbers[s.ID]]
					// A shot whose view or origin the server changed is not where its shooter predicted it.
					if len(v.Impacts) == 0 || p == shooter && v.Clamp != hitreg.NotClamped {
						continue
					}
					seconds := (s.moment - float64(v.Granted.From) + v.Granted.Age(v.Granted.From)) / 60
					path := weapon.Path(world.Arena(), v.Origin, v.Impacts[0].Dir)
					path.Seek(seconds)
					worst = math.Max(worst, path.At(seconds).Sub(s.Pos).Len())
					compared++
				}
				t.Logf("the %s drew %d at most %.1f mm off", name, compared, 1000*worst)
				if worst > 0.05 || compared < 500 {
					t.Errorf("the %s was too far off, or saw too few", name)
				}
			}
			if landed := len(eventsOf[client.Landed](watcher)); landed != len(numbers) {
				t.Errorf("the watcher saw %d of %d land", landed, len(numbers))
			}
		})
	}
}

// fillTheAir has players fire projectiles that would each fly for ten seconds, fifty a second.
func fillTheAir(t testing.TB, players int) (*Net, []*Player) {
	c := field()
	c.MaxPlayers = world.MaxPlayers
	c.Rules.Weapons = []world.Weapon{{Range: 100, Speed: 10, Cooldown: 20 * ms, Magazine: 10_000}}
	n := must(New(c))
	var all []*Player
	for i := range players {
		p := must(n.Join(client.Options{Name: fmt.Sprint(i)}))
		p.Look(0, 1.5)
		p.OnFrame = func(time.Time) { _, _ = p.Fire() }
		all = append(all, p)
	}
	t.Cleanup(func() { _ = n.Server().Close() })
	n.Run(5 * time.Second)
	return n, all
}

func TestTheOldestProjectileMakesRoom(t *testing.T) {
	for players, limit := range map[int]int{1: 128, 20: 2048} {
		n, all := fillTheAir(t, players)
		for _, p := range all {
			p.OnFrame = nil
		}
		n.Run(time.Second)
		count := map[world.ID]int{}
		for _, drawn := range all[0].Projectiles() {
			count[drawn.Shooter]++
		}
		if flying := len(all[0].Projectiles()); flying != limit || count[all[0].ID()] < limit/players-1 {
			t.Errorf("%d players have %d in the air, want %d in fair shares: %v", players, flying, limit, count)
		}
		if first := eventsOf[client.Verdict](all[0])[0]; first.Shot != 0 || first.Result != hitreg.Miss {
			t.Errorf("the first verdict is %+v, want a miss for the oldest", first)
		}
	}
}

func TestNoProjectileOutlastsItsMap(t *testing.T) {
	n, all := fillTheAir(t, 2)
	for _, p := range all {
		p.OnFrame = nil
	}
	if err := n.Server().Set("test", map[string]string{"map": "../../world/mapfile/testdata/rooms.obj"}); err != nil {
		t.Fatal(err)
	}
	n.Run(2 * time.Second)
	if p := all[0]; !p.Playing() || p.Game().Map().Name() != "rooms" || len(p.Projectiles()) > 0 {
		t.Errorf("on %q the client draws %d, and its error is %v", p.Game().Map().Name(), len(p.Projectiles()), p.Err)
	}
}
