import { expect, test } from 'vitest';
import { makeCertificate } from '../support/certificate.ts';
import { signUp } from '../support/client.ts';
import { runCommand } from '../support/command.ts';
import { findPostgres, skipping } from '../support/outside-parts.ts';
import { startPostgres } from '../support/own-servers.ts';
import { temporaryFolder, temporaryServer } from '../support/temporary.ts';

const postgres = findPostgres();
if (!postgres) skipping("the test of PostgreSQL's certificate", 'Install its server programs.');

test.runIf(postgres)("a provider's own certificate is explained, and both cures work", async () => {
  const certificate = await makeCertificate();
  const { url } = await startPostgres(postgres as string, certificate);
  const DATA_DIR = await temporaryFolder();
  const { code, output } = await runCommand(['serve'], { DATA_DIR, DATABASE_URL: `${url}?sslmode=require` })
    .ended;
  const cures = output.match(/\?sslmode=\S+/g) ?? [];
  expect([code, cures.length], output).toEqual([1, 2]);

  for (const cure of cures) {
    const DATABASE_URL = url + cure.replace('FILE', certificate.file);
    const server = await temporaryServer({ DATA_DIR, DATABASE_URL });
    expect(await (await signUp(server.url)).faqs()).toEqual([]);
  }
});
