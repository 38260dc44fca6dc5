import { Paper, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { DraftAnswer } from '../../../contract/faqs.ts';
import { api } from '../../lib/api.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Loaded } from '../../ui/Loaded.tsx';

/** The page's script needs an address of its own, and would count the owner's clicks. */
async function loadWithoutScript(draft: DraftAnswer): Promise<string> {
  const { html } = await api.post<{ html: string }>('/api/preview/answer', draft);
  const page = new DOMParser().parseFromString(html, 'text/html');
  for (const script of page.querySelectorAll('script')) script.remove();
  return `<!doctype html>${page.documentElement.outerHTML}`;
}

/** Links open beside the preview, and Escape closes it from within too. */
function tend(page: Document, onClose: () => void): void {
  page.addEventListener('keydown', ({ key }) => key === 'Escape' && onClose());
  page.addEventListener('submit', (event) => event.preventDefault());
  for (const link of page.querySelectorAll('a')) {
    const href = link.getAttribute('href') ?? '';
    link.href = href.startsWith('#') ? `about:srcdoc${href}` : href;
    link.target = href.startsWith('#') ? '_self' : '_blank';
  }
}

/** The answer as it stands in the form, on the page that visitors would get. */
export function AnswerPreview({ draft, onClose }: { draft: DraftAnswer; onClose(): void }): ReactNode {
  const page = useQuery({
    queryKey: ['answer-preview', draft],
    queryFn: () => loadWithoutScript(draft),
    gcTime: 0,
    staleTime: 'static',
  });
  return (
    <Dialog title="Preview" size={1100} onClose={onClose}>
      <Text size="sm" c="dimmed" mb="xs">
        As visitors will see it, once published.
      </Text>
      <Loaded query={page}>
        {(html) => (
          <Paper
            component="iframe"
            title="Preview of this answer"
            withBorder
            w="100%"
            h="calc(90dvh - 130px)"
            srcDoc={html}
            onLoad={({ currentTarget: { contentDocument } }) =>
              contentDocument && tend(contentDocument, onClose)
            }
          />
        )}
      </Loaded>
    </Dialog>
  );
}
