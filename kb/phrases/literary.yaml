# The gestures, looks and exclamations by which novels and older prose show a feeling.
source: model-written
words:
  # Anger
  knit one's brows|brow: -0.35 anger 0.45
  set one's teeth: -0.3 anger 0.45
  bite one's lip|lips: -0.3 anger 0.35 fear 0.25
  between one's teeth: -0.4 anger 0.55
  with an oath: -0.45 anger 0.65
  fly into a passion: -0.65 anger 0.9
  in a passion: -0.6 anger 0.8
  out of temper|humour|humor|patience: -0.5 anger 0.6
  in high dudgeon: -0.55 anger 0.75
  flashing|blazing eyes: -0.3 anger 0.6
  eyes flash|blaze: -0.3 anger 0.6
  brow darken: -0.45 anger 0.6
  face darken: -0.45 anger 0.55 sadness 0.25
  black look|looks: -0.45 anger 0.6
  take it ill|amiss: -0.45 anger 0.55
  confound it|you|her|them: -0.5 anger 0.65
  deuce take: -0.5 anger 0.6
  devil take: -0.5 anger 0.65
  a plague on|upon: -0.55 anger 0.7
  flush|redden|colour|color with anger|vexation|indignation: -0.45 anger 0.6
  mutter|utter|growl an oath: -0.45 anger 0.6
  grind one's teeth: -0.45 anger 0.6
  one's temper rise|flare: -0.45 anger 0.6
  one's blood be up: -0.45 anger 0.6
  # Sorrow
  bury one's face in one's hands: -0.55 sadness 0.7
  cover one's face with one's hands: -0.45 sadness 0.6 shame 0.3
  heave a sigh: -0.3 sadness 0.45
  out of spirits: -0.5 sadness 0.6
  cast down: -0.5 sadness 0.6
  sick at heart: -0.65 sadness 0.8
  countenance fall: -0.45 sadness 0.6 disapproval 0.4
  spirits sink|droop|flag: -0.5 sadness 0.65
  voice break|falter: -0.4 sadness 0.55 fear 0.25
  broken voice: -0.45 sadness 0.6
  dry|wipe one's eyes: -0.3 sadness 0.5
  one's head droop: -0.45 sadness 0.55
  one's shoulders droop|sag|slump: -0.45 sadness 0.55
  one's eyes fill: -0.45 sadness 0.55
  one's eyes grow dim|moist|wet: -0.45 sadness 0.55
  one's heart bleed: -0.45 sadness 0.55
  one's heart be heavy|full|sore: -0.45 sadness 0.55
  # Fear
  turn|grow|become pale|white: -0.45 fear 0.6 surprise 0.3
  pale|white as death|ashes: -0.55 fear 0.75
  colour|color leave one's face|cheeks: -0.45 fear 0.65 surprise 0.35
  shrink back|away: -0.4 fear 0.6 disgust 0.3
  start back: -0.25 fear 0.5 surprise 0.6
  blood curdle|freeze: -0.65 fear 0.9
  heart misgive|fail <someone>: -0.5 fear 0.65
  heart stand still: -0.5 fear 0.75 surprise 0.5
  in|with alarm: -0.5 fear 0.7 surprise 0.3
  courage fail: -0.5 fear 0.65
  in every limb: -0.3 fear 0.4
  heaven help|preserve <someone>: -0.4 fear 0.55
  one's teeth chatter: -0.45 fear 0.6
  one's flesh creep: -0.45 fear 0.6
  one's hair rise|bristle: -0.45 fear 0.6
  one's mouth|throat go|be|grow dry: -0.45 fear 0.6
  one's knees give way: -0.45 fear 0.6
  scarcely|hardly dare breathe: -0.45 fear 0.6
  scarcely|hardly dare to breathe: -0.45 fear 0.6
  # Wonder
  give a start: -0.05 surprise 0.7 fear 0.3
  with a start: -0.05 surprise 0.65 fear 0.25
  start to one's feet: -0.05 surprise 0.65 fear 0.25
  raise|lift|arch one's eyebrows|brows: 0 surprise 0.5
  open one's eyes wide: 0 surprise 0.65
  by jove: 0.05 surprise 0.6
  bless my soul: 0.05 surprise 0.65
  upon my word|soul: 0 surprise 0.5
  dear me: -0.1 surprise 0.5
  stare blankly|wildly|aghast: 0 surprise 0.6
  start violently: 0 surprise 0.6
  one's eyes widen|dilate|bulge: 0 surprise 0.6
  one's eyebrows|brows rise|lift: 0 surprise 0.6
  one's eyebrows go|shoot up: 0 surprise 0.6
  hardly|scarcely believe one's eyes|ears|senses: 0 surprise 0.6
  great scott: 0 surprise 0.55
  great heavens: 0 surprise 0.55
  good heavens: 0 surprise 0.55
  good gracious: 0 surprise 0.55
  mercy on us: 0 surprise 0.55
  bless me: 0 surprise 0.55
  you do not mean it: 0 surprise 0.55
  # Gladness
  clap one's hands: 0.5 joy 0.6
  rub one's hands: 0.35 joy 0.4 anticipation 0.45
  eyes sparkle|dance|shine|twinkle: 0.55 joy 0.65
  sparkling|shining|dancing|twinkling eyes: 0.5 joy 0.6
  face brighten|glow|shine: 0.55 joy 0.65
  heart leap|bound|swell|sing: 0.6 joy 0.7
  spirits rise|revive: 0.55 joy 0.6 optimism 0.4
  transport|transports of joy|delight: 0.85 joy 0.95
  in triumph: 0.6 joy 0.65 pride 0.6
  light of heart: 0.55 joy 0.6
  # Longing and eagerness
  longed|longs|longing to|for: 0 anticipation 0.6 sadness 0.2
  would fain: 0.05 anticipation 0.45
  burn to know|see|hear: 0.1 anticipation 0.7 curiosity 0.6
  strain one's eyes|ears: -0.05 anticipation 0.55
  thirsted|thirsting|hungered|hungering for|after: 0.1 anticipation 0.6
  all ears|agog|eagerness|impatience: 0.1 anticipation 0.6
  in hopes|hope of|that: 0.1 anticipation 0.6
  could hardly|scarcely wait: 0.1 anticipation 0.6
  wait breathlessly|eagerly|expectantly: 0.1 anticipation 0.6
  set one's mind on: 0.1 anticipation 0.6
  bent on|upon: 0.1 anticipation 0.6
  intent on|upon: 0.1 anticipation 0.6
  on the watch|lookout|alert: 0.1 anticipation 0.6
  # Trust
  take <someone> at one's word: 0.35 trust 0.65
  take <someone> into one's confidence: 0.4 trust 0.7
  open one's heart to: 0.4 trust 0.7
  depend upon it: 0.25 trust 0.5
  press one's hand: 0.4 trust 0.5 love 0.3
  repose confidence|trust in: 0.45 trust 0.7
  pin one's faith on|to: 0.45 trust 0.7
  unburden one's heart|mind: 0.45 trust 0.7
  hold <someone> in esteem|respect|reverence: 0.45 trust 0.7
  deeply|warmly|much|greatly attached to: 0.45 trust 0.7
  set great store by: 0.45 trust 0.7
  # Aversion and scorn
  lip|lips curl: -0.45 disgust 0.55 contempt 0.6
  toss one's head: -0.3 disgust 0.35 anger 0.35 contempt 0.4
  gorge rise: -0.65 disgust 0.85
  laugh to scorn: -0.55 disgust 0.6 anger 0.35 contempt 0.75
  wry face: -0.35 disgust 0.55
  for shame: -0.5 disgust 0.5 anger 0.4 disapproval 0.6
  shrink|recoil from one's touch: -0.5 disgust 0.65
  make a face: -0.5 disgust 0.65
  take a dislike to: -0.5 disgust 0.65
  could not abide|endure <someone>: -0.5 disgust 0.65
  could not bear the sight of: -0.5 disgust 0.65
  one's nose wrinkle: -0.5 disgust 0.65
