import './cup-stage.css';
import { useEffect, useRef } from 'preact/hooks';
import { cupText } from '../../../generated/text/cup.ts';
import { onlineText } from '../../../generated/text/online.ts';
import { stageText } from '../../../generated/text/stage.ts';
import type { Expression } from '../../art/cast/expressions.ts';
import { audio } from '../../audio/audio.ts';
import { itemAt, lastOf, range } from '../../core/lists.ts';
import { GAME_IDS } from '../../core/rules.ts';
import { PAGES } from '../../games/pages.ts';
import type { CupPlayer, CupResult, CupState } from '../../protocol/cup.ts';
import { Character, Head } from '../../ui/character.tsx';
import { Name, WithName } from '../../ui/name.tsx';
import { Picture } from '../../ui/picture.tsx';
import { NextHouseRules } from '../house-rules/online.tsx';
import { offerOnStage } from '../learn/offer.tsx';
import { PosterCanvas } from '../poster.tsx';
import { StageLine } from '../stage/set.tsx';
import { cupProfiles } from './profiles.ts';
import {
  awayFrom,
  type CupProps,
  championLine,
  hasCompany,
  isCupOver,
  nextMatchOf,
  sitsOutLine,
  starterName,
  titleOf,
  verdictLine,
} from './words.ts';

/** The row of a longer cup's matches has no room for the winners' faces. */
const MOST_WITH_FACES = 4;
const CONFETTI = 60;
/** Its multiples spread evenly between two whole numbers, in no visible order. */
const GOLDEN_RATIO = 1.618034;

const loadBackdrop = async () => (await PAGES[GAME_IDS[0]].poster()).emptyAtDusk;

/** Who did best in a match. */
function Best({ result: { best, isWin }, cup }: { result: CupResult; cup: CupState }) {
  const text = cupText();
  const [winner, second] = best;
  if (!winner || second) return <span class="clipped">{winner ? text.tied : text.nobody}</span>;
  // Among the others, so that a shortened name keeps what tells it from theirs.
  const profile = itemAt(cupProfiles([winner, ...cup.standings.filter(({ name }) => name !== winner.name)]), 0);
  return (
    <span class="clipped">
      <WithName profile={profile} line={(name) => text[isWin ? 'won' : 'best']({ name })} />
    </span>
  );
}

/** The matches so far, and those to come. */
function Matches({ cup }: Pick<CupProps, 'cup'>) {
  const { results, coming } = cup;
  const text = cupText();
  return (
    <ol class={`cup-matches ${results.length + coming.length > MOST_WITH_FACES ? 'long' : ''}`}>
      {results.map((result, index) => (
        <li key={index}>
          {result.best.length === 1 && <Head face={itemAt(cupProfiles(result.best), 0).face} expression="glad" />}
          <small class="clipped">{text.match({ number: index + 1, game: titleOf(result.game) })}</small>
          <Best result={result} cup={cup} />
        </li>
      ))}
      {coming.map((game, index) => (
        <li key={results.length + index} class={index === 0 ? 'next' : 'later'}>
          <small class="clipped">{text.match({ number: results.length + index + 1, game: titleOf(game) })}</small>
          <span class="clipped">{index === 0 ? text.upNext : text.later}</span>
        </li>
      ))}
    </ol>
  );
}

function gainTag({ gained, gainedFor }: CupPlayer): string | null {
  const text = cupText();
  if (gainedFor === 'stand-in') return text.standIn;
  return gained === 0 || gainedFor === 'absence' ? null : text.gained[gainedFor]({ count: gained });
}

function expressionOf({ points, gained, gainedFor }: CupPlayer, isTop: boolean, cup: CupState): Expression {
  if (isTop) return 'cheering';
  if (isCupOver(cup)) return 'glad';
  if (gainedFor !== 'playing' && gainedFor !== 'stand-in') return 'calm';
  if (gained > 0) return 'gloating';
  return points === lastOf(cup.standings).points ? 'sad' : 'suspicious';
}

