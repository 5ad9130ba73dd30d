import { bytesToHex, hexToBytes, randomBytes } from "@noble/hashes/utils.js";

const TICKET_SIZE = 16;
const TICKET_DIGITS = 2 * TICKET_SIZE;

/** Returns a random ticket for `Options.ticket`, as 32 hexadecimal digits. */
export function newTicket(): string {
  return bytesToHex(randomBytes(TICKET_SIZE));
}

/**
 * Returns a ticket's bytes. A ticket is a secret, so no error quotes it.
 *
 * @throws RangeError unless `newTicket` could have made it.
 */
export function parseTicket(ticket: unknown): Uint8Array {
  const want = `want ${TICKET_DIGITS} hexadecimal digits, as from newTicket() or Client.ticket`;
  if (typeof ticket !== "string") throw new RangeError(`the ticket is not a string; ${want}`);
  if (ticket.length !== TICKET_DIGITS) throw new RangeError(`the ticket has ${ticket.length} characters; ${want}`);
  if (/[^0-9a-f]/i.test(ticket)) throw new RangeError(`the ticket has a character that is not a digit; ${want}`);
  if (/^0+$/.test(ticket)) throw new RangeError(`the ticket is all zeros, for which a server keeps no session; ${want}`);
  return hexToBytes(ticket);
}
