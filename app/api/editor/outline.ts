import type { Contract, Operation, ToolClass } from '../../contract/contract.ts';
import type { SourceLocation } from '../../contract/location.ts';
import { TOOL_PREFIX } from '../../profile/tool.ts';
import type { Subject } from './subject.ts';

export interface OutlineNode {
  /** Stays the same while the files are edited. */
  id: string;
  kind: 'group' | 'toolClass' | 'toolList' | 'operation' | 'object' | 'type';
  label: string;
  detail?: string;
  location?: SourceLocation;
  subject?: Subject;
  children?: OutlineNode[];
}

/** The groups that have something in them. */
export function outlineOf(contract: Contract): OutlineNode[] {
  const isJava = ({ source }: ToolClass): boolean => source === 'java';
  const groups = {
    'Tool classes': sorted(contract.toolClasses.filter(isJava).map(toolClassNode)),
    'Other tools': contract.toolClasses.filter((one) => !isJava(one)).map(toolClassNode),
    Objects: sorted(objectNodes(contract)),
    Types: sorted(typeNodes(contract)),
  };
  return Object.entries(groups)
    .filter(([, children]) => children.length > 0)
    .map(([label, children]) => ({
      id: label,
      kind: 'group',
      label,
      children: distinct(children),
    }));
}

function toolClassNode({ name, source, operations, location }: ToolClass): OutlineNode {
  const children = distinct(operations.map(operationNode)).map((node) =>
    source === 'profile' ? { ...node, label: node.label.slice(TOOL_PREFIX.length) } : node,
  );
  const kind = source === 'java' ? 'toolClass' : 'toolList';
  return { ...subjectNode({ kind: 'toolClass', name }, name, location), kind, children };
}

function operationNode({ name, functionName, route, confirm, location }: Operation): OutlineNode {
  const marks = [['browser', 'async'].includes(route.kind) && route.kind, confirm && 'confirm'];
  const node = subjectNode({ kind: 'operation', name: functionName }, name, location);
  return { ...node, detail: marks.filter(Boolean).join(', ') || undefined };
}

function objectNodes({ objects }: Contract): OutlineNode[] {
  return objects.map(({ name, kind, location }) => ({
    ...subjectNode({ kind: 'object', name }, name, location),
    detail: kind.toLowerCase().replace('_', ' '),
  }));
}

/** The project's own Java types. A generic one is listed once, and an object not again. */
function typeNodes({ types, objects }: Contract): OutlineNode[] {
  const placeOf = (at?: SourceLocation): string => `${at?.file}:${at?.line}:${at?.column}`;
  const listed = new Set(objects.map(({ location }) => placeOf(location)));
  return Object.entries(types).flatMap(([name, { label, location }]) => {
    if (!location?.file.endsWith('.java') || listed.has(placeOf(location))) return [];
    listed.add(placeOf(location));
    return subjectNode({ kind: 'type', name }, label.replace(/<.*/, ''), location);
  });
}

function subjectNode(subject: Subject, label: string, location?: SourceLocation): OutlineNode {
  return { id: `${subject.kind} ${subject.name}`, kind: subject.kind, label, location, subject };
}

function sorted(nodes: OutlineNode[]): OutlineNode[] {
  return nodes.toSorted((a, b) => a.label.localeCompare(b.label, 'en'));
}

/** A name that is declared twice is a problem to show, so both stay. */
function distinct(nodes: OutlineNode[]): OutlineNode[] {
  const counts = new Map<string, number>();
  return nodes.map((node) => {
    const earlier = counts.get(node.id) ?? 0;
    counts.set(node.id, earlier + 1);
    return earlier === 0 ? node : { ...node, id: `${node.id} ${earlier}` };
  });
}
