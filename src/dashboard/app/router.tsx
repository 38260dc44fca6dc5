import type { ComponentType, ReactNode } from 'react';
import { createBrowserRouter, Navigate, Outlet, type RouteObject, useLocation } from 'react-router';
import { useMayPublish } from '../features/accounts/Publishers.tsx';
import { useInstallation } from '../features/accounts/session.ts';
import { useSettings } from '../features/settings/queries.ts';
import { lazily } from '../lib/chunks.ts';
import { Loading } from '../ui/Loaded.tsx';
import { ErrorPage, NotFound } from './ErrorPage.tsx';
import { Shell, Waiting } from './Shell.tsx';

const Landing = lazily(async () => (await import('../features/landing/Landing.tsx')).Landing);
const NotForWriters = lazily(async () => (await import('./NotForWriters.tsx')).NotForWriters);

function screen(path: string, load: () => Promise<ComponentType>): RouteObject {
  return { path, Component: lazily(load) };
}

function Home(): ReactNode {
  return (
    <Navigate to={{ pathname: '/analytics', hash: useLocation().hash }} state={{ fromHome: true }} replace />
  );
}

/** Every screen shows times in the site's zone. */
function WithSettings(): ReactNode {
  return useSettings().isFetched ? (
    <Outlet />
  ) : (
    <Waiting>
      <Loading />
    </Waiting>
  );
}

function ForMembers(): ReactNode {
  return useInstallation().session ? <WithSettings /> : <Landing />;
}

function PublishersOnly(): ReactNode {
  return useMayPublish() ? <Outlet /> : <NotForWriters />;
}

// The server answers these paths with the dashboard; see `dashboard-routes.ts`.
export const router = createBrowserRouter([
  {
    Component: Shell,
    ErrorBoundary: ErrorPage,
    children: [
      { index: true, Component: Home },
      {
        Component: ForMembers,
        children: [
          screen(
            'analytics',
            async () => (await import('../features/analytics/AnalyticsScreen.tsx')).AnalyticsScreen,
          ),
          screen(
            'knowledge',
            async () => (await import('../features/knowledge/KnowledgeScreen.tsx')).KnowledgeScreen,
          ),
          screen('faq', async () => (await import('../features/faq-list/FaqScreen.tsx')).FaqScreen),
          screen(
            'sections',
            async () => (await import('../features/sections/SectionsScreen.tsx')).SectionsScreen,
          ),
          {
            Component: PublishersOnly,
            children: [
              screen(
                'questions',
                async () => (await import('../features/questions/QuestionsScreen.tsx')).QuestionsScreen,
              ),
              screen(
                'settings',
                async () => (await import('../features/settings/SettingsScreen.tsx')).SettingsScreen,
              ),
            ],
          },
          screen(
            'activity',
            async () => (await import('../features/activity/ActivityScreen.tsx')).ActivityScreen,
          ),
          screen(
            'programs',
            async () => (await import('../features/programs/ProgramsScreen.tsx')).ProgramsScreen,
          ),
          screen('move-in', async () => (await import('../features/moving/MoveInScreen.tsx')).MoveInScreen),
          screen(
            'translations',
            async () => (await import('../features/translations/TranslationsScreen.tsx')).TranslationsScreen,
          ),
          screen('bin', async () => (await import('../features/bin/BinScreen.tsx')).BinScreen),
          screen('gaps', async () => (await import('../features/insights/GapsScreen.tsx')).GapsScreen),
          screen('inbox', async () => (await import('../features/chat/InboxScreen.tsx')).InboxScreen),
          screen('chatbot', async () => (await import('../features/chat/ChatbotScreen.tsx')).ChatbotScreen),
          screen(
            'account',
            async () => (await import('../features/accounts/AccountScreen.tsx')).AccountScreen,
          ),
        ],
      },
      screen(
        'reset-password',
        async () => (await import('../features/accounts/ResetScreen.tsx')).ResetScreen,
      ),
      screen('join', async () => (await import('../features/accounts/JoinScreen.tsx')).JoinScreen),
      screen(
        'unsubscribe',
        async () => (await import('../features/accounts/UnsubscribeScreen.tsx')).UnsubscribeScreen,
      ),
      { path: '*', Component: NotFound },
    ],
  },
]);
