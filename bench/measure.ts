export function percentile(samples: number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1] ?? NaN;
}

export function median(samples: number[]): number {
  return percentile(samples, 0.5);
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Takes the samples one after another. */
export async function sample(count: number, take: () => Promise<number>): Promise<number[]> {
  const samples: number[] = [];
  while (samples.length < count) samples.push(await take());
  return samples;
}

export function whole(count: number): string {
  return Math.round(count).toLocaleString('en');
}

export function ms(milliseconds: number): string {
  return `${whole(milliseconds)} ms`;
}

export function against(time: number, baseline: number): string {
  return `${ms(time)} against ${ms(baseline)}: ${(time / baseline).toFixed(2)}×`;
}
