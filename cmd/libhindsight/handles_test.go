package main

import (
	"errors"
	"sync"
	"testing"
)

type resource struct {
	uses, closes int
	closeErr     error
}

func (r *resource) close() error {
	r.closes++
	return r.closeErr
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

func TestAHandleIsClosedEvenIfClosingFails(t *testing.T) {
	r := &resource{closeErr: errors.New("the disk is full")}
	handle := newHandle(r)
	if err := closeHandle(handle); !errors.Is(err, r.closeErr) {
		t.Errorf("the first close gave %v", err)
	}
	if err := closeHandle(handle); !errors.Is(err, errBadHandle) {
		t.Errorf("the second close gave %v", err)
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
