import './mark-sheet.css';
import { abraText } from '../../../../generated/text/abra-table.ts';
import { itemAt } from '../../../core/lists.ts';
import { Head } from '../../../ui/character.tsx';
import { boxStyle } from '../../../ui/control.tsx';
import { Name } from '../../../ui/name.tsx';
import { Picture } from '../../../ui/picture.tsx';
import type { EventOf } from '../scene/drawing.ts';
import { MARK_PARTS, PART_MS } from '../scene/timing.ts';
import type { AbraHudProps } from './notes.tsx';

const PICTURES = { diploma: 'diploma', cats: 'cat', feather: 'feather' } as const;

/** An exam's marks. While they are being counted, each part comes up in its turn. */
export function MarkSheet({ hud, scored }: { hud: AbraHudProps; scored: EventOf<'scored'> }) {
  const { status, layout, profiles } = hud;
  const text = abraText();
  const delay = (part: number) => ({ '--wait': `${(part + 1) * PART_MS}ms` });
  return (
    <section
      class={`mark-sheet ${status.playing === scored ? 'counting' : ''}`}
      style={boxStyle(layout.field)}
      aria-labelledby="marks-title"
    >
      <div class="paper">
        <h2 id="marks-title">{text.marks({ exam: scored.exam })}</h2>
        <ul>
          {scored.marks.map((mark, seat) => {
            const profile = itemAt(profiles, seat);
            const { failure } = itemAt(status.shown.view.apprentices, seat);
            return (
              <li key={seat}>
                <Head face={profile.face} expression={failure ? 'out' : 'glad'} />
                <Name profile={profile} />
                {failure && <span class="failure">{text.failures[failure]}</span>}
                {MARK_PARTS.map((part, index) =>
                  part === 'total' ? (
                    <b key={part} class="part total" style={delay(index)}>
                      +{mark.total}
                    </b>
                  ) : (
                    mark[part] > 0 && (
                      <span key={part} class="part" style={delay(index)}>
                        <span class="spoken">{text.markParts[part]} </span>
                        <Picture name={PICTURES[part]} />
                        {mark[part]}
                      </span>
                    )
                  ),
                )}
                <span class="running">
                  {status.shown.view.scores[seat]}/{status.shown.view.options.goal}
                </span>
              </li>
            );
          })}
        </ul>
      </div>
    </section>
  );
}
