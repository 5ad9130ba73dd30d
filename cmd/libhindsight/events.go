package main

// #include "exports.h"
import "C"

import (
	"errors"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/client"
)

var errNoEvent = errors.New("no event is waiting")

//export hs_client_poll
func hs_client_poll(handle C.hs_handle, event *C.hs_event, size C.size_t) C.hs_status {
	return withClient(handle, func(s *session) error {
		return write("event", event, size, func() (C.hs_event, error) {
			for e := range s.Events() {
				if out := s.take(e); out.kind != 0 {
					return out, nil
				}
			}
			return C.hs_event{}, errNoEvent
		})
	})
}

// take converts an event and keeps its list, if it has one. One that hindsight.h
// lacks gets no kind.
func (s *session) take(event client.Event) (out C.hs_event) {
	switch e := event.(type) {
	case client.Verdict:
		s.impacts, out = e.Impacts, cVerdictEvent(e)
	case client.Hurt:
		out = C.hs_event{kind: C.HS_EVENT_KIND_HURT, attacker: C.int64_t(e.Attacker), name: cName(e.Hitbox), damage: C.int32_t(e.Damage)}
	case client.Kill:
		out = C.hs_event{kind: C.HS_EVENT_KIND_KILL, attacker: C.int64_t(e.Attacker), player: C.int64_t(e.Victim)}
	case client.Spawned:
		out = C.hs_event{kind: C.HS_EVENT_KIND_SPAWNED, yaw: C.double(e.Yaw)}
	case client.Teleported:
		out = C.hs_event{kind: C.HS_EVENT_KIND_TELEPORTED, yaw: C.double(e.Yaw)}
	case client.Joined:
		out = C.hs_event{kind: C.HS_EVENT_KIND_JOINED, player: C.int64_t(e.Player), name: cName(e.Name)}
	case client.Left:
		out = C.hs_event{kind: C.HS_EVENT_KIND_LEFT, player: C.int64_t(e.Player)}
	case client.MatchEnded:
		s.scores, out.kind = e.Scores, C.HS_EVENT_KIND_MATCH_ENDED
	case client.MapChanged:
		out.kind = C.HS_EVENT_KIND_MAP_CHANGED
	case client.Reconnecting:
		s.reason, out.kind = append([]byte(e.Reason), 0), C.HS_EVENT_KIND_RECONNECTING
	case client.Reconnected:
		out = C.hs_event{kind: C.HS_EVENT_KIND_RECONNECTED, resumed: cBool(e.Resumed)}
	case client.Signal:
		s.signal, out = e.Data, C.hs_event{kind: C.HS_EVENT_KIND_SIGNAL, player: C.int64_t(e.From)}
	}
	return out
}

func cVerdictEvent(v client.Verdict) C.hs_event {
	out := C.hs_event{
		kind: C.HS_EVENT_KIND_VERDICT, shot: C.uint32_t(v.Shot), rewind: cSeconds(v.Rewind),
		result: C.int32_t(v.Result), denial: C.int32_t(v.Denial), clamp: C.int32_t(v.Clamp),
	}
	for _, im := range v.Impacts {
		if out.damage += C.int32_t(im.Damage); im.Result == hitreg.Hit && out.player == 0 {
			out.player, out.name = C.int64_t(im.Target), cName(im.Hitbox)
		}
	}
	return out
}

//export hs_client_impacts
func hs_client_impacts(handle C.hs_handle, impacts *C.hs_impact, size, capacity C.size_t, count *C.size_t) C.hs_status {
	return withClient(handle, func(s *session) error {
		return list("impacts", impacts, size, capacity, count, s.impacts, func(im client.Impact) C.hs_impact {
			return cImpact(&hitreg.Impact{Result: im.Result, Target: im.Target, Hitbox: im.Hitbox, Damage: im.Damage})
		})
	})
}

//export hs_client_reconnect_reason
func hs_client_reconnect_reason(handle C.hs_handle, reason *C.char, capacity C.size_t, count *C.size_t) C.hs_status {
	return withClient(handle, func(s *session) error {
		return list("text", reason, 1, capacity, count, s.reason, func(b byte) C.char { return C.char(b) })
	})
}

//export hs_client_final_scores
func hs_client_final_scores(handle C.hs_handle, players *C.hs_player, size, capacity C.size_t, count *C.size_t) C.hs_status {
	return withClient(handle, func(s *session) error { return list("players", players, size, capacity, count, s.scores, cPlayer) })
}
