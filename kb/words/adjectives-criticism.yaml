# The adjectives of film, book, food, lodging and product criticism.
source: model-written
words:
  # Films, books and music: praise
  riveting/a: 0.8 anticipation 0.6 joy 0.45 trust 0.3
  gripping/a: 0.75 anticipation 0.6 joy 0.35 trust 0.25
  absorbing/a: 0.65 anticipation 0.5 joy 0.35 curiosity 0.45
  engaging/a: 0.65 joy 0.45 anticipation 0.4 trust 0.25
  entertaining/a: 0.65 joy 0.65
  amusing/a: 0.5 joy 0.6
  diverting/a: 0.4 joy 0.4
  immersive/a: 0.6 joy 0.4 anticipation 0.25 awe 0.25
  mesmerizing/a: 0.8 joy 0.55 surprise 0.35 awe 0.65
  enchanting/a: 0.8 joy 0.7 delight 0.65 awe 0.3
  electrifying/a: 0.8 joy 0.65 surprise 0.4 anticipation 0.35
  uplifting/a: 0.75 joy 0.7 optimism 0.65 hope 0.4
  stirring/a: 0.55 joy 0.35 trust 0.25 sentimentality 0.3
  affecting/a: 0.5 sadness 0.3 trust 0.25 sentimentality 0.5
  nuanced/a: 0.55 trust 0.45
  understated/a: 0.35 trust 0.25
  relatable/a: 0.45 trust 0.4 joy 0.25
  watchable/a: 0.3 joy 0.2
  rewatchable/a: 0.6 joy 0.5
  unmissable/a: 0.8 joy 0.5 anticipation 0.45 trust 0.4
  unputdownable/a: 0.85 anticipation 0.65 joy 0.55
  underrated/a: 0.5 trust 0.45 joy 0.2
  acclaimed/a: 0.5 trust 0.5
  standout/a: 0.65 trust 0.5 joy 0.35
  arresting/a: 0.5 surprise 0.4 awe 0.3
  striking/a: 0.45 surprise 0.35 awe 0.3
  ravishing/a: 0.8 joy 0.65 awe 0.4
  scintillating/a: 0.7 joy 0.6
  stimulating/a: 0.55 anticipation 0.4 joy 0.35 curiosity 0.4
  punchy/a: 0.45 joy 0.3
  tuneful/a: 0.5 joy 0.45
  peerless/a: 0.8 trust 0.7
  faultless/a: 0.8 trust 0.7 joy 0.4
  # Films, books and music: blame
  formulaic/a: -0.55 disgust 0.35 disapproval 0.35
  overlong/a: -0.5 disgust 0.3 anger 0.15
  derivative/a: -0.45 disgust 0.3 disapproval 0.3
  hackneyed/a: -0.6 disgust 0.4 disapproval 0.35
  cliched/a: -0.55 disgust 0.4 disapproval 0.35
  trite/a: -0.55 disgust 0.4
  unoriginal/a: -0.55 disgust 0.35 disapproval 0.3
  unimaginative/a: -0.55 disgust 0.35
  uncreative/a: -0.5 disgust 0.3
  uninspired/a: -0.55 disgust 0.35 sadness 0.2
  uninspiring/a: -0.55 disgust 0.35 sadness 0.2
  lackluster/a: -0.55 disgust 0.3 sadness 0.25 disapproval 0.4
  lacklustre/a: -0.55 disgust 0.3 sadness 0.25 disapproval 0.4
  underwhelming/a: -0.55 sadness 0.35 disgust 0.25 disapproval 0.5
  unimpressive/a: -0.5 disgust 0.3 disapproval 0.4
  unremarkable/a: -0.4 disgust 0.25
  undistinguished/a: -0.4 disgust 0.2
  unmemorable/a: -0.5 disgust 0.25
  nondescript/a: -0.25 disgust 0.15
  middling/a: -0.3 disgust 0.15
  passable/a: -0.1
  overrated/a: -0.6 disgust 0.35 anger 0.2 disapproval 0.5
  overhyped/a: -0.55 disgust 0.35 sadness 0.2 disapproval 0.5
  overwrought/a: -0.5 disgust 0.3
  overblown/a: -0.5 disgust 0.3
  overdone/a: -0.45 disgust 0.3
  overstuffed/a: -0.4 disgust 0.2
  overused/a: -0.4 disgust 0.3
  overacted/a: -0.55 disgust 0.35
  bloated/a: -0.5 disgust 0.35
  bombastic/a: -0.4 disgust 0.3
  turgid/a: -0.6 disgust 0.4
  ponderous/a: -0.5 disgust 0.35
  plodding/a: -0.55 disgust 0.35
  leaden/a: -0.5 disgust 0.3 sadness 0.2
  stodgy/a: -0.45 disgust 0.35
  meandering/a: -0.35 disgust 0.2
  rambling/a: -0.35 disgust 0.2
  draggy/a: -0.5 disgust 0.35
  interminable/a: -0.6 disgust 0.4 anger 0.35
  soporific/a: -0.55 disgust 0.4
  talky/a: -0.3 disgust 0.2
  wordy/a: -0.3 disgust 0.2
  verbose/a: -0.3 disgust 0.2
  repetitious/a: -0.45 disgust 0.35
  samey/a: -0.4 disgust 0.3
  monotone/a: -0.35 disgust 0.25
  contrived/a: -0.55 disgust 0.35 disapproval 0.35
  implausible/a: -0.45 disgust 0.2 unbelief 0.5
  farfetched/a: -0.4 unbelief 0.5 disgust 0.15
  unconvincing/a: -0.5 disgust 0.25 unbelief 0.4
  unpersuasive/a: -0.45 unbelief 0.35
  convoluted/a: -0.5 anger 0.25 surprise 0.2
  muddled/a: -0.5 surprise 0.2 disgust 0.2
  jumbled/a: -0.4 surprise 0.15
  disjointed/a: -0.5 disgust 0.2 disapproval 0.3
  unfocused/a: -0.4 disapproval 0.25
  scattershot/a: -0.35 disapproval 0.25
  shapeless/a: -0.4 disgust 0.2
  plotless/a: -0.5 disgust 0.3
  patchy/a: -0.35 disapproval 0.2
  choppy/a: -0.4 anger 0.2
  jarring/a: -0.4 surprise 0.35 anger 0.2
  anticlimactic/a: -0.5 sadness 0.3 disapproval 0.45
  underdeveloped/a: -0.4 disapproval 0.3
  underwritten/a: -0.4 disapproval 0.3
  miscast/a: -0.5 disapproval 0.4
  stilted/a: -0.5 disgust 0.3
  stagy/a: -0.35 disgust 0.2
  stagey/a: -0.35 disgust 0.2
  hammy/a: -0.4 disgust 0.25
  histrionic/a: -0.4 disgust 0.3
  amateurish/a: -0.65 disgust 0.4 contempt 0.35
  slapdash/a: -0.55 disgust 0.3 disapproval 0.45
  perfunctory/a: -0.4 disapproval 0.35
  maudlin/a: -0.45 disgust 0.3 sentimentality 0.55
  mawkish/a: -0.55 disgust 0.4 sentimentality 0.5
  saccharine/a: -0.45 disgust 0.4 sentimentality 0.4
  schmaltzy/a: -0.45 disgust 0.35 sentimentality 0.5
  treacly/a: -0.45 disgust 0.35 sentimentality 0.45
  soppy/a: -0.3 disgust 0.2 sentimentality 0.55
  cloying/a: -0.5 disgust 0.5
  hokey/a: -0.45 disgust 0.3
  kitschy/a: -0.25 disgust 0.2
  gimmicky/a: -0.45 disgust 0.3
  preachy/a: -0.5 disgust 0.35 anger 0.3
  didactic/a: -0.25 disgust 0.15
  moralistic/a: -0.35 disgust 0.25
  gratuitous/a: -0.45 disgust 0.4
  unsubtle/a: -0.35 disgust 0.2
  facile/a: -0.4 disgust 0.25
  vapid/a: -0.65 disgust 0.5 contempt 0.4
  vacuous/a: -0.65 disgust 0.5 contempt 0.45
  insipid/a: -0.65 disgust 0.5
  witless/a: -0.65 disgust 0.45 contempt 0.45
  humorless/a: -0.5 disgust 0.3
  charmless/a: -0.55 disgust 0.35
  tepid/a: -0.4 disgust 0.25
  flaccid/a: -0.5 disgust 0.35
  anemic/a: -0.45 sadness 0.2 disgust 0.2
  inert/a: -0.35 disgust 0.2
  prosaic/a: -0.3 disgust 0.2
  insubstantial/a: -0.35 disapproval 0.25
  inelegant/a: -0.35 disgust 0.2
  uninvolving/a: -0.55 disgust 0.35
  unengaging/a: -0.55 disgust 0.35
  unexciting/a: -0.45 disgust 0.3
  grating/a: -0.6 anger 0.5 disgust 0.4
  cringeworthy/a: -0.65 disgust 0.6 shame 0.45
  cringy/a: -0.6 disgust 0.55 shame 0.4
  cringey/a: -0.6 disgust 0.55 shame 0.4
  unwatchable/a: -0.9 disgust 0.65 anger 0.35
  unreadable/a: -0.65 disgust 0.35 anger 0.3
  unlistenable/a: -0.8 disgust 0.6
  # Products and software
  clunky/a: -0.5 anger 0.3 disgust 0.25
  laggy/a: -0.6 anger 0.5
  buggy/a: -0.65 anger 0.5 disgust 0.2
  glitchy/a: -0.6 anger 0.5
  janky/a: -0.55 anger 0.3 disgust 0.3
  unresponsive/a: -0.6 anger 0.45 fear 0.15
  unusable/a: -0.8 anger 0.6 disgust 0.3
  unplayable/a: -0.8 anger 0.6 disgust 0.3
  unwearable/a: -0.7 anger 0.35 disgust 0.3
  unintuitive/a: -0.5 anger 0.35
  fiddly/a: -0.4 anger 0.35
  temperamental/a: -0.4 anger 0.35
  underpowered/a: -0.5 anger 0.2 disapproval 0.35
  bulky/a: -0.3 anger 0.1
  cluttered/a: -0.4 disgust 0.25 anger 0.15
  plasticky/a: -0.45 disgust 0.3
  chintzy/a: -0.5 disgust 0.35
  rickety/a: -0.45 fear 0.3
  tinny/a: -0.45 disgust 0.25
  muffled/a: -0.35 anger 0.15
  grainy/a: -0.35 disgust 0.15
  pixelated/a: -0.4 anger 0.15
  spotty/a: -0.4 anger 0.25
  scratched/a: -0.4 anger 0.3
  dented/a: -0.4 anger 0.3
  subpar/a: -0.6 disgust 0.3 sadness 0.2 disapproval 0.5
  dud/a: -0.6 anger 0.3 sadness 0.25
  extortionate/a: -0.7 anger 0.65 outrage 0.5
  exorbitant/a: -0.6 anger 0.5 outrage 0.35
  spammy/a: -0.55 anger 0.45 disgust 0.35
  scammy/a: -0.7 anger 0.6 disgust 0.45
  foolproof/a: 0.55 trust 0.65
  customizable/a: 0.3 joy 0.15
  roomy/a: 0.5 joy 0.3
  breathable/a: 0.35 joy 0.2
  flattering/a: 0.55 joy 0.45
  snazzy/a: 0.5 joy 0.45
  # Food and lodging
  scrumptious/a: 0.85 joy 0.75
  mouthwatering/a: 0.8 joy 0.6 anticipation 0.5
  succulent/a: 0.65 joy 0.55
  flavourful/a: 0.7 joy 0.6
  moreish/a: 0.65 joy 0.55 anticipation 0.25
  spotless/a: 0.7 trust 0.5 joy 0.4
  inedible/a: -0.85 disgust 0.8 anger 0.3
  undrinkable/a: -0.8 disgust 0.75
  flavorless/a: -0.6 disgust 0.45
  flavourless/a: -0.6 disgust 0.45
  overcooked/a: -0.55 disgust 0.4 anger 0.2
  undercooked/a: -0.6 disgust 0.55 anger 0.2
  underseasoned/a: -0.45 disgust 0.3
  rubbery/a: -0.55 disgust 0.5
  gristly/a: -0.55 disgust 0.55
  burnt/a: -0.5 disgust 0.35 anger 0.2
  cramped/a: -0.5 anger 0.25 disgust 0.15
  overcrowded/a: -0.5 anger 0.35
  understaffed/a: -0.45 anger 0.35
  inattentive/a: -0.55 anger 0.45
  rundown/a: -0.5 disgust 0.35 sadness 0.25
  dated/a: -0.35 disgust 0.2
