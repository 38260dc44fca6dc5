import { useComputedColorScheme } from '@mantine/core';
import { type MouseEvent, type ReactNode, useMemo } from 'react';
import { readableHtml } from '../../contract/readable-html.ts';
import { FontLinks } from './FontLinks.tsx';

/** Following a link must not take the owner away from their work. */
function openInNewTab({ target }: MouseEvent): void {
  if (target instanceof Element) target.closest('a')?.setAttribute('target', '_blank');
}

/** Shows HTML that the server has sanitised. */
export function RichText({ html }: { html: string }): ReactNode {
  const theme = useComputedColorScheme('light', { getInitialValueInEffect: false });
  const shown = useMemo(
    () => ({
      __html: readableHtml(html, theme).replaceAll('<iframe ', '<iframe title="Video" loading="lazy" '),
    }),
    [html, theme],
  );
  return (
    <>
      <FontLinks html={html} />
      <div className="rich-text" dir="auto" onClickCapture={openInNewTab} dangerouslySetInnerHTML={shown} />
    </>
  );
}
