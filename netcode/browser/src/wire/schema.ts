import { printable } from "../errors.js";
import type { Field as FieldTable } from "../fb/field.js";
import type { ObjectKind as ObjectKindTable } from "../fb/object-kind.js";
import type { Schema as SchemaTable } from "../fb/schema.js";
import { MAX_FIELDS, MAX_KINDS, shapeOf, type Field, type ObjectKind, type Schema } from "../world/schema.js";
import { list, named, present, within } from "./buffer.js";
import { readRig } from "./rig.js";
import { readCollider, Unclaimed } from "./surface.js";

const MAX_NAME = 32;

const nameOf = (t: { name(): string | null }): string => printable((t.name() ?? "").slice(0, MAX_NAME));

export function readSchema(t: SchemaTable): Schema {
  const unclaimed = new Unclaimed(present("the schema", t.bb).capacity());
  const kinds = list("kinds of object", t.objectsLength(), MAX_KINDS, (i) => t.objects(i));
  return {
    name: nameOf(t),
    objects: kinds.map((kind) => readObjectKind(kind, unclaimed)),
    playerFields: readFields(t.playerFieldsLength(), (i) => t.playerFields(i)),
    teamFields: readFields(t.teamFieldsLength(), (i) => t.teamFields(i)),
    matchFields: readFields(t.matchFieldsLength(), (i) => t.matchFields(i)),
  };
}

function readObjectKind(t: ObjectKindTable, unclaimed: Unclaimed): ObjectKind {
  const collider = t.collider();
  const standing = t.standing();
  const rig = standing ? readRig(standing, t.crouched() ?? standing) : undefined;
  return {
    name: nameOf(t),
    collider: collider ? readCollider(collider, unclaimed) : undefined,
    shootable: t.shootable(),
    touchable: t.touchable(),
    usable: t.usable(),
    alwaysSent: t.alwaysSent(),
    health: within("an object's health", t.health(), 0, 10_000),
    fields: readFields(t.fieldsLength(), (i) => t.fields(i)),
    ...shapeOf(rig),
  };
}

function readFields(count: number, fieldAt: (index: number) => FieldTable | null): Field[] {
  return list("fields", count, MAX_FIELDS, fieldAt).map((t) => ({
    name: nameOf(t),
    bits: within("the number of a field's bits", t.bits(), 0, 31),
    sentTo: named("a field's audience", t.sentTo(), ["everyone", "team", "owner"] as const),
  }));
}
