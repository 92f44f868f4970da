import { describe, expect, test } from 'vitest';
import { read, readQ, shapeOf, sketch, toolTaking } from './support.ts';

test.each([
  [
    'JsonProperty on a field, by a constant',
    'class Q { static final String N = "a" + "_b"; @JsonProperty(N) String v; }',
    '{a_b: string}',
  ],
  [
    'JsonProperty on a getter',
    'class Q { private String v; @JsonProperty("w") public String getV() { return v; } }',
    '{w: string}',
  ],
  [
    'JsonProperty on creator parameters',
    'class Q { final Long a; @JsonCreator Q(@JsonProperty(value = "x", required = true) Long first, @JsonProperty("y") Long b) { this.a = first; } }',
    '{x!: integer64, y<: integer64}',
  ],
  [
    "JsonProperty on a record's accessor",
    'record Q(Long a) { @JsonProperty("b") public Long a() { return a; } }',
    '{b: integer64}',
  ],
  [
    'access',
    'record Q(@JsonProperty(access = Access.READ_ONLY) Long a, @JsonProperty(access = WRITE_ONLY) Long b) {}',
    '{a>: integer64, b<: integer64}',
  ],
  [
    'JsonIgnore on a getter',
    'class Q { Long a, b; @JsonIgnore public Long getA() { return a; } }',
    '{b<: integer64}',
  ],
  ['JsonIgnore turned off', 'class Q { @JsonIgnore(false) Long a; }', '{a: integer64}'],
  [
    'an ignored getter with a named setter',
    'class Q { Long a; @JsonIgnore public Long getA() { return a; } @JsonProperty public void setA(Long v) {} }',
    '{a<: integer64}',
  ],
  [
    'JsonIgnoreProperties, inherited too',
    '@JsonIgnoreProperties("a") class B { Long a; } @JsonIgnoreProperties(value = {"b"}, allowGetters = true) class Q extends B { Long b, c; }',
    '{b>: integer64, c: integer64}',
  ],
  [
    'JsonIgnoreProperties on one use',
    'record P(Long a, Long b) {} record Q(@JsonIgnoreProperties("a") List<P> some, P all) {}',
    '{some: [{b: integer64}], all: {a: integer64, b: integer64}}',
  ],
  [
    'a computed getter and a lone setter',
    'class Q { public int getSize() { return 1; } public void setMode(Long m) {} }',
    '{size>: integer32, mode<: integer64}',
  ],
  [
    'a getter of another name that an interface declares',
    'interface I { Long getTotal(); void setTotal(Long v); } class Q implements I { private Long sum; public Long getTotal() { return sum; } }',
    '{total: integer64}',
  ],
  [
    "a getter that returns a supertype of its field's type",
    'class A { Long a; } class B extends A { Long b; } class Q { private B v; public A getV() { return v; } }',
    '{v: {a: integer64, b: integer64}}',
  ],
  [
    "Lombok's field prefixes",
    '@Data @Accessors(prefix = {"m", "_"}) class Q { String mName; boolean mIsOn; Long _n; }',
    '{name: string, on!: boolean, n: integer64}',
  ],
  [
    'JsonDeserialize as, on a property',
    'interface A {} record B(Long n) implements A {} record Q(@JsonDeserialize(as = B.class) A a) {}',
    '{a: {n: integer64}}',
  ],
  [
    'a delegating creator',
    'class Id { public Long n; @JsonCreator static Id parse(String text) { return null; } } record Q(Id id) {}',
    '{id: (string or {n: integer64})}',
  ],
  [
    'a creator of one property',
    'class Id { public Long n; @JsonCreator Id(Long n) {} } record Q(Id id) {}',
    '{id: {n: integer64}}',
  ],
  [
    'a value that may be written as its id',
    '@JsonIdentityInfo(generator = PropertyGenerator.class) class Q { Long id; List<Q> kids; }',
    '{id: integer64, kids: unresolved}',
  ],
  [
    "a naming strategy of the project's own",
    '@JsonNaming(Legacy.class) record P(Long aB) {} @JsonNaming(LowerCamelCaseStrategy.class) record Q(P pQ) {}',
    '{pQ: unresolved}',
  ],
  [
    'an enum with a naming strategy',
    '@EnumNaming(CamelCaseStrategy.class) enum E { A_B } record Q(E e) {}',
    '{e: unresolved}',
  ],
  [
    'a getter of another name',
    'class Q { private Long mCount; public Long getCount() { return this.mCount; } }',
    '{count: integer64}',
  ],
  ['a transient field with a getter', '@Getter class Q { transient Long a; }', '{a: integer64}'],
  [
    'JsonUnwrapped',
    'record P(Long x, @JsonUnwrapped Q loop) {} record Q(Long a, @JsonUnwrapped(prefix = "p_") P p) {}',
    '{a: integer64, p_x: integer64}',
  ],
  [
    'JsonAnySetter',
    'class Q { Long a; @JsonAnySetter void put(String k, UUID v) {} @JsonAnyGetter public Map<String, UUID> getRest() { return null; } }',
    '{a: integer64, ...uuid}',
  ],
  [
    'JsonValue',
    'record Sku(@JsonValue String text) {} class Ids { @JsonValue List<Long> all() { return null; } } record Q(Sku a, Ids b) {}',
    '{a: string, b: [integer64]}',
  ],
  [
    'JsonFormat',
    'record Q(@JsonFormat(pattern = "yyyy-MM-dd") Date a, @JsonFormat(shape = Shape.NUMBER) Instant b, @JsonSerialize(using = ToStringSerializer.class) Long c) {}',
    '{a: date, b: decimal, c: integer64}',
  ],
  [
    'a duration as a number',
    'record Q(@JsonFormat(shape = Shape.NUMBER) Duration a) {}',
    '{a: decimal}',
  ],
  [
    'a custom converter',
    'record Q(@JsonDeserialize(using = Cents.class) Long a, @JsonDeserialize(using = Trim.class) String b) {}',
    '{a: unresolved, b: string}',
  ],
  [
    'JsonDeserialize as',
    '@JsonDeserialize(as = I.class) interface Q {} record I(Long a) implements Q {}',
    '{a: integer64}',
  ],
  [
    "Lombok's booleans",
    '@Data class Q { private boolean isActive; private Boolean isGift; private boolean island; }',
    '{active!: boolean, isGift: boolean, island!: boolean}',
  ],
  [
    'a boolean that keeps its name',
    'record R(boolean isOn) {} class Q { public boolean isOpen; R r; }',
    '{isOpen!: boolean, r: {isOn!: boolean}}',
  ],
  [
    'a written is-getter',
    'class Q { private boolean isActive; public boolean isActive() { return isActive; } public void setActive(boolean a) {} }',
    '{active!: boolean}',
  ],
  [
    'a getter that Lombok leaves out',
    '@Data class Q { Long a; @Getter(AccessLevel.NONE) Long b; @Builder.Default int c = 1; }',
    '{a: integer64, b<: integer64, c: integer32}',
  ],
])('%s', async (_, source, shape) => {
  expect(await shapeOf(source)).toBe(shape);
});

