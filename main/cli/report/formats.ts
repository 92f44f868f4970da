import { jsonReporter } from './json.ts';
import { junitReporter } from './junit.ts';
import { textReporter } from './text.ts';

export const REPORTERS = { text: textReporter, json: jsonReporter, junit: junitReporter };
export type ReportFormat = keyof typeof REPORTERS;
