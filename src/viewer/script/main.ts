import '../styles/index.css';
import { startAnswers } from './answers.ts';
import { log, reader } from './beacons.ts';
import { startChatToggle } from './chat-toggle.ts';
import { onClick, setup } from './dom.ts';
import { startFrame } from './frame.ts';
import { startLanguages } from './languages.ts';
import { startList } from './list.ts';
import { startPage } from './pages.ts';
import { openFromSearch, startSearch, takeQuery } from './search.ts';

const has = (id: string): boolean => document.getElementById(id) !== null;

// The bubble loads with every page of the owner's site, which is no visit to the FAQs.
if (setup.surface !== 'chat') log('visit', reader());
startFrame();
if (has('languages')) startLanguages();
if (has('query')) {
  if (has('list')) startList();
  else startPage();
  startAnswers();
  startSearch();
}
if (has('chat')) {
  // Elsewhere a source opens in a new tab, so that the conversation stays.
  const askChat = startChatToggle(has('list') ? openFromSearch : undefined);
  onClick('#ask-chat', () => askChat(takeQuery()));
}
