import { Anchor, Badge, Button, Group, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import type { Acknowledgement } from '../../../contract/fields.ts';
import { formatCount } from '../../../contract/limits.ts';
import type { ImportReport, ReportedArticle } from '../../../contract/moving.ts';
import { useAction } from '../../lib/action.ts';
import { api } from '../../lib/api.ts';
import { formatMoment, plural } from '../../lib/format.ts';
import { toast } from '../../lib/toast.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { useMayPublish } from '../accounts/Publishers.tsx';
import { Notes } from '../transfer/Notes.tsx';
import { IMPORTED_TOPICS } from './ArchivePanel.tsx';
import classes from './moving.module.css';
import { ShortList } from './ShortList.tsx';

interface Props {
  report: ImportReport;
  readyIds: number[];
}

function figuresOf({ articles, pictures }: ImportReport): [string, number][] {
  const sum = (count: (article: ReportedArticle) => number | boolean): number =>
    articles.reduce((total, article) => total + Number(count(article)), 0);
  const rare: [string, number][] = [
    ['Changes proposed', sum(({ outcome }) => outcome === 'proposed')],
    ['Unchanged', sum(({ outcome }) => outcome === 'unchanged')],
    ['Left out', sum(({ outcome }) => outcome === 'left-out')],
  ];
  return [
    ['New articles', sum(({ outcome }) => outcome === 'added')],
    ...rare.filter(([, count]) => count > 0),
    ['Pictures', pictures],
    ['Missing pictures', sum(({ lostPictures }) => lostPictures)],
    ['Broken links', sum(({ brokenLinks }) => brokenLinks)],
  ];
}

function markOf({ outcome, withheld }: ReportedArticle): string | undefined {
  if (outcome === 'left-out') return 'Left out';
  if (outcome === 'proposed') return 'Change proposed';
  return withheld ? 'Was not public' : undefined;
}

function ArticleRow({ article }: { article: ReportedArticle }): ReactNode {
  const { faqId, title, source, notes } = article;
  const mark = markOf(article);
  return (
    <li>
      <Group gap="xs">
        {faqId ? (
          <Anchor component={Link} to={`/faq?open=${faqId}`} fw={550}>
            {title}
          </Anchor>
        ) : (
          <Text fw={550}>{title}</Text>
        )}
        {mark && <Badge color="yellow">{mark}</Badge>}
      </Group>
      <Text size="xs" c="dimmed">
        {source}
      </Text>
      {[...new Set(notes)].map((note) => (
        <Text key={note} size="sm" mt={4}>
          {note}
        </Text>
      ))}
    </li>
  );
}

export function ReportPanel({ report, readyIds }: Props): ReactNode {
  const mayPublish = useMayPublish();
  const [asking, setAsking] = useState(false);
  const undoing = useAction(() => api.post<Acknowledgement>(`/api/imports/${report.id}/undo`), {
    refresh: IMPORTED_TOPICS,
    onSuccess: ({ message }) => toast(message),
  });
  const publishing = useAction((ids: number[]) => api.post('/api/faqs/publish', { ids }), {
    refresh: ['faqs'],
    onSuccess: (_, ids) => toast(`${plural(ids.length, 'article is', 'articles are')} published.`),
  });
  const marked = report.articles.filter(markOf);
  const toLookAt = [
    ...marked,
    ...report.articles.filter((article) => !markOf(article) && article.notes.length > 0),
  ];
  const heldBack = marked.filter(({ outcome }) => outcome === 'added').length;

  return (
    <Panel title="What arrived" description={`${report.name}, ${formatMoment(report.at)}`}>
      <Stack gap="lg">
        <SimpleGrid component="dl" cols={{ base: 2, sm: 4 }} m={0}>
          {figuresOf(report).map(([name, count]) => (
            <div key={name} className={classes.figure}>
              <Text component="dt" size="sm" c="dimmed">
                {name}
              </Text>
              <Text component="dd" fz={28} fw={650} lh={1.2}>
                {formatCount(count)}
              </Text>
            </div>
          ))}
        </SimpleGrid>
        <Stack gap="xs">
          <Group gap="xs">
            {mayPublish && readyIds.length > 0 && (
              <Button loading={publishing.isPending} onClick={() => publishing.mutate(readyIds)}>
                Publish {plural(readyIds.length, 'article')}
              </Button>
            )}
            <Button component={Link} to="/faq" variant="default">
              Read them in My FAQs
            </Button>
            {mayPublish && (
              <Button variant="default" onClick={() => setAsking(true)}>
                Undo the import
              </Button>
            )}
          </Group>
          {mayPublish && readyIds.length > 0 && heldBack > 0 && (
            <Text size="sm" c="dimmed">
              {plural(
                heldBack,
                'article that was not public stays a draft',
                'articles that were not public stay drafts',
              )}
              .
            </Text>
          )}
        </Stack>
        <Notes notes={report.notes} />
        {toLookAt.length > 0 && (
          <Stack gap="xs">
            <Title order={3}>{plural(toLookAt.length, 'article needs', 'articles need')} a look</Title>
            <ShortList label="Articles that need a look" items={toLookAt}>
              {(article, index) => <ArticleRow key={index} article={article} />}
            </ShortList>
          </Stack>
        )}
      </Stack>
      {asking && (
        <Confirm
          title="Undo the import"
          message={`Take back everything that came with ${report.name}?`}
          note="Its articles are removed, published or not, with their pictures and old links. Those that you have edited go to the bin."
          busy={undoing.isPending}
          onYes={() => undoing.mutate()}
          onNo={() => setAsking(false)}
        />
      )}
    </Panel>
  );
}
