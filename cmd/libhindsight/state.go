package main

// #include "exports.h"
import "C"

import (
	"cmp"
	"slices"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

//export hs_client_self
func hs_client_self(handle C.hs_handle, self *C.hs_self, size C.size_t) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		return writeStruct("self", self, size, func() (C.hs_self, error) {
			if !c.Playing() {
				return C.hs_self{}, client.ErrNotPlaying
			}
			p := c.Self()
			eye, aim := c.Camera()
			yaw, pitch := aim.Angles()
			weapon := min(max(p.Gun.Weapon, 0), world.MaxWeapons-1) // the server may have sent any index
			const halfTurn = 1 << 15                                // a yaw from which no recoil wraps round
			cone := c.Game().Cone(&p, world.Aim{Yaw: halfTurn})
			kickYaw, kickUp := cone.Aim.Angles()
			restYaw, _ := world.Aim{Yaw: halfTurn}.Angles()
			spawnYaw, _ := world.Aim{Yaw: p.SpawnYaw}.Angles()
			cooldownTicks := float64(max(p.Gun.Cooldown, 0)) / world.Subticks
			return C.hs_self{
				id:        C.int64_t(c.ID()),
				eye:       cVec(eye),
				yaw:       C.double(yaw),
				pitch:     C.double(pitch),
				pos:       cVec(p.Pos),
				vel:       cVec(p.Vel),
				crouch:    C.double(p.Crouch),
				health:    C.int32_t(p.Health),
				team:      C.int32_t(p.Team),
				weapon:    C.int32_t(weapon),
				ammo:      C.int32_t(p.Gun.Ammo[weapon]),
				reloading: cBool(p.Gun.Reloading > 0),
				grounded:  cBool(p.Grounded),
				frozen:    cBool(p.Frozen > 0),
				haste:     C.int32_t(p.Haste),
				missing:   C.uint32_t(p.Gun.Missing),
				limited:   C.uint32_t(p.Gun.Limited),
				reserve:   C.int32_t(p.Gun.Reserve[weapon]),

				sights:     C.double(c.Game().SightsRaised(&p)),
				spread:     C.double(cone.Spread),
				kick_right: C.double(restYaw - kickYaw),
				kick_up:    C.double(kickUp),

				lean:     C.double(p.Lean),
				platform: C.int64_t(p.Ride.Platform),

				rig: c.rigIndex(c.Rig()),

				life:      C.uint32_t(p.Life),
				warp:      C.uint32_t(p.Warp),
				spawn_yaw: C.double(spawnYaw),
				cooldown:  C.double(cooldownTicks / float64(c.Game().TickRate())),
				paused:    C.double(float64(p.Paused) / float64(c.Game().TickRate())),
			}, nil
		})
	})
}

//export hs_client_picture
func hs_client_picture(
	handle C.hs_handle, entities *C.hs_entity, size, capacity C.size_t, count *C.size_t,
) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		return c.writePicture(entities, size, capacity, count, c.Picture())
	})
}

func (c *gameClient) writePicture(entities *C.hs_entity, size, capacity C.size_t, count *C.size_t, picture []snapshot.Entity) error {
	var posed []world.Hitbox
	return writeList("entities", entities, size, capacity, count, picture, func(e snapshot.Entity) C.hs_entity {
		posed = e.Pose(posed[:0])
		return C.hs_entity{
			id:           C.int64_t(e.ID),
			life:         C.uint32_t(e.Life),
			warp:         C.uint32_t(e.Warp),
			pos:          cVec(e.Pos),
			yaw:          C.double(e.Yaw),
			pitch:        C.double(e.Pitch),
			crouch:       C.double(e.Crouch),
			team:         C.int32_t(e.Team),
			solid:        cBool(e.Solid),
			hitbox_count: C.uint32_t(len(posed)),
			lean:         C.double(e.Lean),
			rig:          c.rigIndex(e.Rig),
			animation:    cAnimation(&e),
		}
	})
}

