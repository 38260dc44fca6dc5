import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { id } from '../../../contract/fields.ts';
import { PUBLIC, READ } from '../../platform/access/permissions.ts';
import { createThrottle } from '../../platform/access/rate-limits.ts';
import { AppError } from '../../platform/errors/errors.ts';
import type { App } from '../../platform/http/app.ts';
import { handleError } from '../../platform/http/error-handler.ts';
import { MINUTE } from '../../platform/time/durations.ts';
import type { Site } from '../sites/sites.service.ts';
import { memberTools } from './member-tools.ts';
import type { Services, Tool } from './tool.ts';
import { createVisitorTools } from './visitor-tools.ts';

const CALLS = { name: 'assistant', max: 300, windowMs: MINUTE, what: 'calls' };
const NO_TOKEN = 'Please make a token under Programs, and send it as "Authorization: Bearer TOKEN".';
const RPC = { parseError: -32700, invalidRequest: -32600 };

function refuse(reply: FastifyReply, status: number, code: number, message: string): FastifyReply {
  return reply.status(status).send({ jsonrpc: '2.0', id: null, error: { code, message } });
}

function errorHandler(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  if (error.code === 'FST_ERR_CTP_INVALID_JSON_BODY')
    refuse(reply, 400, RPC.parseError, 'The request body is not valid JSON.');
  else handleError(error, request, reply);
}

/** An assistant never had a session, so it is told what it lacks. */
function askForToken(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const lacksToken = error.code === 'signed_out' && !request.headers.authorization;
  if (lacksToken) reply.header('www-authenticate', 'Bearer');
  errorHandler(lacksToken ? new AppError('signed_out', NO_TOKEN) : error, request, reply);
}

async function answer(reply: FastifyReply, { settings }: Site, tools: Tool[]): Promise<FastifyReply> {
  // MCP has dropped batches, and one would count as a single call against the rates.
  if (Array.isArray(reply.request.body))
    return refuse(reply, 400, RPC.invalidRequest, 'Please send one JSON-RPC message a request.');
  const { answerMessage } = await import('./mcp.ts');
  return answerMessage(reply, settings.pageName, tools);
}

/** Clients ask for a stream of the server's own messages, and take this status to mean that there is none. */
function offerNoStream(_request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const message =
    'This is an address for AI assistants, which POST to it. Please paste it into an MCP client.';
  return refuse(reply.header('allow', 'POST'), 405, RPC.invalidRequest, message);
}

export function assistantRoutes(app: App, services: Services): void {
  const { deps, sites } = services;
  const visitorTools = createVisitorTools(services);
  const throttle = createThrottle(deps.config, CALLS);
  const open = { ...PUBLIC, anyOrigin: true } as const;
  const params = z.object({ publicId: id });

  app.post(
    '/view/:publicId/mcp',
    {
      config: open,
      errorHandler,
      schema: { summary: 'MCP over streamable HTTP: what a visitor may see', params },
    },
    async (request, reply) => {
      throttle(request.ip);
      const site = await sites.get(request.params.publicId);
      return answer(reply, site, visitorTools(site, request));
    },
  );

  app.post(
    '/api/mcp',
    {
      config: READ,
      errorHandler: askForToken,
      schema: {
        summary:
          'MCP over streamable HTTP: also gaps and stale answers, and with `write` drafts and proposals',
      },
    },
    async (request, reply) => {
      const { scope, caller } = request;
      const site = await sites.get(scope.siteId);
      const own = memberTools(services, scope).filter(
        ({ writes }) => !writes || caller?.token?.scope !== 'read',
      );
      return answer(reply, site, [...visitorTools(site, request), ...own]);
    },
  );

  const summary = 'Always 405: these MCP servers send nothing unasked';
  app.get('/view/:publicId/mcp', { config: open, schema: { summary, params } }, offerNoStream);
  app.get('/api/mcp', { config: READ, schema: { summary } }, offerNoStream);
}
