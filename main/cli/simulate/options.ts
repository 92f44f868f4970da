import type { ContractOptions } from '../contract-options.ts';
import type { ReportFormat } from '../report/formats.ts';

export interface SimulateOptions extends ContractOptions {
  model: string;
  baseUrl?: string;
  provider?: 'anthropic' | 'openai';
  runs: number;
  maxSteps: number;
  seed: number;
  project?: string;
  format: ReportFormat;
  quiet?: boolean;
  save?: boolean;
}
