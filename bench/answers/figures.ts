export interface Outcome {
  answerable: boolean;
  answered: boolean;
  right: boolean;
  /** Answered right, or the right answer is shown or suggested. */
  reached: boolean;
}

export type Figures = Record<string, number | string>;
/** By title, then by row. */
export type Tables = Record<string, Record<string, Figures>>;

export function share<T>(items: T[], test: (item: T) => boolean): number | string {
  return items.length === 0 ? '' : Number((items.filter(test).length / items.length).toFixed(3));
}

export function chatFigures(outcomes: Outcome[]): Figures {
  const answerable = outcomes.filter((outcome) => outcome.answerable);
  return {
    questions: outcomes.length,
    right: share(answerable, ({ right }) => right),
    reached: share(answerable, ({ reached }) => reached),
    wrong: share(outcomes, ({ answered, right }) => answered && !right),
    'unanswerable, answered': share(
      outcomes.filter(({ answerable }) => !answerable),
      ({ answered }) => answered,
    ),
    'sure and right': share(
      outcomes.filter(({ answered }) => answered),
      ({ right }) => right,
    ),
    overall: share(outcomes, ({ answerable, answered, right }) => (answerable ? right : !answered)),
  };
}

/** `alone` has the same figures with the embedder alone. They stand in brackets. */
export function printTables(tables: Tables, alone?: Tables): void {
  for (const [title, rows] of Object.entries(tables)) {
    if (Object.keys(rows).length === 0) continue;
    const beside = (row: string, figures: Figures): Figures =>
      Object.fromEntries(
        Object.entries(figures).map(([name, value]) => {
          const other = alone?.[title]?.[row]?.[name];
          return [
            name,
            other === undefined || other === '' || name === 'questions' ? value : `${value} (${other})`,
          ];
        }),
      );
    console.log(`\n${title}${alone ? ' (in brackets: with the embedder alone)' : ''}`);
    console.table(
      Object.fromEntries(Object.entries(rows).map(([row, figures]) => [row, beside(row, figures)])),
    );
  }
}
