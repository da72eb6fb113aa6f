import { percent } from '../../../text/catalogue.ts';
import { ColumnHeadings } from '../../../ui/column-headings.tsx';
import type { Guest } from '../../../ui/guests.ts';
import { Name } from '../../../ui/name.tsx';
import { honestyOf } from '../engine/ledger.ts';
import type { ZooView } from '../engine/types.ts';
import { zooTutorText } from '../tutor-text.ts';

export function Ledger({ view, guests }: { view: ZooView; guests: readonly Guest[] }) {
  const text = zooTutorText().ledger;
  return (
    <>
      <h3>{text.title}</h3>
      <table class="figures">
        <ColumnHeadings headings={[text.player, text.claims, text.bluffs, text.escaped]} />
        <tbody>
          {guests.map((guest, seat) => {
            const { claims, bluffs, escaped } = honestyOf(view.history, seat);
            return (
              <tr key={seat}>
                <th scope="row">
                  <Name guest={guest} />
                </th>
                <td>{claims}</td>
                <td>{bluffs > 0 ? `${bluffs} (${percent(bluffs / claims)})` : 0}</td>
                <td>{escaped}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="aside">{text.note}</p>
    </>
  );
}
