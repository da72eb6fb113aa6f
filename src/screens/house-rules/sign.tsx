import './sign.css';
import { houseText } from '../../../generated/text/house-rules.ts';
import type { GameView } from '../../core/rules.ts';
import { rulesInForce } from '../../games/house-rules.ts';
import type { TableLayout } from '../../scene/layout.ts';
import { inOneParagraph } from '../../text/paragraph.ts';
import { Control } from '../../ui/control.tsx';
import { HouseRulesNote, ruleNames } from './list.tsx';
import { OpeningRules } from './opening.tsx';

// It comes with the sign, so that the pause opens while the connection is down.
export { HouseRulesNote };

/** After so many moves, play may need what lies under the opening card. A table without a desk has longer. */
const OPENING_MOVES = { desk: 2, seatless: 4 };
/** How far the sign hangs below the title, in the layout's units. */
const DROP = 15;

interface SignProps {
  readonly view: GameView;
  readonly layout: TableLayout;
  readonly moveCount: number;
  /** No card is wanted: another opens the match and tells its house rules, or this is a replay. */
  readonly isTold: boolean | undefined;
}

/** Tells a table's house rules as it opens, and hangs under its title. A hand leaves both to the stage, and its menu lists them. */
export function HouseSign({ view: { game, options }, layout, moveCount, isTold }: SignProps) {
  if ('bar' in layout) return null;
  const text = houseText();
  const { title, unit, seatless, mode } = layout;
  const rules = rulesInForce(game, options);
  const hasRoomForNames = rules.length === 1 || (seatless && mode === 'wide');
  const isOpening = moveCount < OPENING_MOVES[seatless ? 'seatless' : 'desk'];
  return (
    <>
      {isOpening && !isTold && <OpeningRules game={game} options={options} layout={layout} />}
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
    </>
  );
}
