import { describe, expect, test } from 'vitest';
import { read, readQ, shapeOf, sketch, toolTaking } from './support.ts';

test.each([
  ['byte', 'integer8'],
  ['Short', 'integer16'],
  ['OptionalInt', 'integer32'],
  ['java.lang.Long', 'integer64'],
  ['BigInteger', 'integer'],
  ['float', 'decimal32'],
  ['BigDecimal', 'decimal'],
  ['char', 'char'],
  ['char[]', 'string'],
  ['byte[]', 'base64'],
  ['byte[][]', '[base64]'],
  ['int[][]', '[[integer32]]'],
  ['UUID', 'uuid'],
  ['URI', 'uri'],
  ['LocalDate', 'date'],
  ['LocalDateTime', 'local-date-time'],
  ['ZonedDateTime', 'zoned-date-time'],
  ['Duration', 'duration'],
  ['Date', 'date-time'],
  ['java.sql.Date', 'date'],
  ['JsonNode', 'any'],
  ['ObjectNode', 'map[string, any]'],
  ['Optional<List<String>>', '[string]'],
  ['LinkedHashSet<UUID>', 'set[uuid]'],
  ['Collection<? extends Number>', '[decimal]'],
  ['List<?>', '[any]'],
  ['List', '[any]'],
  ['Map', 'map[string, any]'],
  ['Map<Long, List<LocalDate>>', 'map[integer64, [date]]'],
  ['Confiqure.Verdict<Long>', '{ok!: boolean, message: string, value: integer64}'],
  ['org.joda.time.Duration', 'unresolved'],
])('%s is %s', async (type, shape) => {
  expect((await shapeOf(`record Q(${type} v) {}`)).replace('v!', 'v')).toBe(`{v: ${shape}}`);
});

test.each([
  [
    'inherited fields come first, and ignored ones are left out',
    'class Base { String sku; } class Q extends Base { int n; @JsonIgnore String memo; }',
    '{sku: string, n!: integer32}',
  ],
  [
    'an instant is text, and Object is anything',
    'record Q(Instant at, Object cell) {}',
    '{at: date-time, cell: any}',
  ],
  [
    'static and transient fields are no properties',
    'class Q { static int a; transient int b; int c = 1, d[]; }',
    '{c: integer32, d: [integer32]}',
  ],
  ['a varargs component', 'record Q(String... tags) {}', '{tags: [string]}'],
  [
    'what makes a property required',
    'class Q { @NotNull Long a; @NotBlank String b; @NotEmpty List<Long> c; @JsonProperty(required = true) Long d; Long e; }',
    '{a!: integer64, b!: string, c!: [integer64], d!: integer64, e: integer64}',
  ],
  [
    'a primitive that may be left out at its default',
    '@JsonInclude(Include.NON_DEFAULT) class Q { int n; }',
    '{n: integer32}',
  ],
  [
    'type arguments pass through superclasses',
    'class A<T> { T a; } class B<U> extends A<List<U>> { U b; } class Q extends B<UUID> {}',
    '{a: [uuid], b: uuid}',
  ],
  [
    'a raw type has its bounds',
    'class Box<T extends Number, U> { T t; U u; } record Q(Box raw, Box<?, ?> wild) {}',
    '{raw: {t: decimal, u: any}, wild: {t: decimal, u: any}}',
  ],
  ['a recursive type', 'record Q(String name, List<Q> kids) {}', '{name: string, kids: [^Q]}'],
  [
    'a type that is bounded by itself',
    'class Q<T extends Q<T>> { T next; }',
    '{next: {next: ^Q<Object>}}',
  ],
  [
    'a subclass of a collection or a map',
    'class Tags extends ArrayList<UUID> { int x; } class Counts<K> extends HashMap<K, Long> {} record Q(Tags a, Counts<LocalDate> b) {}',
    '{a: [uuid], b: map[date, integer64]}',
  ],
  [
    'a map with enum keys',
    'enum K { A, B } record Q(EnumMap<K, Long> m) {}',
    "{m: map['A'|'B', integer64]}",
  ],
  [
    'an interface with getters',
    'interface Named { String getName(); } interface Q extends Named { int getAge(); boolean isOpen(); void run(); }',
    '{name: string, age!: integer32, open!: boolean}',
  ],
  ['an interface with none', 'interface Marker {} record Q(Marker m) {}', '{m: any}'],
  [
    'a superclass from a library',
    'class Q extends Auditable { String a; }',
    '{a: string, ...unresolved}',
  ],
  [
    'a circle of superclasses',
    'class A extends Q { String a; } class Q extends A { String q; }',
    '{a: string, q: string}',
  ],
])('%s', async (_, source, shape) => {
  expect(await shapeOf(source)).toBe(shape);
});

