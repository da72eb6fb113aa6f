import { abraRulesText } from '../../../generated/text/abra-screens.ts';
import { abraText } from '../../../generated/text/abra-table.ts';
import { loadPictures } from '../../art/pictures.ts';
import { CardNote } from '../../ui/card-notes.tsx';
import { Head } from '../../ui/character.tsx';
import { Lazy } from '../../ui/lazy.tsx';
import { Painted, Picture } from '../../ui/picture.tsx';
import { RulesSection, Rulings } from '../../ui/rules-page.tsx';
import { cardFace, pileBack } from './art/cards.ts';
import { diplomaArt } from './art/diploma.ts';
import { ABRA_PICTURES } from './art/pictures.ts';
import { effectOf } from './describe.ts';
import { type AbraCard, BOX, PILES, type Pile } from './engine/cards.ts';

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

function Illustrated() {
  const [text, { cards, pileName }] = [abraRulesText(), abraText()];
  return (
    <>
      <RulesSection section={text.goal}>
        <div class="figure" aria-hidden="true">
          {face('rabbit2', 'yellow')}+{face('rabbit3', 'red')}=<Painted art={diplomaArt(5, 68)} />
        </div>
      </RulesSection>
      <RulesSection section={text.failing}>
        <div class="figure" aria-hidden="true">
          {face('cat1', 'green')}+{face('cat2', 'blue')}=<Head face="wizard" expression="out" class="picture" />
        </div>
      </RulesSection>
      <RulesSection section={text.scoring}>
        <div class="figure" aria-hidden="true">
          <Painted art={diplomaArt(6, 56)} />+{face('cat2', 'blue', 48)}+<Picture name="feather" />= 11
        </div>
      </RulesSection>
      <RulesSection section={text.cards}>
        <div class="card-list">
          {EXPLAINED.map(([card, pile]) => (
            <CardNote key={card} picture={face(card, pile, 50)} name={cards[card]}>
              {effectOf(card)}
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
            aria-label={`${pileName({ pile })}: ${BOX[pile].map((card) => cards[card]).join(', ')}`}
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

export function AbraRules() {
  return <Lazy load={loadArt}>{() => <Illustrated />}</Lazy>;
}
