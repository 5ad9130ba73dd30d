package bots

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/world"
)

// A bot is a client with a brain, which keeps a tally of its shots.
type bot struct {
	client  *client.Client
	group   *group
	options *Options
	cheat   Cheat
	// err is what ended the client, and joined is set once it has played.
	err              error
	joined, fighting bool
	// lost is why it is reconnecting, if it is. It has come back to its place so many
	// times, and had to take a new one so many.
	lost             string
	resumed, dropped int

	brain   brain
	team    int // whom its shots pass through
	pending []firedShot

	controller controller
	pulledBack int
	replica    replica
	desyncs    []Desync
	signals    Signals

	// before and after are the client's counts at the ends of the fight.
	before, after        client.Stats
	nextPing, nextSignal time.Time
}

// A firedShot awaits its verdict.
type firedShot struct {
	number uint32
	at     time.Time
	// seen is empty for a projectile.
	seen       hitreg.Verdict
	projectile bool
}

func (b *bot) setFighting(fighting bool) {
	if b.fighting, b.after = fighting, b.client.Stats(); fighting {
		b.before = b.after
	}
	b.brain.credit = rand.New(&b.brain.source).Float64() // or the whole swarm would fire in volleys
}

// failure returns why the bot is out of its match, or "".
func (b *bot) failure() string {
	if b.err != nil {
		return b.err.Error()
	}
	if b.lost != "" {
		return "still reconnecting: " + b.lost
	}
	return ""
}

// hear takes in the client's events.
func (b *bot) hear() {
	c := b.client
	if game := c.Game(); game != b.brain.game && c.Playing() {
		b.joined, b.team = true, c.Self().Team
		if b.brain.enter(game); game.Rules().FriendlyFire {
			b.team = 0
		}
	}
	for event := range c.Events() {
		switch e := event.(type) {
		case client.Verdict:
			b.compare(&e)
		case client.Spawned:
			b.brain.spawn(e.Yaw)
			b.controller.reset(c.Self())
		case client.Teleported:
			b.brain.spawn(e.Yaw)
			b.controller.reset(c.Self())
		case client.PulledBack:
			b.pulledBack++
			b.controller.reset(c.Self())
		case client.Signal:
			b.signals.Received++
		case client.Desync:
			b.desyncs = append(b.desyncs, Desync{nameOf(c, e.Player), e.Frame})
		case client.Reconnecting:
			b.lost, b.pending = e.Reason, nil
		case client.Reconnected:
			if b.lost = ""; e.Resumed {
				b.resumed++
			} else if b.joined {
				b.dropped++
			}
		}
	}
}

func nameOf(c *client.Client, id world.ID) string {
	for _, p := range c.Players() {
		if p.ID == id {
			return p.Name
		}
	}
	return ""
}

// frame plays one frame, after the client's update.
func (b *bot) frame(now time.Time) {
	if b.hear(); b.options.Sync == client.SyncLockstep {
		b.follow(now)
	} else {
		b.play(now)
	}
	if b.fighting && !now.Before(b.nextPing) {
		b.nextPing = now.Add(200 * time.Millisecond)
		stats := b.client.Stats()
		b.group.delays(stats.LatestPing, stats.Hold)
	}
	if b.options.OnFrame != nil {
		b.options.OnFrame(b.client, now)
	}
}

func (b *bot) play(now time.Time) {
	c := b.client
	eye, _ := c.Camera()
	self := c.Self()
	wish := b.brain.think(now, &self, eye, c.Picture)
	if b.options.Sync == client.SyncClientMoved {
		b.controller.move(now, c, wish, b.cheat)
		wish.keys &^= movementKeys
	}
	c.Look(wish.yaw, wish.pitch)
	c.Release(^wish.keys)
	c.Press(wish.keys)
	if b.fighting && wish.fire {
		b.fire(now)
	}
	if b.fighting && b.options.Signals && !now.Before(b.nextSignal) {
		audiences := [...]client.Audience{{}, {Teammates: true}, {Within: closeIn}, {Player: b.brain.target}}
		if b.nextSignal = now.Add(time.Second); c.Signal(audiences[b.signals.Sent%len(audiences)], []byte("over here")) == nil {
			b.signals.Sent++
		}
	}
}

func (b *bot) fire(now time.Time) {
	shot, err := b.client.Fire()
	if err != nil {
		return // the gun is not ready
	}
	b.brain.fired(now)
	fired := firedShot{number: shot.Number, at: now, projectile: shot.Weapon.Speed > 0}
	if !fired.projectile {
		judgeInPicture(b.brain.game.Map(), b.client.Picture(), &hitreg.Shot{Shooter: b.client.ID(), Team: b.team, Origin: shot.Origin, Dirs: shot.Dirs, Weapon: shot.Weapon}, &fired.seen)
	}
	if b.pending = append(b.pending, fired); b.options.OnFire != nil {
		b.options.OnFire(Fired{b.client, shot, &b.pending[len(b.pending)-1].seen})
	}
	b.group.fired(shot.Weapon.Name)
}

// compare sets a verdict beside what the bot saw.
func (b *bot) compare(v *client.Verdict) {
	i := slices.IndexFunc(b.pending, func(s firedShot) bool { return s.number == v.Shot })
	if i < 0 {
		b.group.judged(v, &firedShot{at: v.Arrived}, false) // a second verdict, or one for no shot
		return
	}
	shot := &b.pending[i]
	// A pellet that was denied must still have struck what the bot saw it strike.
	agreed := slices.EqualFunc(shot.seen.Impacts, v.Impacts, func(seen hitreg.Impact, told client.Impact) bool {
		return (seen.Result == told.Result || told.Result == hitreg.Denied) && seen.Target == told.Target && seen.Hitbox == told.Hitbox
	})
	b.group.judged(v, shot, agreed)
	b.pending = slices.Delete(b.pending, i, i+1)
}
