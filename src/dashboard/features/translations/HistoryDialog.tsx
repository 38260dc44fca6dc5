import { Button, Group, Paper, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { TranslationRevision } from '../../../contract/translations.ts';
import { formatMoment } from '../../lib/format.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { WordingView } from './Changes.tsx';
import { type Place, useHistory } from './queries.ts';

interface Props {
  place: Place;
  onUse(version: TranslationRevision): void;
  onClose(): void;
}

function describe({ status, at, author, proposedBy }: TranslationRevision): string {
  const people = `${author ?? 'Askwell'}${proposedBy && proposedBy !== author ? `, proposed by ${proposedBy}` : ''}`;
  return [status === 'draft' ? 'Draft' : 'Published', formatMoment(at), people].join(' · ');
}

export function HistoryDialog({ place, onUse, onClose }: Props): ReactNode {
  return (
    <Dialog title="History of this translation" size="lg" onClose={onClose}>
      <Loaded query={useHistory(place)}>
        {(versions) => (
          <Stack gap="xs">
            {versions.map((version) => (
              <Paper key={version.revision} withBorder p="sm" radius="md">
                <Group justify="space-between" gap="xs" mb="xs">
                  <Text size="sm" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
                    {describe(version)}
                  </Text>
                  <Button variant="default" size="xs" onClick={() => onUse(version)}>
                    Use this text
                  </Button>
                </Group>
                <WordingView kind={place.kind} wording={version} />
              </Paper>
            ))}
          </Stack>
        )}
      </Loaded>
    </Dialog>
  );
}
