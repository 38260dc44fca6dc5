import { toast, toastError } from './toast.tsx';

/** `byHand` says what to do instead where the browser refuses. */
export async function copyText(text: string, done: string, byHand: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch (error) {
    toastError(
      `Failed to copy text: ${isSecureContext ? error : `browsers allow it only over https. ${byHand}`}`,
    );
  }
}