/** Each person stands on their points, a coin for each. */
function Piles({ table, cup }: CupProps) {
  const { standings, champions } = cup;
  const [profiles, isOver, away] = [cupProfiles(standings), isCupOver(cup), awayFrom({ table, cup })];
  const most = Math.max(1, ...standings.map(({ points }) => points));
  return (
    <ol class="cup-piles" style={{ '--most': most, '--champions': champions.length }}>
      {standings.map((player, index) => {
        const { id, points, gained } = player;
        const isAway = away.includes(id);
        const [profile, tag] = [itemAt(profiles, index), isAway ? onlineText().away : gainTag(player)];
        const isTop = isOver ? champions.includes(id) : points === most;
        // A champion stands in the middle, with the others on either side in turn.
        const order = isOver && index % 2 === 1 ? -index : index;
        return (
          <li key={id} class={isAway ? 'away' : isTop ? 'top' : ''} style={{ order }} data-cup-points={points}>
            <span class="cup-figure">
              <Character face={profile.face} expression={isAway ? 'calm' : expressionOf(player, isTop, cup)} />
              {isOver && isTop && <Picture name="trophy" />}
            </span>
            <p class="cup-plate">
              <Name profile={profile} /> <b>{points}</b>
              {tag && <small class="cup-gain">{tag}</small>}
            </p>
            <span class="cup-coins">
              {range(points).map((coin) => (
                <i
                  key={coin}
                  class={coin < points - gained ? '' : 'new'}
                  style={{ '--turn': coin - points + gained }}
                />
              ))}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

function Celebration() {
  useEffect(() => audio.play('win'), []);
  return (
    <div class="confetti">
      {range(CONFETTI).map((piece) => (
        <i key={piece} style={{ '--x': piece / CONFETTI, '--y': (piece * GOLDEN_RATIO) % 1, '--piece': piece }} />
      ))}
    </div>
  );
}

function promptOf({ table, cup }: CupProps): string | null {
  const [text, name] = [cupText(), starterName(table)];
  if (table.phase === 'playing') return stageText().next.dealing;
  // The host's phone has nothing to press until the server knows that the standings are up.
  if (table.awaitedCue !== null) return null;
  if (isCupOver(cup)) return name && text.pressNew({ name });
  if (name === null || !hasCompany(table)) return text.needsCompany;
  return offerOnStage(table, name) ?? text.press({ name, ...nextMatchOf(cup) });
}

/** The cup on a big screen: its standings between two matches, and its champion after the last. */
export function CupStage({ table, cup }: CupProps) {
  const text = cupText();
  const isOver = isCupOver(cup);
  const rule = cup.results.at(-1)?.isAgainstBots ? text.ruleAlone : text.rule;
  const sky = useRef<HTMLDivElement>(null);
  const [sitsOut, prompt] = [table.phase !== 'playing' && sitsOutLine(cup), promptOf({ table, cup })];
  return (
    <div class="cup-stage" data-cup={isOver ? 'champion' : 'standings'}>
      <PosterCanvas load={loadBackdrop} room={sky} />
      <div class="cup-sky" ref={sky} />
      {cup.champions.length > 0 && <Celebration />}
      <header>
        <h1 class="outlined" style={{ '--length': isOver ? championLine(cup).length : 1 }}>
          {!isOver && <Picture name="trophy" />}
          {isOver ? championLine(cup) : text.title}
        </h1>
        <p>{isOver ? verdictLine(cup) : rule}</p>
      </header>
      {!isOver && <Matches cup={cup} />}
      <Piles table={table} cup={cup} />
      <footer>
        {sitsOut && <small>{sitsOut}</small>}
        <NextHouseRules table={table} />
        {prompt && <StageLine>{prompt}</StageLine>}
      </footer>
    </div>
  );
}
