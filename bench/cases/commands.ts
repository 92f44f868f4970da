import type { Figure, Inputs } from '../benchmark.ts';
import { against } from '../measure.ts';
import { node, race, toolclass } from '../processes.ts';

export function* commands({ java }: Inputs): Generator<Figure> {
  const { empty, manifest, check } = race(
    {
      empty: node('--eval', '0'),
      manifest: toolclass('export', java, '--target', 'confiqure'),
      check: toolclass('check', java),
    },
    15,
    { findings: 0 },
  );
  yield {
    work: '`export --target confiqure`, against an empty Node process',
    measured: against(manifest, empty),
    goal: '4×',
  };
  yield { work: '`check`, against an empty Node process', measured: against(check, empty) };
}
