package record

import (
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
		bounded(c, &im.Nearest.Target, 1, delta.MaxID)
		c.text(&im.Nearest.Hitbox)
		c.float(&im.Nearest.By, -maxFloat)
	}
}
