import { z } from 'zod';

export const templateRequestSchema = z.discriminatedUnion('template', [
  z.object({ template: z.literal('toolClass'), name: z.string(), folder: z.string() }),
  z.object({
    template: z.literal('object'),
    name: z.string(),
    folder: z.string(),
    kind: z.enum(['Setting', 'List', 'User.Setting', 'User.List', 'Facts']),
  }),
  z.object({
    template: z.literal('operation'),
    toolClass: z.string(),
    name: z.string(),
    kind: z.enum(['server', 'browser', 'async']),
    input: z.string(),
    output: z.string(),
    confirm: z.boolean(),
  }),
]);

export type TemplateRequest = z.infer<typeof templateRequestSchema>;
export type OperationRequest = Extract<TemplateRequest, { template: 'operation' }>;
export type ObjectRequest = Extract<TemplateRequest, { template: 'object' }>;