//export hs_client_view
func hs_client_view(handle C.hs_handle, view *C.hs_view) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		return writeStruct("view", view, C.size_t(C.sizeof_hs_view), func() (C.hs_view, error) {
			if !c.Playing() {
				return C.hs_view{}, client.ErrNotPlaying
			}
			return cView(c.View()), nil
		})
	})
}

//export hs_client_hitboxes
func hs_client_hitboxes(
	handle C.hs_handle, id C.int64_t, hitboxes *C.hs_hitbox, size, capacity C.size_t, count *C.size_t,
) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		return writeHitboxes(hitboxes, size, capacity, count, c.drawnEntity(world.ID(id)))
	})
}

// drawnEntity returns a player or an object as it is drawn. For any other ID it is empty, with no hitboxes.
func (c *gameClient) drawnEntity(id world.ID) snapshot.Entity {
	if c.KindOf(id) != nil {
		objects := c.Objects()
		i, found := slices.BinarySearchFunc(objects, id, func(o client.Object, id world.ID) int { return cmp.Compare(o.ID, id) })
		if found {
			return objects[i].Entity
		}
	}
	for _, e := range c.Picture() {
		if e.ID == id {
			return e
		}
	}
	return snapshot.Entity{}
}

// writeHitboxes lists an entity's hitboxes, posed and in world space.
func writeHitboxes(hitboxes *C.hs_hitbox, size, capacity C.size_t, count *C.size_t, e snapshot.Entity) error {
	return writeList("hitboxes", hitboxes, size, capacity, count, e.Pose(nil), func(h world.Hitbox) C.hs_hitbox {
		return cHitbox(&e, h)
	})
}

//export hs_client_map
func hs_client_map(handle C.hs_handle, mapHandle *C.hs_handle) C.hs_status {
	return callForHandle("map", mapHandle, func() (m any, err error) {
		err = withValue(uint64(handle), "client", func(c *gameClient) error {
			if c.Game() == nil {
				return client.ErrNotPlaying
			}
			m = c.Game().Map()
			return nil
		})
		return m, err
	})
}

//export hs_client_players
func hs_client_players(handle C.hs_handle, players *C.hs_player, size, capacity C.size_t, count *C.size_t) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		return writeList("players", players, size, capacity, count, c.Players(), cPlayer)
	})
}

func cPlayer(p client.Player) C.hs_player {
	return C.hs_player{
		id:       C.int64_t(p.ID),
		name:     cName(p.Name),
		team:     C.int32_t(p.Team),
		alive:    cBool(p.Alive),
		kills:    C.int32_t(p.Kills),
		deaths:   C.int32_t(p.Deaths),
		weapon:   C.int32_t(p.Weapon),
		shots:    C.int32_t(p.Shots),
		hidden:   cBool(p.Hidden),
		score:    C.int32_t(p.Score),
		vel:      cVec(p.Vel),
		grounded: cBool(p.Grounded),
	}
}

//export hs_client_stats
func hs_client_stats(handle C.hs_handle, stats *C.hs_stats, size C.size_t) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		return writeStruct("stats", stats, size, func() (C.hs_stats, error) {
			s := c.Stats()
			out := C.hs_stats{
				ping:             cSeconds(s.Ping),
				hold:             cSeconds(s.Hold),
				interpolation:    cSeconds(s.Interpolation),
				queue:            cSeconds(s.Queue),
				window:           cSeconds(s.Window),
				mode:             C.int32_t(s.Mode),
				bytes_sent:       C.uint64_t(s.BytesSent),
				bytes_received:   C.uint64_t(s.BytesReceived),
				packets_received: C.uint64_t(s.PacketsReceived),
				packets_lost:     C.uint64_t(s.PacketsLost),
				corrections:      C.uint64_t(s.Corrections),
				latest_ping:      cSeconds(s.LatestPing),
				on_stream:        cBool(s.OnStream),
				lockstep_behind:  C.int32_t(s.LockstepBehind),
			}
			if game := c.Game(); game != nil {
				out.tick_rate = C.int32_t(game.TickRate())
			}
			return out, nil
		})
	})
}
