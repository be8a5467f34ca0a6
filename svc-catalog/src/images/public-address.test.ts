import { isPublicAddress } from './public-address';

test.each(
  [
    ['127.0.0.1', '0.0.0.0', '10.1.2.3', '172.16.0.1', '192.168.1.1', '169.254.0.7', '100.64.0.1'],
    ['198.18.0.1', '224.0.0.1', '240.0.0.1', '255.255.255.255', '0x7f.1', '2130706433'],
    ['::', '::1', 'fe80::1', 'fec0::1', 'fd00::1', 'ff02::1', '::ffff:10.0.0.1', '::ffff:7f00:1', '::7f00:1'],
    ['64:ff9b::a00:1', '2002:a00:1::', '2001::1', 'shop.example', ''],
  ].flat(),
)('%j is not public', (address) => expect(isPublicAddress(address)).toBe(false));

test.each(['11.0.0.1', '172.32.0.1', '::ffff:11.0.0.1', '2a00::1'])('%j is public', (address) =>
  expect(isPublicAddress(address)).toBe(true),
);
