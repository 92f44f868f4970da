import { answers, asks, events, json, lines, says, user } from './support.ts';

// One conversation in every format: two parallel searches, a change, and a closing word.
const SYSTEM = 'Be brief.';
const ASK = 'Restock the café mug and the teapot';
const DONE = 'Done.';
const LONG = '9007199254740993';
const mug = { id: 'c1', name: 'search', input: { title: 'café mug' }, output: { sku: 'MUG-1' } };
const pot = { id: 'c2', name: 'search', input: { title: 'teapot' }, output: { sku: 'POT-2' } };
// JavaScript cannot hold the long number, so 424242 stands in until the text is made.
const restock = {
  id: 'c3',
  name: 'restock',
  input: { sku: 'MUG-1', lot: 424242 },
  output: { ok: true },
};
const rounds = [[mug, pot], [restock]];
type Step = (typeof rounds)[number][number];

export const OUTLINE = [
  `system: ${SYSTEM}`,
  `user: ${ASK}`,
  'search({"title":"café mug"}) ->+1 {"sku":"MUG-1"}',
  'search({"title":"teapot"}) -> {"sku":"POT-2"}',
  `restock({"sku":"MUG-1","lot":${LONG}}) -> {"ok":true}`,
  `assistant: ${DONE}`,
];

const schema = { type: 'object', properties: { title: { type: 'string' } } };
export const TOOLS = json([{ name: 'search', description: 'Finds.', inputSchema: schema }]);
const tool = { name: 'search', description: 'Finds.' };
const chatTool = { type: 'function', function: { ...tool, parameters: schema } };

/** A format's messages: the opening, then each round's calls and results, then the closing word. */
function story(
  opening: unknown[],
  calls: (round: Step[]) => unknown[],
  results: (round: Step[]) => unknown[],
  closing: unknown,
) {
  const all = [...opening];
  const turns = rounds.map((round) => {
    const turn = { input: [...all], output: calls(round) };
    all.push(...turn.output, ...results(round));
    return turn;
  });
  return { all: [...all, closing], turns: [...turns, { input: all, output: [closing] }] };
}

