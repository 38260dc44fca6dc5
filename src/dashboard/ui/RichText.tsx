import { Typography, useComputedColorScheme } from '@mantine/core';
import type { ReactNode } from 'react';
import { readableHtml } from '../../contract/readable-html.ts';

/** Shows HTML that the server has sanitised. */
export function RichText({ html }: { html: string }): ReactNode {
  const theme = useComputedColorScheme('light');
  return (
    <Typography
      className="rich-text"
      dir="auto"
      dangerouslySetInnerHTML={{ __html: readableHtml(html, theme) }}
    />
  );
}
