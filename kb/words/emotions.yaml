# Words that name a feeling: the eight emotions from mild to intense, and the 24 dyads.
source: model-written
words:
  # Serenity: mild joy
  serenity/n: 0.55 joy 0.4 trust 0.2
  serene/a: 0.55 joy 0.4 trust 0.2
  calm/a: 0.35 joy 0.3 trust 0.25
  calmness/n: 0.4 joy 0.3 trust 0.25
  tranquil/a: 0.5 joy 0.4 trust 0.2
  tranquility/n: 0.5 joy 0.4 trust 0.2
  tranquillity/n: 0.5 joy 0.4 trust 0.2
  peaceful/a: 0.55 joy 0.45 trust 0.25
  peacefulness/n: 0.55 joy 0.45 trust 0.25
  contented/a: 0.55 joy 0.5
  contentment/n: 0.55 joy 0.5
  content/a: 0.45 joy 0.45
  satisfied/a: 0.55 joy 0.5 trust 0.2
  satisfaction/n: 0.55 joy 0.5 trust 0.2
  satisfy/v: 0.45 joy 0.4 trust 0.15
  satisfying/a: 0.6 joy 0.55 trust 0.2
  relaxed/a: 0.5 joy 0.4 trust 0.2
  relaxation/n: 0.5 joy 0.4
  carefree/a: 0.55 joy 0.55
  lighthearted/a: 0.5 joy 0.5
  untroubled/a: 0.4 joy 0.3 trust 0.2
  equanimity/n: 0.4 joy 0.25 trust 0.25
  soothe/v: 0.45 joy 0.35 trust 0.3
  relief/n: 0.5 joy 0.55
  relieved/a: 0.55 joy 0.6
  fulfilled/a: 0.65 joy 0.6
  gratified/a: 0.6 joy 0.6 pride 0.2
  gratify/v: 0.5 joy 0.5
  gratifying/a: 0.6 joy 0.6
  gratification/n: 0.45 joy 0.5
  # Joy
  joy/n: 0.8 joy 0.8
  joyful/a: 0.8 joy 0.85
  joyous/a: 0.8 joy 0.85
  happy/a: 0.75 joy 0.75
  happiness/n: 0.8 joy 0.8
  glad/a: 0.6 joy 0.65
  gladness/n: 0.65 joy 0.65
  gladden/v: 0.6 joy 0.65
  pleased/a: 0.6 joy 0.6 trust 0.15
  pleasure/n: 0.6 joy 0.65
  enjoy/v: 0.65 joy 0.65
  enjoyment/n: 0.65 joy 0.65
  cheerful/a: 0.65 joy 0.7 optimism 0.45
  cheerfulness/n: 0.65 joy 0.7 optimism 0.45
  cheery/a: 0.6 joy 0.65 optimism 0.4
  merry/a: 0.65 joy 0.7
  merriment/n: 0.65 joy 0.7
  jolly/a: 0.6 joy 0.65
  jovial/a: 0.6 joy 0.65
  mirth/n: 0.6 joy 0.7
  mirthful/a: 0.6 joy 0.7
  gaiety/n: 0.6 joy 0.7
  glee/n: 0.65 joy 0.8
  gleeful/a: 0.65 joy 0.8
  hilarity/n: 0.6 joy 0.75
  amuse/v: 0.45 joy 0.55
  amused/a: 0.5 joy 0.55
  amusement/n: 0.45 joy 0.55
  chuffed/a: 0.7 joy 0.75 pride 0.4
  chipper/a: 0.5 joy 0.55 optimism 0.35
  giddy/a: 0.55 joy 0.7 anticipation 0.3
  grateful/a: 0.7 joy 0.65 trust 0.45
  gratitude/n: 0.7 joy 0.65 trust 0.45
  gratefulness/n: 0.7 joy 0.65 trust 0.45
  thankful/a: 0.7 joy 0.65 trust 0.4
  thankfulness/n: 0.7 joy 0.65 trust 0.4
  appreciative/a: 0.6 joy 0.5 trust 0.45
  blessed/a: 0.75 joy 0.75 trust 0.3 optimism 0.3
  relish/v: 0.55 joy 0.6
  revel/v: 0.55 joy 0.7
  rejoice/v: 0.8 joy 0.85 optimism 0.3
  # Ecstasy: intense joy
  ecstasy/n: 0.85 joy 1
  ecstatic/a: 0.95 joy 1
  elated/a: 0.9 joy 0.95
  elation/n: 0.9 joy 0.95
  elate/v: 0.85 joy 0.9
  euphoria/n: 0.9 joy 1
  euphoric/a: 0.9 joy 1
  bliss/n: 0.9 joy 0.9
  blissful/a: 0.9 joy 0.9
  overjoyed/a: 0.95 joy 1
  jubilant/a: 0.9 joy 0.95 pride 0.3
  jubilation/n: 0.9 joy 0.95
  exult/v: 0.8 joy 0.9 pride 0.4
  exultant/a: 0.85 joy 0.95 pride 0.4
  exultation/n: 0.85 joy 0.95 pride 0.4
  rapture/n: 0.7 joy 0.9 awe 0.3
  rapturous/a: 0.85 joy 0.95
  enraptured/a: 0.85 joy 0.9 awe 0.4
  exhilarate/v: 0.8 joy 0.85 surprise 0.2
  exhilarated/a: 0.85 joy 0.9 anticipation 0.2
  exhilarating/a: 0.8 joy 0.85 surprise 0.25
  exhilaration/n: 0.85 joy 0.9
  thrilled/a: 0.85 joy 0.9 anticipation 0.35 delight 0.5
  thrill/v: 0.65 joy 0.7 anticipation 0.3 surprise 0.2
  thrill/n: 0.6 joy 0.65 anticipation 0.3 surprise 0.2
  exuberant/a: 0.7 joy 0.85
  exuberance/n: 0.7 joy 0.85
  ebullient/a: 0.7 joy 0.8 optimism 0.4
  # Acceptance: mild trust
  acceptance/n: 0.35 trust 0.4
  accept/v: 0.1 trust 0.12
  accepting/a: 0.45 trust 0.45
  tolerance/n: 0.25 trust 0.3
  tolerant/a: 0.4 trust 0.35
  approve/v: 0.45 trust 0.5
  approval/n: 0.4 trust 0.45
  approving/a: 0.45 trust 0.5
  receptive/a: 0.35 trust 0.4
  goodwill/n: 0.5 trust 0.5 joy 0.2
  forgive/v: 0.35 trust 0.45
  forgiveness/n: 0.45 trust 0.5
  rapport/n: 0.5 trust 0.55 joy 0.2
  affinity/n: 0.4 trust 0.4 love 0.2
  # Trust
  trust/n: 0.5 trust 0.75
  trust/v: 0.5 trust 0.75
  trusting/a: 0.4 trust 0.7
  trustful/a: 0.45 trust 0.7
  trusted/a: 0.6 trust 0.8
  faith/n: 0.45 trust 0.7 optimism 0.35 hope 0.3
  reliance/n: 0.15 trust 0.55
  reassure/v: 0.45 trust 0.6 optimism 0.25
  reassured/a: 0.5 trust 0.65 joy 0.25
  reassuring/a: 0.55 trust 0.65 joy 0.2 optimism 0.25
  reassurance/n: 0.45 trust 0.6
  comforted/a: 0.5 trust 0.55 joy 0.35
  solace/n: 0.35 trust 0.4 joy 0.25 sadness 0.15
  loyalty/n: 0.55 trust 0.8
  respect/n: 0.55 trust 0.65
  respect/v: 0.55 trust 0.65
  esteem/n: 0.4 trust 0.55
  appreciate/v: 0.6 trust 0.55 joy 0.45
  appreciation/n: 0.6 trust 0.55 joy 0.45
  impressed/a: 0.65 trust 0.6 joy 0.35 surprise 0.3 awe 0.25
  camaraderie/n: 0.6 trust 0.65 joy 0.45
  empathy/n: 0.45 trust 0.5 sadness 0.15 love 0.2
  compassion/n: 0.55 trust 0.55 love 0.4 sadness 0.15
  sympathy/n: 0.05 sadness 0.4 trust 0.35
  sympathize/v: 0.1 sadness 0.35 trust 0.35
  # Admiration: intense trust
  admiration/n: 0.75 trust 0.9 joy 0.3 awe 0.3
  admire/v: 0.7 trust 0.9 joy 0.3 awe 0.25
  admiring/a: 0.65 trust 0.85 joy 0.3
  revere/v: 0.7 trust 0.95 awe 0.5
  revered/a: 0.7 trust 0.9 awe 0.4
  reverence/n: 0.6 trust 0.9 awe 0.7
  reverent/a: 0.5 trust 0.8 awe 0.6
  venerate/v: 0.6 trust 0.95 awe 0.5
  veneration/n: 0.6 trust 0.95 awe 0.5
  idolize/v: 0.6 trust 0.95 love 0.5 joy 0.3
  adulation/n: 0.5 trust 0.9 love 0.3
  worshipful/a: 0.4 trust 0.85 awe 0.5 submission 0.4
  # Apprehension: mild fear
  apprehension/n: -0.35 fear 0.45 anticipation 0.3 anxiety 0.55
  apprehensive/a: -0.35 fear 0.45 anticipation 0.3 anxiety 0.55
  unease/n: -0.4 fear 0.45 anxiety 0.5
  uneasy/a: -0.4 fear 0.45 anxiety 0.5
  uneasiness/n: -0.4 fear 0.45 anxiety 0.5
  concerned/a: -0.3 fear 0.4 anxiety 0.35
  wary/a: -0.3 fear 0.4 anticipation 0.25
  wariness/n: -0.3 fear 0.4 anticipation 0.25
  leery/a: -0.35 fear 0.35 cynicism 0.3
  misgiving/n: -0.35 fear 0.5 anxiety 0.35
  qualm/n: -0.25 fear 0.3 guilt 0.2
  hesitant/a: -0.2 fear 0.35 anxiety 0.25
  timid/a: -0.3 fear 0.45 submission 0.4
  timidity/n: -0.3 fear 0.45 submission 0.4
  timorous/a: -0.35 fear 0.5 submission 0.3
  shy/a: -0.15 fear 0.35
  shyness/n: -0.2 fear 0.35
  insecure/a: -0.5 fear 0.5 sadness 0.3 anxiety 0.5
  insecurity/n: -0.5 fear 0.5 sadness 0.3 anxiety 0.5
  disquiet/n: -0.4 fear 0.45 anxiety 0.45
  unsettled/a: -0.4 fear 0.45 anxiety 0.4
  perturbed/a: -0.4 fear 0.4 anger 0.25
  skittish/a: -0.25 fear 0.45
  jumpy/a: -0.35 fear 0.5 anxiety 0.45
  daunt/v: -0.35 fear 0.5
  daunted/a: -0.4 fear 0.5 anxiety 0.35
  daunting/a: -0.35 fear 0.55 anxiety 0.4
  # Fear
  fear/n: -0.6 fear 0.8
  fear/v: -0.55 fear 0.75
  afraid/a: -0.55 fear 0.75
  fearful/a: -0.6 fear 0.75
  scare/v: -0.55 fear 0.75
  scare/n: -0.5 fear 0.7 surprise 0.3
  scared/a: -0.6 fear 0.8
  scary/a: -0.5 fear 0.75
  fright/n: -0.55 fear 0.8 surprise 0.35
  frighten/v: -0.6 fear 0.8
  frightened/a: -0.65 fear 0.8
  frightening/a: -0.6 fear 0.8
  alarmed/a: -0.5 fear 0.7 surprise 0.4
  alarm/v: -0.45 fear 0.65 surprise 0.35
  alarming/a: -0.55 fear 0.7 surprise 0.35
  spook/v: -0.4 fear 0.65 surprise 0.3
  spooked/a: -0.45 fear 0.7 surprise 0.3
  unnerve/v: -0.45 fear 0.6
  unnerved/a: -0.5 fear 0.6 anxiety 0.4
  unnerving/a: -0.45 fear 0.6 surprise 0.15
  intimidated/a: -0.5 fear 0.65 submission 0.4
  shaken/a: -0.5 fear 0.65 surprise 0.4 sadness 0.2
  rattled/a: -0.4 fear 0.55 surprise 0.25 anger 0.2
  paranoid/a: -0.55 fear 0.7 anxiety 0.6
  paranoia/n: -0.55 fear 0.7 anxiety 0.6
  phobia/n: -0.5 fear 0.85
  phobic/a: -0.5 fear 0.8
  claustrophobia/n: -0.5 fear 0.75 anxiety 0.5
  # Terror: intense fear
  terror/n: -0.85 fear 1
  terrify/v: -0.8 fear 0.95
  terrified/a: -0.8 fear 1
  terrifying/a: -0.8 fear 0.95
  terrorize/v: -0.85 fear 0.95 anger 0.35
  petrified/a: -0.8 fear 1
  petrify/v: -0.75 fear 0.95
  petrifying/a: -0.8 fear 0.95
  horror/n: -0.6 fear 0.85 disgust 0.35
  horrify/v: -0.8 fear 0.85 disgust 0.55 surprise 0.35
  horrified/a: -0.8 fear 0.9 disgust 0.55 surprise 0.4
  horrifying/a: -0.8 fear 0.9 disgust 0.55 surprise 0.25
  panic/n: -0.7 fear 0.9 anxiety 0.6
  panic/v: -0.65 fear 0.9 anxiety 0.6
  panicked/a: -0.7 fear 0.9 anxiety 0.6
  panicky/a: -0.6 fear 0.8 anxiety 0.7
  frantic/a: -0.5 fear 0.75 anxiety 0.6
  hysteria/n: -0.55 fear 0.8 anger 0.2
  traumatized/a: -0.8 fear 0.9 sadness 0.55
  # Distraction: mild surprise
  distraction/n: -0.15 surprise 0.35
  distract/v: -0.15 surprise 0.3
  distracted/a: -0.2 surprise 0.35
  confuse/v: -0.3 surprise 0.45
  confused/a: -0.3 surprise 0.5 fear 0.15
  confusion/n: -0.35 surprise 0.5 fear 0.2
  puzzled/a: -0.15 surprise 0.5 curiosity 0.35
  puzzling/a: -0.2 surprise 0.5 curiosity 0.35
  puzzlement/n: -0.15 surprise 0.5 curiosity 0.3
  perplex/v: -0.25 surprise 0.55
  perplexed/a: -0.25 surprise 0.55 curiosity 0.2
  perplexing/a: -0.3 surprise 0.55 curiosity 0.2
  perplexity/n: -0.25 surprise 0.55
  bemused/a: -0.05 surprise 0.45
  bemusement/n: -0.05 surprise 0.45
  befuddled/a: -0.25 surprise 0.5
  nonplussed/a: -0.15 surprise 0.5
  disconcerted/a: -0.35 surprise 0.45 fear 0.35
  disoriented/a: -0.4 surprise 0.45 fear 0.45
  dazed/a: -0.3 surprise 0.5 fear 0.25
  flustered/a: -0.35 surprise 0.35 fear 0.35 anxiety 0.4
  # Surprise
  surprise/n: 0.15 surprise 0.75
  surprise/v: 0.1 surprise 0.75
  surprised/a: 0.05 surprise 0.75
  surprising/a: 0.1 surprise 0.7
  startle/v: -0.2 surprise 0.75 fear 0.5
  startled/a: -0.25 surprise 0.75 fear 0.55
  startling/a: -0.05 surprise 0.75 fear 0.3
  baffle/v: -0.3 surprise 0.65 unbelief 0.35
  baffled/a: -0.3 surprise 0.65 unbelief 0.35
  baffling/a: -0.4 surprise 0.65 unbelief 0.35
  bafflement/n: -0.3 surprise 0.65 unbelief 0.35
  bewilder/v: -0.3 surprise 0.65 fear 0.2
  bewildered/a: -0.3 surprise 0.7 fear 0.25
  bewildering/a: -0.35 surprise 0.65 fear 0.2
  bewilderment/n: -0.3 surprise 0.7 fear 0.25
  mystified/a: -0.15 surprise 0.6 curiosity 0.35
  flummoxed/a: -0.25 surprise 0.6
  # Amazement: intense surprise
  amazement/n: 0.5 surprise 0.95 joy 0.3 awe 0.6
  amaze/v: 0.45 surprise 0.9 joy 0.3 awe 0.45
  amazed/a: 0.5 surprise 0.9 joy 0.35 awe 0.55
  astonish/v: 0.25 surprise 0.9 awe 0.35
  astonished/a: 0.15 surprise 0.95 awe 0.35
  astonishing/a: 0.5 surprise 0.9 joy 0.25 awe 0.5
  astonishment/n: 0.15 surprise 0.95 awe 0.35
  astound/v: 0.25 surprise 0.9 awe 0.35
  astounded/a: 0.15 surprise 0.95 awe 0.35
  astounding/a: 0.55 surprise 0.9 joy 0.25 awe 0.5
  stun/v: 0 surprise 0.85
  stunned/a: -0.1 surprise 0.9 unbelief 0.35
  shock/n: -0.45 surprise 0.85 fear 0.4 sadness 0.2
  shock/v: -0.35 surprise 0.85 fear 0.3 disgust 0.2
  shocked/a: -0.4 surprise 0.9 fear 0.3 disgust 0.2 unbelief 0.35
  shocking/a: -0.55 surprise 0.75 disgust 0.45 anger 0.3 fear 0.25 outrage 0.35
  flabbergasted/a: -0.1 surprise 1 unbelief 0.55
  dumbfounded/a: -0.2 surprise 0.95 unbelief 0.55
  dumbstruck/a: 0 surprise 0.95 awe 0.3
  gobsmacked/a: 0 surprise 1 unbelief 0.45
  thunderstruck/a: 0 surprise 1 awe 0.3
  stupefied/a: -0.2 surprise 0.9 unbelief 0.4
  speechless/a: 0 surprise 0.85 awe 0.3 unbelief 0.3
  # Pensiveness: mild sadness
  pensive/a: -0.15 sadness 0.35
  pensiveness/n: -0.15 sadness 0.35
  wistful/a: -0.1 sadness 0.4 sentimentality 0.55
  wistfulness/n: -0.1 sadness 0.4 sentimentality 0.55
  melancholy: -0.45 sadness 0.55
  melancholic/a: -0.4 sadness 0.55
  glum/a: -0.45 sadness 0.5 pessimism 0.3
  somber/a: -0.35 sadness 0.5
  sombre/a: -0.35 sadness 0.5
  downcast/a: -0.5 sadness 0.55
  subdued/a: -0.15 sadness 0.3
  brooding/a: -0.25 sadness 0.4 anger 0.15
  mope/v: -0.4 sadness 0.5
  mopey/a: -0.4 sadness 0.5
  bummed/a: -0.5 sadness 0.55
  deflated/a: -0.45 sadness 0.5
  homesick/a: -0.45 sadness 0.6 sentimentality 0.45
  homesickness/n: -0.45 sadness 0.6 sentimentality 0.45
  listless/a: -0.45 sadness 0.4 disgust 0.2
  malaise/n: -0.45 sadness 0.45
  doldrums/n: -0.45 sadness 0.5
  pity/n: -0.35 sadness 0.5
  pity/v: -0.3 sadness 0.45 contempt 0.15
  # Sadness
  sad/a: -0.6 sadness 0.75
  sadness/n: -0.65 sadness 0.75
  sadden/v: -0.6 sadness 0.75
  saddened/a: -0.6 sadness 0.75
  saddening/a: -0.6 sadness 0.7
  unhappy/a: -0.65 sadness 0.7 anger 0.25
  unhappiness/n: -0.65 sadness 0.7
  sorrow/n: -0.7 sadness 0.85
  sorrowful/a: -0.7 sadness 0.85
  gloom/n: -0.55 sadness 0.65 pessimism 0.5
  gloomy/a: -0.55 sadness 0.65 pessimism 0.45
  depress/v: -0.65 sadness 0.75
  depressed/a: -0.75 sadness 0.85 pessimism 0.45 despair 0.4
  depressing/a: -0.7 sadness 0.8 pessimism 0.4
  depression/n: -0.7 sadness 0.85 fear 0.2 pessimism 0.45 despair 0.4
  dejected/a: -0.65 sadness 0.75 pessimism 0.3
  dejection/n: -0.65 sadness 0.75
  downhearted/a: -0.6 sadness 0.7
  crestfallen/a: -0.6 sadness 0.7 surprise 0.2
  morose/a: -0.55 sadness 0.65 pessimism 0.35
  doleful/a: -0.5 sadness 0.65
  dolorous/a: -0.55 sadness 0.7
  forlorn/a: -0.6 sadness 0.8 despair 0.35
  lonely/a: -0.6 sadness 0.75 fear 0.15
  loneliness/n: -0.65 sadness 0.75 fear 0.15
  lonesome/a: -0.5 sadness 0.65
  tearful/a: -0.45 sadness 0.7
  teary/a: -0.3 sadness 0.6 sentimentality 0.3
  upset/a: -0.6 sadness 0.6 anger 0.5
  upset/v: -0.55 sadness 0.55 anger 0.5
  upsetting/a: -0.6 sadness 0.65 anger 0.35
  hurt/a: -0.6 sadness 0.7 anger 0.25
  woe/n: -0.55 sadness 0.7
  lament/v: -0.5 sadness 0.7
  distress/n: -0.65 sadness 0.6 fear 0.6 anxiety 0.4
  distressed/a: -0.65 sadness 0.65 fear 0.6 anxiety 0.4
  distressing/a: -0.65 sadness 0.65 fear 0.5
  # Grief: intense sadness
  grief/n: -0.8 sadness 0.95
  grieve/v: -0.75 sadness 0.95
  grieving/a: -0.75 sadness 0.95
  mourn/v: -0.7 sadness 0.9
  mourning/n: -0.7 sadness 0.9
  mournful/a: -0.6 sadness 0.8
  heartbroken/a: -0.85 sadness 1
  brokenhearted/a: -0.85 sadness 1
  heartbreak/n: -0.8 sadness 0.9
  heartbreaking/a: -0.7 sadness 0.9
  heartrending/a: -0.6 sadness 0.9
  heartache/n: -0.7 sadness 0.85
  heartsick/a: -0.75 sadness 0.9
  devastated/a: -0.9 sadness 1 surprise 0.2 despair 0.5
  gutted/a: -0.75 sadness 0.85
  distraught/a: -0.8 sadness 0.9 fear 0.5 despair 0.5
  inconsolable/a: -0.85 sadness 1 despair 0.6
  disconsolate/a: -0.75 sadness 0.9 despair 0.5
  bereft/a: -0.65 sadness 0.85
  anguish/n: -0.85 sadness 0.95 fear 0.35 despair 0.6
  anguished/a: -0.8 sadness 0.9 fear 0.35 despair 0.55
  misery/n: -0.8 sadness 0.9 despair 0.5
  miserable/a: -0.8 sadness 0.85 disgust 0.2 pessimism 0.3
  agony/n: -0.85 sadness 0.75 fear 0.55
  torment/n: -0.8 sadness 0.75 fear 0.5
  tormented/a: -0.75 sadness 0.75 fear 0.5
  # Boredom: mild disgust
  boredom/n: -0.45 disgust 0.4 sadness 0.25
  bored/a: -0.45 disgust 0.4 sadness 0.25
  boring/a: -0.6 disgust 0.45 sadness 0.2
  tedium/n: -0.55 disgust 0.45 sadness 0.2
  ennui/n: -0.4 disgust 0.35 sadness 0.35
  monotony/n: -0.45 disgust 0.4 sadness 0.25
  apathy/n: -0.4 disgust 0.3 sadness 0.3
  apathetic/a: -0.4 disgust 0.3 sadness 0.3
  indifference/n: -0.3 disgust 0.25 sadness 0.15
  indifferent/a: -0.3 disgust 0.25
  uninterested/a: -0.35 disgust 0.35
  disinterest/n: -0.3 disgust 0.3
  unimpressed/a: -0.5 disgust 0.4 disapproval 0.45
  unenthusiastic/a: -0.35 disgust 0.3 sadness 0.15
  dislike/v: -0.55 disgust 0.5 anger 0.25 disapproval 0.4
  dislike/n: -0.5 disgust 0.5 anger 0.25 disapproval 0.4
  distaste/n: -0.5 disgust 0.55 disapproval 0.35
  averse/a: -0.35 disgust 0.5 fear 0.15
  squeamish/a: -0.3 disgust 0.5 fear 0.35
  # Disgust
  disgust/n: -0.75 disgust 0.8 anger 0.3
  disgust/v: -0.75 disgust 0.8 anger 0.35
  disgusted/a: -0.8 disgust 0.8 anger 0.45
  disgusting/a: -0.85 disgust 0.85 anger 0.4
  aversion/n: -0.45 disgust 0.6 fear 0.25
  antipathy/n: -0.55 disgust 0.6 anger 0.4
  sicken/v: -0.75 disgust 0.85 anger 0.35
  sickened/a: -0.8 disgust 0.85 anger 0.35 sadness 0.2
  sickening/a: -0.8 disgust 0.85 anger 0.4
  nauseate/v: -0.7 disgust 0.8
  nauseated/a: -0.6 disgust 0.75
  nauseating/a: -0.8 disgust 0.85
  nauseous/a: -0.55 disgust 0.65 fear 0.2
  queasy/a: -0.45 disgust 0.55 fear 0.3
  repelled/a: -0.55 disgust 0.7
  # Loathing: intense disgust
  loathing/n: -0.85 disgust 1 anger 0.55 contempt 0.6
  loathe/v: -0.85 disgust 0.95 anger 0.6 contempt 0.55
  loathsome/a: -0.85 disgust 0.95 anger 0.45 contempt 0.55
  abhor/v: -0.85 disgust 1 anger 0.5
  abhorrence/n: -0.85 disgust 1 anger 0.5
  abhorrent/a: -0.9 disgust 0.95 anger 0.55 outrage 0.45
  detest/v: -0.85 disgust 0.9 anger 0.65 contempt 0.5
  detestable/a: -0.85 disgust 0.9 anger 0.55 contempt 0.5
  revulsion/n: -0.8 disgust 0.95
  revolted/a: -0.8 disgust 0.95
  revolting/a: -0.9 disgust 0.95 anger 0.2
  repulse/v: -0.75 disgust 0.9
  repulsed/a: -0.8 disgust 0.95
  repulsion/n: -0.7 disgust 0.9
  repulsive/a: -0.85 disgust 0.95 anger 0.2
  repugnance/n: -0.8 disgust 0.95
  repugnant/a: -0.85 disgust 0.95 anger 0.4
  hate/v: -0.75 anger 0.75 disgust 0.7
  hate/n: -0.75 anger 0.75 disgust 0.65
  hatred/n: -0.85 anger 0.85 disgust 0.8 contempt 0.4
  # Annoyance: mild anger
  annoyance/n: -0.45 anger 0.45 disgust 0.2
  annoy/v: -0.5 anger 0.5 disgust 0.25
  annoyed/a: -0.5 anger 0.5 disgust 0.25
  annoying/a: -0.6 anger 0.55 disgust 0.35
  irritate/v: -0.5 anger 0.55 disgust 0.25
  irritated/a: -0.5 anger 0.55 disgust 0.25
  irritating/a: -0.6 anger 0.55 disgust 0.35
  irritation/n: -0.45 anger 0.5 disgust 0.2
  irritable/a: -0.45 anger 0.5
  irk/v: -0.45 anger 0.45 disgust 0.2
  irked/a: -0.45 anger 0.45
  irksome/a: -0.45 anger 0.45 disgust 0.2
  peeved/a: -0.45 anger 0.45
  peeve/n: -0.4 anger 0.45 disgust 0.2
  miffed/a: -0.4 anger 0.4
  vex/v: -0.45 anger 0.5
  vexed/a: -0.5 anger 0.55
  vexation/n: -0.45 anger 0.5
  grumpy/a: -0.45 anger 0.5 sadness 0.15
  grouchy/a: -0.45 anger 0.5
  cranky/a: -0.45 anger 0.5
  crabby/a: -0.45 anger 0.45
  testy/a: -0.4 anger 0.45
  tetchy/a: -0.4 anger 0.45
  peevish/a: -0.45 anger 0.45
  huffy/a: -0.4 anger 0.45
  sulk/v: -0.4 anger 0.45 sadness 0.4
  sulky/a: -0.4 anger 0.45 sadness 0.35
  sullen/a: -0.45 anger 0.45 sadness 0.4
  impatient/a: -0.3 anger 0.4 anticipation 0.4
  impatience/n: -0.3 anger 0.4 anticipation 0.4
  disgruntled/a: -0.5 anger 0.55 disapproval 0.4
  frustrate/v: -0.55 anger 0.6 sadness 0.25
  frustrated/a: -0.6 anger 0.6 sadness 0.3
  frustrating/a: -0.6 anger 0.6 sadness 0.25
  frustration/n: -0.6 anger 0.6 sadness 0.3
  # Anger
  anger/n: -0.65 anger 0.8
  anger/v: -0.65 anger 0.75
  angry/a: -0.65 anger 0.8
  angered/a: -0.65 anger 0.75
  mad/a: -0.55 anger 0.7
  pissed/a: -0.7 anger 0.8 disgust 0.3
  aggravated/a: -0.55 anger 0.65
  aggravating/a: -0.6 anger 0.65 disgust 0.2
  aggravation/n: -0.55 anger 0.6
  exasperate/v: -0.55 anger 0.65
  exasperated/a: -0.55 anger 0.65
  exasperating/a: -0.6 anger 0.65
  exasperation/n: -0.55 anger 0.65
  rile/v: -0.45 anger 0.6
  riled/a: -0.5 anger 0.65
  resent/v: -0.6 anger 0.7 disgust 0.3 envy 0.25
  resentful/a: -0.6 anger 0.7 sadness 0.25 envy 0.35
  resentment/n: -0.6 anger 0.7 sadness 0.25 envy 0.35
  bitter/a: -0.5 anger 0.5 sadness 0.35 disgust 0.3 cynicism 0.25
  bitterness/n: -0.55 anger 0.55 sadness 0.4 disgust 0.25
  embittered/a: -0.6 anger 0.6 sadness 0.4 cynicism 0.5
  grudge/n: -0.5 anger 0.65
  rancor/n: -0.6 anger 0.75 disgust 0.3
  animosity/n: -0.6 anger 0.7 disgust 0.35 aggressiveness 0.4
  ire/n: -0.6 anger 0.75
  aggrieved/a: -0.55 anger 0.65 sadness 0.35
  # Rage: intense anger
  rage/n: -0.8 anger 1 aggressiveness 0.4
  rage/v: -0.7 anger 0.9 aggressiveness 0.35
  raging/a: -0.65 anger 0.9
  enrage/v: -0.8 anger 0.95
  enraged/a: -0.85 anger 1 outrage 0.4
  enraging/a: -0.8 anger 0.95 outrage 0.4
  fury/n: -0.75 anger 0.95
  furious/a: -0.8 anger 0.95 outrage 0.35
  infuriate/v: -0.8 anger 0.9 outrage 0.4
  infuriated/a: -0.85 anger 0.95 outrage 0.4
  infuriating/a: -0.8 anger 0.9 disgust 0.3 outrage 0.4
  maddening/a: -0.65 anger 0.8
  livid/a: -0.85 anger 1 outrage 0.45
  irate/a: -0.75 anger 0.9
  fuming/a: -0.8 anger 0.9 outrage 0.35
  seethe/v: -0.75 anger 0.9
  seething/a: -0.8 anger 0.95
  apoplectic/a: -0.8 anger 1 outrage 0.5
  wrath/n: -0.7 anger 0.95 fear 0.2
  wrathful/a: -0.7 anger 0.95 aggressiveness 0.4
  # Interest: mild anticipation
  interest/n: 0.15 anticipation 0.35 curiosity 0.3
  interest/v: 0.3 anticipation 0.4 curiosity 0.45
  interested/a: 0.3 anticipation 0.45 curiosity 0.5
  interesting/a: 0.45 anticipation 0.45 joy 0.2 surprise 0.2 curiosity 0.5
  attentiveness/n: 0.4 anticipation 0.35 trust 0.35
  wish/v: 0 anticipation 0.45 sadness 0.15 hope 0.35
  wish/n: 0.2 anticipation 0.45 hope 0.4
  # Anticipation
  anticipation/n: 0.25 anticipation 0.8
  anticipate/v: 0.15 anticipation 0.7
  anticipatory/a: 0.1 anticipation 0.65
  expect/v: 0 anticipation 0.45
  expectation/n: 0 anticipation 0.5
  expectant/a: 0.2 anticipation 0.7 hope 0.35
  await/v: 0.05 anticipation 0.65
  eager/a: 0.45 anticipation 0.8 joy 0.3 optimism 0.3
  eagerness/n: 0.45 anticipation 0.8 joy 0.3
  keen/a: 0.4 anticipation 0.6 joy 0.2
  excite/v: 0.6 anticipation 0.65 joy 0.6
  excited/a: 0.75 anticipation 0.8 joy 0.75 optimism 0.4
  exciting/a: 0.7 joy 0.65 anticipation 0.65
  excitement/n: 0.7 anticipation 0.75 joy 0.7
  enthusiasm/n: 0.6 joy 0.6 anticipation 0.55 optimism 0.4
  enthusiastic/a: 0.65 joy 0.6 anticipation 0.55 optimism 0.4
  enthused/a: 0.6 joy 0.6 anticipation 0.55
  stoked/a: 0.8 joy 0.8 anticipation 0.75
  psyched/a: 0.75 anticipation 0.85 joy 0.7
  hyped/a: 0.55 anticipation 0.8 joy 0.55
  zeal/n: 0.35 anticipation 0.6 joy 0.3
  desire/n: 0.2 anticipation 0.55 love 0.2
  desire/v: 0.15 anticipation 0.55
  crave/v: 0.05 anticipation 0.65
  craving/n: 0.05 anticipation 0.65
  yearn/v: -0.1 anticipation 0.6 sadness 0.4 sentimentality 0.3
  yearning/n: -0.1 anticipation 0.6 sadness 0.4 sentimentality 0.3
  longing/n: -0.15 anticipation 0.55 sadness 0.45 sentimentality 0.35
  hanker/v: 0.05 anticipation 0.55
  suspense/n: 0.15 anticipation 0.75 fear 0.35 anxiety 0.25
  # Vigilance: intense anticipation
  vigilance/n: 0.1 anticipation 0.95 fear 0.25
  vigilant/a: 0.1 anticipation 0.9 fear 0.25
  hypervigilant/a: -0.35 anticipation 1 fear 0.6 anxiety 0.6
  watchful/a: 0.05 anticipation 0.8 fear 0.2
  watchfulness/n: 0.05 anticipation 0.85 fear 0.2
  alertness/n: 0.15 anticipation 0.7
  agog/a: 0.35 anticipation 0.9 surprise 0.4 curiosity 0.6
  raring/a: 0.55 anticipation 0.9 joy 0.4
  # Love: joy and trust
  love/n: 0.75 joy 0.7 trust 0.55 love 0.9
  love/v: 0.75 joy 0.7 trust 0.45 love 0.8
  loving/a: 0.75 joy 0.65 trust 0.6 love 0.85
  loved/a: 0.75 joy 0.65 trust 0.6 love 0.85
  beloved/a: 0.65 joy 0.45 trust 0.55 love 0.8
  adore/v: 0.85 joy 0.8 trust 0.65 love 0.95
  adoring/a: 0.7 joy 0.65 trust 0.65 love 0.9
  adoration/n: 0.8 joy 0.7 trust 0.8 love 0.95
  affection/n: 0.65 joy 0.55 trust 0.55 love 0.75
  affectionate/a: 0.65 joy 0.55 trust 0.55 love 0.75
  fond/a: 0.55 joy 0.5 trust 0.4 love 0.55
  fondness/n: 0.55 joy 0.5 trust 0.4 love 0.55
  liking/n: 0.4 joy 0.35 trust 0.3 love 0.25
  cherish/v: 0.7 joy 0.6 trust 0.55 love 0.8 sentimentality 0.35
  cherished/a: 0.7 joy 0.6 trust 0.55 love 0.75 sentimentality 0.35
  treasure/v: 0.65 joy 0.55 trust 0.45 love 0.65 sentimentality 0.35
  devotion/n: 0.55 trust 0.8 joy 0.3 love 0.75
  tenderness/n: 0.55 joy 0.4 trust 0.5 love 0.7
  dote/v: 0.5 joy 0.45 trust 0.4 love 0.75
  smitten/a: 0.7 joy 0.75 trust 0.35 love 0.9
  besotted/a: 0.55 joy 0.65 trust 0.35 love 0.9
  enamored/a: 0.65 joy 0.65 trust 0.4 love 0.85
  enamoured/a: 0.65 joy 0.65 trust 0.4 love 0.85
  infatuated/a: 0.35 joy 0.55 anticipation 0.3 love 0.8
  infatuation/n: 0.25 joy 0.45 anticipation 0.3 love 0.7
  amorous/a: 0.4 joy 0.45 love 0.7
  passion/n: 0.55 joy 0.55 anticipation 0.35 love 0.55
  lovesick/a: -0.15 sadness 0.5 love 0.8
  # Submission: trust and fear
  submission/n: 0 trust 0.15 fear 0.15 submission 0.5
  submissive/a: -0.15 fear 0.3 trust 0.3 submission 0.85
  submissiveness/n: -0.15 fear 0.3 trust 0.3 submission 0.85
  obedience/n: 0.05 trust 0.35 fear 0.2 submission 0.8
  obedient/a: 0.15 trust 0.4 fear 0.15 submission 0.8
  obey/v: 0 trust 0.3 fear 0.2 submission 0.75
  meek/a: -0.1 fear 0.3 trust 0.2 submission 0.75
  meekness/n: -0.05 fear 0.3 trust 0.2 submission 0.75
  docile/a: 0.05 trust 0.3 submission 0.7
  deference/n: 0.1 trust 0.45 fear 0.15 submission 0.7
  deferential/a: 0.05 trust 0.45 fear 0.15 submission 0.7
  subservient/a: -0.35 fear 0.3 trust 0.2 submission 0.9
  subservience/n: -0.35 fear 0.3 trust 0.2 submission 0.9
  servile/a: -0.45 fear 0.3 disgust 0.3 submission 0.9
  acquiesce/v: -0.05 trust 0.25 fear 0.15 submission 0.7
  acquiescence/n: -0.05 trust 0.25 fear 0.15 submission 0.7
  surrender/v: -0.2 fear 0.3 sadness 0.25 submission 0.75
  capitulate/v: -0.3 fear 0.3 sadness 0.2 submission 0.8
  grovel/v: -0.4 fear 0.35 disgust 0.25 submission 0.9 shame 0.35
  cowed/a: -0.45 fear 0.6 submission 0.8
  humility/n: 0.4 trust 0.4 submission 0.35
  humbled/a: 0.45 trust 0.4 joy 0.4 awe 0.3 submission 0.3
  # Awe: fear and surprise
  awe/n: 0.6 surprise 0.65 trust 0.4 joy 0.35 fear 0.2 awe 0.9
  awe/v: 0.55 surprise 0.65 trust 0.35 fear 0.2 awe 0.85
  awed/a: 0.6 surprise 0.7 trust 0.4 fear 0.2 awe 0.9
  awestruck/a: 0.7 surprise 0.85 trust 0.4 joy 0.35 fear 0.2 awe 1
  overawed/a: 0.05 surprise 0.6 fear 0.5 awe 0.9
  wonderment/n: 0.65 surprise 0.7 joy 0.45 awe 0.85
  wonder/n: 0.35 surprise 0.45 joy 0.3 awe 0.55
  marvel/v: 0.6 surprise 0.7 joy 0.35 trust 0.3 awe 0.75
  spellbound/a: 0.7 surprise 0.5 joy 0.5 anticipation 0.4 awe 0.8
  mesmerize/v: 0.65 surprise 0.45 joy 0.5 awe 0.7
  mesmerized/a: 0.7 surprise 0.5 joy 0.5 awe 0.75
  entranced/a: 0.65 joy 0.55 surprise 0.4 awe 0.7
  dazzled/a: 0.6 surprise 0.6 joy 0.5 awe 0.65
  starstruck/a: 0.55 surprise 0.55 joy 0.5 trust 0.5 awe 0.8
  # Disapproval: surprise and sadness
  disapproval/n: -0.5 disgust 0.4 anger 0.35 sadness 0.2 disapproval 0.85
  disapprove/v: -0.5 disgust 0.4 anger 0.35 sadness 0.2 disapproval 0.85
  disapproving/a: -0.45 disgust 0.4 anger 0.3 disapproval 0.8
  disappoint/v: -0.6 sadness 0.65 anger 0.25 surprise 0.15 disapproval 0.6
  disappointed/a: -0.65 sadness 0.7 anger 0.3 surprise 0.15 disapproval 0.65
  disappointing/a: -0.65 sadness 0.6 anger 0.25 disgust 0.25 disapproval 0.65
  disappointment/n: -0.7 sadness 0.7 anger 0.25 surprise 0.15 disapproval 0.65
  dismay/n: -0.55 sadness 0.55 surprise 0.45 fear 0.3 disapproval 0.55
  dismay/v: -0.55 sadness 0.55 surprise 0.4 fear 0.25 disapproval 0.55
  dismayed/a: -0.6 sadness 0.6 surprise 0.45 fear 0.25 disapproval 0.6
  displease/v: -0.5 anger 0.45 disgust 0.25 disapproval 0.6
  displeased/a: -0.55 anger 0.5 disgust 0.25 disapproval 0.65
  displeasure/n: -0.5 anger 0.5 disgust 0.25 disapproval 0.65
  dissatisfied/a: -0.6 anger 0.45 sadness 0.4 disgust 0.25 disapproval 0.65
  dissatisfaction/n: -0.55 anger 0.45 sadness 0.4 disapproval 0.65
  unsatisfied/a: -0.55 sadness 0.4 anger 0.35 disapproval 0.55
  discontent/n: -0.5 anger 0.45 sadness 0.4 disapproval 0.5
  discontented/a: -0.5 anger 0.4 sadness 0.45 disapproval 0.5
  underwhelmed/a: -0.5 sadness 0.35 disgust 0.3 disapproval 0.55
  deplore/v: -0.65 disgust 0.6 anger 0.45 sadness 0.3 disapproval 0.9
  consternation/n: -0.45 surprise 0.6 fear 0.45 disapproval 0.45
  # Remorse: sadness and disgust
  remorse/n: -0.5 sadness 0.7 disgust 0.25 remorse 0.95 guilt 0.65
  remorseful/a: -0.45 sadness 0.7 disgust 0.25 remorse 0.95 guilt 0.65
  regret/n: -0.55 sadness 0.65 remorse 0.8
  regret/v: -0.6 sadness 0.65 disgust 0.15 remorse 0.8
  regretful/a: -0.5 sadness 0.65 remorse 0.8
  sorry/a: -0.3 sadness 0.5 remorse 0.55
  apologetic/a: -0.1 sadness 0.4 remorse 0.65
  rue/v: -0.45 sadness 0.55 remorse 0.75
  rueful/a: -0.25 sadness 0.45 remorse 0.6
  contrite/a: -0.25 sadness 0.55 remorse 0.85 guilt 0.55
  contrition/n: -0.25 sadness 0.55 remorse 0.85 guilt 0.55
  repent/v: -0.2 sadness 0.5 remorse 0.85 guilt 0.55
  repentance/n: -0.15 sadness 0.5 remorse 0.85 guilt 0.55
  repentant/a: -0.2 sadness 0.5 remorse 0.85 guilt 0.55
  penitent/a: -0.2 sadness 0.5 remorse 0.85 guilt 0.55
  # Contempt: disgust and anger
  contempt/n: -0.7 disgust 0.8 anger 0.6 contempt 0.95
  contemptuous/a: -0.65 disgust 0.75 anger 0.55 contempt 0.9
  contemptible/a: -0.8 disgust 0.85 anger 0.55 contempt 0.9
  despise/v: -0.85 disgust 0.9 anger 0.7 contempt 0.95
  scorn/n: -0.6 disgust 0.7 anger 0.55 contempt 0.85
  scorn/v: -0.6 disgust 0.7 anger 0.55 contempt 0.85
  scornful/a: -0.6 disgust 0.7 anger 0.5 contempt 0.85
  disdain/n: -0.6 disgust 0.7 anger 0.4 contempt 0.85
  disdain/v: -0.6 disgust 0.7 anger 0.4 contempt 0.85
  disdainful/a: -0.6 disgust 0.7 anger 0.4 contempt 0.85
  derision/n: -0.6 disgust 0.6 anger 0.4 contempt 0.8
  derisive/a: -0.55 disgust 0.6 anger 0.4 contempt 0.8
  deride/v: -0.55 disgust 0.6 anger 0.4 contempt 0.75
  condescension/n: -0.55 disgust 0.5 anger 0.45 contempt 0.65
  # Aggressiveness: anger and anticipation
  aggressiveness/n: -0.45 anger 0.65 anticipation 0.25 aggressiveness 0.9
  aggression/n: -0.55 anger 0.7 fear 0.3 aggressiveness 0.9
  aggressive/a: -0.5 anger 0.6 fear 0.3 aggressiveness 0.85
  hostile/a: -0.6 anger 0.65 fear 0.35 aggressiveness 0.75
  hostility/n: -0.6 anger 0.7 fear 0.3 aggressiveness 0.75
  belligerent/a: -0.6 anger 0.7 aggressiveness 0.9
  belligerence/n: -0.6 anger 0.7 aggressiveness 0.9
  combative/a: -0.4 anger 0.6 anticipation 0.2 aggressiveness 0.8
  pugnacious/a: -0.35 anger 0.55 aggressiveness 0.8
  antagonistic/a: -0.5 anger 0.6 aggressiveness 0.7
  antagonism/n: -0.5 anger 0.6 aggressiveness 0.7
  confrontational/a: -0.4 anger 0.55 aggressiveness 0.75
  vengeful/a: -0.6 anger 0.8 anticipation 0.3 aggressiveness 0.85
  vengeance/n: -0.55 anger 0.8 anticipation 0.3 aggressiveness 0.8
  vindictive/a: -0.7 anger 0.75 disgust 0.35 aggressiveness 0.7
  bloodthirsty/a: -0.7 anger 0.7 fear 0.5 aggressiveness 1
  defiant/a: -0.05 anger 0.45 aggressiveness 0.45 pride 0.3
  defiance/n: -0.1 anger 0.45 aggressiveness 0.45 pride 0.3
  # Optimism: anticipation and joy
  optimism/n: 0.65 anticipation 0.6 joy 0.5 optimism 0.9 hope 0.6
  optimistic/a: 0.65 anticipation 0.6 joy 0.5 optimism 0.9 hope 0.6
  optimist/n: 0.5 anticipation 0.45 joy 0.4 optimism 0.8
  positivity/n: 0.65 joy 0.55 anticipation 0.3 optimism 0.85
  upbeat/a: 0.6 joy 0.6 anticipation 0.25 optimism 0.7
  buoyant/a: 0.55 joy 0.6 optimism 0.65
  sanguine/a: 0.4 anticipation 0.45 joy 0.3 optimism 0.7
  confident/a: 0.55 trust 0.6 anticipation 0.35 joy 0.3 optimism 0.7
  confidence/n: 0.5 trust 0.65 anticipation 0.25 joy 0.25 optimism 0.6
  encouraged/a: 0.55 joy 0.4 trust 0.35 anticipation 0.4 optimism 0.7 hope 0.5
  encouraging/a: 0.6 joy 0.4 trust 0.4 anticipation 0.4 optimism 0.7 hope 0.5
  heartened/a: 0.6 joy 0.55 anticipation 0.3 optimism 0.65 hope 0.5
  heartening/a: 0.6 joy 0.55 anticipation 0.3 optimism 0.65 hope 0.5
  inspired/a: 0.65 joy 0.55 anticipation 0.4 trust 0.35 optimism 0.65
  motivated/a: 0.55 anticipation 0.55 joy 0.35 optimism 0.65
  uplifted/a: 0.7 joy 0.7 optimism 0.65
  determined/a: 0.35 anticipation 0.55 optimism 0.5
  # Guilt: joy and fear
  guilt/n: -0.55 sadness 0.55 fear 0.35 disgust 0.2 guilt 0.9 remorse 0.6
  guilty/a: -0.5 sadness 0.45 fear 0.3 disgust 0.2 guilt 0.8 remorse 0.5
  guiltiness/n: -0.5 sadness 0.5 fear 0.3 guilt 0.85 remorse 0.55
  culpable/a: -0.45 anger 0.3 disgust 0.25 guilt 0.6
  compunction/n: -0.25 sadness 0.35 guilt 0.6 remorse 0.6
  sheepish/a: -0.2 fear 0.2 sadness 0.15 shame 0.45 guilt 0.45
  # Curiosity: trust and surprise
  curiosity/n: 0.25 anticipation 0.6 surprise 0.3 curiosity 0.9
  curious/a: 0.15 anticipation 0.7 surprise 0.3 curiosity 0.85
  inquisitive/a: 0.25 anticipation 0.55 surprise 0.2 curiosity 0.8
  intrigue/v: 0.4 anticipation 0.6 surprise 0.3 curiosity 0.8
  intrigued/a: 0.4 anticipation 0.65 surprise 0.3 curiosity 0.85
  intriguing/a: 0.55 anticipation 0.6 surprise 0.3 curiosity 0.8
  fascinate/v: 0.6 anticipation 0.55 surprise 0.4 joy 0.35 curiosity 0.85
  fascinated/a: 0.6 anticipation 0.6 surprise 0.4 joy 0.35 curiosity 0.9 awe 0.35
  fascinating/a: 0.7 anticipation 0.55 surprise 0.4 joy 0.4 curiosity 0.85 awe 0.3
  fascination/n: 0.45 anticipation 0.55 surprise 0.35 curiosity 0.85
  wonder/v: 0 anticipation 0.45 surprise 0.25 curiosity 0.65
  engrossed/a: 0.5 anticipation 0.65 joy 0.3 curiosity 0.65
  captivated/a: 0.7 joy 0.55 anticipation 0.5 curiosity 0.55 awe 0.45
  enthralled/a: 0.75 joy 0.6 anticipation 0.55 curiosity 0.55 awe 0.5
  # Despair: fear and sadness
  despair/n: -0.85 sadness 0.9 fear 0.5 despair 1 pessimism 0.65
  despair/v: -0.75 sadness 0.8 fear 0.4 despair 0.9 pessimism 0.6
  despairing/a: -0.8 sadness 0.85 fear 0.45 despair 0.95 pessimism 0.6
  desperate/a: -0.55 sadness 0.5 fear 0.55 anticipation 0.2 despair 0.65
  desperation/n: -0.6 sadness 0.55 fear 0.6 despair 0.75
  hopeless/a: -0.75 sadness 0.8 fear 0.35 despair 0.9 pessimism 0.8
  hopelessness/n: -0.8 sadness 0.85 fear 0.4 despair 0.95 pessimism 0.8
  helpless/a: -0.6 fear 0.6 sadness 0.6 despair 0.65
  helplessness/n: -0.6 fear 0.6 sadness 0.6 despair 0.65
  powerless/a: -0.55 fear 0.5 sadness 0.55 despair 0.6 submission 0.3
  despondent/a: -0.75 sadness 0.85 despair 0.8 pessimism 0.6
  despondency/n: -0.75 sadness 0.85 despair 0.8 pessimism 0.6
  desolate/a: -0.6 sadness 0.75 fear 0.3 despair 0.55
  desolation/n: -0.7 sadness 0.85 fear 0.3 despair 0.7
  suicidal/a: -0.9 sadness 0.95 fear 0.5 despair 1 pessimism 0.6
  # Unbelief: surprise and disgust
  unbelief/n: -0.2 surprise 0.55 disgust 0.25 unbelief 0.85
  disbelief/n: -0.25 surprise 0.8 disgust 0.25 unbelief 0.9
  disbelieve/v: -0.25 surprise 0.45 disgust 0.25 unbelief 0.8
  disbelieving/a: -0.25 surprise 0.65 disgust 0.2 unbelief 0.85
  incredulous/a: -0.25 surprise 0.75 disgust 0.25 unbelief 0.9
  incredulity/n: -0.25 surprise 0.75 disgust 0.25 unbelief 0.9
  aghast/a: -0.65 surprise 0.85 disgust 0.55 fear 0.45 unbelief 0.7
  doubt/n: -0.25 fear 0.25 surprise 0.15 unbelief 0.45 pessimism 0.2
  doubt/v: -0.25 fear 0.15 surprise 0.15 unbelief 0.5 pessimism 0.3
  doubtful/a: -0.3 fear 0.2 surprise 0.15 unbelief 0.5 pessimism 0.35
  unconvinced/a: -0.35 disgust 0.2 unbelief 0.55 cynicism 0.3
  # Envy: sadness and anger
  envy/n: -0.4 sadness 0.4 anger 0.4 envy 0.9
  envy/v: -0.25 sadness 0.35 anger 0.3 envy 0.85
  envious/a: -0.35 sadness 0.4 anger 0.35 envy 0.9
  jealous/a: -0.35 anger 0.45 sadness 0.35 envy 0.9
  jealousy/n: -0.5 anger 0.55 sadness 0.35 fear 0.15 envy 0.9
  covet/v: -0.1 anticipation 0.45 envy 0.7
  covetous/a: -0.35 anticipation 0.35 anger 0.2 envy 0.75
  begrudge/v: -0.4 anger 0.45 sadness 0.2 envy 0.7
  # Cynicism: disgust and anticipation
  cynicism/n: -0.45 disgust 0.5 anticipation 0.2 cynicism 0.9 pessimism 0.45
  cynical/a: -0.45 disgust 0.5 anticipation 0.2 cynicism 0.9 pessimism 0.45
  cynic/n: -0.35 disgust 0.4 cynicism 0.8 pessimism 0.4
  skeptical/a: -0.25 disgust 0.25 anticipation 0.2 cynicism 0.55 unbelief 0.55
  sceptical/a: -0.25 disgust 0.25 anticipation 0.2 cynicism 0.55 unbelief 0.55
  skepticism/n: -0.25 disgust 0.25 cynicism 0.55 unbelief 0.55
  scepticism/n: -0.25 disgust 0.25 cynicism 0.55 unbelief 0.55
  distrust: -0.5 disgust 0.45 fear 0.35 anger 0.25 cynicism 0.65
  distrustful/a: -0.45 disgust 0.4 fear 0.35 cynicism 0.65
  mistrust: -0.5 disgust 0.4 fear 0.35 cynicism 0.6
  suspicion/n: -0.35 fear 0.35 anticipation 0.3 disgust 0.2 cynicism 0.45
  suspicious/a: -0.4 fear 0.4 anticipation 0.25 disgust 0.25 cynicism 0.45
  jaded/a: -0.45 disgust 0.4 sadness 0.35 cynicism 0.7
  disillusioned/a: -0.55 sadness 0.6 disgust 0.35 cynicism 0.65 disapproval 0.45
  disillusionment/n: -0.55 sadness 0.6 disgust 0.35 cynicism 0.65
  disenchanted/a: -0.5 sadness 0.5 disgust 0.35 cynicism 0.55
  misanthropic/a: -0.5 disgust 0.55 anger 0.3 cynicism 0.8 contempt 0.5
  # Pride: anger and joy
  pride/n: 0.5 joy 0.6 trust 0.25 pride 0.85
  proud/a: 0.75 joy 0.75 trust 0.4 pride 0.9
  prideful/a: -0.15 joy 0.25 disgust 0.2 pride 0.8
  triumphant/a: 0.8 joy 0.85 pride 0.85
  triumph/n: 0.8 joy 0.8 pride 0.75
  victorious/a: 0.75 joy 0.8 pride 0.8 dominance 0.35
  honored/a: 0.7 joy 0.65 trust 0.45 pride 0.7
  honoured/a: 0.7 joy 0.65 trust 0.45 pride 0.7
  flattered/a: 0.55 joy 0.6 surprise 0.2 pride 0.5
  vindicated/a: 0.55 joy 0.6 pride 0.65
  smug/a: -0.45 disgust 0.45 anger 0.3 pride 0.5
  smugness/n: -0.45 disgust 0.45 anger 0.3 pride 0.5
  gloat/v: -0.25 joy 0.35 disgust 0.25 pride 0.65
  # Hope: anticipation and trust
  hope/n: 0.45 anticipation 0.65 trust 0.3 joy 0.2 hope 0.85 optimism 0.6
  hope/v: 0.3 anticipation 0.65 trust 0.2 hope 0.8 optimism 0.5
  hopeful/a: 0.55 anticipation 0.7 trust 0.3 joy 0.35 hope 0.9 optimism 0.75
  hopefulness/n: 0.55 anticipation 0.7 trust 0.3 joy 0.35 hope 0.9 optimism 0.75
  aspire/v: 0.4 anticipation 0.6 hope 0.6 optimism 0.45
  aspiration/n: 0.35 anticipation 0.6 hope 0.6 optimism 0.4
  wishful/a: -0.05 anticipation 0.45 hope 0.5
  # Delight: joy and surprise
  delight/n: 0.8 joy 0.85 surprise 0.3 delight 0.9
  delight/v: 0.75 joy 0.8 surprise 0.3 delight 0.85
  delighted/a: 0.85 joy 0.85 surprise 0.3 delight 0.9
  delightful/a: 0.8 joy 0.8 trust 0.3 surprise 0.2 delight 0.8
  enchant/v: 0.7 joy 0.7 surprise 0.3 delight 0.7
  enchanted/a: 0.65 joy 0.65 surprise 0.3 delight 0.7 awe 0.35
  enchantment/n: 0.65 joy 0.65 surprise 0.3 delight 0.7 awe 0.35
  charmed/a: 0.6 joy 0.6 trust 0.3 delight 0.6
  tickled/a: 0.5 joy 0.6 surprise 0.2 delight 0.6
  # Sentimentality: trust and sadness
  sentimentality/n: -0.1 sadness 0.3 trust 0.25 sentimentality 0.85
  sentimental/a: 0.05 sadness 0.35 trust 0.3 joy 0.2 sentimentality 0.85
  nostalgia/n: 0.2 sadness 0.35 joy 0.35 trust 0.2 sentimentality 0.9
  nostalgic/a: 0.2 sadness 0.35 joy 0.35 trust 0.2 sentimentality 0.9
  reminisce/v: 0.25 joy 0.35 sadness 0.25 sentimentality 0.8
  reminiscence/n: 0.2 joy 0.3 sadness 0.25 sentimentality 0.7
  bittersweet/a: 0.1 sadness 0.5 joy 0.4 sentimentality 0.75
  poignant/a: 0.45 sadness 0.45 trust 0.3 sentimentality 0.65
  poignancy/n: 0.4 sadness 0.45 trust 0.25 sentimentality 0.65
  touching/a: 0.6 joy 0.45 trust 0.4 sadness 0.25 sentimentality 0.7
  # Shame: fear and disgust
  shame/n: -0.55 sadness 0.5 disgust 0.45 fear 0.2 shame 0.7
  shame/v: -0.55 disgust 0.5 anger 0.4 sadness 0.25 shame 0.7
  ashamed/a: -0.65 sadness 0.55 disgust 0.5 fear 0.3 shame 0.9 guilt 0.45
  shamed/a: -0.6 sadness 0.5 disgust 0.4 fear 0.3 shame 0.85
  shamefaced/a: -0.4 sadness 0.4 fear 0.25 shame 0.75 guilt 0.5
  embarrass/v: -0.5 sadness 0.3 fear 0.3 disgust 0.3 shame 0.7
  embarrassed/a: -0.5 sadness 0.35 fear 0.35 disgust 0.25 shame 0.75
  embarrassing/a: -0.6 disgust 0.4 sadness 0.3 fear 0.25 shame 0.7
  embarrassment/n: -0.6 disgust 0.4 sadness 0.35 fear 0.25 shame 0.75
  humiliate/v: -0.75 sadness 0.55 anger 0.5 disgust 0.35 shame 0.9
  humiliated/a: -0.75 sadness 0.6 anger 0.45 disgust 0.3 fear 0.3 shame 0.95
  humiliating/a: -0.75 sadness 0.55 anger 0.4 disgust 0.35 shame 0.9
  humiliation/n: -0.75 sadness 0.6 anger 0.4 disgust 0.3 shame 0.95
  mortified/a: -0.7 fear 0.45 sadness 0.4 disgust 0.35 surprise 0.3 shame 1
  mortifying/a: -0.7 fear 0.4 sadness 0.35 disgust 0.35 shame 0.95
  mortification/n: -0.65 fear 0.4 sadness 0.4 disgust 0.35 shame 0.95
  disgraced/a: -0.65 disgust 0.55 sadness 0.4 shame 0.85
  abashed/a: -0.3 fear 0.25 sadness 0.25 shame 0.55
  bashful/a: 0 fear 0.25 shame 0.3
  chagrin/n: -0.4 sadness 0.35 anger 0.35 shame 0.5
  # Outrage: surprise and anger
  outrage/n: -0.75 anger 0.9 disgust 0.5 surprise 0.35 outrage 0.95
  outrage/v: -0.75 anger 0.9 disgust 0.5 surprise 0.35 outrage 0.95
  outraged/a: -0.8 anger 0.95 disgust 0.5 surprise 0.35 outrage 1
  outrageous/a: -0.6 anger 0.7 disgust 0.45 surprise 0.4 outrage 0.8
  indignant/a: -0.55 anger 0.75 disgust 0.3 surprise 0.2 outrage 0.8
  indignation/n: -0.55 anger 0.75 disgust 0.3 surprise 0.2 outrage 0.8
  incensed/a: -0.8 anger 0.95 outrage 0.85
  appall/v: -0.75 disgust 0.75 anger 0.55 surprise 0.45 outrage 0.75
  appalled/a: -0.8 disgust 0.8 anger 0.6 surprise 0.5 outrage 0.8
  appalling/a: -0.9 disgust 0.8 anger 0.6 surprise 0.3 outrage 0.7
  scandalized/a: -0.55 disgust 0.55 surprise 0.6 anger 0.45 outrage 0.75
  offend/v: -0.55 anger 0.6 disgust 0.4 outrage 0.4
  offended/a: -0.6 anger 0.7 disgust 0.4 sadness 0.2 outrage 0.55
  insulted/a: -0.6 anger 0.7 disgust 0.3 sadness 0.25 outrage 0.55
  affronted/a: -0.55 anger 0.7 surprise 0.3 outrage 0.7
  umbrage/n: -0.45 anger 0.6 outrage 0.55
  # Pessimism: sadness and anticipation
  pessimism/n: -0.5 sadness 0.5 anticipation 0.25 fear 0.25 pessimism 0.9
  pessimistic/a: -0.5 sadness 0.5 anticipation 0.25 fear 0.25 pessimism 0.9
  pessimist/n: -0.4 sadness 0.4 anticipation 0.2 pessimism 0.8
  negativity/n: -0.55 sadness 0.35 disgust 0.3 anger 0.25 pessimism 0.6
  discourage/v: -0.4 sadness 0.45 pessimism 0.5
  discouraged/a: -0.55 sadness 0.65 pessimism 0.7
  discouraging/a: -0.55 sadness 0.55 pessimism 0.65
  discouragement/n: -0.5 sadness 0.6 pessimism 0.65
  disheartened/a: -0.6 sadness 0.7 pessimism 0.6
  disheartening/a: -0.6 sadness 0.7 pessimism 0.55
  dispirited/a: -0.55 sadness 0.65 pessimism 0.6
  demoralized/a: -0.65 sadness 0.7 pessimism 0.65 despair 0.4
  defeatist/a: -0.5 sadness 0.45 pessimism 0.85
  fatalistic/a: -0.35 sadness 0.4 anticipation 0.25 pessimism 0.75
  fatalism/n: -0.35 sadness 0.4 anticipation 0.25 pessimism 0.75
  # Morbidness: disgust and joy
  morbid/a: -0.4 disgust 0.5 fear 0.3 sadness 0.25 morbidness 0.85
  morbidness/n: -0.4 disgust 0.5 joy 0.15 morbidness 0.9
  macabre/a: -0.3 disgust 0.45 fear 0.5 morbidness 0.8
  ghoulish/a: -0.5 disgust 0.6 fear 0.4 morbidness 0.8
  schadenfreude/n: 0 joy 0.5 disgust 0.3 morbidness 0.75 contempt 0.35
  sadistic/a: -0.8 disgust 0.7 fear 0.45 anger 0.45 morbidness 0.7
  sadism/n: -0.75 disgust 0.7 fear 0.4 anger 0.4 morbidness 0.7
  prurient/a: -0.45 disgust 0.5 morbidness 0.55
  voyeuristic/a: -0.35 disgust 0.4 morbidness 0.55 curiosity 0.3
  # Dominance: anger and trust
  dominance/n: 0.05 trust 0.2 anger 0.2 dominance 0.85
  dominant/a: 0.15 trust 0.2 anger 0.15 dominance 0.75
  dominate/v: 0.1 anger 0.2 trust 0.15 dominance 0.8
  domination/n: -0.05 anger 0.25 fear 0.15 dominance 0.85
  domineering/a: -0.55 anger 0.5 disgust 0.3 dominance 0.9
  assertive/a: 0.25 trust 0.3 anger 0.15 dominance 0.6
  assertiveness/n: 0.25 trust 0.3 anger 0.15 dominance 0.6
  empowered/a: 0.65 joy 0.5 trust 0.4 dominance 0.55 pride 0.5 optimism 0.5
  commanding/a: 0.35 trust 0.35 dominance 0.7
  imperious/a: -0.4 anger 0.35 disgust 0.25 dominance 0.8
  superiority/n: -0.05 dominance 0.6 pride 0.5 contempt 0.25
  # Anxiety: anticipation and fear
  anxiety/n: -0.6 fear 0.75 anticipation 0.35 sadness 0.25 anxiety 0.9
  anxious/a: -0.5 fear 0.7 anticipation 0.45 anxiety 0.9
  anxiousness/n: -0.5 fear 0.7 anticipation 0.4 anxiety 0.9
  worry/n: -0.45 fear 0.6 anticipation 0.25 anxiety 0.75
  worry/v: -0.45 fear 0.6 anticipation 0.25 anxiety 0.75
  worried/a: -0.5 fear 0.65 anticipation 0.25 sadness 0.2 anxiety 0.8
  worrying/a: -0.5 fear 0.6 anxiety 0.7
  worrisome/a: -0.5 fear 0.55 anxiety 0.65
  nervous/a: -0.4 fear 0.6 anticipation 0.4 anxiety 0.8
  nervousness/n: -0.4 fear 0.6 anticipation 0.4 anxiety 0.8
  dread/n: -0.7 fear 0.85 anticipation 0.45 anxiety 0.85 pessimism 0.35
  dread/v: -0.65 fear 0.75 anticipation 0.45 anxiety 0.8 pessimism 0.35
  dreaded/a: -0.5 fear 0.6 anticipation 0.3 anxiety 0.55
  trepidation/n: -0.4 fear 0.6 anticipation 0.4 anxiety 0.75
  foreboding: -0.45 fear 0.65 anticipation 0.5 anxiety 0.7 pessimism 0.4
  angst/n: -0.5 fear 0.55 sadness 0.4 anxiety 0.75
  fret/v: -0.35 fear 0.5 anxiety 0.65
  fretful/a: -0.4 fear 0.5 anxiety 0.65
  jitters/n: -0.3 fear 0.5 anticipation 0.4 anxiety 0.7
  jittery/a: -0.35 fear 0.5 anticipation 0.25 anxiety 0.65
  antsy/a: -0.25 anticipation 0.5 fear 0.3 anxiety 0.5
  restless/a: -0.35 fear 0.35 anticipation 0.3 anxiety 0.5
  restlessness/n: -0.35 fear 0.35 anticipation 0.3 anxiety 0.5
  tense/a: -0.3 fear 0.5 anticipation 0.35 anxiety 0.6
  agitated/a: -0.5 anger 0.5 fear 0.4 anxiety 0.55
  agitation/n: -0.45 anger 0.45 fear 0.4 anxiety 0.55
  stress/n: -0.5 fear 0.5 sadness 0.3 anger 0.25 anxiety 0.7
  stressed/a: -0.55 fear 0.55 sadness 0.3 anger 0.3 anxiety 0.75
  stressful/a: -0.55 fear 0.5 sadness 0.25 anger 0.3 anxiety 0.7
  overwhelmed/a: -0.35 fear 0.5 sadness 0.35 surprise 0.2 anxiety 0.55
  frazzled/a: -0.45 fear 0.35 anger 0.25 anxiety 0.55
  agonize/v: -0.55 fear 0.55 sadness 0.45 anxiety 0.75
