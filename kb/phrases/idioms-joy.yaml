# Idioms of happiness, laughter, relief, luck, success, pride and love.
source: model-written
words:
  # Elation
  over the moon: 0.95 joy 1 delight 0.6
  on cloud nine|9: 0.95 joy 1
  on top of the world: 0.95 joy 1 pride 0.35 optimism 0.4
  in seventh heaven: 0.95 joy 1
  walk|float on air: 0.9 joy 0.95
  walking on sunshine: 0.9 joy 0.95 optimism 0.5
  jump|leap for joy: 0.9 joy 1 delight 0.5
  tears of joy|happiness: 0.9 joy 0.95 sentimentality 0.35
  happy tears: 0.85 joy 0.9 sentimentality 0.4
  cry|weep with joy|happiness: 0.9 joy 0.95
  burst with joy|happiness: 0.9 joy 1
  thrilled to bits|pieces: 0.9 joy 0.95 delight 0.7
  chuffed to bits: 0.9 joy 0.9 pride 0.45 delight 0.6
  tickled pink: 0.8 joy 0.85 delight 0.7
  pleased as punch: 0.8 joy 0.85 pride 0.45
  happy as a clam|lark: 0.85 joy 0.9
  happy as larry: 0.85 joy 0.9
  happy camper|bunny: 0.7 joy 0.75
  like a dog with two tails: 0.8 joy 0.9
  like a child in a candy|sweet store|shop: 0.8 joy 0.85 anticipation 0.4 delight 0.7
  cat that got the cream: 0.6 joy 0.7 pride 0.55
  grin|smile from ear to ear: 0.85 joy 0.95
  grin like a cheshire cat: 0.7 joy 0.8
  all smiles: 0.7 joy 0.8
  put a smile on one's face: 0.75 joy 0.85
  bring a smile to: 0.7 joy 0.8
  one's face light up: 0.75 joy 0.8 delight 0.6 surprise 0.25
  one's eyes light up: 0.7 joy 0.7 delight 0.6 anticipation 0.3
  twinkle in one's eye: 0.5 joy 0.55
  spring in one's step: 0.7 joy 0.75 optimism 0.55
  in high|good|great spirits: 0.7 joy 0.8 optimism 0.45
  in a good|great mood: 0.7 joy 0.8
  full of beans: 0.55 joy 0.6
  full of the joys of spring: 0.8 joy 0.85 optimism 0.5
  bright eyed and bushy tailed: 0.55 joy 0.5 anticipation 0.4 optimism 0.5
  feel like a million bucks|dollars: 0.85 joy 0.85 pride 0.4
  happy dance: 0.8 joy 0.9
  punch the air: 0.75 joy 0.85 pride 0.45
  my heart sing|soar: 0.85 joy 0.9
  my heart be full: 0.85 joy 0.85 love 0.6
  make one's day|week|night|year: 0.85 joy 0.9 delight 0.5
  brighten one's day: 0.75 joy 0.8
  lift|raise one's spirits: 0.65 joy 0.65 optimism 0.5
  music to my ears: 0.75 joy 0.75 delight 0.45
  sight for sore eyes: 0.7 joy 0.7 delight 0.45
  ray of sunshine: 0.75 joy 0.75 optimism 0.45 love 0.3
  dream come true: 0.95 joy 0.95 delight 0.5
  heaven on earth: 0.9 joy 0.85 awe 0.45
  slice of heaven|paradise: 0.85 joy 0.85
  died and gone to heaven: 0.9 joy 0.9 delight 0.6
  icing on the cake: 0.6 joy 0.6 delight 0.4
  cherry on top: 0.6 joy 0.6 delight 0.4
  red letter day: 0.7 joy 0.75
  # Fun and laughter
  have a blast|ball: 0.85 joy 0.9
  whale of a time: 0.85 joy 0.9
  time of one's life: 0.9 joy 0.95
  have a good|great|lovely|wonderful time: 0.75 joy 0.85
  have a laugh: 0.55 joy 0.7
  have a field day: 0.35 joy 0.5
  paint the town red: 0.65 joy 0.75
  let one's hair down: 0.55 joy 0.65
  kick up one's heels: 0.6 joy 0.7
  dance the night away: 0.75 joy 0.85
  let the good times roll: 0.7 joy 0.75 anticipation 0.35 optimism 0.45
  life of the party: 0.65 joy 0.65 trust 0.3
  life and soul: 0.65 joy 0.65 trust 0.3
  the more the merrier: 0.5 joy 0.55
  get a kick out of: 0.6 joy 0.7
  to one's heart's content: 0.6 joy 0.65
  in stitches: 0.65 joy 0.85
  laugh one's head|socks off: 0.7 joy 0.9
  split one's sides: 0.7 joy 0.85
  side splitting: 0.75 joy 0.85
  bust a gut laughing: 0.7 joy 0.85
  die laughing: 0.65 joy 0.85
  die of laughter: 0.65 joy 0.85
  cry laughing: 0.7 joy 0.9
  howl|roar|cry with laughter: 0.7 joy 0.9
  piss|wet myself laughing: 0.65 joy 0.85
  rolling in the aisles: 0.7 joy 0.85
  fit of giggles|laughter: 0.65 joy 0.8
  belly laugh: 0.7 joy 0.8
  barrel of laughs: 0.5 joy 0.6
  tickle one's fancy: 0.45 joy 0.45 anticipation 0.3
  float one's boat: 0.4 joy 0.4
  right up my alley|street: 0.65 joy 0.55 trust 0.35
  in one's element: 0.65 joy 0.65 pride 0.25
  bring the house down: 0.8 joy 0.7 trust 0.45
  raise the roof: 0.6 joy 0.7
  # Contentment and relief
  live the dream: 0.75 joy 0.8
  live my best life: 0.85 joy 0.85 optimism 0.4
  live the high|good life: 0.7 joy 0.7
  lap of luxury: 0.65 joy 0.6
  not a care in the world: 0.7 joy 0.75
  without a care in the world: 0.7 joy 0.75
  happy go lucky: 0.6 joy 0.65 optimism 0.6
  free as a bird: 0.7 joy 0.75
  snug as a bug: 0.65 joy 0.65 trust 0.35
  put one's feet up: 0.45 joy 0.5
  take it easy: 0.3 joy 0.3
  recharge one's batteries: 0.45 joy 0.45
  sleep like a baby|log: 0.55 joy 0.5
  peace and quiet: 0.5 joy 0.5
  at peace: 0.55 joy 0.5 trust 0.35
  my happy place: 0.8 joy 0.8
  good vibes: 0.65 joy 0.65 optimism 0.45
  good for the soul: 0.7 joy 0.7
  count one's blessings: 0.6 joy 0.6 optimism 0.45
  thank one's lucky stars: 0.65 joy 0.7
  sigh of relief: 0.6 joy 0.7
  weight off one's shoulders|mind|chest: 0.65 joy 0.7
  load off one's mind: 0.6 joy 0.65
  breathe easy|easier: 0.5 joy 0.5 trust 0.35
  out of the woods: 0.45 joy 0.5 hope 0.35
  off the hook: 0.4 joy 0.5
  home and dry: 0.55 joy 0.55 trust 0.3
  dodge a bullet: 0.35 joy 0.45 fear 0.3 surprise 0.25
  saved by the bell: 0.4 joy 0.5 surprise 0.25
  all is well that ends well: 0.6 joy 0.6 optimism 0.35
  happily ever after: 0.8 joy 0.8 love 0.55
  happy ending: 0.7 joy 0.75
  right as rain: 0.55 joy 0.5
  fit as a fiddle: 0.6 joy 0.5
  on the mend: 0.45 joy 0.4 optimism 0.5 hope 0.4
  back on one's feet: 0.55 joy 0.5 optimism 0.5
  clean bill of health: 0.7 joy 0.7 trust 0.3
  new lease of|on life: 0.75 joy 0.7 optimism 0.65
  hunky dory: 0.5 joy 0.5
  just what the doctor ordered: 0.7 joy 0.65 trust 0.35
  blessing in disguise: 0.55 joy 0.5 surprise 0.35 optimism 0.45
  # Luck, ease and success
  hit the jackpot: 0.85 joy 0.85 surprise 0.45
  strike gold|lucky: 0.8 joy 0.8 surprise 0.45
  stroke of luck: 0.7 joy 0.65 surprise 0.5
  lucky break: 0.65 joy 0.65 surprise 0.4
  land on one's feet: 0.55 joy 0.55 optimism 0.35
  on a roll: 0.65 joy 0.65 optimism 0.5 pride 0.35
  winning streak: 0.7 joy 0.7 pride 0.4
  riding high: 0.7 joy 0.75 pride 0.4
  sitting pretty: 0.55 joy 0.55
  come up roses|trumps: 0.7 joy 0.7 optimism 0.35
  go from strength to strength: 0.7 joy 0.55 optimism 0.6
  go like clockwork: 0.6 joy 0.5 trust 0.45
  go swimmingly: 0.65 joy 0.65
  fall into place: 0.6 joy 0.6 optimism 0.5
  smooth|plain sailing: 0.5 joy 0.45 optimism 0.3
  a piece of cake: 0.4 joy 0.35 pride 0.2
  easy as pie: 0.5 joy 0.4
  easy peasy: 0.5 joy 0.45
  best of both worlds: 0.7 joy 0.6
  win win: 0.65 joy 0.55 optimism 0.35
  bear fruit: 0.5 joy 0.5 pride 0.25
  fruits of one's labour|labor: 0.6 joy 0.6 pride 0.55
  reap the rewards|benefits: 0.6 joy 0.6 pride 0.3
  with flying colours|colors: 0.8 joy 0.75 pride 0.65
  come out on top: 0.7 joy 0.65 pride 0.55
  win the day: 0.65 joy 0.65 pride 0.45
  knock it out of the park: 0.85 joy 0.65 trust 0.6 pride 0.4
  nailed|smashed|crushed|aced it: 0.75 joy 0.65 pride 0.55 trust 0.4
  killing it: 0.7 joy 0.6 trust 0.5 pride 0.4
  roaring success: 0.85 joy 0.8 pride 0.5
  mission accomplished: 0.65 joy 0.65 pride 0.55
  have the last laugh: 0.45 joy 0.55 pride 0.55
  laugh all the way to the bank: 0.4 joy 0.55 pride 0.3
  go down a storm|treat: 0.75 joy 0.7 trust 0.35
  sell like hotcakes: 0.6 joy 0.5
  # Pride
  pride and joy: 0.85 joy 0.8 pride 0.85 love 0.6
  proud as a peacock: 0.5 joy 0.55 pride 0.95
  burst|beam|swell with pride: 0.85 joy 0.8 pride 1
  feather in one's cap: 0.65 joy 0.55 pride 0.75
  hold one's head high: 0.55 pride 0.8 joy 0.35 optimism 0.35
  walk|stand tall: 0.55 pride 0.75 joy 0.35
  pat on the back: 0.55 joy 0.45 pride 0.5 trust 0.4
  do <someone> proud: 0.75 pride 0.8 joy 0.6 trust 0.5
  finest hour: 0.7 pride 0.7 joy 0.5
  crowning glory|achievement: 0.75 pride 0.7 joy 0.55
  personal best: 0.7 joy 0.7 pride 0.7
  badge of honour|honor: 0.55 pride 0.75 joy 0.35
  # Love and tenderness
  head over heels: 0.85 joy 0.8 love 1 trust 0.35
  love at first sight: 0.85 joy 0.75 love 1 surprise 0.3
  love of my life: 0.9 joy 0.8 love 1 trust 0.6
  light of my life: 0.9 joy 0.85 love 0.95 trust 0.45
  apple of one's eye: 0.8 joy 0.6 love 0.9 pride 0.4
  love <someone> to bits|pieces|death: 0.9 joy 0.75 love 1 trust 0.5
  to the moon and back: 0.9 joy 0.7 love 1 trust 0.5
  with all my heart: 0.6 love 0.7 trust 0.45 joy 0.4
  mean the world to: 0.85 joy 0.65 love 0.8 trust 0.55
  sweep <someone> off one's feet: 0.8 joy 0.75 love 0.85 surprise 0.35
  steal|win|capture one's heart: 0.8 joy 0.7 love 0.85
  melt one's heart: 0.8 joy 0.75 love 0.7 sentimentality 0.55
  warm one's heart: 0.8 joy 0.8 love 0.5 sentimentality 0.55
  warm the cockles: 0.75 joy 0.75 sentimentality 0.55
  warm and fuzzy: 0.7 joy 0.7 love 0.5 sentimentality 0.55
  match made in heaven: 0.85 joy 0.7 love 0.75 trust 0.5
  made for each other: 0.8 joy 0.6 love 0.85 trust 0.5
  only have eyes for: 0.65 love 0.85 joy 0.45 trust 0.4
  have a crush on: 0.5 love 0.7 joy 0.45 anticipation 0.3
  soft spot for: 0.55 love 0.6 joy 0.4 trust 0.3
  take a shine to: 0.55 joy 0.45 love 0.4 trust 0.35
  crazy|nuts|wild about: 0.7 joy 0.65 love 0.7
  can not get enough of: 0.75 joy 0.75 love 0.5
  tie the knot: 0.7 joy 0.7 love 0.7 trust 0.4
  pop the question: 0.7 joy 0.7 love 0.7 anticipation 0.35
  bundle of joy: 0.85 joy 0.9 love 0.7
  cute as a button: 0.75 joy 0.65 love 0.5
  special place in my heart: 0.75 love 0.75 joy 0.5 sentimentality 0.6
  close|dear to my heart: 0.65 love 0.7 joy 0.35 trust 0.4
  down memory lane: 0.4 joy 0.45 sentimentality 0.85 sadness 0.15
  good old days: 0.4 joy 0.4 sentimentality 0.85 sadness 0.25
  fond memories: 0.65 joy 0.6 sentimentality 0.8 love 0.35
  quality time: 0.65 joy 0.65 love 0.45 trust 0.3