const system = { role: 'system', content: SYSTEM };
const chat = story(
  [system, user(ASK)],
  (round) => [
    asks(...round.map(({ id, name, input }): [string, string, string] => [id, name, json(input)])),
  ],
  (round) => round.map(({ id, output }) => answers(id, json(output))),
  says(DONE),
);
const anthropic = story(
  [user([{ type: 'text', text: ASK }])],
  (round) => [
    says([
      { type: 'thinking', thinking: 'Hm.' },
      ...round.map(({ id, name, input }) => ({ type: 'tool_use', id, name, input })),
    ]),
  ],
  (round) => [
    user(
      round.map(({ id, output }) => ({
        type: 'tool_result',
        tool_use_id: id,
        content: [{ type: 'text', text: json(output) }],
      })),
    ),
  ],
  says(DONE),
);
const responses = story(
  [user([{ type: 'input_text', text: ASK }])],
  (round) => [
    { type: 'reasoning', summary: [] },
    ...round.map(({ id, name, input }) => ({
      type: 'function_call',
      id: `fc_${id}`,
      call_id: id,
      name,
      arguments: json(input),
    })),
  ],
  (round) =>
    round.map(({ id, output }) => ({
      type: 'function_call_output',
      call_id: id,
      output: json(output),
    })),
  { type: 'message', ...says([{ type: 'output_text', text: DONE }]) },
);
const gemini = story(
  [{ role: 'user', parts: [{ text: ASK }] }],
  (round) => [
    {
      role: 'model',
      parts: [
        { text: 'Hm.', thought: true },
        ...round.map(({ id, name, input }) => ({ functionCall: { id, name, args: input } })),
      ],
    },
  ],
  (round) => [
    {
      role: 'user',
      parts: round.map(({ id, name, output }) => ({
        functionResponse: { id, name, response: output },
      })),
    },
  ],
  { role: 'model', parts: [{ text: DONE }] },
);
const bedrock = story(
  [user([{ text: ASK }])],
  (round) => [
    says(round.map(({ id, name, input }) => ({ toolUse: { toolUseId: id, name, input } }))),
  ],
  (round) => [
    user(
      round.map(({ id, output }) => ({
        toolResult: { toolUseId: id, content: [{ json: output }] },
      })),
    ),
  ],
  says([{ text: DONE }]),
);
const aiSdk = story(
  [system, user(ASK)],
  (round) => [
    says(
      round.map(({ id, name, input }) => ({
        type: 'tool-call',
        toolCallId: id,
        toolName: name,
        input,
      })),
    ),
  ],
  (round) => [
    {
      role: 'tool',
      content: round.map(({ id, name, output }) => ({
        type: 'tool-result',
        toolCallId: id,
        toolName: name,
        output: { type: 'json', value: output },
      })),
    },
  ],
  says(DONE),
);
const genAi = story(
  [{ role: 'user', parts: [{ type: 'text', content: ASK }] }],
  (round) => [
    {
      role: 'assistant',
      parts: round.map(({ id, name, input }) => ({
        type: 'tool_call',
        id,
        name,
        arguments: input,
      })),
    },
  ],
  (round) =>
    round.map(({ id, output }) => ({
      role: 'tool',
      parts: [{ type: 'tool_call_response', id, response: output }],
    })),
  { role: 'assistant', parts: [{ type: 'text', content: DONE }] },
);
const pydantic = story(
  [
    {
      parts: [
        { part_kind: 'system-prompt', content: SYSTEM },
        { part_kind: 'user-prompt', content: ASK },
      ],
    },
  ],
  (round) => [
    {
      parts: round.map(({ id, name, input }) => ({
        part_kind: 'tool-call',
        tool_call_id: id,
        tool_name: name,
        args: input,
      })),
    },
  ],
  (round) => [
    {
      parts: round.map(({ id, output }) => ({
        part_kind: 'tool-return',
        tool_call_id: id,
        content: output,
      })),
    },
  ],
  { parts: [{ part_kind: 'text', content: DONE }] },
);

function langChain(wrap: (type: string, fields: object) => unknown) {
  return story(
    [wrap('System', { content: SYSTEM }), wrap('Human', { content: ASK })],
    (round) => [
      wrap('AI', {
        content: round.map(({ id, name, input }) => ({ type: 'tool_use', id, name, input })),
        tool_calls: round.map(({ id, name, input }) => ({ id, name, args: input })),
      }),
    ],
    (round) =>
      round.map(({ id, output }) =>
        wrap('Tool', { tool_call_id: id, content: json(output), artifact: 'unseen' }),
      ),
    wrap('AI', { content: DONE }),
  ).all;
}

function uiMessages(part: (step: Step) => unknown) {
  const steps = [...rounds.map((round) => round.map(part)), [{ type: 'text', text: DONE }]];
  return [
    { role: 'system', parts: [{ type: 'text', text: SYSTEM }] },
    { role: 'user', parts: [{ type: 'text', text: ASK }] },
    { role: 'assistant', parts: steps.flatMap((parts) => [{ type: 'step-start' }, ...parts]) },
  ];
}

/** `a.0.b` keys, as OpenTelemetry attributes hold structure. */
function flatten(value: unknown, prefix: string): Record<string, unknown> {
  if (typeof value !== 'object') return { [prefix]: value };
  return Object.assign(
    {},
    ...Object.entries(value ?? {}).map(([key, inner]) => flatten(inner, `${prefix}.${key}`)),
  );
}

const inference = (messages: any[]) =>
  messages.map(({ tool_calls, ...message }) => ({
    message: { ...message, tool_calls: tool_calls?.map((tool_call: unknown) => ({ tool_call })) },
  }));

