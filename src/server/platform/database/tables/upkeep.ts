export type UpkeepTables = Record<never, never>;
