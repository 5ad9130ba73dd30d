package main

import (
	"errors"
	"sync"
	"testing"
)

type resource struct{ uses, closes int }

func (r *resource) close() error {
	r.closes++
	return nil
}

func TestAPanicIsAnErrorAndLeavesTheHandleFitToClose(t *testing.T) {
	r := new(resource)
	handle := newHandle(r)
	err := catchPanic(func() error {
		return withValue(handle, "resource", func(*resource) error { panic("oops") })
	})
	if !errors.Is(err, errInternal) {
		t.Errorf("got %v", err)
	}
	if err := closeHandle(handle); err != nil || r.closes != 1 {
		t.Errorf("closed %d times: %v", r.closes, err)
	}
}

func TestAHandleIsClosedOnceAndNeverUsedAfter(t *testing.T) {
	for range 200 {
		r := new(resource)
		handle := newHandle(r)
		var callers sync.WaitGroup
		for range 4 {
			callers.Go(func() {
				_ = withValue(handle, "resource", func(r *resource) error {
					r.uses++
					if r.closes > 0 {
						t.Error("it was used after it was closed")
					}
					return nil
				})
				_ = closeHandle(handle)
			})
		}
		callers.Wait()
		if r.closes != 1 || r.uses == 0 {
			t.Fatalf("used %d times and closed %d", r.uses, r.closes)
		}
	}
}
