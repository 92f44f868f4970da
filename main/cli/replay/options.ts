import type { GroundingPolicy } from '../../../app/contract/contract.ts';
import type { ContractOptions } from '../contract-options.ts';
import type { ReportFormat } from '../report/formats.ts';
import type { LiveOptions } from './live-options.ts';

export interface ReplayOptions extends ContractOptions, LiveOptions {
  project?: string;
  grounding?: GroundingPolicy;
  format: ReportFormat;
  quiet?: boolean;
  save?: boolean;
}
