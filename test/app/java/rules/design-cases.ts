import { gated, op, type RuleCases, taking, tool, withParameters } from './cases.ts';

const ASYNC = '@Confiqure.Async @PostMapping';
const gateOn = (name: string) =>
  `${tool(op('find'))}@Confiqure.ToolGate(tool = ${name}) @Confiqure.Setting class S {}`;
const check = (clause: string, annotation: string) =>
  `@Confiqure.Tool class C ${clause} { ${op('verify')} } class F { ${annotation} Long v; }`;

/** The warnings about what would go wrong after a push. */
const PLAN =
  'Plan plan; enum Plan { @JsonAlias("GRATIS") FREE, @JsonProperty("pro-plus") PRO_PLUS }';

export const DESIGN_CASES: Record<string, RuleCases> = {
  'missing-request-body': {
    valid: [
      withParameters(''),
      withParameters('Q q', '@Confiqure.Browser'),
      tool('public void setQ(Q q) {}'),
    ],
    invalid: [
      {
        source: withParameters('Principal user, «Q q»'),
        fixed: 'Principal user, @RequestBody Q q',
      },
      { source: withParameters('«HttpEntity<Q> entity»'), says: 'its content' },
      { source: withParameters('«String phone»'), says: 'one request class' },
      { source: withParameters('«ConfiqureCallback reply»'), says: 'takes reply for the input' },
    ],
  },
  'unfilled-parameter': {
    valid: [withParameters('@RequestBody Q q, @RequestParam(required = false) Long n')],
    invalid: [
      { source: withParameters('@PathVariable Long id', '«@PostMapping("/{id}")»') },
      { source: withParameters('@RequestBody Q q, «@RequestParam Long n»') },
    ],
  },
  'unresolved-type': {
    valid: [taking('record In(List<Q> q, @JsonIgnore Missing m) {}')],
    invalid: [
      { source: taking('record In(List<«Missing»> m) {}') },
      {
        source: {
          'src/T.java': withParameters('@RequestBody «In» in'),
          'src/a/In.java': 'package a; public class In {}',
        },
        fixed: 'import a.In;\n',
      },
    ],
  },
  'custom-converter': {
    valid: [taking('record In(@JsonSerialize(using = LocalDateSerializer.class) LocalDate d) {}')],
    invalid: [{ source: taking('@JsonDeserialize(using = «InReader.class») class In {}') }],
  },
  'untyped-input': {
    valid: [withParameters('@RequestBody Q q')],
    invalid: ['Map<String, Object>', 'JsonNode', 'String', 'List<Q>'].map((type) => ({
      source: withParameters(`@RequestBody «${type}» q`),
    })),
  },
  'function-name-characters': {
    valid: [tool(op('a_b'), '@Confiqure.Tool(name = "my-shop")')],
    invalid: [
      { source: '@Confiqure.Tool(name = "My shop") class «T» {}' },
      { source: tool(op('«größe»')) },
    ],
  },
  'async-without-callback': {
    valid: [
      'ConfiqureCallback c',
      '@RequestHeader("X-Confiqure-Reply-Url") String url',
      '@RequestHeader(REPLY_URL) String url',
      '@RequestHeader Map<String, String> headers',
      'HttpServletRequest r',
    ].map((each) => withParameters(each, ASYNC)),
    invalid: [
      { source: tool(op('«a»', ASYNC)) },
      {
        source: tool(
          `${ASYNC} public void «a»(@RequestHeader("X-Confiqure-End-User") String user) {}`,
        ),
      },
    ],
  },
  'missing-flow': {
    valid: [tool(''), check('implements ConfiqureVerifier<Long>', '')],
    invalid: [{ source: '/** */ @Confiqure.Tool class «T» {}' }],
  },
  'missing-controller': {
    valid: [
      `@Confiqure.Tool class T { ${op('a', '@Confiqure.Browser')} }`,
      `@Confiqure.Tool @Controller @ResponseBody class T { ${op('a')} }`,
      `@RestController @interface Api {} @Confiqure.Tool @Api class T { ${op('a')} }`,
    ],
    invalid: [
      {
        source: `@Confiqure.Tool class «T» { ${op('a')} }`,
        fixed: '@RestController\n@Confiqure.Tool',
      },
    ],
  },
  'constant-message': {
    valid: [tool(op('a', '@Confiqure.Confirm(text = "a" + "b")'))],
    invalid: [
      {
        source:
          'class S { static final String NO = "No"; @Confiqure.Email(message = «NO») String e; }',
        fixed: 'message = "No"',
      },
    ],
  },
  'gate-unknown-field': {
    valid: [
      gated(
        '"q.n > 1 && extras.any && is_on && isOn"',
        'Q q; Map<String, Long> extras; @JsonProperty("is_on") Boolean isOn;',
      ),
      '@Confiqure.Setting class A { B b; } @Confiqure.List class B { Boolean on; @Confiqure.Gate(requires = "on") Long n; }',
    ],
    invalid: [
      { source: gated('"!«raedy»"'), fixed: '"!ready"' },
      { source: gated('"q.«size» > 1"', 'Q q;') },
      {
        source:
          '@Confiqure.Setting class S { Part p; } class Part { Boolean ready; @Confiqure.Gate(requires = "«ready»") Long n; }',
      },
    ],
  },
  'gate-unknown-constant': {
    valid: [
      gated(
        `"plan == 'FREE' || plan in {'pro-plus', 'FREE'} || plan != null || plan == plan"`,
        PLAN,
      ),
      gated(`"note == 'FRE' && plan.name == 'FRE'"`, `String note; ${PLAN}`),
      gated(
        `"pay.type == 'bank'"`,
        `Pay pay; @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
        @JsonSubTypes({@JsonSubTypes.Type(value = Card.class, name = "card"), @JsonSubTypes.Type(value = Bank.class, name = "bank")})
        interface Pay {} record Card(String last) implements Pay {} record Bank(String iban) implements Pay {}`,
      ),
    ],
    invalid: [
      { source: gated(`"plan == '«FRE»'"`, PLAN), says: 'plan is never FRE', fixed: "'FREE'" },
      { source: gated(`"'«free»' != plan"`, PLAN), fixed: "'FREE' != plan" },
      { source: gated(`"plan in {'FREE', '«PRO_PLUS»'}"`, PLAN), fixed: "'pro-plus'}" },
      { source: gated(`"plan == '«GRATIS»'"`, PLAN), fixed: "plan == 'FREE'" },
      { source: gated(`"plan == '«TRIAL»'"`, PLAN), says: 'It is one of FREE, pro-plus.' },
      { source: gated('"«plan»"', PLAN), says: 'plan is never true' },
      {
        source: `@Confiqure.Setting class S { Part p; @Confiqure.Gate(requires = "p.plan == '«FRE»'") Long n; } class Part { ${PLAN} }`,
        fixed: "p.plan == 'FREE'",
      },
    ],
  },
  'gate-unknown-operation': {
    valid: [gateOn('"find"'), gateOn('"nf_delete"')],
    invalid: [
      { source: gateOn('«"T__find"»'), fixed: 'tool = "find"' },
      { source: gateOn('«"publish"»') },
    ],
  },
  'unknown-annotation': {
    valid: ['@Confiqure.User.Setting class S { @Confiqure.Secret @Secert String key; }'],
    invalid: [{ source: '@Confiqure.Setting class S { «@Confiqure.Secert» String key; }' }],
  },
  'gate-placement': {
    valid: [gateOn('"find"')],
    invalid: [{ source: '«@Confiqure.ToolGate(tool = "a")» @Confiqure.Tool class T {}' }],
  },
  'list-without-identity': {
    valid: [
      '@Confiqure.List record S(@Confiqure.Identity Long id) {}',
      '@Confiqure.Setting class S {}',
    ],
    invalid: [
      { source: '@Confiqure.User.List class «S» { Long id; }' },
      {
        source: 'class B { @Confiqure.Identity Long id; } @Confiqure.List class «S» extends B {}',
        says: 'Declare id here',
      },
    ],
  },
  'check-interface': {
    valid: [check('implements ConfiqureVerifier<Long>', '@Confiqure.VerifiedBy(C.class)')],
    invalid: [
      { source: check('implements ConfiqureValidator<Long>', '«@Confiqure.VerifiedBy(C.class)»') },
    ],
  },
  'unenforced-constraint': {
    valid: [
      taking('record In(@NotBlank String a, @Max(5) @Confiqure.ValidatedBy(C.class) Long b) {}'),
      `${tool('@PostMapping public Out a() {}')} record Out(@Max(5) Long n) {}`,
      taking(
        'record In(@SuppressWarnings({"unused", "toolclass:unenforced-constraint"}) @Max(5) Long n) {}',
      ),
    ],
    invalid: [
      {
        source: taking(
          'record In(@SuppressWarnings("toolclass:other") «@Min(1)» @Max(5) Long n) {}',
        ),
        says: '@Min or @Max',
      },
      { source: taking('record In(List<«@Size(max = 9)» String> tags) {}'), says: '@Size on tags' },
    ],
  },
  'destructive-without-confirm': {
    valid: [
      tool(
        op('deleteAll', '@Confiqure.Confirm(false)') +
          op('refundStatus') +
          op('dropdown') +
          op('findCancelled'),
      ),
    ],
    invalid: [
      { source: tool(op('«bulkDelete»')), fixed: '@Confiqure.Confirm\n@PostMapping' },
      { source: tool(op('«cancel_order»')), fixed: '@Confiqure.Confirm' },
    ],
  },
  'ungroundable-text': {
    valid: [
      taking(
        'record In(String title, String format, LocalDate date, @Confiqure.SystemOnly String status) {}',
      ),
      '@Confiqure.Setting class S { String status; }',
    ],
    invalid: [
      { source: taking('record In(String «deliveryDate») {}'), says: 'LocalDate' },
      {
        source: taking('record In(List<Line> lines, In again) {} record Line(String «status») {}'),
        says: 'enum',
      },
      { source: taking('record In(Map<Long, Line> lines) {} record Line(String «status») {}') },
      {
        source: taking(
          'sealed interface In { record Later(String «dueDate») implements In {} record Now(Long n) implements In {} }',
        ),
      },
      { source: taking('record In(String «message_body») {}'), says: 'composes' },
    ],
  },
  'surprising-wire-name': {
    valid: [
      taking(
        '@Data class In { boolean active; Boolean isGift; R r; } record R(boolean isOn, int xOffset) {}',
      ),
    ],
    invalid: [
      {
        source: taking('@Data class In { private boolean «isActive»; }'),
        says: '"active"',
        fixed: '@JsonProperty("active") private',
      },
      {
        source: taking('@Data class In { private int «xOffset»; }'),
        says: '"xoffset"',
        fixed: '@JsonProperty("xOffset") private',
      },
    ],
  },
  'duplicate-property': {
    valid: [taking('class B { Long n; } class In extends B { Long n; }')],
    invalid: [{ source: taking('record In(Long a, @JsonProperty("a") Long «b») {}') }],
  },
};
