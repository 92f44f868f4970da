export const SETTINGS_FILE = 'toolclass.json';
export const NEW_SETTINGS = '{\n  "version": 1,\n  "toolLists": [],\n  "grounding": {}\n}\n';
