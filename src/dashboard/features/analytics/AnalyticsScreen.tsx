import type { ReactNode } from 'react';

export function AnalyticsScreen(): ReactNode {
  return null;
}
