/** A failure whose message an owner can act on. It never holds the API key. */
export class WriterError extends Error {
  /** `reply`: one reply was unusable, and the next request may well succeed. `service`: none will. */
  readonly scope: 'reply' | 'service';

  constructor(scope: 'reply' | 'service', message: string) {
    super(message);
    this.scope = scope;
  }
}
