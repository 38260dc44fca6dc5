import multipart from '@fastify/multipart';
import swagger from '@fastify/swagger';
import Fastify, { LogController } from 'fastify';
import { jsonSchemaTransform, serializerCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod';
import type { z } from 'zod';
import { VERSION } from '../process/package.ts';
import { MINUTE } from '../time/durations.ts';
import type { Deps } from '../wiring/deps.ts';
import type { App } from './app.ts';
import { handleError } from './error-handler.ts';
import { acceptJsonBodies } from './json-body.ts';
import { runAsErrands } from './owner-requests.ts';
import { validatorFor } from './validation.ts';

/** For callers without a session. Routes for members allow more. */
const ANONYMOUS_BODY_BYTES = 64 * 1024;

export async function createApp({ config, log }: Deps): Promise<App> {
  const app = Fastify({
    // Requests get our log and Fastify gets none: it would time each request and give it a logger of its own.
    childLoggerFactory: () => log,
    // Addresses can hold tokens and visitors' questions. Owner calls are logged by route instead.
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: config.trustProxy.length > 0 && config.trustProxy,
    bodyLimit: ANONYMOUS_BODY_BYTES,
    requestTimeout: 5 * MINUTE,
    routerOptions: { maxParamLength: 1000, ignoreTrailingSlash: true },
    frameworkErrors: handleError,
  }).withTypeProvider<ZodTypeProvider>();

  app.setValidatorCompiler<z.ZodType>(({ schema }) => validatorFor(schema));
  app.setSerializerCompiler(serializerCompiler);
  app.setErrorHandler(handleError);
  acceptJsonBodies(app);
  runAsErrands(app);

  await app.register(multipart);
  await app.register(swagger, {
    openapi: {
      info: { title: 'Askwell', version: VERSION, description: 'Errors are `{code, message}`.' },
      servers: [{ url: config.publicUrl }],
      components: {
        securitySchemes: {
          session: { type: 'apiKey', in: 'cookie', name: 'askwell_session' },
          token: {
            type: 'http',
            scheme: 'bearer',
            description:
              "From `POST /api/tokens`. It acts on one site, with at most its maker's rights. `x-token-scope` is the scope that a call needs.",
          },
        },
      },
    },
    transform: jsonSchemaTransform,
  });
  return app;
}
