import { type ReactNode, useMemo } from 'react';
import { RichText } from '../../ui/RichText.tsx';
import { markTexts } from './mark.ts';
import classes from './upkeep.module.css';

/** An answer with the texts in doubt highlighted. */
export function Marked({ html, texts }: { html: string | null; texts: string[] }): ReactNode {
  const marked = useMemo(() => markTexts(html ?? '', texts), [html, texts]);
  return (
    <div className={classes.doubted}>
      <RichText html={marked} />
    </div>
  );
}
