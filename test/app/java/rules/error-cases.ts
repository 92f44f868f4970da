import { gated, op, type RuleCases, taking, tool, withParameters } from './cases.ts';

const check = (annotations = '@Confiqure.Tool', method = op('validate')) =>
  `${annotations} class C { ${method} }`;
const checked = (source: string, value = 'C.class') =>
  `class F { «@Confiqure.ValidatedBy(${value})» String sku; } ${source}`;
const effect = (value: string) => `@Confiqure.Effect(${value})`;
const NONE = effect('Confiqure.OperationEffect.NONE');
const SECRET = '@Confiqure.Secret String key;';

export const ERROR_CASES: Record<string, RuleCases> = {
  'syntax-error': {
    valid: [tool(op('a'))],
    invalid: [{ source: tool('int f() { return 1«» }'), fixed: 'return 1; }' }],
  },
  'push-config': {
    valid: [{ 'confiqure.config.json': '{"scanPaths": ["api"]}' }],
    invalid: [
      { source: { 'confiqure.config.json': '«»{"scanPaths": "api"}' }, says: 'list of strings' },
      { source: { 'confiqure.config.json': '{\n  «»// Modules\n}' }, says: 'JSON has no comments' },
    ],
  },
  'legacy-annotation': {
    valid: [tool('String s = "@Confiqure(x)"; // @Confiqure')],
    invalid: [
      { source: '«@Confiqure(end = "/x")» class T {}' },
      { source: '«@Confiqure» class T {}' },
    ],
  },
  'tool-on-member': {
    valid: [tool('/* a */', '@Confiqure.Tool @RequestMapping("/api/*")')],
    invalid: [{ source: 'class T { «@Confiqure.Tool» public void go() {} }' }],
  },
  'missing-mapping': {
    valid: [tool(`${op('a', '@Confiqure.Browser')} Q helper() {} public T() {}`)],
    invalid: [
      {
        source: tool('  public Q «byTitle»(@RequestBody Q q) {}'),
        fixed: '  @PostMapping("/by-title")\n  public Q',
      },
      { source: tool('public String «toString»() {}') },
      {
        source: `interface Api { @PostMapping("/a") Q a(@RequestBody Q q); } @Confiqure.Tool class T implements Api { public Q «a»(Q q) {} }`,
        says: 'is mapped in Api',
      },
    ],
  },
  'post-mapping-only': {
    valid: [tool(op('a'), '@Confiqure.Tool @RequestMapping("/t")')],
    invalid: [
      {
        source: tool(op('a', '«@GetMapping»')),
        fixed: 'import org.springframework.web.bind.annotation.PostMapping;',
      },
      {
        source: tool(op('a', '«@RequestMapping(path = "/a", method = POST)»')),
        fixed: '@PostMapping(path = "/a") public',
      },
    ],
  },
  'literal-required': {
    valid: [
      tool(op('a', '@PostMapping({"/a" + "b"})')),
      `${tool('')} class U { @PostMapping(P) void a() {} }`,
    ],
    invalid: [
      {
        source: tool(`static final String P = "/p"; ${op('a', '@PostMapping(«P + "/q"»)')}`),
        fixed: '@PostMapping("/p/q")',
      },
      { source: tool('', '@Confiqure.Tool(name = «("Shop")»)'), fixed: 'name = "Shop"' },
      { source: '@Confiqure.ToolGates(@Confiqure.ToolGate(tool = «Library.NAME»)) class S {}' },
      { source: 'class S { @Confiqure.Consent(id = "a", text = «terms()») Boolean b; }' },
    ],
  },
  'text-block': {
    valid: [tool(op('a', '@Confiqure.Confirm(text = """\n Sure?""")'))],
    invalid: [
      {
        source: 'class S { @Confiqure.Consent(text = «"""\n  a "b"\n  c"""») Boolean b; }',
        fixed: String.raw`text = "a \"b\"\nc"`,
      },
    ],
  },
  'check-class': {
    valid: [checked(check()).replace(/[«»]/g, '')],
    invalid: [
      { source: checked(check(), 'CHECK'), says: 'class literal' },
      { source: checked(check('')), says: 'not a top-level class with' },
      {
        source: { 'src/T.java': checked(check()), 'src/b/C.java': `package b; ${check()}` },
        says: 'Several',
      },
      { source: checked(check('@Confiqure.Tool(name = "Other")')), says: '"Other"' },
      { source: checked(check(undefined, op('verify'))), says: 'no public method validate' },
      { source: checked(check(undefined, op('validate', '@Confiqure.Async'))), says: 'Async' },
    ],
  },
  'effect-value': {
    valid: [
      tool(op('a', effect('value = ai.confiqure.Confiqure.OperationEffect.NONE'))),
      `import ai.confiqure.Confiqure.*; ${tool(op('a', '@Effect(OperationEffect.NONE)'))}`,
      `import static ai.confiqure.Confiqure.OperationEffect.PAGE_OPENING; ${tool(op('a', effect('PAGE_OPENING')))}`,
    ],
    invalid: [
      { source: tool(op('a', '«@Confiqure.Effect»')) },
      { source: tool(op('a', `«${effect('NONE')}»`)), fixed: NONE },
      { source: tool(op('a', `«${effect('Confiqure.OperationEffect.OTHER')}»`)) },
      {
        source: `import other.OperationEffect; import ai.confiqure.Confiqure.*; ${tool(op('a', `«${effect('OperationEffect.NONE')}»`))}`,
        fixed: NONE,
      },
      { source: tool(op('a', `${NONE} «${NONE}»`)), says: 'already' },
    ],
  },
  'effect-placement': {
    valid: [tool(op('a', NONE))],
    invalid: [
      { source: tool(`«${NONE}» void a() {}`) },
      { source: `class U { «${NONE}» public void a() {} }` },
    ],
  },
  'function-name-length': {
    valid: [tool(op('f'.repeat(61)))],
    invalid: [{ source: tool(op(`«${'f'.repeat(62)}»`)), says: '65 characters' }],
  },
  'overloaded-operation': {
    valid: [tool(`${op('a')} private void a() {}`)],
    invalid: [{ source: tool(op('a') + op('«a»')) }],
  },
  'duplicate-tool-name': {
    valid: [`${tool('')} @Confiqure.Tool class U {}`],
    invalid: [{ source: `${tool('')} @Confiqure.Tool(name = "T") class «U» {}` }],
  },
  'duplicate-route': {
    valid: [
      tool(op('a', '@PostMapping(headers = "X=a")') + op('b', '@PostMapping(headers = "X=b")')),
    ],
    invalid: [{ source: tool(op('a') + op('b', '«@PostMapping("a/")»')), says: 'T__a' }],
  },
  'several-bodies': {
    valid: [withParameters('@RequestBody Q q, ConfiqureCallback reply')],
    invalid: [{ source: withParameters('@RequestBody Q q, «@RequestBody Q r»') }],
  },
  'browser-async': {
    valid: [tool(op('a', '@Confiqure.Browser @Async'))],
    invalid: [{ source: tool(op('a', '@Confiqure.Async «@Confiqure.Browser»')) }],
  },
  'gate-syntax': {
    valid: [gated(`"!(ready == false) && " + "plan in {'a', 2}"`)],
    invalid: [
      { source: gated('"ready «=» true"'), fixed: '"ready == true"' },
      { source: taking('class In { @Confiqure.Gate(requires = «"a &&" + ""») Long b; }') },
    ],
  },
  'gate-secret': {
    valid: [gated('"key != null && null == key"', SECRET)],
    invalid: [
      { source: gated(`"«key» == 'x'"`, SECRET) },
      { source: gated('"«login.key»"', `Login login; record Login(${SECRET.slice(0, -1)}) {}`) },
    ],
  },
};
