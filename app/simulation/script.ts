import type { Contract } from '../contract/contract.ts';
import type { Conversation } from '../conversation/conversation.ts';
import { maskSecrets } from '../engine/secrets.ts';
import { findMatch, mocksIn } from './answers/mocks.ts';
import type { Usage } from './model/model.ts';
import { Simulation } from './simulation.ts';
import type { Notice, Surroundings } from './simulation.ts';
import { Timeline } from './timeline.ts';

export interface PlayedScript {
  timeline: Timeline;
  usage: Usage;
  /** A failure is the last, since it ends the run. */
  notices: Notice[];
}

/** A model that raises card after card must still come to an end. */
const MAX_PAUSES_A_TURN = 10;

/**
 * Plays a scenario's user turns, records and system prompts, with nobody at the screen. Its own
 * calls stand in for the host and for the user's clicks.
 */
export async function playScript(
  contract: Contract,
  unmasked: Conversation,
  { answers, player }: Surroundings,
): Promise<PlayedScript> {
  const { conversation: script, secrets } = maskSecrets(contract, unmasked);
  const opening: Conversation = { ...script, kind: 'scenario', events: [] };
  const timeline = new Timeline(contract, opening, { secrets: new Map(secrets) });
  const mocks = async (): ReturnType<typeof answers.mocks> => [
    ...(await answers.mocks()),
    ...mocksIn(script),
  ];
  const simulation = new Simulation(timeline, { player, answers: { ...answers, mocks } });
  const notices: Notice[] = [];

  for (const event of script.events) {
    if (event.kind === 'call' || event.kind === 'assistant') continue;
    if (event.kind === 'user') simulation.say(event.text);
    else simulation.add(event);
    for (let pauses = 1; ; pauses++) {
      await simulation.settled();
      const { notice, usage } = simulation.progress;
      if (notice) notices.push(notice);
      if (notice?.kind === 'failure') return { timeline, usage, notices };
      if (pauses > MAX_PAUSES_A_TURN || !standInForUser(simulation, script)) break;
    }
  }
  return { timeline, usage: simulation.usage, notices };
}

/** False when the script has nothing to do but go on to its next turn. */
function standInForUser(simulation: Simulation, script: Conversation): boolean {
  const { card, unanswered } = simulation.progress;
  if (unanswered[0] !== undefined) {
    simulation.giveResult(unanswered[0], { kind: 'error', text: 'The tool did not answer.' });
    return true;
  }
  if (card === undefined) return false;
  const { event } = simulation.timeline.call(card);
  const clicked = script.events.filter((one) => one.kind === 'call').filter(({ answer }) => answer);
  const answer = findMatch(clicked, event.function, event.arguments)?.answer;
  if (answer) simulation.answerCard(card, answer);
  return answer !== undefined;
}
