package match

// playClip starts the latest clip that a client-moved player has named since the last tick. It refuses or stops one that
// is too low for their stance.
func (m *Match) playClip(p *Participant) {
	c := &p.client
	named := c.clip
	c.clip = nil
	if named == nil && !c.playsOwnClip {
		return
	}
	rig := m.sim.Rig(p.body)
	allowed := func(clip int) bool {
		return clip < 0 || clip < len(rig.Skeleton().Clips) && m.Game.ReachesEye(rig, clip, p.body.Crouch)
	}
	if named != nil && named.Life == p.body.Life && rig.Skeleton() != nil && allowed(named.Clip) {
		m.sim.Play(p.body, named.Clip)
		c.ownClip = named.Clip
		c.playsOwnClip = true
	}
	c.playsOwnClip = c.playsOwnClip && c.ownClip >= 0 && m.sim.NamedClip(p.body) == c.ownClip
	if c.playsOwnClip && !allowed(c.ownClip) {
		m.sim.Play(p.body, -1)
	}
}
