import { Group, NativeSelect, TextInput } from '@mantine/core';
import { NodeSelection } from '@tiptap/pm/state';
import { type Editor, useEditorState } from '@tiptap/react';
import type { KeyboardEvent, ReactNode } from 'react';

const SIZES = [
  { value: '160', label: 'Small' },
  { value: '320', label: 'Medium' },
  { value: '560', label: 'Large' },
  { value: '', label: 'Original' },
];

function selectedPicture({
  state: { selection },
}: Editor): { position: number; alt: string; width: string } | null {
  if (!(selection instanceof NodeSelection) || selection.node.type.name !== 'image') return null;
  const { alt, width } = selection.node.attrs;
  return { position: selection.from, alt: String(alt ?? ''), width: String(width ?? '') };
}

/** The description and size of the picture that is selected, shown under the text. */
export function PictureBar({ editor }: { editor: Editor }): ReactNode {
  const picture = useEditorState({ editor, selector: () => selectedPicture(editor) });
  if (!picture) return null;
  const { position, alt, width } = picture;
  const pastedSize = SIZES.some(({ value }) => value === width)
    ? []
    : [{ value: width, label: `${width} pixels` }];

  function set(name: string, value: string | number | null): void {
    editor.view.dispatch(editor.state.tr.setNodeAttribute(position, name, value));
  }

  function backToText(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    // With the picture still selected, the next letter typed would replace it.
    editor.commands.focus(position + 1);
  }

  return (
    <Group className="picture-bar" gap="xs" align="flex-end">
      <TextInput
        flex="1 1 220px"
        size="xs"
        label="Picture description (alt text)"
        placeholder="For people who can't see it"
        value={alt}
        data-mantine-stop-propagation
        onKeyDown={backToText}
        onChange={({ target }) => set('alt', target.value)}
      />
      <NativeSelect
        size="xs"
        label="Picture size"
        data={[...SIZES, ...pastedSize]}
        value={width}
        data-mantine-stop-propagation
        onKeyDown={backToText}
        onChange={({ target }) => set('width', Number(target.value) || null)}
      />
    </Group>
  );
}
