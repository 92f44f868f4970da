import type { JsonObject } from '../../../json/value.ts';
import { CONNECTORS } from '../../options.ts';
import { connectUrl } from '../access.ts';
import type { Context } from '../context.ts';
import type { Scope } from '../switches.ts';

const LINK_LIFE_MS = 15 * 60_000;

export function connect({ input, switches, isLinked, now }: Context): JsonObject {
  const capability = input.optional('capability') as Scope | undefined;
  const app = input.optional('app') ?? capability?.split(':')[0];
  const common = {
    expires_at: new Date(Date.parse(now) + LINK_LIFE_MS).toISOString(),
    instructions:
      'Show the user this link. In the sandbox it leads nowhere: a switch stands for it.',
    app,
    capability,
    purpose: input.optional('purpose'),
  };
  if (isLinked && app === 'import')
    return { status: 'import_ready', import_url: connectUrl(app), ...common };

  const connector = CONNECTORS.find((one) => one === app);
  const connected = isLinked && connector !== undefined && switches[`connection.${connector}`];
  const lacksPermission =
    connected &&
    (!switches[`permission.${connector}`] || (capability && !switches[`scope.${capability}`]));
  const status = lacksPermission ? 'permission_needed' : 'connect_app';
  return {
    status: isLinked ? status : 'authorization_required',
    connect_url: connectUrl(app),
    connected,
    ...common,
  };
}
