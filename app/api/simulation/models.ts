import { addressOf } from '../../simulation/model/address.ts';
import { connectModel } from '../../simulation/model/connect.ts';
import type { Model } from '../../simulation/model/model.ts';
import { KEY_VARIABLES } from '../../simulation/model/providers.ts';
import type { ModelSettings } from '../../simulation/model/providers.ts';
import type { Service, Services } from '../services.ts';
import { changeSettings, readSettings } from './settings.ts';
import type { SimulationSettings } from './settings.ts';

type Settings = SimulationSettings['model'];

/** The user's choice of model. */
export class Models {
  readonly #services: Services;
  /** Typed keys, in memory alone. Each is for one address, and a new one does not inherit it. */
  readonly #keys = new Map<string, string>();

  constructor(services: Services) {
    this.#services = services;
  }

  /** No key ever comes back. */
  describe(): Settings & { hasTypedKey: boolean; isReady: boolean; keyVariables: KeyVariable[] } {
    const settings = this.settings();
    const keyVariables = Object.entries(KEY_VARIABLES).map(([provider, name]) => ({
      provider,
      name,
      isSet: Boolean(process.env[name]),
    }));
    const { provider, model } = settings;
    const hasTypedKey = this.#keys.has(slotOf(settings));
    const hasKey = hasTypedKey || Boolean(process.env[KEY_VARIABLES[provider]]);
    const isReady = model !== '' && (hasKey || provider === 'compatible');
    return { ...settings, hasTypedKey, isReady, keyVariables };
  }

  settings(): Settings {
    return readSettings(this.#services.options.dataFolder).model;
  }

  /** With no `key`, the one typed earlier stays. Nothing changes unless the settings could be used. */
  async configure(given: Settings, key: string | undefined): Promise<void> {
    const settings = { ...given, baseUrl: given.provider === 'compatible' ? addressOf(given) : '' };
    await connectModel(settings, key ?? this.#keys.get(slotOf(settings)));
    changeSettings(this.#services.options.dataFolder, { model: settings });
    if (key) this.#keys.set(slotOf(settings), key);
    this.#services.emit('simulation.configured', {});
  }

  connect(): Promise<Model> {
    const settings = this.settings();
    return connectModel(settings, this.#keys.get(slotOf(settings)));
  }
}

interface KeyVariable {
  provider: string;
  name: string;
  isSet: boolean;
}

function slotOf({ provider, baseUrl }: ModelSettings): string {
  return `${provider} ${baseUrl}`;
}

export const modelService: Service<Models> = { create: (services) => new Models(services) };
