import { Group, Modal, type ModalProps } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { type ReactNode, useEffect, useId, useState, useSyncExternalStore } from 'react';

// The open dialogs, lowest first. Only the top one may take Escape and hold the focus.
let stack: string[] = [];
const watchers = new Set<() => void>();

function setStack(next: string[]): void {
  stack = next;
  for (const watcher of watchers) watcher();
}

function watchStack(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

function useIsTop(): boolean {
  const id = useId();
  const [opener] = useState(document.activeElement);
  useEffect(() => {
    setStack([...stack, id]);
    return () => {
      setStack(stack.filter((open) => open !== id));
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, [id, opener]);
  return useSyncExternalStore(watchStack, () => stack.at(-1) === id);
}

interface Props extends Pick<ModalProps, 'size' | 'onClose' | 'children'> {
  title: string;
  /** Buttons that stay in view while the content scrolls. */
  actions?: ReactNode;
}

/** A modal that is open for as long as it is rendered. A wide one fills a phone's screen. */
export function Dialog({ title, size = 'md', onClose, actions, children }: Props): ReactNode {
  const isTop = useIsTop();
  const phone = useMediaQuery('(max-width: 36em)', false, { getInitialValueInEffect: false });
  return (
    <Modal.Root
      opened
      size={size}
      onClose={onClose}
      fullScreen={phone && size !== 'md' && size !== 'sm'}
      closeOnEscape={isTop}
      trapFocus={isTop}
      returnFocus={false}
      padding="lg"
    >
      <Modal.Overlay backgroundOpacity={0.45} />
      <Modal.Content>
        <Modal.Header component="div">
          <Modal.Title fz="lg" fw={650} lh={1.25}>
            {title}
          </Modal.Title>
          <Modal.CloseButton aria-label="Close dialog" />
        </Modal.Header>
        <Modal.Body pb={actions ? 0 : undefined}>
          {children}
          {actions && (
            <Group className="dialog-actions" justify="flex-end" gap="xs">
              {actions}
            </Group>
          )}
        </Modal.Body>
      </Modal.Content>
    </Modal.Root>
  );
}
