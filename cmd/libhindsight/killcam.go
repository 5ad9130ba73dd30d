package main

// #include "exports.h"
import "C"

import (
	"errors"
	"math"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

var errNoKillcam = errors.New("no killcam has come")

// killcamAt returns the scene at a time in the latest killcam. Without a killcam it is empty.
func (c *gameClient) killcamAt(seconds C.double) (client.KillcamScene, error) {
	if math.IsNaN(float64(seconds)) {
		return client.KillcamScene{}, errors.New("the time in the killcam is not a number")
	}
	k := c.Killcam()
	if k == nil {
		c.killcamScene = killcamScene{}
		return client.KillcamScene{}, nil
	}
	// Rounding gives back the very nanosecond of shot_time.
	at := time.Duration(math.Round(min(max(float64(seconds), 0), k.Duration.Seconds()) * float64(time.Second)))
	if c.killcamScene.of != k || c.killcamScene.at != at {
		c.killcamScene = killcamScene{KillcamScene: k.At(at), of: k, at: at}
	}
	return c.killcamScene.KillcamScene, nil
}

//export hs_client_killcam
func hs_client_killcam(handle C.hs_handle, killcam *C.hs_killcam, size C.size_t) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		return writeStruct("killcam", killcam, size, func() (C.hs_killcam, error) {
			k := c.Killcam()
			if k == nil {
				return C.hs_killcam{}, errNoKillcam
			}
			return C.hs_killcam{
				killer:           C.int64_t(k.Killer),
				killer_name:      cName(k.KillerName),
				weapon:           cName(k.Weapon),
				ping:             cSeconds(k.Ping),
				rewind:           cSeconds(k.Rewind),
				clamp:            C.int32_t(k.Clamp),
				exact:            cBool(k.Exact),
				flight:           cSeconds(k.Flight),
				impact:           cVec(k.Impact),
				victim_pos:       cVec(k.VictimPos),
				hidden_on_server: cSeconds(k.HiddenOnServer),
				hidden_on_screen: cSeconds(k.HiddenOnScreen),
				duration:         cSeconds(k.Duration),
				shot_time:        cSeconds(k.ShotTime),
			}, nil
		})
	})
}

//export hs_client_killcam_camera
func hs_client_killcam_camera(handle C.hs_handle, seconds C.double, camera *C.hs_killcam_camera, size C.size_t) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		scene, err := c.killcamAt(seconds)
		if err != nil {
			return err
		}
		return writeStruct("camera", camera, size, func() (C.hs_killcam_camera, error) {
			if c.Killcam() == nil {
				return C.hs_killcam_camera{}, errNoKillcam
			}
			yaw, pitch := scene.Aim.Angles()
			return C.hs_killcam_camera{eye: cVec(scene.Eye), yaw: C.double(yaw), pitch: C.double(pitch)}, nil
		})
	})
}

//export hs_client_killcam_picture
func hs_client_killcam_picture(
	handle C.hs_handle, seconds C.double, entities *C.hs_entity, size, capacity C.size_t, count *C.size_t,
) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		scene, err := c.killcamAt(seconds)
		if err != nil {
			return err
		}
		return c.writePicture(entities, size, capacity, count, scene.Picture)
	})
}

//export hs_client_killcam_objects
func hs_client_killcam_objects(
	handle C.hs_handle, seconds C.double, objects *C.hs_object_state, size, capacity C.size_t, count *C.size_t,
) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		scene, err := c.killcamAt(seconds)
		if err != nil {
			return err
		}
		return c.writeObjects(objects, size, capacity, count, scene.Objects)
	})
}

//export hs_client_killcam_hitboxes
func hs_client_killcam_hitboxes(
	handle C.hs_handle, seconds C.double, id C.int64_t, hitboxes *C.hs_hitbox, size, capacity C.size_t, count *C.size_t,
) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		scene, err := c.killcamAt(seconds)
		if err != nil {
			return err
		}
		return writeHitboxes(hitboxes, size, capacity, count, entityIn(&scene, world.ID(id)))
	})
}

// entityIn returns a player or an object of a scene. For any other ID it is empty, with no hitboxes.
func entityIn(scene *client.KillcamScene, id world.ID) snapshot.Entity {
	for i := range scene.Picture {
		if scene.Picture[i].ID == id {
			return scene.Picture[i]
		}
	}
	for i := range scene.Objects {
		if scene.Objects[i].ID == id {
			return scene.Objects[i].Entity
		}
	}
	return snapshot.Entity{}
}
