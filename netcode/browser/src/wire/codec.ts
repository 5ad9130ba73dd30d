import { ProtocolError } from "../errors.js";
import type { Frame, ObjectSlot, PlayerInFrame, ScoreRow } from "../world/frame.js";
import { MAX_PLAYERS, type Rules } from "../world/rules.js";
import { MAX_KINDS, MAX_OBJECTS, objectId } from "../world/schema.js";
import type { Simulation } from "../world/simulation.js";
import { BitReader } from "./bits.js";
import { readRow, readTable, readValues, type Layout, type Table } from "./layout.js";
import { PlayersReader } from "./players.js";
import {
  NO_STATE,
  OBJECT_LAYOUT,
  RECKONED_LAYOUT,
  travel,
  unpackAnimation,
  unpackEntity,
  unpackPlayer,
  withClips,
  type PackedState,
  type StateLayout,
} from "./state.js";

/** What decoding depends on. */
export type CodecGame = Pick<Simulation, "rules" | "kinds" | "tickRate">;

/** An object is unpacked only when its row changes, so one at rest costs nothing unless it is animated. */
interface ObjectRow extends ObjectSlot {
  readonly state: PackedState;
}

/** A frame, with the whole numbers that later snapshots are deltas against. */
export interface DecodedFrame extends Frame {
  readonly playerRows: readonly PackedState[];
  readonly objects: readonly ObjectRow[];
}

const NO_OBJECT: ObjectRow = { state: NO_STATE, hidden: false, object: undefined, values: [] };
const NO_SCORE: ScoreRow = { score: 0, values: [] };
const SCORE_LAYOUT: Layout<"score"> = [{ score: [32, 0] }];

/** The layouts of one game's states. */
interface Layouts {
  readonly reckoned: StateLayout;
  readonly object: StateLayout;
}

const animatesPlayers = ({ rigs }: Rules): boolean => rigs.some(({ skeleton }) => skeleton);
const animatesObjects = ({ schema }: Rules): boolean => schema.objects.some(({ rig }) => rig?.skeleton);

function layoutsOf(rules: Rules): Layouts {
  return {
    reckoned: animatesPlayers(rules) ? withClips(RECKONED_LAYOUT) : RECKONED_LAYOUT,
    object: animatesObjects(rules) ? withClips(OBJECT_LAYOUT) : OBJECT_LAYOUT,
  };
}

/**
 * Reads the delta of one frame. It has three parts, each of whole bytes: the players, the objects, and the
 * scores with the players' fields.
 */
class FrameReader {
  /** @param age How many ticks older the baseline is. */
  constructor(
    private readonly bits: BitReader,
    private readonly game: CodecGame,
    private readonly layouts: Layouts,
    private readonly age: number,
  ) {}

  players(baseline: readonly PackedState[]): readonly PackedState[] {
    const { bits, game, layouts } = this;
    const reckoned = bits.flag();
    const table: Table<PackedState> = {
      what: "players",
      maxRows: MAX_PLAYERS,
      empty: NO_STATE,
      readRow: (was) => readRow(bits, layouts.reckoned, was),
    };
    const rows = reckoned
      ? readTable(bits, table, baseline)
      : new PlayersReader(bits, game, this.age, animatesPlayers(game.rules)).read(baseline);
    bits.align();
    return rows;
  }

  objects(baseline: readonly ObjectRow[]): Pick<DecodedFrame, "objects" | "partial"> {
    const { bits } = this;
    if (!this.game.kinds.any) return { objects: baseline, partial: false };
    const table: Table<ObjectRow> = {
      what: "objects",
      maxRows: MAX_OBJECTS,
      empty: NO_OBJECT,
      readRow: (was, slot) => this.object(was, slot),
    };
    const objects = readTable(bits, table, baseline);
    const partial = bits.flag();
    bits.align();
    return { objects, partial };
  }

