import { Alert, Button, List, Stack, Title } from '@mantine/core';
import { IconAlertTriangle, IconLock } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { isLocalHost } from '../../../contract/links.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { useInstallation, useSession } from '../accounts/session.ts';
import { useSettings } from './queries.ts';
import { Snippet } from './Snippet.tsx';

function addressWarning(publicUrl: string): string | undefined {
  const { hostname, protocol } = new URL(publicUrl);
  if (isLocalHost(hostname))
    return `${publicUrl} works only on this computer, so your visitors would see nothing. Put Askwell on a server and set PUBLIC_URL to its address.`;
  if (protocol === 'http:')
    return `${publicUrl} is plain http, which browsers refuse to show inside an https website. Serve Askwell over https and change PUBLIC_URL.`;
  return undefined;
}

export function EmbedModal({ onClose }: { onClose(): void }): ReactNode {
  const { publicUrl } = useInstallation();
  const { publicId } = useSession();
  const settings = useSettings().data;
  const chatOff = settings?.chatbot === false;
  const warning = addressWarning(publicUrl);
  const script = (more: string): string =>
    `<script src="${publicUrl}/embed.js" data-page="${publicId}"${more} async></script>`;

  return (
    <Dialog
      title="Embed your FAQs"
      size={720}
      onClose={onClose}
      actions={
        <Button variant="default" onClick={onClose}>
          Close
        </Button>
      }
    >
      <Stack gap="lg">
        {warning && (
          <Alert color="yellow" icon={<IconAlertTriangle />}>
            {warning}
          </Alert>
        )}
        {settings?.access === 'private' && (
          <Alert color="gray" icon={<IconLock />}>
            Your site is private, so a frame asks for the password first, and the chat bubble shows only to
            those who have given it. To let people straight in, add data-access="TOKEN" to the script, with
            the token of a link that your application signs.
          </Alert>
        )}
        <Snippet
          title="On a page"
          text="Recommended. It grows and shrinks with its content."
          code={script('')}
        />
        <Snippet
          title="Fixed frame"
          text="For sites that allow no scripts."
          code={`<iframe width="560" height="315" src="${publicUrl}/demo/${publicId}" title="FAQs" style="max-width:100%;border:0"></iframe>`}
        />
        <Snippet
          title="Chat bubble"
          text={
            chatOff
              ? 'Turn the chatbot on in Public Page Settings first.'
              : 'Floats in the corner of any page.'
          }
          code={script(' data-mode="chat"')}
        />
        <Snippet
          title="In your contact form"
          text="Suggests answers while a customer types. Also add data-askwell to the form's tag."
          code={script(' data-mode="form"')}
        />
        <section>
          <Title order={3} mb={4}>
            Where to paste it
          </Title>
          <List size="sm" spacing={4}>
            <List.Item>
              <b>WordPress:</b> edit the page, add a Custom HTML block, and paste the code into it.
            </List.Item>
            <List.Item>
              <b>Shopify:</b> in Online Store, customise your theme, add a Custom Liquid section, and paste
              the code into it. Put the bubble in the footer to have it on every page.
            </List.Item>
          </List>
        </section>
      </Stack>
    </Dialog>
  );
}
