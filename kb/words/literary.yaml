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
  # Trust and devotion
  confiding/a: 0.5 trust 0.6
  reverential/a: 0.5 trust 0.6
  trustfulness/n: 0.5 trust 0.65
  approbation/n: 0.5 trust 0.65
  assent/v: 0.3 trust 0.45
  confidingly/r: 0.5 trust 0.6
  admiringly/r: 0.5 trust 0.6
  lovingly/r: 0.5 trust 0.6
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
