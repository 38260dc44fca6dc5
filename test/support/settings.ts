/** What every Askwell under test starts with, unless the test says otherwise. */
export const TEST_SETTINGS = {
  LOG_LEVEL: 'error',
  RATE_LIMITS: 'off',
  EMBEDDING_MODEL: 'off',
  ANSWER_MODELS: 'off',
};
