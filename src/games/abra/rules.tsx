import { abraHouseText } from '../../../generated/text/abra-house-rules.ts';
import { abraRulesText } from '../../../generated/text/abra-screens.ts';
import { abraText } from '../../../generated/text/abra-table.ts';
import { tableText } from '../../../generated/text/page.ts';
import { loadPictures } from '../../art/pictures.ts';
import { fullOptions } from '../../core/options.ts';
import { listed } from '../../text/language.ts';
import { CardNote } from '../../ui/card-notes.tsx';
import { Head } from '../../ui/character.tsx';
import { Lazy } from '../../ui/lazy.tsx';
import { Painted, Picture } from '../../ui/picture.tsx';
import { type RulesProps, RulesSection, Rulings } from '../../ui/rules-page.tsx';
import { cardFace, pileBack } from './art/cards.ts';
import { diplomaArt } from './art/diploma.ts';
import { ABRA_PICTURES } from './art/pictures.ts';
import { effectOf } from './describe.ts';
import { type AbraCard, BOX, FEATHER_POINTS, PILES, type Pile } from './engine/cards.ts';
import { ABRA_OPTIONS, type AbraOptions, pointsForCat } from './engine/options.ts';

const EXPLAINED: readonly (readonly [AbraCard, Pile])[] = [
  ['rabbit2', 'yellow'],
  ['cat1', 'red'],
  ['grimoire', 'green'],
  ['cat-grimoire', 'red'],
  ['potion', 'red'],
  ['wool', 'blue'],
];

const loadArt = () => loadPictures(ABRA_PICTURES);
const face = (card: AbraCard, pile: Pile, width = 56) => <Painted art={cardFace(card, pile, width)} />;

function Illustrated({ options }: { options: AbraOptions }) {
  const [text, { cards, pileName }] = [abraRulesText(), abraText()];
  const { goal, scoring } = text;
  const sky = options.sky === 'turning' ? goal.sky : abraHouseText().sky.sentence(options);
  const points = pointsForCat(options);
  return (
    <>
      <RulesSection section={{ ...goal, lines: [goal.turn, sky] }}>
        <div class="figure" aria-hidden="true">
          {face('rabbit2', 'yellow')}+{face('rabbit3', 'red')}=<Painted art={diplomaArt(5, 68)} />
        </div>
      </RulesSection>
      <RulesSection section={text.failing}>
        <div class="figure" aria-hidden="true">
          {face('cat1', 'green')}+{face('cat2', 'blue')}=<Head face="wizard" expression="out" class="picture" />
        </div>
      </RulesSection>
      <RulesSection section={{ ...scoring, lines: [scoring.marks({ points }), scoring.end(options)] }}>
        <div class="figure" aria-hidden="true">
          <Painted art={diplomaArt(6, 56)} />+{face('cat2', 'blue', 48)}+<Picture name="feather" />={' '}
          {6 + 2 * points + FEATHER_POINTS}
        </div>
      </RulesSection>
      <RulesSection section={text.cards}>
        <div class="card-list">
          {EXPLAINED.map(([card, pile]) => (
            <CardNote key={card} picture={face(card, pile, 50)} name={cards[card]}>
              {effectOf(card, options)}
            </CardNote>
          ))}
        </div>
      </RulesSection>
      <RulesSection section={text.piles}>
        {PILES.map((pile) => (
          <div
            key={pile}
            class="card-row"
            role="img"
            aria-label={[pileName({ pile }), listed(BOX[pile].map((card) => cards[card]))].join(tableText().stop)}
          >
            <Painted art={pileBack(pile, 34)} />
            {BOX[pile].map((card, index) => (
              <Painted key={index} art={cardFace(card, pile, 34)} />
            ))}
          </div>
        ))}
      </RulesSection>
      <Rulings rulings={text.rulings} credit={text.credit} />
    </>
  );
}

export function AbraRules({ options }: RulesProps) {
  return <Lazy load={loadArt}>{() => <Illustrated options={fullOptions(ABRA_OPTIONS, options)} />}</Lazy>;
}
