import { z } from 'zod';
import { atMost, blankAsNull, line } from './fields.ts';
import { LIMITS } from './limits.ts';
import { outsideLink } from './links.ts';

const menuLink = z.object({ label: z.string(), url: z.string() });
export type MenuLink = z.infer<typeof menuLink>;

/** The settings that make a site look like a part of its owner's website. */
export const brand = z.object({
  /** Without one, the logo is used. */
  favicon: z.string().nullable(),
  /** Shown where a link to the site is shared. Without one, an own banner or the logo is used. */
  shareImage: z.string().nullable(),
  websiteUrl: z.string().nullable(),
  headerLinks: z.array(menuLink),
  footerLinks: z.array(menuLink),
  chatName: z.string().nullable(),
  chatGreeting: z.string().nullable(),
  poweredBy: z.boolean(),
});

const address = line
  .refine(...atMost(LIMITS.linkChars, 'A link', 'characters'))
  .refine(outsideLink, {
    error: ({ input }) =>
      input
        ? `"${input}" is not an address. Please give one such as example.com/contact.`
        : 'Please give each link an address.',
  })
  .overwrite((typed) => outsideLink(typed) ?? typed);

function menu(name: string): z.ZodType<MenuLink[], MenuLink[]> {
  const label = line
    .min(1, 'Please give each link a text.')
    .refine(...atMost(LIMITS.labelChars, "A link's text", 'characters'));
  return z
    .array(menuLink)
    .overwrite((links) => links.filter(({ label, url }) => `${label}${url}`.trim()))
    .pipe(z.array(z.object({ label, url: address })).refine(...atMost(LIMITS.linksPerMenu, name, 'links')));
}

function optionalText(most: number, name: string): z.ZodType<string | null, string | null> {
  return blankAsNull.pipe(
    z
      .string()
      .refine(...atMost(most, name, 'characters'))
      .nullable(),
  );
}

export const brandInput = z.object({
  favicon: blankAsNull,
  shareImage: blankAsNull,
  websiteUrl: blankAsNull.pipe(
    address.regex(/^https?:/i, "Please give your website's address, such as example.com.").nullable(),
  ),
  headerLinks: menu('The header'),
  footerLinks: menu('The footer'),
  chatName: optionalText(LIMITS.labelChars, "The chatbot's name"),
  chatGreeting: optionalText(LIMITS.greetingChars, 'The greeting'),
  poweredBy: z.boolean(),
});
