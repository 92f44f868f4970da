import { decodeBody } from './decode-body.ts';
import { HostError, MAX_REPLY_MEGABYTES } from './exchange.ts';

/** Stops reading at the size limit, whatever length the reply declared. */
export async function readReply(
  stream: AsyncIterable<Buffer>,
  contentType: string | undefined,
): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of stream) {
    bytes += chunk.length;
    if (bytes > MAX_REPLY_MEGABYTES * 1024 * 1024) {
      throw new HostError(
        `The reply is larger than ${MAX_REPLY_MEGABYTES} MB.`,
        'Return one page of results or a summary: all of a reply goes to the model.',
      );
    }
    chunks.push(chunk);
  }
  return decodeBody(Buffer.concat(chunks), contentType);
}
