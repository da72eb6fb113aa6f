export { PARK as default } from '../art/park.ts';
