import type { ActivityLine } from '../../../contract/activity.ts';
import type { EventType } from '../../../contract/events.ts';
import { languageName } from '../../../contract/languages.ts';
import { plural } from '../../lib/format.ts';

/** Stands in a sentence where the thing is named. */
const THING = '{}';

const ADDED: Record<string, string> = {
  published: 'added and published {}',
  generated: 'had Askwell draft {}',
};

const SETTINGS: Record<string, string> = {
  pageName: "the page's name",
  categoryNumber: 'the number of keyword categories',
  untranslatedNames: 'the names that are not translated',
  darkMode: 'dark mode',
  accentColor: 'the accent colour',
  contactEmail: 'the contact address',
  storeInBrowser: "what is stored in visitors' browsers",
  chatCardsChosen: 'which cards the chatbot may quote',
  chatRetentionDays: 'how long chats are kept',
};

function settingNames(names: string): string {
  const inWords = (name: string): string =>
    SETTINGS[name] ?? `the ${name.replace(/[A-Z]/g, ' $&').toLowerCase()}`;
  return new Intl.ListFormat('en-GB').format(names.split(',').map(inWords));
}

function whose({ detail, count }: ActivityLine): string {
  return `${detail ? `${detail}'s` : 'their own'} ${count === 1 ? 'change' : 'changes'} to {}`;
}

function inRole({ detail }: ActivityLine): string {
  return detail ? ` as a ${detail}` : '';
}

function translationOf({ detail }: ActivityLine): string {
  return `the ${languageName(detail ?? 'und')} translation of {}`;
}

const DEEDS: Record<EventType, string | ((line: ActivityLine) => string)> = {
  'faq.created': ({ detail, count }) =>
    ADDED[detail ?? ''] ?? `added {} as ${count === 1 ? 'a draft' : 'drafts'}`,
  'faq.updated': 'edited {}',
  'faq.published': 'published {}',
  'faq.unpublished': 'unpublished {}',
  'faq.scheduled': 'set {} to go live later',
  'faq.deleted': 'moved {} to the bin',
  'faq.restored': 'brought {} back from the bin',
  'faq.purged': 'deleted {} for good',
  'faq.merged': 'merged duplicates into {}',
  'faq.reordered': 'changed the order of the FAQs',
  'faq.stale': 'found that {} may be out of date',
  'section.created': 'added {}',
  'section.updated': 'changed {}',
  'section.deleted': 'deleted {}',
  'section.reordered': 'changed the order of the sections',
  'proposal.made': ({ count }) => `proposed ${count === 1 ? 'a change' : 'changes'} to {}`,
  'proposal.approved': (line) => `approved ${whose(line)}`,
  'proposal.returned': (line) => `sent back ${whose(line)}`,
  'proposal.discarded': (line) => `discarded ${whose(line)}`,
  'translation.updated': (line) => `wrote ${translationOf(line)}`,
  'translation.published': (line) => `published ${translationOf(line)}`,
  'translation.unpublished': (line) => `unpublished ${translationOf(line)}`,
  'translation.proposed': (line) => `proposed changing ${translationOf(line)}`,
  'translation.approved': (line) => `approved changing ${translationOf(line)}`,
  'translation.returned': (line) => `sent back a change to ${translationOf(line)}`,
  'translation.discarded': (line) => `discarded a change to ${translationOf(line)}`,
  'card.created': 'added {}',
  'card.updated': 'changed {}',
  'card.deleted': 'moved {} to the bin',
  'card.restored': 'brought {} back from the bin',
  'card.purged': 'deleted {} for good',
  'import.finished': 'imported {}',
  'import.undone': 'undid the import of {}',
  'redirect.saved': 'set where the old address {} leads',
  'redirect.removed': 'removed the old address {}',
  'settings.updated': ({ detail }) => `changed ${detail ? settingNames(detail) : 'the settings'}`,
  'domain.set': 'put the site at {}',
  'domain.removed': 'stopped using the domain {}',
  'access.made-private': 'made the site private',
  'access.made-public': 'made the site public',
  'access.password-set': "set the site's password",
  'access.password-removed': "removed the site's password",
  'access.secret-renewed': 'renewed the secret that signs links',
  'model.connected': 'connected the language model {}',
  'model.disconnected': 'disconnected the language model',
  'message.received': ({ count }) =>
    `left ${count === 1 ? 'a message' : plural(count, 'message')} in the inbox`,
  'token.created': ({ detail }) => `made the token “{}”, which can ${detail}`,
  'token.revoked': 'revoked the token “{}”',
  'gap.opened': 'found a question that has no answer',
  'webhook.added': 'added a webhook to {}',
  'webhook.changed': 'changed the webhook to {}',
  'webhook.removed': 'removed the webhook to {}',
  'webhook.switched-off': 'switched off the webhook to {}, which no longer takes deliveries',
  'person.invited': (line) => `invited {}${inRole(line)}`,
  'person.uninvited': 'withdrew the invitation to {}',
  'person.joined': (line) => `joined${inRole(line)}`,
  'person.left': 'left',
  'person.removed': 'removed {}',
  'person.made-colleague': 'made {} a colleague',
  'person.made-writer': 'made {} a writer',
  'person.made-owner': 'handed the site over to {}',
  'site.created': 'created this site',
};

export function isAboutFaqs({ type }: ActivityLine): boolean {
  return /^(?:faq|proposal)\./.test(type);
}

function nameThing(line: ActivityLine): string {
  const { type, count, label } = line;
  if (isAboutFaqs(line)) return count > 1 ? plural(count, 'FAQ') : label ? `“${label}”` : 'an FAQ';
  const [kind] = type.split('.');
  if (kind === 'translation') return count > 1 ? plural(count, 'text') : label ? `“${label}”` : 'an FAQ';
  if (kind !== 'card' && kind !== 'section') return label;
  if (count > 1) return plural(count, kind);
  return label ? `the ${kind} “${label}”` : `a ${kind}`;
}

function nameActor({ type, actor, token, count, label }: ActivityLine): string {
  if (type === 'message.received') return count === 1 ? 'A visitor' : 'Visitors';
  if (token) return `${token} (${actor}'s token)`;
  return actor ?? (type === 'person.joined' ? label : 'Askwell');
}

/** A sentence in parts, so that a screen can stress the actor and link to the thing. */
export interface Sentence {
  actor: string;
  before: string;
  thing: string;
  after: string;
}

export function toSentence(line: ActivityLine): Sentence {
  const deed = DEEDS[line.type];
  const text = typeof deed === 'string' ? deed : deed(line);
  // The last, because an email address before it may hold the same characters.
  const at = text.lastIndexOf(THING);
  const actor = nameActor(line);
  if (at < 0) return { actor, before: text, thing: '', after: '' };
  return { actor, before: text.slice(0, at), thing: nameThing(line), after: text.slice(at + THING.length) };
}
