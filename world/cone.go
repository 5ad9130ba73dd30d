package world

import "math"

// A Cone is where the pellets of one shot may go.
type Cone struct {
	// Aim is its axis, and Spread the widest angle between that and a pellet.
	Aim    Aim
	Spread float64
}

// Cone returns the cone of the next shot that p fires, after their movement, sights and recoil. Call it
// before [Game.Fire]. A game can draw it as the crosshair.
func (g *Game) Cone(p *Player, aim Aim) Cone {
	w := g.Weapon(p)
	spread := w.Spread
	if runSpeed := g.rules.Movement.RunSpeed; w.MovingSpread > 0 && runSpeed > 0 {
		spread += mul(w.MovingSpread, min(p.Vel.flat().Len()/runSpeed, 1))
	}
	if !p.Grounded {
		spread += w.AirSpread
	}
	spread = mul(min(spread, 1), lerp(1, w.SightsSpread, g.SightsRaised(p)))

	if w.Recoil != nil && p.Gun.Streak > 0 {
		kick := w.Recoil.Pattern[min(int(p.Gun.Streak), len(w.Recoil.Pattern))-1]
		aim.Yaw -= uint16(int32(snap(kick.Right/aimStep, 1)))
		aim.Pitch = int16(clamp(float64(aim.Pitch)+snap(kick.Up/aimStep, 1), -maxPitch, maxPitch))
	}
	return Cone{Aim: aim, Spread: spread}
}

// SightsRaised returns how far p has raised their weapon to its sights, from 0 to 1.
func (g *Game) SightsRaised(p *Player) float64 {
	if p.Gun.Sights <= 0 {
		return 0
	}
	return min(float64(p.Gun.Sights)/float64(max(g.rate.Ticks(g.Weapon(p).SightsTime), 1)), 1)
}

// Scatter appends to dst the direction of each pellet of a shot, of which there is at least one. They depend only
// on the arguments, so a client knows the spread of its own shots.
func (c Cone) Scatter(dst []Vec3, pellets int, matchSeed uint64, shooter ID, shot uint32) []Vec3 {
	ahead, right, up := c.Aim.basis()
	random := rng(mix(mix(matchSeed, uint64(shooter)), uint64(shot)))
	for range max(pellets, 1) {
		// The square root spreads pellets evenly over the cone's cross-section.
		sinOffAim, cosOffAim := Sincos(mul(c.Spread, math.Sqrt(random.float())))
		sinAround, cosAround := Sincos(mul(2*math.Pi, random.float()))
		side := right.Scale(cosAround).Add(up.Scale(sinAround))
		dst = append(dst, ahead.Scale(cosOffAim).Add(side.Scale(sinOffAim)))
	}
	return dst
}

// addRecoil counts a shot towards a burst.
func (g *Game) addRecoil(gun *Gun, w *Weapon) {
	if w.Recoil != nil {
		gun.Streak = min(gun.Streak+1, int16(len(w.Recoil.Pattern)))
		gun.Recovering = int16(g.rate.Ticks(w.Recoil.Recovery))
	}
}

// stepHandling advances the recoil and the sights of the weapon in hand by one tick. A reload lowers the sights.
func (g *Game) stepHandling(gun *Gun, w *Weapon, in Input) {
	if gun.Recovering > 0 {
		gun.Recovering--
		if gun.Recovering == 0 {
			gun.Streak = 0
		}
	}
	if (in.Held|in.Pressed)&Sights != 0 && gun.Reloading <= 0 {
		gun.Sights = min(gun.Sights+1, int16(g.rate.Ticks(w.SightsTime)))
	} else if gun.Sights > 0 {
		gun.Sights--
	}
}
