import { Alert, Button, Group, List, Paper, Stack, Text } from '@mantine/core';
import { IconAlertTriangle, IconArrowBackUp, IconSparkles } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { Enhanced } from '../../../contract/authoring.ts';
import type { Faq, FaqFlag } from '../../../contract/faqs.ts';
import { toKeywords } from '../../../contract/keywords.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { Problem } from '../../ui/Problem.tsx';
import { RichText } from '../../ui/RichText.tsx';

type Fields = Pick<Faq, 'tags' | 'flags' | 'sources'> & { answer: string };
type Value = Fields & { question: string };

interface Props {
  value: Value;
  onChange(fields: Fields): void;
  /** The words on the form's button. */
  saveLabel?: string;
}

function withProposal(value: Value, proposal: Enhanced): Fields {
  const isKnown = (flag: FaqFlag): boolean => value.flags.some(({ text }) => text === flag.text);
  return {
    answer: proposal.answer ?? '',
    tags: toKeywords([...value.tags, ...proposal.tags]),
    flags: [...value.flags, ...proposal.flags.filter((flag) => !isKnown(flag))],
    sources: proposal.outcome === 'written' || value.sources.length === 0 ? proposal.sources : value.sources,
  };
}

function Unsupported({ flags, sources: [source] }: Pick<Enhanced, 'flags' | 'sources'>): ReactNode {
  if (flags.length === 0) return null;
  return (
    <Alert
      color="yellow"
      icon={<IconAlertTriangle />}
      title="Not found in your cards. Please check before you publish."
    >
      <List size="sm">
        {flags.map(({ text }) => (
          <List.Item key={text}>
            <bdi>{text}</bdi>
          </List.Item>
        ))}
      </List>
      {source && (
        <Text size="sm" mt={4}>
          Your card says: <q dir="auto">{source.quote}</q>
        </Text>
      )}
    </Alert>
  );
}

/** The FAQ form's Enhance Answer button, with its undo and its error. */
export function EnhanceAnswer({ value, onChange, saveLabel = 'Save' }: Props): ReactNode {
  const [before, setBefore] = useState<Fields>();
  const [held, setHeld] = useState<Enhanced>();

  function take(proposal: Enhanced): void {
    const { answer, tags, flags, sources } = value;
    const fields = withProposal(value, proposal);
    if (fields.answer !== answer || fields.tags.length > tags.length)
      setBefore({ answer, tags, flags, sources });
    setHeld(undefined);
    onChange(fields);
  }

  const enhance = useAction(
    ({ question, answer, tags }: Value) => api.post<Enhanced>('/api/ai/enhance', { question, answer, tags }),
    {
      inlineError: true,
      onSuccess(proposal, sent) {
        if (proposal.outcome === 'not-found') return;
        // What the owner typed while a slow model worked is not overwritten unasked.
        if (sent.answer === value.answer && sent.question === value.question) take(proposal);
        else setHeld(proposal);
      },
    },
  );

  function dismiss(): void {
    setHeld(undefined);
    enhance.reset();
  }

  function undo(): void {
    if (before) onChange(before);
    setBefore(undefined);
    dismiss();
  }

  const hint = `Drafts an answer from your cards, or refines yours. Nothing is saved until you press ${saveLabel}.`;
  const status = held ? 'You changed the text meanwhile, so it was left as it is.' : enhance.data?.message;
  return (
    <Stack gap="xs">
      <Group gap="xs">
        <Button
          variant="light"
          leftSection={<IconSparkles size={16} />}
          disabled={enhance.isPending}
          onClick={() => {
            setHeld(undefined);
            enhance.mutate(value);
          }}
        >
          {enhance.isPending ? 'Generating...' : 'Enhance Answer'}
        </Button>
        {before && (
          <Button
            variant="default"
            aria-label="Undo Enhance Answer"
            leftSection={<IconArrowBackUp size={16} />}
            onClick={undo}
          >
            Undo
          </Button>
        )}
        <Text size="sm" c={status ? undefined : 'dimmed'} role="status" flex="1 1 14rem">
          {status ?? hint}
        </Text>
      </Group>
      {held && (
        <Paper withBorder p="sm" radius="md">
          <RichText html={held.answer ?? ''} />
          <Group gap="xs" mt="xs">
            <Button size="xs" onClick={() => take(held)}>
              Use this answer
            </Button>
            <Button size="xs" variant="default" onClick={dismiss}>
              Keep mine
            </Button>
          </Group>
        </Paper>
      )}
      {enhance.data && <Unsupported {...enhance.data} />}
      <Problem error={enhance.error} />
    </Stack>
  );
}
