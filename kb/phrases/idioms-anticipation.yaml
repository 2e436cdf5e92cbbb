# Idioms of eagerness, suspense, hope, optimism, curiosity, planning and fresh starts.
source: model-written
words:
  # Eagerness
  champ|chomp at the bit: 0.35 anticipation 0.9
  raring to go: 0.6 anticipation 0.9 optimism 0.55 joy 0.4
  ready to roll|rock|rumble: 0.5 anticipation 0.75 optimism 0.45 joy 0.3
  ready and waiting: 0.25 anticipation 0.7
  good to go: 0.4 anticipation 0.45 trust 0.3
  all set: 0.3 anticipation 0.45 trust 0.2
  all systems go: 0.45 anticipation 0.7 optimism 0.45
  itching to: 0.3 anticipation 0.85
  dying to see|try|go|meet|get|read|watch: 0.45 anticipation 0.9 joy 0.25
  keen as mustard: 0.55 anticipation 0.8 joy 0.35
  eager beaver: 0.35 anticipation 0.7
  gung ho: 0.35 anticipation 0.65 optimism 0.45 aggressiveness 0.25
  count the days|hours|minutes: 0.35 anticipation 0.9 joy 0.25
  more sleeps: 0.6 anticipation 0.9 joy 0.5
  one more sleep: 0.6 anticipation 0.9 joy 0.5
  <number> days to go: 0.3 anticipation 0.8
  not come soon|fast enough: 0.3 anticipation 0.9
  countdown be on: 0.45 anticipation 0.9 joy 0.3
  let the countdown|games|fun begin: 0.5 anticipation 0.85 joy 0.4
  roll on summer|friday|christmas|tomorrow|saturday: 0.45 anticipation 0.85 joy 0.3
  mark your calendar: 0.35 anticipation 0.75
  save the date: 0.4 anticipation 0.75 joy 0.3
  hardly|barely contain one's excitement: 0.8 anticipation 0.9 joy 0.8
  buzz|burst with excitement|anticipation: 0.8 anticipation 0.9 joy 0.75
  like a child at|on christmas: 0.8 anticipation 0.75 joy 0.85 delight 0.55
  lick one's lips|chops: 0.4 anticipation 0.75 joy 0.3
  rub one's hands together: 0.3 anticipation 0.65 joy 0.3
  make one's mouth water: 0.6 anticipation 0.7 joy 0.45
  whet one's appetite: 0.45 anticipation 0.75 curiosity 0.4
  jump|leap at the chance|opportunity: 0.55 anticipation 0.7 joy 0.45
  first in line: 0.3 anticipation 0.55
  be there with bells on: 0.65 anticipation 0.8 joy 0.55
  would not miss it for the world: 0.7 anticipation 0.8 joy 0.5
  in for a treat: 0.7 anticipation 0.8 joy 0.55 optimism 0.45
  hype train: 0.45 anticipation 0.8 joy 0.35
  hotly|eagerly|highly|much anticipated|awaited: 0.5 anticipation 0.9 joy 0.25
  long awaited: 0.4 anticipation 0.7 joy 0.35
  fever pitch: 0.15 anticipation 0.75
  ants in one's pants: 0 anticipation 0.6 anxiety 0.35
  itchy feet: 0.1 anticipation 0.6
  get the show on the road: 0.35 anticipation 0.7
  get the party started: 0.6 anticipation 0.7 joy 0.55
  take my money: 0.6 anticipation 0.65 joy 0.45
  sink one's teeth into: 0.35 anticipation 0.6
  get one's hands on: 0.2 anticipation 0.5
  # Suspense
  on the edge of one's seat: 0.35 anticipation 0.9 fear 0.25
  with bated|baited breath: 0.1 anticipation 0.95 anxiety 0.35
  hold one's breath: -0.05 anticipation 0.65 fear 0.4 anxiety 0.45
  not hold one's breath: -0.3 pessimism 0.65 cynicism 0.55 anticipation 0.2
  on tenterhooks: -0.15 anticipation 0.85 anxiety 0.7 fear 0.4
  on pins and needles: -0.15 anticipation 0.8 anxiety 0.7 fear 0.4
  butterflies in one's stomach|tummy: 0.1 anticipation 0.75 fear 0.45 anxiety 0.55
  suspense be killing me: 0 anticipation 0.95 anxiety 0.5 curiosity 0.55
  keep <someone> in suspense: 0 anticipation 0.85 curiosity 0.5
  nail biter|biting: 0.1 anticipation 0.8 anxiety 0.55 fear 0.35
  down to the wire: 0 anticipation 0.75 anxiety 0.5
  neck and neck: 0.05 anticipation 0.6
  too close to call: 0 anticipation 0.65 anxiety 0.3
  hang in the balance: -0.2 anticipation 0.65 anxiety 0.6 fear 0.4
  up in the air: -0.15 anticipation 0.45 anxiety 0.35
  moment of truth: 0 anticipation 0.85 anxiety 0.45 fear 0.25
  make or break: 0 anticipation 0.65 anxiety 0.45
  now or never: 0.05 anticipation 0.7 anxiety 0.3
  crunch time: -0.1 anticipation 0.6 anxiety 0.5
  the big day: 0.4 anticipation 0.75 joy 0.35
  drum roll: 0.3 anticipation 0.85
  wait for it: 0.15 anticipation 0.7
  waiting game: -0.15 anticipation 0.65 anxiety 0.35
  time will tell: 0 anticipation 0.55
  remain to be seen: -0.05 anticipation 0.5
  jury be still out: -0.05 anticipation 0.45
  anyone's guess: 0 anticipation 0.35 surprise 0.25
  clock be ticking: -0.2 anticipation 0.65 anxiety 0.55 fear 0.3
  watch the clock: -0.15 anticipation 0.6 disgust 0.2
  wait by the phone: -0.1 anticipation 0.75 anxiety 0.45
  bide one's time: 0 anticipation 0.6
  lie in wait: -0.3 anticipation 0.55 fear 0.4
  wait in the wings: 0.1 anticipation 0.55
  sit|hang tight: 0.05 anticipation 0.5
  all eyes on: 0.1 anticipation 0.6
  watch this space: 0.25 anticipation 0.75
  to be continued: 0.05 anticipation 0.55
  grab the|some popcorn: 0.25 anticipation 0.7 joy 0.3
  hold on to your hat: 0.15 anticipation 0.7 surprise 0.3
  brace yourself|myself: -0.2 anticipation 0.7 fear 0.4 anxiety 0.4
  # What is coming
  right|just around|round the corner: 0.1 anticipation 0.45
  on the horizon: 0.1 anticipation 0.65
  in the pipeline|offing: 0.15 anticipation 0.6
  in the works: 0.15 anticipation 0.55
  on the cards: 0.1 anticipation 0.55
  have in store: 0.15 anticipation 0.65
  what the future holds: 0.15 anticipation 0.75 curiosity 0.4 hope 0.3
  any day|minute|moment now: 0.1 anticipation 0.8
  only a matter of time: -0.05 anticipation 0.6
  coming soon: 0.25 anticipation 0.7
  fast approaching: 0.05 anticipation 0.7
  draw near|closer: 0.05 anticipation 0.6
  not long now: 0.3 anticipation 0.8
  almost|nearly there: 0.3 anticipation 0.6 optimism 0.4
  home stretch|straight: 0.35 anticipation 0.65 optimism 0.45
  within reach: 0.35 anticipation 0.5 optimism 0.5 hope 0.4
  on the cusp of: 0.2 anticipation 0.6
  things to come: 0.1 anticipation 0.6
  sneak peek|preview: 0.35 anticipation 0.7 curiosity 0.45
  mark my words: 0 anticipation 0.55 trust 0.2
  feel it in my bones: 0.05 anticipation 0.6
  have a hunch: 0.05 anticipation 0.5
  # Hope
  fingers crossed: 0.35 anticipation 0.75 hope 0.85 optimism 0.5
  cross one's fingers: 0.3 anticipation 0.75 hope 0.8 optimism 0.45
  touch wood: 0.15 anticipation 0.45 hope 0.55 fear 0.2
  knock on wood: 0.15 anticipation 0.45 hope 0.55 fear 0.2
  hope against hope: -0.05 anticipation 0.6 hope 0.8 fear 0.3
  hope and pray: 0.15 anticipation 0.65 hope 0.85 fear 0.25
  have high hopes: 0.55 anticipation 0.8 hope 0.85 optimism 0.75
  get one's hopes up: 0.1 anticipation 0.7 hope 0.65
  pin one's hopes on: 0.2 anticipation 0.7 hope 0.8 trust 0.35
  hold out hope: 0.25 anticipation 0.6 hope 0.85
  ray|glimmer|beacon|spark of hope: 0.5 anticipation 0.5 hope 0.9 optimism 0.6
  hope springs eternal: 0.4 hope 0.9 optimism 0.7 anticipation 0.5
  light at the end of the tunnel: 0.55 hope 0.85 optimism 0.8 anticipation 0.55 joy 0.3
  with any luck: 0.3 anticipation 0.6 hope 0.7 optimism 0.45
  if all goes well: 0.3 anticipation 0.65 hope 0.6 optimism 0.45
  one can dream|hope: 0.1 anticipation 0.45 hope 0.55
  wishful thinking: -0.15 anticipation 0.35 hope 0.35 pessimism 0.3
  pipe dream: -0.25 anticipation 0.25 pessimism 0.45
  long shot: -0.1 anticipation 0.4 hope 0.3
  fighting chance: 0.3 anticipation 0.45 hope 0.6 optimism 0.45
  third time lucky: 0.3 anticipation 0.55 hope 0.6 optimism 0.55
  third time be the|a charm: 0.35 anticipation 0.5 hope 0.55 optimism 0.6
  set one's heart on: 0.3 anticipation 0.8 hope 0.6
  heart set on: 0.3 anticipation 0.8 hope 0.6
  would give anything: 0 anticipation 0.55 hope 0.4 sadness 0.3
  bucket list: 0.4 anticipation 0.65 hope 0.35 joy 0.25
  # Optimism
  on the bright side: 0.45 optimism 0.85 joy 0.35 anticipation 0.2
  silver lining: 0.45 optimism 0.8 hope 0.5 joy 0.3
  glass half full: 0.5 optimism 0.9 joy 0.3
  things be looking up: 0.65 optimism 0.9 joy 0.5 anticipation 0.45
  best be yet to come: 0.75 optimism 0.95 anticipation 0.8 joy 0.45
  sky be the limit: 0.7 optimism 0.9 anticipation 0.55 joy 0.35
  world be one's oyster: 0.7 optimism 0.9 anticipation 0.55 joy 0.4
  onwards|onward and upwards|upward: 0.6 optimism 0.85 anticipation 0.55
  only way is up: 0.5 optimism 0.85 anticipation 0.45 hope 0.5
  bright future: 0.7 optimism 0.9 anticipation 0.65 hope 0.6
  future look|be bright: 0.7 optimism 0.9 anticipation 0.65 hope 0.6
  better|brighter days ahead: 0.55 optimism 0.85 hope 0.75 anticipation 0.6
  tomorrow is another day: 0.35 optimism 0.75 hope 0.55 anticipation 0.35
  good feeling about: 0.6 optimism 0.8 anticipation 0.65 trust 0.3
  bode|augur well: 0.5 optimism 0.7 anticipation 0.6
  show promise: 0.5 optimism 0.6 anticipation 0.55 hope 0.45
  off to a good|great|flying start: 0.65 optimism 0.7 joy 0.5 anticipation 0.45
  on the right track: 0.5 optimism 0.65 anticipation 0.35 trust 0.35
  step in the right direction: 0.5 optimism 0.65 hope 0.45 trust 0.35
  turn for the better: 0.6 optimism 0.7 joy 0.5 hope 0.5
  tide be turning: 0.3 optimism 0.55 anticipation 0.5
  where there is a will: 0.45 optimism 0.8 anticipation 0.3
  never say never|die: 0.35 optimism 0.65 hope 0.45 anticipation 0.3
  anything is possible: 0.55 optimism 0.85 hope 0.55 anticipation 0.4
  good things come to: 0.45 optimism 0.7 anticipation 0.55
  reach for the stars: 0.6 optimism 0.8 anticipation 0.55
  shoot for the moon|stars: 0.55 optimism 0.75 anticipation 0.55
  dream big: 0.55 optimism 0.8 anticipation 0.55 hope 0.5
  seize the day|moment: 0.55 optimism 0.7 anticipation 0.5 joy 0.3
  can do attitude: 0.6 optimism 0.8 trust 0.4
  everything to play for: 0.35 anticipation 0.7 optimism 0.55
  up and coming: 0.45 anticipation 0.5 optimism 0.5
  next big thing: 0.45 anticipation 0.65 optimism 0.45
  # Curiosity
  pique|spark|arouse one's interest|curiosity: 0.4 anticipation 0.65 curiosity 0.9
  dying to know|hear|find: 0.25 anticipation 0.85 curiosity 0.95
  curiosity get the better|best of: 0.05 anticipation 0.55 curiosity 0.9
  burning question: 0.05 anticipation 0.6 curiosity 0.85
  million dollar question: 0 anticipation 0.5 curiosity 0.7
  prick up one's ears: 0.15 anticipation 0.6 curiosity 0.75 surprise 0.25
  catch one's eye|attention: 0.3 anticipation 0.4 curiosity 0.55 surprise 0.25
  fly on the wall: 0.1 anticipation 0.45 curiosity 0.75
  get to the bottom of: 0.05 anticipation 0.5 curiosity 0.7
  pick one's brain: 0.2 anticipation 0.4 curiosity 0.7
  penny for your thoughts: 0.15 anticipation 0.35 curiosity 0.7
  down the|a rabbit hole: 0.05 curiosity 0.7 anticipation 0.35 surprise 0.25
  the plot thickens: 0.05 anticipation 0.6 curiosity 0.7 surprise 0.45
  food for thought: 0.3 curiosity 0.55 anticipation 0.3
  thirst|hunger for knowledge: 0.45 curiosity 0.9 anticipation 0.55
  spill the tea: 0.15 anticipation 0.6 curiosity 0.75
  hang on every word: 0.45 anticipation 0.65 curiosity 0.6 trust 0.35
  glued to the screen|tv|television: 0.35 anticipation 0.65 curiosity 0.45
  keep one's eyes peeled: 0.05 anticipation 0.7
  keep an eye out: 0.05 anticipation 0.6
  on the lookout: 0.05 anticipation 0.65
  ear to the ground: 0.05 anticipation 0.55 curiosity 0.45
  on my radar: 0.15 anticipation 0.5 curiosity 0.35
  have one's eye on: 0.25 anticipation 0.65
  # Plans and fresh starts
  set one's sights on: 0.3 anticipation 0.75 optimism 0.35
  eyes on the prize: 0.4 anticipation 0.7 optimism 0.55
  game plan: 0.15 anticipation 0.5
  plan of action|attack: 0.15 anticipation 0.55
  ducks in a row: 0.25 anticipation 0.5
  lay the groundwork: 0.2 anticipation 0.5
  pave the way: 0.3 anticipation 0.5 optimism 0.35
  set the stage: 0.1 anticipation 0.55
  get the ball rolling: 0.3 anticipation 0.6 optimism 0.3
  wheels in motion: 0.2 anticipation 0.6
  up one's sleeve: 0.15 anticipation 0.5 surprise 0.25
  save for a rainy day: 0.15 anticipation 0.45
  roll up one's sleeves: 0.3 anticipation 0.5 optimism 0.35
  hit the ground running: 0.45 anticipation 0.55 optimism 0.5
  full steam|speed ahead: 0.45 anticipation 0.7 optimism 0.55
  take the plunge: 0.3 anticipation 0.65 fear 0.25 optimism 0.35
  test the waters: 0.05 anticipation 0.45 curiosity 0.45
  give it a shot|go|whirl|try: 0.25 anticipation 0.5 optimism 0.35 curiosity 0.3
  try one's luck|hand: 0.15 anticipation 0.55 hope 0.35
  clean slate: 0.45 anticipation 0.5 optimism 0.6 hope 0.5
  new chapter|beginning|beginnings: 0.5 anticipation 0.65 optimism 0.65 hope 0.5 joy 0.3
  spread one's wings: 0.5 anticipation 0.6 optimism 0.6 joy 0.35
  greener pastures: 0.35 anticipation 0.5 hope 0.55 optimism 0.45
  bigger and better things: 0.55 anticipation 0.6 optimism 0.75
