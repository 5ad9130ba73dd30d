/** What some windows would have done to a set of shots. The twin of replay.Advice in Go. */
export interface Advice {
  shots: number;
  recommended_ms: number;
  reason: string;
  recommended_cover_grace_ms: number;
  cover_grace_reason: string;
  recommended_t_ms: number;
  t_reason: string;
  windows: (WindowCounts & { by_ping: PingCounts[] })[];
}

export interface Counts {
  shots: number;
  clamped: number;
  changed: number;
  hits: number;
  hits_lost: number;
  hits_behind_cover: number;
}

export interface WindowCounts extends Counts {
  window_ms: number;
}

export interface PingCounts extends Counts {
  from_ms: number;
  /** The last band has none. */
  to_ms?: number;
}
