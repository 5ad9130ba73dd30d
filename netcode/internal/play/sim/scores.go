package sim

import "github.com/hindsight/hindsight/world"

// Score returns a player's score. In a deathmatch that is their kills.
func (s *Sim) Score(b *Body) int {
	if s.schema == nil {
		return b.Kills
	}
	return b.score
}

// SetScore is for game logic.
func (b *Body) SetScore(score int) { b.score = score }

// TeamScore returns a team's score. In a deathmatch that is its kills.
func (s *Sim) TeamScore(team int) int {
	if s.schema == nil {
		return s.world.TeamKills(team)
	}
	return s.frame.TeamScore(team)
}

// Leader returns the best score, and the team that has it or, in a game without teams, the player. Both
// are zero if it is shared.
func (s *Sim) Leader() (team int, player world.ID, best int) {
	holders := 0
	consider := func(t int, id world.ID, score int) {
		if holders == 0 || score > best {
			team = t
			player = id
			best = score
			holders = 1
		} else if score == best {
			holders++
		}
	}
	for t := 1; t <= s.rules.Teams; t++ {
		consider(t, 0, s.TeamScore(t))
	}
	if s.rules.Teams == 0 {
		for _, b := range s.bodies {
			consider(0, b.ID, s.Score(b))
		}
	}
	if holders > 1 {
		return 0, 0, best
	}
	return team, player, best
}

// Clock returns the ticks left on the clock that clients show. Until game logic sets it, it runs to
// the time limit.
func (s *Sim) Clock() world.Tick {
	if s.clockSet {
		return s.clockLeft
	}
	return s.world.TicksLeft()
}

// SetClock is for game logic.
func (s *Sim) SetClock(left world.Tick) {
	s.clockLeft = left
	s.clockSet = true
}

// storeScores puts into the frame what game logic has not put there itself.
func (s *Sim) storeScores() {
	s.frame.SetClock(s.tick, s.Clock())
	for team := 1; team <= s.rules.Teams; team++ {
		s.frame.SetTeamScore(team, s.TeamScore(team))
	}
	if s.schema != nil && len(s.schema.PlayerFields) > 0 {
		for _, b := range s.bodies {
			s.frame.SetFieldsTeam(b.ID, b.Team)
		}
	}
}

// FieldsOf returns the values of a player's fields, in the order of the schema.
func (s *Sim) FieldsOf(b *Body) (values []int) {
	if s.schema == nil {
		return nil
	}
	for i := range s.schema.PlayerFields {
		values = append(values, s.frame.Field(b.ID, i))
	}
	return values
}

// Return marks a player who has just joined as one who had left, and gives them back their fields.
func (s *Sim) Return(b *Body, fields []int) {
	b.Returned = true
	for i, value := range fields {
		s.frame.SetField(b.ID, i, value)
	}
}
