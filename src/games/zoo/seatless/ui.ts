export { zooUi as zooSeatlessUi } from '../ui.ts';
