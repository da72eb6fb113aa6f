import { type DestinationStream, type Logger, pino } from 'pino';

/** Tokens, names, addresses and cards never go into it. A table's code does only when that table is in trouble. */
export type Log = Logger;

/** An error whose message is known to hold nothing that a player typed or was dealt. */
export class ServerError extends Error {}

/** Any other message may quote a name or a card, as `JSON.parse` does, so only where it was thrown is kept. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const { stack = '', message, cause } = error;
  const frames = stack.slice(stack.indexOf(message) + message.length).match(/(?<=^ {4}at ).*/gm);
  return {
    type: error.constructor.name,
    code: 'code' in error ? error.code : undefined,
    ...(error instanceof ServerError ? { message } : { frames }),
    cause: cause instanceof Error ? describeError(cause) : undefined,
  };
}

/** Writes one line of JSON for each event. */
export function createLog(level: string, destination: DestinationStream): Log {
  return pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { error: describeError },
    },
    destination,
  );
}

export function causeOf(error: unknown): string {
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  return (error instanceof Error ? error.message : String(error)).replace(/\s+/g, ' ');
}
