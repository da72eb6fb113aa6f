export { SCHOOL as default } from '../art/school.ts';
