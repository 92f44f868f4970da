import { importLines } from './imports.ts';
import type { ObjectRequest, OperationRequest } from './request.ts';

/** Java source, and the qualified names that it needs imported. */
export interface Snippet {
  code: string;
  imports: string[];
}

type Method = Omit<OperationRequest, 'template' | 'toolClass'>;

const CONFIQURE = 'ai.confiqure.Confiqure';
const spring = (name: string): string => `org.springframework.web.bind.annotation.${name}`;

export function fileText(packageName: string, { code, imports }: Snippet): string {
  const header = packageName && `package ${packageName};\n`;
  return [header, importLines([...new Set(imports)]), code].filter(Boolean).join('\n');
}

export function toolClassSnippet(name: string, first: Method): Snippet {
  const method = operationSnippet(first, '    ');
  const code = `/**
 * FLOW: say what this tool is for, which operation to call when, and what to tell the user after.
 */
@Confiqure.Tool
@RestController
@RequestMapping("/api/confiqure/${kebabCase(name.replace(/(?<=.)Tool$/, ''))}")
public class ${name} {
${method.code}}
`;
  return { code, imports: [...method.imports, spring('RestController'), spring('RequestMapping')] };
}

export function operationSnippet(
  { name, kind, input, output, confirm }: Method,
  indent: string,
): Snippet {
  const isAsync = kind === 'async';
  const lines = [
    '/** Say what this does, in words for the model. */',
    confirm && '@Confiqure.Confirm(text = "Go ahead?")',
    isAsync && '@Confiqure.Async',
    kind === 'browser' ? '@Confiqure.Browser' : `@PostMapping("/${kebabCase(name)}")`,
    isAsync
      ? `public ResponseEntity<Void> ${name}(@RequestBody ${input} request, ConfiqureCallback reply) {`
      : `public ${output} ${name}(@RequestBody ${input} request) {`,
    ...{
      server: [`throw new UnsupportedOperationException("${name} is not written yet");`],
      browser: ['return null; // The handler in the page answers.'],
      async: [
        `reply.fail("${name} is not written yet");`,
        'return ResponseEntity.accepted().build();',
      ],
    }[kind].map((statement) => indent + statement),
    '}',
  ];
  const imports = [
    CONFIQURE,
    spring('RequestBody'),
    ...(kind === 'browser' ? [] : [spring('PostMapping')]),
    ...(isAsync
      ? ['org.springframework.http.ResponseEntity', 'ai.confiqure.spring.ConfiqureCallback']
      : []),
  ];
  return { code: lines.flatMap((line) => (line ? `${indent}${line}\n` : [])).join(''), imports };
}

export function recordSnippet(name: string, component: string): Snippet {
  return { code: `public record ${name}(${component}) {}\n`, imports: [] };
}

export function objectSnippet({ name, kind }: ObjectRequest): Snippet {
  const path = kebabCase(name);
  const member = kind === 'Facts' ? `callback = "/api/confiqure/${path}"` : `end = "/${path}"`;
  const identity = kind.endsWith('List') ? '    @Confiqure.Identity\n' : '';
  const code = `/** Say what this holds, in words for the model. */
@Confiqure.${kind}(${member})
public class ${name} {
    /** Say what this field means. */
${identity}    public String name;
}
`;
  return { code, imports: [CONFIQURE] };
}

function kebabCase(name: string): string {
  return name.replaceAll(/(?<=[a-z\d])(?=[A-Z])/g, '-').toLowerCase();
}
