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
  in a towering passion|rage: -0.5 anger 0.65
  in a bad|ill|vile|black humour|humor|temper: -0.5 anger 0.65
  in a temper|pet|fume: -0.5 anger 0.65
  much|greatly|sadly|quite put out: -0.5 anger 0.65
  one's temper get the better of: -0.5 anger 0.65
  vow|swear revenge|vengeance: -0.5 anger 0.65
  one's face grow|turn purple|livid: -0.5 anger 0.65
  stamp one's foot|feet: -0.5 anger 0.65
  strike|bang|thump the table: -0.5 anger 0.65
  one's eyes snap: -0.5 anger 0.65
  one's brow contract|lower: -0.5 anger 0.65
  one's cheeks burn with anger: -0.5 anger 0.65
  set one's jaw|lips: -0.5 anger 0.65
  flare|fire up at: -0.5 anger 0.65
  take <someone> to task: -0.5 anger 0.65
  round on|upon <someone>: -0.5 anger 0.65
  turn sharply|fiercely|angrily on|upon: -0.5 anger 0.65
  white|pale|livid|purple|hoarse|choked|speechless with passion: -0.6 anger 0.8
  purple|black in the face: -0.45 anger 0.55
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
  as if|though one's heart would break: -0.55 sadness 0.7
  with a sinking|aching|breaking|sore heart: -0.55 sadness 0.7
  one's heart die within: -0.55 sadness 0.7
  tears stand|start|gather|spring in|to|into one's eyes: -0.55 sadness 0.7
  cut up about: -0.55 sadness 0.7
  in the dumps: -0.55 sadness 0.7
  heavy at|of heart: -0.55 sadness 0.7
  sore at heart: -0.55 sadness 0.7
  eat one's heart out: -0.55 sadness 0.7
  one's lip|lips|chin quiver: -0.55 sadness 0.7
  lump rise in one's throat: -0.55 sadness 0.7
  hide one's face in one's hands: -0.55 sadness 0.7
  bow one's head in|with grief|sorrow|shame: -0.55 sadness 0.7
  give way to tears: -0.55 sadness 0.7
  one's voice choke: -0.55 sadness 0.7
  low in spirits: -0.55 sadness 0.7
  cut|wound|pierce|strike <someone> to the heart: -0.6 sadness 0.7
  wring one's heart: -0.6 sadness 0.7
  go to one's heart: -0.6 sadness 0.7
  weigh heavily on|upon: -0.6 sadness 0.7
  make one's heart ache|bleed: -0.6 sadness 0.7
  damp one's spirits: -0.6 sadness 0.7
  sob|groan|moan|wail burst from: -0.55 sadness 0.7
  # Fear
  cry|scream|shriek of terror|fear|horror|alarm: -0.7 fear 0.9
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
  in a blue funk: -0.5 fear 0.7
  in mortal fear|terror|dread: -0.5 fear 0.7
  one's heart beat wildly|violently|painfully: -0.5 fear 0.7
  one's heart quail|falter: -0.5 fear 0.7
  one's knees shake|tremble|totter: -0.5 fear 0.7
  one's hand|hands|voice shake: -0.5 fear 0.7
  sweat break out on|upon: -0.5 fear 0.7
  one's blood turn to ice|water: -0.5 fear 0.7
  go white|pale: -0.5 fear 0.7
  deadly|deathly|ghastly pale|white: -0.5 fear 0.7
  white to the lips: -0.5 fear 0.7
  take fright|alarm: -0.5 fear 0.7
  dared not move|stir|breathe|look|speak: -0.5 fear 0.7
  one's spirit quail: -0.5 fear 0.7
  shake in one's shoes: -0.5 fear 0.7
  make one's blood run cold: -0.6 fear 0.75
  freeze|chill|curdle one's blood: -0.6 fear 0.75
  make one's hair stand on end: -0.6 fear 0.75
  give <someone> a fright|scare: -0.6 fear 0.75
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
  struck all of a heap: 0 surprise 0.65
  give a low|long whistle: 0 surprise 0.65
  stare at each other: 0 surprise 0.65
  stare at one another: 0 surprise 0.65
  stare open mouthed: 0 surprise 0.65
  stand transfixed|aghast|amazed: 0 surprise 0.65
  start in surprise|amazement: 0 surprise 0.65
  give a violent|great|little|sudden|slight start: 0 surprise 0.65
  with round eyes: 0 surprise 0.65
  eyes grow round|wide|big: 0 surprise 0.65
  could scarcely|hardly credit: 0 surprise 0.65
  like a thunderbolt|thunderclap: 0 surprise 0.65
  little expect|dream: 0 surprise 0.65
  one's mouth drop|fly open: 0 surprise 0.65
  start up in bed: 0 surprise 0.65
  look up sharply|quickly: 0 surprise 0.65
  make neither head nor tail: 0 surprise 0.65
  lost in wonder|amazement|astonishment: 0 surprise 0.65
  make <someone> start|jump|stare|gasp: 0 surprise 0.65
  take <someone> aback|unawares: 0 surprise 0.65
  strike <someone> dumb: 0 surprise 0.65
  strike <someone> as odd|strange|curious|singular|queer: 0 surprise 0.65
  as if|though turned to stone: -0.1 surprise 0.65 fear 0.35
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
  in the highest|best spirits: 0.6 joy 0.7
  in the best of spirits|humours|humors: 0.6 joy 0.7
  in excellent|capital|famous spirits|humour|humor: 0.6 joy 0.7
  in high glee|feather: 0.6 joy 0.7
  in high good humour|humor: 0.6 joy 0.7
  lightness of heart: 0.6 joy 0.7
  with a light heart: 0.6 joy 0.7
  one's heart be light: 0.6 joy 0.7
  one's heart dance|bound|overflow|warm: 0.6 joy 0.7
  tread on air: 0.6 joy 0.7
  could have sung|danced: 0.6 joy 0.7
  one's face clear: 0.6 joy 0.7
  wreathed in smiles: 0.6 joy 0.7
  breathe more freely: 0.6 joy 0.7
  breathe freely again: 0.6 joy 0.7
  in raptures|ecstasies: 0.6 joy 0.7
  do one's heart good: 0.6 joy 0.7
  gladden|rejoice|lighten one's heart: 0.6 joy 0.7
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
  wild to go|see|know|hear|be|get: 0.1 anticipation 0.6
  in a fever|fidget|flutter of|to: 0.1 anticipation 0.6
  on tiptoe with: 0.1 anticipation 0.6
  on the tiptoe of: 0.1 anticipation 0.6
  on the qui vive: 0.1 anticipation 0.6
  in expectation|anticipation of: 0.1 anticipation 0.6
  hang upon one's words|lips: 0.1 anticipation 0.6
  hang on one's words|lips: 0.1 anticipation 0.6
  watch the clock|door|road: 0.1 anticipation 0.6
  watched|watching|listened|listening for: 0.1 anticipation 0.6
  could think|talk of nothing else|but: 0.1 anticipation 0.6
  could not rest till|until: 0.1 anticipation 0.6
  had dreamed|dreamt of: 0.1 anticipation 0.6
  make up one's mind to: 0.1 anticipation 0.6
  resolved to: 0.1 anticipation 0.6
  have a mind to: 0.1 anticipation 0.6
  have half a mind to: 0.1 anticipation 0.6
  with a beating heart: 0.1 anticipation 0.6
  lean forward eagerly: 0.1 anticipation 0.6
  count the weeks|months: 0.1 anticipation 0.6
  live in hope: 0.1 anticipation 0.6
  look for the day: 0.1 anticipation 0.6
  one's hopes rise: 0.1 anticipation 0.6
  dearest|fondest|one wish: 0.1 anticipation 0.6
  agog for|with: 0.1 anticipation 0.6
  thirst for: 0.1 anticipation 0.6
  raise|kindle|revive one's hopes: 0.15 anticipation 0.6
  whet|excite|rouse|awaken|stir one's curiosity|interest: 0.15 anticipation 0.6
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
  can|could depend on|upon <someone>: 0.45 trust 0.65
  count|reckon upon: 0.45 trust 0.65
  feel|felt safe|secure with|in: 0.45 trust 0.65
  feel|felt sure|certain|assured of: 0.45 trust 0.65
  have a high|good opinion of: 0.45 trust 0.65
  have the highest opinion of: 0.45 trust 0.65
  take one's word for gospel: 0.45 trust 0.65
  answer for <someone> with: 0.45 trust 0.65
  follow <someone> anywhere: 0.45 trust 0.65
  in one's confidence: 0.45 trust 0.65
  never doubt: 0.45 trust 0.65
  not doubt <someone>: 0.45 trust 0.65
  nothing doubting: 0.45 trust 0.65
  lean upon one's judgment|judgement|advice: 0.45 trust 0.65
  make a confidant|confidante of: 0.45 trust 0.65
  think well of: 0.45 trust 0.65
  earn|gain|win one's confidence|esteem: 0.45 trust 0.65
  not doubt that|it|but: 0.35 trust 0.55
  have not doubt of|that: 0.35 trust 0.55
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
  could not abide: -0.5 disgust 0.65
  could never abide|endure: -0.5 disgust 0.65
  have no patience with: -0.5 disgust 0.65
  turn away in disgust: -0.5 disgust 0.65
  turn sick: -0.5 disgust 0.65
  sick of the whole: -0.5 disgust 0.65
  heartily sick|weary|tired of: -0.5 disgust 0.65
  one's soul revolt|sicken: -0.5 disgust 0.65
  one's stomach rise|heave|revolt: -0.5 disgust 0.65
  draw one's skirts aside|away: -0.5 disgust 0.65
  look askance: -0.5 disgust 0.65
  with a sniff|snort|sneer: -0.5 disgust 0.65
  curl of the lip: -0.5 disgust 0.65
  have a low|poor opinion of: -0.5 disgust 0.65
  think little|poorly|ill|meanly of: -0.5 disgust 0.65
  hold <someone> in abhorrence|aversion|detestation|scorn: -0.5 disgust 0.65
  avert one's eyes|face|gaze: -0.5 disgust 0.65
  not care for <someone>: -0.5 disgust 0.65
  make <someone> sick: -0.6 disgust 0.75
  make one's gorge rise: -0.6 disgust 0.75
  stink in one's nostrils: -0.6 disgust 0.75
