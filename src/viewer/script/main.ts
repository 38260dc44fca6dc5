import '../styles/index.css';
import { startAnswers } from './answers.ts';
import { log, storedVisitorId } from './beacons.ts';
import { startChatToggle } from './chat-toggle.ts';
import { onClick, setup } from './dom.ts';
import { startFrame } from './frame.ts';
import { startList } from './list.ts';
import { openFromSearch, startSearch, takeQuery } from './search.ts';

const hasFaqs = document.getElementById('list') !== null;

// The bubble loads with every page of the owner's site, which is no visit to the FAQs.
if (setup.surface !== 'chat') log('visit', { visitorId: storedVisitorId() });
startFrame();
if (hasFaqs) {
  startList();
  startAnswers();
  startSearch();
}
if (document.getElementById('chat')) {
  const askChat = startChatToggle(hasFaqs ? openFromSearch : undefined);
  onClick('#ask-chat', () => askChat(takeQuery()));
}
