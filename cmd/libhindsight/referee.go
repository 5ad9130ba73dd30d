package main

// #include "exports.h"
import "C"

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"
	"unsafe"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/referee"
	"github.com/hindsight/hindsight/world"
)

var errRecordingLost = errors.New("a recording was lost, whole or in part")

// A gameReferee is a referee whose verdicts wait to be polled.
type gameReferee struct {
	*referee.Referee
	// waiting has the oldest first, and polled is the one that was taken last.
	waiting []referee.Verdict
	polled  referee.Verdict

	// Scratch memory, kept from call to call.
	frame    frameReader
	entities []referee.Entity
}

func withReferee(handle C.hs_handle, f func(*gameReferee) error) C.hs_status {
	return call(func() error { return withValue(uint64(handle), "referee", f) })
}

func (r *gameReferee) close() error {
	if err := r.Close(); err != nil {
		return fmt.Errorf("%w: %w", errRecordingLost, err)
	}
	return nil
}

//export hs_referee_new
func hs_referee_new(mapHandle C.hs_handle, config *C.const_referee_config, configSize C.size_t,
	materials *C.const_material, materialSize, materialCount C.size_t, handle *C.hs_handle,
) C.hs_status {
	return callForHandle("referee", handle, func() (any, error) {
		c, configErr := goRefereeConfig(config, configSize)
		var mapErr, materialsErr error
		c.Map, mapErr = goMap(mapHandle)
		c.Materials, materialsErr = goMaterials(materials, materialSize, materialCount)
		if err := cmp.Or(configErr, mapErr, materialsErr); err != nil {
			return nil, err
		}
		r, err := referee.New(c)
		return &gameReferee{Referee: r}, err
	})
}

func goRefereeConfig(config *C.const_referee_config, size C.size_t) (c referee.Config, err error) {
	given, err := readStruct("config", (*C.hs_referee_config)(unsafe.Pointer(config)), size)
	if err != nil {
		return c, err
	}
	c = referee.Config{
		TickRate:    world.Rate(given.tick_rate),
		OriginSlack: float64(given.origin_slack),
		Record:      C.GoString(given.record),
		RecordCap:   int64(given.record_cap),
		WaitForDisk: given.wait_for_disk != 0,
		Metrics:     C.GoString(given.metrics),
	}
	var matchErr, slackErr, interpolationErr error
	c.Match, matchErr = readText("the match", given.match[:])
	c.ViewSlack, slackErr = goDuration("the view slack", given.view_slack, hitreg.MaxWindow)
	c.Interpolation, interpolationErr = goDuration("the interpolation", given.interpolation, hitreg.MaxWindow)
	return c, cmp.Or(matchErr, slackErr, interpolationErr)
}

//export hs_referee_set
func hs_referee_set(handle C.hs_handle, settings *C.const_referee_settings, size C.size_t) C.hs_status {
	return withReferee(handle, func(r *gameReferee) error {
		given, err := readStruct("settings", (*C.hs_referee_settings)(unsafe.Pointer(settings)), size)
		if err != nil {
			return err
		}
		var s referee.Settings
		var modeErr, tErr, windowErr, graceErr error
		s.Mode, modeErr = goEnum("HS_MODE", given.mode, hitreg.ModeFixedT)
		s.T, tErr = goDuration("t", given.t, time.Hour)
		s.Window, windowErr = goOptionalWindow("window", given.has_window, given.window)
		s.CoverGrace, graceErr = goOptionalWindow("cover_grace", given.has_cover_grace, given.cover_grace)
		if err := cmp.Or(modeErr, tErr, windowErr, graceErr); err != nil {
			return err
		}
		return r.Set(s)
	})
}

// goOptionalWindow returns a time of up to the longest window, or nil unless the flag for its field is set.
func goOptionalWindow(field string, flag C.int32_t, seconds C.double) (*time.Duration, error) {
	if flag == 0 {
		return nil, checkUnset(field, seconds)
	}
	d, err := goDuration(field, seconds, hitreg.MaxWindow)
	return &d, err
}

// checkUnset is for a field whose flag is not set. It returns an error if the field has a value, which would be ignored.
func checkUnset[T comparable](field string, value T) error {
	var zero T
	if value != zero {
		return fmt.Errorf("%s is given, but has_%[1]s is not set", field)
	}
	return nil
}

//export hs_referee_set_ping
func hs_referee_set_ping(handle C.hs_handle, player C.int64_t, seconds C.double) C.hs_status {
	return withReferee(handle, func(r *gameReferee) error {
		ping, err := goDuration("the ping", seconds, time.Minute)
		if err != nil {
			return err
		}
		return r.SetPing(world.ID(player), ping)
	})
}

//export hs_referee_holds
func hs_referee_holds(handle C.hs_handle, player C.int64_t, input, output *C.double) C.hs_status {
	return withReferee(handle, func(r *gameReferee) error {
		switch {
		case input == nil:
			return nullPointer("input")
		case output == nil:
			return nullPointer("output")
		}
		inputHold, outputHold := r.Holds(world.ID(player))
		*input = cSeconds(inputHold)
		*output = cSeconds(outputHold)
		return nil
	})
}

//export hs_referee_forget
func hs_referee_forget(handle C.hs_handle, player C.int64_t) C.hs_status {
	return withReferee(handle, func(r *gameReferee) error {
		r.Forget(world.ID(player))
		return nil
	})
}

//export hs_referee_recording
func hs_referee_recording(handle C.hs_handle, text *C.char, capacity C.size_t, count *C.size_t) C.hs_status {
	return withReferee(handle, func(r *gameReferee) error { return writeText(text, capacity, count, r.Recording()) })
}

//export hs_referee_metrics
func hs_referee_metrics(handle C.hs_handle, text *C.char, capacity C.size_t, count *C.size_t) C.hs_status {
	return withReferee(handle, func(r *gameReferee) error {
		var metrics strings.Builder
		if err := r.WriteMetrics(&metrics); err != nil {
			return err
		}
		return writeText(text, capacity, count, metrics.String())
	})
}

//export hs_referee_metrics_address
func hs_referee_metrics_address(handle C.hs_handle, text *C.char, capacity C.size_t, count *C.size_t) C.hs_status {
	return withReferee(handle, func(r *gameReferee) error { return writeText(text, capacity, count, r.MetricsAddr()) })
}
