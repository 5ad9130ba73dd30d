package main

// #include "exports.h"
import "C"

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/world"
)

//export hs_client_field_specs
func hs_client_field_specs(
	handle C.hs_handle, specs *C.hs_field_spec, size, capacity C.size_t, count *C.size_t,
) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		all := cFieldSpecs(c.schema())
		return writeList("specs", specs, size, capacity, count, all, func(s C.hs_field_spec) C.hs_field_spec { return s })
	})
}

func cFieldSpecs(schema *world.Schema) (specs []C.hs_field_spec) {
	add := func(owner C.int32_t, kind int, fields []world.Field) {
		for _, f := range fields {
			specs = append(specs, C.hs_field_spec{
				name:    cName(f.Name),
				owner:   owner,
				kind:    C.int32_t(kind),
				bits:    C.int32_t(f.Bits),
				sent_to: C.int32_t(f.SentTo),
			})
		}
	}
	add(C.HS_FIELD_OWNER_PLAYER, noKind, schema.PlayerFields)
	add(C.HS_FIELD_OWNER_TEAM, noKind, schema.TeamFields)
	add(C.HS_FIELD_OWNER_MATCH, noKind, schema.MatchFields)
	for i, kind := range schema.Objects {
		add(C.HS_FIELD_OWNER_OBJECT, i, kind.Fields)
	}
	return specs
}

//export hs_client_field
func hs_client_field(handle C.hs_handle, id C.int64_t, name *C.const_char, value *C.int32_t) C.hs_status {
	return writeField(handle, name, value, func(c *gameClient, name string) (int, error) {
		owner, declared := "player", c.schema().PlayerFields
		if kind := c.KindOf(world.ID(id)); kind != nil {
			owner, declared = kind.Name, kind.Fields
		}
		return c.Field(world.ID(id), name), checkDeclared(owner, declared, name)
	})
}

//export hs_client_team_field
func hs_client_team_field(handle C.hs_handle, team C.int32_t, name *C.const_char, value *C.int32_t) C.hs_status {
	return writeField(handle, name, value, func(c *gameClient, name string) (int, error) {
		return c.TeamField(int(team), name), checkDeclared("team", c.schema().TeamFields, name)
	})
}

//export hs_client_match_field
func hs_client_match_field(handle C.hs_handle, name *C.const_char, value *C.int32_t) C.hs_status {
	return writeField(handle, name, value, func(c *gameClient, name string) (int, error) {
		return c.MatchField(name), checkDeclared("match", c.schema().MatchFields, name)
	})
}

// writeField sets the caller's value to what read returns. It calls read only during a match.
func writeField(
	handle C.hs_handle, name *C.const_char, value *C.int32_t, read func(c *gameClient, name string) (int, error),
) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		return writeNumber("value", value, func() (C.int32_t, error) {
			field, err := goString("name", name)
			if err != nil {
				return 0, err
			}
			if !c.Playing() {
				return 0, client.ErrNotPlaying
			}
			n, err := read(c, field)
			return C.int32_t(n), err
		})
	})
}

// checkDeclared returns an error unless a name is among the fields that the game type declares for an owner.
func checkDeclared(owner string, declared []world.Field, name string) error {
	if slices.ContainsFunc(declared, func(f world.Field) bool { return f.Name == name }) {
		return nil
	}
	var names []string
	for _, f := range declared {
		names = append(names, f.Name)
	}
	return fmt.Errorf("the game type has no %s field %.64q; it has %s", owner, name, cmp.Or(strings.Join(names, ", "), "none"))
}
