import './hud.css';
import { abraText } from '../../../../generated/text/abra-table.ts';
import { itemAt } from '../../../core/lists.ts';
import type { Seat } from '../../../core/rules.ts';
import { selection } from '../../../scene/selection.ts';
import { useWatch } from '../../../ui/hooks.ts';
import { Picture } from '../../../ui/picture.tsx';
import { Plate } from '../../../ui/plate.tsx';
import { Prompt, Title } from '../../../ui/prompt.tsx';
import { profilesAt } from '../../../ui/stand-ins.ts';
import { useSettings } from '../../../ui/storage.ts';
import { skyOf, turnPhaseOf } from '../chart-state.ts';
import { describeEvent, seatFacts } from '../describe.ts';
import { bankable, finishingDiploma } from '../engine/odds.ts';
import type { AbraView } from '../engine/types.ts';
import { isBetweenExams, POTION_MODE } from '../scene/pieces.ts';
import { fillsStage, riskOfDraw, uncovers } from '../scene/timing.ts';
import { Actions, askingFor, choiceOf } from './actions.tsx';
import { Desk } from './desk.tsx';
import { useIntroduction } from './introductions.ts';
import { MarkSheet } from './mark-sheet.tsx';
import { type AbraHudProps, Baskets, CardNotes, Counted } from './notes.tsx';
import { Peek, Piles } from './piles.tsx';

/** A narrower plate, in the layout's units, has its holdings under the name, and room only for short words. */
const BROAD_PLATE = { wide: 200, other: 168 };

/** What a seat's plate says of its score, and explains when it is asked. */
export function scoreOf(view: AbraView, seat: Seat) {
  const { diploma, cards } = itemAt(view.apprentices, seat);
  return {
    score: itemAt(view.scores, seat),
    goal: view.options.goal,
    pending: diploma === null || isBetweenExams(view) ? 0 : bankable(view, seat)?.total,
    flag: finishingDiploma(view, seat) !== null && <Picture name="trophy" />,
    facts: seatFacts(view, seat),
    details: () => (
      <>
        {view.feather === seat && <p>{abraText().feather}</p>}
        <CardNotes cards={cards} options={view.options} />
      </>
    ),
  };
}

function SeatPlate({ hud, seat }: { hud: AbraHudProps; seat: Seat }) {
  const { view, desk } = hud.status.shown;
  const { seats, mode, unit } = hud.layout;
  const apprentice = itemAt(view.apprentices, seat);
  const { failure, diploma, rabbits, potions } = apprentice;
  const isNarrow = itemAt(seats, seat).plate.width < BROAD_PLATE[mode === 'wide' ? mode : 'other'] * unit;
  const hasRoomForWhy = mode === 'wide' && !isNarrow && seat !== desk;
  const flasks = diploma === null && potions > 0 && <Counted picture="potion" count={potions > 1 ? potions : ''} />;
  const holdings = failure ? (
    <span class="failure">{hasRoomForWhy ? abraText().failures[failure] : abraText().failed}</span>
  ) : seat === desk ? (
    flasks
  ) : (
    <>
      {rabbits > 0 && <Counted picture={diploma === null ? 'rabbit' : 'diploma'} count={rabbits} />}
      <Baskets holding={apprentice} />
      {flasks}
    </>
  );
  return (
    <Plate {...scoreOf(view, seat)} hud={hud} seat={seat} class={isNarrow ? 'narrow' : 'broad'}>
      {holdings}
    </Plate>
  );
}

export function taskOf({ status: { shown, moves } }: AbraHudProps, forPotion: boolean): string {
  const { tasks } = abraText();
  const { view, desk } = shown;
  if (turnPhaseOf(shown) === 'peeking') return tasks.keep;
  if (turnPhaseOf(shown) === 'validating') return tasks.validate({ diploma: itemAt(view.apprentices, desk).rabbits });
  if (forPotion) return tasks.potion;
  return moves.some((move) => move.startsWith('potion')) ? tasks.drawOrPotion : tasks.draw;
}

/** While a card is held face down, the prompt says who is risking what. */
function heldDraw({ status: { playing, shown }, profiles }: AbraHudProps, showsOdds: boolean): string | null {
  if (playing?.type !== 'drew' || shown.log.at(-1) === playing) return null;
  const risk = riskOfDraw(shown.view, playing);
  const text = abraText();
  const profile = itemAt(profilesAt(playing, profiles), playing.seat);
  return risk === 0 ? null : text.risking({ ...profile, pile: playing.pile, risk, hasOdds: showsOdds });
}

/** Whether something large is in the air over the piles: a diploma, one's own card, or a rival's at a risk. */
function isFlying({ status: { playing, shown } }: AbraHudProps): boolean {
  if (playing?.type !== 'drew') return playing?.type === 'took';
  return playing.seat === shown.desk || riskOfDraw(shown.view, playing) > 0;
}

/** What the event that is on show does to the HUD. */
export function useMoment(hud: AbraHudProps) {
  const { playing, shown } = hud.status;
  const { view, log } = shown;
  const latest = playing ?? log.at(-1);
  // The last marks stay up while the winner is cheered.
  const marked = latest?.type === 'ended' ? log.findLast(({ type }) => type === 'scored') : latest;
  const held = heldDraw(hud, useSettings().odds);
  // An open card is no secret, though its event lands only once the next has turned.
  const taken = playing?.type === 'drew' && uncovers(view, playing) ? describeEvent(playing, hud.profiles) : null;
  const isCovered = playing?.type === 'failed' && fillsStage(playing, shown.desk);
  return {
    marks: marked?.type === 'scored' ? marked : null,
    isCleared: isBetweenExams(view) || latest?.type === 'scored' || playing?.type === 'dealt',
    isHeld: held !== null,
    // The sheet of marks says the news already.
    news: latest?.type === 'scored' ? '' : (held ?? taken ?? hud.news),
    classes: `${isCovered ? 'covered' : ''} ${held ? 'holding' : ''} ${isFlying(hud) ? 'flying' : ''}`,
  };
}

export function AbraHud(hud: AbraHudProps) {
  const { shown } = hud.status;
  const { view } = shown;
  const forPotion = useWatch(selection).selected === POTION_MODE;
  const { marks, isCleared, news, classes } = useMoment(hud);
  const introduction = useIntroduction(hud);
  const guidance =
    hud.guidance ?? (introduction && !forPotion ? { line: introduction, moves: [], isLesson: false } : null);
  const choice = choiceOf(hud);
  const { prompt, actions } = askingFor(hud, choice);
  return (
    <div class={classes}>
      <Title hud={hud}>{abraText().title({ time: skyOf(shown), exam: view.exam })}</Title>
      <Prompt hud={{ ...hud, layout: { ...hud.layout, prompt }, guidance, news }} task={taskOf(hud, forPotion)} />
      {marks && <MarkSheet hud={hud} scored={marks} />}
      {!isCleared && (view.peekedPile ? <Peek hud={hud} pile={view.peekedPile} /> : <Piles hud={hud} />)}
      {choice && <Actions hud={hud} choice={choice} rect={actions} />}
      {hud.status.activity !== 'curtain' && <Desk hud={hud} />}
      {view.scores.map((_, seat) => (
        <SeatPlate key={seat} hud={hud} seat={seat} />
      ))}
    </div>
  );
}
