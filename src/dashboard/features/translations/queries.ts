import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { Language } from '../../../contract/appearance.ts';
import type {
  TextName,
  TextStanding,
  TranslatedText,
  TranslationRevision,
  TranslationsDue,
} from '../../../contract/translations.ts';
import { api } from '../../lib/api.ts';
import { useSettings } from '../settings/queries.ts';

export interface Place extends TextName {
  language: Language;
}

export function useStandings(): UseQueryResult<TextStanding[]> {
  return useQuery({
    queryKey: ['translations', 'all'],
    queryFn: async () => (await api.get<{ texts: TextStanding[] }>('/api/translations')).texts,
  });
}

/** Undefined for a site with one language. It is loaded again with the FAQs. */
export function useTranslationsDue(): TranslationsDue | undefined {
  const enabled = Boolean(useSettings().data?.languages.length);
  const { data } = useQuery({
    queryKey: ['faqs', 'translations-due'],
    queryFn: () => api.get<TranslationsDue>('/api/translations/due'),
    enabled,
  });
  return enabled ? data : undefined;
}

export function fetchText({ language, kind, key }: Place): Promise<TranslatedText> {
  return api.get(`/api/translations/${language}/text?${new URLSearchParams({ kind, key })}`);
}

export function useHistory({ language, kind, key }: Place): UseQueryResult<TranslationRevision[]> {
  const path = `/api/translations/${language}/history?${new URLSearchParams({ kind, key })}`;
  return useQuery({
    queryKey: ['translations', 'history', path],
    queryFn: async () => (await api.get<{ revisions: TranslationRevision[] }>(path)).revisions,
    gcTime: 0,
  });
}
