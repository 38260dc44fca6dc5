import { Popover, Select } from '@mantine/core';
import { RichTextEditor } from '@mantine/tiptap';
import { IconFileSymlink } from '@tabler/icons-react';
import { type Editor, useEditorState } from '@tiptap/react';
import { type ReactNode, useState } from 'react';
import { faqLink } from '../../../contract/faq-links.ts';
import type { Faq } from '../../../contract/faqs.ts';
import { currentLink, isFaqLink, setLink } from './links.ts';

export type LinkTarget = Pick<Faq, 'id' | 'question'>;

/** A toolbar button that links to another FAQ, found by the words of its question. */
export function FaqLinkControl({ editor, faqs }: { editor: Editor; faqs: LinkTarget[] }): ReactNode {
  const [opened, setOpened] = useState(false);
  const [typed, setTyped] = useState('');
  const href = useEditorState({ editor, selector: () => currentLink(editor) });
  const words = typed.toLowerCase().split(/\s+/);
  const found = opened
    ? faqs.filter(({ question }) => words.every((word) => question.toLowerCase().includes(word))).slice(0, 20)
    : [];

  function close(): void {
    setOpened(false);
    setTyped('');
  }

  function describeLink(): string | undefined {
    if (!isFaqLink(href)) return undefined;
    const target = faqs.find(({ id }) => faqLink(id) === href.split(':')[0]);
    return target ? `Now leads to: ${target.question}` : 'The FAQ that this led to is no longer shown.';
  }

  return (
    <Popover opened={opened} onDismiss={close} trapFocus shadow="md" width="min(400px, 100vw - 16px)">
      <Popover.Target>
        <RichTextEditor.Control
          aria-label="Link to an FAQ"
          title="Link to an FAQ"
          active={isFaqLink(href)}
          onClick={() => (opened ? close() : setOpened(true))}
        >
          <IconFileSymlink size={20} stroke={1.5} />
        </RichTextEditor.Control>
      </Popover.Target>
      <Popover.Dropdown p="xs">
        <Select
          aria-label="FAQ to link to"
          description={describeLink()}
          placeholder="Search your published FAQs"
          nothingFoundMessage="No published FAQ has these words."
          searchable
          selectFirstOptionOnChange
          comboboxProps={{ withinPortal: false, shadow: 'md' }}
          data={found.map(({ id, question }) => ({ value: faqLink(id), label: question }))}
          filter={({ options }) => options}
          value={null}
          searchValue={typed}
          data-mantine-stop-propagation
          onSearchChange={setTyped}
          onOptionSubmit={(link) => {
            setLink(editor, link, found.find(({ id }) => faqLink(id) === link)?.question ?? link);
            close();
          }}
        />
      </Popover.Dropdown>
    </Popover>
  );
}
