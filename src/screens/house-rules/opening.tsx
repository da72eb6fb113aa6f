import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { houseText } from '../../../generated/text/house-rules.ts';
import { rulesInForce } from '../../games/house-rules.ts';
import type { TableLayout } from '../../scene/layout.ts';
import { OpeningCard } from '../progress/opening-card.tsx';
import { openingPlace } from '../progress/opening-place.ts';
import { type RulesOfMatch, ruleNames } from './list.tsx';

const READING_MS = { card: 5000, rule: 2500 };

/** Tells a match's house rules as it opens: by their sentences, or by their names if those would outgrow the card's place. */
export function OpeningRules({ game, options, layout }: RulesOfMatch & { layout: TableLayout }) {
  const rules = rulesInForce(game, options);
  const words = useRef<HTMLElement>(null);
  const [isBrief, setBrief] = useState(false);
  useLayoutEffect(() => {
    if (words.current && words.current.offsetHeight > openingPlace(layout).height) setBrief(true);
  });
  return (
    <OpeningCard class="house-opening" layout={layout} milliseconds={READING_MS.card + READING_MS.rule * rules.length}>
      <section class="house-sentences" ref={words}>
        <h3>{houseText().title}</h3>
        {isBrief ? <p>{ruleNames({ game, options })}</p> : rules.map(({ id, sentence }) => <p key={id}>{sentence}</p>)}
      </section>
    </OpeningCard>
  );
}
