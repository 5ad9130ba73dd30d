package nettest

import (
	"cmp"
	"flag"
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/internal/link/clock"
	"github.com/hindsight/hindsight/netcode/internal/play/host"
	"github.com/hindsight/hindsight/netcode/internal/play/match"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

var (
	seeds     = flag.Uint64("seeds", 8, "how many seeds the soak runs")
	firstSeed = flag.Uint64("first-seed", 1, "the first of them")
)

const (
	soakPlayers  = 6
	mishapTime   = time.Minute
	soakPauses   = 6
	longestPause = 9 * time.Second
)

var soakKeys = []world.Keys{
	world.Forward, world.WeaponKey(1), world.Left, world.Jump, world.WeaponKey(3), world.Back, world.Crouch, world.WeaponKey(0), world.Right, world.Reload,
}

// seedsThatFoundFaults join every short run. The first has a client whose first messages are late, and the second an outage
// that lasts until a join's deadline.
var seedsThatFoundFaults = []uint64{75, 507}

// laterKeys are those that matter only in a match that the first release could not host.
var laterKeys = []world.Keys{world.Sprint, world.LeanLeft, world.Sights, world.Use, world.LeanRight}

// soakGames are the game types that seeds take in turn. The first stands for a deathmatch that the first release could host,
// in which half of the players have that release's rules. The others have everything on.
var soakGames = []string{"", "deathmatch", "ctf", "elimination"}

var soakRig = sync.OnceValue(world.AnimatedHumanoid)

func turnEverythingOn(c *server.Config, gameType string) {
	c.GameType = gameType
	if gameType != "deathmatch" {
		c.Rules.Teams = 2
	}
	c.Movers = true
	c.Rules.PlayerCollision = world.CollideAll
	c.Rules.Rig = soakRig()
	c.Rules.Weapons = world.BuiltInWeapons()
	c.Rules.Movement = world.DefaultMovement()
	c.Rules.Movement.SprintSpeed = 9
	c.Rules.Movement.LeanDistance = 0.3
}

// useFirstRules has a client announce and predict revision 1 of the rules, for which it has no option.
func useFirstRules(c *client.Client) {
	*(*world.Revision)(reflect.ValueOf(c).Elem().FieldByName("revision").Addr().UnsafePointer()) = 1
}

// TestSoak runs whole systems through every mishap that a seed picks.
func TestSoak(t *testing.T) {
	var shots, pictures, reconnects, shotsAfterPauses, played atomic.Int64
	t.Cleanup(func() {
		t.Logf("%.1f player-hours: %d shots, %d pictures compared, %d reconnections, %d shots checked after pauses",
			time.Duration(played.Load()).Hours(), shots.Load(), pictures.Load(), reconnects.Load(), shotsAfterPauses.Load())
	})
	var all []uint64
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		all = append(all, seed)
	}
	if *firstSeed == 1 && *seeds < seedsThatFoundFaults[0] {
		all = append(all, seedsThatFoundFaults...)
	}
	for _, seed := range all {
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) {
			t.Parallel()
			s := newSoak(t, seed)
			s.run()
			shots.Add(s.shots)
			played.Add(int64(soakPlayers * s.now))
			if s.shotsAfterPauses == 0 || s.pictures == 0 {
				s.fail("nothing was checked")
			}
			pictures.Add(s.pictures)
			reconnects.Add(s.reconnects)
			shotsAfterPauses.Add(s.shotsAfterPauses)
		})
	}
}

type soak struct {
	*Net
	t       *testing.T
	seed    uint64
	random  *rand.Rand
	tick    time.Duration
	players []*soaked
	keys    []world.Keys
	// everythingOn is set unless the first release could host the match.
	everythingOn bool
	spectator    *Player
	// judged has the verdicts that the server has given.
	judged                                        map[judgedShot]bool
	shots, pictures, reconnects, shotsAfterPauses int64
	// hiding is set once players may have been kept from clients.
	calm, hiding bool
	scratch      []snapshot.Entity
}

type judgedShot struct {
	history *snapshot.Ring // stands for the match
	player  string
	stay    int
	number  uint32
}

