// Characters for tests, and the rigs that a client gets for them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import type { TestContext } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Client, type Rig } from "../../../../browser/src/index.js";
import { UdpTransport } from "../../../../browser/test/support/udp.js";
import { type Server, binary, scratchFile } from "./harness.js";

export const human = fileURLToPath(new URL("../../../../../../shared/data/models/quaternius-human.glb", import.meta.url));

/** Why a test that needs `human` is skipped, or false. */
export const withoutHuman = !existsSync(human) && `third-party models are not distributed with the project: no ${human}`;

/** Returns the config that `rig fit` prints for a model. */
export function fit(model: string, ...flags: string[]): string {
  return execFileSync(binary, ["rig", "fit", model, ...flags], { encoding: "utf8" });
}

/** Returns the flags that give a server a config. */
export function configured(config: string): string[] {
  return ["--config", scratchFile("game.toml", config)];
}

/** Joins a server as a spectator, and returns the first rig that it sends. */
export async function rigOf(t: TestContext, server: Server): Promise<Rig> {
  const client = new Client(() => new UdpTransport(server.game, () => false), { spectate: true, timeout: 60_000 });
  t.after(() => client.close());
  while (!client.game) {
    assert(!client.ended, client.reason);
    client.update(performance.now());
    await sleep(4);
  }
  const [rig] = client.game.rigs;
  client.close();
  return rig;
}
