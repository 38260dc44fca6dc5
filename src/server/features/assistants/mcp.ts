import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';
import type { FastifyBaseLogger, FastifyReply } from 'fastify';
import { explainError } from '../../platform/errors/explain-error.ts';
import { VERSION } from '../../platform/process/package.ts';
import type { Tool } from './tool.ts';

/** Shared, because making one is the dearest part of making a server. */
const jsonSchemaValidator = new AjvJsonSchemaValidator();

async function toResult(running: ReturnType<Tool['run']>, log: FastifyBaseLogger): Promise<CallToolResult> {
  try {
    const result = await running;
    return { content: [{ type: 'text', text: JSON.stringify(result) }], structuredContent: result };
  } catch (err) {
    // The SDK would pass on any error's own message, a database's included.
    const { status, message } = explainError(err);
    if (status >= 500) log.error({ err }, "an assistant's tool failed");
    return { content: [{ type: 'text', text: message }], isError: true };
  }
}

/** Answers one message with a server of its own. There is no session, so any replica can answer the next. */
export async function answerMessage(
  reply: FastifyReply,
  title: string,
  tools: Tool[],
): Promise<FastifyReply> {
  const { body, headers, log } = reply.request;
  const server = new McpServer({ name: 'askwell', title, version: VERSION }, { jsonSchemaValidator });
  for (const { name, title, description, input, writes, run } of tools) {
    const annotations = { readOnlyHint: !writes, openWorldHint: false };
    server.registerTool(name, { title, description, inputSchema: input, annotations }, (input, { signal }) =>
      toResult(run(input, signal), log),
    );
  }
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  reply.raw.once('close', () => void server.close());

  // The body has been read, and the reply is always JSON, so only the version is the caller's to say.
  const version = headers['mcp-protocol-version']?.toString();
  const request = new Request('http://askwell/mcp', {
    method: 'POST',
    headers: {
      accept: 'application/json, text/event-stream',
      'content-type': 'application/json',
      ...(version && { 'mcp-protocol-version': version }),
    },
  });
  const response = await transport.handleRequest(request, { parsedBody: body ?? null });
  return reply
    .status(response.status)
    .headers(Object.fromEntries(response.headers))
    .send(await response.text());
}
