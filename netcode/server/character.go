package server

import (
	"errors"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/play/settings"
	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/rigfile"
)

// A character is the table of an animated rig.
type character struct {
	// model is the absolute path of its file.
	model string
	rigfile.Config
	// origin is "file:line: ".
	origin string
}

var characterFields = []field[character]{
	{"model", "The skinned glTF file. A relative path is taken from this file's folder.", func(c *character) value { return word{&c.model} }},
	{"name", "The name by which game logic and clients know the character.", func(c *character) value { return identifier{word{&c.Name}} }},
	{"scale", "Metres in a unit of the model. It scales the hitboxes too.", func(c *character) value { return settings.Number(&c.Scale, 1e-6, 1e6) }},
	{"fade", "How long one clip takes to replace another.", func(c *character) value { return settings.Duration(&c.Fade, time.Millisecond, time.Second) }},
}

var jointHitboxFields = func() []field[rigfile.Hitbox] {
	var fields []field[rigfile.Hitbox]
	for _, f := range hitboxFields {
		if f.name != "lean" {
			fields = append(fields, field[rigfile.Hitbox]{name: f.name, value: func(h *rigfile.Hitbox) value { return f.value(&h.Hitbox) }})
		}
	}
	return slices.Insert(fields, 1, field[rigfile.Hitbox]{name: "joint", value: func(h *rigfile.Hitbox) value { return word{&h.Joint} }})
}()

var bendFields = []field[rigfile.Bend]{
	{name: "joint", value: func(b *rigfile.Bend) value { return word{&b.Joint} }},
	{name: "pitch", value: func(b *rigfile.Bend) value { return settings.Number(&b.Pitch, -1, 1) }},
	{name: "lean", value: func(b *rigfile.Bend) value { return settings.Number(&b.Lean, -1, 1) }},
}

var clipFields = []field[rigfile.Clip]{
	{name: "name", value: func(c *rigfile.Clip) value { return word{&c.Name} }},
	{name: "gait", value: func(c *rigfile.Clip) value {
		return settings.Choice(&c.Gait, world.GaitNone, world.GaitStanding, world.GaitCrouched, world.GaitAirborne)
	}},
	{name: "speed", value: func(c *rigfile.Clip) value { return settings.Number(&c.Speed, 0, 100) }},
	{name: "heading", value: func(c *rigfile.Clip) value { return settings.Number(&c.Heading, -2*math.Pi, 2*math.Pi) }},
	{name: "rate", value: func(c *rigfile.Clip) value { return settings.Number(&c.Rate, 0.01, 100) }},
	{name: "loops", value: func(c *rigfile.Clip) value { return settings.Boolean(&c.Loops) }},
}

// characterLists are the keys of a character that hold lists of tables.
var characterLists = []string{"hitboxes", "bends", "clips"}

func characterKeys() []string { return append(fieldNames(characterFields), characterLists...) }

// loadRig loads the table rig, which has either two stances or a model.
func (c *Config) loadRig(table node) (err error) {
	given := map[string]node{}
	err = table.fields(slices.Concat(stances, characterKeys()), func(name string, n node) error {
		given[name] = n
		return nil
	})
	if err != nil {
		return err
	}
	_, hasModel := given["model"]
	for _, name := range slices.Sorted(maps.Keys(given)) {
		isStance := slices.Contains(stances, name)
		if isStance && hasModel {
			return given[name].errorf("%s: a rig with a model takes its stances from its clips; remove this table or the model", name)
		}
		if !isStance && !hasModel {
			return given[name].errorf(`%s: it is for a rig with a model, such as model = "soldier.glb"`, name)
		}
	}
	if hasModel {
		c.Rules.Rig, err = c.loadCharacter(table)
	} else {
		c.Rules.Rig, err = loadStances(table)
	}
	return err
}

func (c *Config) loadMoreRigs(list node) error {
	tables, err := list.items(world.MaxRigs - 1)
	if err != nil {
		return err
	}
	c.Rules.MoreRigs = nil
	for _, table := range tables {
		rig, err := c.loadCharacter(table)
		if err != nil {
			return err
		}
		c.Rules.MoreRigs = append(c.Rules.MoreRigs, rig)
	}
	return nil
}

