export { abraUi as abraSeatlessUi } from '../ui.ts';
