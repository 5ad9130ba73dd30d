/** How long a request that failed waits before it is made again, in milliseconds. */
const retryTime = 2000;

/** Keeps the answer to the latest question. It has one request under way at most, so a slow server gets no backlog. */
export class Latest<Question, Answer> {
  answer: Answer | undefined;
  /** Why the last request failed, or "". */
  problem = "";
  private wanted = "";
  private answered = "";
  private waiting = false;
  private retryAt = 0;

  constructor(private readonly request: (question: Question) => Promise<Answer>) {}

  /** Reports whether the answer is to the latest question. */
  get current(): boolean {
    return this.wanted === this.answered;
  }

  /** Is called in each frame, and makes a request if the question has changed. */
  ask(question: Question): void {
    const key = JSON.stringify(question);
    const isRepeat = key === this.wanted;
    this.wanted = key;
    if (this.waiting || this.current || (isRepeat && performance.now() < this.retryAt)) return;
    void this.send(question, key);
  }

  private async send(question: Question, key: string): Promise<void> {
    this.waiting = true;
    try {
      this.answer = await this.request(question);
      this.answered = key;
      this.problem = "";
    } catch (error) {
      this.problem = messageOf(error);
      this.retryAt = performance.now() + retryTime;
    }
    this.waiting = false;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
