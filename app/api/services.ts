import type { ApiEvents, EventName } from './table.ts';

/** What every call of one running console can reach. */
export interface Services {
  readonly options: ConsoleOptions;
  emit<Name extends EventName>(name: Name, payload: ApiEvents[Name]): void;
  /** The console's one instance of a service, made on first use and closed with the console. */
  use<Instance>(service: Service<Instance>): Instance;
}

export interface ConsoleOptions {
  /** Holds the database, settings and unsaved edits. */
  dataFolder: string;
  /** The example project that ships with the console. */
  exampleFolder: string;
  /** The folder named at the start, if any. */
  projectFolder?: string;
}

/** State that outlives one call, such as the open project or a listening socket. */
export interface Service<Instance> {
  create(services: Services): Instance;
  close?(instance: Instance): void | Promise<void>;
}

export function createServices(
  options: ConsoleOptions,
  emit: Services['emit'],
): Services & { close(): Promise<void> } {
  const instances = new Map<Service<unknown>, unknown>();
  const services = {
    options,
    emit,
    use<Instance>(service: Service<Instance>): Instance {
      if (!instances.has(service)) instances.set(service, service.create(services));
      return instances.get(service) as Instance;
    },
    async close(): Promise<void> {
      for (const [service, instance] of [...instances].toReversed())
        await service.close?.(instance);
      instances.clear();
    },
  };
  return services;
}
