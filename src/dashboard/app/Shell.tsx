import { Container } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Fragment, type ReactNode, Suspense, useState } from 'react';
import { Outlet, ScrollRestoration, useLocation } from 'react-router';
import { SignInProvider } from '../features/accounts/SignInProvider.tsx';
import { installationQuery, sessionKey } from '../features/accounts/session.ts';
import { useSites } from '../features/accounts/sites.ts';
import { TakenDownToast } from '../features/translations/TakenDownToast.tsx';
import { lazily } from '../lib/chunks.ts';
import { Loaded, Loading } from '../ui/Loaded.tsx';
import { SiteTitle } from '../ui/site-title.ts';
import { Header } from './Header.tsx';

const SiteBar = lazily(async () => (await import('./SiteBar.tsx')).SiteBar);

function SiteChoice({ onTitle }: { onTitle(title: string): void }): ReactNode {
  const sites = useSites().data ?? [];
  return <Suspense>{sites.length > 1 && <SiteBar sites={sites} onTitle={onTitle} />}</Suspense>;
}

export function Waiting({ children }: { children: ReactNode }): ReactNode {
  return (
    <Container size={1120} py={96}>
      {children}
    </Container>
  );
}

export function Shell(): ReactNode {
  const installation = useQuery(installationQuery);
  const { pathname } = useLocation();
  const [siteTitle, setSiteTitle] = useState('');
  if (!installation.data) {
    return (
      <main>
        <Waiting>
          <Loaded query={installation}>{() => null}</Loaded>
        </Waiting>
      </main>
    );
  }

  const { session } = installation.data;
  return (
    <SignInProvider>
      <Fragment key={sessionKey(session)}>
        {session && <SiteChoice onTitle={setSiteTitle} />}
        {session && <TakenDownToast />}
        <Header />
        <main aria-label="Askwell">
          <Suspense
            key={pathname}
            fallback={
              <Waiting>
                <Loading />
              </Waiting>
            }
          >
            <SiteTitle value={siteTitle}>
              <Outlet />
            </SiteTitle>
          </Suspense>
        </main>
      </Fragment>
      <ScrollRestoration getKey={(location) => location.pathname} />
    </SignInProvider>
  );
}
