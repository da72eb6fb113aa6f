import { catalogue, counted, percent } from '../../../../text/catalogue.ts';

export const abraAwardText = catalogue('abraAwardText', {
  escape: (risk: number) => ({ title: 'Narrowest escape', detail: `Survived a draw at ${percent(risk)} risk` }),
  exam: (points: number, exam: number) => ({
    title: 'Best exam',
    detail: `${counted(points, 'point')} in exam ${exam}`,
  }),
  luck: (risk: number) => ({ title: 'Toughest luck', detail: `Failed a draw at only ${percent(risk)} risk` }),
});
