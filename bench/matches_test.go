package main

import (
	"io"
	"path/filepath"
	"testing"
	"time"
)

func TestEachMatchGetsOneRecording(t *testing.T) {
	cmd := matchesCmd{Folder: t.TempDir(), Count: 2, Length: 20 * time.Second, Bots: 2, RTT: []time.Duration{20 * ms}}
	if err := cmd.Run(io.Discard); err != nil {
		t.Fatal(err)
	}
	if files, _ := filepath.Glob(filepath.Join(cmd.Folder, "*.hsr")); len(files) != cmd.Count {
		t.Errorf("the recordings are %v", files)
	}
}
