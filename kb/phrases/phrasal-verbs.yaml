# Phrasal and prepositional verbs whose affect is not that of their parts.
source: model-written
words:
  # Gladness, ease and success
  cheer up: 0.5 joy 0.55 optimism 0.5
  brighten up: 0.5 joy 0.55 optimism 0.3
  perk up: 0.45 joy 0.5 anticipation 0.2
  liven up: 0.45 joy 0.5
  crack me up: 0.65 joy 0.8
  burst out laughing: 0.6 joy 0.8 surprise 0.25
  fall about laughing: 0.6 joy 0.8
  laugh off: 0.25 joy 0.3
  joke around: 0.4 joy 0.5
  goof around: 0.35 joy 0.45
  chill out: 0.35 joy 0.35
  kick back: 0.4 joy 0.45
  mellow out: 0.35 joy 0.35
  loosen up: 0.25 joy 0.25
  wind down: 0.25 joy 0.25
  calm down: 0.1 trust 0.15
  hang out: 0.3 joy 0.35 trust 0.2
  live it up: 0.65 joy 0.75
  rock out: 0.55 joy 0.65
  jam out: 0.5 joy 0.6
  soak up the sun|atmosphere: 0.6 joy 0.65
  bask in: 0.55 joy 0.6
  revel in: 0.55 joy 0.65 delight 0.4
  delight in: 0.65 joy 0.7 delight 0.7
  feast on: 0.45 joy 0.5
  tuck into: 0.35 joy 0.4
  pay off in the end: 0.6 joy 0.6 pride 0.35
  work pay off: 0.7 joy 0.7 pride 0.6
  pull it off: 0.6 joy 0.55 pride 0.45 surprise 0.25
  pull through: 0.5 joy 0.5 hope 0.35 optimism 0.35
  bounce back: 0.5 joy 0.4 optimism 0.6
  work out well|fine|great: 0.6 joy 0.6 optimism 0.3
  turn out well|fine|great: 0.6 joy 0.6 surprise 0.25
  pan out: 0.3 joy 0.3
  sail|breeze through: 0.55 joy 0.5 pride 0.3
  luck out: 0.55 joy 0.6 surprise 0.35
  win out: 0.4 joy 0.4
  level up: 0.45 joy 0.45 pride 0.35
  get ahead: 0.35 optimism 0.35 anticipation 0.25
  forge ahead: 0.35 optimism 0.45 anticipation 0.35
  spruce up: 0.35 joy 0.3
  jazz up: 0.35 joy 0.35
  freshen up: 0.2 joy 0.2
  sort out: 0.2 trust 0.2 joy 0.15
  iron out: 0.2 trust 0.2
  clear up: 0.2 joy 0.2
  blow over: 0.2 joy 0.2 optimism 0.2
  ease off: 0.15 joy 0.15
  lift me up: 0.6 joy 0.55 trust 0.4 optimism 0.4
  rave about: 0.65 joy 0.5 trust 0.6
  gush about|over: 0.55 joy 0.55 trust 0.4
  geek|nerd out: 0.5 joy 0.6 anticipation 0.3
  # Affection
  fall for <someone>: 0.5 joy 0.5 love 0.7 trust 0.3
  get along: 0.45 trust 0.5 joy 0.35
  get on well: 0.5 trust 0.5 joy 0.4
  warm to: 0.4 trust 0.45 joy 0.25
  grow on me: 0.4 joy 0.35 trust 0.35
  dote on: 0.6 love 0.8 joy 0.45 trust 0.4
  cuddle|snuggle up: 0.65 joy 0.6 love 0.6 trust 0.4
  curl up with: 0.5 joy 0.55
  swoon over: 0.6 joy 0.6 love 0.6
  drool over: 0.45 anticipation 0.5 joy 0.4
  bond with|over: 0.55 trust 0.6 joy 0.45 love 0.35
  ask me out: 0.5 joy 0.55 surprise 0.25 anticipation 0.3
  make up with: 0.45 joy 0.45 trust 0.45
  patch things up: 0.45 trust 0.45 joy 0.4
  catch up with friends|family: 0.5 joy 0.55 trust 0.3
  settle in: 0.3 joy 0.25 trust 0.3
  fit right in: 0.3 trust 0.35 joy 0.2
  care about: 0.4 trust 0.45 love 0.4
  # Support and reliance
  count on: 0.4 trust 0.75
  rely on|upon: 0.3 trust 0.65
  bank on: 0.15 trust 0.45 anticipation 0.35
  lean on <someone>: 0.35 trust 0.65
  believe in: 0.4 trust 0.65
  confide in: 0.4 trust 0.8
  open up to: 0.35 trust 0.65
  swear by: 0.65 trust 0.85
  vouch for: 0.5 trust 0.8
  look up to: 0.6 trust 0.8 awe 0.25
  look after: 0.4 trust 0.55 love 0.25
  watch over: 0.35 trust 0.55
  look out for <someone>: 0.4 trust 0.6
  stand by <someone>: 0.5 trust 0.75
  stick by: 0.5 trust 0.75
  stick together: 0.5 trust 0.7
  stand|stick up for: 0.5 trust 0.65
  speak up for: 0.4 trust 0.55
  back <someone> up: 0.4 trust 0.6
  side with: 0.15 trust 0.35
  help out: 0.45 trust 0.5 joy 0.25
  pitch|chip in: 0.35 trust 0.45
  come through for: 0.6 trust 0.75 joy 0.4
  follow through: 0.35 trust 0.55
  live up to: 0.45 trust 0.5
  measure up: 0.3 trust 0.35
  rally round|around|behind: 0.5 trust 0.65
  pull|band together: 0.45 trust 0.6 optimism 0.3
  team up: 0.3 trust 0.4 anticipation 0.2
  cheer on: 0.55 joy 0.45 trust 0.45 optimism 0.45
  root for: 0.45 trust 0.45 anticipation 0.4 hope 0.45
  spur on: 0.35 optimism 0.45 anticipation 0.3
  win over: 0.5 trust 0.55 joy 0.3
  approve of: 0.45 trust 0.6
  own up: 0.15 trust 0.3 guilt 0.4 remorse 0.35
  level with me|you: 0.15 trust 0.4
  provide for: 0.3 trust 0.45
  tide me over: 0.2 trust 0.2
  abide by: 0.1 trust 0.35 submission 0.4
  # Yielding and ruling
  give in: -0.25 submission 0.7 sadness 0.25
  back down: -0.2 submission 0.65 fear 0.25
  cave in to: -0.35 submission 0.7 fear 0.25
  bow down: -0.05 submission 0.75 trust 0.25 awe 0.25
  knuckle under: -0.35 submission 0.8 fear 0.3
  defer to: 0.1 submission 0.6 trust 0.4
  submit to: -0.15 submission 0.7 fear 0.2
  go along with: 0.05 submission 0.45 trust 0.25
  settle for: -0.2 submission 0.35 sadness 0.25
  put up with: -0.4 anger 0.4 submission 0.35 disgust 0.2
  suck it up: -0.25 submission 0.4 anger 0.25
  boss around: -0.5 anger 0.55 dominance 0.65
  push <someone> around: -0.55 anger 0.6 dominance 0.55
  order <someone> around|about: -0.45 anger 0.5 dominance 0.65
  walk all over: -0.55 anger 0.55 sadness 0.3 dominance 0.45
  lord it over: -0.5 anger 0.4 dominance 0.65 contempt 0.35
  crack|clamp down: -0.25 anger 0.3 dominance 0.5 fear 0.2
  stand up to: 0.25 anger 0.3 trust 0.3 dominance 0.35
  # Fear and strain
  freak out: -0.55 fear 0.75 surprise 0.35 anxiety 0.45
  creep out: -0.55 fear 0.65 disgust 0.45
  weird out: -0.4 fear 0.35 surprise 0.4 disgust 0.35
  stress out: -0.55 fear 0.55 anxiety 0.7 anger 0.25
  wig out: -0.45 fear 0.55 anger 0.3
  psych myself out: -0.4 fear 0.55 anxiety 0.6
  chicken|wimp out: -0.4 fear 0.6 shame 0.3
  scare|frighten off|away: -0.35 fear 0.55
  shy away: -0.2 fear 0.4
  shrink from: -0.3 fear 0.5
  back away: -0.2 fear 0.45
  run away: -0.3 fear 0.45
  tense up: -0.35 fear 0.55 anxiety 0.5
  freeze up: -0.4 fear 0.45 anger 0.2
  clam up: -0.25 fear 0.4
  seize up: -0.4 fear 0.35 anger 0.2
  shaken up: -0.5 fear 0.65 surprise 0.35
  fret about|over: -0.4 fear 0.55 anxiety 0.7
  agonize|agonise over: -0.5 fear 0.5 anxiety 0.7 sadness 0.3
  obsess over: -0.2 anxiety 0.4 anticipation 0.25
  close in on: -0.25 fear 0.45 anticipation 0.3
  loom over: -0.4 fear 0.55 anxiety 0.45
  hang over me: -0.4 fear 0.45 anxiety 0.55
  sneak|creep up on: -0.2 fear 0.45 surprise 0.5
  prey on|upon: -0.65 fear 0.45 disgust 0.5 anger 0.45
  hunt down: -0.4 fear 0.35 anger 0.35 aggressiveness 0.55
  pass out: -0.4 fear 0.4
  keel over: -0.5 fear 0.5 surprise 0.3
  bleed out: -0.75 fear 0.7 sadness 0.45
  burn down: -0.65 fear 0.6 sadness 0.5
  gun down: -0.85 fear 0.65 sadness 0.6 anger 0.5
  mow down: -0.65 fear 0.55 sadness 0.4
  broken into: -0.6 fear 0.6 anger 0.45
  get run over: -0.7 fear 0.6 sadness 0.5
  spin out: -0.4 fear 0.55
  hole up: -0.15 fear 0.25
  watch out: -0.2 fear 0.45 anticipation 0.25
  snowed under: -0.35 anxiety 0.45 fear 0.25
  flare up: -0.4 fear 0.25 anger 0.3 sadness 0.25
  come down with: -0.45 sadness 0.35 fear 0.25
  # Surprise and discovery
  find out: 0 surprise 0.4 anticipation 0.15
  figure out: 0.1 surprise 0.25 curiosity 0.25
  dawn on: 0 surprise 0.65
  sink in: 0 surprise 0.4
  stumble on|upon|across: 0.15 surprise 0.55
  chance|happen upon: 0.15 surprise 0.5
  bump into: 0.1 surprise 0.45
  crop up: -0.15 surprise 0.35
  pop up: 0 surprise 0.25
  spring up: 0 surprise 0.3
  jump out at: -0.1 surprise 0.55 fear 0.35
  burst in: -0.15 surprise 0.55 fear 0.3
  walk in on: -0.25 surprise 0.6 shame 0.3
  blurt out: -0.15 surprise 0.35 shame 0.2
  blow me away: 0.8 surprise 0.7 awe 0.75 joy 0.55
  blown away: 0.75 surprise 0.7 awe 0.75 joy 0.5
  bowl over: 0.6 surprise 0.7 awe 0.55 joy 0.4
  taken aback: -0.15 surprise 0.85
  throw me off: -0.25 surprise 0.55
  trip me up: -0.3 surprise 0.35 anger 0.2
  catch me out: -0.25 surprise 0.5 shame 0.25
  marvel at: 0.6 awe 0.8 surprise 0.55 joy 0.4
  gawk|gape at: -0.05 surprise 0.5
  puzzle over: -0.05 surprise 0.5 curiosity 0.5
  mix up: -0.25 surprise 0.3 anger 0.15
  muddle up: -0.3 surprise 0.35
  cotton on: 0.05 surprise 0.45
  wise up: 0.05 surprise 0.3
  # Sorrow and failure
  let down: -0.6 sadness 0.65 anger 0.3 disapproval 0.4
  let <someone> down: -0.6 sadness 0.6 anger 0.3 disapproval 0.35
  bum out: -0.55 sadness 0.7
  get|bring me down: -0.55 sadness 0.7
  drag|weigh down: -0.45 sadness 0.5
  wear|grind me down: -0.5 sadness 0.5 anger 0.25
  break down in tears: -0.7 sadness 0.9
  break down: -0.45 sadness 0.4 anger 0.3
  tear up: -0.2 sadness 0.5 sentimentality 0.35
  well up: -0.2 sadness 0.5 sentimentality 0.4
  choke up: -0.3 sadness 0.6 sentimentality 0.4
  fall apart: -0.6 sadness 0.55 anger 0.2
  tear apart: -0.6 sadness 0.6 anger 0.3
  break up with: -0.55 sadness 0.7
  broke up: -0.5 sadness 0.65
  split up: -0.4 sadness 0.5
  drift|grow apart: -0.45 sadness 0.65
  walk out on: -0.65 sadness 0.65 anger 0.45
  stood me up: -0.6 sadness 0.55 anger 0.55
  turn me down: -0.5 sadness 0.6
  turned away: -0.35 sadness 0.4 anger 0.25
  leave me out: -0.5 sadness 0.65 anger 0.25
  feel left out: -0.55 sadness 0.7
  left behind: -0.35 sadness 0.5
  shut me out: -0.5 sadness 0.6 anger 0.3
  push me away: -0.5 sadness 0.6
  cast aside|out: -0.55 sadness 0.6 anger 0.25
  pass away: -0.7 sadness 0.9
  waste|wither away: -0.6 sadness 0.65 fear 0.25
  fade away: -0.25 sadness 0.4
  slip away: -0.3 sadness 0.45
  die out: -0.4 sadness 0.45
  pine for: -0.3 sadness 0.6 love 0.4 anticipation 0.25
  mope around|about: -0.45 sadness 0.65
  wallow in: -0.45 sadness 0.6
  dwell on: -0.3 sadness 0.4 anxiety 0.3
  brood over: -0.4 sadness 0.5 anger 0.25
  eat away at: -0.5 sadness 0.45 guilt 0.35 anxiety 0.4
  bottle up: -0.35 sadness 0.4 anger 0.3
  miss out: -0.4 sadness 0.5
  lose out: -0.45 sadness 0.5
  give up: -0.35 sadness 0.4 pessimism 0.35 submission 0.25
  give up on: -0.5 sadness 0.55 pessimism 0.45
  drop out: -0.3 sadness 0.35
  flunk out: -0.6 sadness 0.6 shame 0.45
  fall behind: -0.4 sadness 0.35 fear 0.3 anxiety 0.3
  fall through: -0.45 sadness 0.55
  call off: -0.3 sadness 0.4
  rained off|out: -0.35 sadness 0.45
  fizzle|peter out: -0.35 sadness 0.35
  laid off: -0.65 sadness 0.65 fear 0.45
  close down: -0.35 sadness 0.4
  go under financially: -0.6 sadness 0.55 fear 0.4
  scrape by: -0.35 sadness 0.4 fear 0.25
  worn out: -0.4 sadness 0.35
  tire out: -0.25 sadness 0.2
  wipe out: -0.45 sadness 0.35 fear 0.35
  suffer from: -0.55 sadness 0.55 fear 0.3
  struggle with: -0.4 sadness 0.4 fear 0.2
  mess up: -0.5 sadness 0.35 anger 0.35 remorse 0.3
  screw up: -0.55 anger 0.4 sadness 0.35 remorse 0.3
  fuck up: -0.65 anger 0.55 sadness 0.3 disgust 0.3
  cock|balls up: -0.55 anger 0.45 disapproval 0.35
  slip up: -0.35 sadness 0.25 remorse 0.35
  beat myself up: -0.55 sadness 0.55 guilt 0.65 remorse 0.65
  atone for: -0.15 sadness 0.35 remorse 0.7 guilt 0.5
  # Disgust and scorn
  gross out: -0.65 disgust 0.9
  throw up: -0.6 disgust 0.75
  puke|chuck|spew up: -0.6 disgust 0.8
  stink up|out: -0.55 disgust 0.75
  reek of: -0.6 disgust 0.8
  crawling with: -0.5 disgust 0.65 fear 0.3
  clog up: -0.35 disgust 0.35 anger 0.3
  muck up: -0.4 anger 0.35 disgust 0.25
  put me off: -0.5 disgust 0.6
  turn me off: -0.45 disgust 0.55
  recoil from|at: -0.5 disgust 0.65 fear 0.35
  cringe at: -0.45 disgust 0.55 shame 0.3
  look down on: -0.55 disgust 0.5 contempt 0.8 anger 0.3
  talk down to: -0.55 anger 0.55 contempt 0.6 disgust 0.3
  sneer|scoff at: -0.5 disgust 0.5 contempt 0.8 anger 0.3
  laugh at me: -0.45 shame 0.5 sadness 0.4 anger 0.35
  frown on|upon: -0.35 disapproval 0.75 disgust 0.3
  object to: -0.35 disapproval 0.6 anger 0.3
  disapprove of: -0.45 disapproval 0.9 disgust 0.3
  put me down: -0.5 sadness 0.45 anger 0.5 contempt 0.3
  slag off: -0.55 anger 0.5 contempt 0.5 disgust 0.35
  shit|crap on: -0.6 anger 0.5 disgust 0.5 contempt 0.5
  hate on: -0.5 anger 0.5 disgust 0.4 contempt 0.35
  suck up to: -0.5 disgust 0.55 contempt 0.5 submission 0.35
  pander to: -0.5 disgust 0.5 contempt 0.45 disapproval 0.45
  show off: -0.15 pride 0.45 disgust 0.2
  brag|boast about: -0.3 pride 0.45 disgust 0.35
  sponge|mooch|leech off: -0.55 disgust 0.5 anger 0.45 contempt 0.5
  stoop to: -0.5 disgust 0.55 contempt 0.55
  weasel out: -0.5 disgust 0.45 anger 0.4 contempt 0.45
  cop out: -0.45 disapproval 0.5 disgust 0.3
  slack off: -0.3 disapproval 0.4
  cash in on: -0.35 disgust 0.35 cynicism 0.45
  churn out: -0.3 disgust 0.3 disapproval 0.3
  dumb down: -0.45 disgust 0.35 contempt 0.35
  gloss over: -0.3 disapproval 0.4
  hush up: -0.4 disgust 0.35 anger 0.35 cynicism 0.35
  drag on: -0.45 disgust 0.45 anger 0.25
  drone|ramble|prattle|waffle on: -0.4 disgust 0.45 anger 0.25
  harp|bang on: -0.4 anger 0.45 disgust 0.3
  zone out: -0.15 disgust 0.2
  tire of: -0.4 disgust 0.4 anger 0.3
  leer at: -0.55 disgust 0.7 fear 0.3
  # Anger and wrongs
  piss <someone> off: -0.7 anger 0.9
  pissed off: -0.7 anger 0.9
  tick off: -0.5 anger 0.65
  hacked|cheesed|teed off: -0.55 anger 0.7
  wind me up: -0.5 anger 0.65
  rile up: -0.45 anger 0.65
  worked up: -0.4 anger 0.45 fear 0.35 anxiety 0.35
  fed up: -0.6 anger 0.65 disgust 0.4 sadness 0.25
  flip out: -0.5 anger 0.65 fear 0.25 surprise 0.25
  lash out: -0.6 anger 0.8 aggressiveness 0.7
  blow up at: -0.6 anger 0.85 aggressiveness 0.5
  snap at: -0.5 anger 0.7
  yell|shout|scream at: -0.6 anger 0.75 aggressiveness 0.45 fear 0.2
  swear|curse at: -0.6 anger 0.75 aggressiveness 0.5
  cuss out: -0.65 anger 0.8 aggressiveness 0.55
  chew out: -0.5 anger 0.65
  tell <someone> off: -0.45 anger 0.6 disapproval 0.5
  lay|rip|tear into <someone>: -0.55 anger 0.75 aggressiveness 0.65
  glare at: -0.45 anger 0.65
  storm off|out: -0.55 anger 0.8
  boil over: -0.4 anger 0.55
  rail against: -0.45 anger 0.65 disapproval 0.5
  rant about: -0.4 anger 0.6
  bitch|moan|whine|gripe about: -0.45 anger 0.55 disgust 0.25
  mouth off: -0.5 anger 0.55 aggressiveness 0.4
  talk back: -0.3 anger 0.45
  fall out with: -0.5 anger 0.55 sadness 0.4
  take it out on: -0.55 anger 0.7 aggressiveness 0.45
  get back at: -0.45 anger 0.7 aggressiveness 0.65
  fight|hit|strike back: -0.1 anger 0.5 aggressiveness 0.6
  beat up: -0.7 anger 0.6 fear 0.5 aggressiveness 0.7
  rough up: -0.6 anger 0.5 fear 0.45 aggressiveness 0.65
  smash up: -0.55 anger 0.6 aggressiveness 0.55
  gang up on: -0.6 anger 0.55 fear 0.4 aggressiveness 0.5
  pick on: -0.55 anger 0.55 sadness 0.35
  mess|fuck with: -0.4 anger 0.5
  mess me around|about: -0.55 anger 0.65
  jerk|dick me around: -0.6 anger 0.7
  screw|fuck over: -0.75 anger 0.8 disgust 0.35
  rip off: -0.7 anger 0.7 disgust 0.35
  cheat on: -0.75 anger 0.7 sadness 0.55 disgust 0.5
  lie to: -0.6 anger 0.65 disgust 0.35 sadness 0.3
  string me along: -0.55 anger 0.55 sadness 0.4
  lead me on: -0.45 anger 0.45 sadness 0.45
  rat|snitch on: -0.5 anger 0.5 disgust 0.4
  turn against: -0.5 anger 0.5 sadness 0.4
  bail|flake on: -0.5 anger 0.5 sadness 0.4
  blow me off: -0.5 anger 0.55 sadness 0.35
  brush me off: -0.45 anger 0.5 sadness 0.3
  fob off: -0.55 anger 0.65
  hang up on: -0.55 anger 0.7
  cut me off: -0.45 anger 0.6
  butt|barge in: -0.4 anger 0.5 disapproval 0.35
  kick out: -0.55 anger 0.5 sadness 0.4
  locked out: -0.45 anger 0.45 fear 0.2
  get away with: -0.4 anger 0.5 outrage 0.35 disgust 0.25
  rub it in: -0.4 anger 0.45 sadness 0.25
  stir up trouble|hatred|drama: -0.55 anger 0.55 disapproval 0.5
  back off: -0.35 anger 0.5 aggressiveness 0.35
  butt out: -0.45 anger 0.6
  act|play up: -0.35 anger 0.4
  conk out: -0.4 anger 0.35 sadness 0.2
  bog down: -0.35 anger 0.3 sadness 0.2
  jack up the price: -0.5 anger 0.6
  fork|shell out: -0.25 anger 0.25
  skimp on: -0.35 disapproval 0.45 anger 0.25
  grate on: -0.5 anger 0.6 disgust 0.3
  # Looking ahead
  look forward to: 0.6 anticipation 0.9 joy 0.45 optimism 0.5
  look ahead: 0.15 anticipation 0.55
  plan|think ahead: 0.15 anticipation 0.55
  lie ahead: 0 anticipation 0.5
  gear up: 0.25 anticipation 0.7
  gearing towards: 0.1 anticipation 0.45
  count down: 0.35 anticipation 0.8 joy 0.25
  coming up: 0.1 anticipation 0.45
  save up: 0.2 anticipation 0.5
  stock up: 0.05 anticipation 0.3
  sign up for: 0.1 anticipation 0.35
  embark on|upon: 0.3 anticipation 0.6 optimism 0.3
  set out to: 0.1 anticipation 0.4
  jet off: 0.45 anticipation 0.55 joy 0.45
  branch out: 0.25 anticipation 0.4 optimism 0.3
  start over|afresh|anew: 0.15 anticipation 0.4 hope 0.35
  try out: 0.15 anticipation 0.4 curiosity 0.3
  check it|this out: 0.2 anticipation 0.4 curiosity 0.35
  look into: 0.05 anticipation 0.3 curiosity 0.35
  delve into: 0.15 anticipation 0.4 curiosity 0.55
  read up on: 0.1 anticipation 0.35 curiosity 0.5
  poke|nose|snoop around: -0.1 anticipation 0.3 curiosity 0.55
  mull over: 0 anticipation 0.35
  wonder about: 0 anticipation 0.4 curiosity 0.65 surprise 0.2
  hope for: 0.25 anticipation 0.65 hope 0.7 optimism 0.35
  wish for: 0.1 anticipation 0.55 hope 0.45
  yearn|hanker for|after: 0 anticipation 0.6 sadness 0.3
  dream of: 0.3 anticipation 0.55 hope 0.45
  aspire to: 0.35 anticipation 0.55 optimism 0.45
  aim|strive for: 0.2 anticipation 0.5 optimism 0.25
  hold out for: 0.05 anticipation 0.5 hope 0.4
  brace for: -0.3 anticipation 0.6 fear 0.5 anxiety 0.5
  prepare for: 0.05 anticipation 0.55
  pumped|psyched|amped|hyped up: 0.65 anticipation 0.8 joy 0.6 optimism 0.4
  fired up: 0.4 anticipation 0.65 joy 0.35 aggressiveness 0.3
  keyed up: -0.15 anticipation 0.6 fear 0.35 anxiety 0.5
  shape up nicely|well: 0.5 anticipation 0.5 optimism 0.6
  press|soldier on: 0.15 optimism 0.35 anticipation 0.25
  buckle up: 0.05 anticipation 0.55
  # More ups and downs
  light up with: 0.55 joy 0.65
  beam at: 0.6 joy 0.7
  rejoice in|at: 0.75 joy 0.85
  thrive on: 0.5 joy 0.45
  excel at|in: 0.6 trust 0.5 pride 0.4 joy 0.3
  triumph over: 0.65 joy 0.65 pride 0.55
  rise above: 0.45 optimism 0.45 pride 0.35 trust 0.25
  shine through: 0.55 trust 0.45 joy 0.4
  power through: 0.3 optimism 0.4 pride 0.3
  shrug off: 0.1 optimism 0.2
  splash out on: 0.35 joy 0.45
  reminisce about: 0.3 joy 0.35 sentimentality 0.75 sadness 0.2
  smooth over: 0.2 trust 0.25
  reach out to: 0.15 trust 0.3
  grieve for|over: -0.7 sadness 0.9
  cry over: -0.5 sadness 0.7
  despair of|at: -0.65 sadness 0.65 despair 0.8
  succumb to: -0.55 sadness 0.55 submission 0.4 fear 0.25
  saddled|lumbered with: -0.45 anger 0.4 sadness 0.3
  plagued by|with: -0.6 sadness 0.4 anger 0.35 fear 0.25
  cooped up: -0.4 sadness 0.35 anger 0.3 disgust 0.2
  laid up: -0.4 sadness 0.4
  priced out: -0.45 sadness 0.4 anger 0.4
  sit through: -0.3 disgust 0.35
  slog|trudge|plod through: -0.4 disgust 0.4 sadness 0.2
  fritter away: -0.4 disapproval 0.4 remorse 0.3
  balk|baulk at: -0.3 disapproval 0.35 fear 0.2 surprise 0.2
  bristle at: -0.4 anger 0.55
  tamper|meddle with: -0.45 anger 0.4 disapproval 0.4 fear 0.2
  renege on: -0.55 anger 0.6 disapproval 0.5
  make off with: -0.5 anger 0.5 surprise 0.2
  swindle|con|cheat <someone> out of: -0.7 anger 0.8 disgust 0.35
