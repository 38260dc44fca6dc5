import { Autocomplete, Button, Group, NativeSelect, NumberInput, Text, TextInput } from '@mantine/core';
import { useSetState } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import type { ConnectionState, ConnectionTest, NewConnection } from '../../../contract/authoring.ts';
import { useAction } from '../../lib/action.ts';
import { ApiError, api, messageOf } from '../../lib/api.ts';
import { toast } from '../../lib/toast.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { ModelUse } from './ModelUse.tsx';
import { listProviders, OTHER_PROVIDER, providerAt, USUAL_PROVIDER } from './providers.ts';
import { TestResult } from './TestResult.tsx';

const PATH = '/api/ai/connection';

export function ConnectForm({ state, onClose }: { state: ConnectionState; onClose(): void }): ReactNode {
  const saved = state.connection;
  const { baseUrl, contextTokens } = saved ?? USUAL_PROVIDER;
  const [fields, setFields] = useSetState({ baseUrl, apiKey: '', model: saved?.model ?? '', contextTokens });
  const [dirty, setDirty] = useState(false);
  const [leaving, setLeaving] = useState(false);
  const providers = listProviders(state.localHost);
  const provider = providerAt(providers, fields.baseUrl);
  const keepsKey = saved?.hasKey && saved.baseUrl === fields.baseUrl;
  const lacksKey = provider.needsKey && !keepsKey && !fields.apiKey;
  const body: NewConnection = { ...fields, apiKey: fields.apiKey || undefined };

  const closingWith = (message: string): Parameters<typeof useAction>[1] => ({
    refresh: ['ai'],
    inlineError: true,
    onSuccess() {
      toast(message);
      onClose();
    },
  });
  const save = useAction(saveIfItAnswers, closingWith(`${fields.model} now writes for you.`));
  const saveAnyway = useAction(
    () => api.put(PATH, body),
    closingWith(`Saved, but ${fields.model} has not answered yet.`),
  );
  const disconnect = useAction(() => api.delete(PATH), closingWith('The built-in writer is in use again.'));
  const test = useAction(() => api.post<ConnectionTest>(`${PATH}/test`, body), {
    refresh: ['ai'],
    inlineError: true,
  });
  const list = useAction(() => api.post<{ models: string[] }>(`${PATH}/models`, body), {
    inlineError: true,
    onSuccess: ({ models }) => models.length === 1 && set({ model: models[0] }),
  });
  const models = list.data?.models;

  async function saveIfItAnswers(): Promise<void> {
    const { ok, message } = test.data?.ok ? test.data : await api.post<ConnectionTest>(`${PATH}/test`, body);
    if (!ok) throw new ApiError('model_failed', `Nothing was saved. ${message}`);
    await api.put(PATH, body);
  }

  function set(change: Partial<typeof fields>): void {
    setFields(change);
    setDirty(true);
    test.reset();
    if (save.isError) save.reset();
    if ('baseUrl' in change || 'apiKey' in change) list.reset();
  }

  function tryOut(): void {
    if (save.isError) save.reset();
    test.mutate();
  }

  function describeList(): string {
    if (lacksKey) return "Enter the key to see the provider's models.";
    if (list.isPending) return "Asking for the provider's models...";
    return models?.length === 0
      ? 'The provider lists no models.'
      : "Choose from the provider's list, or type a name.";
  }

  // A local server silently cuts what does not fit, so one provider's usual window must not stay on for the next.
  function setAddress(baseUrl: string): void {
    const isUsual = fields.contextTokens === provider.contextTokens;
    set({ baseUrl, ...(isUsual && { contextTokens: providerAt(providers, baseUrl).contextTokens }) });
  }

  function choose(name: string): void {
    const { baseUrl, contextTokens } = providers.find((known) => known.name === name) ?? OTHER_PROVIDER;
    // One provider's key must not travel to the next.
    set({ baseUrl, contextTokens, apiKey: '', model: '' });
  }

  return (
    <FormDialog
      title="Model settings"
      dirty={dirty}
      saving={save.isPending}
      onSave={() => save.mutate()}
      onClose={onClose}
      extraAction={
        saved && (
          <Button
            variant="subtle"
            color="red"
            px="xs"
            loading={disconnect.isPending}
            onClick={() => setLeaving(true)}
          >
            Disconnect
          </Button>
        )
      }
    >
      <Text size="sm" c="dimmed">
        The model serves every page of this installation. The text of cards, FAQs and visitors' chats is sent
        to it.
      </Text>
      <Group align="flex-start">
        <NativeSelect
          label="Provider"
          flex="1 1 12rem"
          data={providers.map(({ name }) => name)}
          value={provider.name}
          onChange={({ target }) => choose(target.value)}
        />
        <TextInput
          label="Address"
          flex="2 1 18rem"
          type="url"
          placeholder="https://example.com/v1"
          value={fields.baseUrl}
          onChange={({ target }) => setAddress(target.value)}
        />
      </Group>
      <TextInput
        label={provider.needsKey ? 'API key' : 'API key (optional)'}
        description="It is stored encrypted, and is never shown again."
        type="password"
        autoComplete="new-password"
        placeholder={keepsKey ? 'Saved. Leave empty to keep it.' : undefined}
        value={fields.apiKey}
        onChange={({ target }) => set({ apiKey: target.value })}
      />
      <Group align="flex-start">
        <Autocomplete
          label="Model"
          placeholder="Choose a model"
          description={describeList()}
          flex="2 1 18rem"
          data={models ?? []}
          // Once one is chosen, the others must still be there to choose from.
          filter={models?.includes(fields.model) ? ({ options }) => options : undefined}
          comboboxProps={{ withinPortal: false }}
          error={list.error && messageOf(list.error)}
          value={fields.model}
          onFocus={() => !models && !list.isPending && !lacksKey && list.mutate()}
          onChange={(model) => set({ model })}
        />
        <NumberInput
          label="Context window"
          description="How many tokens the model reads at once."
          flex="1 1 12rem"
          hideControls
          allowDecimal={false}
          allowNegative={false}
          value={fields.contextTokens || ''}
          onChange={(tokens) => set({ contextTokens: Number(tokens) })}
        />
      </Group>
      <Group>
        <Button variant="default" loading={test.isPending} onClick={tryOut}>
          Test connection
        </Button>
        {save.error instanceof ApiError && save.error.code === 'model_failed' && (
          <Button variant="default" loading={saveAnyway.isPending} onClick={() => saveAnyway.mutate()}>
            Save anyway
          </Button>
        )}
      </Group>
      {!save.isError && <TestResult test={test} />}
      <Problem error={saveAnyway.error ?? save.error ?? disconnect.error} />
      <ModelUse state={state} />
      {leaving && (
        <Confirm
          message="Go back to the built-in writer? The saved key is deleted, and your FAQs stay as they are."
          onYes={() => {
            setLeaving(false);
            disconnect.mutate();
          }}
          onNo={() => setLeaving(false)}
        />
      )}
    </FormDialog>
  );
}
