import { z } from 'zod';
import { line } from './fields.ts';

const LABEL = /^[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?$/;
const HOST_NAME_CHARS = 253;

/** The name as DNS and the Host header spell it: in lower case, and in Punycode if it is international. */
function toHostName(typed: string): string | undefined {
  if (/[\s/\\:@?#%]/.test(typed) || !URL.canParse(`http://${typed}`)) return undefined;
  const name = new URL(`http://${typed}`).hostname.replace(/\.$/, '');
  const labels = name.split('.');
  const isName = labels.length > 1 && labels.every((label) => LABEL.test(label)) && !/\.\d+$/.test(name);
  return isName && name.length <= HOST_NAME_CHARS ? name : undefined;
}

/** A host name, or null for none. */
export const domainInput = line
  .refine(
    (typed) => !typed || toHostName(typed),
    'Please give a domain such as help.example.com, without https://, a port or a path.',
  )
  .transform((typed) => toHostName(typed) ?? null)
  .nullable();

export const dnsRecord = z.object({
  /** `proof` shows that the domain is the owner's, and `route` leads its visitors here. */
  purpose: z.enum(['proof', 'route']),
  type: z.enum(['TXT', 'CNAME', 'A', 'AAAA']),
  name: z.string(),
  value: z.string(),
  /** `unknown` where the name server gave no answer. */
  state: z.enum(['found', 'missing', 'different', 'unknown']),
});
export type DnsRecord = z.infer<typeof dnsRecord>;

export const domainSetup = z.object({
  domain: z.string(),
  /** An international name in its own letters. */
  spelling: z.string(),
  inUse: z.boolean(),
  records: z.array(dnsRecord),
  /** The installation's own, for a domain that can have no CNAME record. */
  addresses: z.array(z.string()),
});
export type DomainSetup = z.infer<typeof domainSetup>;
