import { useCallback } from 'preact/hooks';
import { progressText } from '../../../generated/text/screens.ts';
import { dateText } from '../../app/daily.ts';
import { allTrophies } from '../../app/progress/trophies.ts';
import { CARD_BACK_IDS, type CardBackId, starsNeededForBack } from '../../art/card-backs.ts';
import { PERSON_FACES, starsNeededFor } from '../../core/characters.ts';
import type { GameId } from '../../core/rules.ts';
import { dailyResult } from '../../storage/daily-results.ts';
import { allStars } from '../../storage/journey.ts';
import type { Save } from '../../storage/saves.ts';
import type { GameStorage } from '../../storage/storage.ts';
import { earnedTrophies } from '../../storage/trophies.ts';
import { Head } from '../../ui/character.tsx';
import { useLoaded } from '../../ui/hooks.ts';
import { usePanels } from '../../ui/panels.ts';
import { Painted } from '../../ui/picture.tsx';
import { useStorage } from '../../ui/storage.ts';
import type { Reward } from '../results/reward.tsx';
import { scoreLine } from './daily-line.tsx';
import { loadJourneyArt } from './journey-art.ts';
import { TrophyEmblem } from './trophy-emblem.tsx';

const CARD_WIDTH = 42;

function CardBack({ game, back }: { game: GameId; back: CardBackId }) {
  const art = useLoaded(useCallback(() => loadJourneyArt(game), [game]));
  return typeof art === 'object' ? <Painted art={art.value.cardBack(CARD_WIDTH, back)} /> : null;
}

/** The faces and card backs that a match's stars have earned. */
export function useUnlockRewards({ savedAt, record: { game } }: Save): Reward[] {
  const { openPanel } = usePanels();
  const text = progressText().rewards;
  const stars = allStars(useStorage()).filter(({ at }) => at <= savedAt);
  const before = stars.filter(({ at }) => at < savedAt).length;
  const isJustReached = (needed: number) => before < needed && needed <= stars.length;
  const use = { action: 'rewards', label: text.choose, onPress: () => openPanel('rewards', { game }) };
  return [
    ...PERSON_FACES.filter((face) => isJustReached(starsNeededFor(face))).map((face) => ({
      id: `face-${face}`,
      picture: <Head face={face} expression="glad" />,
      caption: text.reached({ stars: starsNeededFor(face) }),
      text: text.newFace,
      use,
    })),
    ...CARD_BACK_IDS.filter((back) => isJustReached(starsNeededForBack(back))).map((back) => ({
      id: `back-${back}`,
      picture: <CardBack game={game} back={back} />,
      caption: text.newBack,
      text: text.backs[back],
      use,
    })),
  ];
}

/** The trophies that a match has earned, or null until they are known. */
export function useTrophyRewards({ savedAt }: Save): Reward[] | null {
  const storage = useStorage();
  const { openPanel } = usePanels();
  const trophies = useLoaded(useCallback(() => allTrophies(storage), []));
  if (typeof trophies !== 'object') return trophies === 'failed' ? [] : null;
  const text = progressText().statistics;
  const earned = earnedTrophies(storage);
  const use = { action: 'trophies', label: text.tabs.trophies, onPress: () => openPanel('trophies') };
  return trophies.value
    .filter(({ id }) => earned[id] === savedAt)
    .map((trophy, index) => ({
      id: `trophy-${trophy.id}`,
      picture: <TrophyEmblem emblem={trophy.emblem} />,
      caption: text.newTrophy,
      text: trophy.text().name,
      use: index === 0 ? use : undefined,
    }));
}

/** How a daily deal went, beside its par. */
export function dailyReward(storage: GameStorage, { day, savedAt, record }: Save): Reward[] {
  const result = day && dailyResult(storage, record.game, day);
  if (!result) return [];
  const text = progressText().daily;
  return [
    {
      id: 'daily',
      picture: <TrophyEmblem emblem={{ icon: (result.margin ?? -1) < 0 ? 'calendar' : 'flag' }} />,
      caption: result.at === savedAt ? text.title({ date: dateText(day) }) : text.earlierTry,
      text: <span data-par={result.par}>{scoreLine(result)}</span>,
      more: (
        <>
          <p aria-hidden="true">{result.emoji}</p>
          <p class="aside">{result.par === undefined ? text.findingPar : text.whatIsPar}</p>
        </>
      ),
    },
  ];
}
