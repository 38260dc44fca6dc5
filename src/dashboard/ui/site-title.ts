import { createContext } from 'react';

/** What the browser tab's title calls the site. Empty for people who have only one. */
export const SiteTitle = createContext('');
