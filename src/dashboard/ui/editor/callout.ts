import { type Editor, findParentNode, getNodeType, Node } from '@tiptap/core';
import { CALLOUT_KINDS, type CalloutKind } from '../../../contract/formatting.ts';

export const Callout = Node.create({
  name: 'callout',
  group: 'block',
  content: 'block+',
  defining: true,
  addAttributes: () => ({
    kind: {
      default: 'note',
      parseHTML: ({ dataset }) => dataset.callout,
      renderHTML: ({ kind }) => ({ 'data-callout': kind }),
    },
  }),
  parseHTML: () => CALLOUT_KINDS.map((kind) => ({ tag: `div[data-callout="${kind}"]` })),
  renderHTML: ({ HTMLAttributes }) => ['div', HTMLAttributes, 0],
});

/** Puts the chosen blocks into a callout, or changes the kind of the one that they are in. */
export function setCallout(editor: Editor, kind: CalloutKind): void {
  const chain = editor.chain().focus();
  if (editor.isActive('callout')) chain.updateAttributes('callout', { kind }).run();
  else if (editor.can().wrapIn('callout')) chain.wrapIn('callout', { kind }).run();
  else {
    // A list item must start with a paragraph, so the whole list goes in.
    chain
      .command(({ tr, state }) => {
        const range = tr.selection.$from.blockRange(tr.selection.$to, (parent) => parent === tr.doc);
        if (range) tr.wrap(range, [{ type: getNodeType('callout', state.schema), attrs: { kind } }]);
        return range !== null;
      })
      .run();
  }
}

/** Takes the box away, and leaves all that it holds. */
export function removeCallout(editor: Editor): void {
  editor
    .chain()
    .focus()
    .command(({ tr }) => {
      const box = findParentNode(({ type }) => type.name === 'callout')(tr.selection);
      const range =
        box && tr.doc.resolve(box.start).blockRange(tr.doc.resolve(box.start + box.node.content.size));
      if (range) tr.lift(range, range.depth - 1);
      return Boolean(range);
    })
    .run();
}
