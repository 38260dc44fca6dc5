import { expect, test } from 'vitest';
import { findBrokenRule, findWrongDoor } from '../../scripts/import-rules.ts';

test.each([
  ['server/features/chat/routes.ts', 'server/features/faqs/faqs.service.ts', true],
  ['server/features/chat/routes.ts', 'server/features/faqs/faqs.queries.ts', false],
  ['server/features/faqs/routes.ts', 'server/features/chat/chat.service.ts', false],
  ['server/features/faqs/routes.ts', 'server/app.ts', false],
  ['server/engine/text/words.ts', 'server/platform/wiring/deps.ts', false],
  ['server/engine/drafting/writer.ts', 'server/engine/text/words.ts', true],
  ['server/engine/text/words.ts', 'server/engine/drafting/writer.ts', false],
  ['server/engine/unlisted/thing.ts', 'server/engine/text/words.ts', false],
  ['server/platform/mail/mailer.ts', 'server/features/sites/sites.service.ts', false],
  ['server/app.ts', 'server/features/chat/feature.ts', true],
  ['dashboard/features/faqs/FaqModal.tsx', 'server/platform/errors/errors.ts', false],
  ['dashboard/ui/Dialog.tsx', 'dashboard/features/faqs/queries.ts', false],
  ['dashboard/features/upkeep/StaleModal.tsx', 'dashboard/features/faqs/FaqModal.tsx', true],
  ['dashboard/features/faqs/FaqModal.tsx', 'dashboard/features/upkeep/StaleModal.tsx', false],
  ['viewer/chat/mount.tsx', 'contract/chat.ts', true],
  ['contract/faqs.ts', 'server/config.ts', false],
])('%s importing %s is allowed: %s', (file, imported, allowed) => {
  expect(findBrokenRule(file, imported) === undefined).toBe(allowed);
});

test('SQL stays in query files', () => {
  expect(findWrongDoor('server/features/faqs/faqs.queries.ts', 'kysely')).toBeUndefined();
  expect(findWrongDoor('server/features/faqs/faqs.service.ts', 'kysely')).toMatch(/door/);
});
