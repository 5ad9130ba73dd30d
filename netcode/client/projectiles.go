package client

import (
	"errors"
	"slices"

	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

// A Projectile is one that is in the air, anyone's.
type Projectile struct {
	// ID is the same for as long as it flies, and in its [Landed].
	ID      uint32
	Shooter world.ID
	// Weapon must not be changed.
	Weapon   *world.Weapon
	Pos, Vel world.Vec3
}

// Landed says that a projectile in the picture has ended its flight, or that something else has burst. If the
// weapon has a blast, this is the time and the place to draw that.
type Landed struct {
	ID      uint32
	Shooter world.ID
	Weapon  string
	Pos     world.Vec3
}

// A Tracer says where the first pellet of another player's shot has ended. Draw it from that player's gun in the
// picture. A busy match sends only some, and a lost one is not sent again.
type Tracer struct {
	Shooter world.ID
	Weapon  string
	To      world.Vec3
}

func (Landed) event() {}
func (Tracer) event() {}

// Projectiles returns the projectiles as they are to be drawn: where the server has them at the picture's moment.
// The player's own are there from the call of [Client.Fire] on. Another's appears some way along its path, since it
// set out in its shooter's past. The slice is valid until the next call.
//
// A server of the first release tells of none but the player's own.
func (c *Client) Projectiles() []Projectile {
	if !c.play.started() {
		return nil
	}
	p := c.play
	moment := p.scene.drawnMoment()
	p.flights.drawn = p.flights.drawn[:0]
	for i := range p.flights.all {
		f := &p.flights.all[i]
		weapon := &p.rules.Weapons[f.weapon]
		seconds := float64(moment-f.launch) / world.Subticks / float64(p.welcome.TickRate)
		if !f.launched || seconds < 0 {
			continue
		}
		// Most clients in a load test never draw a projectile, so its path waits until one does.
		if f.path == nil || seconds < f.path.Start {
			f.path = new(weapon.Path(p.game.Map(), f.origin, f.dir))
		}
		if f.path.Seek(seconds) {
			p.flights.drawn = append(p.flights.drawn, Projectile{
				ID: f.id, Shooter: f.shooter, Weapon: weapon, Pos: f.path.At(seconds), Vel: f.path.Velocity(seconds),
			})
		}
	}
	return p.flights.drawn
}

// maxFlights is more than a server lets be in the air. Past it, the oldest is forgotten.
const maxFlights = 4096

// flights are the projectiles that a client knows of, oldest first.
type flights struct {
	all   []flight
	drawn []Projectile
}

// A flight is one projectile. Its moments are in subticks.
type flight struct {
	id      uint32
	shooter world.ID
	weapon  int

	// launched is not set if only its end is known. predicted is set until the server has told of the launch.
	launched, predicted bool
	launch              int64
	origin, dir         world.Vec3
	path                *world.Path

	// end is when it lands, at stop, if lands is set. Otherwise it is when it is forgotten.
	end   int64
	lands bool
	stop  world.Vec3
}

func flightID(news *wire.Projectile) uint32 {
	id := uint32(news.Shooter)<<17 | uint32(news.Number)
	if news.ByLogic {
		id |= 1 << 16
	}
	return id
}

// note takes in news of a projectile, and returns its flight.
func (fs *flights) note(news *wire.Projectile, rate world.Rate) *flight {
	id := flightID(news)
	i := slices.IndexFunc(fs.all, func(f flight) bool { return f.id == id })
	if i < 0 {
		if len(fs.all) == maxFlights {
			fs.all = slices.Delete(fs.all, 0, 1)
		}
		i = len(fs.all)
		fs.all = append(fs.all, flight{id: id, shooter: news.Shooter, weapon: news.Weapon})
	}
	f := &fs.all[i]
	if news.IsLaunch() {
		*f = flight{
			id: id, shooter: news.Shooter, weapon: news.Weapon, launched: true, launch: news.Moment, origin: news.Pos, dir: news.Dir,
			end: news.Moment + int64((rate * world.Subticks).Ticks(world.MaxFlight)),
		}
		return f
	}
	f.end = news.Moment
	f.lands = news.Phase == wire.Landed
	f.stop = news.Pos
	return f
}

// predictFlight starts the flight of one of the player's own shots.
func (p *play) predictFlight(shooter world.ID, shot *Shot, weapon int) {
	news := wire.Projectile{
		Phase: wire.Launched, Shooter: shooter, Number: uint16(shot.Number), Weapon: weapon,
		Moment: p.scene.drawnMoment(), Pos: shot.Origin, Dir: shot.Dirs[0],
	}
	p.flights.note(&news, p.welcome.TickRate).predicted = true
}

// dropPrediction ends the flight of a shot that has its verdict, unless the server tells of its launch. That news
// waits for a snapshot, so it can come a little after the verdict.
func (p *play) dropPrediction(shooter world.ID, number uint32) {
	id := flightID(&wire.Projectile{Shooter: shooter, Number: uint16(number)})
	i := slices.IndexFunc(p.flights.all, func(f flight) bool { return f.predicted && f.id == id })
	if i >= 0 {
		wait := (p.welcome.TickRate * world.Subticks).Ticks(p.welcome.SnapshotRate.Duration(2))
		p.flights.all[i].end = p.scene.drawnMoment() + int64(wait)
	}
}

// receiveProjectiles ignores news that is left over from an earlier map.
func (c *Client) receiveProjectiles(buf []byte) error {
	p := c.play
	if p == nil || p.game == nil {
		return nil
	}
	var scratch [8]wire.Projectile
	all, err := wire.AppendProjectiles(scratch[:0], buf, p.latest.Tick)
	for _, news := range all {
		if news.Weapon >= len(p.rules.Weapons) || news.IsLaunch() && p.rules.Weapons[news.Weapon].Speed == 0 {
			return errors.New("a projectile is of a weapon that fires none")
		}
		f := p.flights.note(&news, p.welcome.TickRate)
		if news.Phase == wire.Launched {
			p.landAtEndOfPath(f)
		}
	}
	return err
}

// landAtEndOfPath sets the end that a flight has unless the server tells of another.
func (p *play) landAtEndOfPath(f *flight) {
	path := p.rules.Weapons[f.weapon].Path(p.game.Map(), f.origin, f.dir)
	path.Seek(world.MaxFlight.Seconds())
	f.end = f.launch + int64(path.End*float64(p.welcome.TickRate*world.Subticks))
	f.lands = true
	f.stop = path.Stop
}

// endFlights forgets the flights that the picture has got to the end of, and tells the game of those that landed.
func (c *Client) endFlights() {
	p := c.play
	if !p.started() || len(p.flights.all) == 0 {
		return
	}
	moment := p.scene.drawnMoment()
	isOver := func(f flight) bool { return f.end <= moment }
	first := slices.IndexFunc(p.flights.all, isOver)
	if first < 0 {
		return
	}
	for _, f := range p.flights.all[first:] {
		if isOver(f) && f.lands {
			c.emit(Landed{ID: f.id, Shooter: f.shooter, Weapon: p.weaponName(f.weapon), Pos: f.stop})
		}
	}
	p.flights.all = slices.DeleteFunc(p.flights.all, isOver)
}

func (c *Client) emitTracers(tracers *wire.Tracers) {
	for _, t := range tracers.All() {
		c.emit(Tracer{Shooter: t.Shooter, Weapon: c.play.weaponName(t.Weapon), To: t.To})
	}
}
