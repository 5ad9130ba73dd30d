package bots

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// pingEvery is how often a fighting bot samples its ping and its hold for the report.
const pingEvery = 200 * time.Millisecond

// A bot is a client that an [ai] plays, and that checks the verdicts on its own shots.
type bot struct {
	client  *client.Client
	group   *linkGroup
	options *Options
	routes  *routeCache
	cheat   Cheat
	ai      ai

	// err is the error that ended the client.
	err error
	// joined is set once the bot has played.
	joined   bool
	fighting bool
	// reconnectReason is why the client is reconnecting, and is empty while it is not.
	reconnectReason string
	// resumed counts the reconnections that kept the bot's session, and dropped the reconnections
	// that began a new session.
	resumed, dropped int

	// gameType is a name, and is empty if the bot plays a deathmatch.
	gameType     string
	friendlyFire bool
	moverTask    moverTask
	pending      []firedShot
	// pictureBuffer is the memory of [bot.pictureWith].
	pictureBuffer []snapshot.Entity

	// A client-moved bot has a controller, and counts the moves that the server refused.
	controller controller
	pulledBack int
	// A lockstep bot has a replica, and keeps the desyncs that the server named.
	replica replica
	desyncs []Desync

	signals Signals
	// linkedPeers and allPeers add up, at each sample, the other players who have a working direct link, and all of them.
	linkedPeers, allPeers int
	// startStats and endStats are the client's counts at the start and at the end of the fight.
	startStats, endStats client.Stats
	nextPing, nextSignal time.Time
}

// A firedShot is a shot that awaits its verdict.
type firedShot struct {
	number uint32
	at     time.Time
	// seen is what the shot struck in the bot's picture. It is empty for a projectile.
	seen       hitreg.Verdict
	projectile bool
	// hidden has the players whom the server withheld, if the weapon can reach those.
	hidden []world.ID
}

func (b *bot) setFighting(fighting bool) {
	b.fighting = fighting
	b.endStats = b.client.Stats()
	if fighting {
		b.startStats = b.endStats
	}
	// With equal budgets, the whole swarm would fire at the same moments.
	b.ai.shotBudget = rand.New(&b.ai.source).Float64()
}

// failure returns why the bot is out of its match, or "".
func (b *bot) failure() string {
	if b.err != nil {
		return b.err.Error()
	}
	if b.reconnectReason != "" {
		return "still reconnecting: " + b.reconnectReason
	}
	return ""
}

func (b *bot) enterGame(game *world.Game) {
	b.joined = true
	b.ai.reset(game)
	rules := game.Rules()
	b.friendlyFire = rules.FriendlyFire
	b.gameType = ""
	b.moverTask = moverTask{}
	if b.options.IgnoreObjectives {
		return
	}
	if rules.Schema != nil {
		b.gameType = rules.Schema.Name
	}
	if rules.Schema != nil || len(game.Map().Movers()) > 0 {
		b.ai.pursuit.routes = b.routes.of(game)
	}
}

// immuneTeam returns the team that the bot's shots pass through, or zero for none.
func (b *bot) immuneTeam() int {
	if b.friendlyFire {
		return 0
	}
	return b.client.Self().Team
}

// pictureWith returns the other players in the bot's picture, and the objects that it picks. The result is valid until
// the next call.
func (b *bot) pictureWith(picks func(*client.Object) bool) []snapshot.Entity {
	players, objects := b.client.Picture(), b.client.Objects()
	if len(objects) == 0 {
		return players
	}
	b.pictureBuffer = append(b.pictureBuffer[:0], players...)
	for i := range objects {
		if picks(&objects[i]) {
			b.pictureBuffer = append(b.pictureBuffer, objects[i].Entity)
		}
	}
	return b.pictureBuffer
}

// targets returns what the bot may aim at.
func (b *bot) targets() []snapshot.Entity {
	if b.options.IgnoreObjectives {
		return b.client.Picture()
	}
	return b.pictureWith(func(o *client.Object) bool { return o.Kind.Shootable || b.moverTask.shoot && o.ID == b.moverTask.mover })
}

func stopsShots(o *client.Object) bool { return o.Kind.Shootable || o.Kind.Solid }