// A soaked player does things at random. Its counts start afresh with each stay in a match.
type soaked struct {
	*Player
	name string
	// until is when its mishap ends.
	until time.Duration
	link  simnet.Link
	// pausedUntil is when its latest pause ends. exactFrom is when its shots must be exact again.
	pausedUntil, exactFrom time.Duration
	// earlyRecoveries is the server's count of those as that pause began.
	earlyRecoveries uint64
	// recoveries is the client's count of its recoveries, which last changed at recoveredAt.
	recoveries  uint64
	recoveredAt time.Duration

	stays       int
	participant *match.Participant
	awaiting    map[uint32]time.Duration // when each was fired
	held        world.Keys
	turn        int
	keys        uint64 // the participant's count of key events, once it has them all
}

func pick[T any](r *rand.Rand, options ...T) T { return options[r.IntN(len(options))] }

func newSoak(t *testing.T, seed uint64) *soak {
	r := rand.New(rand.NewPCG(seed, 0))
	s := &soak{t: t, seed: seed, random: r, judged: map[judgedShot]bool{}}
	c := server.Config{
		Seed: seed, TickRate: pick[world.Rate](r, 30, 60, 60, 64, 128), MaxPlayers: pick(r, 3, 6), MaxMatches: 4,
		Reconnect: new(pick(r, 0, 5*time.Second, time.Minute)), OnShot: s.onShot,
		SpectatorDelay: 100 * ms, // relevance needs one, and with this one the ring still holds a spectator's view
		Rules:          world.Rules{TimeLimit: pick(r, 20*time.Second, time.Hour), Teams: pick(r, 0, 0, 2)},
	}
	s.keys = soakKeys
	if gameType := soakGames[seed%uint64(len(soakGames))]; gameType != "" {
		turnEverythingOn(&c, gameType)
		s.everythingOn = true
		s.hiding = c.Rules.Teams > 0
		// The weapons are in another order for each seed, since the last whose key went down is the one in hand.
		s.keys = slices.Concat(soakKeys, laterKeys, []world.Keys{world.WeaponKey(2)})
		for weapon := 4; weapon < world.MaxWeapons; weapon++ {
			s.keys = append(s.keys, world.WeaponKey(weapon))
		}
		r.Shuffle(len(s.keys), reflect.Swapper(s.keys))
	}
	s.Net, s.tick = must(newNet(c, pick[uint32](r, 0, math.MaxUint32-1000))), c.TickRate.Duration(1)
	for i := range soakPlayers {
		p := &soaked{name: fmt.Sprint("p", i), link: simnet.Link{
			RTT: time.Duration(r.IntN(300)) * ms, Jitter: time.Duration(r.IntN(40)) * ms,
			Loss: pick(r, 0, 0.01, 0.1), Duplicate: pick(r, 0, 0.05), Reorder: pick(r, 0, 0.05),
		}}
		p.Player = must(s.Join(client.Options{Name: p.name, Link: p.link, Timeout: 20 * time.Second, Sampling: pick(r, client.SampleHybrid, client.SampleHybrid, client.SampleMessage)}))
		p.Drift, p.FrameTime, p.OnFrame = (r.Float64()-0.5)/100, 16*ms, func(time.Time) { s.play(p) }
		if !s.everythingOn && i%2 == 0 {
			useFirstRules(p.Client)
		}
		s.players = append(s.players, p)
	}
	s.spectator = must(s.Join(client.Options{Spectate: true, Link: s.players[0].link, Timeout: 20 * time.Second}))
	s.spectator.FrameTime = 50 * ms
	s.spectator.Punctual = false
	return s
}

func (s *soak) fail(format string, args ...any) {
	s.t.Helper()
	s.t.Fatalf("at %v: %s\nrun it again with -run Soak -seeds 1 -first-seed %d", s.now, fmt.Sprintf(format, args...), s.seed)
}

// run has mishaps of every kind for a minute, and then pauses alone, with a calm after each part.
func (s *soak) run() {
	for s.now < mishapTime {
		if s.random.Float64() < s.tick.Seconds() {
			s.mishap()
		}
		s.step()
	}
	s.settle()
	s.pauseInTurn()
	s.settle()
	if n := metric(s.t, s.Net, "match_failures_total"); n > 0 {
		s.fail("a match has panicked")
	}
}

