export function toolList(...names: string[]) {
  const line = { type: 'object', properties: { sku: { type: 'string' } } };
  const properties = { body: { type: 'string' }, lines: { type: 'array', items: line } };
  const tools = names.map((name) => ({ name, input_schema: { type: 'object', properties } }));
  return JSON.stringify(tools, null, 2);
}
