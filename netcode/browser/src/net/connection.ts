import { equalBytes } from "@noble/ciphers/utils.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { Ended, Lost, printable, ProtocolError } from "../errors.js";
import { concat, Reader, u16, u32 } from "./bytes.js";
import { Fragments } from "./fragments.js";
import { Inbox, WINDOW } from "./inbox.js";
import { Outbox } from "./outbox.js";
import { Kind, MIN_PACKET } from "./packet.js";
import { encodeDelay, Ping } from "./ping.js";
import { decodeProbe, encodeProbe, type Probe } from "./probe.js";
import { MAX_BODY, Sealer, type ConnectionKeys } from "./seal.js";

const Frame = { Segment: 1, Datagram: 2, Fragment: 3, Close: 4, Report: 5, EvenFragment: 6, Padding: 7 } as const;
/** A type from this on is this plus the length of a segment, which then has no field for its length. */
const SHORT_SEGMENT = 128;

export const CloseCode = { Left: 0, Refused: 1, Shutdown: 2, TimedOut: 3, Broken: 4 } as const;
/** The default text for each close code. */
const CLOSE_REASONS = [
  "the server left",
  "the server refused",
  "the server shut down",
  "timed out",
  "broken protocol",
  "kicked",
  "the match has ended",
];

/** The feature that lets the server fit its packets to the route. */
export const FEATURE_PACKET_SIZE = "packet-size";

/** Beside a frame, an acknowledgement's bitmap and a size report take at most this many bytes together. */
const MAX_BITMAP = 32;
const REPORT_SIZE = 5;
/** The most that fits beside the longest acknowledgement and the frame's type. */
export const MAX_DATAGRAM = MAX_BODY - (7 + MAX_BITMAP) - 1;
/** A segment has its number and its length too. */
const MAX_SEGMENT = MAX_DATAGRAM - 4;
const MAX_CLOSE_TEXT = Math.floor((MAX_DATAGRAM - 1) / 3); // a UTF-16 code unit takes up to 3 bytes

const KEEPALIVE_MS = 250;
/** How long an acknowledgement of segments waits for an outgoing packet to carry it. */
const ACK_DELAY_MS = 20;
/** Likewise for a size report. It is long enough for the next input to carry it. */
const REPORT_DELAY_MS = 40;
/** Once this many segments are unacknowledged, the acknowledgement waits only for `MIN_ACK_GAP_MS`. */
const ACK_EVERY = 8;
/** The least time since the last packet. It keeps a fast download within the server's limit on a client's packets. */
const MIN_ACK_GAP_MS = 5;
/** A close is never acknowledged, so it is sent several times. */
const CLOSE_COPIES = 3;

/** What a packet brought. */
export interface Delivery {
  readonly messages: Uint8Array[];
  datagram?: Uint8Array | undefined;
  /** Set if the server closed the connection. It takes effect after the messages. */
  ended?: Ended;
  /** Set if the packet was a probe, which brings nothing else. */
  probe?: Probe;
}

/** A connection after its handshake: datagrams and a reliable channel, over sealed packets. */
export class Connection {
  readonly ping = new Ping();
  private readonly sealer: Sealer;
  private readonly reset: Uint8Array;
  private readonly inbox: Inbox;
  private readonly outbox: Outbox;
  private readonly fragments = new Fragments();
  /** The highest number of a packet other than a probe, and when that packet came. */
  private highest = -Infinity;
  private highestAt = -Infinity;
  /** When a packet must leave, even an empty one. */
  private due = Infinity;
  private sentAt = -Infinity;
  private segmentsToAck = 0;
  /** Set once the server is known to take size reports. */
  private sendsReports = false;
  /** The largest packet above `MIN_PACKET` that has come since the last report. */
  private largest: { readonly sequence: number; readonly size: number } | undefined;

  constructor(
    keys: ConnectionKeys,
    private readonly send: (packet: Uint8Array) => void,
  ) {
    this.sealer = new Sealer(keys);
    this.reset = concat([Uint8Array.of(Kind.Reset), u32(keys.id)]);
    this.inbox = new Inbox(keys.first);
    this.outbox = new Outbox(keys.first, MAX_SEGMENT);
  }

  /** When `flush` next has something to send. */
  get wake(): number {
    return Math.min(this.due, this.outbox.wake);
  }

  /** Starts reporting the sizes of packets. Only a server with the feature "packet-size" understands that. */
  startSizeReports(): void {
    this.sendsReports = true;
  }

  /** Queues a message for the reliable channel. */
  sendMessage(message: Uint8Array): void {
    this.outbox.push(message);
  }

  /** Queues a message, unless too many are unacknowledged. It reports whether it did. */
  offerMessage(message: Uint8Array): boolean {
    if (!this.outbox.hasRoom) return false;
    this.outbox.push(message);
    return true;
  }

  sendDatagram(datagram: Uint8Array, now: number): void {
    this.sendPacket(now, Uint8Array.of(Frame.Datagram), datagram);
  }

  /** Sends the segments, the acknowledgement or the keepalive that is due. */
  flush(now: number): void {
    const retry = now + Math.max(this.ping.smoothed * 1.5, 50) + 50;
    for (const segment of this.outbox.takeDue(now, retry)) {
      this.sendPacket(now, Uint8Array.of(Frame.Segment), u16(segment.number), u16(segment.data.length), segment.data);
    }
    if (now >= this.due) {
      this.sendPacket(now);
    }
  }

