import { Alert, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { escapeHtml } from '../../../contract/escape-html.ts';
import type { TextKind, TranslationFlag, Wording } from '../../../contract/translations.ts';
import { RichText } from '../../ui/RichText.tsx';
import { Difference } from '../proposals/Difference.tsx';

const bodyHtml = (kind: TextKind, { body }: Wording): string => (kind === 'faq' ? body : escapeHtml(body));

export function WordingView({ kind, wording }: { kind: TextKind; wording: Wording }): ReactNode {
  return (
    <>
      <Text fw={600} dir="auto" style={{ overflowWrap: 'anywhere' }}>
        {wording.title}
      </Text>
      <RichText html={bodyHtml(kind, wording)} />
    </>
  );
}

interface Props {
  kind: TextKind;
  from: Wording;
  to: Wording;
  names?: [string, string];
}

export function WordingDifference({ kind, from, to, names }: Props): ReactNode {
  const asFaq = (wording: Wording) => ({ question: wording.title, answer: bodyHtml(kind, wording) });
  return <Difference now={asFaq(from)} proposed={asFaq(to)} names={names} />;
}

const DOUBTS = [
  ['unsupported', 'Not in the original'],
  ['missing', 'Not found in the translation'],
  ['moved', 'In another place than in the original'],
] as const;

export function FactDoubts({ flags }: { flags: TranslationFlag[] }): ReactNode {
  const doubts = DOUBTS.map(([kind, label]) => ({
    label,
    texts: flags.flatMap((flag) => (flag.kind === kind ? flag.text : [])),
  })).filter(({ texts }) => texts.length > 0);
  if (doubts.length === 0) return null;
  return (
    <Alert color="yellow" title="Please check these facts" style={{ overflowWrap: 'anywhere' }}>
      {doubts.map(({ label, texts }) => (
        <Text key={label} size="sm">
          {label}: <bdi>{texts.join(' · ')}</bdi>
        </Text>
      ))}
    </Alert>
  );
}
