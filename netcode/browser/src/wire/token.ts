const VERSION = 1;
const MAX_TEXT = 400;
/** The key follows the version, the expiry and the nonce. Two names, each after its length, follow it. */
const KEY_AT = 1 + 8 + 8;
const KEY_SIZE = 32;
const SIGNATURE_SIZE = 32;
const LEAST_SIZE = KEY_AT + KEY_SIZE + 2 + SIGNATURE_SIZE;

/**
 * Returns the public key of the server that a connect token is for, and whether it is a spectator's. The server
 * checks the other fields.
 *
 * @throws RangeError if the text is no token.
 */
export function readToken(token: string): { serverKey: Uint8Array; spectator: boolean } {
  const isBase64 = token.length <= MAX_TEXT && token.length % 4 !== 1 && /^[\w-]*$/.test(token);
  const binary = isBase64 ? atob(token.replaceAll("-", "+").replaceAll("_", "/")) : "";
  const data = Uint8Array.from(binary, (c) => c.charCodeAt(0));
  if (data.length < LEAST_SIZE || data[0] !== VERSION) {
    throw new RangeError("the connect token is damaged, or is not one");
  }
  const afterName = (rest: Uint8Array): Uint8Array => rest.subarray(1 + (rest[0] ?? 0));
  // The team and the flag for a spectator come after the names, unless both are zero.
  const [, spectator = 0] = afterName(afterName(data.subarray(KEY_AT + KEY_SIZE, -SIGNATURE_SIZE)));
  return { serverKey: data.slice(KEY_AT, KEY_AT + KEY_SIZE), spectator: spectator !== 0 };
}
