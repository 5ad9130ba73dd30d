package spelling

import (
	"strings"
	"testing"
)

func TestOnlyACloseOptionIsMeant(t *testing.T) {
	options := strings.Fields("t map map_scale yaw pos dir center record record_cap window tick_rate on off")
	for word, want := range map[string]string{
		"windw": "window", "WINDOW": "window", "wnidow": "window", "tickrate": "tick_rate", "centre": "center", "mpa": "map",
		"position": "pos", "direction": "dir", "win": "window", "map_scal": "map_scale",
		"record_dir": "record", "password": "", "ban": "", "team": "", "x": "", "no": "", "": "", strings.Repeat("z", 1<<20): "",
	} {
		if got, found := Meant(word, options); got != want || found != (want != "") {
			t.Errorf("%.20q gives %q, want %q", word, got, want)
		}
	}
}
