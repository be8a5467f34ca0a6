import type { CourierFaults } from './faults';
import { PLACES, type Place } from './towns';

const HOSTS = ['Piata Centrala', 'Gara', 'Supermarket', 'Benzinarie', 'Parc', 'Policlinica', 'Stadion'];
const STREETS = [
  'Str. Mihai Eminescu',
  'Bd. Unirii',
  'Str. Avram Iancu',
  'Bd. Republicii',
  'Str. Florilor',
  'Calea Victoriei',
  'Str. Stefan cel Mare',
  'Bd. Independentei',
  'Str. Libertatii',
  'Str. Garii',
  'Aleea Teilor',
];

/** Each county's seat gets three lockers before the other places get one. */
const SEATS = PLACES.filter(({ kind }) => kind === 'seat');
const OTHERS = PLACES.filter(({ kind }) => kind !== 'seat').sort((a, b) => (a.id % 100) - (b.id % 100));
const SITES = [...SEATS, ...SEATS, ...SEATS, ...OTHERS];

export interface DemoLocker {
  id: string;
  name: string;
  place: Place;
  street: string;
  streetNo: string;
  isHidden: boolean;
  takesCards: boolean;
}

/** A locker follows from its position alone, so it is the same whatever their count. */
export function lockersOf(faults: CourierFaults, idOf: (position: number) => string): DemoLocker[] {
  return Array.from({ length: faults.lockerCount }, (_, at) => at).flatMap((at) => {
    const [id, place] = [idOf(at), SITES[at % SITES.length]];
    if (!place || faults.vanishedLockers.includes(id)) return [];
    return {
      id,
      place,
      name: `${HOSTS[at % HOSTS.length]} ${place.name}`,
      street: STREETS[at % STREETS.length] ?? '',
      streetNo: String(1 + ((at * 7) % 149)),
      isHidden: (at >= SEATS.length && at % 25 === 24) || faults.hiddenLockers.includes(id),
      takesCards: !((at >= SEATS.length && at % 10 === 7) || faults.cardlessLockers.includes(id)),
    };
  });
}
