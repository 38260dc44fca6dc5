import { createContext, type ReactNode, useContext, useEffect, useState } from 'react';
import { isFarewell } from '../../../contract/messages.ts';
import { sessionEvents } from '../../lib/api.ts';
import { Farewell } from './Farewell.tsx';
import { SignInModal, type SignInMode } from './SignInModal.tsx';
import { useInstallation } from './session.ts';

const OpenSignIn = createContext<(mode: SignInMode) => void>(() => {});

export function useOpenSignIn(): (mode: SignInMode) => void {
  return useContext(OpenSignIn);
}

/** Holds the sign-in modal, which also opens over the current screen when the session has ended. */
export function SignInProvider({ children }: { children: ReactNode }): ReactNode {
  const [mode, setMode] = useState<SignInMode>();
  const [reason, setReason] = useState('');
  // Told once: the calls that go on failing must not keep the unsaved text covered.
  const [told, setTold] = useState(false);
  const signedIn = useInstallation().session !== null;

  useEffect(() => {
    if (!signedIn) return;
    function explain(event: Event): void {
      const { detail } = event as CustomEvent<string>;
      setReason(detail);
      if (!isFarewell(detail)) setMode((current) => current ?? 'signin');
    }
    sessionEvents.addEventListener('ended', explain);
    return () => sessionEvents.removeEventListener('ended', explain);
  }, [signedIn]);

  return (
    <OpenSignIn value={setMode}>
      {children}
      {mode && <SignInModal mode={mode} reason={reason} onMode={setMode} />}
      {isFarewell(reason) && !told && <Farewell reason={reason} onClose={() => setTold(true)} />}
    </OpenSignIn>
  );
}