// step lets a tick pass, and checks all that must always hold.
func (s *soak) step() {
	s.Run(s.tick)
	for _, p := range s.players {
		if s.now > p.until || s.calm {
			p.Cut, p.FrameTime, p.Punctual = 0, 16*ms, true
			_ = p.SetLink(p.link)
		}
		s.check(p)
	}
	s.checkSpectator()
	for _, r := range s.driver.Rooms() {
		s.checkQueues(r)
	}
}

func (s *soak) runFor(d time.Duration) {
	for end := s.now + d; s.now < end; {
		s.step()
	}
}

// pauseInTurn pauses the server or a player, again and again. The links and the settings are such that
// nothing else would clamp a shot.
func (s *soak) pauseInTurn() {
	// The adaptive rate puts older snapshots into views. With a long ping or with loss, they leave the history.
	adaptive := pick(s.random, "true", "false")
	worst := simnet.Link{RTT: 250 * ms, Loss: 0.01}
	if adaptive == "true" {
		worst = simnet.Link{RTT: 120 * ms}
	}
	must(0, s.Server().Set("soak", map[string]string{"mode": "rewind", "window": "500ms", "adaptive_rate": adaptive}))
	for _, p := range s.players {
		p.link = simnet.Link{RTT: min(p.link.RTT, worst.RTT), Jitter: min(p.link.Jitter, 20*ms), Loss: min(p.link.Loss, worst.Loss)}
	}
	s.runFor(20 * time.Second) // for the holds of mode fixed-t to run down
	s.calm = false
	for _, p := range s.players {
		p.exactFrom = s.now
	}
	for range soakPauses {
		length := time.Duration(s.random.Int64N(int64(pick(s.random, 500*ms, longestPause))))
		for _, p := range s.pause(pick(s.random, s.players...), length) {
			p.exactFrom = s.now + length + time.Second
			p.awaitNextRecovery()
			p.earlyRecoveries = p.countEarlyRecoveries()
		}
		s.runFor(length + 4*time.Second)
	}
}

// pause stops a player or the server in some way, and returns the players whom that concerns.
func (s *soak) pause(p *soaked, length time.Duration) []*soaked {
	how := pick(s.random, pauses...)
	concerned := []*soaked{p}
	if how.server {
		concerned = s.players
	}
	for _, p := range concerned {
		if s.now < p.pausedUntil || p.stays == 0 {
			return nil
		}
	}
	for _, p := range concerned {
		p.pausedUntil = s.now + length
	}
	how.begin(s.Net, p.Player, length)
	s.t.Logf("at %v: %s pauses for %v, %+v", s.now, p.name, length, how)
	return concerned
}

// noteRecovery reads the client's own count, since a paused server learns of a recovery late.
func (s *soak) noteRecovery(p *soaked) {
	if !p.Playing() {
		return
	}
	recoveries := reflect.ValueOf(p.Client).Elem().FieldByName("play").Elem().FieldByName("clock").Elem().FieldByName("recoveries").Uint()
	if recoveries == p.recoveries {
		return
	}
	p.recoveries = recoveries
	p.recoveredAt = s.now
	if s.now < p.pausedUntil && p.exactFrom > 0 {
		p.awaitNextRecovery()
	}
}

// awaitNextRecovery is for a client that has recovered, for an earlier cause, before its pause is over.
func (p *soaked) awaitNextRecovery() {
	p.exactFrom = max(p.exactFrom, p.recoveredAt+clock.RecoveryGap)
}

func (p *soaked) countEarlyRecoveries() uint64 {
	if p.participant == nil {
		return 0
	}
	return p.participant.ClaimCounts().EarlyRecoveries
}

// checkExact is given each verdict, with when its shot was fired.
func (s *soak) checkExact(p *soaked, firedAt time.Duration, v client.Verdict) {
	if p.exactFrom == 0 || firedAt < p.exactFrom {
		return
	}
	// The server makes a recovery wait if it comes within 2 s of the last, by its own clock.
	if p.countEarlyRecoveries() > p.earlyRecoveries && firedAt < p.exactFrom+2*time.Second {
		return
	}
	s.shotsAfterPauses++
	// A client cannot predict a hook, or the end of another's push.
	mispredicted := s.everythingOn && v.Clamp == hitreg.ClampOrigin
	// Near the end of the history, two lost snapshots in a row leave a view's first frame outside it.
	outOfHistory := v.Clamp == hitreg.ClampHistory && p.link.Loss > 0 && v.Rewind > snapshot.Span-70*ms
	if v.Clamp != hitreg.NotClamped && !mispredicted && !outOfHistory || v.Denial == hitreg.DenyExpired {
		s.fail("%v after its last pause, %s on %+v fired a shot that got %+v", firedAt-p.pausedUntil, p.name, p.link, v)
	}
}

