import { Button, Text } from '@mantine/core';
import { type CSSProperties, type ReactNode, useState } from 'react';
import { formatCount } from '../../../contract/limits.ts';
import { Panel } from '../../ui/Panel.tsx';
import classes from './analytics.module.css';

const FIRST_ROWS = 7;

export interface RankingRow {
  key: string | number;
  label: ReactNode;
  /** What the length of the row's bar stands for. */
  size: number;
  figures: (number | string)[];
}

interface Props {
  title: string;
  /** The heading of the labels, then one for each figure. */
  columns: string[];
  rows: RankingRow[];
}

export function Ranking({ title, columns, rows }: Props): ReactNode {
  const [all, setAll] = useState(false);
  const largest = Math.max(1, ...rows.map((row) => row.size));
  return (
    <Panel title={title}>
      {rows.length === 0 ? (
        <Text size="sm" c="dimmed" ta="center" py="lg">
          No data available
        </Text>
      ) : (
        <table className={classes.ranking} aria-label={title}>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {(all ? rows : rows.slice(0, FIRST_ROWS)).map(({ key, label, size, figures }) => (
              <tr key={key}>
                <td>
                  <div
                    className={classes.bar}
                    style={{ '--share': `${(100 * size) / largest}%` } as CSSProperties}
                  >
                    <bdi>{label}</bdi>
                  </div>
                </td>
                {figures.map((figure, index) => (
                  <td key={columns[index + 1]}>
                    {typeof figure === 'number' ? formatCount(figure) : figure}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {rows.length > FIRST_ROWS && (
        <Button variant="subtle" size="compact-sm" mt="xs" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? 'Show fewer' : `Show ${rows.length - FIRST_ROWS} more`}
        </Button>
      )}
    </Panel>
  );
}
