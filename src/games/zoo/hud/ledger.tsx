import { percent } from '../../../text/catalogue.ts';
import { ColumnHeadings } from '../../../ui/column-headings.tsx';
import { Name } from '../../../ui/name.tsx';
import type { Profile } from '../../../ui/profiles.ts';
import { honestyOf } from '../engine/ledger.ts';
import type { ZooView } from '../engine/types.ts';
import { zooCoachText } from '../text/en/coach.ts';

export function Ledger({ view, profiles }: { view: ZooView; profiles: readonly Profile[] }) {
  const text = zooCoachText().ledger;
  return (
    <>
      <h3>{text.title}</h3>
      <table class="figures">
        <ColumnHeadings headings={[text.player, text.claims, text.bluffs, text.escaped]} />
        <tbody>
          {profiles.map((profile, seat) => {
            const { claims, bluffs, escaped } = honestyOf(view.history, seat);
            return (
              <tr key={seat}>
                <th scope="row">
                  <Name profile={profile} />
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
