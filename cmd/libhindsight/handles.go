package main

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
)

var (
	errBadHandle = errors.New("bad handle")
	errInternal  = errors.New("a bug in libhindsight")
)

// handles maps each open handle to its *object. Handles count up and are never
// reused, so a stale handle cannot name a newer object.
var (
	handles    sync.Map
	lastHandle atomic.Uint64
)

// An object is what a handle names: a map, a collider, a judge, a referee or a client.
type object struct {
	value any // never replaced, so its type can be tested without the lock

	mu     sync.Mutex // guards closed, and everything that value points to
	closed bool
}

func newHandle(value any) uint64 {
	handle := lastHandle.Add(1)
	handles.Store(handle, &object{value: value})
	return handle
}

// withObject calls f while it holds the lock of a handle's object.
func withObject(handle uint64, f func(*object) error) error {
	if found, ok := handles.Load(handle); ok {
		o := found.(*object)
		o.mu.Lock()
		defer o.mu.Unlock()
		if !o.closed {
			return f(o)
		}
	}
	return notOpen(handle)
}

func notOpen(handle uint64) error {
	return fmt.Errorf("%w: %d has been closed, or was never given out", errBadHandle, handle)
}

// valueAs returns the value of a handle's object, which must be a T. kind is the word for a T in an error.
func valueAs[T any](o *object, handle uint64, kind string) (T, error) {
	value, ok := o.value.(T)
	if !ok {
		return value, fmt.Errorf("%w: %d is not a %s", errBadHandle, handle, kind)
	}
	return value, nil
}

// immutableValue returns a handle's value, which must be a T that never changes. It takes no lock, so a
// caller that holds one cannot deadlock, whichever handle it was given.
func immutableValue[T any](handle uint64, kind string) (value T, err error) {
	found, ok := handles.Load(handle)
	if !ok {
		return value, notOpen(handle)
	}
	return valueAs[T](found.(*object), handle, kind)
}

// withValue calls f with a handle's value, which must be a T, while it holds the object's lock.
// kind is the word for a T in an error, such as "map".
func withValue[T any](handle uint64, kind string, f func(T) error) error {
	return withObject(handle, func(o *object) error {
		value, err := valueAs[T](o, handle, kind)
		if err != nil {
			return err
		}
		return f(value)
	})
}

// closeHandle frees a handle's value, after any call that is using it has returned. The handle is closed even
// if its value reports an error.
func closeHandle(handle uint64) error {
	return withObject(handle, func(o *object) error {
		o.closed = true
		handles.Delete(handle)
		if c, ok := o.value.(interface{ close() error }); ok {
			return c.close()
		}
		return nil
	})
}

// catchPanic turns a panic, which would end the caller's process, into an error.
func catchPanic(f func() error) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("%w: %v", errInternal, p)
		}
	}()
	return f()
}
