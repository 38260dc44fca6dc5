import { type Editor, Extension } from '@tiptap/core';

const BLOCKS = ['paragraph', 'heading'];
const EM_PER_STEP = 2;
const MAX_STEPS = 6;

function withinRange(steps: number): number {
  return Math.max(0, Math.min(MAX_STEPS, Math.round(steps) || 0));
}

export const Indent = Extension.create({
  name: 'indent',
  addGlobalAttributes: () => [
    {
      types: BLOCKS,
      attributes: {
        indent: {
          default: 0,
          parseHTML: ({ style }) => withinRange(Number(style.marginLeft.replace(/em$/, '')) / EM_PER_STEP),
          renderHTML: ({ indent }) => (indent ? { style: `margin-left: ${indent * EM_PER_STEP}em` } : {}),
        },
      },
    },
  ],
});

/** Nests or lifts a list item, and shifts any other block sideways. */
export function shiftIndent(editor: Editor, step: 1 | -1): void {
  const chain = editor.chain().focus();
  if (editor.isActive('listItem')) {
    (step > 0 ? chain.sinkListItem('listItem') : chain.liftListItem('listItem')).run();
    return;
  }
  chain
    .command(({ tr }) => {
      tr.doc.nodesBetween(tr.selection.from, tr.selection.to, ({ type, attrs }, position) => {
        if (BLOCKS.includes(type.name))
          tr.setNodeAttribute(position, 'indent', withinRange(attrs.indent + step));
      });
      return true;
    })
    .run();
}