  scores(baseline: readonly ScoreRow[]): readonly ScoreRow[] {
    const { bits } = this;
    const { teams, schema } = this.game.rules;
    const table: Table<ScoreRow> = {
      what: "scores",
      maxRows: 1 + teams,
      empty: NO_SCORE,
      readRow: (was, team) => ({
        score: readRow(bits, SCORE_LAYOUT, { score: was.score }).score,
        values: readValues(bits, team === 0 ? schema.matchFields : schema.teamFields, was.values),
      }),
    };
    return readTable(bits, table, baseline);
  }

  playerValues(baseline: Frame["playerValues"]): Frame["playerValues"] {
    const { playerFields } = this.game.rules.schema;
    if (playerFields.length === 0) return baseline;
    const table: Table<readonly number[]> = {
      what: "players' fields",
      maxRows: MAX_PLAYERS,
      empty: [],
      readRow: (was) => readValues(this.bits, playerFields, was),
    };
    return readTable(this.bits, table, baseline);
  }

  private object(baseline: ObjectRow, slot: number): ObjectRow {
    const afresh = this.bits.flag();
    const was = afresh ? NO_OBJECT : baseline;
    const state = this.moving(was.state);
    const hidden = state.hidden === 1;
    if (state.kind === 0) return { ...NO_OBJECT, state, hidden };
    const id = objectId(slot, state.kind - 1, state.life);
    const kind = state.kind <= MAX_KINDS ? this.game.kinds.of(id) : undefined;
    if (!kind) throw new ProtocolError("an object is of a kind that the game lacks");
    const entity = unpackEntity(id, state, kind.rig, 0, this.game.tickRate);
    const object = { ...entity, kind, collider: kind.collider, health: state.health };
    return { state, hidden, object, values: readValues(this.bits, kind.fields, was.values) };
  }

  /** Reads an object whose position was sent against the one that its old and new velocities predict. */
  private moving(was: PackedState): PackedState {
    const { age } = this;
    const { tickRate } = this.game;
    const state = readRow(this.bits, this.layouts.object, was);
    state.x = (state.x + travel(was.vx, state.vx, age, tickRate)) | 0;
    state.y = (state.y + travel(was.vy, state.vy, age, tickRate)) | 0;
    state.z = (state.z + travel(was.vz, state.vz, age, tickRate)) | 0;
    return state;
  }
}

/** Decodes the frames of one game. */
export class Codec {
  private readonly layouts: Layouts;

  constructor(private readonly game: CodecGame) {
    this.layouts = layoutsOf(game.rules);
  }

  /** Returns the frame of a tick: its baseline, or the empty frame, with a delta applied. */
  decode(delta: Uint8Array, tick: number, baseline?: DecodedFrame): DecodedFrame {
    const age = baseline ? tick - baseline.tick : 0;
    const reader = new FrameReader(new BitReader(delta), this.game, this.layouts, age);
    const playerRows = reader.players(baseline?.playerRows ?? []);
    const { objects: objectRows, partial } = reader.objects(baseline?.objects ?? []);
    const scores = reader.scores(baseline?.scores ?? []);
    const playerValues = reader.playerValues(baseline?.playerValues ?? []);
    const players = this.unpackPlayers(playerRows, tick);
    const objects = animatesObjects(this.game.rules) ? objectRows.map((row) => this.animated(row, tick)) : objectRows;
    return { tick, players, playerRows, objects, partial, scores, playerValues };
  }

  private unpackPlayers(rows: readonly PackedState[], tick: number): Map<number, PlayerInFrame> {
    const { rigs } = this.game.rules;
    const players = new Map<number, PlayerInFrame>();
    for (const [slot, state] of rows.entries()) {
      if (state.kind === 0) continue;
      const rig = rigs[Math.min(state.rig, rigs.length - 1)] ?? rigs[0];
      players.set(slot + 1, unpackPlayer(slot + 1, state, rig, tick, this.game.tickRate));
    }
    return players;
  }

  /** Returns an object's row with its animation at a tick. Its clips play on while the row stays the same. */
  private animated(row: ObjectRow, tick: number): ObjectRow {
    const { object, state } = row;
    if (!object?.rig?.skeleton) return row;
    return { ...row, object: { ...object, animation: unpackAnimation(state, object.rig, tick, this.game.tickRate) } };
  }
}
