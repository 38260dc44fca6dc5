import type { SearchStatus } from '../../../contract/search.ts';
import { plural } from '../../lib/format.ts';

export interface StatusLine {
  title: string;
  text: string;
  /** From 0 to 1, while it is loading. */
  loaded?: number;
}

function describeLoading(what: string, downloaded: number | null): string {
  return downloaded === null ? `Starting ${what}.` : `Downloading ${what}, ${Math.floor(downloaded * 100)}%.`;
}

export function describeSearch({ search, pending, downloaded, searchError }: SearchStatus): StatusLine {
  if (search === 'semantic') {
    const text =
      pending > 0
        ? `${plural(pending, 'text')} still to be read. Until then, found by words.`
        : 'Visitors find answers even when they use other words than yours.';
    return { title: 'Search by meaning', text };
  }
  if (search === 'keyword')
    return {
      title: 'Search by words only',
      text: searchError ?? 'Search by meaning is turned off on this server.',
    };
  return {
    title: 'Search by meaning is loading',
    text: `${describeLoading('its model', downloaded)} Until then, search goes by words.`,
    loaded: downloaded ?? 1,
  };
}

export function describeChecking({
  answering,
  answeringDownloaded,
  answeringError,
}: SearchStatus): StatusLine {
  if (answering === 'ready')
    return {
      title: 'Answers are checked',
      text: 'Two models check that a text really answers the question, in drafts and in chat.',
    };
  if (answering === 'off')
    return {
      title: 'Answers are not checked',
      text: `${answeringError ?? 'The two models that do it are turned off on this server.'} You get fewer drafts, and the chatbot is sure less often.`,
    };
  return {
    title: 'Answer checking is loading',
    text: `${describeLoading('its two models', answeringDownloaded)} Drafting waits for them.`,
    loaded: answeringDownloaded ?? 1,
  };
}
