package bots

import (
	"testing"

	"go.uber.org/goleak"
)

// gnet's pool starts two goroutines when it is imported.
func TestMain(m *testing.M) { goleak.VerifyTestMain(m, goleak.IgnoreCurrent()) }
