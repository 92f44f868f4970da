import { expect, test } from 'vitest';
import { read, sketch } from './support.ts';

async function operation(method: string, classAnnotations = '') {
  const { contract } = await read({
    'T.java': `@Confiqure.Tool ${classAnnotations} class T { static final String P = "/p"; ${method} } record Q(Long n) {} enum E { A }`,
  });
  return { ...contract.toolClasses[0]!.operations[0]!, types: contract.types };
}

test('a tool class, its flow and its operations', async () => {
  const { contract } = await read({
    'T.java': `import ai.confiqure.Confiqure.Tool;
      /**
       * FLOW: find, then change.
       *   Indented.
       * @author someone
       */
      @Tool(name = "Shop") class T {
        T() {}
        private void hidden() {}
        /** Changes it. */
        @Confiqure.Confirm(text = "Sure?") @PostMapping("/a")
        public void change() {}
        @Confiqure.Confirm(false) @Confiqure.Browser @Confiqure.Effect(Confiqure.OperationEffect.PAGE_OPENING)
        public void open() {}
      }`,
  });
  expect(contract.toolClasses).toMatchObject([
    {
      name: 'Shop',
      className: 'T',
      flow: 'FLOW: find, then change.\n  Indented.',
      operations: [
        {
          functionName: 'Shop__change',
          description: 'Changes it.',
          confirm: { text: 'Sure?' },
          location: { line: 12, column: 21 },
          extent: { line: 10, endLine: 12 },
        },
        { route: { kind: 'browser', handler: 'Shop.open' }, confirm: undefined, opensPage: true },
      ],
    },
  ]);
});

test.each([
  ['@RequestMapping("/api/")', '@PostMapping("/a/")', { kind: 'server', path: '/api/a' }],
  ['@RequestMapping(path = "api")', '@PostMapping', { kind: 'server', path: '/api' }],
  ['', '@PostMapping(value = {"a", "b"})', { kind: 'server', path: '/a' }],
  ['', '@PostMapping(P + "/q")', { kind: 'server', path: '/p/q' }],
  ['', '@Async @PostMapping', { kind: 'server', path: '/' }],
  ['', '@ai.confiqure.Confiqure.Async @PostMapping', { kind: 'async', path: '/' }],
  ['', '@PostMapping(Library.PATH)', { kind: 'function' }],
  ['', '', { kind: 'function' }],
])('the route of %s %s', async (onClass, onMethod, route) => {
  expect((await operation(`${onMethod} public void a() {}`, onClass)).route).toEqual(route);
});

test.each([
  ['', '{}'],
  ['ConfiqureCallback reply, @Valid @RequestBody Q q', '{n: integer64}'],
  ['Principal user, @RequestHeader String h, Q q', '{n: integer64}'],
  ['HttpEntity<Q> q', '{n: integer64}'],
  ['String phone', '{phone: string}'],
  ['E choice', "{choice: 'A'}"],
  ['int page, List<UUID> ids', '{page!: integer32, ids: [uuid]}'],
  ['@RequestBody List<Q> all', '[{n: integer64}]'],
])('the input of (%s) is %s', async (parameters, shape) => {
  const { input, types } = await operation(`public void a(${parameters}) {}`);
  expect(sketch(input, types)).toBe(shape);
});

test.each([
  ['void', undefined],
  ['ResponseEntity<Void>', undefined],
  ['ResponseEntity<?>', 'any'],
  ['CompletableFuture<ResponseEntity<Optional<Q>>>', '{n: integer64}'],
  ['Mono<List<Q>>', '[{n: integer64}]'],
  ['Flux<Q>', '[{n: integer64}]'],
  ['<R extends Q> R', '{n: integer64}'],
])('the output of %s is %s', async (type, shape) => {
  const { output, types } = await operation(`public ${type} a() {}`);
  expect(output && sketch(output, types)).toBe(shape);
});

test('objects, their addresses and their gates', async () => {
  const { contract } = await read({
    'O.java': `import ai.confiqure.Confiqure.User;
      @Confiqure.Setting class HTTPServerConfig {}
      @Confiqure.Facts(callback = "/f") record SellerFacts() {}
      @User.List(end = "/mine")
      @Confiqure.ToolGate(tool = "a", requires = "x")
      @Confiqure.ToolGates({@Confiqure.ToolGate(tool = "b", requires = "y", message = "No")})
      class Mine {}`,
  });
  expect(contract.objects).toMatchObject([
    { kind: 'SETTING', address: '/httpserver_config' },
    { kind: 'FACTS', address: '/facts/seller_facts' },
    {
      kind: 'USER_LIST',
      address: '/mine',
      toolGates: [
        { operation: 'a', requires: 'x', location: { line: 5 } },
        { operation: 'b', message: 'No' },
      ],
    },
  ]);
});
