import { createContext, type ReactNode, useContext, useEffect, useState } from 'react';
import { sessionEvents } from '../../lib/api.ts';
import { SignInModal, type SignInMode } from './SignInModal.tsx';
import { useInstallation } from './session.ts';

const OpenSignIn = createContext<(mode: SignInMode) => void>(() => {});

export function useOpenSignIn(): (mode: SignInMode) => void {
  return useContext(OpenSignIn);
}

/** Holds the sign-in modal, which also opens over the current screen when the session has ended. */
export function SignInProvider({ children }: { children: ReactNode }): ReactNode {
  const [mode, setMode] = useState<SignInMode>();
  const signedIn = useInstallation().session !== null;

  useEffect(() => {
    if (!signedIn) return;
    const open = (): void => setMode((current) => current ?? 'signin');
    sessionEvents.addEventListener('ended', open);
    return () => sessionEvents.removeEventListener('ended', open);
  }, [signedIn]);

  return (
    <OpenSignIn value={setMode}>
      {children}
      {mode && <SignInModal mode={mode} onMode={setMode} />}
    </OpenSignIn>
  );
}
