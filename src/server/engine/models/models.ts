/** Where a text answers a question, if it does. */
export interface Reading {
  /** How far the best span is ahead of "no answer". Above 0, the reader takes it for an answer. */
  margin: number;
  /** Offsets into the text. */
  start: number;
  end: number;
}

/** The models that run on this server. Each gives undefined while it is loading, or where it is turned off. */
export interface Models {
  /** Unit vectors, centred so that unrelated texts have a cosine near 0. */
  embed(texts: string[]): Promise<Float32Array[] | undefined>;
  /** How well each text answers the question, in any language: from about -10 to 10. */
  rerank(question: string, texts: string[]): Promise<number[] | undefined>;
  /** For English only. It reads about the first 170 words. */
  read(question: string, text: string): Promise<Reading | undefined>;
}

export const NO_MODELS: Models = {
  embed: async () => undefined,
  rerank: async () => undefined,
  read: async () => undefined,
};
