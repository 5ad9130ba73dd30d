package record

import (
	"math"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/world"
)

// A Shot is a shot with its verdict. A decoded one lacks its query's weapon, which is in the rules,
// and the changes to its damage, which are in the records of kind [Hurt] that follow it.
type Shot shots.Shot

func (*Shot) kind() kind { return kindShot }

func (r *Shot) code(c *coder) {
	number(c, &r.ID)
	number(c, &r.Number)
	r.codeQuery(c)

	named(c, &r.Limits.Mode)
	number(c, &r.Limits.Window)
	number(c, &r.Limits.MaxRewindAtT)
	c.optionalDuration(&r.Limits.CoverGrace)

	c.view(&r.Claimed)
	number(c, &r.Asked)
	named(c, &r.ClaimClamp)

	number(c, &r.Ended)
	c.flag(&r.Cancelled)
	r.codeVerdict(c)
	if c.version != 1 {
		c.flag(&r.ByLogic)
		c.flag(&r.Explosion)
		c.entity(&r.Query.Platform)
		r.codeAttack(c)
	}
	if c.referee {
		c.flag(&r.Aimed)
		c.float(&r.Strayed, 0)
	}
	// Few shots are late, so the others leave that field out.
	if c.version != 1 && (r.Late > 0 || c.reading && len(c.buf) > 0) {
		bounded(c, &r.Late, 0, math.MaxInt64)
	}
}

func (r *Shot) codeQuery(c *coder) {
	q := &r.Query
	c.player(&q.Shooter)
	number(c, &q.Team)
	bounded(c, &r.Weapon, 0, world.MaxWeapons-1)
	number(c, &q.Tick)
	c.vec(&q.Origin)
	count(c, &q.Dirs, 1, world.MaxPellets)
	for i := range q.Dirs {
		c.direction(&q.Dirs[i])
	}
	count(c, &q.Unseen, 0, world.MaxPlayers+world.MaxObjects)
	for i := range q.Unseen {
		c.entity(&q.Unseen[i])
	}
	c.view(&r.View)
	number(c, &q.Delays.Ping)
	number(c, &q.Delays.Queue)
	number(c, &q.Delays.Hold)
}

func (r *Shot) codeVerdict(c *coder) {
	v := &r.Verdict
	bounded(c, &v.Result, hitreg.Miss, hitreg.Hit)
	named(c, &v.Denial)
	named(c, &v.Clamp)
	c.view(&v.Granted)
	number(c, &v.Rewind)
	number(c, &v.Flight)
	count(c, &v.Impacts, 0, world.MaxPellets)
	if len(v.Impacts) != 0 && len(v.Impacts) != len(r.Query.Dirs) {
		c.fail()
		return
	}
	for i := range v.Impacts {
		codeImpact(c, &v.Impacts[i])
	}
	if !c.reading {
		return
	}
	// The rest of the verdict repeats what has been read.
	for i := range v.Impacts {
		v.Impacts[i].Dir = r.Query.Dirs[i].Unit()
	}
	r.Query.View = &r.View
	(*shots.Shot)(r).FillInClaim()
}

func codeImpact(c *coder, im *hitreg.Impact) {
	bounded(c, &im.Result, hitreg.Miss, hitreg.Hit)
	if im.Result != hitreg.Miss {
		named(c, &im.Denial)
		c.vec(&im.Point)
		c.float(&im.Distance, -maxFloat)
		c.entity(&im.Target)
		c.text(&im.Hitbox)
		number(c, &im.Damage)
	}
	c.flag(&im.Near)
	if im.Near {
		c.id(&im.Nearest.Target, 1, delta.MaxID)
		c.text(&im.Nearest.Hitbox)
		c.float(&im.Nearest.By, -maxFloat)
	}
}

// maxPassages is more than the pellets of any shot pass through.
const maxPassages = 128 * world.MaxPellets

// codeAttack codes the parts of a verdict that a plain ray lacks.
func (r *Shot) codeAttack(c *coder) {
	v := &r.Verdict
	for i := range v.Impacts {
		c.flag(&v.Impacts[i].Backstab)
	}
	bounded(c, &v.Bounces, 0, world.MaxBounces)
	count(c, &v.Passages, 0, maxPassages)
	for i := range v.Passages {
		p := &v.Passages[i]
		bounded(c, &p.Pellet, 0, len(v.Impacts)-1)
		codeStrike(c, &p.Impact)
		c.float(&p.Thickness, 0)
		c.text(&p.Material)
		c.float(&p.DamageLeft, 0)
	}

	blast := &v.Blast
	bursts := blast.Radius > 0
	c.flag(&bursts)
	if !bursts {
		return
	}
	c.vec(&blast.Center)
	c.float(&blast.Radius, 0)
	c.view(&blast.View)
	count(c, &blast.Targets, 0, hitreg.MaxBlastTargets)
	for i := range blast.Targets {
		t := &blast.Targets[i]
		codeStrike(c, &t.Impact)
		c.text(&t.ShieldedBy)
		c.vec(&t.Push)
		c.flag(&t.Self)
	}
}

// codeStrike codes the impact of a passage or of a blast, which has no near miss.
func codeStrike(c *coder, im *hitreg.Impact) {
	bounded(c, &im.Result, hitreg.Miss, hitreg.Hit)
	named(c, &im.Denial)
	c.vec(&im.Dir)
	c.vec(&im.Point)
	c.float(&im.Distance, 0)
	c.entity(&im.Target)
	c.text(&im.Hitbox)
	number(c, &im.Damage)
	c.flag(&im.Backstab)
}
