/** Texts that both the server and the dashboard show. */
export const MESSAGES = {
  endBeforeStart: 'The end must come after the time of publishing.',
  unexpected: 'An unexpected error occurred. Please try again later.',
  signInAgain: 'Your session has ended. Please sign in again.',
  privateSite: 'This site is private. Please give its password, or sign in.',
  notForTokens: "A token reaches only a site's content and reports. Please sign in to do this.",
  ownerOnly: "Only the page's owner can do this.",
  notForWriters: 'A writer can add drafts and propose changes, but not change what visitors see.',
  fillAllFields: 'Please fill in all fields.',
  settingsIncomplete: 'Please enter a page name and select a banner.',
  settingsSaved: 'FAQ Page data saved successfully!',
  cardDeleted: 'Content card deleted successfully',
} as const;

/** Why a site is no longer open to somebody who worked on it. */
export const FAREWELLS = {
  removed: 'You were removed from this site by its owner.',
  left: 'You have left this site.',
  deleted: 'This site has been deleted by its owner.',
} as const;
export type Farewell = keyof typeof FAREWELLS;

/** For somebody who had no other site. */
export function lastFarewell(reason: Farewell): string {
  return `${FAREWELLS[reason]} It was your only site, so your account was deleted too.`;
}

export function isFarewell(message: string): boolean {
  return Object.values(FAREWELLS).some((farewell) => message.startsWith(farewell));
}
