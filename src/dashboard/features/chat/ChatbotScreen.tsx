import type { ReactNode } from 'react';

export function ChatbotScreen(): ReactNode {
  return null;
}
