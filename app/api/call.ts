import type { z } from 'zod';
import type { Services } from './services.ts';

export interface Call<Input extends z.ZodType = z.ZodType, Output = unknown> {
  input: Input;
  run(input: z.output<Input>, services: Services): Output | Promise<Output>;
}

/** One entry of the API. Its output must be plain JSON, since both transports carry JSON text. */
export function defineCall<Input extends z.ZodType, Output>(
  input: Input,
  run: (input: z.output<Input>, services: Services) => Output | Promise<Output>,
): Call<Input, Output> {
  return { input, run };
}
