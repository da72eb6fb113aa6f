import { darker } from '../../../../art/brush.ts';
import type { Table } from '../../../../art/scenery/description.ts';

/** A table in a place's colours. A red cloth would hide the Call button, and the plate of a player in danger. */
export const felt = (cloth: string, rim: string, motif: Table['motif']): Table => ({
  cloth: [cloth, darker(cloth, 0.24), darker(cloth, 0.52)],
  // It keeps its colour through a call.
  fastness: 0.7,
  rim,
  motif,
});
