package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
)

type recordingCmd struct {
	sideBySide `embed:""`
}

type recordingCost struct {
	cpuCost
	Size float64 `json:"mb_per_minute"`
}

// Run measures servers with and without recording.
func (cmd *recordingCmd) Run(w io.Writer) error {
	folder, err := os.MkdirTemp("", "recordings")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }() // if this fails, the system clears its temporary folder
	var cost recordingCost
	cost.cpuCost, err = cmd.compare([]any{"--set=record=off"}, []any{"--set=record=" + folder})
	if err != nil {
		return err
	}
	files, _ := filepath.Glob(filepath.Join(folder, "*.hsr"))
	recorders := cmd.Rounds * cmd.Pairs
	if len(files) < recorders {
		return fmt.Errorf("%d servers left %d recordings", recorders, len(files))
	}
	for _, file := range files {
		info, err := os.Stat(file)
		if err != nil {
			return err
		}
		cost.Size += float64(info.Size()) / 1e6 / cmd.Duration.Minutes() / float64(recorders)
	}
	return (&output{JSON: cmd.JSON}).show(w, &cost)
}

func (c *recordingCost) writeTables(w io.Writer) {
	fmt.Fprintf(w, "CPU without\tCPU with\tratio\tMB a minute, for %d players\t\n%.2f s\t%.2f s\t%.3f\t%.2f\t\n",
		botsOnEachServer, c.Without, c.With, c.Ratio, c.Size)
}
