package main

// #include "exports.h"
import "C"

import (
	"errors"
	"slices"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/world"
)

var errNoEvent = errors.New("no event is waiting")

//export hs_client_poll
func hs_client_poll(handle C.hs_handle, event *C.hs_event, size C.size_t) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		return writeStruct("event", event, size, func() (C.hs_event, error) {
			for e := range c.Events() {
				out := c.convertEvent(e)
				if out.kind != 0 {
					return out, nil
				}
			}
			return C.hs_event{}, errNoEvent
		})
	})
}

// convertEvent also keeps what does not fit in an hs_event, for the caller to fetch next.
// An event that hindsight.h lacks comes out with a kind of 0.
func (c *gameClient) convertEvent(event client.Event) (out C.hs_event) {
	switch e := event.(type) {
	case client.Verdict:
		c.impacts = e.Impacts
		c.others = e.Others
		out = cVerdictEvent(e, c.ID())
	case client.Hurt:
		out = C.hs_event{
			kind:     C.HS_EVENT_KIND_HURT,
			attacker: C.int64_t(e.Attacker),
			name:     cName(e.Hitbox),
			damage:   C.int32_t(e.Damage),
			weapon:   cName(e.Weapon),
			dir:      cVec(e.Dir),
			origin:   cVec(e.Origin),
			age:      cSeconds(time.Since(e.Arrived)),
		}
	case client.Kill:
		out = C.hs_event{
			kind:     C.HS_EVENT_KIND_KILL,
			attacker: C.int64_t(e.Attacker),
			player:   C.int64_t(e.Victim),
			name:     cName(e.Hitbox),
			weapon:   cName(e.Weapon),
			dir:      cVec(e.Dir),
			origin:   cVec(e.Origin),
		}
	case client.KillcamReady:
		out.kind = C.HS_EVENT_KIND_KILLCAM_READY
	case client.Spawned:
		out = C.hs_event{kind: C.HS_EVENT_KIND_SPAWNED, yaw: C.double(e.Yaw)}
	case client.Teleported:
		out = C.hs_event{kind: C.HS_EVENT_KIND_TELEPORTED, yaw: C.double(e.Yaw)}
	case client.Joined:
		out = C.hs_event{kind: C.HS_EVENT_KIND_JOINED, player: C.int64_t(e.Player), name: cName(e.Name)}
	case client.Left:
		out = C.hs_event{kind: C.HS_EVENT_KIND_LEFT, player: C.int64_t(e.Player)}
	case client.MatchEnded:
		c.scores = e.Scores
		c.teamScores = e.TeamScores
		c.endReason = append([]byte(e.Reason), 0)
		out = C.hs_event{
			kind:         C.HS_EVENT_KIND_MATCH_ENDED,
			player:       C.int64_t(e.Winner),
			winning_team: C.int32_t(e.WinningTeam),
		}
	case client.MapChanged:
		out.kind = C.HS_EVENT_KIND_MAP_CHANGED
	case client.Reconnecting:
		c.reconnectReason = append([]byte(e.Reason), 0)
		out.kind = C.HS_EVENT_KIND_RECONNECTING
	case client.Reconnected:
		out = C.hs_event{kind: C.HS_EVENT_KIND_RECONNECTED, resumed: cBool(e.Resumed)}
	case client.Signal:
		c.signal = e.Data
		out = C.hs_event{kind: C.HS_EVENT_KIND_SIGNAL, player: C.int64_t(e.From)}
	case client.Tracer:
		out = C.hs_event{kind: C.HS_EVENT_KIND_TRACER, attacker: C.int64_t(e.Shooter), weapon: cName(e.Weapon), pos: cVec(e.To)}
	case client.Landed:
		out = C.hs_event{
			kind:       C.HS_EVENT_KIND_LANDED,
			projectile: C.int64_t(e.ID),
			attacker:   C.int64_t(e.Shooter),
			weapon:     cName(e.Weapon),
			pos:        cVec(e.Pos),
		}
	case client.PulledBack:
		out = C.hs_event{kind: C.HS_EVENT_KIND_PULLED_BACK, pos: cVec(e.Pos)}
	case client.Pushed:
		out = C.hs_event{kind: C.HS_EVENT_KIND_PUSHED, vel: cVec(e.Vel)}
	case client.Announcement:
		c.announcement = append([]byte(e.Text), 0)
		out.kind = C.HS_EVENT_KIND_ANNOUNCEMENT
	case client.Desync:
		out = C.hs_event{kind: C.HS_EVENT_KIND_DESYNC, player: C.int64_t(e.Player), frame: C.int64_t(e.Frame)}
	}
	return out
}

// cVerdictEvent sums up what a shot did to anyone but its shooter.
func cVerdictEvent(v client.Verdict, shooter world.ID) C.hs_event {
	out := C.hs_event{
		kind:   C.HS_EVENT_KIND_VERDICT,
		shot:   C.uint32_t(v.Shot),
		rewind: cSeconds(v.Rewind),
		result: C.int32_t(v.Result),
		denial: C.int32_t(v.Denial),
		clamp:  C.int32_t(v.Clamp),
		age:    cSeconds(time.Since(v.Arrived)),
	}
	for _, im := range slices.Concat(v.Impacts, v.Others) {
		if im.Target == shooter {
			continue
		}
		out.damage += C.int32_t(im.Damage)
		if im.Result == hitreg.Hit && out.player == 0 {
			out.player = C.int64_t(im.Target)
			out.name = cName(im.Hitbox)
		}
	}
	return out
}

//export hs_client_impacts
func hs_client_impacts(handle C.hs_handle, impacts *C.hs_impact, size, capacity C.size_t, count *C.size_t) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		return writeList("impacts", impacts, size, capacity, count, c.impacts, cClientImpact)
	})
}

//export hs_client_others
func hs_client_others(handle C.hs_handle, impacts *C.hs_impact, size, capacity C.size_t, count *C.size_t) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		return writeList("impacts", impacts, size, capacity, count, c.others, cClientImpact)
	})
}

func cClientImpact(im client.Impact) C.hs_impact {
	return cImpact(&hitreg.Impact{
		Result: im.Result,
		Denial: im.Denial,
		Target: im.Target,
		Hitbox: im.Hitbox,
		Damage: im.Damage,
	})
}

//export hs_client_reconnect_reason
func hs_client_reconnect_reason(handle C.hs_handle, reason *C.char, capacity C.size_t, count *C.size_t) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		return writeList("text", reason, 1, capacity, count, c.reconnectReason, cChar)
	})
}

//export hs_client_announcement
func hs_client_announcement(handle C.hs_handle, text *C.char, capacity C.size_t, count *C.size_t) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		return writeList("text", text, 1, capacity, count, c.announcement, cChar)
	})
}

//export hs_client_final_scores
func hs_client_final_scores(
	handle C.hs_handle, players *C.hs_player, size, capacity C.size_t, count *C.size_t,
) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		return writeList("players", players, size, capacity, count, c.scores, cPlayer)
	})
}

//export hs_client_final_team_scores
func hs_client_final_team_scores(handle C.hs_handle, scores *C.int32_t, capacity C.size_t, count *C.size_t) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		return writeList("scores", scores, C.sizeof_int32_t, capacity, count, c.teamScores, cInt)
	})
}

//export hs_client_end_reason
func hs_client_end_reason(handle C.hs_handle, reason *C.char, capacity C.size_t, count *C.size_t) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		return writeList("text", reason, 1, capacity, count, c.endReason, cChar)
	})
}
