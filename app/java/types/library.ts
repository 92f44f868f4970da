import type { DataType, Property, StringFormat } from '../../contract/data-type.ts';
import { simpleNameOf } from '../syntax/queries.ts';
import { type JavaType, labelOf, OBJECT } from './java-type.ts';
import type { Reading, TypeUse } from './reading.ts';

/** Builds the wire type from a label and the wire types of the type arguments. */
type Shape = (label: string, argument: (index: number) => DataType) => DataType;

const ANY: DataType = { kind: 'any', label: 'Object', nullable: true };
const STRING: DataType = { kind: 'string', label: 'String', nullable: true };
const BOOLEAN: DataType = { kind: 'boolean', label: 'boolean' };
const INT: DataType = { kind: 'integer', label: 'int', bits: 32 };
const LONG: DataType = { kind: 'integer', label: 'long', bits: 64 };

const any: Shape = (label) => ({ kind: 'any', label });
const boolean: Shape = (label) => ({ kind: 'boolean', label });
const list: Shape = (label, argument) => ({ kind: 'list', label, item: argument(0) });
const set: Shape = (label, argument) => ({ kind: 'list', label, item: argument(0), isSet: true });
const map: Shape = (label, argument) => mapOf(label, argument(0), argument(1));
const multiMap: Shape = (label, argument) =>
  mapOf(label, argument(0), { kind: 'list', label: 'List', item: argument(1) });
const anyObject: Shape = (label) => mapOf(label, STRING, ANY);
const anyList: Shape = (label) => ({ kind: 'list', label, item: ANY });

function mapOf(label: string, key: DataType, value: DataType): DataType {
  return { kind: 'map', label, key: key.kind === 'any' ? STRING : key, value };
}

function string(format?: StringFormat): Shape {
  return (label) => ({ kind: 'string', label, format });
}

function integer(bits?: 8 | 16 | 32 | 64): Shape {
  return (label) => ({ kind: 'integer', label, bits });
}

function decimal(bits?: 32 | 64): Shape {
  return (label) => ({ kind: 'decimal', label, bits });
}

function constants(names: string): Shape {
  return (label) => ({ kind: 'enum', label, values: names.split(' ') });
}

function object(label: string, types: Record<string, DataType>, required?: string): DataType {
  const properties = Object.entries(types).map(([name, type]): Property => ({
    name,
    type,
    required: name === required,
  }));
  return { kind: 'object', label, properties };
}

/** Spring Data writes a page either flat or with its counts under `page`, so only `content` is certain. */
function page(counts: Record<string, DataType>): Shape {
  return (label, argument) =>
    object(label, { content: list(`List<${argument(0).label}>`, argument), ...counts }, 'content');
}

const SLICE = {
  number: INT,
  size: INT,
  numberOfElements: INT,
  first: BOOLEAN,
  last: BOOLEAN,
  empty: BOOLEAN,
  pageable: ANY,
  sort: ANY,
};
const TOTALS = { totalElements: LONG, totalPages: INT };
const PAGE_COUNTS = object('PageMetadata', { size: LONG, number: LONG, ...TOTALS });

const check: Shape = (label, argument) =>
  object(label, { field: STRING, value: argument(0), confiqureKey: STRING });
const verdict: Shape = (label, argument) =>
  object(label, { ok: BOOLEAN, message: STRING, value: argument(0) }, 'ok');

const PRIMITIVES = new Map<string, Shape>([
  ['boolean', boolean],
  ['byte', integer(8)],
  ['short', integer(16)],
  ['int', integer(32)],
  ['long', integer(64)],
  ['float', decimal(32)],
  ['double', decimal(64)],
  ['char', string('char')],
]);

const JDK = /^javax?\./;
const SPRING = /^org\.springframework\./;
const GUAVA = /^com\.google\.common\./;
const ANY_PACKAGE = /^/;