test('aliases, and the field behind a renamed property', async () => {
  const { properties } = await readQ(
    'record Q(@JsonProperty("n") @JsonAlias({"x", "y"}) Long count) {}',
  );
  expect(properties).toMatchObject([{ name: 'n', fieldName: 'count', aliases: ['x', 'y'] }]);
});

test("a date's pattern is enforced", async () => {
  const { properties } = await readQ(
    `record Q(@JsonFormat(pattern = "dd.MM.yyyy 'at' HH:mm[:ss]") LocalDateTime v) {}`,
  );
  const [constraint] = properties[0]!.type.constraints as any[];
  const texts = [
    '01.03.2027 at 09:00',
    '01.03.2027 at 09:00:30',
    '01x03x2027 at 09:00',
    '01.13.2027 at 09:00',
  ];
  expect(texts.map((text) => new RegExp(constraint.pattern, 'u').test(text))).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect(constraint.enforced).toBe(true);
});

test.each([
  [{}, 'xOffset'],
  [
    {
      'pom.xml':
        '<artifactId>spring-boot-starter-parent</artifactId>\n<version>3.5.0</version> <artifactId>x-spring-boot-starter</artifactId><version>4.4.0</version>',
    },
    'xoffset',
  ],
  [
    { 'pom.xml': '<artifactId>spring-boot-starter-parent</artifactId>\n<version>4.0.1</version>' },
    'xOffset',
  ],
  [{ 'build.gradle.kts': 'id("org.springframework.boot") version "4.0.1"' }, 'xOffset'],
])('a capital second letter, with the build %j, is %s', async (build, name) => {
  expect(await shapeOf('@Data class Q { private int xOffset; }', build)).toBe(
    `{${name}!: integer32}`,
  );
});