/** Latest first, as exporters often write them. */
function spans(
  models: Record<string, unknown>[],
  toolAttributes: (step: Step) => Record<string, unknown>,
) {
  const all = models.flatMap((model, turn) => [model, ...(rounds[turn] ?? []).map(toolAttributes)]);
  return all.map((attributes, index) => ({ index, attributes })).toReversed();
}

const genAiSpans = spans(
  genAi.turns.map(({ input, output }) => ({
    'gen_ai.operation.name': 'chat',
    'gen_ai.system_instructions': json([{ type: 'text', content: SYSTEM }]),
    'gen_ai.input.messages': json(input),
    'gen_ai.output.messages': json(output),
    'gen_ai.tool.definitions': json([chatTool]),
  })),
  ({ id, name, input, output }) => ({
    'gen_ai.operation.name': 'execute_tool',
    'gen_ai.tool.name': name,
    'gen_ai.tool.call.id': id,
    'gen_ai.tool.call.arguments': json(input),
    'gen_ai.tool.call.result': json(output),
  }),
);
const inferenceSpans = spans(
  chat.turns.map(({ input, output }) => ({
    'openinference.span.kind': 'LLM',
    ...flatten(inference(input), 'llm.input_messages'),
    ...flatten(inference(output), 'llm.output_messages'),
    'llm.tools.0.tool.json_schema': json(chatTool),
  })),
  ({ name, input, output }) => ({
    'openinference.span.kind': 'TOOL',
    'tool.name': name,
    'input.value': json(input),
    'output.value': json(output),
  }),
);
const indexedSpans = spans(
  chat.turns.map(({ input, output }) => ({
    'llm.request.type': 'chat',
    ...flatten(input, 'gen_ai.prompt'),
    ...flatten(output, 'gen_ai.completion'),
    ...flatten([{ ...tool, parameters: json(schema) }], 'llm.request.functions'),
  })),
  () => ({ 'http.method': 'GET' }),
);
const time = (second: number) => new Date(Date.UTC(2027, 0, 1, 0, 0, second)).toISOString();
const observations = chat.turns.map(({ input, output }, index) => ({
  id: `o${index}`,
  type: 'GENERATION',
  input: json({ messages: input, tools: [chatTool] }),
  output: json(output[0]),
}));

function anthropicStream([message]: any[]) {
  const blocks: any[] =
    typeof message.content === 'string'
      ? [{ type: 'text', text: message.content }]
      : message.content;
  return [
    { type: 'message_start' },
    ...blocks.flatMap(({ input, text, ...block }, index) => [
      { type: 'content_block_start', index, content_block: { ...block, input: input && {} } },
      ...(input ? [json(input).slice(0, 5), json(input).slice(5)] : []).map((partial_json) => ({
        type: 'content_block_delta',
        index,
        delta: { partial_json },
      })),
      { type: 'content_block_delta', index, delta: { text } },
    ]),
    { type: 'message_stop' },
  ];
}
const anthropicBody = (messages: unknown[]) => ({
  system: SYSTEM,
  messages,
  tools: [{ ...tool, input_schema: schema }],
});

