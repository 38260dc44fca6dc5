import { picturePath } from '../../../contract/pictures.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { describeSiteTables, type Row, selectInBatches } from '../../platform/database/any-table.queries.ts';
import type { TableShape } from '../../platform/database/catalog.queries.ts';
import { type ZippedFile, zipFiles } from '../../platform/files/zip.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { getSite } from '../sites/sites.service.ts';
import { listPeople } from './invitations.service.ts';

/** Askwell's own bookkeeping. Who the people are is in `account.json`, without their tokens. */
const LEFT_OUT = [
  'memberships',
  'invitations',
  'api_tokens',
  'jobs',
  'request_keys',
  'vectors',
  'archive_parts',
  'image_holds',
  'webhooks',
  'deliveries',
  'open_gaps',
  'counted_days',
  'weekly_mails',
];

/** Images become files of their own, and the other binary columns are derived from the text. */
function readable(table: TableShape, row: Row): object {
  const columns = table.columns.filter(({ name, kind }) => name !== 'page_id' && kind !== 'binary');
  return Object.fromEntries(columns.map(({ name }) => [name, row[name]]));
}

async function* tableAsJson({ db }: Deps, scope: SiteScope, table: TableShape): AsyncGenerator<string> {
  let separator = '\n';
  yield '[';
  for await (const rows of selectInBatches(db, table, scope)) {
    yield separator + rows.map((row) => JSON.stringify(readable(table, row))).join(',\n');
    separator = ',\n';
  }
  yield '\n]\n';
}

async function* files(deps: Deps, scope: SiteScope): AsyncGenerator<ZippedFile> {
  const { settings } = await getSite(deps, scope);
  const account = { publicId: scope.siteId, settings, ...(await listPeople(deps, scope)) };
  yield { name: 'account.json', content: JSON.stringify(account, null, 2) };

  for (const table of await describeSiteTables()) {
    if (LEFT_OUT.includes(table.name)) continue;
    if (table.name !== 'images') {
      yield { name: `${table.name}.json`, content: tableAsJson(deps, scope, table) };
      continue;
    }
    for await (const images of selectInBatches(deps.db, table, scope)) {
      for (const { id, type, bytes } of images) {
        yield { name: picturePath(String(id), String(type)).slice(1), content: bytes as Buffer };
      }
    }
  }
}

/** Everything that belongs to the site, as a ZIP archive that is made while it is read. */
export function downloadEverything(deps: Deps, scope: SiteScope): AsyncGenerator<Uint8Array> {
  return zipFiles(files(deps, scope));
}
