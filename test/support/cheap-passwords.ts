import { PASSWORD_COST } from '../../src/server/platform/access/secrets.ts';

// Nearly every test signs up, and a real hash takes a fifth of a second. Tests of real processes keep the real cost.
Object.assign(PASSWORD_COST, { N: 2 ** 8, p: 1 });
