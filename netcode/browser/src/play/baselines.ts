import { Codec, type CodecGame, type DecodedFrame } from "../wire/codec.js";
import { decodeOwn, type Own } from "../wire/own.js";
import type { Snapshot } from "../wire/snapshot.js";
import { historyTicks } from "../world/ticks.js";

/** What a snapshot holds, and later snapshots are deltas against. */
export interface Baseline {
  readonly frame: DecodedFrame;
  readonly own: Own;
}

/** The snapshots of the last half second, as they came, to serve as baselines. */
export class Baselines {
  private readonly byTick = new Map<number, Baseline>();
  private readonly codec: Codec;

  constructor(private readonly game: CodecGame) {
    this.codec = new Codec(game);
  }

  /** Decodes a snapshot that is newer than all before it, or returns undefined if its baseline is gone. */
  decode(snapshot: Snapshot): Baseline | undefined {
    const baseline = snapshot.baseline === undefined ? undefined : this.byTick.get(snapshot.baseline);
    if (snapshot.baseline !== undefined && !baseline) return undefined;
    const content = {
      frame: this.codec.decode(snapshot.entities, snapshot.tick, baseline?.frame),
      own: decodeOwn(snapshot.own, baseline?.own),
    };
    this.byTick.set(snapshot.tick, content);
    const oldest = snapshot.tick - historyTicks(this.game.tickRate);
    for (const tick of this.byTick.keys()) {
      if (tick < oldest) {
        this.byTick.delete(tick);
      }
    }
    return content;
  }
}
