export const PROVIDERS = ['anthropic', 'openai', 'compatible'] as const;
export type Provider = (typeof PROVIDERS)[number];

export const DEFAULT_MAX_STEPS = 12;

export interface ModelSettings {
  provider: Provider;
  model: string;
  /** The address of a `compatible` server. */
  baseUrl?: string;
}

/** Each has its own, so that a vendor's key never goes to another server. */
export const KEY_VARIABLES: Record<Provider, string> = {
  anthropic: 'ANTHROPIC_API_KEY',
  openai: 'OPENAI_API_KEY',
  compatible: 'TOOLCLASS_MODEL_KEY',
};
