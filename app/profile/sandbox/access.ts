import type { Connector } from '../options.ts';
import { SdkError } from '../sdk-error.ts';
import type { SdkErrorCode } from '../sdk-error.ts';
import type { Context } from './context.ts';
import type { Scope, SwitchName } from './switches.ts';

/** No `.invalid` name resolves, so following the link reaches nobody. */
export function connectUrl(app: string = 'profile'): string {
  return `https://sandbox.invalid/connect/${app}`;
}

type Need = [name: SwitchName, code: SdkErrorCode, message: string];

const ACTION_NEEDS: Need[] = [
  ['approval', 'ACCESS_DENIED', 'The user has not approved this action.'],
  ['intent', 'ACCESS_DENIED', 'The user has not clearly asked for this action.'],
  ['policy', 'ACCESS_DENIED', "The runtime's policy does not allow this action."],
];

/** Throws unless the call has all that it needs. The mail tools check each provider themselves. */
export function checkAccess(context: Context): void {
  const { app, option } = context.tool;
  const name = option === 'newer' ? 'default' : option;
  const needs: Need[] = [[`enabled.${name}`, 'ACCESS_DENIED', 'This tool is not enabled.']];
  throwIf(refusalOf(needs, context));
  if ((app || option === 'utilitySearch') && !context.isLinked)
    throw new SdkError('AUTH_REQUIRED', `The user is not linked: ${connectUrl()}`);
  if (app && app !== 'email') throwIf(appRefusal(app, context));
  if (app && context.tool.metering === 'write') throwIf(refusalOf(ACTION_NEEDS, context));
}

export function appRefusal(app: Connector, context: Context): SdkError | undefined {
  const writing = app === 'gmail' || app === 'outlook' ? 'send' : 'write';
  const scope = `${app}:${context.tool.metering === 'write' ? writing : 'read'}` as Scope;
  return refusalOf(
    [
      [`connection.${app}`, 'TOOL_NOT_CONNECTED', `${app} is not connected: ${connectUrl(app)}`],
      [`permission.${app}`, 'ACCESS_DENIED', `The user has not let this agent use ${app}.`],
      [`scope.${scope}`, 'ACCESS_DENIED', `The scope ${scope} is missing: ${connectUrl(app)}`],
    ],
    context,
  );
}

function refusalOf(needs: Need[], { switches }: Context): SdkError | undefined {
  const [, code, message] = needs.find(([name]) => !switches[name]) ?? [];
  return code && message ? new SdkError(code, message) : undefined;
}

function throwIf(refusal: SdkError | undefined): void {
  if (refusal) throw refusal;
}
