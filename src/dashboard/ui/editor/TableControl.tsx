import { Menu } from '@mantine/core';
import { IconTable } from '@tabler/icons-react';
import { type ChainedCommands, findParentNode } from '@tiptap/core';
import { selectedRect } from '@tiptap/pm/tables';
import { type Editor, useEditorState } from '@tiptap/react';
import type { ReactNode } from 'react';
import { MenuControl } from './MenuControl.tsx';

/** Whether the table at the cursor has a header row. Null outside of a table. */
function hasHeaderRow({ state }: Editor): boolean | null {
  const firstRow = findParentNode(({ type }) => type.name === 'table')(state.selection)?.node.firstChild;
  return firstRow ? firstRow.children.every(({ type }) => type.name === 'tableHeader') : null;
}

/** A table cannot be left without rows or columns, so with the last of them it goes as a whole. */
function selectsAll({ state }: Editor): { rows: boolean; columns: boolean } {
  const { top, bottom, left, right, map } = selectedRect(state);
  return { rows: bottom - top === map.height, columns: right - left === map.width };
}

export function TableControl({ editor }: { editor: Editor }): ReactNode {
  const header = useEditorState({ editor, selector: () => hasHeaderRow(editor) });
  const item = (label: string, command: (chain: ChainedCommands) => ChainedCommands): ReactNode => (
    <Menu.Item onClick={() => command(editor.chain().focus()).run()}>{label}</Menu.Item>
  );

  return (
    <MenuControl icon={IconTable} label="Table" active={header !== null}>
      {header === null ? (
        item('Insert a table', (chain) => chain.insertTable({ rows: 3, cols: 2, withHeaderRow: true }))
      ) : (
        <>
          {item('Add a row below', (chain) => chain.addRowAfter())}
          {item('Add a row above', (chain) => chain.addRowBefore())}
          {item('Add a column after', (chain) => chain.addColumnAfter())}
          {item('Add a column before', (chain) => chain.addColumnBefore())}
          {item(header ? 'No header row' : 'Make the first row a header', (chain) => chain.toggleHeaderRow())}
          <Menu.Divider />
          {item('Remove this row', (chain) =>
            selectsAll(editor).rows ? chain.deleteTable() : chain.deleteRow(),
          )}
          {item('Remove this column', (chain) =>
            selectsAll(editor).columns ? chain.deleteTable() : chain.deleteColumn(),
          )}
          {item('Remove the table', (chain) => chain.deleteTable())}
        </>
      )}
    </MenuControl>
  );
}
