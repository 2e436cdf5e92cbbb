# Idioms of reliance, loyalty, honesty, admiration, agreement, safety and submission.
source: model-written
words:
  # Loyalty and support
  have one's back: 0.65 trust 0.85
  got one's back: 0.65 trust 0.85
  through thick and thin: 0.7 trust 0.9 love 0.45
  come rain or shine: 0.4 trust 0.6
  come hell or high water: 0.3 trust 0.5 anticipation 0.3
  stand|stay by one's side: 0.65 trust 0.85 love 0.4
  always there for: 0.75 trust 0.9 love 0.5
  in one's corner: 0.5 trust 0.7
  on my side: 0.35 trust 0.5
  shoulder to cry|lean on: 0.55 trust 0.8 love 0.3
  shoulder to shoulder: 0.4 trust 0.6
  tower|pillar of strength: 0.75 trust 0.9
  be my rock: 0.8 trust 0.95 love 0.6
  ride or die: 0.7 trust 0.9 love 0.5
  a friend in need: 0.55 trust 0.75
  true blue: 0.55 trust 0.75
  go to bat for: 0.55 trust 0.75
  take a bullet for: 0.65 trust 0.9 love 0.55
  stick one's neck out for: 0.5 trust 0.7
  fight one's corner: 0.45 trust 0.6
  take <someone> under one's wing: 0.6 trust 0.8 love 0.3
  lend|give a hand: 0.45 trust 0.55 joy 0.2
  helping hand: 0.55 trust 0.65 joy 0.25
  lend an ear: 0.45 trust 0.6
  bend over backwards|backward: 0.5 trust 0.55
  go out of one's way to help: 0.8 trust 0.8 joy 0.45
  move heaven and earth: 0.5 trust 0.6
  come to the|one's rescue: 0.65 trust 0.7 joy 0.45
  save the day: 0.75 trust 0.7 joy 0.6
  save one's bacon|skin|neck: 0.6 trust 0.6 joy 0.5
  guardian angel: 0.75 trust 0.8 joy 0.4
  knight in shining armour|armor: 0.75 trust 0.8 joy 0.45 love 0.35
  good samaritan: 0.7 trust 0.8 joy 0.35
  moral support: 0.5 trust 0.65
  every step of the way: 0.45 trust 0.6
  in this together: 0.45 trust 0.7 optimism 0.35
  united front: 0.35 trust 0.55
  join forces: 0.35 trust 0.5 anticipation 0.2
  hold the fort: 0.25 trust 0.45
  pull one's weight: 0.35 trust 0.5
  step up to the plate: 0.5 trust 0.6
  put in a good word: 0.45 trust 0.55
  keep the faith: 0.45 trust 0.65 hope 0.55 optimism 0.55
  # Reliance
  have faith in: 0.55 trust 0.9 optimism 0.4
  put|place one's trust|faith in: 0.45 trust 0.9
  trust <someone> with my life: 0.8 trust 1
  leap of faith: 0.25 trust 0.65 anticipation 0.4 hope 0.4 fear 0.2
  blind faith: -0.1 trust 0.6 submission 0.45
  benefit of the doubt: 0.25 trust 0.55
  take one's word for it: 0.2 trust 0.6
  take <something> at face value: 0.05 trust 0.45
  vote of confidence: 0.55 trust 0.8 optimism 0.35
  have every confidence: 0.6 trust 0.85 optimism 0.6
  earn|gain|win one's trust|respect: 0.65 trust 0.85
  restore my faith: 0.75 trust 0.8 joy 0.55 optimism 0.5
  faith in humanity restored: 0.8 trust 0.8 joy 0.6 optimism 0.55
  tried and true|tested|trusted: 0.6 trust 0.85
  rock solid: 0.65 trust 0.8
  solid|steady as a rock: 0.65 trust 0.8
  safe|sure bet: 0.45 trust 0.65 anticipation 0.25
  safe pair of hands: 0.6 trust 0.85
  in good|safe|capable hands: 0.65 trust 0.9
  never let me down: 0.8 trust 0.95
  deliver the goods: 0.55 trust 0.6
  rise to the occasion|challenge: 0.65 trust 0.6 pride 0.4
  proven track record: 0.55 trust 0.75
  take that to the bank: 0.35 trust 0.65
  bet one's bottom dollar: 0.2 trust 0.5 anticipation 0.35
  beyond a shadow of a doubt: 0.25 trust 0.6
  on good authority: 0.2 trust 0.55
  from the horse's mouth: 0.15 trust 0.45
  trust one's gut|instincts: 0.25 trust 0.55
  old faithful|reliable: 0.55 trust 0.8
  # Honesty
  keep one's word|promise: 0.6 trust 0.85
  true to one's word: 0.65 trust 0.9
  as good as one's word: 0.65 trust 0.9
  person of one's word: 0.7 trust 0.9
  give <someone> my word: 0.35 trust 0.7
  word of honour|honor: 0.4 trust 0.75
  cross my heart: 0.3 trust 0.65
  hand on heart: 0.25 trust 0.55
  pinky promise|swear: 0.35 trust 0.65
  scout's honour|honor: 0.3 trust 0.6
  honest as the day is long: 0.7 trust 0.9
  straight shooter|arrow: 0.55 trust 0.75
  tell it like it is: 0.4 trust 0.55
  keep it real: 0.4 trust 0.5
  above board: 0.45 trust 0.7
  on the up and up: 0.4 trust 0.6
  fair and square: 0.45 trust 0.6
  in good faith: 0.35 trust 0.65
  play by the rules: 0.3 trust 0.5 submission 0.3
  lay one's cards on the table: 0.25 trust 0.5
  come clean: 0.15 trust 0.4 guilt 0.4 remorse 0.35
  gospel truth: 0.25 trust 0.6
  an open book: 0.25 trust 0.5
  no strings attached: 0.35 trust 0.45
  practise|practice what <someone> preach: 0.4 trust 0.55
  walk the walk|talk: 0.5 trust 0.65
  beyond|above reproach: 0.6 trust 0.8
  my lips are sealed: 0.2 trust 0.55
  secret is safe: 0.35 trust 0.7
  heart to heart: 0.45 trust 0.7 love 0.35
  bare one's soul: 0.15 trust 0.6
  pour one's heart out: 0.05 trust 0.55 sadness 0.3
  let one's guard down: 0.15 trust 0.6
  from the bottom of my heart: 0.6 trust 0.55 love 0.5 joy 0.35
  # Admiration
  heart of gold: 0.85 trust 0.85 love 0.4 joy 0.3
  salt of the earth: 0.75 trust 0.85
  one's heart be in the right place: 0.45 trust 0.6
  good egg|sport: 0.6 trust 0.65
  good as gold: 0.7 trust 0.7 joy 0.3
  down to earth: 0.55 trust 0.65
  class act: 0.8 trust 0.8
  one in a million: 0.85 trust 0.75 love 0.45 awe 0.35
  one of a kind: 0.65 trust 0.5 awe 0.3
  diamond in the rough: 0.5 trust 0.5 hope 0.25
  cream of the crop: 0.8 trust 0.7
  the bee's knees: 0.8 trust 0.6 joy 0.55
  the cat's pajamas|pyjamas|whiskers|meow: 0.75 trust 0.55 joy 0.55
  worth one's weight in gold: 0.85 trust 0.85 joy 0.35
  worth one's salt: 0.4 trust 0.55
  role model: 0.65 trust 0.8
  shining example: 0.7 trust 0.75
  lead by example: 0.6 trust 0.75
  pillar of the community: 0.65 trust 0.8
  unsung hero: 0.7 trust 0.8
  national treasure: 0.8 trust 0.75 love 0.45
  living legend: 0.8 trust 0.75 awe 0.55
  force to be reckoned with: 0.55 trust 0.55 awe 0.45
  think the world of: 0.8 trust 0.85 love 0.6
  think|speak highly of: 0.65 trust 0.8
  in high regard|esteem: 0.65 trust 0.85
  sing one's praises: 0.7 trust 0.75 joy 0.35
  take my hat off to: 0.65 trust 0.75 awe 0.25
  tip my hat: 0.55 trust 0.65
  pay tribute|homage: 0.5 trust 0.65 sadness 0.15
  standing ovation: 0.8 trust 0.7 joy 0.6 awe 0.35
  on a pedestal: 0.3 trust 0.6 awe 0.45 submission 0.3
  worship the ground: 0.55 trust 0.7 love 0.7 submission 0.5
  can do no wrong: 0.5 trust 0.7
  know one's stuff|onions: 0.6 trust 0.75
  know the ropes: 0.35 trust 0.5
  on the ball: 0.55 trust 0.6
  sharp as a tack: 0.6 trust 0.6
  smart cookie: 0.6 trust 0.6
  good head on one's shoulders: 0.6 trust 0.7
  have what it takes: 0.55 trust 0.65 optimism 0.5
  top of one's game: 0.7 trust 0.65 pride 0.3
  stroke of genius: 0.8 trust 0.65 awe 0.45 surprise 0.3
  voice of reason: 0.5 trust 0.7
  words|pearls of wisdom: 0.5 trust 0.6
  nerves of steel: 0.55 trust 0.6 awe 0.35
  cool as a cucumber: 0.45 trust 0.5
  patience of a saint: 0.6 trust 0.65
  would not hurt a fly: 0.5 trust 0.7
  shirt off one's back: 0.65 trust 0.75
  # Agreement and closeness
  see eye to eye: 0.4 trust 0.6
  on the same page|wavelength: 0.4 trust 0.6
  hit the nail on the head: 0.6 trust 0.7
  spot on: 0.65 trust 0.7 joy 0.25
  right on the money: 0.6 trust 0.7
  seal|stamp of approval: 0.6 trust 0.75
  give one's blessing: 0.55 trust 0.7 joy 0.3
  get|give the green light: 0.45 trust 0.45 anticipation 0.45
  common ground: 0.35 trust 0.5
  meeting of minds: 0.45 trust 0.6
  bury the hatchet: 0.45 trust 0.55 joy 0.3
  mend fences: 0.4 trust 0.5 hope 0.3
  olive branch: 0.4 trust 0.5 hope 0.4
  let bygones be bygones: 0.35 trust 0.5
  forgive and forget: 0.4 trust 0.55
  with open arms: 0.7 trust 0.7 joy 0.5 love 0.4
  warm welcome: 0.7 trust 0.6 joy 0.55
  part of the family: 0.6 trust 0.7 love 0.55 joy 0.4
  thick as thieves: 0.5 trust 0.75
  two peas in a pod: 0.55 trust 0.6 love 0.4 joy 0.35
  like a house on fire: 0.65 trust 0.55 joy 0.6
  kindred spirit: 0.65 trust 0.75 love 0.5
  partner in crime: 0.6 trust 0.7 joy 0.45 love 0.4
  after my own heart: 0.65 trust 0.65 joy 0.4
  close|tight knit: 0.55 trust 0.7 love 0.4
  # Safety
  safe and sound: 0.65 trust 0.6 joy 0.55
  safe as houses: 0.55 trust 0.75
  safe haven|harbour|harbor: 0.55 trust 0.7
  out of harm's way: 0.45 trust 0.55 joy 0.3
  peace of mind: 0.65 trust 0.7 joy 0.4
  put|set one's mind at ease|rest: 0.6 trust 0.7 joy 0.35
  put <someone> at ease: 0.6 trust 0.7 joy 0.35
  rest easy: 0.45 trust 0.6
  feel at home: 0.6 trust 0.6 joy 0.5
  the coast is clear: 0.3 trust 0.4 joy 0.2
  under control: 0.3 trust 0.45
  # Submission and command
  toe the line: -0.1 submission 0.75 fear 0.2 trust 0.2
  fall in|into line: -0.1 submission 0.75
  bend the knee: -0.15 submission 0.85 fear 0.2
  bow and scrape: -0.4 submission 0.85 disgust 0.3
  do as <someone> be told: -0.05 submission 0.75
  do one's bidding: -0.2 submission 0.8
  at one's beck and call: -0.25 submission 0.8
  your wish is my command: 0.3 submission 0.8 trust 0.35
  under one's thumb: -0.45 submission 0.75 fear 0.25
  know one's place: -0.25 submission 0.7
  swallow one's pride: -0.25 submission 0.65 shame 0.35 sadness 0.2
  eat humble pie: -0.3 submission 0.55 shame 0.55 remorse 0.35
  cap|hat in hand: -0.3 submission 0.7 shame 0.35
  turn the other cheek: 0.1 submission 0.6 trust 0.2
  go with the flow: 0.25 submission 0.35 trust 0.3
  grin and bear it: -0.25 submission 0.6 sadness 0.25
  bite one's tongue: -0.25 submission 0.45 anger 0.35
  wave|raise the white flag: -0.35 submission 0.8 sadness 0.3
  follow one's lead: 0.2 trust 0.55 submission 0.5
  in god's hands: 0.1 trust 0.55 submission 0.6 hope 0.3
  play second fiddle: -0.3 submission 0.55 sadness 0.25 envy 0.25
  call the shots: 0.1 dominance 0.75
  rule the roost: 0.05 dominance 0.8
  lay down the law: -0.15 dominance 0.8 anger 0.3
  have|gain|get the upper hand: 0.25 dominance 0.7 pride 0.25
  iron fist: -0.45 dominance 0.85 fear 0.4
  put one's foot down: -0.1 dominance 0.6 anger 0.4
