package server

import (
	"cmp"
	"context"
	"log/slog"
	"strings"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/evidence/stats"
	"github.com/hindsight/hindsight/netcode/internal/link/ratelimit"
	"github.com/hindsight/hindsight/netcode/logic"
)

// The methods here are the part of an observer that deals with game types and results.

// logicLogLimit allows ten lines at once, and then one every ten seconds. A limit counts whole units a second,
// so a line costs ten of them.
var logicLogLimit = ratelimit.Limit{PerSecond: 1, Burst: 10 * logicLogCost}

const logicLogCost = 10

func (o *observer) LogicFailed(err error) {
	o.metrics.LogicFailed()
	if o.logicErrorsLogged.Allow(o.match.server.now(), logicLogLimit, logicLogCost) {
		o.log.Warn("a call of the game's logic failed, and did nothing", "error", err)
	}
}

func (o *observer) SlowHooks(slowest string, took time.Duration) {
	o.metrics.SlowHooks()
	if o.slowHooksLogged.Allow(o.match.server.now(), logicLogLimit, logicLogCost) {
		o.log.Warn("the game's hooks took longer than a tick, and delayed the match",
			"slowest", slowest, "took", took.Round(100*time.Microsecond))
	}
}

func (o *observer) MatchEnded(result logic.Result, players []stats.Scorecard) {
	o.log.Info("match ended", "reason", result.Reason, "game_type", result.GameType, "players", len(players),
		"winner", result.Winner, "winning_team", result.WinningTeam, "kills", players[0].Kills)
	for _, p := range players {
		level := slog.LevelInfo
		if len(p.Outliers) > 0 {
			level = slog.LevelWarn
		}
		o.log.Log(context.Background(), level, "player's statistics",
			"player", p.ID, "name", p.Name, "kills", p.Kills, "deaths", p.Deaths,
			"shots", p.Shots, "hits", p.Hits, "headshots", p.Headshots,
			"pulled_back", p.PulledBack, "outliers", strings.Join(p.Outliers, ","))
		for _, flag := range p.Outliers {
			if shots := p.Evidence[flag]; len(shots) > 0 {
				latest := shots[len(shots)-1]
				file := o.match.server.recordings.pathOf(cmp.Or(latest.Recording, o.match.room.Recording()))
				o.log.Warn("a player is flagged", "player", p.ID, "name", p.Name, "flag", flag, "latest_shot", latest.Shot, "recording", file)
			}
		}
	}
	o.files.endMatch()
	if result.Finished {
		o.match.rotateSoon()
	}
	if o.onResult != nil {
		defer o.countCallback(o.match.server.now())
		o.onResult(result)
	}
}
