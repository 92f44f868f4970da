import { z } from 'zod';

const className = z
  .string()
  .regex(/^\p{Lu}[\p{L}\p{N}_]*$/u, 'A class name is one word that starts with a capital.');
const methodName = z
  .string()
  .regex(/^\p{Ll}[\p{L}\p{N}_]*$/u, 'An operation name is one word that starts in lower case.');

export const templateRequestSchema = z.discriminatedUnion('template', [
  z.object({ template: z.literal('toolClass'), name: className, folder: z.string() }),
  z.object({
    template: z.literal('object'),
    name: className,
    folder: z.string(),
    kind: z.enum(['Setting', 'List', 'User.Setting', 'User.List', 'Facts']),
  }),
  z.object({
    template: z.literal('operation'),
    toolClass: z.string(),
    name: methodName,
    kind: z.enum(['server', 'browser', 'async']),
    input: className,
    output: className,
    confirm: z.boolean(),
  }),
]);

export type TemplateRequest = z.infer<typeof templateRequestSchema>;
export type OperationRequest = Extract<TemplateRequest, { template: 'operation' }>;
export type ObjectRequest = Extract<TemplateRequest, { template: 'object' }>;
