# The affect of rarer adjectives, each in its everyday sense.
source: model-written
words:
  # Praise and good states
  virtuous/a: 0.5 trust 0.6
  leisurely/a: 0.35 joy 0.35
  aromatic/a: 0.45 joy 0.35
  unambiguous/a: 0.25 trust 0.3
  verifiable/a: 0.2 trust 0.4
  instructive/a: 0.4 trust 0.35
  groundbreaking/a: 0.7 trust 0.5 surprise 0.4 joy 0.3 awe 0.3
  cured/a: 0.5 joy 0.5
  legible/a: 0.2 trust 0.1
  snug/a: 0.35 joy 0.3 trust 0.2
  undefeated/a: 0.5 joy 0.4 pride 0.5
  silky/a: 0.45 joy 0.35
  beguiling/a: 0.6 joy 0.45 anticipation 0.25 delight 0.35
  meticulous/a: 0.5 trust 0.55
  bullish/a: 0.35 anticipation 0.45 optimism 0.6
  steadfast/a: 0.55 trust 0.8
  hygienic/a: 0.4 trust 0.4
  favourable/a: 0.5 trust 0.35 joy 0.3
  attainable/a: 0.3 anticipation 0.25 optimism 0.35
  illuminating/a: 0.55 trust 0.35 surprise 0.3
  idyllic/a: 0.75 joy 0.7
  stupendous/a: 0.85 joy 0.65 surprise 0.45 trust 0.4 awe 0.5
  thriving/a: 0.65 joy 0.6 optimism 0.5
  cosy/a: 0.6 joy 0.55 trust 0.3
  healthful/a: 0.45 trust 0.3 joy 0.2
  tireless/a: 0.45 trust 0.55
  zippy/a: 0.45 joy 0.35
  superlative/a: 0.8 trust 0.65 joy 0.5
  motivating/a: 0.55 anticipation 0.45 joy 0.35 optimism 0.6
  resolute/a: 0.35 trust 0.4 anticipation 0.25
  delectable/a: 0.8 joy 0.7
  hardworking/a: 0.55 trust 0.6
  restful/a: 0.55 joy 0.45
  dashing/a: 0.55 joy 0.35 trust 0.3
  feisty/a: 0.2 joy 0.2 aggressiveness 0.3
  enviable/a: 0.45 trust 0.3 envy 0.45
  knockout/a: 0.6 joy 0.45 awe 0.25
  intelligible/a: 0.2 trust 0.15
  fervent/a: 0.25 anticipation 0.35 trust 0.25
  quotable/a: 0.4 joy 0.3
  cordial/a: 0.45 trust 0.45 joy 0.3
  indestructible/a: 0.5 trust 0.6
  spunky/a: 0.4 joy 0.4
  dainty/a: 0.35 joy 0.25
  affluent/a: 0.25 joy 0.15
  spiffy/a: 0.5 joy 0.45
  advisable/a: 0.2 trust 0.2
  savory/a: 0.35 joy 0.3
  unspoiled/a: 0.5 joy 0.4
  painstaking/a: 0.25 trust 0.35
  pragmatic/a: 0.25 trust 0.3
  personable/a: 0.6 trust 0.55 joy 0.4
  forthright/a: 0.35 trust 0.5
  poised/a: 0.3 anticipation 0.35 trust 0.25
  superhuman/a: 0.45 awe 0.5 trust 0.3
  discerning/a: 0.35 trust 0.35
  amicable/a: 0.45 trust 0.5 joy 0.25
  perky/a: 0.4 joy 0.5
  shapely/a: 0.35 joy 0.2
  homey/a: 0.5 joy 0.4 trust 0.35
  frisky/a: 0.3 joy 0.4
  virtuoso/a: 0.7 trust 0.6 awe 0.4
  photogenic/a: 0.45 joy 0.3
  saintly/a: 0.5 trust 0.6
  gregarious/a: 0.4 joy 0.4
  pithy/a: 0.35 trust 0.2
  famed/a: 0.3 trust 0.3
  irrefutable/a: 0.2 trust 0.45
  redemptive/a: 0.45 joy 0.3 hope 0.5
  peaceable/a: 0.4 trust 0.4
  prescient/a: 0.35 trust 0.3 anticipation 0.3
  easygoing/a: 0.5 joy 0.4 trust 0.35
  fortuitous/a: 0.45 surprise 0.5 joy 0.4
  indomitable/a: 0.5 trust 0.5 pride 0.3
  vivacious/a: 0.6 joy 0.65
  melodious/a: 0.55 joy 0.45
  hip/a: 0.3 joy 0.2
  unafraid/a: 0.35 trust 0.35 optimism 0.25
  dutiful/a: 0.25 trust 0.45 submission 0.4
  resurgent/a: 0.3 optimism 0.35
  staunch/a: 0.3 trust 0.6
  beneficent/a: 0.55 trust 0.6
  conciliatory/a: 0.3 trust 0.4
  courteous/a: 0.6 trust 0.6 joy 0.35
  magisterial/a: 0.5 trust 0.5 awe 0.3
  blithe/a: 0.2 joy 0.4
  appetizing/a: 0.6 joy 0.45 anticipation 0.4
  summery/a: 0.35 joy 0.4
  jaunty/a: 0.45 joy 0.5
  serendipitous/a: 0.6 surprise 0.6 joy 0.55 delight 0.55
  upstanding/a: 0.5 trust 0.65
  advantageous/a: 0.45 joy 0.25 trust 0.2
  masterly/a: 0.8 trust 0.7 awe 0.3
  airy/a: 0.4 joy 0.3
  thrifty/a: 0.25 trust 0.2
  uncluttered/a: 0.4 joy 0.2 trust 0.15
  rollicking/a: 0.6 joy 0.7
  welcoming/a: 0.65 trust 0.6 joy 0.5
  propulsive/a: 0.4 anticipation 0.35
  dexterous/a: 0.45 trust 0.4
  fragrant/a: 0.55 joy 0.45
  unflappable/a: 0.45 trust 0.5
  unflagging/a: 0.4 trust 0.45
  evenhanded/a: 0.45 trust 0.55
  boffo/a: 0.7 joy 0.6
  unstinting/a: 0.45 trust 0.5
  companionable/a: 0.5 trust 0.45 joy 0.4
  idolized/a: 0.55 trust 0.8 love 0.4
  dishy/a: 0.45 joy 0.35
  euphonious/a: 0.45 joy 0.35
  statesmanlike/a: 0.45 trust 0.55
  perspicacious/a: 0.5 trust 0.45
  twinkly/a: 0.35 joy 0.4
  glamorous/a: 0.55 joy 0.4 trust 0.2
  livable/a: 0.25 trust 0.15
  unequaled/a: 0.7 trust 0.6
  spiffing/a: 0.65 joy 0.6
  gallant/a: 0.55 trust 0.55
  dandy/a: 0.45 joy 0.4
  luxe/a: 0.45 joy 0.3
  bubbly/a: 0.5 joy 0.6
  abiding/a: 0.25 trust 0.4
  adaptable/a: 0.4 trust 0.35
  reborn/a: 0.5 joy 0.5 optimism 0.5 hope 0.4
  caring/a: 0.65 trust 0.7 joy 0.35 love 0.5
  considerate/a: 0.6 trust 0.65 joy 0.3
  accommodating/a: 0.6 trust 0.6 joy 0.35
  approachable/a: 0.5 trust 0.55
  diligent/a: 0.5 trust 0.6
  punctual/a: 0.5 trust 0.6
  trusty/a: 0.55 trust 0.8
  unwavering/a: 0.45 trust 0.75
  gifted/a: 0.6 trust 0.55 joy 0.25
  inspiring/a: 0.75 trust 0.55 joy 0.55 optimism 0.65 awe 0.25
  relaxing/a: 0.6 joy 0.55
  soothing/a: 0.55 joy 0.45 trust 0.35
  calming/a: 0.5 joy 0.4 trust 0.3
  invigorating/a: 0.65 joy 0.6 optimism 0.3
  fulfilling/a: 0.65 joy 0.6
  inviting/a: 0.5 joy 0.4 anticipation 0.3 trust 0.25
  tempting/a: 0.3 anticipation 0.5
  enticing/a: 0.5 anticipation 0.55 joy 0.25
  # Blame and bad states
  tainted/a: -0.55 disgust 0.6
  decapitated/a: -0.7 disgust 0.65 fear 0.6
  alienated/a: -0.55 sadness 0.6 anger 0.2
  rebellious/a: -0.1 anger 0.3 aggressiveness 0.25
  conflicting/a: -0.25 surprise 0.2
  degenerate/a: -0.7 disgust 0.75 contempt 0.6
  inflated/a: -0.3 anger 0.2
  fragmented/a: -0.3
  undernourished/a: -0.45 sadness 0.45
  disquieting/a: -0.4 fear 0.55 anxiety 0.4
  psychotic/a: -0.6 fear 0.55 disgust 0.3
  unreachable/a: -0.35 anger 0.25 sadness 0.2
  lowly/a: -0.3 sadness 0.25 submission 0.25
  unfit/a: -0.5 disgust 0.35 disapproval 0.35
  extraneous/a: -0.25
  rudimentary/a: -0.25
  unwelcome/a: -0.5 sadness 0.35 anger 0.3 disgust 0.2
  treacherous/a: -0.65 fear 0.55 anger 0.45 disgust 0.35
  unthinkable/a: -0.5 surprise 0.5 fear 0.4 unbelief 0.55
  perilous/a: -0.55 fear 0.7
  calculating/a: -0.35 disgust 0.3 cynicism 0.3
  disorderly/a: -0.4 anger 0.3 disgust 0.2
  strained/a: -0.4 sadness 0.25 anxiety 0.3
  meddling/a: -0.45 anger 0.45
  secretive/a: -0.25 fear 0.2 cynicism 0.25
  grievous/a: -0.7 sadness 0.65 anger 0.3
  scandalous/a: -0.65 anger 0.6 disgust 0.6 surprise 0.35 outrage 0.7
  unjustified/a: -0.5 anger 0.55 outrage 0.3
  prohibitive/a: -0.4 anger 0.2
  fraught/a: -0.45 fear 0.45 anxiety 0.55
  abrasive/a: -0.45 anger 0.4
  inclement/a: -0.3 fear 0.15
  curt/a: -0.45 anger 0.4
  opinionated/a: -0.25 anger 0.2
  perverted/a: -0.7 disgust 0.85 anger 0.3
  intractable/a: -0.4 anger 0.25 pessimism 0.3
  puny/a: -0.4 disgust 0.2 contempt 0.35
  virulent/a: -0.55 fear 0.45 anger 0.35 disgust 0.3
  complacent/a: -0.35 disapproval 0.35
  impure/a: -0.45 disgust 0.55
  unintelligible/a: -0.5 anger 0.25 surprise 0.2
  disgraceful/a: -0.85 disgust 0.8 anger 0.7 outrage 0.6 shame 0.35
  bootlicking/a: -0.6 disgust 0.65 contempt 0.7
  lewd/a: -0.55 disgust 0.65
  dogmatic/a: -0.4 anger 0.25 disgust 0.2
  surly/a: -0.55 anger 0.5
  bothersome/a: -0.45 anger 0.45
  unproven/a: -0.2 unbelief 0.25
  inefficient/a: -0.55 anger 0.4 disapproval 0.35
  disruptive/a: -0.4 anger 0.4
  diabolic/a: -0.65 fear 0.5 disgust 0.45
  tenuous/a: -0.3 unbelief 0.2
  unproductive/a: -0.45 sadness 0.25 anger 0.2
  nefarious/a: -0.65 disgust 0.5 fear 0.4 anger 0.35
  frenzied/a: -0.25 fear 0.35 anxiety 0.35
  unrelenting/a: -0.25 fear 0.2
  suffocating/a: -0.65 fear 0.6 sadness 0.35 anxiety 0.4
  tiring/a: -0.4 sadness 0.25 anger 0.15
  unsightly/a: -0.55 disgust 0.6
  unsubstantiated/a: -0.35 unbelief 0.35
  inoperable/a: -0.6 sadness 0.4 fear 0.3 anger 0.25
  impotent/a: -0.45 sadness 0.35 shame 0.25
  congested/a: -0.35 anger 0.25
  insurmountable/a: -0.45 sadness 0.35 fear 0.3 pessimism 0.5 despair 0.35
  venomous/a: -0.55 fear 0.6 anger 0.35
  trembling/a: -0.4 fear 0.7
  frigid/a: -0.3 sadness 0.1
  ungodly/a: -0.45 disgust 0.35 anger 0.25
  haughty/a: -0.5 disgust 0.45 anger 0.3 contempt 0.45 pride 0.4
  grandiose/a: -0.25 disgust 0.2
  soiled/a: -0.6 disgust 0.75
  lumpy/a: -0.4 disgust 0.3
  laborious/a: -0.4 disgust 0.2 anger 0.15
  accusing/a: -0.4 anger 0.45
  frail/a: -0.35 sadness 0.4 fear 0.2
  jerky/a: -0.35 anger 0.2
  scathing/a: -0.5 anger 0.55 contempt 0.55
  hurtful/a: -0.7 sadness 0.65 anger 0.45
  terse/a: -0.2 anger 0.2
  bestial/a: -0.6 disgust 0.65 fear 0.35
  deplorable/a: -0.85 disgust 0.8 anger 0.6 disapproval 0.7
  deceitful/a: -0.75 anger 0.65 disgust 0.6
  unprofitable/a: -0.35 sadness 0.2
  disagreeable/a: -0.5 disgust 0.45 anger 0.3
  amiss/a: -0.35 fear 0.35 surprise 0.25
  paltry/a: -0.45 disgust 0.3 anger 0.25 contempt 0.3
  odious/a: -0.85 disgust 0.9 anger 0.5 contempt 0.55
  grisly/a: -0.6 disgust 0.75 fear 0.6 morbidness 0.35
  pushy/a: -0.55 anger 0.5 dominance 0.35 aggressiveness 0.35
  reprehensible/a: -0.85 disgust 0.8 anger 0.65 disapproval 0.7
  libellous/a: -0.55 anger 0.55
  ungrateful/a: -0.6 anger 0.6 disgust 0.4
  deformed/a: -0.5 disgust 0.4 sadness 0.25
  unforgiving/a: -0.35 anger 0.25 fear 0.2
  dictatorial/a: -0.6 anger 0.5 dominance 0.8
  taxing/a: -0.35 sadness 0.15 anxiety 0.2
  unwell/a: -0.5 sadness 0.45 fear 0.25
  thoughtless/a: -0.55 anger 0.5 disapproval 0.45
  egotistical/a: -0.6 disgust 0.55 anger 0.4
  uninvited/a: -0.3 anger 0.3 surprise 0.25
  comatose/a: -0.45 sadness 0.35 fear 0.3
  forgetful/a: -0.25 sadness 0.1
  unorganized/a: -0.5 anger 0.35 disapproval 0.35
  disorganized/a: -0.55 anger 0.4 disapproval 0.4
  discordant/a: -0.35 disgust 0.2
  conceited/a: -0.55 disgust 0.5 anger 0.3 pride 0.35
  irreconcilable/a: -0.4 sadness 0.3 anger 0.25
  iffy/a: -0.3 fear 0.2 unbelief 0.2
  lethargic/a: -0.45 sadness 0.3
  dismissive/a: -0.55 anger 0.5 disgust 0.3 contempt 0.45
  measly/a: -0.45 anger 0.3 disgust 0.25 contempt 0.3
  presumptuous/a: -0.45 anger 0.4 disgust 0.25
  nosy/a: -0.4 anger 0.35 curiosity 0.35
  strident/a: -0.3 anger 0.3
  snooty/a: -0.55 disgust 0.45 anger 0.4 contempt 0.35
  orwellian/a: -0.5 fear 0.5 disgust 0.25
  beastly/a: -0.45 disgust 0.45 anger 0.25
  decrepit/a: -0.55 disgust 0.35 sadness 0.35
  specious/a: -0.45 disgust 0.3 unbelief 0.3
  dastardly/a: -0.6 disgust 0.5 anger 0.5
  possessive/a: -0.4 anger 0.3 envy 0.4 dominance 0.4
  spineless/a: -0.65 disgust 0.6 anger 0.45 contempt 0.7
  insincere/a: -0.55 disgust 0.5 anger 0.35 cynicism 0.3
  eldritch/a: -0.25 fear 0.55
  freakish/a: -0.3 surprise 0.45 disgust 0.3 fear 0.3
  woeful/a: -0.7 sadness 0.55 disgust 0.35
  stringy/a: -0.35 disgust 0.3
  indecisive/a: -0.3 anxiety 0.25
  yucky/a: -0.65 disgust 0.75
  unprovoked/a: -0.45 anger 0.45 surprise 0.25
  pallid/a: -0.4 sadness 0.2
  touristy/a: -0.25 disgust 0.15
  loath/a: -0.35 disgust 0.5 fear 0.15
  plaintive/a: -0.2 sadness 0.5
  untidy/a: -0.45 disgust 0.4
  unjustifiable/a: -0.65 anger 0.6 outrage 0.45
  garish/a: -0.5 disgust 0.45
  pejorative/a: -0.35 contempt 0.4 disgust 0.25
  imprudent/a: -0.35 disapproval 0.35
  lascivious/a: -0.35 disgust 0.4
  unrecoverable/a: -0.55 sadness 0.45
  deathly/a: -0.5 fear 0.55 sadness 0.3
  unloved/a: -0.65 sadness 0.8
  groundless/a: -0.4 anger 0.25
  wonky/a: -0.35 anger 0.15
  screwy/a: -0.35 surprise 0.25 anger 0.15
  nihilistic/a: -0.4 sadness 0.35 pessimism 0.6 cynicism 0.6
  unappealing/a: -0.55 disgust 0.5
  prissy/a: -0.35 disgust 0.3
  unflattering/a: -0.45 disgust 0.2 shame 0.25
  unsuited/a: -0.35 disapproval 0.2
  unfashionable/a: -0.25 disgust 0.15
  scrawny/a: -0.3 disgust 0.15
  undisciplined/a: -0.4 disapproval 0.35
  acrid/a: -0.5 disgust 0.6
  uninhabitable/a: -0.7 disgust 0.5 sadness 0.3
  adulterous/a: -0.55 disgust 0.5 anger 0.4 guilt 0.3
  ramshackle/a: -0.4 disgust 0.2 sadness 0.15
  gutless/a: -0.65 disgust 0.6 anger 0.45 contempt 0.7
  salacious/a: -0.35 disgust 0.4
  creaky/a: -0.35 fear 0.15
  snobby/a: -0.55 disgust 0.5 anger 0.4
  seasick/a: -0.5 disgust 0.5
  agonizing/a: -0.75 sadness 0.6 fear 0.5 anxiety 0.4
  unsportsmanlike/a: -0.5 anger 0.45 disapproval 0.5
  goddam/a: -0.45 anger 0.6
  littered/a: -0.4 disgust 0.45
  knackered/a: -0.4 sadness 0.25
  dumpy/a: -0.45 disgust 0.35
  wobbly/a: -0.4 fear 0.2
  rapacious/a: -0.6 disgust 0.5 anger 0.45
  undeserving/a: -0.45 anger 0.3 disgust 0.25
  muggy/a: -0.3 disgust 0.25
  antisemitic/a: -0.8 disgust 0.75 anger 0.7
  menacing/a: -0.5 fear 0.7 aggressiveness 0.35
  unfeeling/a: -0.5 anger 0.35 sadness 0.3
  curmudgeonly/a: -0.3 anger 0.35
  fetid/a: -0.75 disgust 0.9
  phoney/a: -0.6 disgust 0.55 anger 0.4
  valueless/a: -0.55 disgust 0.3 sadness 0.2
  ungainly/a: -0.35 disgust 0.15
  odorous/a: -0.35 disgust 0.5
  bratty/a: -0.55 anger 0.5 disgust 0.4
  sacrilegious/a: -0.5 disgust 0.5 anger 0.45 outrage 0.5
  wearisome/a: -0.55 disgust 0.4 sadness 0.2
  lackadaisical/a: -0.45 anger 0.25 disapproval 0.4
  drizzly/a: -0.2 sadness 0.2
  inauspicious/a: -0.35 fear 0.25 pessimism 0.45
  overconfident/a: -0.3 pride 0.45 disapproval 0.25
  smutty/a: -0.4 disgust 0.5
  gluttonous/a: -0.4 disgust 0.5
  prudish/a: -0.3 disgust 0.2
  execrable/a: -0.9 disgust 0.85 anger 0.45
  unapproachable/a: -0.4 fear 0.2
  conniving/a: -0.65 disgust 0.55 anger 0.55
  churlish/a: -0.45 anger 0.4 disgust 0.3
  remorseless/a: -0.55 anger 0.4 fear 0.35 disgust 0.35
  cannibalistic/a: -0.6 disgust 0.75 fear 0.5
  indigestible/a: -0.5 disgust 0.5
  inglorious/a: -0.4 shame 0.4
  misbegotten/a: -0.55 disgust 0.35
  inauthentic/a: -0.45 disgust 0.35
  cheerless/a: -0.5 sadness 0.55
  overripe/a: -0.35 disgust 0.35
  scatological/a: -0.35 disgust 0.6
  tactless/a: -0.5 anger 0.4 disapproval 0.45
  meddlesome/a: -0.45 anger 0.45
  rancorous/a: -0.55 anger 0.7
  kafkaesque/a: -0.45 fear 0.35 anger 0.3
  cockamamie/a: -0.45 disgust 0.3 unbelief 0.35
  oversensitive/a: -0.35 anger 0.2
  persnickety/a: -0.3 anger 0.25
  gangrenous/a: -0.7 disgust 0.85
  spiritless/a: -0.5 sadness 0.35
  cocksure/a: -0.3 pride 0.45 disgust 0.2
  unappetizing/a: -0.65 disgust 0.65
  clownish/a: -0.35 disgust 0.25 contempt 0.3
  taunting/a: -0.5 anger 0.5 contempt 0.45
  obstreperous/a: -0.4 anger 0.4
  underdone/a: -0.45 disgust 0.35
  oafish/a: -0.45 disgust 0.4
  careworn/a: -0.35 sadness 0.4
  fusty/a: -0.35 disgust 0.3
  clogged/a: -0.45 disgust 0.35 anger 0.3
  mercenary/a: -0.35 disgust 0.35
  fecal/a: -0.4 disgust 0.7
  drafty/a: -0.35 anger 0.15
  hardhearted/a: -0.55 anger 0.4 disgust 0.35
  dishonorable/a: -0.65 disgust 0.6 shame 0.45
  meanspirited/a: -0.65 anger 0.55 disgust 0.5
  unsuitable/a: -0.45 disapproval 0.35
  overheated/a: -0.35 anger 0.2
  rusted/a: -0.4 disgust 0.25
  thieving/a: -0.7 anger 0.7 disgust 0.45
  weakened/a: -0.35 sadness 0.3 fear 0.2
  disfigured/a: -0.55 sadness 0.45 disgust 0.35 fear 0.3
  frayed/a: -0.3 anxiety 0.15
  enervating/a: -0.45 sadness 0.25 disgust 0.25
  inaccessible/a: -0.4 anger 0.3
  parasitic/a: -0.6 disgust 0.7
  callous/a: -0.7 anger 0.6 disgust 0.55
  patronizing/a: -0.6 anger 0.6 disgust 0.45
  insulting/a: -0.7 anger 0.7 disgust 0.45 outrage 0.4
  degrading/a: -0.7 disgust 0.6 anger 0.5 shame 0.5
  demeaning/a: -0.65 anger 0.55 disgust 0.5 shame 0.4
  depraved/a: -0.85 disgust 0.9 anger 0.45
  unforgivable/a: -0.85 anger 0.8 disgust 0.55 outrage 0.5
  untrustworthy/a: -0.65 disgust 0.5 anger 0.4 fear 0.25 cynicism 0.4
  unfriendly/a: -0.6 anger 0.45 disgust 0.25 sadness 0.2
  stingy/a: -0.5 anger 0.4 disgust 0.35
  unsettling/a: -0.4 fear 0.6 anxiety 0.35
  troubling/a: -0.5 fear 0.5 sadness 0.3 anxiety 0.4
  intimidating/a: -0.4 fear 0.65
  harrowing/a: -0.55 fear 0.7 sadness 0.6
  nightmarish/a: -0.75 fear 0.8
  squalid/a: -0.75 disgust 0.85 sadness 0.25
  grubby/a: -0.55 disgust 0.65
  unhygienic/a: -0.7 disgust 0.8
  unsanitary/a: -0.7 disgust 0.8
  # Surprise and anticipation
  unscheduled/a: -0.1 surprise 0.35
  stupefying/a: -0.25 surprise 0.6
  unorthodox/a: 0 surprise 0.3
  unannounced/a: -0.1 surprise 0.5
  uncharted/a: 0.05 anticipation 0.35 fear 0.2 curiosity 0.35
  inscrutable/a: -0.15 surprise 0.25 curiosity 0.25
  ineffable/a: 0.3 awe 0.5
  quizzical/a: 0 surprise 0.35 curiosity 0.5
  earthshaking/a: 0.1 surprise 0.7 awe 0.4
  venturesome/a: 0.3 anticipation 0.4
  unforeseen/a: -0.15 surprise 0.65
  staggering/a: 0 surprise 0.8 awe 0.35
