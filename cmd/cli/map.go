package cli

import (
	"bytes"
	"fmt"
	"image/png"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hindsight/hindsight/cmd/internal/floorplan"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/mapfile"
)

type mapCmd struct {
	Check mapCheckCmd `cmd:"" help:"Load a map, and print what is in it and what was left out." example:"level.glb"`
}

type mapCheckCmd struct {
	File     string `arg:"" help:"The map."`
	MapScale string `help:"Metres per unit of the file; 0 for the format's own." default:"0" env:"HINDSIGHT_MAP_SCALE"`
	Movers   bool   `help:"Check the map as serve --movers loads it, with doors, lifts and platforms." env:"HINDSIGHT_MOVERS"`
	PNG      string `name:"png" help:"Also draw the map from above, in this file." placeholder:"FILE"`
	JSON     bool   `help:"Print JSON."`
}

type mapSummary struct {
	Triangles int `json:"triangles"`
	Spawns    int `json:"spawns"`
	Bounds    struct {
		Min [3]float32 `json:"min"`
		Max [3]float32 `json:"max"`
	} `json:"bounds"`
	// Movers counts the level's movers, whether or not they are on.
	Movers int `json:"movers"`
	// Markers counts the markers of each class.
	Markers map[string]int `json:"markers"`
	// Materials counts the triangles of each material that has a name.
	Materials map[string]int `json:"materials"`
	Warnings  []string       `json:"warnings"`
}

func (cmd *mapCheckCmd) Run(inv *invocation) error {
	var c server.Config
	if err := c.Set("map_scale", cmd.MapScale); err != nil {
		return usage(renameSetting("--map-scale", "map_scale", err))
	}
	report, err := cmd.inspect(mapfile.Options{Scale: c.MapScale, Movers: cmd.Movers})
	if err != nil {
		return err
	}
	m := report.Map
	corner := func(v world.Vec3) [3]float32 { return [3]float32{float32(v.X), float32(v.Y), float32(v.Z)} }
	summary := mapSummary{
		Triangles: m.NumTriangles(),
		Spawns:    len(m.Spawns()),
		Movers:    len(report.Movers),
		Markers:   map[string]int{},
		Materials: materialCounts(m),
		Warnings:  append([]string{}, report.Warnings...), // [] in JSON, never null
	}
	summary.Bounds.Min = corner(m.Bounds().Min)
	summary.Bounds.Max = corner(m.Bounds().Max)
	for _, k := range m.Markers() {
		summary.Markers[k.Class]++
	}
	if cmd.JSON {
		return writeJSON(inv.stdout, summary)
	}
	fmt.Fprintf(inv.stdout, "triangles  %d\nspawns     %d\nbounds     %.2f to %.2f m\n",
		summary.Triangles, summary.Spawns, summary.Bounds.Min, summary.Bounds.Max)
	cmd.printMovers(inv.stdout, report.Movers)
	fmt.Fprintf(inv.stdout, "markers    %d\n", len(m.Markers()))
	printCounts(inv.stdout, "classes", summary.Markers)
	fmt.Fprintf(inv.stdout, "materials  %d\n", len(summary.Materials))
	printCounts(inv.stdout, "materials", summary.Materials)
	fmt.Fprintf(inv.stdout, "warnings   %d\n", len(report.Warnings))
	for _, w := range report.Warnings {
		fmt.Fprintln(inv.stdout, " ", w)
	}
	return nil
}

// printMovers prints the count of each class of mover, and how to turn movers on if they are off.
func (cmd *mapCheckCmd) printMovers(w io.Writer, movers []world.Mover) {
	hint := ""
	if len(movers) > 0 && !cmd.Movers {
		hint = ", which are off; serve --movers turns them on"
	}
	fmt.Fprintf(w, "movers     %d%s\n", len(movers), hint)
	counts := map[string]int{}
	for _, m := range movers {
		counts[m.Class]++
	}
	printCounts(w, "classes", counts)
}

func materialCounts(m *world.Map) map[string]int {
	counts := map[string]int{}
	if len(m.Materials()) == 0 {
		return counts
	}
	level := m.Level()
	for _, index := range level.MaterialOf {
		counts[level.Materials[index]]++
	}
	delete(counts, "")
	return counts
}

// printCounts prints the count of each name. It shows only the first names, since every mesh of a glTF file may
// have its own.
func printCounts(w io.Writer, what string, counts map[string]int) {
	const shown = 60
	for i, name := range slices.Sorted(maps.Keys(counts)) {
		if i == shown {
			fmt.Fprintf(w, "  and %d more %s, which --json lists\n", len(counts)-shown, what)
			break
		}
		fmt.Fprintf(w, "  %4d %.80q\n", counts[name], name)
	}
}

// inspect reads the map, and writes its picture if one is wanted.
func (cmd *mapCheckCmd) inspect(opts mapfile.Options) (*mapfile.Report, error) {
	// With the arguments the wrong way round, the picture would replace the map.
	if cmd.PNG != "" && !strings.EqualFold(filepath.Ext(cmd.PNG), ".png") {
		return nil, usage(fmt.Errorf("--png: the file is %q; want a name that ends in .png", cmd.PNG))
	}
	report, err := mapfile.Inspect(cmd.File, opts)
	if err != nil || cmd.PNG == "" {
		return report, err
	}
	var picture bytes.Buffer
	if err := png.Encode(&picture, floorplan.Draw(report)); err != nil {
		return nil, err
	}
	if err := os.WriteFile(cmd.PNG, picture.Bytes(), 0o666); err != nil {
		return nil, fmt.Errorf("--png: %w", err)
	}
	return report, nil
}
