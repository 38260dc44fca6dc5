import { siteAddress } from '../../../../contract/site-addresses.ts';
import { useInstallation, useSession } from '../../accounts/session.ts';
import { useSettings } from '../queries.ts';

export function useSiteAddress(): string {
  return siteAddress(useSession().publicId, useSettings().data?.domain ?? null, useInstallation().publicUrl);
}
