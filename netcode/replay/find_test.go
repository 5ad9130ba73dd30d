package replay_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/hindsight/hindsight/netcode/replay"
)

func TestARecordingWithSeveralPathsIsListedOnce(t *testing.T) {
	file := filepath.Join("testdata", "version1.hsr")
	absolute := must(filepath.Abs(file))
	folder := t.TempDir()
	if err := os.Symlink(absolute, filepath.Join(folder, "latest.hsr")); err != nil {
		t.Skip(err)
	}
	if files := must(replay.ListRecordings(file, absolute, folder)); len(files) != 1 || files[0] != file {
		t.Errorf("the list is %q", files)
	}
}
