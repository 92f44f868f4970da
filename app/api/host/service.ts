import { parseHostUrl } from '../../host/address.ts';
import type { Host } from '../../host/dispatcher.ts';
import { ownHeaders } from '../../host/headers.ts';
import { ReplyListener } from '../../host/reply-listener.ts';
import { projectService } from '../project/service.ts';
import type { Service, Services } from '../services.ts';
import { readSettings, settingsFile, writeSettings } from './settings.ts';
import type { HostSettings } from './settings.ts';

/** The open project's host, as the user has set it. */
export class Hosts {
  readonly #services: Services;
  /** What the user typed, by project. It is for one address, and a new one does not inherit it. */
  readonly #headers = new Map<string, { url: string; text: string }>();
  /** An earlier port stays open, since a call may still be waiting on it. */
  readonly #listeners = new Map<number, ReplyListener>();

  constructor(services: Services) {
    this.#services = services;
  }

  async settings(): Promise<HostSettings> {
    return readSettings(await this.#file());
  }

  /** With no `headers`, those typed earlier stay. */
  async configure(settings: HostSettings, headers?: string): Promise<void> {
    const file = await this.#file();
    const url = parseHostUrl(settings.url);
    // Throws on a bad line before anything has changed.
    ownHeaders(headers ?? '');
    writeSettings(file, { ...settings, url });
    if (headers !== undefined) this.#headers.set(file, { url, text: headers });
    this.#services.emit('host.configured', {});
  }

  /** What `callLive` takes, and the end user who replaces each conversation's own. */
  async current(): Promise<Host & { endUser: string }> {
    const file = await this.#file();
    const { replyPort, ...settings } = readSettings(file);
    const typed = this.#headers.get(file);
    const headers = ownHeaders(typed?.url === settings.url ? typed.text : '');
    const replies = this.#listeners.getOrInsertComputed(
      replyPort,
      (port) => new ReplyListener(port),
    );
    return { ...settings, headers, replies };
  }

  async close(): Promise<void> {
    await Promise.all([...this.#listeners.values()].map((listener) => listener.close()));
  }

  async #file(): Promise<string> {
    const workspace = await this.#services.use(projectService).current();
    return settingsFile(this.#services.options.dataFolder, workspace?.folder ?? '');
  }
}

export const hostService: Service<Hosts> = {
  create: (services) => new Hosts(services),
  close: (hosts) => hosts.close(),
};
