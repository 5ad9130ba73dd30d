import { equalBytes } from "@noble/ciphers/utils.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { Ended } from "../errors.js";
import { concat, Reader, u16 } from "./bytes.js";
import { Initiator } from "./noise.js";
import { Kind } from "./packet.js";
import type { ConnectionKeys } from "./seal.js";

const VERSION = 1;
const RESEND_MS = 200;
const ECHO_SIZE = 8;
const COOKIE_SIZE = 16;
const ACCEPT_SIZE = 104;

/** The client's side of the handshake. */
export class Dialer {
  /** When the next packet is due. */
  wake = -Infinity;
  private readonly prologue = concat([utf8ToBytes("HSGT"), u16(VERSION)]);
  private readonly noise: Initiator;
  private cookie: Uint8Array | undefined;

  /**
   * @param serverKey The key that the server must have, if any.
   * @param secretKey The ephemeral key, which is random unless a test fixes it.
   */
  constructor(
    private readonly serverKey?: Uint8Array,
    secretKey?: Uint8Array,
  ) {
    this.noise = new Initiator(this.prologue, secretKey);
  }

  /** Whether the server has answered a hello. */
  get hasCookie(): boolean {
    return this.cookie !== undefined;
  }

  /** Returns the hello or the init that is due. */
  poll(now: number): Uint8Array | undefined {
    if (now < this.wake) return undefined;
    this.wake = now + RESEND_MS;
    const kind = this.cookie ? Kind.Init : Kind.Hello;
    const cookie = this.cookie ?? new Uint8Array(COOKIE_SIZE);
    return concat([Uint8Array.of(kind), this.prologue, this.noise.publicKey, cookie]);
  }

  /** Returns the keys, once a packet completes the handshake. It throws `Ended` on a refusal. */
  receive(packet: Uint8Array): ConnectionKeys | undefined {
    const echo = packet.subarray(1, 1 + ECHO_SIZE);
    if (!equalBytes(echo, this.noise.publicKey.subarray(0, ECHO_SIZE))) return undefined;
    const [kind] = packet;
    const rest = new Reader(packet.subarray(1 + ECHO_SIZE));
    if (kind === Kind.Cookie && rest.left === COOKIE_SIZE) {
      // Only the first cookie is answered at once, or a server could keep the two ends in a tight loop.
      if (!this.cookie) {
        this.wake = -Infinity;
      }
      this.cookie = rest.bytes();
    } else if (kind === Kind.Refuse && rest.left >= 4) {
      const oldest = rest.uint(2);
      const newest = rest.uint(2);
      throw new Ended(
        "refused",
        `the server speaks protocol versions ${oldest} to ${newest}, and this client speaks ${VERSION}`,
      );
    } else if (kind === Kind.Accept && rest.left === ACCEPT_SIZE) {
      return this.accept(rest.bytes());
    }
    return undefined;
  }

  private accept(message: Uint8Array): ConnectionKeys | undefined {
    const agreement = this.noise.finish(message);
    if (!agreement) return undefined;
    const { serverKey, sendKey, receiveKey } = agreement;
    if (this.serverKey && !equalBytes(serverKey, this.serverKey)) {
      throw new Ended("refused", `the server's key is ${bytesToHex(serverKey)}; want ${bytesToHex(this.serverKey)}`);
    }
    const payload = new Reader(agreement.payload);
    const id = payload.uint(4);
    const first = payload.uint(4);
    return { id, first, sendKey, receiveKey };
  }
}
