import { inWorkerIfLarge } from '../../platform/workers/large-text.ts';

/** The writer brings a whole DOM, which is loaded only once somebody asks for Markdown. */
export async function writeMarkdown(html: string): Promise<string> {
  const { createMarkdownWriter } = await import('../../engine/reading/faqs/markdown-writer.ts');
  return createMarkdownWriter().turndown(
    html.replace(/<iframe src="([^"]*)">/g, '<p><a href="$1">$1</a></p>$&'),
  );
}

export async function toMarkdown(html: string): Promise<string> {
  return await inWorkerIfLarge(import.meta.url, writeMarkdown, [html])(html);
}
