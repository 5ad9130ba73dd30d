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
	for _, f := range p.flights.all {
		weapon := &p.rules.Weapons[f.weapon]
		seconds := float64(moment-f.launch) / world.Subticks / float64(p.welcome.TickRate)
		if !f.launched || seconds < 0 {
			continue
		}
		// Most clients in a load test never draw a projectile, so a path that is not known yet waits until one does.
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
	all   []*flight
	byID  map[uint32]*flight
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
	f := fs.byID[id]
	if f == nil {
		f = &flight{id: id, shooter: news.Shooter, weapon: news.Weapon}
		fs.add(f)
	}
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

func (fs *flights) add(f *flight) {
	if len(fs.all) == maxFlights {
		delete(fs.byID, fs.all[0].id)
		fs.all = fs.all[1:]
	}
	if fs.byID == nil {
		fs.byID = map[uint32]*flight{}
	}
	fs.byID[f.id] = f
	fs.all = append(fs.all, f)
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
	if f := p.flights.byID[id]; f != nil && f.predicted {
		wait := (p.welcome.TickRate * world.Subticks).Ticks(p.welcome.SnapshotRate.Duration(2))
		f.end = p.scene.drawnMoment() + int64(wait)
	}
}

// receiveProjectiles ignores news that is left over from an earlier map.
func (c *Client) receiveProjectiles(buf []byte) error {
	p := c.play
	if p == nil {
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
	f.path = &path
}

// endFlights forgets the flights that the picture has got to the end of, and tells the game of those that landed.
func (c *Client) endFlights() {
	p := c.play
	if !p.started() || len(p.flights.all) == 0 {
		return
	}
	moment := p.scene.drawnMoment()
	p.flights.all = slices.DeleteFunc(p.flights.all, func(f *flight) bool {
		if f.end > moment {
			return false
		}
		if f.lands {
			c.emit(Landed{ID: f.id, Shooter: f.shooter, Weapon: p.weaponName(f.weapon), Pos: f.stop})
		}
		delete(p.flights.byID, f.id)
		return true
	})
}

func (c *Client) emitTracers(tracers *wire.Tracers) {
	for _, t := range tracers.All() {
		c.emit(Tracer{Shooter: t.Shooter, Weapon: c.play.weaponName(t.Weapon), To: t.To})
	}
}
