import { Box, Button } from '@mantine/core';
import { IconEye } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { isVisible } from '../../../contract/visibility.ts';
import { Editor } from '../../ui/editor/Editor.tsx';
import { AnswerPreview } from './AnswerPreview.tsx';
import { faqsQuery } from './queries.ts';

interface Props {
  /** That of the FAQ, once it has been saved. */
  id?: number;
  fields: { question: string; answer: string };
  onChange(answer: string): void;
}

/** The editor for an FAQ's answer, with links to other FAQs and a preview. */
export function AnswerField({ id, fields: { question, answer }, onChange }: Props): ReactNode {
  const [previewing, setPreviewing] = useState(false);
  // A link takes its words from the question, and a draft's question is not for visitors yet.
  const others = useQuery(faqsQuery).data?.filter((faq) => isVisible(faq) && faq.id !== id);
  return (
    <Box pos="relative">
      <Editor
        label="Answer"
        placeholder="Write the answer..."
        value={answer}
        faqs={others ?? []}
        onChange={onChange}
      />
      <Button
        variant="subtle"
        size="compact-sm"
        pos="absolute"
        top={-4}
        right={0}
        leftSection={<IconEye size={16} stroke={1.5} />}
        onClick={() => setPreviewing(true)}
      >
        Preview
      </Button>

      {previewing && <AnswerPreview draft={{ id, question, answer }} onClose={() => setPreviewing(false)} />}
    </Box>
  );
}
