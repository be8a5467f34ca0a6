export { assemble } from '../build/assemble';
