import { defineConfig } from 'vite';

export default defineConfig({
  root: import.meta.dirname,
  logLevel: 'warn',
  build: {
    outDir: '../../dist/public',
    emptyOutDir: false,
    lib: { entry: 'main.ts', name: 'askwell', formats: ['iife'], fileName: () => 'embed.js' },
  },
});
