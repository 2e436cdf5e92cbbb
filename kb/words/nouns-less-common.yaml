# Less common nouns in their everyday sense, most frequent first.
source: model-written
words:
  ghetto/n: -0.3 sadness 0.2 fear 0.2 disgust 0.2
  warrant/n: -0.15 fear 0.2
  vanity/n: -0.25 disgust 0.22 pride 0.3
  parade/n: 0.25 joy 0.35
  restoration/n: 0.2 joy 0.15 optimism 0.15
  destiny/n: 0.15 anticipation 0.35
  adviser/n: 0.05 trust 0.25
  indictment/n: -0.3 anger 0.28
  stitch/n: -0.05 fear 0.12
  postcard/n: 0.1 joy 0.15
  sitcom/n: 0.05 joy 0.2
  blanket/n: 0.05 joy 0.1
  uncertainty/n: -0.3 fear 0.5 anticipation 0.22 anxiety 0.45
  unknown/n: -0.1 fear 0.35 anticipation 0.2
  stunt/n: -0.05 surprise 0.18
  pancake/n: 0.05 joy 0.15
  monopoly/n: -0.15 anger 0.15
  fragrance/n: 0.3 joy 0.28
  keeper/n: 0.2 trust 0.22
  nerves/n: -0.3 fear 0.55 anticipation 0.22 anxiety 0.55
  deficiency/n: -0.35 sadness 0.2
  insanity/n: -0.45 fear 0.3 surprise 0.28 anger 0.22
  kitten/n: 0.3 joy 0.4 love 0.25
  consistency/n: 0.25 trust 0.35
  upside/n: 0.25 optimism 0.3
  highlight/n: 0.5 joy 0.45
  bouquet/n: 0.35 joy 0.4 love 0.28
  suffering/n: -0.7 sadness 0.75 fear 0.3
  cave/n: 0 fear 0.12
  rumor/n: -0.15 anticipation 0.2 surprise 0.15
  rumour/n: -0.15 anticipation 0.2 surprise 0.15
  shotgun/n: -0.2 fear 0.38
  intimacy/n: 0.4 trust 0.5 joy 0.3 love 0.55
  kudos/n: 0.65 trust 0.6 joy 0.45
  hype/n: 0.05 anticipation 0.5 joy 0.15
  prediction/n: 0 anticipation 0.55
  humidity/n: -0.15 disgust 0.12
  feat/n: 0.5 surprise 0.28 trust 0.3 awe 0.35
  innocence/n: 0.3 trust 0.35
  flood/n: -0.5 fear 0.5 sadness 0.35
  appetite/n: 0.05 anticipation 0.2
  gambling/n: -0.15 anticipation 0.25
  believer/n: 0.2 trust 0.45
  hospitality/n: 0.5 trust 0.45 joy 0.35
  workout/n: 0.1 joy 0.12
  majesty/n: 0.35 trust 0.25 awe 0.45
  dust/n: -0.2 disgust 0.3
  contrivance/n: -0.35 disgust 0.22
  arse/n: -0.35 anger 0.35 disgust 0.28
  dedication/n: 0.5 trust 0.55
  fascism/n: -0.65 anger 0.5 disgust 0.5 fear 0.4
  douche/n: -0.65 anger 0.55 disgust 0.55 contempt 0.5
  shite/n: -0.65 disgust 0.55 anger 0.5
  fellowship/n: 0.35 trust 0.45 joy 0.25
  comedian/n: 0.1 joy 0.3
  hazard/n: -0.45 fear 0.6
  gossip/n: -0.25 anger 0.2 disgust 0.18 curiosity 0.2
  shipment/n: 0 anticipation 0.15
  skull/n: -0.1 fear 0.25
  encouragement/n: 0.55 trust 0.45 joy 0.35 optimism 0.55
  jackass/n: -0.65 anger 0.6 disgust 0.45 contempt 0.45
  unity/n: 0.45 trust 0.5 optimism 0.25
  horizon/n: 0.1 anticipation 0.28
  redemption/n: 0.4 joy 0.3 hope 0.35
  dictator/n: -0.6 anger 0.5 fear 0.45 disgust 0.35 dominance 0.4
  dignity/n: 0.35 trust 0.35 pride 0.35
  oppression/n: -0.65 anger 0.55 sadness 0.45 fear 0.35
  farce/n: -0.5 anger 0.4 disgust 0.4
  bigotry/n: -0.7 disgust 0.65 anger 0.65
  graduation/n: 0.5 joy 0.55 pride 0.45 anticipation 0.25
  contender/n: 0.15 anticipation 0.2
  inability/n: -0.4 sadness 0.28 anger 0.2
  audit/n: -0.1 fear 0.2
  scenery/n: 0.3 joy 0.3 awe 0.2
  smoker/n: -0.05 disgust 0.15
  cocktail/n: 0.1 joy 0.22
  injection/n: -0.1 fear 0.3
  cliff/n: 0 fear 0.22
  hypocrisy/n: -0.65 disgust 0.6 anger 0.6 contempt 0.4
  enthusiast/n: 0.3 joy 0.25 anticipation 0.22
  bully/n: -0.65 anger 0.6 fear 0.4 disgust 0.4
  pathos/n: -0.05 sadness 0.45
  spectacle/n: 0.2 surprise 0.3 awe 0.3
  servant/n: 0 submission 0.3
  isolation/n: -0.45 sadness 0.6 fear 0.28
  milestone/n: 0.45 joy 0.45 pride 0.35
  surveillance/n: -0.2 fear 0.3
  counselor/n: 0.05 trust 0.25
  remedy/n: 0.25 trust 0.2
  originality/n: 0.45 joy 0.22 surprise 0.2 trust 0.2
  hangover/n: -0.4 disgust 0.28 sadness 0.22 remorse 0.2
  distortion/n: -0.3 anger 0.15
  allegation/n: -0.3 anger 0.28
  misogyny/n: -0.7 disgust 0.6 anger 0.65
  condolence/n: -0.25 sadness 0.7 trust 0.2
  corpse/n: -0.55 fear 0.5 disgust 0.55 sadness 0.35
  psychiatrist/n: -0.05 sadness 0.15 fear 0.1
  std/n: -0.45 disgust 0.45 fear 0.35
  traitor/n: -0.75 anger 0.75 disgust 0.55 contempt 0.5
  inclusion/n: 0.2 trust 0.22
  collapse/n: -0.55 fear 0.5 sadness 0.4 surprise 0.22
  checklist/n: 0 anticipation 0.2
  discretion/n: 0.15 trust 0.28
  filler/n: -0.25 disgust 0.18
  bestseller/n: 0.35 trust 0.22 joy 0.2
  easter/n: 0.15 joy 0.28
  rebel/n: -0.05 anger 0.25
  puppet/n: -0.15 contempt 0.18 submission 0.18
  torture/n: -0.8 fear 0.55 disgust 0.45 sadness 0.4 anger 0.4
  divorce/n: -0.5 sadness 0.6 anger 0.28
  bunny/n: 0.2 joy 0.28
  breakup/n: -0.55 sadness 0.75 anger 0.18
  queue/n: -0.2 anger 0.25
  confrontation/n: -0.35 anger 0.5 fear 0.3
  cocaine/n: -0.25 disgust 0.22 fear 0.15
  decline/n: -0.35 sadness 0.35 pessimism 0.25
  embrace/n: 0.5 joy 0.45 trust 0.4 love 0.5
  cruelty/n: -0.8 anger 0.65 disgust 0.65 sadness 0.45
  sexist/n: -0.65 anger 0.6 disgust 0.55
  counsel/n: 0.1 trust 0.3
  paperwork/n: -0.15 disgust 0.12 anger 0.12
  jungle/n: 0 fear 0.12
  dawn/n: 0.1 anticipation 0.18 hope 0.15
  custody/n: -0.15 fear 0.18 sadness 0.15
  absurdity/n: -0.35 surprise 0.35 disgust 0.22
  victor/n: 0.35 joy 0.35 pride 0.25
  inflation/n: -0.3 fear 0.25 anger 0.22
  fart/n: -0.25 disgust 0.5
  shortcoming/n: -0.35 sadness 0.2 disapproval 0.25
  final/n: 0 anticipation 0.3 fear 0.12
  robbery/n: -0.65 fear 0.55 anger 0.55
  litigation/n: -0.3 anger 0.28 fear 0.2
  curse/n: -0.5 fear 0.35 anger 0.35 sadness 0.22
  prank/n: 0.05 surprise 0.35 joy 0.28
  fog/n: -0.1 fear 0.15 sadness 0.1
  controversy/n: -0.3 anger 0.35
  exclusion/n: -0.35 sadness 0.35 anger 0.25
  deception/n: -0.6 anger 0.6 disgust 0.4
  rebellion/n: -0.15 anger 0.4
  ambulance/n: -0.35 fear 0.55 sadness 0.3
  oasis/n: 0.4 joy 0.35
  downside/n: -0.3 sadness 0.18
  nominee/n: 0.15 anticipation 0.22
  oblivion/n: -0.3 sadness 0.3 fear 0.22
  decoration/n: 0.15 joy 0.22
  shelter/n: 0.1 trust 0.22
  shootout/n: -0.3 fear 0.45
  encounter/n: 0 surprise 0.18
  consensus/n: 0.2 trust 0.35
  firework/n: 0.3 joy 0.4 surprise 0.18
  sociopath/n: -0.65 fear 0.45 disgust 0.5 anger 0.35
  simplicity/n: 0.3 joy 0.18
  maniac/n: -0.5 fear 0.5 anger 0.3
  inmate/n: -0.2 fear 0.18 sadness 0.15
  amenities/n: 0.15 joy 0.1
  stealing/n: -0.6 anger 0.6 disgust 0.3
  pioneer/n: 0.35 trust 0.3
  accountability/n: 0.15 trust 0.3
  breeze/n: 0.35 joy 0.3
  wannabe/n: -0.4 disgust 0.3 contempt 0.4
  idol/n: 0.45 trust 0.5 joy 0.25 love 0.3
  asthma/n: -0.3 fear 0.3 sadness 0.18
  kissing/n: 0.4 joy 0.45 love 0.55
  objection/n: -0.25 anger 0.28 disapproval 0.4
  felony/n: -0.5 anger 0.3 fear 0.3 disgust 0.22
  loophole/n: -0.2 anger 0.18
  cheater/n: -0.7 anger 0.7 disgust 0.55
  scent/n: 0.15 joy 0.15
  boom/n: 0.1 surprise 0.35
  verification/n: 0.05 trust 0.2
  hometown/n: 0.1 joy 0.15 sentimentality 0.25
  bait/n: -0.2 anger 0.18
  toad/n: -0.1 disgust 0.25
  hypocrite/n: -0.7 anger 0.65 disgust 0.6 contempt 0.5
  interference/n: -0.3 anger 0.3
  bacteria/n: -0.25 disgust 0.4 fear 0.22
  demolition/n: -0.15 sadness 0.15
  termination/n: -0.35 sadness 0.3 fear 0.22
  pup/n: 0.25 joy 0.35 love 0.22
  subtlety/n: 0.25 trust 0.12
  harmony/n: 0.55 joy 0.45 trust 0.4
  asylum/n: -0.15 fear 0.25 sadness 0.15
  jewel/n: 0.4 joy 0.3
  teddy/n: 0.2 joy 0.25 love 0.2
  acne/n: -0.3 disgust 0.3 sadness 0.15 shame 0.2
  alley/n: -0.05 fear 0.22
  rogue/n: -0.2 fear 0.15 anger 0.15
  motherfucker/n: -0.75 anger 0.85 disgust 0.4
  champ/n: 0.5 joy 0.45 trust 0.3 pride 0.3
  ammo/n: -0.05 fear 0.18
  concussion/n: -0.45 fear 0.4 sadness 0.28
  prophecy/n: 0 anticipation 0.5
  burial/n: -0.4 sadness 0.65
  caution/n: -0.15 fear 0.35 anticipation 0.2
  dolphin/n: 0.15 joy 0.22
  silliness/n: 0.1 joy 0.35
  slasher/n: -0.15 fear 0.4
  diva/n: -0.1 anger 0.12
  camping/n: 0.1 joy 0.18 anticipation 0.12
  voucher/n: 0.15 joy 0.15
  mosquito/n: -0.3 anger 0.28 disgust 0.28
  superstar/n: 0.55 trust 0.4 joy 0.4
  frailty/n: -0.3 sadness 0.35
  refusal/n: -0.35 anger 0.35 sadness 0.18
  willingness/n: 0.3 trust 0.3
  clash/n: -0.3 anger 0.4
  leak/n: -0.35 anger 0.22 fear 0.15 disgust 0.12
  ease/n: 0.4 joy 0.28 trust 0.2
  axe/n: -0.1 fear 0.22
  impostor/n: -0.5 anger 0.35 disgust 0.3 fear 0.22
  imposter/n: -0.5 anger 0.35 disgust 0.3 fear 0.22
  dictatorship/n: -0.6 anger 0.5 fear 0.45 disgust 0.3
  outsider/n: -0.2 sadness 0.3
  greeting/n: 0.25 joy 0.25
  vaccination/n: 0 fear 0.15 trust 0.1
  grave/n: -0.4 sadness 0.6 fear 0.25
  rifle/n: -0.15 fear 0.35
  riot/n: -0.5 anger 0.55 fear 0.5
  endorsement/n: 0.35 trust 0.5
  rival/n: -0.15 anger 0.25
  elimination/n: -0.25 sadness 0.25
  invasion/n: -0.5 fear 0.55 anger 0.4
  renewal/n: 0.2 optimism 0.25 anticipation 0.15
  scorpion/n: -0.2 fear 0.45
  prosecution/n: -0.2 anger 0.2 fear 0.18
  hiding/n: -0.15 fear 0.35
  hassle/n: -0.45 anger 0.5
  breakthrough/n: 0.6 joy 0.5 surprise 0.35 optimism 0.5
  mvp/n: 0.6 trust 0.5 joy 0.4
  trauma/n: -0.65 fear 0.6 sadness 0.6
  lust/n: 0.1 anticipation 0.35 love 0.2
  seizure/n: -0.55 fear 0.65 sadness 0.28
  rejection/n: -0.55 sadness 0.7 anger 0.22
  mud/n: -0.15 disgust 0.28
  dancing/n: 0.3 joy 0.45
  cancellation/n: -0.4 anger 0.35 sadness 0.3
  blockbuster/n: 0.25 joy 0.2 anticipation 0.15
  siren/n: -0.25 fear 0.45
  goddess/n: 0.5 trust 0.3 joy 0.3 awe 0.35
  rhetoric/n: -0.2 disgust 0.15 cynicism 0.2
  prestige/n: 0.35 trust 0.3 pride 0.3
  anarchy/n: -0.35 fear 0.35 anger 0.28
  dividend/n: 0.2 joy 0.15
  drawback/n: -0.35 sadness 0.18
  emptiness/n: -0.55 sadness 0.75 despair 0.35
  rubbish/n: -0.65 disgust 0.55 anger 0.4
  sanity/n: 0.1 trust 0.1
  novelty/n: 0.15 surprise 0.3
  dilemma/n: -0.25 fear 0.3 anxiety 0.3
  insect/n: -0.15 disgust 0.35 fear 0.2
  mutation/n: -0.15 fear 0.22
  giggle/n: 0.55 joy 0.7
  obituary/n: -0.4 sadness 0.65
  blessing/n: 0.7 joy 0.65 trust 0.4 optimism 0.3
  dummy/n: -0.35 disgust 0.22 anger 0.22 contempt 0.3
  adrenaline/n: 0.15 anticipation 0.35 fear 0.35 joy 0.2
  immunity/n: 0.15 trust 0.15
  protector/n: 0.3 trust 0.45
  forecast/n: 0 anticipation 0.4
  brink/n: -0.25 fear 0.35 anticipation 0.22
  bummer/n: -0.5 sadness 0.6
  conscience/n: 0 guilt 0.3 trust 0.12
  toxicity/n: -0.55 disgust 0.5 anger 0.3 fear 0.22
  wellness/n: 0.4 joy 0.28
  coup/n: -0.2 fear 0.28 surprise 0.22
  fascist/n: -0.65 anger 0.6 disgust 0.55 fear 0.22
  bloom/n: 0.4 joy 0.4
  sweat/n: -0.15 disgust 0.28 fear 0.2
  arrest/n: -0.35 fear 0.35 anger 0.2
  intolerance/n: -0.5 anger 0.45 disgust 0.4
  hunt/n: 0 anticipation 0.25
  duel/n: -0.1 anger 0.22 anticipation 0.18
  marvel/n: 0.35 surprise 0.3 awe 0.35
  cuteness/n: 0.6 joy 0.6 love 0.4
  betrayal/n: -0.75 anger 0.7 sadness 0.55 disgust 0.4
  diploma/n: 0.3 joy 0.3 pride 0.35
  retreat/n: 0.1 joy 0.12
  tear/n: -0.35 sadness 0.6
  temptation/n: 0 anticipation 0.4
  pistol/n: -0.2 fear 0.4
  measles/n: -0.4 fear 0.35 sadness 0.22
  nightclub/n: 0.05 joy 0.18
  treason/n: -0.7 anger 0.65 disgust 0.5
  pursuit/n: 0.05 anticipation 0.3
  vitality/n: 0.5 joy 0.4
  obesity/n: -0.3 sadness 0.18 disgust 0.15
  insomnia/n: -0.45 sadness 0.35 fear 0.25 anxiety 0.3
  diarrhea/n: -0.55 disgust 0.7
  diarrhoea/n: -0.55 disgust 0.7
  pedophile/n: -0.9 disgust 0.85 anger 0.65 fear 0.3
  paedophile/n: -0.9 disgust 0.85 anger 0.65 fear 0.3
  downer/n: -0.5 sadness 0.55
  hater/n: -0.45 anger 0.45 disgust 0.35
  playground/n: 0.1 joy 0.22
  burst/n: 0 surprise 0.25
  discomfort/n: -0.4 sadness 0.22 fear 0.25 disgust 0.18
  omission/n: -0.2 disapproval 0.15
  cleanliness/n: 0.25 trust 0.15
  solidarity/n: 0.45 trust 0.6
  prey/n: -0.25 fear 0.4
  crocodile/n: -0.1 fear 0.35
  pest/n: -0.45 disgust 0.45 anger 0.4
  imitation/n: -0.2 disgust 0.12
  meadow/n: 0.15 joy 0.2
  greed/n: -0.6 disgust 0.55 anger 0.5
  beacon/n: 0.3 trust 0.25 hope 0.35
  ingenuity/n: 0.5 trust 0.35 surprise 0.22
  horoscope/n: 0 anticipation 0.25
  disrespect/n: -0.6 anger 0.65 disgust 0.35
  inequality/n: -0.5 anger 0.45 sadness 0.3
  cheerleader/n: 0.15 joy 0.18
  butterfly/n: 0.2 joy 0.25 anticipation 0.15
  abundance/n: 0.4 joy 0.35
  brownie/n: 0.1 joy 0.2
  decency/n: 0.35 trust 0.4
  endeavor/n: 0.15 anticipation 0.25
  detention/n: -0.35 sadness 0.25 anger 0.25 fear 0.2
  mutant/n: -0.1 fear 0.18 disgust 0.18
  arthritis/n: -0.4 sadness 0.35
  disco/n: 0.15 joy 0.28
  courtroom/n: -0.05 fear 0.18
  frenzy/n: -0.1 anticipation 0.22 fear 0.2 anger 0.15
  dumpster/n: -0.3 disgust 0.45
  reconciliation/n: 0.45 trust 0.45 joy 0.35
  landfill/n: -0.25 disgust 0.4
  familiarity/n: 0.15 trust 0.28
  urge/n: 0 anticipation 0.3
  applause/n: 0.55 joy 0.5 trust 0.4
  tyranny/n: -0.7 anger 0.6 fear 0.5 disgust 0.35
  severity/n: -0.3 fear 0.3
  warfare/n: -0.45 fear 0.45 anger 0.3
  oversight/n: -0.15 disapproval 0.12
  disguise/n: 0 surprise 0.18
  migraine/n: -0.55 sadness 0.35 anger 0.2 fear 0.12
  endurance/n: 0.25 trust 0.2
  yell/n: -0.3 anger 0.45 fear 0.2
  mediocrity/n: -0.5 disgust 0.35 disapproval 0.3
  rivalry/n: -0.15 anger 0.3
  sexism/n: -0.65 anger 0.65 disgust 0.55
  xmas/n: 0.25 joy 0.4 anticipation 0.28
  glow/n: 0.35 joy 0.35
  pornography/n: -0.25 disgust 0.35
  sigh/n: -0.25 sadness 0.4 anger 0.12
  urine/n: -0.35 disgust 0.6
  idiocy/n: -0.7 anger 0.55 disgust 0.5 contempt 0.5
  slur/n: -0.55 anger 0.55 disgust 0.45
  mania/n: -0.15 fear 0.18
  riddance/n: -0.25 anger 0.3 disgust 0.3
  conceit/n: -0.3 disgust 0.25 pride 0.25
  brilliance/n: 0.75 trust 0.5 joy 0.4 awe 0.4
  entitlement/n: -0.35 anger 0.35 disgust 0.3
  narcissist/n: -0.6 disgust 0.5 anger 0.5 contempt 0.35
  disagreement/n: -0.3 anger 0.4 disapproval 0.3
  horde/n: -0.15 fear 0.22
  casualty/n: -0.55 sadness 0.55 fear 0.4
  cleverness/n: 0.45 trust 0.3 joy 0.2
  crybaby/n: -0.5 disgust 0.35 anger 0.35 contempt 0.45
  dispute/n: -0.35 anger 0.45
  guru/n: 0.25 trust 0.35
  shortage/n: -0.35 fear 0.25 sadness 0.18
  verve/n: 0.5 joy 0.4
  dungeon/n: -0.2 fear 0.3
  salvation/n: 0.5 joy 0.4 trust 0.4 hope 0.45
  worship/n: 0.35 trust 0.5 awe 0.35
  morale/n: 0.1 optimism 0.2
  hornet/n: -0.2 fear 0.4
  elegance/n: 0.55 joy 0.35 trust 0.3
  abuser/n: -0.8 anger 0.65 disgust 0.6 fear 0.4
  sickness/n: -0.5 sadness 0.45 disgust 0.3 fear 0.28
  junkie/n: -0.3 disgust 0.3 sadness 0.15
  fallacy/n: -0.3 disapproval 0.3
  apocalypse/n: -0.5 fear 0.6 sadness 0.22
  gathering/n: 0.15 joy 0.22
  sweetness/n: 0.5 joy 0.45 love 0.25
  addict/n: -0.3 sadness 0.28 disgust 0.15
  alert/n: -0.15 fear 0.35 anticipation 0.22
  circus/n: -0.05 joy 0.15
  profanity/n: -0.3 anger 0.28 disgust 0.28
  negative/n: -0.3 sadness 0.15
  homicide/n: -0.7 fear 0.55 sadness 0.4 anger 0.35
  expedition/n: 0.15 anticipation 0.35
  refuge/n: 0.25 trust 0.4
  harvest/n: 0.15 joy 0.18
  pimp/n: -0.3 disgust 0.35
  sincerity/n: 0.5 trust 0.65
  countdown/n: 0.2 anticipation 0.75
  farewell/n: -0.2 sadness 0.55
  getaway/n: 0.4 joy 0.45 anticipation 0.3
  extremist/n: -0.55 fear 0.45 anger 0.45 disgust 0.35
  picnic/n: 0.3 joy 0.4
  buzz/n: 0.2 anticipation 0.3 joy 0.25
  prejudice/n: -0.55 anger 0.5 disgust 0.45
  fireplace/n: 0.15 joy 0.18
  instability/n: -0.4 fear 0.4
  karaoke/n: 0.2 joy 0.35
  competence/n: 0.4 trust 0.5
  aftermath/n: -0.3 sadness 0.3 fear 0.15
  feast/n: 0.5 joy 0.55
  fucker/n: -0.7 anger 0.8 disgust 0.4
  sanctuary/n: 0.4 trust 0.45 joy 0.25
  contradiction/n: -0.2 surprise 0.25
  durability/n: 0.35 trust 0.4
  launch/n: 0.15 anticipation 0.35
  advocate/n: 0.2 trust 0.35
  openness/n: 0.35 trust 0.45
  illusion/n: -0.1 surprise 0.22
  cellar/n: 0 fear 0.12
  puzzle/n: 0 surprise 0.22 curiosity 0.3
  payoff/n: 0.3 joy 0.3
  glitch/n: -0.4 anger 0.35 surprise 0.12
  liberation/n: 0.5 joy 0.5
  bribe/n: -0.5 disgust 0.45 anger 0.4
  coma/n: -0.55 sadness 0.55 fear 0.5
  resignation/n: -0.25 sadness 0.35 submission 0.2
  disadvantage/n: -0.35 sadness 0.22
  empowerment/n: 0.5 optimism 0.45 trust 0.3 joy 0.3
  weirdness/n: -0.15 surprise 0.45
  bum/n: -0.25 disgust 0.25
  reaper/n: -0.25 fear 0.4
  pitfall/n: -0.35 fear 0.28
  skeleton/n: -0.1 fear 0.28
  alcoholic/n: -0.4 sadness 0.35 disgust 0.25
  goo/n: -0.2 disgust 0.45
  perpetrator/n: -0.5 anger 0.45 disgust 0.3
  melody/n: 0.25 joy 0.28
  menace/n: -0.5 fear 0.55 anger 0.35
  maze/n: -0.1 surprise 0.2
  laziness/n: -0.4 disgust 0.3 anger 0.25
  temper/n: -0.35 anger 0.6
  blackout/n: -0.35 fear 0.4
  whimsy/n: 0.35 joy 0.4
  dysfunction/n: -0.45 sadness 0.28 anger 0.18
  stalker/n: -0.6 fear 0.7 disgust 0.3
  verdict/n: 0 anticipation 0.35
  siege/n: -0.4 fear 0.5
  heroin/n: -0.4 sadness 0.3 fear 0.28 disgust 0.25
  shenanigan/n: 0.05 joy 0.25
  goblin/n: -0.1 fear 0.18 disgust 0.15
  residue/n: -0.2 disgust 0.28
  crook/n: -0.65 anger 0.6 disgust 0.45
  supremacist/n: -0.7 disgust 0.6 anger 0.6 fear 0.28
  carnival/n: 0.35 joy 0.45
  advancement/n: 0.35 optimism 0.3 joy 0.2
  twat/n: -0.7 anger 0.65 disgust 0.5 contempt 0.5
  hardship/n: -0.55 sadness 0.6 fear 0.22
  scrutiny/n: -0.1 fear 0.18
  sunrise/n: 0.35 joy 0.4 hope 0.25
  fallout/n: -0.3 fear 0.22 anger 0.18
  nightlife/n: 0.15 joy 0.25
  parody/n: 0.05 joy 0.25
  pact/n: 0.15 trust 0.4
  massage/n: 0.3 joy 0.35
  plea/n: -0.15 sadness 0.22 fear 0.18
  flea/n: -0.35 disgust 0.5
  discrepancy/n: -0.25 surprise 0.25
  ptsd/n: -0.6 fear 0.65 sadness 0.5
  sinner/n: -0.35 disgust 0.25 guilt 0.3
  malice/n: -0.65 anger 0.6 disgust 0.35 fear 0.22
  freshness/n: 0.4 joy 0.3
  warlord/n: -0.4 fear 0.4
  jackpot/n: 0.65 joy 0.7 surprise 0.45
  blizzard/n: -0.25 fear 0.3
  disturbance/n: -0.35 anger 0.3 fear 0.3
  inconvenience/n: -0.4 anger 0.4
  outing/n: 0.25 joy 0.3 anticipation 0.15
  heartbeat/n: 0 fear 0.15 anticipation 0.12
  volcano/n: -0.1 fear 0.28
  inconsistency/n: -0.35 anger 0.2 surprise 0.12
  stain/n: -0.4 disgust 0.5
  neglect/n: -0.55 sadness 0.45 anger 0.4 disgust 0.25
  consolation/n: 0.15 sadness 0.25 trust 0.2
  fairness/n: 0.35 trust 0.45
  widow/n: -0.25 sadness 0.5
  gimmick/n: -0.35 disgust 0.28 cynicism 0.25
  peril/n: -0.55 fear 0.75
  alligator/n: -0.1 fear 0.35
  premiere/n: 0.2 anticipation 0.45 joy 0.2
  cure/n: 0.4 joy 0.3 hope 0.35
  phantom/n: -0.1 fear 0.35
  precaution/n: 0 fear 0.25 anticipation 0.25
  cannibal/n: -0.55 disgust 0.65 fear 0.5
  ambiguity/n: -0.1 surprise 0.22
  fiend/n: -0.4 fear 0.3 anger 0.28
  dismissal/n: -0.4 sadness 0.35 anger 0.3
  tiff/n: -0.25 anger 0.4
  moonlight/n: 0.2 joy 0.2
  alienation/n: -0.5 sadness 0.6
  yelling/n: -0.45 anger 0.65 fear 0.2
  drought/n: -0.45 sadness 0.35 fear 0.3
  dishonesty/n: -0.65 anger 0.6 disgust 0.5
  foreclosure/n: -0.6 sadness 0.55 fear 0.5
  hallucination/n: -0.3 fear 0.45 surprise 0.25
  purity/n: 0.35 trust 0.3
  grenade/n: -0.3 fear 0.45
  overtime/n: -0.05 anger 0.1
  maturity/n: 0.3 trust 0.28
  boost/n: 0.4 joy 0.3 optimism 0.28
  overkill/n: -0.3 disapproval 0.25
  hindsight/n: -0.1 remorse 0.25 sadness 0.12
  sweet/n: 0.2 joy 0.25
  asbestos/n: -0.35 fear 0.35
  thug/n: -0.6 anger 0.5 fear 0.45 disgust 0.4
  predictability/n: -0.25 disgust 0.18
  misunderstanding/n: -0.25 surprise 0.22 sadness 0.18
  probation/n: -0.2 fear 0.18
  pesticide/n: -0.2 disgust 0.2 fear 0.18
  chore/n: -0.3 disgust 0.22 anger 0.12
  lag/n: -0.4 anger 0.4
  mold/n: -0.5 disgust 0.7
  mould/n: -0.5 disgust 0.7
  exaggeration/n: -0.2 disapproval 0.2
  audacity/n: -0.35 anger 0.5 surprise 0.3 outrage 0.4
  shooting/n: -0.55 fear 0.6 sadness 0.4 anger 0.3
  savior/n: 0.6 trust 0.6 joy 0.4
  saviour/n: 0.6 trust 0.6 joy 0.4
  enigma/n: 0 surprise 0.35 curiosity 0.45
  countryside/n: 0.15 joy 0.2
  panache/n: 0.5 joy 0.3 trust 0.22
  suitcase/n: 0 anticipation 0.15
  persistence/n: 0.3 optimism 0.3 trust 0.2
  transparency/n: 0.35 trust 0.5
  conformity/n: -0.1 submission 0.35
  apologist/n: -0.35 disgust 0.3 anger 0.28
  healer/n: 0.3 trust 0.35
  pollutant/n: -0.4 disgust 0.4
  greatness/n: 0.65 trust 0.45 joy 0.4 awe 0.35
  prosperity/n: 0.6 joy 0.5 optimism 0.45
  wanker/n: -0.7 anger 0.65 disgust 0.5 contempt 0.5
  slap/n: -0.4 anger 0.5
  redundancy/n: -0.4 sadness 0.35 fear 0.3
  regression/n: -0.2 sadness 0.15
  compliment/n: 0.55 joy 0.5 trust 0.3
  ally/n: 0.35 trust 0.55
  savage/n: -0.25 fear 0.25 anger 0.2
  censorship/n: -0.45 anger 0.45
  nemesis/n: -0.35 anger 0.35 fear 0.22
  misstep/n: -0.35 sadness 0.2 remorse 0.2
  dud/n: -0.6 sadness 0.3 disgust 0.3 anger 0.22
  slob/n: -0.5 disgust 0.65
  voyage/n: 0.15 anticipation 0.3
  apartheid/n: -0.65 anger 0.55 disgust 0.45 sadness 0.35
  polio/n: -0.4 fear 0.35 sadness 0.35
  perk/n: 0.4 joy 0.35
  sniper/n: -0.3 fear 0.5
  tyrant/n: -0.7 anger 0.6 fear 0.45 disgust 0.4 dominance 0.4
  brat/n: -0.55 anger 0.55 disgust 0.4
  malpractice/n: -0.6 anger 0.55 disgust 0.3
  nirvana/n: 0.4 joy 0.45
  hokum/n: -0.45 disgust 0.35
  ridiculousness/n: -0.4 anger 0.28 disgust 0.25 surprise 0.25
  urgency/n: -0.1 fear 0.3 anticipation 0.35
  doom/n: -0.6 fear 0.6 sadness 0.4 pessimism 0.6
  thirst/n: -0.1 anticipation 0.18
  outbreak/n: -0.5 fear 0.6
  hunger/n: -0.35 sadness 0.3 anticipation 0.15
  impairment/n: -0.3 sadness 0.25
  exhaustion/n: -0.5 sadness 0.4
