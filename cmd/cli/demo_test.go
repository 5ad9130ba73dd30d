package cli

import (
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/world"
)

// demoFloor is a Quake level with a floor and a spawn point.
const demoFloor = `{
"classname" "worldspawn"
{
( -512 0 0 ) ( -512 1 0 ) ( -512 0 1 ) stone 0 0 0 1 1
( 512 0 0 ) ( 512 0 1 ) ( 512 1 0 ) stone 0 0 0 1 1
( 0 -512 0 ) ( 0 -512 1 ) ( 1 -512 0 ) stone 0 0 0 1 1
( 0 512 0 ) ( 1 512 0 ) ( 0 512 1 ) stone 0 0 0 1 1
( 0 0 -16 ) ( 1 0 -16 ) ( 0 1 -16 ) stone 0 0 0 1 1
( 0 0 0 ) ( 0 1 0 ) ( 1 0 0 ) stone 0 0 0 1 1
}
}
{
"classname" "info_player_deathmatch"
"origin" "0 0 32"
}
`

const demoFlags = `{
"classname" "team_CTF_redflag"
"origin" "-256 0 32"
}
{
"classname" "team_CTF_blueflag"
"origin" "256 0 32"
}
`

func TestTheDemoPlaysCaptureTheFlagWhereItCan(t *testing.T) {
	level := func(text string) string {
		path := filepath.Join(t.TempDir(), "level.map")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	own := logic.GameType{Name: "own", New: func() logic.Hooks { return logic.Hooks{} }}
	// An empty game type leaves the choice to the server.
	for name, test := range map[string]struct {
		base                  server.Config
		level, gameType, want string
	}{
		"the arena":             {want: "ctf"},
		"a level with flags":    {level: level(demoFloor + demoFlags), want: "ctf"},
		"a level without flags": {level: level(demoFloor)},
		"a given game type":     {gameType: "elimination", want: "elimination"},
		"a studio's game type":  {base: server.Config{GameTypes: []logic.GameType{own}}},
		"three teams":           {base: server.Config{Rules: world.Rules{Teams: 3}}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Setenv("HINDSIGHT_MAP", test.level)
			t.Setenv("HINDSIGHT_GAME_TYPE", test.gameType)
			c, err := demoConfig(&invocation{base: test.base, stderr: io.Discard}, newSettingFlags(demoSettings))
			if err != nil || c.GameType != test.want {
				t.Errorf("the game type is %q, want %q: %v", c.GameType, test.want, err)
			}
			if !c.Movers || !c.Animate || len(c.Rules.Weapons) != len(world.BuiltInWeapons()) {
				t.Errorf("movers is %t and animate %t, with %d weapons", c.Movers, c.Animate, len(c.Rules.Weapons))
			}
		})
	}
}
