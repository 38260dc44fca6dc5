import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { expect, onTestFinished } from 'vitest';

/** The MCP SDK's own client, connected until the current test ends. A fault of the protocol fails the test. */
export async function connectAssistant(url: string, headers?: Record<string, string>) {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }));
  const errors: Error[] = [];
  client.onerror = (error) => errors.push(error);
  onTestFinished(async () => {
    expect(errors).toEqual([]);
    await client.close();
  });
  return {
    toolNames: async () => (await client.listTools()).tools.map(({ name }) => name),
    /** The tool's result, or `{error}` with its message. */
    async call(name: string, input = {}) {
      const { content, structuredContent, isError } = await client.callTool({ name, arguments: input });
      const [{ text }] = content as { text: string }[];
      if (isError) return { error: text };
      expect(structuredContent).toEqual(JSON.parse(text));
      return JSON.parse(text);
    },
  };
}