// settle lets all go calm, and checks that nothing has been lost.
func (s *soak) settle() {
	s.calm = true
	s.runFor(25 * time.Second)
	for _, p := range s.players {
		if !p.Playing() || len(p.awaiting) > 0 || p.participant.InputCounts().KeyEvents != p.keys {
			s.fail("once all is calm, %s is playing: %v, awaits the verdicts %v, and made %d key events of which %d were applied",
				p.name, p.Playing(), p.awaiting, p.keys, p.participant.InputCounts().KeyEvents)
		}
	}
}

func (s *soak) mishap() {
	r := s.random
	p, length := pick(r, s.players...), pick(r, 200*ms, time.Second, 3*time.Second, 12*time.Second)
	if p.stays == 0 {
		length = min(length, 3*time.Second) // a first join rightly gives up
	}
	switch r.IntN(8) {
	case 0, 1:
		p.Cut, p.until = pick(r, CutUDP, CutUDPUp, CutUDPDown, CutAll, CutAll), s.now+length
	case 2:
		p.ChangeAddress()
	case 3:
		p.until = s.now + length
		_ = p.SetLink(simnet.Link{RTT: p.link.RTT + pick(r, 0, 400*ms), Jitter: 100 * ms, Loss: pick(r, 0, 0.6)})
	case 4:
		p.FrameTime, p.Punctual, p.until = length, false, s.now+length
	case 5:
		changes := map[string]string{
			"mode": pick(r, "rewind", "fixed-t", "off"), "window": pick(r, "350ms", "500ms"), "t": pick(r, "60ms", "150ms", "min", "max"),
			"trade": pick(r, "first", "both"), "cover_grace": pick(r, "off", "50ms"), "dead_reckoning": pick(r, "off", "first", "second"),
			"adaptive_rate": pick(r, "off", "on"), "relevance_sight": pick(r, "off", "off", "off", "on"),
		}
		s.hiding = s.hiding || changes["relevance_sight"] == "on"
		if r.IntN(8) == 0 {
			changes["map"] = pick(r, rooms, rooms, "arena")
		}
		if err := s.Server().Set("soak", changes); err != nil {
			s.fail("%v", err)
		}
	case 6:
		s.pause(p, min(length, longestPause))
	case 7:
		_ = s.spectator.Follow(world.ID(r.IntN(soakPlayers + 1))) // it may be between two maps
	}
}

func (s *soak) play(p *soaked) {
	r := s.random
	s.hear(p)
	if s.calm || p.participant == nil {
		return
	}
	if r.IntN(6) == 0 {
		// The keys take turns, since a fourth event of one key in one input tick cancels the third.
		key := s.keys[p.turn%len(s.keys)]
		p.turn++
		p.held, p.keys = p.held^key, p.keys+1
		if p.held&key != 0 {
			p.Press(key)
		} else {
			p.Release(key)
		}
	}
	if r.IntN(8) == 0 && aimAtHead(p.Player) {
		if shot, err := p.Fire(); err == nil {
			p.awaiting[shot.Number] = s.now
			s.shots++
		}
	}
}

func (s *soak) matchOf(p *Player) *match.Match {
	for _, r := range s.driver.Rooms() {
		if r.Name == p.Match() {
			return r.Match()
		}
	}
	return nil
}

