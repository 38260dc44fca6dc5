import { SAMPLE_SITE_ID } from './appearance.ts';

/** The sample page has no owner who could read them. */
export function takesMessages(publicId: string): boolean {
  return publicId !== SAMPLE_SITE_ID;
}
