/** Takes one line. Codes, tokens, names, addresses and cards never go into it. */
export type Log = (line: string) => void;

export const logToConsole: Log = (line) => console.error(`${new Date().toISOString()} ${line}`);

export function causeOf(error: unknown): string {
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  return (error instanceof Error ? error.message : String(error)).replace(/\s+/g, ' ');
}