  close(code: number, text: string, now: number): void {
    for (let i = 0; i < CLOSE_COPIES; i++) {
      this.sendPacket(now, Uint8Array.of(Frame.Close, code), utf8ToBytes(text.slice(0, MAX_CLOSE_TEXT)));
    }
  }

  /** Returns a probe's packet, for the caller to send on the route that it tests. */
  sealProbe(probe: Probe): Uint8Array {
    return this.sealer.seal(encodeProbe(probe), Kind.Probe);
  }

  /** Reports whether a packet says that the server does not know this connection. It could be forged. */
  isReset(packet: Uint8Array): boolean {
    return equalBytes(packet, this.reset);
  }

  /** Returns undefined for a packet that is not the server's, and throws for a genuine packet that does not parse. */
  receive(packet: Uint8Array, at: number): Delivery | undefined {
    const opened = this.sealer.open(packet);
    if (!opened) return undefined;
    if (packet[0] === Kind.Probe) return { messages: [], probe: decodeProbe(opened.body) };
    if (opened.sequence > this.highest) {
      this.highest = opened.sequence;
      this.highestAt = at;
    }
    this.noteSize(opened.sequence, packet.length, at);
    const body = new Reader(opened.body);
    this.readAcknowledgement(body, at);

    const delivery: Delivery = { messages: [] };
    while (body.left > 0) {
      const type = body.uint(1);
      switch (type >= SHORT_SEGMENT ? Frame.Segment : type) {
        case Frame.Segment:
          for (const message of this.readSegment(type, body, at)) {
            delivery.messages.push(message);
          }
          break;
        case Frame.Datagram:
          delivery.datagram = body.bytes();
          break;
        case Frame.Fragment:
        case Frame.EvenFragment: {
          const index = body.uint(1);
          const count = body.uint(1);
          if (type === Frame.EvenFragment) {
            body.uint(2); // the size of the datagram, which joining the parts does not need
          }
          delivery.datagram = this.fragments.receive(opened.sequence, index, count, body.bytes());
          break;
        }
        case Frame.Report:
          body.bytes(REPORT_SIZE - 1); // this client has no size to find
          break;
        case Frame.Padding:
          body.bytes();
          this.due = Math.min(this.due, at + ACK_DELAY_MS);
          break;
        case Frame.Close:
          delivery.ended = readClose(body);
          break;
        default:
          throw new ProtocolError(`a frame has the unknown type ${type}`);
      }
    }
    return delivery;
  }

  private noteSize(sequence: number, size: number, at: number): void {
    if (size <= MIN_PACKET || size < (this.largest?.size ?? 0)) return;
    this.largest = { sequence, size };
    if (this.sendsReports) {
      this.due = Math.min(this.due, at + REPORT_DELAY_MS);
    }
  }

  /** Returns the size report that is due, which is empty if none is. */
  private takeReport(): Uint8Array {
    const { largest } = this;
    if (!this.sendsReports || !largest) return new Uint8Array();
    this.largest = undefined;
    return concat([Uint8Array.of(Frame.Report), u16(largest.sequence), u16(largest.size)]);
  }

  private readAcknowledgement(body: Reader, at: number): void {
    const highestPacket = body.uint(2);
    const delay = body.uint(2);
    this.ping.acknowledge(highestPacket, delay, at);
    const missingSegment = body.uint(2);
    const bitmap = body.bytes(body.uint(1));
    this.outbox.acknowledge(missingSegment, bitmap);
  }

  private readSegment(type: number, body: Reader, at: number): Uint8Array[] {
    const number = body.uint(2);
    const data = body.bytes(type === Frame.Segment ? body.uint(2) : type - SHORT_SEGMENT);
    if (data.length === 0) throw new ProtocolError("a segment is empty");
    this.segmentsToAck++;
    const ackDue = this.segmentsToAck < ACK_EVERY ? at + ACK_DELAY_MS : Math.max(at, this.sentAt + MIN_ACK_GAP_MS);
    this.due = Math.min(this.due, ackDue);
    return this.inbox.receive(number, data);
  }

  private sendPacket(now: number, ...frame: Uint8Array[]): void {
    const highest = this.highestAt === -Infinity ? 0 : this.highest;
    const report = this.takeReport();
    const segments = this.inbox.acknowledgement(frame.length > 0 ? MAX_BITMAP - report.length : WINDOW / 8);
    const acknowledgement = [u16(highest), u16(encodeDelay(now - this.highestAt)), segments];
    this.sentAt = now;
    this.due = now + KEEPALIVE_MS;
    this.segmentsToAck = 0;
    this.ping.sent(this.sealer.next, now);
    this.send(this.sealer.seal(concat([...acknowledgement, report, ...frame])));
  }
}

function readClose(body: Reader): Ended {
  const code = body.uint(1);
  const given = printable(new TextDecoder().decode(body.bytes()));
  const text = given || (CLOSE_REASONS[code] ?? `closed with code ${code}`);
  if (code === CloseCode.Shutdown || code === CloseCode.TimedOut) return new Lost(text, code === CloseCode.Shutdown);
  return new Ended(code === CloseCode.Refused ? "refused" : "disconnected", text);
}
