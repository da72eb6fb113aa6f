import './hud.css';
import { abraText } from '../../../../generated/text/abra-table.ts';
import { tableText } from '../../../../generated/text/page.ts';
import { seatlessAbraText } from '../../../../generated/text/seatless.ts';
import { itemAt } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import { boxStyle, Control } from '../../../ui/control.tsx';
import { WithName } from '../../../ui/name.tsx';
import { Title } from '../../../ui/prompt.tsx';
import { SeatlessPlate } from '../../../ui/seatless/plate.tsx';
import { useSettings } from '../../../ui/storage.ts';
import { skyOf, turnPhaseOf } from '../chart-state.ts';
import { pileFacts } from '../describe.ts';
import { PILES, type Pile } from '../engine/cards.ts';
import { roomForCats } from '../engine/marking.ts';
import { openRisk, playsOn } from '../engine/odds.ts';
import { Actions, choiceOf } from '../hud/actions.tsx';
import { scoreOf, useMoment } from '../hud/hud.tsx';
import { MarkSheet } from '../hud/mark-sheet.tsx';
import { type AbraHudProps, Baskets, Counted } from '../hud/notes.tsx';
import { CardsLeft, HIGH_RISK } from '../hud/piles.tsx';
import { bustSizeIn } from '../scene/layout.ts';
import { isBetweenExams } from '../scene/pieces.ts';
import { fillsStage } from '../scene/timing.ts';

const STANDINGS = { in: 'waiting', passed: 'ahead', failed: 'behind' } as const;

function SeatPlate({ hud, seat }: { hud: AbraHudProps; seat: Seat }) {
  const { view, desk } = hud.status.shown;
  const apprentice = itemAt(view.apprentices, seat);
  const { status, diploma, rabbits } = apprentice;
  const isActing = status === 'in' && seat === desk && !isBetweenExams(view);
  return (
    <SeatlessPlate {...scoreOf(view, seat)} hud={hud} seat={seat} standing={isActing ? 'acting' : STANDINGS[status]}>
      <span class="animals">
        {status === 'failed' ? (
          <b class="failed">{abraText().failed}</b>
        ) : (
          <>
            <Counted picture={diploma === null ? 'rabbit' : 'diploma'} count={rabbits} />
            <Baskets holding={apprentice} />
          </>
        )}
      </span>
    </SeatlessPlate>
  );
}

/** What a draw from a pile risks for whoever acts. A safe pile needs no number. */
function Risk({ hud, pile }: { hud: AbraHudProps; pile: Pile }) {
  const { playing, shown } = hud.status;
  const { view, desk } = shown;
  // It would lie on a card or a diploma in the air, since the scene is under all of this.
  const isCrossed = playing?.type === 'drew' ? playing.pile === pile || playing.byPotion : playing?.type === 'took';
  const text = abraText();
  const showsOdds = useSettings().odds;
  const risk = openRisk(view, desk, pile);
  const hasRisk = showsOdds && playsOn(view, desk) && view.piles[pile].length > 0;
  return (
    <Control
      rect={hud.layout.tags[pile]}
      class={`risk-tag any-time ${isCrossed ? 'crossed' : ''}`}
      label={[text.pileName({ pile }), ...pileFacts(view, desk, pile, showsOdds)].join(tableText().stop)}
      explain={() => <CardsLeft hud={hud} pile={pile} showsOdds={showsOdds} />}
    >
      {hasRisk && (
        <span class={`risk-sign ${risk === 0 ? 'none' : risk < HIGH_RISK ? 'some' : 'high'}`}>
          {risk === 0 ? seatlessAbraText().safe : text.risk({ share: risk })}
          {risk > 0 && <i style={{ '--risk': `${100 * risk}%` }} />}
        </span>
      )}
    </Control>
  );
}

/** Whose turn it is, and what hangs on it. */
function Turn({ status: { shown }, profiles }: AbraHudProps) {
  const { view, desk } = shown;
  const text = seatlessAbraText();
  const apprentice = itemAt(view.apprentices, desk);
  const phase = turnPhaseOf(shown);
  const warning = roomForCats(apprentice) === 0 && abraText().room({ cats: 0 });
  return (
    <>
      <b key={desk}>{text.turn(itemAt(profiles, desk))}</b>
      <span>
        {phase === 'validating'
          ? text.offer({ diploma: apprentice.rabbits })
          : phase === 'peeking'
            ? text.peeking
            : warning}
      </span>
    </>
  );
}

/** Whose bust fills the screen, on the top edge of its placard. A room knows names better than characters. */
function BustName({ status: { playing, shown }, layout, profiles }: AbraHudProps) {
  if (playing?.type !== 'failed' || !fillsStage(playing, shown.desk)) return null;
  return (
    <p class="bust-name" style={{ '--bust': `${bustSizeIn(layout)}px` }}>
      <WithName profile={itemAt(profiles, playing.seat)} line={(name) => seatlessAbraText().bust({ name })} />
    </p>
  );
}

function Table(hud: AbraHudProps) {
  const { shown, playing } = hud.status;
  const { view } = shown;
  const { marks, isCleared, isHeld, news, classes } = useMoment(hud);
  const isNews =
    isHeld || (playing === shown.log.at(-1) && playing?.type !== 'turnBegan' && playing?.type !== 'offered');
  const isTurn = !isNews && !isCleared && playsOn(view, shown.desk);
  // Only a show of bots can be hurried. Online, the others would not follow.
  const canHurry = choiceOf(hud) === 'hurry' && hud.profiles.every(({ player }) => player !== 'human');
  return (
    <div class={classes}>
      <Title hud={hud}>{abraText().title({ time: skyOf(shown), exam: view.exam })}</Title>
      <p class="turn-note" style={boxStyle(hud.layout.prompt)}>
        {isTurn ? <Turn {...hud} /> : news && <span class="news">{news}</span>}
      </p>
      {canHurry && <Actions hud={hud} choice="hurry" rect={hud.layout.loneButton} />}
      {marks && <MarkSheet hud={hud} scored={marks} />}
      {!isCleared && !view.peekedPile && PILES.map((pile) => <Risk key={pile} hud={hud} pile={pile} />)}
      {view.scores.map((_, seat) => (
        <SeatPlate key={seat} hud={hud} seat={seat} />
      ))}
    </div>
  );
}

export function SeatlessAbraHud(hud: AbraHudProps) {
  return (
    <>
      <Table {...hud} />
      <BustName {...hud} />
    </>
  );
}
