import { Input, Skeleton } from '@mantine/core';
import { Component, type ReactNode, Suspense } from 'react';
import { lazily } from '../../lib/chunks.ts';
import { Problem } from '../Problem.tsx';
import type { EditorProps } from './TiptapEditor.tsx';

const TiptapEditor = lazily(async () => (await import('./TiptapEditor.tsx')).TiptapEditor);

/** Keeps the form around the editor, and what was typed into it, if the editor cannot be loaded. */
class EditorBoundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return (
      <Problem error="The editor could not be loaded. Please check your connection and reload this page." />
    );
  }
}

/** The rich-text field. Its code is downloaded when it is first shown. */
export function Editor(props: EditorProps): ReactNode {
  return (
    <Input.Wrapper label={props.label} labelElement="div">
      <EditorBoundary>
        <Suspense fallback={<Skeleton h={226} radius="md" />}>
          <TiptapEditor {...props} />
        </Suspense>
      </EditorBoundary>
    </Input.Wrapper>
  );
}
