import { Button, Container, Group, Paper, SimpleGrid, Text, ThemeIcon, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import {
  IconArrowRight,
  IconFileText,
  IconMessageCheck,
  IconRefreshAlert,
  IconServer,
} from '@tabler/icons-react';
import { type ReactNode, useEffect } from 'react';
import { SAMPLE_SITE_ID } from '../../../contract/appearance.ts';
import { useOpenSignIn } from '../accounts/SignInProvider.tsx';
import { SampleAnalytics } from '../analytics/SampleAnalytics.tsx';
import classes from './landing.module.css';
import { TypedHeadline } from './TypedHeadline.tsx';

const POINTS = [
  [
    IconFileText,
    'Drafts from what you have',
    'Give it your website, files or notes. Every draft shows the words that it came from, and nothing goes live without you.',
  ],
  [
    IconMessageCheck,
    'A chatbot that admits it',
    "It answers from your page and links the source. When it doesn't know, it says so and takes a message.",
  ],
  [
    IconRefreshAlert,
    'Answers that stay true',
    'Change a price or a deadline, and Askwell finds the answers that it made wrong and proposes the fix.',
  ],
  [
    IconServer,
    'Yours to run',
    'Open source, on your own server. No fee for each question, no third party watching your visitors, and no AI key needed.',
  ],
] as const;

function Section({
  id,
  title,
  text,
  children,
}: {
  id?: string;
  title: string;
  text: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section id={id} className={classes.section}>
      <Title order={2} fz={{ base: '1.5rem', sm: '2rem' }} ta="center">
        {title}
      </Title>
      <Text c="dimmed" ta="center" maw={560} mx="auto" mt="xs" mb="xl">
        {text}
      </Text>
      {children}
    </section>
  );
}

export function Landing(): ReactNode {
  useDocumentTitle('Askwell: a help page that answers your customers');
  const openSignIn = useOpenSignIn();
  // This screen arrives after the browser has looked for the address's anchor.
  useEffect(() => {
    if (location.hash === '#about') document.getElementById('about')?.scrollIntoView();
  }, []);

  return (
    <>
      <div className={classes.hero}>
        <Container size={820}>
          <TypedHeadline lead="Your customers ask." typed="Your FAQ answers." />
          <Text fz={{ base: 'md', sm: 'xl' }} c="dimmed" maw={620} mx="auto" mt="lg">
            Boost your sign-ups with AI-driven FAQs, drafted from what your business already knows and live in
            ten minutes.
          </Text>
          <Group justify="center" mt="xl">
            <Button
              size="lg"
              rightSection={<IconArrowRight size={20} />}
              onClick={() => openSignIn('signup')}
            >
              Start now
            </Button>
          </Group>
        </Container>
      </div>
      <Container size={920} pb={96}>
        <Paper withBorder shadow="xl" radius={16} style={{ overflow: 'hidden' }}>
          <iframe
            className={classes.frame}
            src={`/demo/${SAMPLE_SITE_ID}`}
            title="A live sample: Askwell's own FAQ"
          />
        </Paper>
        <Section
          title="Know what to write next"
          text="See what visitors read, and what they looked for and could not find."
        >
          <SampleAnalytics />
        </Section>
        <Section
          id="about"
          title="About Askwell"
          text="A help page, search and a chatbot for businesses that would rather be right than sound clever."
        >
          <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="lg">
            {POINTS.map(([Picture, title, text]) => (
              <Paper key={title} withBorder p="lg">
                <ThemeIcon variant="light" size={40} mb="sm">
                  <Picture size={22} stroke={1.7} />
                </ThemeIcon>
                <Title order={3}>{title}</Title>
                <Text size="sm" c="dimmed" mt={4}>
                  {text}
                </Text>
              </Paper>
            ))}
          </SimpleGrid>
        </Section>
      </Container>
    </>
  );
}
