import { defineConfig } from 'vitest/config';

/** These need more than Node, and have scripts of their own. */
const slowSuites = { spring: 'test/spring/**/*.test.ts', install: 'test/install/**/*.test.ts' };

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: Object.values(slowSuites),
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      ...Object.entries(slowSuites).map(([name, files]) => ({
        test: {
          name,
          include: [files],
          fileParallelism: false,
          testTimeout: 900_000,
          hookTimeout: 900_000,
        },
      })),
    ],
  },
});
