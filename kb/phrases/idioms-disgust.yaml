# Idioms of revulsion, filth, contempt, moral distaste, disapproval, cynicism and boredom.
source: model-written
words:
  # Revulsion
  make me sick: -0.8 disgust 0.95 anger 0.4
  sick to one's stomach: -0.75 disgust 0.85 fear 0.25 sadness 0.25
  turn one's stomach: -0.75 disgust 0.95
  one's stomach turn|churn: -0.65 disgust 0.8 fear 0.25
  stomach churning|turning: -0.7 disgust 0.9
  make me gag|retch|heave|puke|vomit: -0.8 disgust 1
  want to puke|vomit|barf|hurl: -0.75 disgust 0.95
  throw up in my mouth: -0.7 disgust 0.95
  lose one's lunch: -0.6 disgust 0.85
  toss one's cookies: -0.55 disgust 0.75
  vomit|puke inducing: -0.8 disgust 0.95
  make one's skin|flesh crawl|creep: -0.7 disgust 0.85 fear 0.5
  give me the ick: -0.6 disgust 0.85
  can not stomach: -0.65 disgust 0.8 anger 0.25
  hard to stomach: -0.55 disgust 0.65 sadness 0.25
  bad|sour|nasty|bitter taste in one's mouth: -0.6 disgust 0.65 anger 0.3 disapproval 0.45
  put me off my food|dinner|lunch: -0.6 disgust 0.85
  lose my appetite: -0.45 disgust 0.55 sadness 0.25
  green around the gills: -0.45 disgust 0.55
  wrinkle one's nose: -0.35 disgust 0.65
  hold one's nose: -0.4 disgust 0.65
  curl one's lip: -0.45 disgust 0.6 contempt 0.7
  pull a face: -0.3 disgust 0.45
  toe curling: -0.45 disgust 0.55 shame 0.45
  make me cringe: -0.55 disgust 0.65 shame 0.4
  cringe worthy|inducing: -0.55 disgust 0.65 shame 0.4
  eye bleach: -0.35 disgust 0.65
  with a barge pole: -0.55 disgust 0.7
  ten foot pole: -0.55 disgust 0.7
  not be caught|seen dead: -0.5 disgust 0.6 contempt 0.55
  can not stand the sight|smell|taste: -0.75 disgust 0.85 anger 0.35
  sick of the sight: -0.65 disgust 0.75 anger 0.5
  # Filth and ugliness
  stink to high heaven: -0.7 disgust 0.9
  smell like death|shit|ass|piss|sewage: -0.8 disgust 0.95
  taste like shit|crap|ass|dirt: -0.8 disgust 0.9
  look like shit|crap: -0.65 disgust 0.6
  like a pigsty: -0.65 disgust 0.8 anger 0.25
  pig sty: -0.65 disgust 0.8
  like a bomb hit: -0.45 disgust 0.45 surprise 0.25
  hell hole: -0.85 disgust 0.75 anger 0.35
  shit hole: -0.85 disgust 0.85 contempt 0.5 anger 0.35
  rat hole|infested: -0.75 disgust 0.9
  flea bitten|ridden|pit: -0.65 disgust 0.8
  moth eaten: -0.4 disgust 0.5
  caked|covered in filth|grime|muck: -0.7 disgust 0.9
  not fit for human: -0.8 disgust 0.85 anger 0.4
  eat like a pig: -0.45 disgust 0.65
  sweat like a pig: -0.35 disgust 0.5
  ugly as sin: -0.75 disgust 0.8
  blot on the landscape: -0.6 disgust 0.65 disapproval 0.45
  stick out like a sore thumb: -0.3 disgust 0.25 shame 0.3
  dog's breakfast|dinner: -0.55 disgust 0.5 disapproval 0.5
  dumpster fire: -0.75 disgust 0.6 contempt 0.45 anger 0.3
  steaming pile: -0.85 disgust 0.85 contempt 0.55 anger 0.4
  hot garbage: -0.8 disgust 0.75 contempt 0.5
  # Contempt for people
  scum of the earth: -0.95 disgust 0.95 contempt 1 anger 0.7
  lowest of the low: -0.9 disgust 0.85 contempt 0.95 anger 0.6
  dregs of society|humanity: -0.85 disgust 0.85 contempt 0.95
  piece|sack of shit: -0.9 disgust 0.75 anger 0.8 contempt 0.8
  waste of space|oxygen|skin: -0.85 disgust 0.7 contempt 0.9 anger 0.55
  good for nothing: -0.7 disgust 0.55 contempt 0.8 anger 0.5
  low life: -0.75 disgust 0.75 contempt 0.85 anger 0.45
  bottom feeder: -0.7 disgust 0.7 contempt 0.85
  nasty piece of work: -0.8 disgust 0.7 contempt 0.65 anger 0.55
  bad|rotten apple|egg: -0.5 disgust 0.5 disapproval 0.5
  rotten to the core: -0.85 disgust 0.85 contempt 0.65 anger 0.5
  snake in the grass: -0.75 disgust 0.65 anger 0.6 contempt 0.6
  wolf in sheep's clothing: -0.65 disgust 0.5 fear 0.4 anger 0.4
  two faced: -0.7 disgust 0.65 anger 0.6 contempt 0.55
  beneath contempt: -0.9 disgust 0.85 contempt 1 anger 0.5
  hold <someone> in contempt: -0.7 disgust 0.65 contempt 1
  look down one's nose: -0.5 disgust 0.5 contempt 0.85
  turn up one's nose: -0.45 disgust 0.65 contempt 0.65
  turn one's nose up: -0.45 disgust 0.65 contempt 0.65
  thumb one's nose: -0.45 contempt 0.75 anger 0.35
  pour|heap scorn: -0.6 disgust 0.55 contempt 0.9 anger 0.4
  treat <someone> like dirt|garbage|trash|shit|crap: -0.8 anger 0.75 disgust 0.5 contempt 0.6 sadness 0.4
  not give <someone> the time of day: -0.45 contempt 0.6 anger 0.3 sadness 0.25
  have no time for: -0.35 disgust 0.35 contempt 0.4 anger 0.3
  lose all respect: -0.7 disgust 0.65 contempt 0.7 disapproval 0.6
  dead to me: -0.8 anger 0.7 disgust 0.6 contempt 0.7
  laughing stock: -0.6 contempt 0.65 shame 0.6 disgust 0.35
  butt of the joke: -0.45 shame 0.55 sadness 0.4 contempt 0.35
  dumb as a rock|post|brick: -0.7 contempt 0.8 disgust 0.5 anger 0.3
  thick as two short planks: -0.65 contempt 0.8 disgust 0.45
  not the sharpest tool|knife: -0.45 contempt 0.6 disgust 0.25
  half a brain: -0.45 contempt 0.65 anger 0.35
  head up one's ass|arse: -0.7 contempt 0.7 anger 0.6 disgust 0.45
  full of themselves|yourself|myself: -0.55 disgust 0.55 contempt 0.55 anger 0.35
  too big for one's boots|britches: -0.45 disgust 0.4 disapproval 0.55
  high and mighty: -0.5 disgust 0.5 contempt 0.5 anger 0.35
  high horse: -0.5 disgust 0.45 contempt 0.5 anger 0.4
  holier than thou: -0.6 disgust 0.6 contempt 0.55 anger 0.35
  stuck up: -0.55 disgust 0.55 contempt 0.45 anger 0.3
  smart aleck|alec|ass|arse: -0.45 disgust 0.35 anger 0.45 contempt 0.4
  a know it all: -0.4 disgust 0.35 anger 0.35 contempt 0.4
  goody two shoes: -0.35 disgust 0.35 contempt 0.5
  brown nose|noser|nosing: -0.55 disgust 0.6 contempt 0.65
  lick one's boots: -0.55 disgust 0.6 contempt 0.65 submission 0.5
  attention seeker|seeking: -0.5 disgust 0.5 contempt 0.55 anger 0.3
  spoiled|spoilt brat: -0.65 disgust 0.55 anger 0.55 contempt 0.55
  keyboard warrior: -0.45 contempt 0.65 disgust 0.4
  one trick pony: -0.4 contempt 0.4 disgust 0.3
  # Nonsense and sham
  load of crap|rubbish|bollocks|nonsense|bull|garbage|shit: -0.75 disgust 0.65 anger 0.55 contempt 0.6
  crock of shit: -0.8 disgust 0.65 anger 0.6 contempt 0.6
  full of hot air: -0.5 disgust 0.4 contempt 0.6
  talk out of one's ass|arse: -0.65 disgust 0.5 anger 0.5 contempt 0.65
  mumbo jumbo: -0.4 disgust 0.3 contempt 0.45 surprise 0.2
  word salad: -0.45 disgust 0.35 contempt 0.45 surprise 0.2
  pack of lies: -0.75 anger 0.7 disgust 0.6
  lie through one's teeth: -0.75 anger 0.7 disgust 0.65 contempt 0.45
  crocodile tears: -0.6 disgust 0.6 cynicism 0.65 contempt 0.5
  lip service: -0.45 disgust 0.35 cynicism 0.65 disapproval 0.45
  smoke and mirrors: -0.5 disgust 0.35 cynicism 0.7
  snake oil: -0.65 disgust 0.5 cynicism 0.6 anger 0.4
  be all talk: -0.45 contempt 0.55 cynicism 0.5 disgust 0.3
  talk is cheap: -0.35 cynicism 0.65 disgust 0.25
  virtue signaling|signalling: -0.55 disgust 0.55 cynicism 0.65 contempt 0.55
  publicity stunt: -0.4 cynicism 0.65 disgust 0.35
  polish a turd: -0.6 disgust 0.55 cynicism 0.55
  not worth the paper: -0.6 contempt 0.6 disgust 0.4 cynicism 0.4
  pot calling the kettle: -0.45 disgust 0.4 disapproval 0.55 anger 0.3
  double standard: -0.55 anger 0.55 disgust 0.5 disapproval 0.55
  that is rich: -0.4 contempt 0.55 disgust 0.35 anger 0.35
  # Moral distaste
  sink|stoop so low: -0.7 disgust 0.75 contempt 0.7 anger 0.45
  a new low: -0.7 disgust 0.7 disapproval 0.6 anger 0.45
  beyond the pale: -0.7 disgust 0.7 outrage 0.65 anger 0.55
  below the belt: -0.55 disgust 0.5 anger 0.55 disapproval 0.6
  low blow: -0.55 disgust 0.45 anger 0.55 disapproval 0.55
  in bad|poor taste: -0.55 disgust 0.65 disapproval 0.7
  sick and twisted: -0.85 disgust 0.9 anger 0.45 morbidness 0.4
  sick in the head: -0.75 disgust 0.8 contempt 0.5 anger 0.45
  morally bankrupt: -0.85 disgust 0.85 contempt 0.7 anger 0.55
  have no shame: -0.65 disgust 0.7 anger 0.55 disapproval 0.6
  blood on one's hands: -0.8 disgust 0.6 anger 0.7 guilt 0.4 outrage 0.6
  blood|dirty money: -0.65 disgust 0.7 anger 0.4
  dirty trick|tricks: -0.6 disgust 0.55 anger 0.6
  play dirty: -0.55 disgust 0.5 anger 0.55 disapproval 0.5
  line one's pockets: -0.65 disgust 0.6 anger 0.6 cynicism 0.6
  snouts in the trough: -0.7 disgust 0.75 anger 0.55 cynicism 0.6
  gravy train: -0.45 disgust 0.45 cynicism 0.6
  fat cats: -0.5 disgust 0.5 anger 0.4 cynicism 0.5
  money grubbing|grabbing|hungry: -0.7 disgust 0.7 anger 0.5 contempt 0.55
  sell one's soul: -0.55 disgust 0.6 contempt 0.5
  sweep <something> under the rug|carpet: -0.5 disgust 0.45 anger 0.45 disapproval 0.55
  turn a blind eye: -0.45 disapproval 0.6 disgust 0.35 anger 0.35
  drag one's name through the mud: -0.65 anger 0.6 disgust 0.45 shame 0.4
  smear campaign: -0.65 disgust 0.55 anger 0.6
  dirty laundry in public: -0.4 disgust 0.45 shame 0.45
  make a mockery of: -0.65 disgust 0.55 anger 0.6 contempt 0.45
  special place in hell: -0.85 disgust 0.8 anger 0.8 contempt 0.7
  lose faith in humanity: -0.7 disgust 0.6 sadness 0.55 cynicism 0.7 pessimism 0.55
  roll|turn|spin in one's grave: -0.5 disgust 0.45 disapproval 0.7
  smell fishy: -0.45 disgust 0.4 cynicism 0.5
  something fishy: -0.35 cynicism 0.5 fear 0.25 disgust 0.2
  show one's true colours|colors: -0.5 disgust 0.5 anger 0.4 surprise 0.3
  # Disapproval and cynicism
  take a dim view: -0.45 disapproval 0.85 disgust 0.3
  not sit well|right: -0.45 disapproval 0.6 disgust 0.35
  roll one's eyes: -0.4 disgust 0.45 contempt 0.55 anger 0.35
  eye roll: -0.4 disgust 0.45 contempt 0.55 anger 0.3
  side eye: -0.35 disapproval 0.55 disgust 0.35
  dirty look: -0.5 disgust 0.45 anger 0.55 disapproval 0.55
  stink eye: -0.45 disgust 0.45 anger 0.5 disapproval 0.5
  face palm: -0.4 disgust 0.35 disapproval 0.5 anger 0.25
  bad|poor form: -0.4 disapproval 0.65 disgust 0.25
  not a good look: -0.4 disapproval 0.6 disgust 0.3
  uncalled for: -0.55 disapproval 0.7 anger 0.5
  tone deaf: -0.5 disapproval 0.6 disgust 0.4
  out of touch: -0.4 disapproval 0.5 contempt 0.35
  wrong on so many levels: -0.7 disgust 0.7 disapproval 0.75
  not think much of: -0.4 disapproval 0.55 disgust 0.3
  the less said the better: -0.45 disapproval 0.5 disgust 0.35
  want nothing to do with: -0.55 disgust 0.6 anger 0.4
  wash one's hands of: -0.45 disgust 0.45 anger 0.35
  give <something> a wide berth: -0.45 disgust 0.45 fear 0.3
  not trust <someone> as far as: -0.6 cynicism 0.7 disgust 0.4
  par for the course: -0.2 cynicism 0.5
  same shit different day: -0.5 disgust 0.45 cynicism 0.6 pessimism 0.45
  what else is new: -0.25 cynicism 0.55 disgust 0.2
  fat chance: -0.35 cynicism 0.6 pessimism 0.55
  money talks: -0.25 cynicism 0.7
  dog eat dog: -0.4 cynicism 0.65
  # Boredom
  bored to death|tears: -0.65 disgust 0.65 sadness 0.25
  bore <someone> to death|tears: -0.65 disgust 0.65
  bored stiff|silly|senseless|shitless: -0.6 disgust 0.6 sadness 0.2
  bored out of one's mind|skull: -0.6 disgust 0.6 sadness 0.25
  watch paint dry: -0.6 disgust 0.6
  watch grass grow: -0.55 disgust 0.55
  dull as dishwater|ditchwater: -0.6 disgust 0.6
  mind numbing: -0.6 disgust 0.6
  yawn fest|inducing: -0.55 disgust 0.55
  eyes glaze over: -0.35 disgust 0.45
  twiddle one's thumbs: -0.3 disgust 0.35 anger 0.2
  same old: -0.3 disgust 0.35 cynicism 0.25
  old hat: -0.3 disgust 0.3
  ho hum: -0.3 disgust 0.35
  daily grind: -0.35 disgust 0.35 sadness 0.25
  like a broken record: -0.4 disgust 0.4 anger 0.4
  beat|flog a dead horse: -0.4 disgust 0.4 anger 0.3
  ad nauseam: -0.45 disgust 0.55 anger 0.3
  get old fast|quick|quickly: -0.45 disgust 0.45 anger 0.3
  wet blanket: -0.4 disgust 0.35 disapproval 0.4
