/** The fields that differ. Saving only these leaves alone what a colleague has changed meanwhile. */
export function changedFields<Fields extends object>(saved: Fields, edited: Fields): Partial<Fields> {
  const names = Object.keys(edited) as (keyof Fields)[];
  const changed = names.filter((name) => JSON.stringify(saved[name]) !== JSON.stringify(edited[name]));
  return Object.fromEntries(changed.map((name) => [name, edited[name]])) as Partial<Fields>;
}
