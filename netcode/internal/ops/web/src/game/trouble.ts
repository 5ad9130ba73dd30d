/** Why the game is not running smoothly. */
export interface Trouble {
  readonly words: string;
  /** What to show in place of the ping. */
  readonly ping: string;
}

/** A server that has sent nothing for this long has stalled. */
const silenceMs = 600;
/** A frame that takes longer than this is slow. */
const slowFrameMs = 150;
/** The most that one frame adds to the silence. After a stall of the page, packets may still be waiting to be read. */
const maxSilenceStepMs = 300;
/** How long a slow page is reported after its last slow frames, so that the words do not flicker. */
const slowHoldMs = 1000;

/** Tells a silent server from a slow page. */
export class TroubleDetector {
  private frameAt: number | undefined;
  private frameMs = 0;
  private bytesReceived = 0;
  private silentMs = 0;
  private heardAt = 0;
  private slow = { at: -Infinity, framesPerSecond: 0 };

  /** Takes the time of a frame and the count of bytes received so far. */
  frame(now: number, bytesReceived: number): Trouble | undefined {
    const frameMs = now - (this.frameAt ?? now);
    // One long frame is a hiccup, or a tab that was hidden.
    const shorterMs = Math.min(frameMs, this.frameMs);
    if (shorterMs > slowFrameMs) {
      this.slow = { at: now, framesPerSecond: Math.max(Math.round(1000 / shorterMs), 1) };
    }
    this.frameAt = now;
    this.frameMs = frameMs;

    if (bytesReceived === this.bytesReceived) {
      this.silentMs += Math.min(frameMs, maxSilenceStepMs);
    } else {
      this.bytesReceived = bytesReceived;
      this.silentMs = 0;
      this.heardAt = now;
    }

    if (this.silentMs >= silenceMs) {
      const seconds = Math.round((now - this.heardAt) / 1000);
      return { words: `Nothing from the server for ${seconds} s. It has stalled, or the link is down.`, ping: "no answer" };
    }
    if (now - this.slow.at < slowHoldMs) {
      return { words: `This page is slow, at ${this.slow.framesPerSecond} fps. Try a smaller window.`, ping: "unknown" };
    }
    return undefined;
  }
}
