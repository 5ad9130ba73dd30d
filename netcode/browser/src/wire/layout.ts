import { ProtocolError } from "../errors.js";
import type { Field } from "../world/schema.js";
import type { BitReader } from "./bits.js";

// The parts that deltas are made of: rows, a game's own fields, and tables of rows.

/** Columns that tend to change together, in the order in which they travel. A value wraps at its width. */
type Group<Name extends string> = Readonly<Partial<Record<Name, readonly [width: number, order: number]>>>;

/** The groups of a row, in the order in which they travel. */
export type Layout<Name extends string> = readonly Group<Name>[];

/** Returns a row whose every column is 0. */
export function zeroRow<Name extends string>(names: readonly Name[]): Readonly<Record<Name, number>> {
  return Object.fromEntries(names.map((name) => [name, 0])) as Record<Name, number>;
}

/** Returns a copy of a row with a delta applied. Each group has a flag and, if it is set, its columns' changes. */
export function readRow<Name extends string>(
  bits: BitReader,
  layout: Layout<NoInfer<Name>>,
  baseline: Readonly<Record<Name, number>>,
): Record<Name, number> {
  const row: Record<Name, number> = { ...baseline };
  for (const group of layout) {
    const changed = bits.flag();
    if (!changed) continue;
    for (const name of Object.keys(group) as Name[]) {
      const [width, order] = group[name] as readonly [number, number];
      const sum = row[name] + bits.signed(order);
      row[name] = width === 32 ? sum | 0 : sum & ((1 << width) - 1);
    }
  }
  return row;
}

/** Returns the values of a game's own fields, with a delta applied. Any that a list lacks is 0. */
export function readValues(bits: BitReader, fields: readonly Field[], baseline: readonly number[]): readonly number[] {
  const anyChanged = fields.length > 0 && bits.flag();
  if (!anyChanged) return baseline;
  return fields.map((field, i) => {
    const changed = bits.flag();
    return changed ? bits.bits(field.bits || 32) | 0 : (baseline[i] ?? 0);
  });
}

/** Describes a table whose rows are never changed in place, so that snapshots can share them. */
export interface Table<Row> {
  /** What the rows are of, for errors. */
  readonly what: string;
  readonly maxRows: number;
  /** The baseline of a row past the end. */
  readonly empty: Row;
  /** Returns a row with its delta applied. */
  readonly readRow: (baseline: Row, index: number) => Row;
}

/** Returns a table's rows with a delta applied. It lists the rows that have changed, and then the change in length. */
export function readTable<Row>(bits: BitReader, table: Table<Row>, baseline: readonly Row[]): readonly Row[] {
  const { what, maxRows, empty } = table;
  const changes = new Map<number, Row>();
  let next = 0;
  for (;;) {
    const adjacent = bits.flag();
    const gap = adjacent ? 0 : bits.number(0);
    if (!adjacent && gap === 0) break;
    const index = next + gap;
    if (index >= maxRows) throw new ProtocolError(`a snapshot has over ${maxRows} rows of ${what}`);
    changes.set(index, table.readRow(baseline[index] ?? empty, index));
    next = index + 1;
  }
  const length = baseline.length + bits.signed(0);
  if (length < next || length > maxRows) {
    throw new ProtocolError(`a snapshot has ${length} rows of ${what}; want ${next} to ${maxRows}`);
  }
  if (changes.size === 0 && length === baseline.length) return baseline;
  return Array.from({ length }, (_, i) => changes.get(i) ?? baseline[i] ?? empty);
}
