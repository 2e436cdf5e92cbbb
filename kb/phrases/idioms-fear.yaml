# Idioms of terror, nervousness, danger, foreboding, cowardice and embarrassment.
source: model-written
words:
  # Terror
  scared|frightened to death: -0.8 fear 1
  scare|frighten <someone> to death: -0.75 fear 1 surprise 0.3
  scared stiff|silly|witless|senseless: -0.75 fear 1
  scared shitless: -0.8 fear 1
  scared|frightened out of one's wits|mind: -0.8 fear 1
  scare the hell|shit|crap|life|bejesus out of: -0.7 fear 0.95 surprise 0.45
  frighten the life out of: -0.7 fear 0.95 surprise 0.45
  the living daylights out of: -0.7 fear 0.8 surprise 0.3
  scare the pants off: -0.55 fear 0.85 surprise 0.3
  fright|scare of one's life: -0.7 fear 0.95 surprise 0.55
  jump out of one's skin: -0.5 fear 0.85 surprise 0.75
  nearly|almost have a heart attack: -0.5 fear 0.8 surprise 0.7
  shit myself: -0.65 fear 0.85
  shit|crap one's pants: -0.6 fear 0.8 disgust 0.3
  shit bricks: -0.6 fear 0.9 anxiety 0.5
  bricking it: -0.55 fear 0.85 anxiety 0.6
  fear for one's life|safety: -0.85 fear 1
  run for one's life: -0.75 fear 0.95
  for dear life: -0.55 fear 0.85
  thought i was going to die: -0.8 fear 1
  life flash before one's eyes: -0.65 fear 0.95 surprise 0.4
  frozen|paralysed|paralyzed with|by|in fear|terror: -0.8 fear 1
  rooted to the spot: -0.4 fear 0.7 surprise 0.5
  deer|rabbit in the headlights: -0.45 fear 0.75 surprise 0.55
  strike fear|terror into: -0.65 fear 0.9
  put the fear of god into: -0.6 fear 0.9
  live in fear: -0.8 fear 0.95 anxiety 0.6
  scream bloody|blue murder: -0.6 fear 0.7 anger 0.35
  blood curdling: -0.65 fear 0.95
  bone chilling: -0.55 fear 0.85
  spine chilling: -0.45 fear 0.85
  hair raising: -0.4 fear 0.8 surprise 0.3
  heart stopping: -0.2 fear 0.65 surprise 0.45
  white knuckle: -0.3 fear 0.7 anticipation 0.35
  stuff of nightmares: -0.75 fear 0.85 disgust 0.35
  nightmare fuel: -0.6 fear 0.8 disgust 0.4
  worst nightmare|fear|fears: -0.8 fear 0.9
  living nightmare: -0.85 fear 0.75 sadness 0.5 despair 0.45
  give me nightmares: -0.6 fear 0.85
  blind panic: -0.7 fear 1
  hit|press the panic button: -0.5 fear 0.75
  panic stations|mode: -0.5 fear 0.75 anxiety 0.6
  # The frightened body
  one's blood run cold: -0.7 fear 0.95
  one's blood freeze: -0.7 fear 0.95
  one's hair stand on end: -0.5 fear 0.85
  hairs on the back of one's neck: -0.4 fear 0.75
  chill|shiver down one's spine: -0.4 fear 0.8
  chill <someone> to the bone: -0.55 fear 0.75
  heart in one's mouth|throat: -0.5 fear 0.85 anxiety 0.6
  one's heart be in one's mouth|throat: -0.5 fear 0.85 anxiety 0.6
  one's heart skip|miss a beat: -0.1 fear 0.5 surprise 0.6
  one's heart be pounding|racing|thumping: -0.3 fear 0.7 anticipation 0.3 anxiety 0.5
  one's stomach drop|lurch: -0.55 fear 0.7 surprise 0.45 sadness 0.3
  knot in one's stomach: -0.5 fear 0.7 anxiety 0.85
  pit of|in one's stomach: -0.5 fear 0.65 anxiety 0.7 sadness 0.25
  shake|tremble like a leaf: -0.6 fear 0.9
  shake|quake in one's boots|shoes: -0.55 fear 0.9
  one's knees knock: -0.45 fear 0.75
  legs turn to jelly: -0.45 fear 0.8
  cold sweat: -0.55 fear 0.8 anxiety 0.65
  sweat bullets|buckets: -0.45 fear 0.65 anxiety 0.7
  sweaty palms: -0.3 fear 0.6 anxiety 0.7
  white|pale as a sheet|ghost: -0.5 fear 0.8 surprise 0.4
  colour|color|blood drain from one's face: -0.55 fear 0.8 surprise 0.55
  look like <someone> have seen a ghost: -0.4 fear 0.7 surprise 0.6
  fight or flight: -0.4 fear 0.7 anxiety 0.5
  gasp for air|breath: -0.55 fear 0.7
  # Nerves and worry
  bundle|bag of nerves: -0.5 fear 0.75 anxiety 0.9
  nervous wreck: -0.65 fear 0.8 anxiety 0.95
  nerve racking|wracking: -0.45 fear 0.75 anxiety 0.85 anticipation 0.3
  nerves be shot|frayed: -0.55 fear 0.6 anxiety 0.8
  on edge: -0.45 fear 0.65 anxiety 0.8 anger 0.15
  ill at ease: -0.4 fear 0.5 anxiety 0.6
  worried sick: -0.7 fear 0.9 anxiety 0.95
  sick with worry|fear|nerves: -0.7 fear 0.9 anxiety 0.95
  out of one's mind with worry: -0.75 fear 0.9 anxiety 1
  beside myself with worry|fear: -0.75 fear 0.9 anxiety 0.95
  lose sleep over: -0.45 fear 0.55 anxiety 0.75
  keep me up|awake at night: -0.5 fear 0.6 anxiety 0.8
  sleepless night: -0.45 fear 0.35 anxiety 0.55 sadness 0.25
  prey|weigh|play on one's mind: -0.45 fear 0.5 anxiety 0.75 sadness 0.25
  bite one's nails: -0.3 fear 0.55 anxiety 0.75 anticipation 0.35
  wring one's hands: -0.35 fear 0.5 anxiety 0.7
  climb the walls: -0.45 anxiety 0.65 fear 0.35 anger 0.3
  have kittens about|over: -0.45 fear 0.65 anxiety 0.7
  cat on a hot tin roof: -0.35 fear 0.55 anxiety 0.75
  get|have the jitters: -0.35 fear 0.65 anxiety 0.75
  stage fright: -0.45 fear 0.8 anxiety 0.75
  sunday scaries: -0.4 fear 0.55 anxiety 0.75
  walk on eggshells: -0.55 fear 0.7 anxiety 0.75 submission 0.35
  look over one's shoulder: -0.4 fear 0.65 anxiety 0.6
  sleep with one eye open: -0.45 fear 0.7 anxiety 0.55
  sleep with the lights on: -0.35 fear 0.75
  jump at shadows: -0.4 fear 0.7 anxiety 0.6
  in a tizzy|flap: -0.35 fear 0.45 anxiety 0.6
  at one's wits end: -0.65 anxiety 0.6 despair 0.6 fear 0.4 anger 0.4
  out of one's depth: -0.45 fear 0.55 anxiety 0.55
  in over one's head: -0.5 fear 0.6 anxiety 0.6
  thrown in at the deep end: -0.35 fear 0.5 anxiety 0.5
  fish out of water: -0.35 fear 0.35 anxiety 0.45 sadness 0.2
  under the gun: -0.4 fear 0.5 anxiety 0.65
  race against time: -0.25 fear 0.5 anxiety 0.6 anticipation 0.4
  run out of time: -0.4 fear 0.5 anxiety 0.6
  breathe down one's neck: -0.45 anxiety 0.5 anger 0.45 fear 0.35
  walls be closing in: -0.65 fear 0.8 anxiety 0.8
  lose one's grip: -0.5 fear 0.5 anxiety 0.5
  # The eerie
  give me the creeps|willies: -0.55 fear 0.75 disgust 0.45
  heebie jeebies: -0.45 fear 0.7 disgust 0.35
  give me the shivers: -0.4 fear 0.65
  go bump in the night: -0.3 fear 0.6
  like a horror movie|film: -0.55 fear 0.75
  deathly silence|quiet|pale: -0.4 fear 0.6
  bad vibes: -0.45 fear 0.4 disgust 0.3
  morbid curiosity|fascination: -0.1 morbidness 0.8 curiosity 0.6 disgust 0.3 anticipation 0.3
  gallows humour|humor: -0.05 morbidness 0.7 joy 0.25
  # Foreboding
  fear|expect|assume the worst: -0.6 fear 0.8 anticipation 0.4 pessimism 0.7 anxiety 0.65
  bad feeling about: -0.5 fear 0.7 anticipation 0.4 anxiety 0.6 pessimism 0.4
  sinking feeling: -0.55 fear 0.6 sadness 0.45 anxiety 0.5
  dread|shudder to think: -0.55 fear 0.7 disgust 0.25
  not bear thinking about: -0.55 fear 0.65
  impending doom: -0.7 fear 0.85 anxiety 0.8 pessimism 0.6 anticipation 0.4
  writing be on the wall: -0.45 fear 0.45 anticipation 0.45 pessimism 0.65
  alarm bells: -0.45 fear 0.65 surprise 0.25
  red flag: -0.5 fear 0.5 disapproval 0.35
  warning sign|signs: -0.35 fear 0.5 anticipation 0.25
  cause for concern|alarm: -0.45 fear 0.6 anxiety 0.5
  sound|raise the alarm: -0.35 fear 0.6
  calm before the storm: -0.25 fear 0.5 anticipation 0.65 anxiety 0.5
  other shoe to drop: -0.35 fear 0.55 anticipation 0.6 anxiety 0.7
  ticking time bomb: -0.6 fear 0.75 anticipation 0.4 anxiety 0.6
  accident|disaster waiting to happen: -0.65 fear 0.65 anticipation 0.35 pessimism 0.5
  recipe for disaster: -0.6 fear 0.5 pessimism 0.6 disapproval 0.4
  not bode well: -0.45 fear 0.5 anticipation 0.35 pessimism 0.65
  not end well: -0.5 fear 0.45 pessimism 0.65 anticipation 0.3
  sword of damocles: -0.5 fear 0.7 anxiety 0.7
  days be numbered: -0.55 fear 0.55 pessimism 0.6 sadness 0.35
  on borrowed time: -0.5 fear 0.6 sadness 0.4 pessimism 0.5
  worst be yet to come: -0.65 fear 0.75 pessimism 0.8 anticipation 0.4
  if worst|worse comes to worst: -0.25 fear 0.4 anticipation 0.35
  something be not right: -0.4 fear 0.6 anxiety 0.5 surprise 0.25
  # Danger
  in harm's way: -0.55 fear 0.7
  life or death: -0.45 fear 0.75 anxiety 0.5
  matter of life and death: -0.45 fear 0.75 anxiety 0.5
  at death's door: -0.8 fear 0.7 sadness 0.7
  brush with death: -0.55 fear 0.85 surprise 0.35
  stare death in the face: -0.65 fear 0.9
  fight for one's life: -0.75 fear 0.8 sadness 0.55
  touch and go: -0.45 fear 0.7 anxiety 0.65
  hang by a thread: -0.55 fear 0.7 anxiety 0.6
  on a knife edge: -0.3 fear 0.55 anticipation 0.55 anxiety 0.6
  on thin ice: -0.45 fear 0.55 anger 0.2
  play with fire: -0.4 fear 0.55 disapproval 0.35
  dice|flirt with death|disaster: -0.5 fear 0.7
  death trap: -0.75 fear 0.8 anger 0.3
  sitting duck: -0.5 fear 0.7
  lamb to the slaughter: -0.55 fear 0.65 submission 0.5
  in the line of fire: -0.45 fear 0.65
  lion's den: -0.35 fear 0.6
  at the mercy of: -0.5 fear 0.65 submission 0.6
  nowhere to run|hide: -0.6 fear 0.85 despair 0.35
  backed into a corner: -0.55 fear 0.65 anger 0.3
  back against the wall: -0.4 fear 0.55 anxiety 0.45
  between a rock and a hard place: -0.5 fear 0.45 anxiety 0.6 sadness 0.25
  out of the frying pan: -0.5 fear 0.5 pessimism 0.4
  in deep trouble|shit|water: -0.65 fear 0.7 anxiety 0.55
  land in hot water: -0.45 fear 0.45 anxiety 0.35
  up shit|the creek: -0.6 fear 0.55 despair 0.4
  dire straits: -0.65 fear 0.55 sadness 0.5 despair 0.45
  dead meat: -0.55 fear 0.6 aggressiveness 0.35
  on the chopping block: -0.5 fear 0.6 anxiety 0.6
  shit hit the fan: -0.6 fear 0.55 anger 0.35 surprise 0.3
  all hell break loose: -0.6 fear 0.65 surprise 0.5 anger 0.3
  spiral|spin out of control: -0.6 fear 0.7 anxiety 0.55
  point of no return: -0.3 fear 0.5 anticipation 0.35
  on the brink of collapse|disaster|war: -0.65 fear 0.75 anxiety 0.5
  close shave|call: -0.2 fear 0.65 surprise 0.35
  by the skin of one's teeth: 0.05 fear 0.45 joy 0.3 surprise 0.3
  too close for comfort: -0.45 fear 0.7
  watch your back: -0.45 fear 0.55 aggressiveness 0.45
  # Losing courage
  lose one's nerve|bottle: -0.45 fear 0.7 shame 0.25
  have second thoughts: -0.25 fear 0.4 anxiety 0.45
  scaredy|fraidy cat: -0.35 fear 0.55 contempt 0.3
  afraid|scared of one's own shadow: -0.45 fear 0.8
  run|head for the hills: -0.45 fear 0.65
  turn tail: -0.35 fear 0.6
  run for cover: -0.45 fear 0.75
  hide under the covers|bed: -0.35 fear 0.65
  not for the faint of heart: -0.1 fear 0.5
  pluck|work up the courage|nerve: 0.15 fear 0.45 anticipation 0.45
  face the music: -0.3 fear 0.45 guilt 0.35 submission 0.4
  once bitten twice shy: -0.3 fear 0.5 cynicism 0.35
  # Embarrassment
  die of embarrassment|shame: -0.6 shame 0.95 fear 0.35 sadness 0.3
  ground to swallow me: -0.6 shame 0.95 fear 0.35 sadness 0.3
  crawl into a hole: -0.6 shame 0.75 sadness 0.5 fear 0.25
  egg on one's face: -0.45 shame 0.75 sadness 0.2
  lose face: -0.5 shame 0.8 sadness 0.3 fear 0.2
  make a fool of myself: -0.55 shame 0.85 fear 0.3 sadness 0.3
  red as a beet|beetroot|tomato: -0.35 shame 0.7 fear 0.2
  put one's foot in it: -0.4 shame 0.65 remorse 0.45
  never live it|this|that down: -0.45 shame 0.8 fear 0.2
  put me on the spot: -0.35 fear 0.45 shame 0.4 anxiety 0.45
  tongue tied: -0.3 fear 0.45 shame 0.4 anxiety 0.5
  caught red handed: -0.45 shame 0.55 guilt 0.6 surprise 0.4 fear 0.3
  skeleton in the|one's closet|cupboard: -0.4 shame 0.55 guilt 0.4 fear 0.35
