export const MAX_PACKET = 1200;
/** The size that every route carries. This client sends nothing larger, so it has no size to find. */
export const MIN_PACKET = 548;

/** The first byte of a packet. */
export const Kind = { Hello: 1, Cookie: 2, Refuse: 3, Init: 4, Accept: 5, Sealed: 6, Probe: 7, Reset: 8, Short: 9 } as const;