// hear checks that a shot gets one verdict, or none if its connection was lost.
func (s *soak) hear(p *soaked) {
	for event := range p.Events() {
		switch e := event.(type) {
		case client.Verdict:
			firedAt, awaited := p.awaiting[e.Shot]
			if !awaited {
				s.fail("%s has a verdict that it does not await, on shot %d", p.name, e.Shot)
			}
			delete(p.awaiting, e.Shot)
			s.checkExact(p, firedAt, e)
		case client.MapChanged:
			p.participant = nil
			if len(p.awaiting) > 0 {
				s.fail("%s has left a map without the verdicts %v", p.name, p.awaiting)
			}
		case client.Reconnecting:
			p.Release(p.held)
			p.participant, p.awaiting, p.held = nil, nil, 0
			s.reconnects++
		}
	}
	if m := s.matchOf(p.Player); p.participant == nil && p.Playing() && m != nil && m.NameOf(p.ID()) == p.name {
		p.participant, p.stays, p.awaiting = m.Participant(p.ID()), p.stays+1, map[uint32]time.Duration{}
		// A resumed participant goes on counting. After a change of map it is new, and the held keys are sent again.
		p.keys = cmp.Or(uint64(bits.OnesCount32(uint32(p.held))), p.participant.InputCounts().KeyEvents)
	}
}

func (s *soak) onShot(shot *server.Shot) {
	p := s.players[slices.IndexFunc(s.players, func(p *soaked) bool { return p.name == shot.Name })]
	key := judgedShot{shot.History, p.name, p.stays, shot.Number}
	if s.judged[key] {
		s.t.Errorf("seed %d: shot %d of %s was judged twice", s.seed, shot.Number, p.name)
	}
	s.judged[key] = true
}

func (s *soak) check(p *soaked) {
	s.hear(p)
	if p.Err != nil {
		s.fail("%s: %v", p.name, p.Err)
	}
	m := s.matchOf(p.Player)
	if p.participant == nil || m == nil {
		return
	}
	if applied := p.participant.InputCounts().KeyEvents; applied > p.keys {
		s.fail("%s made %d key events, and %d were applied", p.name, p.keys, applied)
	}
	s.noteRecovery(p)
	s.checkPicture(p.Player, p.name, m)
}

func (s *soak) checkSpectator() {
	p := s.spectator
	if p.Err != nil {
		s.fail("the spectator: %v", p.Err)
	}
	if m := s.matchOf(p); m != nil && p.Playing() {
		s.checkPicture(p, "the spectator", m)
	}
}

// checkPicture compares what a client draws with the server's own picture of that view.
func (s *soak) checkPicture(p *Player, name string, m *match.Match) {
	// A client knows only the low 32 bits of the server's ticks.
	view := p.View()
	offset := m.LastTick() + world.Tick(int32(view.From-m.LastTick())) - view.From
	view.From += offset
	view.To += offset
	picture, held := m.History().Picture(view)
	if !held {
		return
	}
	all := slices.Clone(p.Picture())
	for _, o := range p.Objects() {
		if inRing := o.Kind.Shootable || o.Kind.Solid; inRing {
			all = append(all, o.Entity)
		}
	}
	slices.SortFunc(all, byID)
	drawn := snapshot.Frame{Entities: all}
	s.scratch = slices.DeleteFunc(picture.Entities(s.scratch), func(e snapshot.Entity) bool {
		return e.ID == p.ID() || e.ID == p.Following() || s.hiding && drawn.Entity(e.ID) == nil
	})
	slices.SortFunc(s.scratch, byID)
	s.pictures++
	if !slices.EqualFunc(s.scratch, all, samePose) {
		s.fail("%s draws %+v, and the server has %+v", name, all, s.scratch)
	}
}

func byID(a, b snapshot.Entity) int { return cmp.Compare(a.ID, b.ID) }

func samePose(a, b snapshot.Entity) bool {
	return a.ID == b.ID && a.Life == b.Life && a.Warp == b.Warp && a.Team == b.Team && a.Pos == b.Pos && a.Rot == b.Rot &&
		a.Yaw == b.Yaw && a.Pitch == b.Pitch && a.Crouch == b.Crouch && a.Lean == b.Lean && a.Animation == b.Animation
}

func (s *soak) checkQueues(r *host.Room) {
	const mostWaiting, mostBacklog = 400, 64 << 10
	for _, p := range r.Sessions() {
		if waiting := r.Match().Participant(p.ID).Waiting(); waiting > mostWaiting || p.Backlog > mostBacklog {
			s.fail("%d ticks, shots and messages and %d bytes wait for %s", waiting, p.Backlog, p.Name)
		}
	}
}