describe('naming strategies', () => {
  test.each([
    ['SnakeCaseStrategy', 'the_urlvalue2'],
    ['UpperSnakeCaseStrategy', 'THE_URLVALUE2'],
    ['KebabCaseStrategy', 'the-url-value2'],
    ['LowerDotCaseStrategy', 'the.url.value2'],
    ['LowerCaseStrategy', 'theurlvalue2'],
    ['UpperCamelCaseStrategy', 'TheURLValue2'],
  ])('%s', async (strategy, name) => {
    const source = `@JsonNaming(PropertyNamingStrategies.${strategy}.class) record Q(Long theURLValue2, @JsonProperty("keptName") Long b) {}`;
    expect(await shapeOf(source)).toBe(`{${name}: integer64, keptName: integer64}`);
  });

  const NAMING = 'spring.jackson.property-naming-strategy';

  test.each([
    [
      'application.properties',
      'spring.jackson.property-naming-strategy = SNAKE_CASE\r\n',
      'order_id',
    ],
    ['application.properties', '# spring.jackson.property-naming-strategy=SNAKE_CASE', 'orderId'],
    [
      'application.properties',
      'spring.jackson.propertyNamingStrategy: ${NAMES:KEBAB_CASE}',
      'order-id',
    ],
    [
      'application.yml',
      'spring:\n  jackson:\n    property-naming-strategy: "SNAKE_CASE" # why\nbroken: [',
      'order_id',
    ],
    [
      'application.yaml',
      'a: 1\n---\nspring.config.activate.on-profile: x\nspring.jackson.property-naming-strategy: SNAKE_CASE',
      'orderId',
    ],
    [
      'application.yml',
      'spring:\r  jackson:\r    property-naming-strategy: SNAKE_CASE\r',
      'order_id',
    ],
    ['application.yml', `${NAMING}: SNAKE_CASE\n---\n${NAMING}: KEBAB_CASE`, 'order-id'],
    ['application.yml', `names: &names SNAKE_CASE\n${NAMING}: *names`, 'order_id'],
    [
      'application.yml',
      'base: &base { property-naming-strategy: SNAKE_CASE }\nspring: { jackson: &own { <<: *base, x: *own } }',
      'order_id',
    ],
    ['application.yml', `name: @project.name@\n${NAMING}: SNAKE_CASE`, 'order_id'],
    ['application.properties', `${NAMING}=SNAKE_CASE\n${NAMING}=KEBAB_CASE`, 'order-id'],
    ['application.properties', `# C:\\\n${NAMING}=\\\r\n  SNAKE\\u005fCASE`, 'order_id'],
    ['application.properties', `a=1\n#---\n${NAMING}=SNAKE_CASE`, 'order_id'],
    [
      'application.properties',
      `a=1\n#---\nspring.config.activate.on-profile=x\n${NAMING}=SNAKE_CASE`,
      'orderId',
    ],
  ])('%s with %j', async (name, text, property) => {
    const settings = { [`src/main/resources/${name}`]: text };
    expect(await shapeOf('record Q(Long orderId) {}', settings)).toBe(`{${property}: integer64}`);
  });

  test.each([
    ['application.yml', 'application.properties'],
    ['application.properties', 'config/application.yml'],
  ])('%s gives way to %s', async (weaker, stronger) => {
    const settings = {
      [`src/main/resources/${weaker}`]: `${NAMING}: KEBAB_CASE`,
      [`src/main/resources/${stronger}`]: `${NAMING}: SNAKE_CASE`,
    };
    expect(await shapeOf('record Q(Long orderId) {}', settings)).toBe('{order_id: integer64}');
  });

  test.each([
    ['yyyy-MM-dd', 'date'],
    ['com.fasterxml.jackson.databind.util.StdDateFormat', 'date-time'],
  ])('the date format %s makes each older date type a %s', async (format, shape) => {
    const settings = { 'application.properties': `spring.jackson.date-format=${format}` };
    const source = 'record Q(Date a, Calendar b, java.sql.Timestamp c, List<Date> d, Instant e) {}';
    expect(await shapeOf(source, settings)).toBe(
      `{a: ${shape}, b: ${shape}, c: ${shape}, d: [${shape}], e: date-time}`,
    );
  });

  test('each application reads a shared type by its own settings', async () => {
    const { contract } = await read({
      'a/src/main/java/A.java': toolTaking('Q'),
      'a/src/main/resources/application.properties':
        'spring.jackson.property-naming-strategy=SNAKE_CASE',
      'b/src/main/java/B.java': toolTaking('Q'),
      'b/src/main/resources/application.properties': 'server.port=1',
      'shared/src/main/java/Q.java': 'record Q(Long orderId) {}',
    });
    const inputs = contract.toolClasses.map(({ operations }) =>
      sketch(operations[0]!.input, contract.types),
    );
    expect(inputs).toEqual(['{order_id: integer64}', '{orderId: integer64}']);
  });
});

