package main

// #include "exports.h"
import "C"

import (
	"errors"
	"unsafe"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/world"
)

// statuses gives each error its status. Any other error is HS_INVALID.
var statuses = []struct {
	err    error
	status C.hs_status
}{
	{nil, C.HS_OK},
	{errNoEvent, C.HS_NO_EVENT},
	{client.ErrNotPlaying, C.HS_NOT_PLAYING},
	{world.ErrDead, C.HS_DEAD},
	{world.ErrCooldown, C.HS_COOLDOWN},
	{world.ErrEmpty, C.HS_EMPTY},
	{world.ErrFrozen, C.HS_FROZEN},
	{client.ErrBusy, C.HS_BUSY},
	{errNoSetting, C.HS_NO_SETTING},
	{errNoKillcam, C.HS_NO_KILLCAM},
	{errBadHandle, C.HS_BAD_HANDLE},
	{errNullPointer, C.HS_NULL_POINTER},
	{errShortBuffer, C.HS_SHORT_BUFFER},
	{client.ErrUnreachable, C.HS_UNREACHABLE},
	{client.ErrRefused, C.HS_REFUSED},
	{client.ErrDisconnected, C.HS_DISCONNECTED},
	{errInternal, C.HS_INTERNAL},
	{errRecordingLost, C.HS_RECORDING_LOST},
}

func statusOf(err error) C.hs_status {
	for _, s := range statuses {
		if errors.Is(err, s.err) {
			return s.status
		}
	}
	return C.HS_INVALID
}

// call runs the body of an exported function. It turns an error or a panic into a status,
// and keeps the error's text for hs_last_error.
func call(body func() error) C.hs_status {
	err := catchPanic(body)
	status := statusOf(err)
	if status < 0 {
		setText(lastError(), err.Error())
	}
	return status
}

// callForHandle is like call, and gives the caller a new handle to the value that build returns.
func callForHandle(name string, handle *C.hs_handle, build func() (any, error)) C.hs_status {
	return call(func() error {
		if handle == nil {
			return nullPointer(name)
		}
		value, err := build()
		if err == nil {
			*handle = C.hs_handle(newHandle(value))
		}
		return err
	})
}

//export hs_close
func hs_close(handle C.hs_handle) C.hs_status {
	return call(func() error { return closeHandle(uint64(handle)) })
}

// hs_last_error does not go through call, which would overwrite the error that it is asked for.
//
//export hs_last_error
func hs_last_error(buffer *C.char, capacity C.size_t) C.hs_status {
	if buffer == nil {
		return C.HS_NULL_POINTER
	}
	if capacity == 0 {
		return C.HS_SHORT_BUFFER
	}
	field := unsafe.Slice(buffer, min(capacity, C.HS_ERROR_SIZE))
	if fits := setText(field, C.GoString(&lastError()[0])); !fits {
		return C.HS_SHORT_BUFFER
	}
	return C.HS_OK
}
