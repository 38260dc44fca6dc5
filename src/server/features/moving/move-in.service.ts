import type { ImportReport, ImportResult } from '../../../contract/moving.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import { AppError } from '../../platform/errors/errors.ts';
import { recordEvents } from '../../platform/events/record.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { listSections } from '../faqs/sections/sections.service.ts';
import { changeSite } from '../sites/sites.service.ts';
import { releaseImages } from '../sites/unused-images.service.ts';
import { type Arrival, type ImportRun, reportStage } from './arrival.ts';
import type { Changes } from './changes.ts';
import { insertImport, selectImport } from './imports.queries.ts';
import { saveSite } from './own-archive/site.ts';
import type { Pictures } from './pictures.ts';
import { cutTo } from './placing.ts';
import { prepareArrival, type Ready } from './prepare.ts';
import { addOldLinks } from './redirects/redirects.service.ts';
import { resultOf } from './report.ts';
import { type Saved, saveArticles } from './save.ts';

/** For a job that runs again after it had already saved. */
export async function findImportResult(
  { db }: Deps,
  scope: SiteScope,
  id: string,
): Promise<ImportResult | undefined> {
  const row = await selectImport(db, scope, id);
  return row && resultOf(JSON.parse(row.report));
}

function lostByOthers({ own }: Arrival, { failures }: Pictures): string[] {
  const lost = [...new Set(own?.pictures)].filter((path) => failures.has(path));
  return lost.map((path) => `The picture ${path} could not be copied. ${failures.get(path)}`);
}

function save(
  deps: Deps,
  scope: SiteScope,
  arrival: Arrival,
  { ready, pictures, lastId }: { ready: Ready; pictures: Pictures; lastId: string | undefined },
): Promise<ImportReport> {
  return changeSite(deps, scope, async (deps, version) => {
    if ((await selectImport(deps.db, scope))?.id !== lastId)
      throw new AppError(
        'conflict',
        'Another import came in between, so nothing was saved. Please try again.',
      );
    const changes: Changes = {
      addedIds: [],
      proposed: [],
      tracedIds: [],
      formerOrigins: [],
      sectionIds: [],
      redirectKeys: [],
      pictures: [...new Set(pictures.copies.values())],
    };
    const sectionIds = async (): Promise<string[]> => (await listSections(deps, scope)).map(({ id }) => id);
    const formerSections = new Set(await sectionIds());
    const saveFaqs = (): Promise<Saved> => saveArticles(deps, scope, ready.articles, changes);
    const fresh = ready.articles.flatMap(({ faq, origin }) => (origin ? [] : (faq ?? [])));
    const saved = ready.site && (await saveSite(deps, scope, ready.site, fresh, saveFaqs));
    const { articles, oldLinks, notes } = saved ?? (await saveFaqs());
    changes.site = saved?.site;
    const redirects = await addOldLinks(deps, scope, oldLinks);
    changes.redirectKeys = redirects.keys;
    changes.sectionIds = (await sectionIds()).filter((id) => !formerSections.has(id));

    const report: ImportReport = {
      id: arrival.id,
      name: cutTo(200, arrival.name),
      at: Date.now(),
      pictures: changes.pictures.length,
      redirects: redirects.keys.length,
      articles,
      notes: [...arrival.notes, ...notes, ...redirects.notes, ...lostByOthers(arrival, pictures)],
    };
    const { id, name } = report;
    await insertImport(deps.db, scope, {
      id,
      version,
      report: JSON.stringify(report),
      changes: JSON.stringify(changes),
    });
    await recordEvents(deps, scope, [{ type: 'import.finished', label: name }]);
    return report;
  });
}

/** Stores articles as drafts, all or nothing, with their pictures, sections, links and old addresses. */
export async function moveIn(deps: Deps, run: ImportRun, arrival: Arrival): Promise<ImportResult> {
  const { scope } = run;
  const pictures: Pictures = { copies: new Map(), failures: new Map() };
  try {
    const lastId = (await selectImport(deps.db, scope))?.id;
    const ready = await prepareArrival(deps, run, arrival, pictures);
    await reportStage(run, 'saving', ready.articles.length, ready.articles.length);
    return resultOf(await run.write((deps) => save(deps, scope, arrival, { ready, pictures, lastId })));
  } catch (error) {
    await releaseImages(deps, scope, [...pictures.copies.values()]);
    throw error;
  }
}
