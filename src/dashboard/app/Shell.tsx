import { Container } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, Suspense } from 'react';
import { Outlet, ScrollRestoration, useLocation } from 'react-router';
import { SignInProvider } from '../features/accounts/SignInProvider.tsx';
import { installationQuery } from '../features/accounts/session.ts';
import { Loaded, Loading } from '../ui/Loaded.tsx';
import { Header } from './Header.tsx';

function Waiting({ children }: { children: ReactNode }): ReactNode {
  return (
    <Container size={1120} py={96}>
      {children}
    </Container>
  );
}

export function Shell(): ReactNode {
  const installation = useQuery(installationQuery);
  const { pathname } = useLocation();
  if (!installation.data) {
    return (
      <main>
        <Waiting>
          <Loaded query={installation}>{() => null}</Loaded>
        </Waiting>
      </main>
    );
  }

  return (
    <SignInProvider>
      <Header />
      <main key={installation.data.session?.email} aria-label="Askwell">
        <Suspense
          key={pathname}
          fallback={
            <Waiting>
              <Loading />
            </Waiting>
          }
        >
          <Outlet />
        </Suspense>
      </main>
      <ScrollRestoration getKey={(location) => location.pathname} />
    </SignInProvider>
  );
}
