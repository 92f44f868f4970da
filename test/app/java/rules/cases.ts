import type { Files } from '../support.ts';

/** The text of src/T.java, or a whole project. */
export type Source = string | Files;

export interface RuleCases {
  valid: Source[];
  /** `«` and `»` enclose what is reported. `fixed` is some text of the file after its quick fix. */
  invalid: { source: Source; says?: string; fixed?: string }[];
}

export const IMPORTS = 'import ai.confiqure.Confiqure;\n';

export function tool(members: string, annotations = '@Confiqure.Tool') {
  return `/** Flow. */ ${annotations} @RestController class T {\n${members}\n}\nrecord Q(Long n) {}\n`;
}

export function op(name: string, annotations = `@PostMapping("/${name.replace(/\W/g, '')}")`) {
  return `${annotations} public Q ${name}(@RequestBody Q q) { return q; }\n`;
}

export function withParameters(parameters: string, annotations = '@PostMapping("/a")') {
  return tool(`${annotations} public void a(${parameters}) {}`);
}

/** An operation that takes `In`, which the source declares. */
export function taking(source: string) {
  return `${withParameters('@RequestBody In in')}${source}`;
}

export function gated(requires: string, fields = 'Boolean ready;') {
  return `${tool(op('find'))}@Confiqure.ToolGate(tool = "find", requires = ${requires}) @Confiqure.Setting class S { ${fields} }`;
}
