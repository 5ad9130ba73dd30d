import { ProtocolError } from "../errors.js";

/** Tests a route. Whoever gets an `ask` other than 0 returns it as an `answer`, on the route that it came by. */
export interface Probe {
  readonly ask: bigint;
  readonly answer: bigint;
}

const PROBE_SIZE = 16;

export function encodeProbe({ ask, answer }: Probe): Uint8Array {
  const view = new DataView(new ArrayBuffer(PROBE_SIZE));
  view.setBigUint64(0, ask, true);
  view.setBigUint64(8, answer, true);
  return new Uint8Array(view.buffer);
}

export function decodeProbe(body: Uint8Array): Probe {
  if (body.length !== PROBE_SIZE) throw new ProtocolError(`a probe has ${body.length} bytes; want ${PROBE_SIZE}`);
  const view = new DataView(body.buffer, body.byteOffset, body.length);
  return { ask: view.getBigUint64(0, true), answer: view.getBigUint64(8, true) };
}
