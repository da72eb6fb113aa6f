import { houseText } from '../../generated/text/house-rules.ts';
import { rulesOnOffer } from '../games/house-rules.ts';
import { PAGES } from '../games/pages.ts';
import { Lazy } from '../ui/lazy.tsx';
import { RulesSection } from '../ui/rules-page.tsx';
import { HouseRulesNote, RuleList, type RulesOfMatch } from './house-rules/list.tsx';

/** A game's rules as they are at one table, and then the house rules that there are. */
export function RulesPage({ game, options }: RulesOfMatch) {
  const text = houseText();
  const offered = rulesOnOffer(game).map(({ spec, name, label, sentence }) =>
    'min' in spec ? { name: label ?? name, sentence: text.range(spec) } : { name, sentence },
  );
  return (
    <Lazy load={PAGES[game].rules}>
      {(Rules) => (
        <>
          <HouseRulesNote game={game} options={options} />
          <Rules options={options} />
          <RulesSection section={{ title: text.title, lines: [text.ours, text.where] }}>
            <RuleList rules={offered} />
          </RulesSection>
        </>
      )}
    </Lazy>
  );
}
