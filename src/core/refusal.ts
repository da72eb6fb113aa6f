/** Why a record or an address can be refused, with what each cause tells. `text/refusal.ts` puts one into words. */
export interface Causes {
  empty: unknown;
  tooBig: unknown;
  tooLong: unknown;
  notText: unknown;
  notJson: unknown;
  cutShort: { line: number };
  trailingComma: { line: number; column: number };
  badJson: { line: number; column: number; found: string };
  notRecord: unknown;
  missing: { field: string };
  notList: { field: string };
  format: { found: string };
  game: { found: string };
  seed: { found: string };
  seatCount: { found: number; most: number };
  player: { seat: number; found: string };
  name: { seat: number };
  options: { found: string };
  optionName: { found: string; allowed: string };
  optionValue: { name: string; found: string; allowed: string };
  optionsFormat: unknown;
  deal: { reason: string };
  move: { number: number; move: string; reason: string };
  standIns: unknown;
  unreadable: unknown;
  exportFormat: { found: string };
  exportCutShort: unknown;
  exportDamaged: unknown;
  linkFormat: unknown;
  link: unknown;
}

type Cause = {
  [Code in keyof Causes]: unknown extends Causes[Code] ? [code: Code] : [code: Code, details: Causes[Code]];
}[keyof Causes];

/** Input that is not what it should be. Its code and details are plain data, which any language can word. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly code: keyof Causes;
  readonly details: object | undefined;

  constructor(...cause: Cause) {
    super(`Refused: ${JSON.stringify(cause)}`);
    [this.code, this.details] = cause;
  }
}
