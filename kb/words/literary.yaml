# The words in which novels and older prose name a feeling, or the manner that shows one.
source: model-written
words:
  # Anger
  wroth/a: -0.5 anger 0.6
  nettled/a: -0.5 anger 0.6
  piqued/a: -0.5 anger 0.6
  galled/a: -0.5 anger 0.6
  choleric/a: -0.5 anger 0.6
  irascible/a: -0.5 anger 0.6
  splenetic/a: -0.5 anger 0.6
  waspish/a: -0.5 anger 0.6
  snappish/a: -0.5 anger 0.6
  pettish/a: -0.5 anger 0.6
  fractious/a: -0.5 anger 0.6
  querulous/a: -0.5 anger 0.6
  ill humoured/a: -0.5 anger 0.6
  ill humored/a: -0.5 anger 0.6
  ireful/a: -0.65 anger 0.8
  maddened/a: -0.65 anger 0.8
  revengeful/a: -0.65 anger 0.8
  choler/n: -0.5 anger 0.65
  dudgeon/n: -0.5 anger 0.65
  pique/n: -0.5 anger 0.65
  petulance/n: -0.5 anger 0.65
  peevishness/n: -0.5 anger 0.65
  irritability/n: -0.5 anger 0.65
  asperity/n: -0.5 anger 0.65
  acrimony/n: -0.5 anger 0.65
  sullenness/n: -0.5 anger 0.65
  ill humour/n: -0.5 anger 0.65
  ill humor/n: -0.5 anger 0.65
  ill temper/n: -0.5 anger 0.65
  sulkiness/n: -0.5 anger 0.65
  crossness/n: -0.5 anger 0.65
  rancour/n: -0.6 anger 0.6 disgust 0.4
  enmity/n: -0.6 anger 0.6 disgust 0.4
  malevolence/n: -0.6 anger 0.6 disgust 0.4
  ill will/n: -0.6 anger 0.6 disgust 0.4
  vindictiveness/n: -0.6 anger 0.6 disgust 0.4
  nettle/v: -0.5 anger 0.65
  madden/v: -0.5 anger 0.65
  affront/v: -0.5 anger 0.65
  bristle/v: -0.45 anger 0.6
  upbraid/v: -0.45 anger 0.6
  rebuke/v: -0.45 anger 0.6
  chide/v: -0.45 anger 0.6
  reproach/v: -0.45 anger 0.6
  reprove/v: -0.45 anger 0.6
  remonstrate/v: -0.45 anger 0.6
  expostulate/v: -0.45 anger 0.6
  fulminate/v: -0.45 anger 0.6
  inveigh/v: -0.45 anger 0.6
  bluster/v: -0.45 anger 0.6
  gnash/v: -0.45 anger 0.6
  pout/v: -0.45 anger 0.6
  retort/v: -0.45 anger 0.6
  scowl/n: -0.45 anger 0.6
  growl/n: -0.45 anger 0.6
  snarl/n: -0.45 anger 0.6
  imprecation/n: -0.45 anger 0.6
  reproach/n: -0.45 anger 0.6
  rebuke/n: -0.45 anger 0.6
  reproof/n: -0.45 anger 0.6
  crossly/r: -0.5 anger 0.65
  tartly/r: -0.5 anger 0.65
  pettishly/r: -0.5 anger 0.65
  snappishly/r: -0.5 anger 0.65
  sullenly/r: -0.5 anger 0.65
  savagely/r: -0.5 anger 0.65
  querulously/r: -0.5 anger 0.65
  reproachfully/r: -0.5 anger 0.65
  venomously/r: -0.5 anger 0.65
  sternly/r: -0.35 anger 0.45
  gruffly/r: -0.35 anger 0.45
  icily/r: -0.35 anger 0.45
  hotly/r: -0.45 anger 0.6
  irritably/r: -0.45 anger 0.6
  testily/r: -0.45 anger 0.6
  peevishly/r: -0.45 anger 0.6
  petulantly/r: -0.45 anger 0.6
  huffily/r: -0.45 anger 0.6
  surlily/r: -0.45 anger 0.6
  fiercely/r: -0.45 anger 0.6
  curtly/r: -0.4 anger 0.5
  defiantly/r: -0.4 anger 0.5
  acidly/r: -0.4 anger 0.5
  acrimoniously/r: -0.4 anger 0.5
  snappily/r: -0.4 anger 0.5
  sulkily/r: -0.4 anger 0.5 sadness 0.25
  glower/v: -0.45 anger 0.6
  glower/n: -0.45 anger 0.6
  bridle/v: -0.35 anger 0.45
  glare/n: -0.3 anger 0.4
  incense/v: -0.55 anger 0.7
  gall/v: -0.55 anger 0.7
  rankle/v: -0.55 anger 0.7
  impatiently/r: -0.3 anger 0.45 anticipation 0.35
  # Sorrow and remorse
  woebegone/a: -0.5 sadness 0.65
  lugubrious/a: -0.5 sadness 0.65
  lachrymose/a: -0.5 sadness 0.65
  heavy hearted/a: -0.5 sadness 0.65
  low spirited/a: -0.5 sadness 0.65
  comfortless/a: -0.5 sadness 0.65
  chapfallen/a: -0.5 sadness 0.65
  sorrowing/a: -0.5 sadness 0.65
  grieved/a: -0.5 sadness 0.65
  pained/a: -0.5 sadness 0.65
  heartsore/a: -0.5 sadness 0.65
  mirthless/a: -0.5 sadness 0.65
  heart broken/a: -0.75 sadness 0.9
  broken hearted/a: -0.75 sadness 0.9
  agonized/a: -0.75 sadness 0.9
  agonised/a: -0.75 sadness 0.9
  grief stricken/a: -0.8 sadness 0.95
  sorrow stricken/a: -0.75 sadness 0.9
  heart stricken/a: -0.75 sadness 0.9
  chagrined/a: -0.45 sadness 0.5 shame 0.4
  discomfited/a: -0.45 sadness 0.5 shame 0.4
  conscience stricken/a: -0.45 sadness 0.5 shame 0.4
  wretchedness/n: -0.6 sadness 0.7
  dolour/n: -0.6 sadness 0.7
  dolor/n: -0.6 sadness 0.7
  lamentation/n: -0.6 sadness 0.7
  despondence/n: -0.6 sadness 0.7
  mournfulness/n: -0.6 sadness 0.7
  dreariness/n: -0.6 sadness 0.7
  forlornness/n: -0.6 sadness 0.7
  woefulness/n: -0.6 sadness 0.7
  heart ache/n: -0.6 sadness 0.7
  pang/n: -0.6 sadness 0.7
  self reproach/n: -0.6 sadness 0.7
  penitence/n: -0.6 sadness 0.7
  repine/v: -0.5 sadness 0.65
  bewail/v: -0.5 sadness 0.65
  bemoan/v: -0.5 sadness 0.65
  sorrow/v: -0.5 sadness 0.65
  pine/v: -0.5 sadness 0.65
  despond/v: -0.5 sadness 0.65
  aggrieve/v: -0.55 sadness 0.65
  deject/v: -0.55 sadness 0.65
  dispirit/v: -0.55 sadness 0.65
  dishearten/v: -0.55 sadness 0.65
  mortify/v: -0.55 sadness 0.65
  blubber/v: -0.5 sadness 0.65
  snivel/v: -0.5 sadness 0.65
  moan/n: -0.5 sadness 0.65
  wail/n: -0.5 sadness 0.65
  weeping/n: -0.5 sadness 0.65
  sobbing/n: -0.5 sadness 0.65
  whimper/n: -0.5 sadness 0.65
  piteously/r: -0.5 sadness 0.65
  brokenly/r: -0.5 sadness 0.65
  ruefully/r: -0.45 sadness 0.55
  moodily/r: -0.45 sadness 0.55
  glumly/r: -0.45 sadness 0.55
  plaintively/r: -0.45 sadness 0.55
  remorsefully/r: -0.45 sadness 0.55
  wretchedly/r: -0.45 sadness 0.55
  sombrely/r: -0.45 sadness 0.55
  somberly/r: -0.45 sadness 0.55
  lugubriously/r: -0.45 sadness 0.55
  dismally/r: -0.45 sadness 0.55
  wistfully/r: -0.25 sadness 0.45
  resignedly/r: -0.25 sadness 0.45
  resigned/a: -0.25 sadness 0.45
  pensively/r: -0.25 sadness 0.45
  pityingly/r: -0.15 sadness 0.45 trust 0.2
  compassionately/r: -0.15 sadness 0.45 trust 0.2
  affliction/n: -0.55 sadness 0.65
  distress/v: -0.55 sadness 0.6 fear 0.3
  # Fear and misgiving
  affrighted/a: -0.65 fear 0.85
  afeard/a: -0.65 fear 0.85
  afeared/a: -0.65 fear 0.85
  terror stricken/a: -0.65 fear 0.85
  panic stricken/a: -0.65 fear 0.85
  horror stricken/a: -0.65 fear 0.85
  horror struck/a: -0.65 fear 0.85
  terror struck/a: -0.65 fear 0.85
  tremulous/a: -0.4 fear 0.5
  disquieted/a: -0.4 fear 0.5
  discomposed/a: -0.4 fear 0.5
  unquiet/a: -0.4 fear 0.5
  fainthearted/a: -0.4 fear 0.5
  faint hearted/a: -0.4 fear 0.5
  diffident/a: -0.4 fear 0.5
  mistrustful/a: -0.4 fear 0.5
  quailing/a: -0.4 fear 0.5
  cowering/a: -0.4 fear 0.5
  flurried/a: -0.4 fear 0.5
  solicitous/a: -0.4 fear 0.5
  affright/n: -0.55 fear 0.7
  disquietude/n: -0.55 fear 0.7
  inquietude/n: -0.55 fear 0.7
  fearfulness/n: -0.55 fear 0.7
  apprehensiveness/n: -0.55 fear 0.7
  tremulousness/n: -0.55 fear 0.7
  discomposure/n: -0.55 fear 0.7
  presentiment/n: -0.55 fear 0.7
  solicitude/n: -0.55 fear 0.7
  diffidence/n: -0.55 fear 0.7
  misgive/v: -0.4 fear 0.55
  affright/v: -0.6 fear 0.75
  appal/v: -0.6 fear 0.75
  disquiet/v: -0.6 fear 0.75
  perturb/v: -0.6 fear 0.75
  discompose/v: -0.6 fear 0.75
  unman/v: -0.6 fear 0.75
  quail/v: -0.45 fear 0.6
  blench/v: -0.45 fear 0.6
  quaver/v: -0.45 fear 0.6
  shriek/n: -0.5 fear 0.6
  trembling/n: -0.5 fear 0.6
  tremulously/r: -0.4 fear 0.55
  tremblingly/r: -0.4 fear 0.55
  falteringly/r: -0.4 fear 0.55
  hesitatingly/r: -0.4 fear 0.55
  uneasily/r: -0.35 fear 0.55
  apprehensively/r: -0.35 fear 0.55
  timidly/r: -0.35 fear 0.55
  timorously/r: -0.35 fear 0.55
  affrightedly/r: -0.35 fear 0.55
  doubtfully/r: -0.2 fear 0.3 surprise 0.2
  warily/r: -0.25 fear 0.45
  forebode/v: -0.45 fear 0.6 anticipation 0.35
  shudder/n: -0.4 fear 0.5 disgust 0.3
  distrustfully/r: -0.35 fear 0.45 disgust 0.35 cynicism 0.4
  mistrustfully/r: -0.35 fear 0.45 disgust 0.35 cynicism 0.4
  # Wonder
  wonderstruck/a: 0 surprise 0.7
  wonder struck/a: 0 surprise 0.7
  astonied/a: 0 surprise 0.7
  dumfounded/a: 0 surprise 0.7
  stupefaction/n: 0 surprise 0.75
  mystification/n: 0 surprise 0.75
  dumbfound/v: 0 surprise 0.7
  stupefy/v: 0 surprise 0.7
  nonplus/v: 0 surprise 0.7
  disconcert/v: 0 surprise 0.7
  mystify/v: 0 surprise 0.7
  gawp/v: 0 surprise 0.55
  gawk/v: 0 surprise 0.55
  wonderingly/r: 0 surprise 0.65
  blankly/r: 0 surprise 0.65
  dazedly/r: 0 surprise 0.55
  confusedly/r: 0 surprise 0.55
  amazedly/r: 0 surprise 0.55
  agape/a: 0 surprise 0.55
  staggered/a: 0 surprise 0.55
  wondering/a: 0 surprise 0.55
  transfixed/a: 0 surprise 0.55
  gape/v: 0 surprise 0.55
  stare/n: -0.05 surprise 0.3 fear 0.1
  egad: 0 surprise 0.55
  zounds: 0 surprise 0.55
  gadzooks: 0 surprise 0.55
  # Gladness
  blithesome/a: 0.65 joy 0.7
  gladsome/a: 0.65 joy 0.7
  jocund/a: 0.65 joy 0.7
  gleesome/a: 0.65 joy 0.7
  light hearted/a: 0.65 joy 0.7
  exulting/a: 0.65 joy 0.7
  enlivened/a: 0.65 joy 0.7
  gladdened/a: 0.65 joy 0.7
  beaming/a: 0.65 joy 0.7
  good humoured/a: 0.65 joy 0.7
  good humored/a: 0.65 joy 0.7
  high spirited/a: 0.65 joy 0.7
  felicity/n: 0.7 joy 0.75
  joyfulness/n: 0.7 joy 0.75
  joyousness/n: 0.7 joy 0.75
  blitheness/n: 0.7 joy 0.75
  jollity/n: 0.7 joy 0.75
  joviality/n: 0.7 joy 0.75
  gayety/n: 0.7 joy 0.75
  rejoicing/n: 0.7 joy 0.75
  exaltation/n: 0.7 joy 0.75
  blessedness/n: 0.7 joy 0.75
  good humour/n: 0.7 joy 0.75
  good humor/n: 0.7 joy 0.75
  light heartedness/n: 0.7 joy 0.75
  enrapture/v: 0.65 joy 0.7
  overjoy/v: 0.65 joy 0.7
  hearten/v: 0.65 joy 0.7
  chortle/v: 0.5 joy 0.6
  titter/v: 0.5 joy 0.6
  gambol/v: 0.5 joy 0.6
  laughingly/r: 0.6 joy 0.7
  good humouredly/r: 0.6 joy 0.7
  good humoredly/r: 0.6 joy 0.7
  gaily/r: 0.5 joy 0.6
  blithely/r: 0.5 joy 0.6
  radiantly/r: 0.5 joy 0.6
  jocundly/r: 0.5 joy 0.6
  mirthfully/r: 0.5 joy 0.6
  gladsomely/r: 0.5 joy 0.6
  contentedly/r: 0.45 joy 0.5
  genially/r: 0.45 joy 0.5
  serenely/r: 0.45 joy 0.5
  complacently/r: 0.45 joy 0.5
  # Longing and eagerness
  desirous/a: 0.1 anticipation 0.6
  athirst/a: 0.1 anticipation 0.6
  longing/a: 0.1 anticipation 0.6
  yearning/a: 0.1 anticipation 0.6
  zealous/a: 0.1 anticipation 0.6
  expectancy/n: 0.25 anticipation 0.65
  ardour/n: 0.25 anticipation 0.65
  ardor/n: 0.25 anticipation 0.65
  avidity/n: 0.25 anticipation 0.65
  alacrity/n: 0.25 anticipation 0.65
  fervour/n: 0.25 anticipation 0.65
  fervor/n: 0.25 anticipation 0.65
  hankering/n: 0.25 anticipation 0.65
  inquisitiveness/n: 0.25 anticipation 0.65
  longingly/r: 0.2 anticipation 0.6
  yearningly/r: 0.2 anticipation 0.6
  feverishly/r: 0.2 anticipation 0.6
  inquiringly/r: 0.2 anticipation 0.6
  intently/r: 0.2 anticipation 0.6
  avidly/r: 0.1 anticipation 0.55
  ardently/r: 0.1 anticipation 0.55
  fervently/r: 0.1 anticipation 0.55
  hungrily/r: 0.1 anticipation 0.55
  watchfully/r: 0.1 anticipation 0.55
  vigilantly/r: 0.1 anticipation 0.55
  questioningly/r: 0 anticipation 0.45 curiosity 0.5
  interrogatively/r: 0 anticipation 0.45 curiosity 0.5
  enquiringly/r: 0 anticipation 0.45 curiosity 0.5
  searchingly/r: 0 anticipation 0.45 curiosity 0.5
  attentively/r: 0.1 anticipation 0.4
  resolutely/r: 0.1 anticipation 0.4
  determinedly/r: 0.1 anticipation 0.4
  # Trust and devotion
  confiding/a: 0.5 trust 0.6
  reverential/a: 0.5 trust 0.6
  trustfulness/n: 0.5 trust 0.65
  approbation/n: 0.5 trust 0.65
  assent/v: 0.3 trust 0.45
  confidingly/r: 0.5 trust 0.6
  admiringly/r: 0.5 trust 0.6
  lovingly/r: 0.5 trust 0.6
  constancy/n: 0.35 trust 0.55
  credence/n: 0.35 trust 0.55
  cordiality/n: 0.35 trust 0.55
  cordially/r: 0.35 trust 0.5
  deferentially/r: 0.35 trust 0.5
  loyally/r: 0.35 trust 0.5
  respectfully/r: 0.35 trust 0.5
  obediently/r: 0.1 trust 0.45 submission 0.6
  submissively/r: 0.1 trust 0.45 submission 0.6
  docilely/r: 0.1 trust 0.45 submission 0.6
  credulous/a: 0 trust 0.45
  unsuspicious/a: 0 trust 0.45
  intrust/v: 0.3 trust 0.65
  reverence/v: 0.3 trust 0.65
  # Aversion and scorn
  supercilious/a: -0.5 disgust 0.55 contempt 0.5
  sneering/a: -0.5 disgust 0.55 contempt 0.5
  sardonic/a: -0.5 disgust 0.55 contempt 0.5
  scoffing/a: -0.5 disgust 0.55 contempt 0.5
  loth/a: -0.3 disgust 0.4
  detestation/n: -0.65 disgust 0.75
  disrelish/n: -0.65 disgust 0.75
  disfavour/n: -0.65 disgust 0.75
  disfavor/n: -0.65 disgust 0.75
  disapprobation/n: -0.65 disgust 0.75
  abominate/v: -0.65 disgust 0.75
  execrate/v: -0.65 disgust 0.75
  contemn/v: -0.65 disgust 0.75
  mislike/v: -0.65 disgust 0.75
  scandalize/v: -0.6 disgust 0.75
  scandalise/v: -0.6 disgust 0.75
  jeer/v: -0.5 disgust 0.55 contempt 0.5
  spurn/v: -0.5 disgust 0.55 contempt 0.5
  sneer/n: -0.5 disgust 0.55 contempt 0.5
  grimace/n: -0.5 disgust 0.55 contempt 0.5
  sneeringly/r: -0.55 disgust 0.6 anger 0.35 contempt 0.7
  mockingly/r: -0.55 disgust 0.6 anger 0.35 contempt 0.7
  haughtily/r: -0.45 disgust 0.55 contempt 0.5
  superciliously/r: -0.45 disgust 0.55 contempt 0.5
  scathingly/r: -0.45 disgust 0.55 contempt 0.5
  witheringly/r: -0.45 disgust 0.55 contempt 0.5
  slightingly/r: -0.45 disgust 0.55 contempt 0.5
  disparagingly/r: -0.45 disgust 0.55 contempt 0.5
  sardonically/r: -0.45 disgust 0.55 contempt 0.5
  scoffingly/r: -0.45 disgust 0.55 contempt 0.5
  jeeringly/r: -0.45 disgust 0.55 contempt 0.5
  disapprovingly/r: -0.4 disgust 0.5 anger 0.25 disapproval 0.6
  sourly/r: -0.4 disgust 0.5 anger 0.25 disapproval 0.6
  distastefully/r: -0.45 disgust 0.65
  reluctantly/r: -0.2 disgust 0.25 fear 0.2
  reluctance/n: -0.2 disgust 0.25 fear 0.2
  unwillingly/r: -0.2 disgust 0.25 fear 0.2
  gibe/v: -0.4 disgust 0.5 contempt 0.55
  repel/v: -0.55 disgust 0.7
  pshaw: -0.35 disgust 0.5 anger 0.25 contempt 0.4
  faugh: -0.35 disgust 0.5 anger 0.25 contempt 0.4
  pah: -0.35 disgust 0.5 anger 0.25 contempt 0.4
  fie: -0.35 disgust 0.5 anger 0.25 contempt 0.4
  humph: -0.35 disgust 0.5 anger 0.25 contempt 0.4
  tush: -0.35 disgust 0.5 anger 0.25 contempt 0.4
