import { textFaults } from '@rigshop/infra/testing/text-faults';
import { texts } from './texts';

test('the Romanian texts match the English ones', () => expect(textFaults(texts)).toEqual([]));
