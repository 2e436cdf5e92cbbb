# Interjections, exclamations, swear words and insults.
source: model-written
words:
  # Laughter
  haha: 0.4 joy 0.6
  hahaha: 0.5 joy 0.75
  hahah: 0.45 joy 0.65
  ha: 0.2 joy 0.35
  hah: 0.2 joy 0.35
  ahaha: 0.45 joy 0.65
  ahah: 0.3 joy 0.45
  bahaha: 0.5 joy 0.75
  bwahaha: 0.45 joy 0.7
  mwahaha: 0.3 joy 0.5
  muahaha: 0.3 joy 0.5
  hehe: 0.45 joy 0.55
  hehehe: 0.45 joy 0.6
  heh: 0.2 joy 0.3
  hihi: 0.4 joy 0.5
  hoho: 0.35 joy 0.45
  teehee: 0.45 joy 0.55
  jaja: 0.4 joy 0.6
  jajaja: 0.45 joy 0.7
  kek: 0.2 joy 0.45
  # Cheers and pleasure
  yay: 0.75 joy 0.85
  yey: 0.7 joy 0.8
  yas: 0.65 joy 0.75
  hooray: 0.75 joy 0.85
  hurray: 0.75 joy 0.85
  hurrah: 0.7 joy 0.8
  huzzah: 0.7 joy 0.8
  woohoo: 0.8 joy 0.9 anticipation 0.2
  wahoo: 0.7 joy 0.8
  woot: 0.7 joy 0.8
  whoo: 0.5 joy 0.6
  whoop whoop: 0.7 joy 0.8
  whee: 0.6 joy 0.75
  yippee: 0.75 joy 0.9
  yeehaw: 0.55 joy 0.7
  booyah: 0.7 joy 0.75 pride 0.5
  ayy: 0.4 joy 0.5
  bravo: 0.7 trust 0.65 joy 0.5
  whoopee: 0.55 joy 0.65
  hallelujah: 0.7 joy 0.8
  hell yeah|yes: 0.7 joy 0.75 trust 0.25
  fuck yeah|yes: 0.75 joy 0.85
  heck yeah|yes: 0.65 joy 0.7
  tada: 0.45 joy 0.45 surprise 0.3 pride 0.35
  voila: 0.3 joy 0.3 surprise 0.2
  yum: 0.65 joy 0.65
  nom nom: 0.55 joy 0.6
  mmm: 0.3 joy 0.3
  aw: 0.35 joy 0.35 sentimentality 0.35
  aww: 0.5 joy 0.5 love 0.4 sentimentality 0.5
  awww: 0.55 joy 0.55 love 0.45 sentimentality 0.55
  mwah: 0.65 joy 0.55 love 0.75
  muah: 0.65 joy 0.55 love 0.75
  uwu: 0.5 joy 0.5 love 0.35
  squee: 0.7 joy 0.8 anticipation 0.3
  ooh la la: 0.45 joy 0.4 surprise 0.35
  # Relief and assent
  phew: 0.4 joy 0.5 fear 0.1
  whew: 0.25 joy 0.3 surprise 0.2
  thank god|goodness|heavens|fuck|christ: 0.55 joy 0.65
  yep: 0.1 trust 0.2
  yup: 0.1 trust 0.2
  mhm: 0.05 trust 0.15
  # Surprise and wondering
  wow: 0.25 surprise 0.75 awe 0.3
  wowza: 0.4 surprise 0.75 joy 0.3
  wowzers: 0.35 surprise 0.75
  yowza: 0.2 surprise 0.7
  whoa: 0.05 surprise 0.8
  ooh: 0.25 surprise 0.4 anticipation 0.3 curiosity 0.35
  ohh: 0 surprise 0.35
  oh: 0 surprise 0.2
  ah: 0.05 surprise 0.2
  ahh: 0 surprise 0.2
  aha: 0.25 surprise 0.5 joy 0.2
  eureka: 0.55 surprise 0.6 joy 0.55
  huh: -0.05 surprise 0.5 curiosity 0.3
  eh: -0.15 disgust 0.1
  hmm: -0.05 anticipation 0.2 surprise 0.15 curiosity 0.35
  hmmm: -0.05 anticipation 0.25 surprise 0.15 curiosity 0.4
  hm: 0 anticipation 0.15 curiosity 0.3
  erm: -0.15 surprise 0.2
  umm: -0.1 surprise 0.2
  uhh: -0.1 surprise 0.2
  gosh: 0 surprise 0.45
  golly: 0.1 surprise 0.55
  gee whiz: 0.05 surprise 0.45
  blimey: 0 surprise 0.7
  crikey: -0.05 surprise 0.7
  lawks: 0 surprise 0.6
  oho: 0.15 surprise 0.5
  strewth: -0.1 surprise 0.6
  oh my goodness|days: 0.05 surprise 0.65
  goodness gracious: 0 surprise 0.65
  good heavens|lord|god: -0.15 surprise 0.6
  holy shit|fuck|crap|hell: 0 surprise 0.85
  what the heck: -0.3 surprise 0.55 anger 0.3
  what on earth: -0.25 surprise 0.7 unbelief 0.4
  lo and behold: 0.05 surprise 0.6
  # Alarm, pain and mishap
  yikes: -0.4 fear 0.4 surprise 0.4 disgust 0.2
  eek: -0.2 fear 0.5 surprise 0.4
  oh god: -0.3 fear 0.35 surprise 0.35 disgust 0.15
  god help me: -0.5 fear 0.6 despair 0.3
  heaven|god forbid: -0.3 fear 0.35
  ouch: -0.4 sadness 0.3 fear 0.25 surprise 0.2
  ow: -0.4 fear 0.25 sadness 0.25
  owie: -0.35 sadness 0.3 fear 0.2
  oof: -0.35 sadness 0.3 surprise 0.25
  oops: -0.2 surprise 0.35 remorse 0.3
  whoops: -0.2 surprise 0.35 remorse 0.3
  oopsie: -0.1 surprise 0.3 remorse 0.2
  doh: -0.3 anger 0.3 surprise 0.2 remorse 0.3
  brr: -0.15 fear 0.1
  # Sorrow and resignation
  alas: -0.4 sadness 0.55
  alack: -0.4 sadness 0.55
  shucks: -0.2 sadness 0.35 anger 0.15
  welp: -0.3 sadness 0.35 pessimism 0.25
  le sigh: -0.35 sadness 0.5
  boohoo: -0.35 sadness 0.35 contempt 0.25
  boo hoo: -0.35 sadness 0.3 contempt 0.3
  waah: -0.45 sadness 0.6
  womp womp: -0.3 sadness 0.25 contempt 0.25
  # Irritation, scorn and disgust
  ugh: -0.55 anger 0.5 disgust 0.5 sadness 0.2
  urgh: -0.55 disgust 0.55 anger 0.45
  argh: -0.55 anger 0.7
  aargh: -0.6 anger 0.75
  agh: -0.45 anger 0.5
  gah: -0.45 anger 0.55
  grr: -0.55 anger 0.75
  grrr: -0.6 anger 0.8
  hmph: -0.35 anger 0.45 disapproval 0.35
  bah: -0.35 anger 0.3 disgust 0.35 contempt 0.3
  pfft: -0.3 disgust 0.35 contempt 0.45
  pff: -0.3 disgust 0.3 contempt 0.4
  psh: -0.25 disgust 0.3 contempt 0.35
  tsk: -0.35 disgust 0.25 disapproval 0.6
  tut tut: -0.35 disgust 0.25 disapproval 0.6
  duh: -0.2 disgust 0.2 contempt 0.3
  jeez: -0.3 anger 0.35 surprise 0.3
  geez: -0.3 anger 0.35 surprise 0.3
  sheesh: -0.2 surprise 0.4 anger 0.25
  yeesh: -0.35 disgust 0.35 surprise 0.25
  bruh: -0.2 surprise 0.3 anger 0.2 unbelief 0.35
  jesus christ as an oath: {feel: -0.4 surprise 0.45 anger 0.4, say: oh jesus|christ; jesus christ what|why|how|this|that; christ almighty; jesus wept}
  for god's|christ's|heaven's|pete's sake: -0.55 anger 0.7
  nope: -0.2 disapproval 0.25
  nah: -0.15 disapproval 0.2
  meh: -0.3 disgust 0.3 sadness 0.15
  bleh: -0.4 disgust 0.45 sadness 0.15
  blah: -0.3 disgust 0.3 sadness 0.2
  blegh: -0.5 disgust 0.7
  zzz: -0.2 disgust 0.2
  ew: -0.55 disgust 0.8
  eww: -0.6 disgust 0.9
  ick: -0.5 disgust 0.75
  yuck: -0.65 disgust 0.9
  yuk: -0.6 disgust 0.85
  # Swearing
  fuck: -0.5 anger 0.6 disgust 0.15
  fucking: -0.25 anger 0.35
  fuck this|that|it|them: -0.65 anger 0.75 disgust 0.3
  fuck sake: -0.65 anger 0.8
  fuck all: -0.45 anger 0.45
  fucking|bloody hell: -0.5 anger 0.55 surprise 0.45
  fucked: -0.6 anger 0.4 fear 0.3 sadness 0.3
  fucked up: -0.65 disgust 0.5 anger 0.5 sadness 0.25
  fuckery: -0.6 anger 0.6 disgust 0.4
  fuckup: -0.6 anger 0.45 disgust 0.3
  clusterfuck: -0.75 anger 0.6 disgust 0.4
  shit: -0.45 anger 0.4 disgust 0.3
  shite: -0.65 disgust 0.55 anger 0.45
  shitty: -0.7 disgust 0.5 anger 0.5 sadness 0.25
  piece of shit|crap: -0.85 anger 0.75 disgust 0.7 contempt 0.7
  full of shit|crap: -0.7 anger 0.65 disgust 0.55 contempt 0.5
  horseshit: -0.7 anger 0.7 disgust 0.5
  dogshit: -0.8 disgust 0.7 anger 0.5
  shitshow: -0.75 anger 0.55 disgust 0.5
  shit show: -0.75 anger 0.55 disgust 0.5
  shitstorm: -0.6 anger 0.45 fear 0.3
  shithole: -0.8 disgust 0.8 anger 0.4
  crap: -0.55 disgust 0.45 anger 0.4
  crappy: -0.6 disgust 0.4 anger 0.35 sadness 0.25
  damn: -0.2 anger 0.25 surprise 0.25
  damn you: -0.55 anger 0.7
  goddamn: -0.4 anger 0.55
  goddamn it: -0.65 anger 0.85
  dang: -0.15 surprise 0.3 anger 0.15
  darn: -0.25 anger 0.25 sadness 0.2
  doggone it: -0.3 anger 0.35
  drat: -0.3 anger 0.35 sadness 0.2
  bollocks: -0.55 anger 0.6 disgust 0.35
  bugger: -0.35 anger 0.4
  piss|sod|bugger off: -0.65 anger 0.8 contempt 0.35
  screw you|this|that: -0.65 anger 0.8 contempt 0.35
  # Insults
  asshole: -0.75 anger 0.8 disgust 0.55 contempt 0.55
  arsehole: -0.75 anger 0.8 disgust 0.55 contempt 0.55
  asshat: -0.65 anger 0.65 disgust 0.5 contempt 0.6
  asswipe: -0.75 anger 0.7 disgust 0.6 contempt 0.7
  jackass: -0.65 anger 0.65 disgust 0.45 contempt 0.55
  dumbass: -0.65 anger 0.6 disgust 0.5 contempt 0.65
  smartass: -0.35 anger 0.4 contempt 0.3
  bastard: -0.65 anger 0.75 disgust 0.4
  bitch: -0.55 anger 0.65 disgust 0.35 contempt 0.35
  cunt: -0.8 anger 0.85 disgust 0.6 contempt 0.65
  twat: -0.7 anger 0.7 disgust 0.55 contempt 0.6
  prick as an insult: {feel: -0.7 anger 0.75 disgust 0.5 contempt 0.55, say: be a prick|dick; such|what a prick|dick; you prick|dick; fucking|arrogant|total|absolute|selfish prick|dick}
  dickhead: -0.75 anger 0.75 disgust 0.55 contempt 0.6
  fucker: -0.7 anger 0.8 disgust 0.4
  fuckwit: -0.8 anger 0.75 disgust 0.6 contempt 0.75
  dumbfuck: -0.8 anger 0.75 disgust 0.6 contempt 0.75
  dipshit: -0.7 anger 0.7 disgust 0.55 contempt 0.7
  shithead: -0.75 anger 0.8 disgust 0.55 contempt 0.6
  gobshite: -0.65 anger 0.6 disgust 0.5 contempt 0.65
  douche: -0.65 disgust 0.6 anger 0.55 contempt 0.6
  douchebag: -0.7 disgust 0.65 anger 0.6 contempt 0.65
  wanker: -0.7 anger 0.7 disgust 0.55 contempt 0.65
  tosser: -0.65 anger 0.6 disgust 0.5 contempt 0.6
  bellend: -0.65 anger 0.6 disgust 0.55 contempt 0.65
  knobhead: -0.65 anger 0.65 disgust 0.5 contempt 0.6
  prat: -0.5 anger 0.45 disgust 0.4 contempt 0.5
  pillock: -0.5 anger 0.45 disgust 0.35 contempt 0.5
  plonker: -0.4 anger 0.3 disgust 0.3 contempt 0.4
  numpty: -0.4 anger 0.3 disgust 0.3 contempt 0.45
  eejit: -0.45 anger 0.4 disgust 0.3 contempt 0.45
  scumbag: -0.85 disgust 0.8 anger 0.7 contempt 0.8
  sleazebag: -0.75 disgust 0.85 anger 0.45 contempt 0.65
  dirtbag: -0.7 disgust 0.7 anger 0.55 contempt 0.65
  slimeball: -0.75 disgust 0.85 anger 0.45 contempt 0.65
  lowlife: -0.75 disgust 0.75 anger 0.55 contempt 0.8
  nitwit: -0.5 disgust 0.35 anger 0.35 contempt 0.55
  dimwit: -0.55 disgust 0.4 anger 0.4 contempt 0.6
  halfwit: -0.6 disgust 0.45 anger 0.45 contempt 0.65
  bonehead: -0.5 anger 0.45 disgust 0.35 contempt 0.5
  numbskull: -0.5 anger 0.45 disgust 0.35 contempt 0.5
