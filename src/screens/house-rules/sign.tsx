import './sign.css';
import { houseText } from '../../../generated/text/house-rules.ts';
import type { GameView } from '../../core/rules.ts';
import { rulesInForce } from '../../games/house-rules.ts';
import type { TableLayout } from '../../scene/layout.ts';
import { inOneParagraph } from '../../text/paragraph.ts';
import { Control } from '../../ui/control.tsx';
import { OpeningCard } from '../progress/opening-card.tsx';
import { HouseRulesNote, ruleNames } from './list.tsx';

// It comes with the sign, so that the pause opens while the connection is down.
export { HouseRulesNote };

const READING_MS = { card: 5000, rule: 2500 };
/** How far the sign hangs below the title, in the layout's units. */
const DROP = 15;

interface SignProps {
  readonly view: GameView;
  readonly layout: TableLayout;
  /** Another card opens the match, and tells its house rules. */
  readonly isTold: boolean | undefined;
}

/** Tells a table's house rules as it opens, and then hangs under its title. A hand has no title, and its menu lists them. */
export function HouseSign({ view: { game, options }, layout, isTold }: SignProps) {
  const text = houseText();
  const { title, unit, seatless, mode } = layout;
  const rules = rulesInForce(game, options);
  const hasRoomForNames = rules.length === 1 || (seatless && mode === 'wide');
  return (
    <>
      {!isTold && (
        <OpeningCard
          class="house-opening"
          layout={layout}
          place="sky"
          milliseconds={READING_MS.card + READING_MS.rule * rules.length}
        >
          <section class="house-sentences">
            <h3>{text.title}</h3>
            {rules.map(({ id, sentence }) => (
              <p key={id}>{sentence}</p>
            ))}
          </section>
        </OpeningCard>
      )}
      {!('bar' in layout) && (
        <Control
          rect={{ ...title, height: title.height + DROP * unit }}
          class="house-sign any-time"
          label={text.sign({ sentences: inOneParagraph(rules.map(({ sentence }) => sentence)) })}
          explain={() => <HouseRulesNote game={game} options={options} />}
        >
          <span style={{ top: `${title.height}px` }}>
            {hasRoomForNames ? ruleNames({ game, options }) : text.count({ count: rules.length })}
          </span>
        </Control>
      )}
    </>
  );
}