test("Spring's Page needs only its content, since it has two layouts", async () => {
  const shape = await shapeOf(
    'import org.springframework.data.domain.Page; record Q(Page<UUID> p) {}',
  );
  expect(shape).toMatch(/^{p: {content!: \[uuid], totalElements: integer64, [^!]*$/);
});

test('a generic type that expands for ever is cut off', async () => {
  const { project } = await readQ(
    'class N<T> { T v; N<List<T>> a; N<Set<T>> b; N<Map<T, T>> c; } record Q(N<String> n) {}',
  );
  expect(Object.keys(project.contract.types).length).toBeLessThan(100);
  expect(project.contract.types['java:N<List<String>>']).toMatchObject({ kind: 'object' });
});

test('a long chain of types needs no deep stack', async () => {
  const chain = Array.from({ length: 3000 }, (_, n) => `record R${n}(R${n + 1} next) {}`);
  const { contract } = await read({
    'T.java': `${toolTaking('R0')} ${chain.join('\n')} record R3000() {}`,
  });
  expect(Object.keys(contract.types)).toHaveLength(3001);
});

test('reference types are nullable unless they are NotNull', async () => {
  const { properties } = await readQ('record Q(int a, Integer b, @NotNull Integer c, Q d) {}');
  expect(properties.map(({ type }) => type.nullable ?? false)).toEqual([false, true, false, true]);
});

describe('Bean Validation', () => {
  test.each([
    [
      '@Min(-1) @Max(9_007_199_254_740_993L)',
      [
        { kind: 'minimum', bound: '-1' },
        { kind: 'maximum', bound: '9007199254740993' },
      ],
    ],
    ['@Max(LIMIT)', [{ kind: 'maximum', bound: '255' }]],
    [
      '@DecimalMin(value = ".50", inclusive = false)',
      [{ kind: 'minimum', bound: '0.50', exclusive: true }],
    ],
    ['@Positive', [{ kind: 'minimum', bound: '0', exclusive: true }]],
    [
      '@Size(min = 1, max = 3)',
      [
        { kind: 'minSize', size: 1 },
        { kind: 'maxSize', size: 3 },
      ],
    ],
    [
      String.raw`@Pattern(regexp = "a|\\d\\-\\@")`,
      [{ kind: 'pattern', pattern: String.raw`^(?:a|\d\x2d@)$` }],
    ],
    ['@Pattern(regexp = "a++")', []],
    ['@Max(Integer.MAX_VALUE)', []],
  ])('%s', async (annotations, constraints) => {
    const { properties } = await readQ(
      `class Q { static final int LIMIT = 0xFF; ${annotations} String v; }`,
    );
    expect(properties[0]!.type.constraints ?? []).toEqual(
      constraints.map((each) => ({ ...each, enforced: false })),
    );
  });

  test('a constraint of a group holds only where that group is validated', async () => {
    const { contract } = await read({
      'T.java': `@Confiqure.Tool class T {
          public void create(@Valid @RequestBody Q q) {}
          public void update(@Validated(Update.class) @RequestBody Q q) {}
        }
        interface Stored {} interface Update extends Stored {}
        record Q(@NotNull(groups = Stored.class) Long id, @NotNull(groups = {Default.class}) Long n) {}`,
    });
    const { toolClasses, types } = contract;
    expect(toolClasses[0]!.operations.map(({ input }) => sketch(input, types))).toEqual([
      '{id: integer64, n!: integer64}',
      '{id!: integer64, n!: integer64}',
    ]);
  });

  test('on the elements of a list', async () => {
    const { properties } = await readQ('record Q(List<@Size(max = 2) String> v) {}');
    expect(properties[0]!.type).toMatchObject({
      item: { constraints: [{ kind: 'maxSize', size: 2 }] },
    });
  });
});

test.each([
  ['class Q { /** In {@code cents}.\n * @since 2 */ long v; }', 'In cents.'],
  ['class Q { // One.\n // Two.\n long v; }', 'One.\nTwo.'],
  ['class Q { // A heading\n\n long v; }', undefined],
  ['class Q { long v; // Its own.\n long w; }', 'Its own.'],
  ['class Q { long w; // Not for v.\n long v; }', undefined],
  ['record Q(long w, /* Before. */ long v) {}', 'Before.'],
  [
    '/** Q.\n * @param v the\n *   total\n * @param w other */ record Q(long v, long w) {}',
    'the total',
  ],
  ['record Q(/** No. */ @JsonPropertyDescription("in cents") long v) {}', 'in cents'],
  ['record Q(@Schema(description = """\n    a\n      b\\tc""") long v) {}', 'a\n  b\tc'],
])('the description in %j', async (source, description) => {
  const { properties } = await readQ(source);
  expect(properties.find(({ name }) => name === 'v')!.description).toBe(description);
});

test("Confiqure's field annotations, and not others of the same name", async () => {
  const { properties } = await readQ(`
    import ai.confiqure.Confiqure.*;
    import jakarta.validation.constraints.Email;
    class Q {
      @Email String jakarta;
      @Confiqure.Email(message = "No" + ".") @Verify(ValidatorKind.ADDRESS) String a;
      @Secret String b;
      @Secret(kind = SecretKind.TOTP) String c;
      @Identity @ValidatedBy(shop.SkuCheck.class) String d;
      @Consent(id = "terms", text = "I agree") Boolean e;
      @SystemOnly @SectionGate(requires = "e", message = "First agree") String f;
    }`);
  expect(properties[0]!.validators).toBeUndefined();
  expect(properties.slice(1)).toMatchObject([
    { validators: [{ kind: 'Email', message: 'No.' }, { kind: 'ADDRESS' }] },
    { secret: 'PASSWORD' },
    { secret: 'TOTP' },
    { identity: true, hostChecks: [{ className: 'SkuCheck', method: 'validate' }] },
    { consent: { id: 'terms', text: 'I agree' }, systemOnly: true },
    {
      systemOnly: true,
      gates: [{ requires: 'e', message: 'First agree' }],
      location: { line: 11 },
    },
  ]);
});
