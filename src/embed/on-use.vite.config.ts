import { defineConfig } from 'vite';
import embed from './vite.config.ts';

export default defineConfig({
  ...embed,
  build: {
    ...embed.build,
    lib: { entry: 'on-use.ts', formats: ['es'], fileName: () => 'embed-on-use.js' },
    // Vite leaves a library's white space in.
    rolldownOptions: { output: { minify: true } },
  },
});
