import './desk.css';
import { abraText } from '../../../../generated/text/abra-table.ts';
import { tableText } from '../../../../generated/text/page.ts';
import { itemAt } from '../../../core/lists.ts';
import { Control } from '../../../ui/control.tsx';
import { effectOf } from '../describe.ts';
import { biggestDiploma, roomForCats } from '../engine/marking.ts';
import { playsOn } from '../engine/odds.ts';
import type { AbraHudProps } from './notes.tsx';

const explanation = (heading: string, text: string) => () => (
  <>
    <h3>{heading}</h3>
    <p>{text}</p>
  </>
);

/** The scene paints the hats and the baskets. These say what they hold, and warn when the baskets are full. */
export function Desk({ hud: { status, layout } }: { hud: AbraHudProps }) {
  const { view, desk } = status.shown;
  const text = abraText();
  const apprentice = itemAt(view.apprentices, desk);
  const room = roomForCats(apprentice);
  const isIn = playsOn(view, desk);
  const diplomas = text.diplomas({ values: view.diplomas.join(tableText().comma) });
  const rabbits = isIn ? [text.track({ rabbits: apprentice.rabbits, most: biggestDiploma(view.diplomas) })] : [];
  const cats = isIn ? text.room({ cats: room }) : text.contents.cat({ count: apprentice.cats });
  return (
    <>
      <Control
        rect={layout.track}
        class="over-card diplomas"
        label={[...rabbits, diplomas].join(tableText().stop)}
        explain={explanation(diplomas, [...rabbits, text.diplomaRule].join(tableText().stop))}
      />
      <Control
        rect={layout.baskets}
        class="over-card cats"
        label={cats}
        explain={explanation(cats, effectOf('cat1', view.options))}
      >
        {isIn && room === 0 && <span class="warning">{cats}</span>}
      </Control>
    </>
  );
}
