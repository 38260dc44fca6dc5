import { Button, Group, Radio, Select, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import type { Redirect } from '../../../contract/moving.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { useFaqs } from '../faqs/queries.ts';

interface Props {
  redirect: Redirect | undefined;
  onClose(): void;
}

export function RedirectModal({ redirect, onClose }: Props): ReactNode {
  const { data: faqs = [] } = useFaqs();
  const leadsOut = redirect?.faqId === null;
  const form = useForm({
    initialValues: {
      path: redirect?.path ?? '',
      kind: leadsOut ? 'url' : 'faq',
      faqId: redirect?.faqId?.toString() ?? null,
      url: leadsOut ? redirect.url : '',
    },
  });
  const { path, kind, faqId, url } = form.values;
  const options = { refresh: ['faqs'], inlineError: true, onSuccess: onClose };
  const saving = useAction(
    () =>
      api.post('/api/redirects', {
        path,
        replaces: redirect?.path,
        ...(kind === 'faq' ? { faqId } : { url }),
      }),
    options,
  );
  const removing = useAction(
    () => api.delete(`/api/redirects?${new URLSearchParams({ path: redirect?.path ?? '' })}`),
    options,
  );

  return (
    <FormDialog
      title={redirect ? 'Edit an old link' : 'Add an old link'}
      dirty={form.isDirty()}
      saving={saving.isPending}
      onSave={() => saving.mutate()}
      onClose={onClose}
      extraAction={
        redirect && (
          <Button variant="subtle" color="red" loading={removing.isPending} onClick={() => removing.mutate()}>
            Remove
          </Button>
        )
      }
    >
      <TextInput
        label="Old address"
        placeholder="/docs/billing/refunds"
        data-autofocus
        {...form.getInputProps('path')}
      />
      <Radio.Group label="Leads to" {...form.getInputProps('kind')}>
        <Group mt="xs">
          <Radio value="faq" label="One of your FAQs" />
          <Radio value="url" label="Another address" />
        </Group>
      </Radio.Group>
      {kind === 'faq' ? (
        <Select
          label="FAQ"
          placeholder="Search your FAQs"
          searchable
          limit={50}
          nothingFoundMessage="No FAQ has these words."
          data={faqs.map(({ id, question }) => ({ value: String(id), label: question }))}
          {...form.getInputProps('faqId')}
        />
      ) : (
        <TextInput
          label="New address"
          placeholder="https://example.com/news"
          {...form.getInputProps('url')}
        />
      )}
      <Problem error={saving.error ?? removing.error} />
    </FormDialog>
  );
}
