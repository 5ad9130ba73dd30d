package mapfile

import (
	"path"
	"regexp"
	"strings"
)

// stockTextures gives the contents of each texture in the common/ folder of Quake 3, OpenArena,
// Xonotic and Unvanquished, as their shader scripts define it. The exception is trigger, which
// the scripts leave solid, and which is meant only for entities that are not.
var stockTextures = byName(map[contents]string{
	solid: `base1 base2 base3 black camera caulk cushion energypad forcecaulk fullclip invisible
		mirror mirror1 mirror2 noimpact nolightmap portal slick teleporter terrain terrain2
		terrain_dust timportal warpzone weapclip`,
	clip: `clip full_clip ladder metalclip missileclip outside playerclip slickplayerclip`,
	empty: `alpha_000 alpha_025 alpha_050 alpha_075 alpha_085 alpha_100 antiportal areaportal botclip
		clusterportal donotenter hintskip lightgrid monsterclip noalienbuild nobuild nodrawnonsolid
		nodrop nohumanbuild skip trigger`,
	nodraw:              `nodraw`,
	overriding:          `hint hintlocal origin subtlehint`,
	liquid | overriding: `slimecaulk slimenodraw watercaulk waternodraw`,
	lava | overriding:   `lavacaulk lavanodraw`,
})

func byName(lists map[contents]string) map[string]contents {
	all := map[string]contents{}
	for c, names := range lists {
		for name := range strings.FieldsSeq(names) {
			all[name] = c
		}
	}
	return all
}

// A texture is what the name on a face of a .map says.
type texture struct {
	name     string
	contents contents
	// game is the latest game that the name points to.
	game game
	// unknown is set for a name in common/ that is not a stock one.
	unknown bool
	// quake2Liquid is what the name suggests in Quake 2, whose liquids have no folder or prefix of
	// their own. It is empty if the name suggests no liquid.
	quake2Liquid contents
}

// quake2Folder matches the folders of Quake 2's textures, which are named for an episode and a unit.
var quake2Folder = regexp.MustCompile(`^e\du\d/$`)

// textureName returns the name of a texture in one form, whether it is from a .map or a BSP.
func textureName(fullName string) string {
	return strings.TrimPrefix(strings.ToLower(strings.ReplaceAll(fullName, `\`, "/")), "textures/")
}

// parseTexture reads the name of a texture. The games keep the truth in shader scripts and
// texture files, so this goes by their stock names and their customs.
func parseTexture(fullName string) texture {
	folder, name := path.Split(textureName(fullName))
	t := texture{name: folder + name, contents: customaryContents(folder, name)}
	switch {
	case folder == "common/":
		t.game = quake3
		stock, known := stockTextures[name]
		t.unknown = !known
		if known {
			t.contents = stock
		}
	case quake2Folder.MatchString(folder):
		t.game = quake2
	}
	switch {
	case strings.Contains(name, "lava"):
		t.quake2Liquid = lava
	case strings.Contains(name, "water"), strings.Contains(name, "slime"), strings.HasPrefix(name, "sewer"):
		t.quake2Liquid = liquid
	}
	return t
}

// customaryContents returns what a texture is usually made of, given its folder and name in lower case.
func customaryContents(folder, name string) contents {
	fluid := liquid
	if strings.Contains(name, "lava") {
		fluid = lava
	}
	switch name {
	case "clip", "full_clip", "fullclip", "playerclip", "player_clip":
		return clip
	case "hint", "hintlocal", "subtlehint", "origin":
		return overriding
	case "botclip", "monsterclip", "clip_mon", "clusterportal", "areaportal", "antiportal", "donotenter",
		"nodrop", "trigger", "hintskip", "lightgrid":
		return empty
	}
	switch {
	case strings.HasPrefix(name, "*"):
		return fluid
	case strings.Contains(folder, "liquid"):
		return fluid | overriding
	case strings.HasSuffix(folder, "sfx/") && strings.Contains(name, "fog"), strings.HasSuffix(folder, "fogs/"):
		return overriding
	case strings.HasPrefix(name, "nodraw"), name == "skip" && folder != "":
		return empty
	}
	return solid
}
