import { op, type RuleCases, taking, tool, withParameters } from './cases.ts';

const nested = (field: string, name: string) => ({
  'src/T.java': tool(
    `${field} record ${name}(Part part) {} @PostMapping public void a(@RequestBody In in) {}`,
  ),
  'src/Service.java': 'class Service {}',
});

/** The warnings about what the vendor's push says, misreads or leaves out. */
export const PUSH_CASES: Record<string, RuleCases> = {
  'enum-name-clash': {
    valid: [
      taking('record In(A.E a, B.E b) {} class A { enum E { X, Y } } class B { enum E { Y, X } }'),
      {
        'src/T.java': taking('record In(E e) {} enum E { X }'),
        'src/b/E.java': 'package b; enum E { UNSHIPPED }',
      },
    ],
    invalid: [
      {
        source: taking(
          'record In(A.E a, B.E b) {} class A { enum E { X } } class B { enum «E» { Y } }',
        ),
      },
    ],
  },
  'unknown-enum-default': {
    valid: [
      taking(
        'class In { E a = E.ON; E b = E.DEFAULT; E c = USUAL; static E USUAL; } enum E { ON; static E DEFAULT; }',
      ),
    ],
    invalid: [
      { source: taking('class In { E e = «E.ACTIV»; } enum E { ACTIVE }'), fixed: 'e = E.ACTIVE;' },
      { source: taking('class In { E e = «OFF»; } enum E { ACTIVE }') },
    ],
  },
  'unknown-superclass': {
    valid: [
      taking(
        'class In extends Q implements Serializable { Tags t; } class Tags extends ArrayList<Long> {}',
      ),
    ],
    invalid: [{ source: '@Confiqure.Setting class S extends «Auditable» {}' }],
  },
  'several-facts': {
    valid: ['@Confiqure.Facts class A {} @Confiqure.Setting class B {}'],
    invalid: [{ source: '@Confiqure.Facts class A {} «@Confiqure.Facts» class B {}' }],
  },
  'duplicate-address': {
    valid: ['@Confiqure.Setting class A {} @Confiqure.Setting class B {}'],
    invalid: [
      {
        source: '@Confiqure.Setting class MyShop {} «@Confiqure.List(end = "/my_shop")» class B {}',
      },
    ],
  },
  'joined-literal': {
    valid: ['class S { @Confiqure.Consent(text = "a" + "b") Boolean b; }'],
    invalid: [
      { source: tool(op('a', '@PostMapping(«"/a" + "/b"»)')), fixed: '("/a/b")' },
      { source: '@Confiqure.List(end = «"/a" + "b"») class S {}', fixed: 'end = "/ab"' },
    ],
  },
  'several-paths': {
    valid: [tool(op('a', '@PostMapping({"/a"})'))],
    invalid: [{ source: tool(op('a', '@PostMapping({"/a", «"/b"»})')) }],
  },
  'relative-path': {
    valid: [tool(op('a', '@PostMapping("a")'), '@Confiqure.Tool @RequestMapping("/api")')],
    invalid: [{ source: tool('', '@Confiqure.Tool @RequestMapping(«"api"»)'), fixed: '("/api")' }],
  },
  'blank-tool-name': {
    valid: [tool('', '@Confiqure.Tool(name = "Shop")')],
    invalid: [{ source: tool('', '@Confiqure.Tool(name = «""»)'), fixed: '@Confiqure.Tool @Rest' }],
  },
  'borrowed-address': {
    valid: ['@Confiqure.Setting class Shop {}'],
    invalid: [
      {
        source: '// @Confiqure.List(end = "/old")\n«@Confiqure.Setting» class Shop {}',
        fixed: '@Confiqure.Setting(end = "/shop")',
      },
    ],
  },
  'unscanned-declaration': {
    valid: [tool(''), '@Confiqure.Setting record S() {}'],
    invalid: [
      { source: 'class O { @Confiqure.Tool static class «T» {} }' },
      { source: '@Confiqure.Tool record «T»() {}' },
    ],
  },
  'inherited-operation': {
    valid: [
      `class B { ${op('a')} public void helper() {} } @Confiqure.Tool class T extends B { ${op('a')} }`,
    ],
    invalid: [
      { source: `class B { ${op('find')} } @Confiqure.Tool class «T» extends B {}`, says: 'find' },
    ],
  },
  'inherited-path': {
    valid: [
      `@RequestMapping("/b") class B {} @Confiqure.Tool @RequestMapping("/t") class T extends B { ${op('a')} }`,
      `@RequestMapping(produces = "application/json") class B {} @Confiqure.Tool class T extends B { ${op('a')} }`,
      `@RequestMapping("/b") class B {} @Confiqure.Tool class T extends B { ${op('a', '@Confiqure.Browser')} }`,
    ],
    invalid: [
      {
        source: `@RequestMapping("/api") class B {} @Confiqure.Tool class «T» extends B { ${op('a')} }`,
        says: 'under /api, which it inherits from B',
        fixed: '@RequestMapping("/api") @Confiqure.Tool',
      },
      {
        source: `@RequestMapping(path = Api.ROOT) interface Api { String ROOT = "v1"; } @Confiqure.Tool class «T» implements Api { ${op('a')} }`,
        fixed: '@RequestMapping("/v1")',
      },
    ],
  },
  'non-public-operation': {
    valid: [tool('private void helper() {}')],
    invalid: [
      { source: tool('@PostMapping Q «a»() {}'), fixed: '@PostMapping public Q a' },
      { source: tool('@Confiqure.Browser private Q «a»() {}') },
    ],
  },
  'public-in-annotation': {
    valid: [tool(`@Cacheable("publication") void a() {} ${op('b', '@PostMapping("/public")')}`)],
    invalid: [
      {
        source: tool('@Cacheable(«"a public list"») void a() {}'),
        fixed: String.raw`"a \u0070ublic list"`,
      },
    ],
  },
  'quoted-annotation': {
    valid: [tool('// @Confiqure\nString s = "@Confiqure.List";')],
    invalid: [
      {
        source: tool('void f() { log("use «@»Confiqure(...)"); }'),
        fixed: String.raw`"use \u0040Confiqure(`,
      },
    ],
  },
  'comment-in-path': {
    valid: [
      tool('/** Later. */', '@RequestMapping("/api/*") @Confiqure.Tool'),
      tool('', '@Confiqure.Tool @RequestMapping("/api/*")'),
    ],
    invalid: [{ source: tool('/** Later. */', '@Confiqure.Tool @RequestMapping(«"/api/*"»)') }],
  },
  'misplaced-comment': {
    valid: [tool(`int n;\n// Above.\n${op('a')}`)],
    invalid: [
      { source: tool(`int n; «// A counter.»\n${op('a')}`) },
      {
        source: tool(op('a', '@PostMapping «/** Finds. */»')),
        fixed: '/** Finds. */\n@PostMapping',
      },
    ],
  },
  'shared-file': {
    valid: [tool('')],
    invalid: [
      { source: `@Confiqure.Setting class S {} ${tool('').replace('class T', 'class «T»')}` },
    ],
  },
  'nested-dto': {
    valid: [nested('', 'In')],
    invalid: [{ source: nested('Service service;', '«In»'), says: 'uploads Service' }],
  },
  'file-not-pushed': {
    valid: [
      { 'src/T.java': taking(''), 'src/In.java': 'class In {}' },
      { 'api/src/T.java': tool(op('a')), 'confiqure.config.json': '{"scanPaths": ["*/src"]}' },
    ],
    invalid: [
      {
        source: { 'api/src/T.java': '@Confiqure.Tool class «T» {}' },
        says: 'outside the scan paths',
      },
      {
        source: {
          'src/T.java': withParameters('@RequestBody build.In in'),
          'src/build/In.java': 'package build; class «In» {}',
        },
        says: '"build"',
      },
      {
        source: { ...nested('', 'In'), 'src/Part.java': 'class «Part» {}' },
        says: 'src/Part.java',
      },
      {
        source: {
          'src/T.java': taking(''),
          'src/In.java': 'sealed interface In permits A {}',
          'src/A.java': 'record «A»() implements In {}',
        },
      },
    ],
  },
  'unsafe-file-name': {
    valid: [{ 'src/my shop/T.java': tool('') }],
    invalid: [{ source: { 'src/T$1.java': `«»${tool('')}` } }],
  },
};
