/** A feature uses only the services of those before it. */
const FEATURES = [
  'sites',
  'accounts',
  'knowledge',
  'translations',
  'faqs',
  'search',
  'analytics',
  'authoring',
  'translating',
  'upkeep',
  'chat',
  'insights',
  'transfer',
  'moving',
  'publishing',
  'assistants',
  'hosting',
  'activity',
  'webhooks',
  'weekly-mail',
];

/** A folder of the engine uses only those before it. */
const ENGINE = [
  'languages',
  'text',
  'models',
  'reading',
  'llm',
  'facts',
  'duplicates',
  'stale',
  'translating',
  'ranking',
  'answering',
  'drafting',
  'thread',
];

/** A feature of the dashboard uses only those before it. */
const DASHBOARD = [
  'accounts',
  'settings',
  'cards',
  'authoring',
  'answers',
  'proposals',
  'faqs',
  'upkeep',
  'transfer',
  'moving',
  'questions',
  'website',
  'insights',
  'chat',
  'translations',
  'faq-list',
  'sections',
  'knowledge',
  'analytics',
  'bin',
  'activity',
  'programs',
  'landing',
];

const ORDERS: Record<string, string[]> = {
  'server/features/': FEATURES,
  'server/engine/': ENGINE,
  'dashboard/features/': DASHBOARD,
};

/** What each part of `src/` may import besides itself. The first part that a path starts with counts. */
const MAY_IMPORT: Record<string, string[]> = {
  'contract/': [],
  'dashboard/lib/': ['contract/'],
  'dashboard/ui/': ['contract/', 'dashboard/lib/'],
  'dashboard/features/': ['contract/', 'dashboard/lib/', 'dashboard/ui/'],
  'dashboard/': ['contract/'],
  'viewer/': ['contract/'],
  'embed/': ['contract/'],
  // Of the platform, only the two parts that are as free of side effects as the engine itself.
  'server/engine/': ['contract/', 'server/platform/errors/errors.ts', 'server/platform/html/sanitize.ts'],
  'server/platform/': ['contract/', 'server/config.ts'],
  // The public page's components are rendered on the server.
  'server/features/publishing/': [
    'contract/',
    'server/engine/',
    'server/platform/',
    'server/config.ts',
    'viewer/',
  ],
  'server/features/': ['contract/', 'server/engine/', 'server/platform/', 'server/config.ts'],
  'server/': ['contract/'],
};

/** One door per risk: only these files may use the library. */
const DOORS: Record<string, RegExp> = {
  openai: /^server\/engine\/llm\//,
  // The two models' addresses are the operator's own, so they need no guard.
  undici: /^server\/(?:platform\/fetch\/|engine\/llm\/|features\/search\/download)/,
  'sanitize-html': /^server\/(?:platform\/html|engine\/llm)\//,
  nodemailer: /^server\/platform\/mail\//,
  kysely: /\.queries\.ts$|^server\/platform\/(?:database|jobs)\//,
};

function folderOf(path: string, parent: string): string | undefined {
  return path.startsWith(parent) ? /^([^/]+)\//.exec(path.slice(parent.length))?.[1] : undefined;
}

/** Why the file may not import the other, if it may not. Both paths are relative to `src/`. */
export function findBrokenRule(file: string, imported: string): string | undefined {
  for (const [parent, order] of Object.entries(ORDERS)) {
    const [user, used] = [folderOf(file, parent), folderOf(imported, parent)];
    if (!user || !used || user === used) continue;
    if (!order.includes(used) || order.indexOf(used) > order.indexOf(user))
      return `${used} does not come before ${user}`;
    if (order === FEATURES)
      return imported.endsWith('.service.ts') ? undefined : "only another feature's services may be used";
  }
  const part = Object.keys(MAY_IMPORT).find((start) => file.startsWith(start));
  const allowed = part ? [part, ...(MAY_IMPORT[part] ?? [])] : [];
  return allowed.some((start) => imported.startsWith(start))
    ? undefined
    : `${part ?? file} may import only ${allowed.join(', ')}`;
}

export function findWrongDoor(file: string, library: string): string | undefined {
  return DOORS[library]?.test(file) === false ? `${library} belongs behind its one door` : undefined;
}
