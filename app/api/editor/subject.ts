import { z } from 'zod';
import type { SourceLocation } from '../../contract/location.ts';
import { typesIn } from '../../java/syntax/queries.ts';
import type { Project } from '../../project/project.ts';

export const subjectSchema = z.object({
  kind: z.enum(['toolClass', 'operation', 'object', 'type']),
  /** An operation's function name, a type's id, or else the plain name. */
  name: z.string(),
});

/** A declaration that can be previewed. */
export type Subject = z.infer<typeof subjectSchema>;

interface Declaration {
  subject: Subject;
  extent: SourceLocation;
}

/** The smallest declaration around a line, or else the file's first. */
export function subjectAt(project: Project, file: string, line: number): Subject | undefined {
  const declarations = declarationsIn(project, file);
  const lengthOf = ({ extent }: Declaration): number => extent.endLine - extent.line;
  const [smallest] = declarations
    .filter(({ extent }) => extent.line <= line && line <= extent.endLine)
    .toSorted((a, b) => lengthOf(a) - lengthOf(b));
  return (smallest ?? declarations.toSorted((a, b) => a.extent.line - b.extent.line)[0])?.subject;
}

function declarationsIn({ contract, java }: Project, file: string): Declaration[] {
  const javaFile = java?.index.file(file);
  const classes = javaFile ? typesIn(javaFile) : [];
  const found: Declaration[] = [];
  function add(kind: Subject['kind'], name: string, at: SourceLocation | undefined): void {
    if (at?.file !== file) return;
    const declared = classes.find(
      ({ location }) => location.line === at.line && location.column === at.column,
    );
    found.push({ subject: { kind, name }, extent: declared?.extent ?? at });
  }

  for (const { name, location, operations } of contract.toolClasses) {
    for (const operation of operations) add('operation', operation.functionName, operation.extent);
    add('toolClass', name, location);
  }
  for (const { name, location } of contract.objects) add('object', name, location);
  // In a tool list, a named schema is shown as part of the tool around it.
  if (javaFile)
    for (const [id, type] of Object.entries(contract.types)) add('type', id, type.location);
  return found;
}
