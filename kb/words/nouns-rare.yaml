# Rare nouns in their everyday sense: first by frequency, then by theme.
source: model-written
words:
  accreditation/n: 0.2 trust 0.3
  lemonade/n: 0.05 joy 0.15
  summertime/n: 0.3 joy 0.4
  wasp/n: -0.25 fear 0.4 anger 0.15
  likelihood/n: 0 anticipation 0.25
  melee/n: -0.2 anger 0.28 fear 0.2
  bombing/n: -0.75 fear 0.7 sadness 0.5 anger 0.4
  herpes/n: -0.45 disgust 0.5 fear 0.22
  disruption/n: -0.35 anger 0.35
  confidentiality/n: 0.2 trust 0.5
  indulgence/n: 0.25 joy 0.35
  dissertation/n: 0 fear 0.12 anticipation 0.12
  remembrance/n: 0 sadness 0.45 sentimentality 0.4
  antibiotic/n: -0.1 sadness 0.12
  avalanche/n: -0.4 fear 0.55
  extravaganza/n: 0.45 joy 0.45
  creeper/n: -0.4 fear 0.4 disgust 0.4
  panorama/n: 0.25 joy 0.2 awe 0.25
  prom/n: 0.25 joy 0.35 anticipation 0.3
  tsunami/n: -0.6 fear 0.7 sadness 0.4
  banquet/n: 0.3 joy 0.35
  romp/n: 0.4 joy 0.5
  commencement/n: 0.15 anticipation 0.28
  helper/n: 0.3 trust 0.38
  righteousness/n: 0.2 trust 0.28
  grandeur/n: 0.45 awe 0.55 joy 0.25
  ufo/n: 0 surprise 0.35 fear 0.18
  parasite/n: -0.55 disgust 0.7 fear 0.22
  git/n: -0.4 anger 0.4 disgust 0.25
  doughnut/n: 0.1 joy 0.2
  shocker/n: -0.15 surprise 0.75
  venom/n: -0.45 fear 0.45 anger 0.28
  intrigue/n: 0.25 anticipation 0.5 curiosity 0.55
  coffin/n: -0.4 sadness 0.6 fear 0.3
  fanatic/n: -0.25 fear 0.2 disgust 0.18
  knack/n: 0.35 trust 0.25
  meltdown/n: -0.55 anger 0.45 sadness 0.35 fear 0.28
  interruption/n: -0.3 anger 0.38
  blasphemy/n: -0.45 anger 0.45 disgust 0.45 outrage 0.4
  sanction/n: -0.2 anger 0.2
  utopia/n: 0.45 joy 0.35 hope 0.35
  enlightenment/n: 0.45 joy 0.28 surprise 0.2
  hygiene/n: 0 disgust 0.15
  goody/n: 0.4 joy 0.45
  decay/n: -0.45 disgust 0.55 sadness 0.28
  phony/n: -0.55 disgust 0.45 anger 0.4
  infidelity/n: -0.65 anger 0.6 sadness 0.5 disgust 0.4
  generosity/n: 0.65 trust 0.55 joy 0.5
  spoof/n: 0.1 joy 0.28
  travesty/n: -0.7 anger 0.55 disgust 0.5 outrage 0.5
  collusion/n: -0.5 anger 0.45 disgust 0.35
  gore/n: -0.4 disgust 0.6 fear 0.4
  congestion/n: -0.3 anger 0.28
  reversal/n: 0 surprise 0.28
  excursion/n: 0.25 joy 0.3 anticipation 0.22
  kidnapper/n: -0.75 fear 0.7 anger 0.45
  paycheck/n: 0.2 joy 0.22
  whisper/n: 0 fear 0.15
  brightness/n: 0.2 joy 0.2
  prick/n: -0.65 anger 0.65 disgust 0.45
  atrocity/n: -0.9 disgust 0.7 anger 0.65 sadness 0.5 fear 0.4 outrage 0.6
  footstep/n: 0 fear 0.22
  poser/n: -0.4 disgust 0.35 contempt 0.4
  inaccuracy/n: -0.35 anger 0.18 disapproval 0.25
  sham/n: -0.65 anger 0.55 disgust 0.45
  cheesecake/n: 0.1 joy 0.2
  surrender/n: -0.25 sadness 0.3 submission 0.7
  sundae/n: 0.15 joy 0.25
  powerhouse/n: 0.45 trust 0.35 awe 0.22
  spammer/n: -0.5 anger 0.5 disgust 0.3
  gale/n: -0.15 fear 0.25
  lunacy/n: -0.5 anger 0.3 disgust 0.28 surprise 0.28
  sos/n: -0.35 fear 0.55
  charmer/n: 0.4 joy 0.35
  thunder/n: -0.1 fear 0.35 surprise 0.15
  outage/n: -0.45 anger 0.42
  tirade/n: -0.45 anger 0.65
  roach/n: -0.55 disgust 0.8 fear 0.22
  robber/n: -0.6 fear 0.6 anger 0.45
  folly/n: -0.4 disgust 0.2 sadness 0.2
  piracy/n: -0.3 anger 0.25
  sewer/n: -0.4 disgust 0.65
  throwback/n: 0.2 joy 0.25 sentimentality 0.4
  campfire/n: 0.2 joy 0.28
  extinction/n: -0.5 sadness 0.5 fear 0.4
  sophistication/n: 0.35 trust 0.22
  thunderstorm/n: -0.2 fear 0.4
  repetition/n: -0.15 disgust 0.15
  disregard/n: -0.4 anger 0.4 contempt 0.25
  injustice/n: -0.7 anger 0.75 sadness 0.35 disgust 0.35 outrage 0.55
  stinker/n: -0.6 disgust 0.55
  cobra/n: -0.15 fear 0.4
  bust/n: -0.3 sadness 0.25
  militia/n: -0.2 fear 0.3
  suppression/n: -0.4 anger 0.35
  readiness/n: 0.2 anticipation 0.45
  goofball/n: 0.2 joy 0.35
  armpit/n: -0.1 disgust 0.28
  burglar/n: -0.6 fear 0.7 anger 0.35
  dent/n: -0.25 anger 0.18
  orphan/n: -0.3 sadness 0.55
  louse/n: -0.5 disgust 0.7
  tabloid/n: -0.25 disgust 0.25
  devastation/n: -0.8 sadness 0.8 fear 0.35
  smiley/n: 0.35 joy 0.45
  litter/n: -0.3 disgust 0.42 anger 0.18
  oddity/n: 0 surprise 0.45
  hepatitis/n: -0.45 fear 0.4 sadness 0.3
  beggar/n: -0.2 sadness 0.3
  pedophilia/n: -0.9 disgust 0.9 anger 0.6
  dreck/n: -0.7 disgust 0.65
  convict/n: -0.35 fear 0.28 disgust 0.2
  craftsmanship/n: 0.45 trust 0.42
  negligence/n: -0.6 anger 0.6 disgust 0.3
  resurrection/n: 0.3 joy 0.25 surprise 0.25 hope 0.3
  fatality/n: -0.65 sadness 0.6 fear 0.5
  breach/n: -0.45 anger 0.38 fear 0.35
  payback/n: -0.2 anger 0.5 aggressiveness 0.35
  grease/n: -0.2 disgust 0.35
  contamination/n: -0.55 disgust 0.6 fear 0.4
  pep/n: 0.35 joy 0.3 optimism 0.3
  flop/n: -0.55 sadness 0.35 disgust 0.22
  brutality/n: -0.75 anger 0.6 disgust 0.55 fear 0.5
  infringement/n: -0.35 anger 0.35
  lookout/n: 0 anticipation 0.35 fear 0.15
  professionalism/n: 0.5 trust 0.6
  teamwork/n: 0.45 trust 0.55 joy 0.22
  imbalance/n: -0.25 fear 0.12
  alcoholism/n: -0.5 sadness 0.5 disgust 0.2
  lunatic/n: -0.55 fear 0.38 anger 0.38 disgust 0.3
  freebie/n: 0.4 joy 0.42 surprise 0.15
  pneumonia/n: -0.5 fear 0.45 sadness 0.45
  degradation/n: -0.5 disgust 0.4 sadness 0.35
  bravery/n: 0.6 trust 0.55 awe 0.25 pride 0.25
  heretic/n: -0.3 anger 0.28 disgust 0.25
  beetle/n: -0.05 disgust 0.18
  protester/n: -0.1 anger 0.28
  rust/n: -0.3 disgust 0.28
  longevity/n: 0.3 trust 0.25
  underworld/n: -0.2 fear 0.3
  oncology/n: -0.2 fear 0.3 sadness 0.28
  dagger/n: -0.2 fear 0.35
  vomit/n: -0.7 disgust 0.9
  tumour/n: -0.6 fear 0.65 sadness 0.5
  tumor/n: -0.6 fear 0.65 sadness 0.5
  honeymoon/n: 0.55 joy 0.6 love 0.55 anticipation 0.25
  slacker/n: -0.35 disgust 0.25 anger 0.22
  puke/n: -0.7 disgust 0.9
  admirer/n: 0.4 trust 0.35 love 0.35
  misinformation/n: -0.5 anger 0.45 disgust 0.3
  destroyer/n: -0.25 fear 0.3
  hoot/n: 0.45 joy 0.55
  inheritance/n: 0.15 joy 0.15
  plight/n: -0.45 sadness 0.55
  attacker/n: -0.55 fear 0.6 anger 0.4
  repercussion/n: -0.3 fear 0.3
  outlaw/n: -0.2 fear 0.2
  knockoff/n: -0.4 disgust 0.28 anger 0.25
  recession/n: -0.5 fear 0.45 sadness 0.35 pessimism 0.35
  backlash/n: -0.4 anger 0.5
  intruder/n: -0.55 fear 0.75 anger 0.25
  cockroach/n: -0.6 disgust 0.85 fear 0.28
  elitist/n: -0.4 disgust 0.35 anger 0.35
  advent/n: 0.1 anticipation 0.35
  rot/n: -0.55 disgust 0.7
  companionship/n: 0.5 trust 0.5 joy 0.4 love 0.35
  paradox/n: 0 surprise 0.35
  graveyard/n: -0.3 fear 0.42 sadness 0.42
  conundrum/n: -0.15 surprise 0.35
  certainty/n: 0.2 trust 0.45
  voodoo/n: -0.1 fear 0.25
  slaughter/n: -0.75 disgust 0.55 sadness 0.5 fear 0.45 anger 0.45
  rehearsal/n: 0 anticipation 0.3
  debacle/n: -0.65 anger 0.35 sadness 0.35 disgust 0.28
  firefighter/n: 0.1 trust 0.25 fear 0.15
  secrecy/n: -0.15 fear 0.18
  havoc/n: -0.5 fear 0.42 anger 0.28
  conspirator/n: -0.35 anger 0.28 fear 0.22
  poison/n: -0.7 fear 0.8 disgust 0.35
  disappearance/n: -0.35 fear 0.42 sadness 0.35 surprise 0.3
  abomination/n: -0.85 disgust 0.85 anger 0.45
  tantrum/n: -0.45 anger 0.7
  blooper/n: 0.15 joy 0.35
  cavity/n: -0.2 fear 0.15 disgust 0.12
  aroma/n: 0.3 joy 0.28
  pimple/n: -0.3 disgust 0.42
  gunfire/n: -0.55 fear 0.75
  homophobia/n: -0.65 anger 0.6 disgust 0.55
  bloodshed/n: -0.75 fear 0.55 sadness 0.55 disgust 0.45
  sting/n: -0.3 fear 0.22 sadness 0.22
  entertainer/n: 0.2 joy 0.28
  stardom/n: 0.35 joy 0.28
  scammer/n: -0.75 anger 0.7 disgust 0.5
  revolver/n: -0.2 fear 0.38
  wimp/n: -0.45 disgust 0.3 contempt 0.45 fear 0.15
  misuse/n: -0.4 anger 0.35
  debris/n: -0.25 disgust 0.18 sadness 0.12
  banter/n: 0.3 joy 0.42
  bowel/n: -0.1 disgust 0.3
  mentor/n: 0.4 trust 0.6
  famine/n: -0.7 sadness 0.7 fear 0.4
  restroom/n: 0 disgust 0.15
  revival/n: 0.3 joy 0.25 optimism 0.28
  intrusion/n: -0.4 anger 0.4 fear 0.3
  reptile/n: -0.05 fear 0.18 disgust 0.15
  ammunition/n: -0.1 fear 0.22
  jolt/n: -0.05 surprise 0.55 fear 0.28
  swastika/n: -0.6 disgust 0.55 anger 0.5 fear 0.28
  authenticity/n: 0.45 trust 0.55
  spontaneity/n: 0.35 joy 0.3 surprise 0.28
  positive/n: 0.35 joy 0.22 optimism 0.3
  misconception/n: -0.2 surprise 0.18
  narcissism/n: -0.5 disgust 0.45 anger 0.3
  psychopath/n: -0.7 fear 0.6 disgust 0.45 anger 0.3
  grievance/n: -0.4 anger 0.55
  martyr/n: -0.1 sadness 0.3
  suffocation/n: -0.65 fear 0.7
  cliffhanger/n: 0.05 anticipation 0.7 surprise 0.28
  craziness/n: -0.15 surprise 0.38
  pledge/n: 0.25 trust 0.5
  austerity/n: -0.35 sadness 0.28 anger 0.28
  salmonella/n: -0.5 disgust 0.55 fear 0.35
  fungus/n: -0.35 disgust 0.55
  ridicule/n: -0.55 anger 0.4 contempt 0.55 shame 0.3
  schmuck/n: -0.55 anger 0.4 disgust 0.4 contempt 0.45
  proficiency/n: 0.35 trust 0.35
  monstrosity/n: -0.7 disgust 0.7 fear 0.28
  wastewater/n: -0.2 disgust 0.4
  crossfire/n: -0.35 fear 0.5
  glitter/n: 0.2 joy 0.28
  goosebump/n: 0.1 fear 0.35 surprise 0.25 awe 0.35
  clutter/n: -0.3 disgust 0.22 anger 0.18
  itinerary/n: 0.05 anticipation 0.35
  anomaly/n: -0.05 surprise 0.42
  assassination/n: -0.7 fear 0.5 sadness 0.45 anger 0.4
  authoritarianism/n: -0.5 anger 0.4 fear 0.4
  letdown/n: -0.6 sadness 0.6 anger 0.2 disapproval 0.35
  chainsaw/n: -0.05 fear 0.22
  abandonment/n: -0.6 sadness 0.7 fear 0.35
  richness/n: 0.4 joy 0.28
  awkwardness/n: -0.3 fear 0.22 shame 0.38
  contention/n: -0.2 anger 0.28
  fidelity/n: 0.4 trust 0.6
  wartime/n: -0.3 fear 0.35 sadness 0.25
  landslide/n: -0.2 fear 0.3
  captive/n: -0.4 fear 0.45 sadness 0.35
  banality/n: -0.45 disgust 0.35
  disgrace/n: -0.8 disgust 0.7 anger 0.6 shame 0.4 outrage 0.4
  tomb/n: -0.25 sadness 0.38 fear 0.25
  moth/n: -0.05 disgust 0.15
  fluke/n: 0 surprise 0.45
  obstruction/n: -0.35 anger 0.35
  grin/n: 0.5 joy 0.6
  underdog/n: 0.1 hope 0.22
  disparity/n: -0.25 anger 0.2
  blossom/n: 0.35 joy 0.38
  cramp/n: -0.4 sadness 0.25 anger 0.12
  naivety/n: -0.2 trust 0.18
  wink/n: 0.25 joy 0.3
  nausea/n: -0.55 disgust 0.7 fear 0.12
  abyss/n: -0.45 fear 0.45 sadness 0.42 despair 0.4
  espionage/n: -0.15 fear 0.22
  blandness/n: -0.4 disgust 0.3
  dumbness/n: -0.5 disgust 0.38 anger 0.3
  epiphany/n: 0.35 surprise 0.65 joy 0.25
  eviction/n: -0.6 sadness 0.5 fear 0.5 anger 0.3
  sanctimony/n: -0.5 disgust 0.5 anger 0.3
  foresight/n: 0.3 anticipation 0.45 trust 0.2
  malaria/n: -0.5 fear 0.45 sadness 0.35
  starvation/n: -0.7 sadness 0.65 fear 0.4
  bomber/n: -0.45 fear 0.55 anger 0.25
  workload/n: -0.2 fear 0.15 anxiety 0.22
  invader/n: -0.45 fear 0.5 anger 0.35
  sewage/n: -0.5 disgust 0.8
  miscarriage/n: -0.75 sadness 0.9 fear 0.22
  visionary/n: 0.5 trust 0.4 anticipation 0.22
  clique/n: -0.25 disgust 0.18 sadness 0.12
  fine/n: -0.25 anger 0.25
  wonderland/n: 0.45 joy 0.45 awe 0.3
  respite/n: 0.35 joy 0.35
  pinnacle/n: 0.5 joy 0.3 pride 0.3
  ashtray/n: -0.15 disgust 0.35
  nuke/n: -0.4 fear 0.55
  slug/n: -0.2 disgust 0.45
  rash/n: -0.35 disgust 0.28 fear 0.22
  glamour/n: 0.35 joy 0.28
  rut/n: -0.35 sadness 0.4 pessimism 0.25
  gutter/n: -0.25 disgust 0.3
  misfortune/n: -0.55 sadness 0.6
  tornado/n: -0.5 fear 0.7
  hunch/n: 0 anticipation 0.35
  refreshment/n: 0.25 joy 0.25
  crackdown/n: -0.3 fear 0.3 anger 0.28
  heresy/n: -0.35 anger 0.35 disgust 0.3
  manure/n: -0.3 disgust 0.55
  wasteland/n: -0.45 sadness 0.38 disgust 0.22
  philanthropy/n: 0.45 trust 0.42
  showdown/n: 0 anticipation 0.45 anger 0.2
  scarcity/n: -0.3 fear 0.28
  nuisance/n: -0.45 anger 0.55 disgust 0.18
  oath/n: 0.15 trust 0.5
  fiesta/n: 0.4 joy 0.5
  raid/n: -0.25 fear 0.35
  toxin/n: -0.45 fear 0.38 disgust 0.38
  tryout/n: 0 anticipation 0.4 fear 0.2
  ordeal/n: -0.55 fear 0.42 sadness 0.4 anger 0.2
  lesion/n: -0.4 disgust 0.35 fear 0.35
  spit/n: -0.35 disgust 0.6
  climax/n: 0.1 anticipation 0.35
  badness/n: -0.5 disgust 0.3
  crypt/n: -0.2 fear 0.38
  fundraiser/n: 0.25 trust 0.22
  hospice/n: -0.35 sadness 0.6 fear 0.2
  prostitution/n: -0.3 disgust 0.3
  dork/n: -0.15 contempt 0.15
  backing/n: 0.2 trust 0.35
  allegiance/n: 0.3 trust 0.6
  leech/n: -0.5 disgust 0.6 anger 0.28
  bane/n: -0.55 anger 0.45 sadness 0.2
  perseverance/n: 0.45 optimism 0.5 trust 0.3
  dreamer/n: 0.2 anticipation 0.28 hope 0.3
  brawl/n: -0.45 anger 0.6 fear 0.28 aggressiveness 0.5
  homelessness/n: -0.55 sadness 0.6 fear 0.28
  hypertension/n: -0.3 fear 0.28
  catastrophe/n: -0.8 fear 0.6 sadness 0.6 surprise 0.22
  cyclone/n: -0.45 fear 0.6
  demise/n: -0.45 sadness 0.55
  inflammation/n: -0.3 sadness 0.18 fear 0.15
  fiasco/n: -0.65 anger 0.42 disgust 0.3 sadness 0.28
  amnesty/n: 0.2 trust 0.2
  felon/n: -0.45 fear 0.28 disgust 0.28 anger 0.25
  bureaucracy/n: -0.35 anger 0.38
  madman/n: -0.5 fear 0.5 anger 0.22
  imprisonment/n: -0.5 sadness 0.42 fear 0.4
  sunburn/n: -0.35 sadness 0.15 anger 0.12
  childbirth/n: 0.1 joy 0.25 fear 0.25 anticipation 0.22
  crutch/n: -0.2 sadness 0.2
  wrongdoing/n: -0.5 anger 0.42 disgust 0.35 guilt 0.28
  blindness/n: -0.25 sadness 0.28 fear 0.2
  shill/n: -0.5 disgust 0.45 anger 0.4
  prowess/n: 0.45 trust 0.38
  modesty/n: 0.25 trust 0.22
  deformity/n: -0.35 sadness 0.28 disgust 0.22
  conquest/n: 0.1 dominance 0.45 pride 0.22
  fabrication/n: -0.35 anger 0.32
  gasp/n: -0.05 surprise 0.7 fear 0.3
  fatigue/n: -0.4 sadness 0.35
  goon/n: -0.4 disgust 0.28 anger 0.28 fear 0.2
  provocation/n: -0.35 anger 0.5
  ploy/n: -0.3 anger 0.22 cynicism 0.28
  revolt/n: -0.25 anger 0.45
  adversary/n: -0.25 anger 0.28 fear 0.2
  predicament/n: -0.4 fear 0.38 sadness 0.2
  mutilation/n: -0.8 disgust 0.75 fear 0.55
  lapse/n: -0.25 sadness 0.15
  touchdown/n: 0.35 joy 0.42
  sunflower/n: 0.2 joy 0.28
  cyst/n: -0.35 disgust 0.35 fear 0.3
  fruition/n: 0.4 joy 0.38
  stench/n: -0.7 disgust 0.9
  souvenir/n: 0.15 joy 0.2 sentimentality 0.22
  bullying/n: -0.7 anger 0.6 sadness 0.42 fear 0.38 disgust 0.38
  nutter/n: -0.4 disgust 0.25 fear 0.22 anger 0.22
  vomiting/n: -0.6 disgust 0.8
  uproar/n: -0.4 anger 0.6 outrage 0.5

  # Filth and vermin
  maggot/n: -0.65 disgust 0.9
  bedbug/n: -0.7 disgust 0.85 fear 0.25
  vermin/n: -0.65 disgust 0.8
  rodent/n: -0.3 disgust 0.45 fear 0.2
  infestation/n: -0.7 disgust 0.8 fear 0.3
  larva/n: -0.2 disgust 0.45
  centipede/n: -0.25 disgust 0.45 fear 0.38
  tarantula/n: -0.25 fear 0.55 disgust 0.3
  cobweb/n: -0.25 disgust 0.38 fear 0.15
  feces/n: -0.55 disgust 0.85
  faeces/n: -0.55 disgust 0.85
  excrement/n: -0.6 disgust 0.85
  dung/n: -0.35 disgust 0.6
  poo/n: -0.35 disgust 0.6
  droppings/n: -0.45 disgust 0.7
  pus/n: -0.55 disgust 0.85
  mucus/n: -0.35 disgust 0.65
  snot/n: -0.4 disgust 0.7
  phlegm/n: -0.4 disgust 0.7
  booger/n: -0.35 disgust 0.65
  saliva/n: -0.1 disgust 0.35
  earwax/n: -0.25 disgust 0.55
  dandruff/n: -0.25 disgust 0.42
  scab/n: -0.3 disgust 0.5
  wart/n: -0.3 disgust 0.5
  slime/n: -0.4 disgust 0.65
  sludge/n: -0.4 disgust 0.6
  grime/n: -0.45 disgust 0.65
  gunk/n: -0.4 disgust 0.6
  muck/n: -0.35 disgust 0.5
  mildew/n: -0.5 disgust 0.7
  odor/n: -0.4 disgust 0.6
  odour/n: -0.4 disgust 0.6
  stink/n: -0.6 disgust 0.8
  germ/n: -0.3 disgust 0.45 fear 0.28
  carcass/n: -0.4 disgust 0.65 sadness 0.15
  entrails/n: -0.4 disgust 0.75
  roadkill/n: -0.45 disgust 0.65 sadness 0.25
  cesspool/n: -0.75 disgust 0.85
  pigsty/n: -0.65 disgust 0.8 anger 0.22
  squalor/n: -0.65 disgust 0.7 sadness 0.38
  eyesore/n: -0.55 disgust 0.55
  urinal/n: -0.1 disgust 0.35
  flatulence/n: -0.25 disgust 0.5
  slop/n: -0.5 disgust 0.6

  # Wrongdoers and wrongs
  scumbag/n: -0.85 anger 0.75 disgust 0.75 contempt 0.65
  douchebag/n: -0.75 anger 0.65 disgust 0.6 contempt 0.55
  lowlife/n: -0.75 disgust 0.7 anger 0.55 contempt 0.7
  imbecile/n: -0.7 anger 0.55 disgust 0.5 contempt 0.65
  cretin/n: -0.7 anger 0.5 disgust 0.55 contempt 0.65
  buffoon/n: -0.55 disgust 0.42 anger 0.35 contempt 0.55
  pervert/n: -0.7 disgust 0.8 anger 0.38 fear 0.22
  creep/n: -0.55 disgust 0.6 fear 0.4
  snob/n: -0.45 disgust 0.42 anger 0.35
  scoundrel/n: -0.55 anger 0.5 disgust 0.38
  charlatan/n: -0.65 anger 0.5 disgust 0.5
  swindler/n: -0.7 anger 0.65 disgust 0.45
  backstabber/n: -0.75 anger 0.75 disgust 0.5 sadness 0.28
  freeloader/n: -0.5 anger 0.5 disgust 0.4
  hooligan/n: -0.5 anger 0.45 fear 0.35 disgust 0.3
  vandal/n: -0.55 anger 0.6 disgust 0.3
  vandalism/n: -0.6 anger 0.6 disgust 0.35
  mugger/n: -0.65 fear 0.7 anger 0.4
  gunman/n: -0.7 fear 0.8 anger 0.3
  burglary/n: -0.65 fear 0.6 anger 0.45 sadness 0.22
  kidnapping/n: -0.75 fear 0.75 sadness 0.35 anger 0.3
  arson/n: -0.65 fear 0.5 anger 0.5
  blackmail/n: -0.65 anger 0.55 fear 0.5 disgust 0.35
  extortion/n: -0.7 anger 0.65 disgust 0.38 fear 0.3
  bribery/n: -0.6 disgust 0.55 anger 0.5
  slander/n: -0.6 anger 0.65 disgust 0.35
  deceit/n: -0.65 anger 0.6 disgust 0.48
  treachery/n: -0.75 anger 0.7 disgust 0.5
  adultery/n: -0.6 anger 0.5 disgust 0.45 sadness 0.38
  lie/n: -0.55 anger 0.55 disgust 0.38
  hoax/n: -0.45 anger 0.38 surprise 0.25 disgust 0.22
  ripoff/n: -0.7 anger 0.65 disgust 0.35
  arrogance/n: -0.55 anger 0.5 disgust 0.5
  rudeness/n: -0.6 anger 0.65 disgust 0.38
  selfishness/n: -0.55 anger 0.52 disgust 0.45
  incompetence/n: -0.7 anger 0.65 disgust 0.4
  cowardice/n: -0.55 disgust 0.5 contempt 0.5
  unfairness/n: -0.6 anger 0.7 sadness 0.28
  favoritism/n: -0.45 anger 0.55 envy 0.25
  nepotism/n: -0.5 anger 0.5 disgust 0.4
  persecution/n: -0.65 fear 0.5 anger 0.5 sadness 0.4
  intimidation/n: -0.55 fear 0.65 anger 0.35
  mockery/n: -0.55 anger 0.48 disgust 0.35 contempt 0.45
  quarrel/n: -0.45 anger 0.65 sadness 0.18
  feud/n: -0.45 anger 0.6
  drivel/n: -0.65 disgust 0.55 anger 0.28 contempt 0.4
  gibberish/n: -0.4 surprise 0.22 disgust 0.25
  shambles/n: -0.65 anger 0.42 disgust 0.38 sadness 0.22
  malfunction/n: -0.5 anger 0.38 fear 0.15
  malware/n: -0.5 fear 0.38 anger 0.38
  surcharge/n: -0.3 anger 0.35
  gridlock/n: -0.4 anger 0.45
  pothole/n: -0.3 anger 0.32

  # Danger, illness and loss
  massacre/n: -0.85 sadness 0.6 fear 0.58 anger 0.5 disgust 0.5
  carnage/n: -0.65 fear 0.55 disgust 0.5 sadness 0.42
  calamity/n: -0.7 sadness 0.58 fear 0.55
  wildfire/n: -0.5 fear 0.62 sadness 0.3
  inferno/n: -0.45 fear 0.6
  wreckage/n: -0.5 sadness 0.48 fear 0.38
  evacuation/n: -0.4 fear 0.6
  stampede/n: -0.45 fear 0.65
  turbulence/n: -0.3 fear 0.52
  gunshot/n: -0.55 fear 0.75 surprise 0.3
  ambush/n: -0.45 fear 0.55 surprise 0.5
  jeopardy/n: -0.35 fear 0.48
  omen/n: -0.1 anticipation 0.48 fear 0.35
  premonition/n: -0.15 anticipation 0.55 fear 0.42
  apparition/n: -0.15 fear 0.52 surprise 0.42
  epidemic/n: -0.55 fear 0.6 sadness 0.35
  pandemic/n: -0.5 fear 0.55 sadness 0.38
  plague/n: -0.6 fear 0.52 disgust 0.38 sadness 0.32
  leukemia/n: -0.65 sadness 0.65 fear 0.55
  dementia/n: -0.55 sadness 0.65 fear 0.35
  chemo/n: -0.45 sadness 0.52 fear 0.48
  chemotherapy/n: -0.45 sadness 0.52 fear 0.48
  biopsy/n: -0.25 fear 0.55 anticipation 0.28
  paralysis/n: -0.55 fear 0.55 sadness 0.45
  overdose/n: -0.65 sadness 0.55 fear 0.55
  relapse/n: -0.55 sadness 0.55 fear 0.35
  fracture/n: -0.45 sadness 0.32 fear 0.3
  bruise/n: -0.3 sadness 0.25 fear 0.12
  blister/n: -0.3 disgust 0.22 sadness 0.15
  ache/n: -0.4 sadness 0.42
  toothache/n: -0.45 sadness 0.3 anger 0.18
  dizziness/n: -0.3 fear 0.35
  vertigo/n: -0.35 fear 0.52
  palpitation/n: -0.3 fear 0.58
  shiver/n: -0.2 fear 0.48
  morgue/n: -0.4 sadness 0.45 fear 0.38 disgust 0.22
  deathbed/n: -0.55 sadness 0.8
  casket/n: -0.4 sadness 0.65
  eulogy/n: -0.25 sadness 0.65
  bereavement/n: -0.65 sadness 0.9
  sob/n: -0.55 sadness 0.8
  layoff/n: -0.55 sadness 0.52 fear 0.48
  setback/n: -0.45 sadness 0.52 anger 0.18
  downfall/n: -0.5 sadness 0.48
  blunder/n: -0.5 sadness 0.25 anger 0.22 shame 0.35
  mishap/n: -0.35 surprise 0.25 sadness 0.2 fear 0.18
  adversity/n: -0.35 sadness 0.38 fear 0.22
  turmoil/n: -0.55 fear 0.45 sadness 0.38 anxiety 0.42
  burnout/n: -0.55 sadness 0.55
  outcast/n: -0.45 sadness 0.6
  futility/n: -0.5 sadness 0.52 pessimism 0.55

  # Good things, prospects and surprises
  hug/n: 0.55 joy 0.52 trust 0.45 love 0.55
  cuddle/n: 0.6 joy 0.6 trust 0.42 love 0.6
  treat/n: 0.55 joy 0.58 anticipation 0.15
  soulmate/n: 0.7 love 0.85 trust 0.6 joy 0.55
  bestie/n: 0.5 trust 0.5 joy 0.45 love 0.4
  confidant/n: 0.45 trust 0.8
  lifesaver/n: 0.7 trust 0.6 joy 0.55
  godsend/n: 0.75 joy 0.65 trust 0.5
  dependability/n: 0.5 trust 0.75
  trustworthiness/n: 0.55 trust 0.9
  faithfulness/n: 0.55 trust 0.8
  friendliness/n: 0.55 trust 0.45 joy 0.45
  politeness/n: 0.45 trust 0.4
  thoughtfulness/n: 0.55 trust 0.5 joy 0.38
  heroism/n: 0.6 trust 0.55 awe 0.4
  resilience/n: 0.45 optimism 0.5 trust 0.32
  togetherness/n: 0.55 joy 0.5 trust 0.5 love 0.4
  vow/n: 0.25 trust 0.58 love 0.22
  truce/n: 0.25 trust 0.35
  accolade/n: 0.55 joy 0.42 trust 0.38 pride 0.42
  ovation/n: 0.65 joy 0.58 trust 0.42
  mastery/n: 0.55 trust 0.45 pride 0.3
  splendor/n: 0.65 joy 0.45 awe 0.6
  delicacy/n: 0.35 joy 0.32
  festivity/n: 0.55 joy 0.65
  confetti/n: 0.35 joy 0.48
  newborn/n: 0.35 joy 0.48 love 0.38
  windfall/n: 0.6 joy 0.62 surprise 0.52
  serendipity/n: 0.55 surprise 0.58 joy 0.52
  remission/n: 0.5 joy 0.55 hope 0.48
  bombshell/n: -0.1 surprise 0.75
  riddle/n: 0 surprise 0.25 curiosity 0.42
  teaser/n: 0.1 anticipation 0.55
  prelude/n: 0 anticipation 0.38
  wishlist/n: 0.15 anticipation 0.48
  preorder/n: 0.2 anticipation 0.6
  audition/n: 0 anticipation 0.42 fear 0.3
  raffle/n: 0.1 anticipation 0.32
  kickoff/n: 0.1 anticipation 0.42
  inkling/n: 0 anticipation 0.32
