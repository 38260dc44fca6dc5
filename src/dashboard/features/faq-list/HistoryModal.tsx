import { Badge, Button, Group, Paper, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Faq, FaqRevision } from '../../../contract/faqs.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { formatMoment } from '../../lib/format.ts';
import { toast } from '../../lib/toast.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { RichText } from '../../ui/RichText.tsx';
import { useMayPublish } from '../accounts/Publishers.tsx';
import { Keywords } from './Answer.tsx';

function describe({ action, author, proposedBy, at }: FaqRevision): string {
  const origin = proposedBy && proposedBy !== author ? `. Proposed by ${proposedBy}` : '';
  return `${action.charAt(0).toUpperCase()}${action.slice(1)} by ${author ?? 'Askwell'}, ${formatMoment(at)}${origin}`;
}

export function HistoryModal({ faq, onClose }: { faq: Faq; onClose(): void }): ReactNode {
  const mayRestore = useMayPublish() || faq.status === 'draft';
  const history = useQuery({
    queryKey: ['faqs', 'history', faq.id],
    queryFn: () => api.get<FaqRevision[]>(`/api/faqs/${faq.id}/history`),
    gcTime: 0,
  });
  const restore = useAction((revision: number) => api.post(`/api/faqs/${faq.id}/restore`, { revision }), {
    refresh: ['faqs'],
    onSuccess() {
      toast('Earlier version restored. The one that it replaced is in the history.');
      onClose();
    },
  });

  return (
    <Dialog title="History" size="lg" onClose={onClose}>
      <Loaded query={history}>
        {(revisions) => (
          <Stack gap="sm">
            {revisions.map((entry, index) => (
              <Paper key={entry.revision} component="article" withBorder p="md">
                <Stack gap="xs">
                  <Group justify="space-between" gap="xs">
                    <Text size="xs" c="dimmed" flex="1 1 10rem" miw={0}>
                      {describe(entry)}
                    </Text>
                    {index === 0 ? (
                      <Badge>Current</Badge>
                    ) : (
                      mayRestore && (
                        <Button
                          variant="default"
                          size="xs"
                          disabled={restore.isPending}
                          onClick={() => restore.mutate(entry.revision)}
                        >
                          Restore
                        </Button>
                      )
                    )}
                  </Group>
                  <Text fw={600} dir="auto">
                    {entry.faq.question}
                  </Text>
                  <RichText html={entry.faq.answer ?? ''} />
                  <Keywords tags={entry.faq.tags} />
                  {entry.faq.alternates.length > 0 && (
                    <Text size="xs" c="dimmed" lineClamp={3}>
                      Other ways to ask: {entry.faq.alternates.join(' · ')}
                    </Text>
                  )}
                </Stack>
              </Paper>
            ))}
          </Stack>
        )}
      </Loaded>
    </Dialog>
  );
}
