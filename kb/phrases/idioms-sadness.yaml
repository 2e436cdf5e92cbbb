# Idioms of low spirits, grief, loneliness, disappointment, hardship, despair and remorse.
source: model-written
words:
  # Low spirits
  down in the dumps: -0.65 sadness 0.85
  down in the mouth: -0.55 sadness 0.75
  feel blue|down|low: -0.6 sadness 0.8
  have|get the blues: -0.55 sadness 0.75
  monday|winter|holiday blues: -0.4 sadness 0.55
  in low spirits: -0.55 sadness 0.75
  in the doldrums: -0.5 sadness 0.6
  in a funk|slump: -0.5 sadness 0.6
  at a low ebb: -0.55 sadness 0.7
  in a dark place: -0.75 sadness 0.85 despair 0.6
  not in a good place: -0.55 sadness 0.7
  dark cloud over|hanging: -0.55 sadness 0.65 pessimism 0.4
  long face: -0.35 sadness 0.5
  one's face fall: -0.5 sadness 0.7 surprise 0.25
  heavy heart: -0.6 sadness 0.9
  one's heart sink: -0.65 sadness 0.8 fear 0.3 surprise 0.25
  out of sorts: -0.35 sadness 0.4
  under the weather: -0.4 sadness 0.4
  feel like shit|crap|death: -0.7 sadness 0.65 disgust 0.2
  feel sorry for myself: -0.5 sadness 0.7
  pity party: -0.4 sadness 0.55
  dead|empty|hollow inside: -0.75 sadness 0.85 despair 0.6
  die a little inside: -0.5 sadness 0.55 shame 0.35
  shell|shadow of one's former self: -0.65 sadness 0.75
  go through the motions: -0.35 sadness 0.4 disgust 0.2
  put on a brave face: -0.3 sadness 0.55 fear 0.2
  weight of the world: -0.55 sadness 0.65 anxiety 0.5
  running on empty|fumes: -0.5 sadness 0.5
  # Tears
  cry|bawl|sob one's eyes|heart out: -0.75 sadness 1
  cry like a baby: -0.5 sadness 0.8
  floods|flood of tears: -0.7 sadness 0.95
  in tears: -0.55 sadness 0.8
  reduce <someone> to tears: -0.65 sadness 0.85
  close to tears: -0.55 sadness 0.8
  verge|brink of tears: -0.6 sadness 0.8
  fight|hold|choke back tears: -0.55 sadness 0.8
  shed a tear: -0.3 sadness 0.6 sentimentality 0.4
  bring tears to one's eyes: -0.1 sadness 0.55 sentimentality 0.65 joy 0.2
  moved to tears: 0.25 sadness 0.4 sentimentality 0.75 joy 0.35
  lump in one's throat: -0.3 sadness 0.65 sentimentality 0.5
  not a dry eye: 0 sadness 0.55 sentimentality 0.7
  tug|pull at|on one's heartstrings: 0.1 sadness 0.45 sentimentality 0.75
  tear jerker: 0 sadness 0.6 sentimentality 0.65
  right in the feels: 0 sadness 0.5 sentimentality 0.7
  end in tears: -0.55 sadness 0.6 pessimism 0.45
  # Heartbreak and hurt
  break one's heart: -0.8 sadness 1
  broken heart: -0.8 sadness 1
  one's heart break|ache|hurt: -0.75 sadness 0.95
  rip|tear one's heart out: -0.85 sadness 1
  heart wrenching|rending: -0.6 sadness 0.9
  gut wrenching: -0.65 sadness 0.8 fear 0.25
  soul crushing|destroying: -0.8 sadness 0.8 despair 0.65
  hole in my heart|life: -0.7 sadness 0.9
  go|fall to pieces: -0.7 sadness 0.8 despair 0.45
  pick up the pieces: -0.35 sadness 0.55 hope 0.2
  cut <someone> to the quick|bone: -0.65 sadness 0.75 anger 0.3
  cut deep: -0.55 sadness 0.7
  hurt one's feelings: -0.6 sadness 0.75 anger 0.3
  punch in|to the gut|stomach: -0.65 sadness 0.7 surprise 0.4
  gut punch: -0.6 sadness 0.7 surprise 0.4
  knife in|through the|my heart: -0.8 sadness 0.9
  open old wounds: -0.55 sadness 0.7
  lick one's wounds: -0.4 sadness 0.55 shame 0.25
  scarred for life: -0.65 sadness 0.55 fear 0.5
  take it hard: -0.55 sadness 0.75
  hit me hard: -0.5 sadness 0.7
  close to home: -0.15 sadness 0.25
  world come crashing down: -0.9 sadness 0.95 despair 0.75 surprise 0.35
  world fall apart: -0.9 sadness 0.95 despair 0.75
  marriage|relationship on the rocks: -0.55 sadness 0.6 fear 0.25
  go one's separate ways: -0.35 sadness 0.55
  call it quits: -0.35 sadness 0.45
  the one that got away: -0.35 sadness 0.6 sentimentality 0.5 love 0.35
  carry a torch for: -0.1 sadness 0.4 love 0.65
  # Death and parting
  lose one's battle|fight with|against: -0.75 sadness 0.9
  laid to rest: -0.55 sadness 0.8
  no longer with us: -0.6 sadness 0.85
  breathe one's last: -0.7 sadness 0.85
  take one's own life: -0.9 sadness 0.95 despair 0.6
  rainbow bridge: -0.55 sadness 0.85 love 0.35
  pay one's last respects: -0.45 sadness 0.75 trust 0.3
  in loving memory: -0.25 sadness 0.75 love 0.6 sentimentality 0.5
  gone but not forgotten: -0.35 sadness 0.75 love 0.4 sentimentality 0.5
  taken too soon: -0.7 sadness 0.9
  final|last goodbye|farewell: -0.55 sadness 0.85
  six feet under: -0.5 sadness 0.45 morbidness 0.45
  kick the bucket: -0.35 sadness 0.35 morbidness 0.35
  end of an era: -0.3 sadness 0.55 sentimentality 0.6
  never be the same: -0.45 sadness 0.65
  leave a void: -0.6 sadness 0.8
  empty nest: -0.3 sadness 0.55
  # Loneliness
  all alone: -0.55 sadness 0.75 fear 0.3
  alone in the world: -0.7 sadness 0.9 despair 0.4
  no one to turn|talk to: -0.7 sadness 0.85 despair 0.45
  out in the cold: -0.5 sadness 0.6
  on the outside looking in: -0.45 sadness 0.65 envy 0.3
  odd one out: -0.3 sadness 0.4
  third wheel: -0.35 sadness 0.45 shame 0.25
  black sheep: -0.4 sadness 0.45 shame 0.35
  cold shoulder: -0.5 sadness 0.5 anger 0.4
  leave <someone> high and dry: -0.6 sadness 0.5 anger 0.55
  in the lurch: -0.55 sadness 0.45 anger 0.55
  kicked to the curb|kerb: -0.65 sadness 0.65 anger 0.4
  fall|slip through the cracks: -0.45 sadness 0.5
  lost soul: -0.45 sadness 0.65
  # Disappointment and failure
  bitter pill: -0.55 sadness 0.65 anger 0.2
  hard|tough pill to swallow: -0.5 sadness 0.6
  crushing|bitter|devastating blow: -0.75 sadness 0.85
  dash|crush|shatter one's hopes|dreams: -0.75 sadness 0.85 despair 0.45
  hopes|dreams be dashed|crushed|shattered: -0.75 sadness 0.85 despair 0.45
  burst one's bubble: -0.4 sadness 0.5 surprise 0.3
  rain on one's parade: -0.4 sadness 0.45 anger 0.3
  put a damper|dampener on: -0.45 sadness 0.55
  wind out of one's sails: -0.45 sadness 0.6
  sick as a parrot: -0.6 sadness 0.75
  crying shame: -0.6 sadness 0.65 disapproval 0.45
  go up in smoke|flames: -0.6 sadness 0.6
  go down the drain|toilet|tubes|pan: -0.6 sadness 0.55 anger 0.3
  go pear shaped: -0.5 sadness 0.4 anger 0.25 surprise 0.25
  go belly up: -0.55 sadness 0.5
  crash and burn: -0.65 sadness 0.55 shame 0.3
  bite the dust: -0.45 sadness 0.45
  fall flat on one's face: -0.55 sadness 0.45 shame 0.6
  come to nothing|naught: -0.5 sadness 0.6
  all for nothing|naught: -0.6 sadness 0.7 anger 0.35 despair 0.35
  to no avail: -0.45 sadness 0.45 anger 0.3
  in vain: -0.45 sadness 0.55
  back to square one: -0.45 sadness 0.5 anger 0.3
  miss the boat: -0.4 sadness 0.5 remorse 0.3
  that ship has sailed: -0.35 sadness 0.45 pessimism 0.35
  slip through one's fingers: -0.5 sadness 0.65
  so close yet so far: -0.4 sadness 0.6
  not meant to be: -0.3 sadness 0.5 submission 0.3
  too little too late: -0.5 sadness 0.4 anger 0.4 disapproval 0.5
  empty handed: -0.35 sadness 0.45
  short end of the stick: -0.5 sadness 0.45 anger 0.45
  draw the short straw: -0.35 sadness 0.4
  fall from grace: -0.55 sadness 0.5 shame 0.55
  # Hard times
  hit rock bottom: -0.85 sadness 0.85 despair 0.8
  down on one's luck: -0.55 sadness 0.65
  down and out: -0.65 sadness 0.7 despair 0.45
  fall on hard times: -0.6 sadness 0.7 fear 0.25
  rough patch: -0.45 sadness 0.55
  go through hell: -0.8 sadness 0.7 fear 0.4
  living hell: -0.9 sadness 0.7 fear 0.45 anger 0.4 despair 0.55
  through the wringer|mill: -0.5 sadness 0.55
  take a toll: -0.5 sadness 0.55
  take its toll: -0.5 sadness 0.55
  can not catch a break: -0.55 sadness 0.6 anger 0.35 pessimism 0.45
  when it rains it pours: -0.5 sadness 0.5 pessimism 0.55
  go from bad to worse: -0.7 sadness 0.55 fear 0.35 pessimism 0.6
  turn for the worse: -0.65 sadness 0.65 fear 0.55
  downward spiral: -0.7 sadness 0.7 despair 0.55 fear 0.3
  struggle to make ends meet: -0.6 sadness 0.6 fear 0.45 anxiety 0.5
  hand to mouth: -0.5 sadness 0.5 anxiety 0.4
  flat|stony broke: -0.55 sadness 0.5 fear 0.25
  on one's last legs: -0.5 sadness 0.5
  stuck in a rut: -0.5 sadness 0.55 disgust 0.25 pessimism 0.4
  cross to bear: -0.4 sadness 0.5 submission 0.35
  # Despair and gloom
  lose all hope: -0.85 sadness 0.85 despair 1 pessimism 0.7
  lose heart|courage: -0.55 sadness 0.7 despair 0.5 pessimism 0.5
  lose the will to live: -0.75 sadness 0.7 despair 0.75
  nothing to live for: -0.9 sadness 0.95 despair 1
  end of one's rope: -0.7 sadness 0.6 despair 0.75 anger 0.35
  depths|pit of despair: -0.9 sadness 0.95 despair 1
  no way out: -0.7 sadness 0.55 fear 0.65 despair 0.8
  no end in sight: -0.55 sadness 0.5 despair 0.55 pessimism 0.6
  throw in the towel: -0.45 sadness 0.5 submission 0.55 despair 0.35
  lost cause: -0.55 sadness 0.5 pessimism 0.75
  losing battle: -0.55 sadness 0.55 pessimism 0.7 despair 0.4
  doom and gloom: -0.55 sadness 0.55 pessimism 0.85 fear 0.3
  glass half empty: -0.35 sadness 0.3 pessimism 0.85
  not stand a chance: -0.5 sadness 0.4 pessimism 0.7
  not a hope in hell: -0.55 pessimism 0.85 sadness 0.35
  snowball's chance: -0.45 pessimism 0.8 sadness 0.25
  nail in the coffin: -0.55 sadness 0.45 pessimism 0.55
  beginning of the end: -0.5 sadness 0.5 pessimism 0.65 fear 0.35
  all downhill from: -0.45 sadness 0.45 pessimism 0.65
  resigned to one's fate: -0.45 sadness 0.55 submission 0.75 pessimism 0.5
  # Remorse
  kick myself: -0.5 remorse 0.8 anger 0.4 sadness 0.4
  hang one's head: -0.55 sadness 0.6 shame 0.8
  tail between one's legs: -0.45 shame 0.75 sadness 0.4 submission 0.5
  guilty conscience: -0.5 guilt 0.95 remorse 0.7 sadness 0.4
  on my conscience: -0.5 guilt 0.9 remorse 0.65 sadness 0.4
  racked|wracked|riddled with guilt: -0.75 guilt 1 remorse 0.85 sadness 0.65
  pang|twinge of guilt|regret|remorse: -0.4 guilt 0.7 remorse 0.7 sadness 0.45
  never forgive myself: -0.8 remorse 1 guilt 0.95 sadness 0.75
  can not live with myself: -0.8 guilt 0.95 remorse 0.9 sadness 0.7
  only myself to blame: -0.55 remorse 0.8 guilt 0.75 sadness 0.5
  rue the day: -0.6 remorse 0.7 sadness 0.45 anger 0.3
  live to regret: -0.5 remorse 0.7 sadness 0.45
  turn back the clock: -0.3 remorse 0.55 sadness 0.55 sentimentality 0.35
  turn back time: -0.3 remorse 0.55 sadness 0.55 sentimentality 0.35
  wish i could take it back: -0.55 remorse 0.95 sadness 0.6 guilt 0.6
  learn the hard way: -0.4 remorse 0.5 sadness 0.4
  eat one's words: -0.25 remorse 0.45 shame 0.45 surprise 0.3
  mea culpa: -0.25 remorse 0.7 guilt 0.6 sadness 0.3
  make amends: 0.1 remorse 0.6 trust 0.3 sadness 0.2
  what might|could have been: -0.35 sadness 0.6 remorse 0.35 sentimentality 0.35
  shoot myself in the foot: -0.5 remorse 0.6 sadness 0.35 anger 0.3
