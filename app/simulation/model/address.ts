import { parseServerUrl } from '../../host/address.ts';
import type { ModelSettings } from './providers.ts';

/** The vendors' own variables move their address, as they do for their clients. */
export function addressOf({ provider, baseUrl = '' }: ModelSettings): string {
  const { ANTHROPIC_BASE_URL, OPENAI_BASE_URL } = process.env;
  const address = {
    anthropic: ANTHROPIC_BASE_URL || 'https://api.anthropic.com',
    openai: OPENAI_BASE_URL || 'https://api.openai.com/v1',
    compatible: baseUrl,
  }[provider];
  return parseServerUrl(address, {
    subject: "The model's address",
    example: 'http://localhost:11434/v1',
    credentialsAdvice: 'give a key instead',
  });
}
