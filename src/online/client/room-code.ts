import type { Random } from '../../common/random.ts';

const WORDS_IN_A_CODE = 4;

// A code is read out in classrooms. So no word here is about people, bodies, skin or harm, none is
// a common taunt, none sounds like another English word, and Britain and America spell each alike.
export const CODE_WORDS = `
  acorn airport album almond alphabet alpine amber antelope anthem anvil apricot apron aquarium
  arcade arctic asteroid atlas atom august autumn avenue avocado badge bakery balcony ballad banjo
  barley basil basket beacon bench biscuit bison blanket blazer blizzard bonsai book branch breeze
  bridge broccoli bubble bugle bundle button cabin cactus camera campus candle canoe canyon cargo
  castle cello chestnut cinema cinnamon circle circus citrus city clarinet cliff cloud clover
  coast cobalt coffee comet compass concert condor cosmos cradle crayon cube daffodil daisy dance
  delta denim desk diamond digit dinner dolphin domino dragon dream drum eagle easel echo emblem
  emerald engine envelope epic fabric falcon fence fern festival fiesta finch flamingo folder
  forest frost galaxy garage garden garlic gazelle gecko gift giraffe glacier glider globe goblet
  granite gravel guitar hamlet hammock harp helium heron hexagon hobby hockey horizon hotel icicle
  igloo index indigo ivy jaguar jersey jigsaw journal judo juggle kangaroo karate kayak kettle
  kiosk kitten koala lagoon lake lamp lantern laptop laser lavender legend lemon lemonade library
  lilac linen lion lizard lobster lotus lunch magic magnet mandolin mango maple marathon marble
  meadow melody menu mint mirror modem mosaic mountain mural museum music napkin nectar neon north
  notebook novel nutmeg oasis ocean octopus olive omega onion opal opera orbit orchard orchid
  origami ostrich oxygen palace pancake paper paprika parcel parrot pastry pebble pelican pencil
  penguin photo piano picnic pixel pizza planet plaza poem pretzel puffin pumpkin puppy puzzle
  pyramid quest quilt quiz radar radio raft raven recipe relay ribbon riddle river robin robot
  ruby safari salmon salsa sandal sapphire saturn scarf scooter scroll season shadow shelf signal
  silver sketch sofa solar sonnet soup spark sparrow spinach spiral spring squirrel stadium statue
  storm studio suitcase summer summit sunset swan syrup table teapot tennis tent thunder ticket
  tiger tomato topaz towel tractor triangle trophy tulip tundra turtle ukulele umbrella uniform
  universe valley vanilla velvet village violin volcano voyage waffle wagon walnut weekend window
  winter wombat yodel yoga zenith zigzag zoom
`
  .trim()
  .split(/\s+/);

/** 33 bits that can be said over a call. */
export function drawCode(random: Random, words = WORDS_IN_A_CODE): string {
  const drawWord = (): string | undefined => CODE_WORDS[random.below(CODE_WORDS.length)];
  return Array.from({ length: words }, drawWord).join('-');
}
