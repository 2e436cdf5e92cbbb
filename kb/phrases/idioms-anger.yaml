# Idioms of rage, irritation, frustration, quarrels, threats, injustice, resentment and envy.
source: model-written
words:
  # Rage
  make one's blood boil: -0.8 anger 1 outrage 0.6
  one's blood be boiling: -0.8 anger 1
  seeing|saw red: -0.7 anger 0.95
  red mist: -0.65 anger 0.9 aggressiveness 0.6
  lose one's temper|cool|rag: -0.65 anger 0.9
  lose one's shit: -0.6 anger 0.8 surprise 0.2
  lose patience: -0.5 anger 0.7
  lose one's patience: -0.5 anger 0.7
  fly off the handle: -0.65 anger 0.9 aggressiveness 0.5
  fly into a rage: -0.75 anger 1 aggressiveness 0.6
  hit the roof|ceiling: -0.65 anger 0.9
  blow a fuse|gasket: -0.65 anger 0.9
  blow one's top|stack: -0.65 anger 0.9
  flip one's lid: -0.6 anger 0.85
  go ballistic|berserk|postal|apeshit|spare: -0.7 anger 0.95 aggressiveness 0.6
  go off the deep end: -0.55 anger 0.65 fear 0.2
  throw|pitch a fit|tantrum|wobbly|strop: -0.55 anger 0.8
  hissy fit: -0.5 anger 0.7 contempt 0.3
  temper tantrum: -0.5 anger 0.75
  throw one's toys out: -0.45 anger 0.6 contempt 0.35
  fit of rage|anger|pique: -0.7 anger 0.95
  blind rage|fury: -0.8 anger 1 aggressiveness 0.65
  road rage: -0.65 anger 0.85 aggressiveness 0.7
  rage quit: -0.55 anger 0.85
  hopping|spitting|fighting mad: -0.7 anger 0.95
  mad as hell: -0.8 anger 1 outrage 0.5
  mad as a hornet: -0.7 anger 0.9
  fit to be tied: -0.65 anger 0.9
  foam|froth at the mouth: -0.65 anger 0.85 disgust 0.25
  steam coming out of one's ears: -0.65 anger 0.9
  spit feathers|nails|blood: -0.6 anger 0.8
  shake|tremble|seethe with rage|anger|fury: -0.8 anger 1
  hot under the collar: -0.5 anger 0.7
  up in arms: -0.55 anger 0.8 outrage 0.8
  on the warpath: -0.55 anger 0.85 aggressiveness 0.75
  boiling point: -0.45 anger 0.6
  face like thunder: -0.55 anger 0.8
  look|stare|glare daggers: -0.55 anger 0.8 aggressiveness 0.45
  if looks could kill: -0.5 anger 0.75
  death stare|glare: -0.45 anger 0.7
  through gritted|clenched teeth: -0.45 anger 0.65
  gnash one's teeth: -0.5 anger 0.65
  clench|shake one's fist: -0.45 anger 0.7 aggressiveness 0.5
  short fuse|temper: -0.5 anger 0.65
  vent one's spleen|anger|frustration: -0.5 anger 0.75
  blow|let off steam: -0.1 anger 0.35
  # Irritation
  get on one's nerves: -0.6 anger 0.75
  on one's last nerve: -0.65 anger 0.85
  get under one's skin: -0.5 anger 0.65
  get one's goat: -0.5 anger 0.7
  get on one's wick|tits: -0.55 anger 0.7
  grind one's gears: -0.55 anger 0.75
  drive <someone> crazy|nuts|mad|insane|bonkers: -0.6 anger 0.75
  drive <someone> up the wall: -0.6 anger 0.8
  drive <someone> round|around the bend: -0.6 anger 0.75
  do my head in: -0.55 anger 0.7
  rub <someone> the wrong way: -0.5 anger 0.6 disgust 0.3
  push one's buttons: -0.5 anger 0.65
  try|test one's patience: -0.5 anger 0.65
  patience be wearing thin: -0.5 anger 0.7
  ruffle feathers: -0.3 anger 0.45
  rattle one's cage: -0.4 anger 0.55
  raise one's hackles: -0.45 anger 0.65
  hit|touch|strike a nerve: -0.4 anger 0.55 sadness 0.2
  set one's teeth on edge: -0.5 anger 0.55 disgust 0.45
  nails on a chalkboard|blackboard: -0.6 anger 0.5 disgust 0.6
  stick in one's craw: -0.5 anger 0.65 disgust 0.3
  pain in the ass|arse|neck|butt|backside: -0.6 anger 0.7 disgust 0.2
  thorn in one's side: -0.5 anger 0.6
  bane of my existence|life: -0.65 anger 0.7 disgust 0.35
  pet peeve|hate: -0.45 anger 0.65 disgust 0.3
  bent out of shape: -0.45 anger 0.6
  knickers|panties in a twist|bunch: -0.4 anger 0.55 contempt 0.35
  nose out of joint: -0.4 anger 0.55 envy 0.25
  in a huff|strop: -0.45 anger 0.65
  in a bad|foul mood: -0.55 anger 0.65 sadness 0.3
  wrong side of the bed: -0.4 anger 0.55
  bear with a sore head: -0.45 anger 0.65
  not in the mood: -0.35 anger 0.4 sadness 0.2
  not amused: -0.45 anger 0.55 disapproval 0.55
  take offence|offense|umbrage|exception: -0.5 anger 0.65 disapproval 0.4
  can not stand: -0.7 anger 0.6 disgust 0.65
  # Frustration
  sick and tired: -0.7 anger 0.75 disgust 0.55
  sick to death of: -0.7 anger 0.75 disgust 0.6
  sick to the back teeth: -0.7 anger 0.75 disgust 0.55
  sick of: -0.6 anger 0.6 disgust 0.55
  had it up to here: -0.7 anger 0.85
  have had it with: -0.65 anger 0.8 disgust 0.3
  had enough of: -0.55 anger 0.65 disgust 0.35
  last|final straw: -0.65 anger 0.8
  straw that broke the camel's back: -0.6 anger 0.7 sadness 0.3
  end of one's tether: -0.65 anger 0.65 despair 0.55 sadness 0.35
  tear|pull|rip one's hair out: -0.6 anger 0.7 anxiety 0.4
  bang one's head against: -0.55 anger 0.7 despair 0.3
  talk to a brick wall: -0.5 anger 0.65
  blue in the face: -0.4 anger 0.55
  fall on deaf ears: -0.5 anger 0.5 sadness 0.4
  go round|around in circles: -0.45 anger 0.55
  jump through hoops: -0.45 anger 0.55
  wild goose chase: -0.5 anger 0.55
  from pillar to post: -0.5 anger 0.6
  red tape: -0.4 anger 0.5
  waste one's breath: -0.45 anger 0.5
  waste my time: -0.6 anger 0.7
  drag one's feet|heels: -0.35 anger 0.4 disapproval 0.35
  pass the buck: -0.5 anger 0.5 disapproval 0.55
  move the goalposts: -0.5 anger 0.6
  want to scream: -0.6 anger 0.75 despair 0.3
  # Quarrels and rebukes
  piece of my mind: -0.5 anger 0.8 aggressiveness 0.45
  bone to pick: -0.4 anger 0.6
  bite one's head off: -0.55 anger 0.8 aggressiveness 0.5
  jump down one's throat: -0.55 anger 0.75 aggressiveness 0.55
  read <someone> the riot act: -0.5 anger 0.75 dominance 0.5
  haul|rake <someone> over the coals: -0.55 anger 0.7 disapproval 0.6
  tear|rip <someone> a new one: -0.6 anger 0.85 aggressiveness 0.7
  give <someone> hell: -0.5 anger 0.7 aggressiveness 0.55
  get an earful: -0.4 anger 0.55
  tongue lashing: -0.55 anger 0.75
  raise hell: -0.45 anger 0.7 aggressiveness 0.5
  kick up a fuss|stink: -0.45 anger 0.65
  make|cause a scene: -0.45 anger 0.55 shame 0.35
  at each other's throats: -0.65 anger 0.85 aggressiveness 0.7
  at loggerheads: -0.45 anger 0.6
  lock horns: -0.35 anger 0.55 aggressiveness 0.55
  butt heads: -0.35 anger 0.5
  shouting|screaming|slanging match: -0.6 anger 0.85 aggressiveness 0.55
  war of words: -0.45 anger 0.65 aggressiveness 0.45
  fight like cats and dogs: -0.55 anger 0.75 aggressiveness 0.5
  come to blows: -0.6 anger 0.8 aggressiveness 0.85
  pick a fight: -0.55 anger 0.7 aggressiveness 0.85
  spoiling|itching for a fight: -0.5 anger 0.7 aggressiveness 0.9 anticipation 0.35
  add fuel to the fire: -0.45 anger 0.55
  silent treatment: -0.5 anger 0.55 sadness 0.45
  not on speaking terms: -0.5 anger 0.55 sadness 0.4
  give <someone> the finger: -0.6 anger 0.8 contempt 0.55 aggressiveness 0.5
  flip the bird: -0.55 anger 0.75 contempt 0.5
  call me names: -0.6 anger 0.6 sadness 0.5
  point the finger: -0.4 anger 0.5 disapproval 0.4
  in the doghouse: -0.4 anger 0.35 guilt 0.4
  # Threats and revenge
  out for blood|revenge: -0.6 anger 0.85 aggressiveness 0.9
  get even: -0.45 anger 0.7 aggressiveness 0.7
  get one's own back: -0.35 anger 0.6 aggressiveness 0.6
  settle the|a score: -0.4 anger 0.65 aggressiveness 0.7
  eye for an eye: -0.4 anger 0.65 aggressiveness 0.7
  taste of one's own medicine: -0.3 anger 0.55 aggressiveness 0.5
  teach <someone> a lesson: -0.35 anger 0.55 aggressiveness 0.55 dominance 0.4
  hell to pay: -0.55 anger 0.7 fear 0.35 aggressiveness 0.55
  heads will roll: -0.5 anger 0.7 aggressiveness 0.6
  wring one's neck: -0.65 anger 0.9 aggressiveness 0.85
  kick one's ass|arse|butt: -0.45 anger 0.6 aggressiveness 0.8
  beat the shit|crap|hell out of: -0.8 anger 0.85 aggressiveness 1 fear 0.3
  beat <someone> to a pulp: -0.8 anger 0.8 aggressiveness 1 fear 0.35
  punch|knock one's lights out: -0.7 anger 0.85 aggressiveness 0.95
  want to punch|strangle|slap|smack: -0.7 anger 0.9 aggressiveness 0.85
  over my dead body: -0.5 anger 0.7 aggressiveness 0.55
  gloves are off: -0.3 anger 0.6 aggressiveness 0.8
  this means war: -0.45 anger 0.75 aggressiveness 0.85
  go for the jugular: -0.4 anger 0.55 aggressiveness 0.9
  not take it|this lying down: -0.3 anger 0.65 aggressiveness 0.6
  where the sun do not shine: -0.7 anger 0.8 contempt 0.6
  shove|stick it up: -0.7 anger 0.8 contempt 0.55 aggressiveness 0.5
  take a hike: -0.4 anger 0.5 contempt 0.35
  # Injustice and betrayal
  slap in the face: -0.7 anger 0.75 sadness 0.4 outrage 0.55
  kick in the teeth: -0.7 anger 0.65 sadness 0.55
  add insult to injury: -0.7 anger 0.75 outrage 0.55 sadness 0.25
  salt in|into the wound: -0.6 anger 0.55 sadness 0.55
  stab <someone> in the back: -0.8 anger 0.8 sadness 0.5 disgust 0.5
  stab in the back: -0.8 anger 0.8 sadness 0.5 disgust 0.5
  behind my back: -0.55 anger 0.65 sadness 0.35 disgust 0.25
  throw <someone> under the bus: -0.7 anger 0.75 disgust 0.45
  sell <someone> down the river: -0.7 anger 0.75 disgust 0.45
  hang <someone> out to dry: -0.6 anger 0.65 sadness 0.35
  double cross: -0.7 anger 0.75 disgust 0.4
  take <someone> for granted: -0.5 anger 0.55 sadness 0.5
  take|play <someone> for a fool: -0.65 anger 0.75 shame 0.3
  taken for a ride: -0.6 anger 0.7
  take advantage of me: -0.65 anger 0.7 sadness 0.35 disgust 0.35
  pull the wool over: -0.55 anger 0.55 disgust 0.35
  take the piss: -0.5 anger 0.65 contempt 0.3
  cross the|a line: -0.5 anger 0.6 disapproval 0.6
  out of line: -0.5 anger 0.6 disapproval 0.65
  bang out of order: -0.65 anger 0.75 outrage 0.6 disapproval 0.6
  go too far: -0.45 anger 0.5 disapproval 0.6
  have the nerve|audacity|gall|cheek: -0.65 anger 0.8 outrage 0.75 disgust 0.35
  raw deal: -0.55 anger 0.6 sadness 0.35
  get away with murder: -0.6 anger 0.7 outrage 0.65 disgust 0.35
  scot free: -0.45 anger 0.55 outrage 0.55
  slap on the wrist: -0.4 anger 0.5 outrage 0.45 disapproval 0.5
  miscarriage|travesty of justice: -0.8 anger 0.8 outrage 0.9 disgust 0.45
  beyond a joke: -0.65 anger 0.8 outrage 0.45
  not lift a finger: -0.5 anger 0.6 disapproval 0.5
  ram|shove|force <something> down one's throat: -0.6 anger 0.7 disgust 0.45
  # Resentment and envy
  hold|bear|nurse a grudge: -0.55 anger 0.7
  bad blood: -0.55 anger 0.65
  no love lost: -0.5 anger 0.55 disgust 0.4
  hate one's guts: -0.9 anger 0.9 disgust 0.7 contempt 0.55
  hate <something> with a passion: -0.9 anger 0.85 disgust 0.75
  chip on one's shoulder: -0.45 anger 0.55 envy 0.25
  axe|ax to grind: -0.4 anger 0.55
  have it in for: -0.55 anger 0.6 aggressiveness 0.45 fear 0.25
  green with envy: -0.4 envy 1 anger 0.3 sadness 0.25
  green eyed monster: -0.45 envy 0.95 anger 0.35
  sour grapes: -0.4 envy 0.7 anger 0.35 contempt 0.3
  sore loser: -0.5 anger 0.5 envy 0.4 contempt 0.4
  steal one's thunder: -0.4 anger 0.5 envy 0.4
  grass be greener: -0.15 envy 0.6 sadness 0.2
