// The baseline of a replay: it parses each line, each call's arguments and each result.
import { readFileSync } from 'node:fs';

for (const line of readFileSync(process.argv[2] ?? 0, 'utf8').split('\n')) {
  for (const message of line ? JSON.parse(line).messages : []) {
    try {
      for (const call of message.tool_calls ?? []) JSON.parse(call.function.arguments);
      if (message.role === 'tool') JSON.parse(message.content);
    } catch {
      // Many results are plain text.
    }
  }
}