// handleEvents notices a new game, and reads all of the client's events.
func (b *bot) handleEvents() {
	c := b.client
	if game := c.Game(); game != b.ai.game && c.Playing() {
		b.enterGame(game)
	}
	for event := range c.Events() {
		switch e := event.(type) {
		case client.Verdict:
			b.checkVerdict(&e)
		case client.Spawned:
			b.ai.onSpawn(e.Yaw)
			b.controller.reset(c.Self())
		case client.Teleported:
			b.ai.onSpawn(e.Yaw)
			b.controller.reset(c.Self())
		case client.PulledBack:
			b.pulledBack++
			b.controller.reset(c.Self())
		case client.Pushed:
			b.controller.body.Launch(b.controller.body.Vel.Add(e.Vel))
		case client.Signal:
			b.signals.Received++
		case client.Desync:
			b.desyncs = append(b.desyncs, Desync{nameOf(c, e.Player), e.Frame})
		case client.Reconnecting:
			b.reconnectReason = e.Reason
			b.pending = nil
		case client.Reconnected:
			b.reconnectReason = ""
			if e.Resumed {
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
	b.handleEvents()
	if b.options.Sync == client.SyncLockstep {
		b.playLockstep(now)
	} else {
		b.play(now)
	}
	if b.fighting && !now.Before(b.nextPing) {
		b.nextPing = now.Add(pingEvery)
		stats := b.client.Stats()
		b.group.addDelays(stats.LatestPing, stats.Hold)
		if b.options.DirectLinks {
			b.linkedPeers += stats.DirectLinks
			b.allPeers += max(len(b.client.Players())-1, stats.DirectLinks)
		}
	}
	if b.options.OnFrame != nil {
		b.options.OnFrame(b.client, now)
	}
}

// play passes the ai's decision for one frame to the client.
func (b *bot) play(now time.Time) {
	c := b.client
	eye, _ := c.Camera()
	self := c.Self()
	d := b.ai.decide(now, &self, eye, b.targets, b.objective)
	if b.options.Sync == client.SyncClientMoved {
		b.controller.move(now, c, d, b.cheat)
		d.keys &^= movementKeys
	}
	c.Look(d.yaw, d.pitch)
	c.Release(^d.keys)
	c.Press(d.keys)
	if b.fighting && d.fire {
		b.fire(now)
	}
	if b.fighting && b.options.Signals && !now.Before(b.nextSignal) {
		b.nextSignal = now.Add(time.Second)
		b.sendSignal()
	}
}

// sendSignal sends a signal to each kind of audience in turn.
func (b *bot) sendSignal() {
	audiences := [...]client.Audience{{}, {Teammates: true}, {Within: closeRange}, {Player: b.ai.targetPlayer()}}
	audience := audiences[b.signals.Sent%len(audiences)]
	if err := b.client.Signal(audience, []byte("over here")); err == nil {
		b.signals.Sent++
	}
}

// fire pulls the trigger, and notes what the shot strikes in the bot's own picture.
func (b *bot) fire(now time.Time) {
	shot, err := b.client.Fire()
	if err != nil {
		return // the gun is not ready
	}
	b.ai.onFired(now)
	fired := firedShot{number: shot.Number, at: now, projectile: shot.Weapon.Speed > 0}
	if !fired.projectile {
		rays := hitreg.Shot{
			Shooter: b.client.ID(),
			Team:    b.immuneTeam(),
			Origin:  shot.Origin,
			Dirs:    shot.Dirs,
			Weapon:  shot.Weapon,
		}
		judgeInPicture(b.ai.game, b.pictureWith(stopsShots), &rays, &fired.seen)
	}
	if shot.Weapon.Penetration > 0 || shot.Weapon.BlastRadius > 0 {
		for _, p := range b.client.Players() {
			if p.Hidden {
				fired.hidden = append(fired.hidden, p.ID)
			}
		}
	}
	b.pending = append(b.pending, fired)
	if b.options.OnFire != nil {
		b.options.OnFire(Fired{Client: b.client, Shot: shot, Seen: &b.pending[len(b.pending)-1].seen})
	}
	b.group.addFired(shot.Weapon.Name)
}

// checkVerdict compares the server's verdict with what the bot saw, and counts the outcome.
func (b *bot) checkVerdict(v *client.Verdict) {
	i := slices.IndexFunc(b.pending, func(s firedShot) bool { return s.number == v.Shot })
	if i < 0 {
		// A second verdict on a shot, or a verdict on no shot, counts as a disagreement.
		b.group.addVerdict(v, &firedShot{at: v.Arrived}, false)
		return
	}
	shot := &b.pending[i]
	agreed := slices.EqualFunc(shot.seen.Impacts, v.Impacts, impactsAgree) && b.othersAgree(&shot.seen, v.Others)
	isHidden := func(im client.Impact) bool { return slices.Contains(shot.hidden, im.Target) }
	if !agreed && slices.ContainsFunc(slices.Concat(v.Impacts, v.Others), isHidden) {
		shot.projectile = true // its outcome was as little to be seen
	}
	b.group.addVerdict(v, shot, agreed)
	b.pending = slices.Delete(b.pending, i, i+1)
}

// othersAgree reports whether a shot passed through the bodies, and its blast reached those, that the bot saw. The bot
// itself is not in its picture.
func (b *bot) othersAgree(seen *hitreg.Verdict, judged []client.Impact) bool {
	var want []hitreg.Impact
	for _, p := range seen.Passages {
		if p.Thickness == 0 {
			want = append(want, p.Impact)
		}
	}
	for _, t := range seen.Blast.Targets {
		if t.Result != hitreg.Blocked {
			want = append(want, t.Impact)
		}
	}
	judged = slices.DeleteFunc(slices.Clone(judged), func(im client.Impact) bool { return im.Target == b.client.ID() })
	return slices.EqualFunc(want, judged, impactsAgree)
}

// impactsAgree reports whether the server judged a pellet as the bot saw it. A pellet that was denied
// agrees if it struck what the bot saw it strike.
func impactsAgree(seen hitreg.Impact, judged client.Impact) bool {
	sameResult := seen.Result == judged.Result || judged.Result == hitreg.Denied
	return sameResult && seen.Target == judged.Target && seen.Hitbox == judged.Hitbox
}
