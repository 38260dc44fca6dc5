import { defineConfig } from 'vite';

export default defineConfig({
  root: import.meta.dirname,
  logLevel: 'warn',
  build: {
    outDir: '../../dist/public',
    emptyOutDir: false,
    // Tells the server the hashed names of the script and the stylesheet.
    manifest: 'viewer.json',
    modulePreload: { polyfill: false },
    rolldownOptions: { input: { viewer: `${import.meta.dirname}/script/main.ts` } },
  },
});
