package cli

import (
	"cmp"
	"errors"
	"math"
	"time"

	"github.com/hindsight/hindsight/netcode/referee"
	"github.com/hindsight/hindsight/world"
)

// A refereeJudge is a [backend] that can check claims, record, hold players to T and serve metrics.
type refereeJudge struct {
	referee     *referee.Referee
	checkClaims bool
	// waiting has the attacks that have no verdict yet, by the number that the referee knows them by.
	waiting map[uint32]*attack
	count   uint32
}

func newRefereeJudge(s judgeSetup) (*refereeJudge, error) {
	c := *s.referee
	c.TickRate = s.tickRate
	c.Window = s.window
	c.CoverGrace = s.coverGrace
	c.Map = s.walls
	c.Materials = s.materials
	r, err := referee.New(c)
	return &refereeJudge{referee: r, checkClaims: s.checkClaims, waiting: map[uint32]*attack{}}, err
}

func (j *refereeJudge) record(tick world.Tick, entities []referee.Entity) (answers []any, err error) {
	verdicts, err := j.referee.Record(tick, entities)
	return j.answer(verdicts), err
}

func (j *refereeJudge) attack(a *attack) (answers []any, err error) {
	s := referee.Shot{
		Shooter: a.Shooter, Number: j.count, Team: a.Team, Unseen: a.Unseen, Origin: a.Origin, Eye: a.eye, Dirs: a.Dirs,
		Weapon: a.Weapon, Latency: a.Latency, Trusted: !j.checkClaims || a.blast && !a.hasClientTick,
	}
	if a.View != nil {
		s.Claim = &a.claim
	}
	if !s.Trusted && s.Claim != nil && (!a.hasClientTick || a.Shooter == noShooter) {
		return nil, errors.New(`with --check-claims, a shot with a "view" needs "shooter" and "client_tick"`)
	}
	judge := j.referee.Judge
	if a.blast {
		judge = j.referee.Blast
	}
	verdicts, err := judge(&s)
	if err != nil {
		return nil, err
	}
	j.waiting[j.count] = a
	j.count++
	return j.answer(verdicts), nil
}

func (j *refereeJudge) answer(verdicts []referee.Verdict) (answers []any) {
	for i := range verdicts {
		v := &verdicts[i]
		a := j.waiting[v.Number]
		delete(j.waiting, v.Number)
		if !a.isProjectile() {
			answers = append(answers, a.line(&v.Verdict))
			continue
		}
		line := newFlightLine(a.id, &v.Verdict, v.End)
		line.Flying = v.Cancelled
		answers = append(answers, line)
	}
	return answers
}

func (j *refereeJudge) finish() (answers []any, err error) {
	answers = j.answer(j.referee.CancelProjectiles())
	return answers, j.referee.Close()
}

var (
	claimKeys  = []string{"client_tick", "ack", "recoveries"}
	playerKeys = []string{"player", "ping_ms"}
)

// readClaim reads the keys that a claim has beside its view.
func readClaim(o jsonObject) referee.Claim {
	c := referee.Claim{ClientTick: o.number("client_tick", -maxTick, maxTick)}
	if o.has("ack") {
		c.Ack = readTick(o, "ack")
	}
	if o.has("recoveries") {
		c.Recoveries = uint8(o.whole("recoveries", 0, maxTick) % 256)
	}
	return c
}

// A holdsLine is the answer to a ping.
type holdsLine struct {
	Player world.ID `json:"player"`
	Input  float64  `json:"hold_input_ms"`
	Output float64  `json:"hold_output_ms"`
}

// handlePlayer takes a line of the type claim, ping or leave.
func (j *refereeJudge) handlePlayer(kind string, o jsonObject) (answers []any, err error) {
	switch kind {
	case "claim":
		o.allowOnly(append([]string{"type", "player", "view"}, claimKeys...)...)
		player := readID(o, "player")
		claim := readClaim(o)
		claim.View = readView(o)
		if o.err() == nil && j.checkClaims {
			_, err = j.referee.Observe(player, claim)
		}
	case "ping":
		o.allowOnly("type", "player", "ping_ms")
		player := readID(o, "player")
		ping := o.number("ping_ms", 0, 60_000)
		if o.err() == nil {
			err = j.referee.SetPing(player, time.Duration(math.Round(ping*1e6)))
			input, output := j.referee.Holds(player)
			answers = []any{holdsLine{player, inMilliseconds(input), inMilliseconds(output)}}
		}
	default:
		o.allowOnly("type", "player")
		player := readID(o, "player")
		if o.err() == nil {
			j.referee.Forget(player)
		}
	}
	return answers, cmp.Or(o.err(), err)
}