/** A library's types: the packages that they may come from, their simple names, their shape. */
const SHAPES: [packages: RegExp, names: string, shape: Shape][] = [
  [/^java\.sql\./, 'Date', string('date')],
  [JDK, 'Object Void void Serializable Comparable Record', any],
  [JDK, 'String CharSequence StringBuilder StringBuffer', string()],
  // Jackson makes a Locale or a TimeZone of any text.
  [JDK, 'Locale TimeZone Charset Path File Pattern Class InetAddress Enum', string()],
  [JDK, 'ZoneId', string('zone-id')],
  [JDK, 'ZoneOffset', string('zone-offset')],
  [JDK, 'Currency', string('currency')],
  [JDK, 'URI', string('uri')],
  [JDK, 'URL', string('url')],
  [JDK, 'Character', string('char')],
  [JDK, 'ByteBuffer', string('base64')],
  [JDK, 'UUID', string('uuid')],
  [JDK, 'Boolean AtomicBoolean', boolean],
  [JDK, 'Byte', integer(8)],
  [JDK, 'Short', integer(16)],
  [JDK, 'Integer AtomicInteger OptionalInt Year', integer(32)],
  [JDK, 'Long AtomicLong OptionalLong', integer(64)],
  [JDK, 'BigInteger', integer()],
  [JDK, 'Float', decimal(32)],
  [JDK, 'Double OptionalDouble', decimal(64)],
  [JDK, 'BigDecimal Number', decimal()],
  [JDK, 'LocalDate', string('date')],
  [JDK, 'Instant OffsetDateTime Date Timestamp Calendar GregorianCalendar', string('date-time')],
  [JDK, 'ZonedDateTime', string('zoned-date-time')],
  [JDK, 'LocalDateTime', string('local-date-time')],
  [JDK, 'LocalTime Time', string('local-time')],
  [JDK, 'OffsetTime', string('offset-time')],
  [JDK, 'YearMonth', string('year-month')],
  [JDK, 'MonthDay', string('month-day')],
  [JDK, 'Duration', string('duration')],
  [JDK, 'Period', string('period')],
  [JDK, 'DayOfWeek', constants('MONDAY TUESDAY WEDNESDAY THURSDAY FRIDAY SATURDAY SUNDAY')],
  [
    JDK,
    'Month',
    constants(
      'JANUARY FEBRUARY MARCH APRIL MAY JUNE JULY AUGUST SEPTEMBER OCTOBER NOVEMBER DECEMBER',
    ),
  ],
  [JDK, 'TimeUnit', constants('NANOSECONDS MICROSECONDS MILLISECONDS SECONDS MINUTES HOURS DAYS')],
  [JDK, 'List ArrayList LinkedList AbstractList CopyOnWriteArrayList Vector Stack', list],
  [JDK, 'Collection SequencedCollection Iterable Iterator Stream', list],
  [JDK, 'Queue Deque ArrayDeque PriorityQueue', list],
  [JDK, 'Set HashSet LinkedHashSet TreeSet SortedSet NavigableSet SequencedSet EnumSet', set],
  [JDK, 'Map HashMap LinkedHashMap TreeMap SortedMap NavigableMap SequencedMap EnumMap', map],
  [JDK, 'AbstractMap ConcurrentMap ConcurrentHashMap Hashtable Entry', map],
  [JDK, 'Properties', anyObject],
  [GUAVA, 'ImmutableList ImmutableCollection', list],
  [GUAVA, 'ImmutableSet', set],
  [GUAVA, 'ImmutableMap', map],
  [ANY_PACKAGE, 'Multimap MultiValueMap', multiMap],
  [ANY_PACKAGE, 'JsonNode JsonElement JsonValue', any],
  [ANY_PACKAGE, 'ObjectNode JSONObject JsonObject ProblemDetail', anyObject],
  [ANY_PACKAGE, 'ArrayNode JSONArray JsonArray', anyList],
  [/^reactor\./, 'Flux', list],
  [SPRING, 'Page PageImpl', page({ ...TOTALS, ...SLICE, page: PAGE_COUNTS })],
  [SPRING, 'Slice SliceImpl', page(SLICE)],
  [/^org\.springframework\.data\./, 'PagedModel', page({ page: PAGE_COUNTS })],
  [SPRING, 'Direction', constants('ASC DESC')],
  [/^ai\.confiqure\./, 'Check', check],
  [/^ai\.confiqure\./, 'Verdict', verdict],
];

const SHAPES_BY_NAME = Map.groupBy(
  SHAPES.flatMap(([packages, names, shape]) =>
    names.split(' ').map((name) => ({ name, packages, shape })),
  ),
  ({ name }) => name,
);

/** Types that put only their argument on the wire. */
const WRAPPERS = new Set(
  `Optional ResponseEntity HttpEntity RequestEntity CompletableFuture CompletionStage Future
  ListenableFuture Callable DeferredResult WebAsyncTask Mono AtomicReference JsonNullable`.split(
    /\s+/,
  ),
);

export function isPrimitive(type: JavaType): boolean {
  return PRIMITIVES.has(type.name);
}

export function unwrap(type: JavaType): JavaType {
  const isWrapper = !type.declaration && WRAPPERS.has(simpleNameOf(type.name));
  return isWrapper ? unwrap(type.arguments[0] ?? OBJECT) : type;
}

/** The wire type of a primitive, an array or a well-known library's type. */
export function readLibraryType(
  type: JavaType,
  reading: Reading,
  use?: TypeUse,
): DataType | undefined {
  return shapeOf(type)?.(labelOf(type), (index) =>
    reading.read(type.arguments[index] ?? OBJECT, use),
  );
}

function shapeOf({ name, arguments: [element] }: JavaType): Shape | undefined {
  if (name === '[]') {
    if (element?.name === 'byte') return string('base64');
    return element?.name === 'char' ? string() : list;
  }
  const candidates = SHAPES_BY_NAME.get(simpleNameOf(name)) ?? [];
  // A name that a wildcard imports shows no package; the last entry is the usual meaning.
  const hasPackage = /^[a-z].*\./.test(name);
  const known = hasPackage
    ? candidates.find(({ packages }) => packages.test(name))
    : candidates.at(-1);
  return PRIMITIVES.get(name) ?? known?.shape;
}