// loadCharacter makes the rig of a table that has a model, and notes its source in c. A table with no lists is fitted.
func (c *Config) loadCharacter(table node) (*world.Rig, error) {
	var source character
	given := map[string]node{}
	err := table.fields(characterKeys(), func(name string, n node) error {
		given[name] = n
		return source.loadKey(name, n)
	})
	if err != nil {
		return nil, err
	}
	if source.model == "" {
		return nil, table.errorf(`the rig needs the key model, such as model = "soldier.glb"`)
	}
	model, err := source.open(filepath.Dir(table.file))
	if err != nil {
		return nil, given["model"].errorf("model: %w", err)
	}
	rig, err := model.Rig(source.Config)
	if err != nil {
		return nil, locateRigError(err, given, table)
	}
	source.Name = rig.Skeleton().Name
	source.Scale = rig.Skeleton().Scale
	source.Fade = rig.Skeleton().Fade
	source.origin = table.origin()
	c.characters = withEntry(c.characters, rig, source)
	if glb := model.GLB(); glb != nil {
		c.RigModels = withEntry(c.RigModels, rig, glb)
	}
	return rig, nil
}

// withEntry returns a copy of a map with one more entry, since copies of a Config share their maps.
func withEntry[K comparable, V any](old map[K]V, key K, value V) map[K]V {
	entries := map[K]V{}
	maps.Copy(entries, old)
	entries[key] = value
	return entries
}

func (c *character) loadKey(name string, n node) (err error) {
	switch name {
	case "hitboxes":
		c.Hitboxes, err = loadList(n, world.MaxHitboxes, loadJointHitbox)
	case "bends":
		c.Bends, err = loadList(n, world.MaxBends, func(n node, b *rigfile.Bend) error { return loadNamed(n, bendFields, b) })
	case "clips":
		c.Clips, err = loadList(n, world.MaxClips, func(n node, c *rigfile.Clip) error { return loadNamed(n, clipFields, c) })
	default:
		err = loadField(name, n, characterFields, c)
	}
	return err
}

func loadList[T any](n node, most int, load func(node, *T) error) ([]T, error) {
	items, err := n.items(most)
	list := make([]T, len(items))
	for i := 0; i < len(items) && err == nil; i++ {
		err = load(items[i], &list[i])
	}
	return list, err
}

// loadNamed loads a table that must have the first of its fields.
func loadNamed[T any](n node, fields []field[T], into *T) error {
	given, err := loadFields(n, fields, into)
	if _, named := given[fields[0].name]; err == nil && !named {
		return n.errorf("%s: it needs the key %s", n.path, fields[0].name)
	}
	return err
}

func loadJointHitbox(n node, h *rigfile.Hitbox) error {
	given, err := loadFields(n, jointHitboxFields, h)
	if err != nil {
		return err
	}
	return checkHitbox(n, given, onJoint, &h.Hitbox)
}

// open loads the character's model from a folder, and fits it if the character has no lists.
func (c *character) open(folder string) (model *rigfile.Model, err error) {
	if !filepath.IsAbs(c.model) {
		c.model = filepath.Join(folder, c.model)
	}
	c.model, err = filepath.Abs(c.model)
	if err != nil {
		return nil, err
	}
	model, err = rigfile.Load(c.model)
	if err != nil || c.Hitboxes != nil || c.Bends != nil || c.Clips != nil {
		return model, err
	}
	fitted, err := model.Fit(c.Scale)
	fitted.Name = c.Name
	fitted.Fade = c.Fade
	c.Config = fitted
	return model, err
}

// locateRigError places an error at the entry whose name the model lacks, or else at the rig's table.
func locateRigError(err error, given map[string]node, table node) error {
	e, ok := errors.AsType[*rigfile.NameError](err)
	if !ok {
		return table.errorf("%w", err)
	}
	key := "joint"
	if e.List == "clips" {
		key = "name"
	}
	entry := node{document: table.document, path: join(join(given[e.List].path, strconv.Itoa(e.Index)), key)}
	return entry.errorf("%s: %w", key, err)
}
