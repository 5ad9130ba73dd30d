package main

// #include "exports.h"
import "C"

import (
	"cmp"
	"crypto/rand"
	"encoding/hex"
	"fmt"
	"time"
	"unsafe"

	"github.com/hindsight/hindsight/netcode/client"
)

func goOptions(options *C.const_client_options, size C.size_t) (o client.Options, err error) {
	given, err := readStruct("options", (*C.hs_client_options)(unsafe.Pointer(options)), size)
	if err != nil {
		return o, err
	}
	o.Team = int(given.team)
	o.Spectate = given.spectate != 0
	o.Killcam = given.killcam != 0
	o.LinkSeed = uint64(given.link_seed)
	err = cmp.Or(readIdentity(&o, &given), readTimes(&o, &given), readWaysToSync(&o, &given))
	return o, err
}

// readIdentity sets who the player is, and where they play.
func readIdentity(o *client.Options, given *C.hs_client_options) error {
	const keySize = 32
	var nameErr, matchErr, tokenErr, passwordErr, keyErr, ticketErr error
	o.Name, nameErr = readText("the name", given.name[:])
	o.Match, matchErr = readText("the match", given.match[:])
	o.Token, tokenErr = readText("the token", given.token[:])
	o.Password, passwordErr = readText("the password", given.password[:])
	o.ServerKey, keyErr = readHex("the server's key", given.server_key[:], keySize)
	o.Ticket, ticketErr = readTicket(given.ticket[:])
	return cmp.Or(nameErr, matchErr, tokenErr, passwordErr, keyErr, ticketErr)
}

// readTicket returns a random ticket for an empty field. The client would make one too, but would keep it to itself.
func readTicket(field []C.char) (ticket [16]byte, err error) {
	saved, err := readHex("the ticket", field, len(ticket))
	copy(ticket[:], saved)
	if err == nil && ticket == [16]byte{} {
		_, err = rand.Read(ticket[:])
	}
	return ticket, err
}

// readHex returns the bytes that a field has as hexadecimal digits, or nil if it is empty.
func readHex(name string, field []C.char, size int) ([]byte, error) {
	if field[0] == 0 {
		return nil, nil
	}
	digits, _ := readText("", field) // a field with no zero byte reads as "", which fails below
	bytes, err := hex.DecodeString(digits)
	if err != nil || len(bytes) != size {
		return nil, fmt.Errorf("%s is not %d hexadecimal digits", name, 2*size)
	}
	return bytes, nil
}

func readTimes(o *client.Options, given *C.hs_client_options) error {
	var interpolationErr, timeoutErr, fallbackErr, reconnectErr error
	o.Interpolation, interpolationErr = goDuration("the interpolation", given.interpolation, time.Second)
	o.Timeout, timeoutErr = goDuration("the timeout", given.timeout, 10*time.Minute)
	o.Fallback, fallbackErr = goDuration("the fallback", given.fallback, 10*time.Minute)
	if given.reconnect < 0 {
		o.Reconnect = -1
	} else {
		o.Reconnect, reconnectErr = goDuration("the time to reconnect", given.reconnect, 24*time.Hour)
	}
	return cmp.Or(interpolationErr, timeoutErr, fallbackErr, reconnectErr)
}

func readWaysToSync(o *client.Options, given *C.hs_client_options) error {
	var syncErr, drawingErr, samplingErr, confirmationErr error
	o.Sync, syncErr = goEnum("HS_SYNC", given.sync, client.SyncLockstep)
	o.Drawing, drawingErr = goEnum("HS_DRAWING", given.drawing, client.ForecastCubic)
	o.Sampling, samplingErr = goEnum("HS_SAMPLING", given.sampling, client.SampleMessage)
	o.Confirmation, confirmationErr = goEnum("HS_CONFIRMATION", given.confirmation, client.ConfirmAdaptive)
	return cmp.Or(syncErr, drawingErr, samplingErr, confirmationErr)
}