test.each([
  ['enum E { @JsonProperty("a-1") A, B }', "'a-1'|'B'"],
  [
    'enum E { A("x", 1), B("y", -2); String l; @JsonValue int c; E(String label, int code) { l = label; this.c = code; } }',
    '1|-2',
  ],
  [
    '@AllArgsConstructor enum E { A(1, "x"); final int n; final String v; @JsonValue public String toString() { return v; } }',
    "'x'",
  ],
  [
    `enum E { NEXT_DAY; @JsonValue String w() { return name().toLowerCase(Locale.ROOT).replace('_', '-'); } }`,
    "'next-day'",
  ],
  [
    'interface Coded { @JsonValue String getCode(); } @Getter @RequiredArgsConstructor enum E implements Coded { A("x"); final String code; }',
    "'x'",
  ],
  ['enum E { A; @JsonValue String w() { return Names.of(this); } }', 'string'],
  ['enum E { A; @JsonValue String w() { return w(); } }', 'string'],
  ['@JsonFormat(shape = JsonFormat.Shape.NUMBER) enum E { A, B }', '0|1'],
  ['@JsonFormat(shape = OBJECT) @Getter enum E { A("x"); String label; }', '{label: string}'],
])('%s is %s', async (source, shape) => {
  expect(await shapeOf(`${source} record Q(E e) {}`)).toBe(`{e: ${shape}}`);
});

describe('subtypes', () => {
  const TYPES = 'record A(Long a) implements Q {} @JsonTypeName("bee") record B() implements Q {}';
  const LIST = '@JsonSubTypes({@Type(value = A.class, name = "ay"), @JsonSubTypes.Type(B.class)})';

  test.each([
    [
      `@JsonTypeInfo(use = Id.NAME, property = "kind") ${LIST} interface Q {} ${TYPES}`,
      "kind({kind!: 'ay', a: integer64} or {kind!: 'bee'})",
    ],
    [
      `@JsonTypeInfo(use = NAME, defaultImpl = B.class) sealed interface Q permits A, B {} ${TYPES}`,
      "@type({@type!: 'A', a: integer64} or {@type: 'bee'})",
    ],
    [
      `@JsonTypeInfo(use = NAME, include = As.WRAPPER_OBJECT) ${LIST} interface Q {} ${TYPES}`,
      '({ay!: {a: integer64}} or {bee!: {}})',
    ],
    [
      `@JsonTypeInfo(use = NAME, include = As.WRAPPER_ARRAY) ${LIST} interface Q {} ${TYPES}`,
      "(tuple['ay', {a: integer64}] or tuple['bee', {}])",
    ],
    [`sealed interface Q {} ${TYPES}`, '({a: integer64} or {})'],
    [
      'package p; @JsonTypeInfo(use = Id.CLASS) sealed interface Q { record A() implements Q {} }',
      "@class({@class!: 'p.Q$A'})",
    ],
    [
      '@JsonTypeInfo(use = NAME, include = EXISTING_PROPERTY, property = "t") @JsonSubTypes(@Type(S.class)) class Q { String t; } class S extends Q { Long s; }',
      "t({t!: 'Q'} or {t!: 'S', s: integer64})",
    ],
    [
      'sealed interface R<T> {} record Ok<V>(V value) implements R<V> {} record Q(R<UUID> r) {}',
      '{r: ({value: uuid})}',
    ],
    ['@JsonTypeInfo(use = NAME) abstract class Q { Long id; }', '{id: integer64, ...any}'],
    [
      'interface P {} record A(Long a) implements P {} record Q(@JsonTypeInfo(use = NAME, include = EXTERNAL_PROPERTY, property = "k") @JsonSubTypes(@Type(A.class)) P p) {}',
      '{p: ({a: integer64}), k: string}',
    ],
  ])('%s', async (source, shape) => {
    expect(await shapeOf(source)).toBe(shape);
  });
});