const withTools: Record<string, unknown> = {
  'OpenAI chat': { messages: chat.all, tools: [chatTool] },
  'OpenAI Responses': {
    instructions: SYSTEM,
    input: responses.all,
    tools: [{ type: 'function', ...tool, parameters: schema }, { type: 'web_search' }],
  },
  Anthropic: anthropicBody(anthropic.all),
  Gemini: {
    systemInstruction: { parts: [{ text: SYSTEM }] },
    contents: gemini.all,
    tools: [
      {
        functionDeclarations: [
          { ...tool, parameters: { type: 'OBJECT', properties: { title: { type: 'STRING' } } } },
        ],
      },
    ],
  },
  Bedrock: {
    system: [{ text: SYSTEM }],
    messages: bedrock.all,
    toolConfig: { tools: [{ toolSpec: { ...tool, inputSchema: { json: schema } } }] },
  },
  'request and response pairs': lines(
    chat.turns.map(({ input, output }) => ({
      request: { messages: input, tools: [chatTool] },
      response: { choices: [{ message: output[0] }] },
    })),
  ),
  'requests, each followed by its stream': lines(
    anthropic.turns.flatMap(({ input, output }) => [
      anthropicBody(input),
      ...anthropicStream(output),
    ]),
  ),
  'Responses that continue one another': lines(
    responses.turns.map(({ input, output }, turn) => ({
      request: {
        input: turn === 0 ? input : input.slice(-rounds[turn - 1]!.length),
        previous_response_id: turn === 0 ? null : `r${turn - 1}`,
      },
      response: {
        id: `r${turn}`,
        object: 'response',
        instructions: SYSTEM,
        output,
        tools: [{ ...tool, parameters: schema }],
      },
    })),
  ),
  HAR: {
    log: {
      entries: anthropic.turns
        .map(({ input, output }, turn) => ({
          startedDateTime: time(turn),
          request: { postData: { text: json(anthropicBody(input)) } },
          response: { status: 200, content: { text: events(anthropicStream(output)) } },
        }))
        .toReversed(),
    },
  },
  OTLP: {
    resourceSpans: [
      {
        scopeSpans: [
          {
            spans: genAiSpans.map(({ index, attributes }) => ({
              traceId: 't1',
              spanId: `s${index}`,
              startTimeUnixNano: `${index + 1}000000`,
              endTimeUnixNano: `${index + 1}500000`,
              attributes: Object.entries(attributes).map(([key, stringValue]) => ({
                key,
                value: { stringValue },
              })),
            })),
          },
        ],
      },
    ],
  },
  "OpenInference from Python's console exporter": inferenceSpans
    .map(({ index, attributes }) =>
      JSON.stringify(
        { context: { trace_id: 't1', span_id: `s${index}` }, start_time: time(index), attributes },
        null,
        4,
      ),
    )
    .join('\n'),
  'indexed GenAI attributes from Jaeger': {
    data: [
      {
        spans: indexedSpans.map(({ index, attributes }) => ({
          traceID: 't1',
          spanID: `s${index}`,
          startTime: index,
          tags: Object.entries(attributes).map(([key, value]) => ({ key, value })),
        })),
      },
    ],
  },
  'a Langfuse trace': {
    trace: { id: 't1' },
    observations: observations.map((row, index) => ({ ...row, startTime: time(index) })),
  },
  'Langfuse rows of one session': lines(
    observations.map((row, index) => ({
      ...row,
      trace_id: `t${index}`,
      session_id: 's',
      start_time: time(index),
    })),
  ),
};

const withoutTools: Record<string, unknown> = {
  'one message a line': lines(chat.all),
  'AI SDK model messages': aiSdk.all,
  'AI SDK UI messages': uiMessages(({ id, name, input, output }) => ({
    type: `tool-${name}`,
    toolCallId: id,
    state: 'output-available',
    input,
    output,
  })),
  'AI SDK 4 UI messages': uiMessages(({ id, name, input, output }) => ({
    type: 'tool-invocation',
    toolInvocation: {
      toolCallId: id,
      toolName: name,
      state: 'result',
      args: input,
      result: output,
    },
  })),
  'LangChain, plain': langChain((type, fields) => ({ type: type.toLowerCase(), ...fields })),
  'LangChain, stored': langChain((type, data) => ({ type: type.toLowerCase(), data })),
  'LangChain, serialised': langChain((type, kwargs) => ({
    lc: 1,
    type: 'constructor',
    id: ['langchain', `${type}Message`],
    kwargs,
  })),
  'Pydantic AI': pydantic.all,
};

export const SAMPLES = Object.entries({ ...withTools, ...withoutTools }).map(([name, content]) => ({
  name,
  hasTools: name in withTools,
  text: (typeof content === 'string' ? content : JSON.stringify(content, null, 2)).replaceAll(
    '424242',
    LONG,
  ),
}));
