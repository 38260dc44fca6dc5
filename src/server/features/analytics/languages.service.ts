import type { Rankings } from '../../../contract/analytics.ts';
import { isLanguage, type Language } from '../../../contract/appearance.ts';
import type { Period } from '../../../contract/days.ts';
import { browserLanguages } from '../../../contract/language-tags.ts';
import { chooseLanguage, offeredLanguages } from '../../../contract/languages.ts';
import { languageAmong } from '../../engine/text/language-among.ts';
import type { SiteScope } from '../../platform/access/scope.ts';
import type { Deps } from '../../platform/wiring/deps.ts';
import { getSite, type Site } from '../sites/sites.service.ts';
import type { LanguageFigure } from './events.ts';
import { sumByKey } from './sums.ts';

/** One of the site's or the browser's languages. Where the words don't tell, it is that of the page. */
export function languageOfQuestion(
  { settings }: Site,
  question: string,
  { page, accepted }: { page?: string; accepted?: string },
): Language {
  const likely = new Set([...offeredLanguages(settings), ...browserLanguages(accepted).filter(isLanguage)]);
  return (likely.size > 1 && languageAmong(question, [...likely])) || chooseLanguage(settings, page);
}

/** Every language that the site offers or that visitors brought, the most preferred first. */
export async function rankLanguages(
  deps: Deps,
  scope: SiteScope,
  period: Period,
): Promise<Rankings['languages']> {
  const offered: string[] = offeredLanguages((await getSite(deps, scope)).settings);
  const sums = await sumByKey(deps, scope, 'language', period);
  const used = [...sums.keys()].map((key) => key.slice(0, key.indexOf(' ')));
  return [...new Set([...offered, ...used])]
    .map((language) => {
      const sum = (figure: LanguageFigure): number => sums.get(`${language} ${figure}`) ?? 0;
      return {
        language,
        offered: offered.includes(language),
        views: sum('views'),
        preferred: sum('preferred'),
        questions: sum('questions'),
        unanswered: sum('unanswered'),
      };
    })
    .sort((a, b) => b.preferred - a.preferred);
}
