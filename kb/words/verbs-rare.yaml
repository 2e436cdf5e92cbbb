# Less common verbs in their everyday sense, most frequent first.
source: model-written
words:
  confine/v: -0.3 sadness 0.25 fear 0.25
  nuke/v: -0.4 fear 0.35 anger 0.35
  venture/v: 0.1 anticipation 0.28
  plead/v: -0.2 sadness 0.3 fear 0.3 submission 0.25
  tolerate/v: -0.15 anger 0.15 disgust 0.12
  spill/v: -0.25 anger 0.18 disgust 0.12
  flirt/v: 0.25 joy 0.35 anticipation 0.2 love 0.25
  pledge/v: 0.25 trust 0.5 anticipation 0.15
  congratulate/v: 0.65 joy 0.65 trust 0.3
  empower/v: 0.5 trust 0.35 joy 0.3 optimism 0.45
  strive/v: 0.25 anticipation 0.35 optimism 0.35
  ache/v: -0.45 sadness 0.5 fear 0.15
  doom/v: -0.6 fear 0.5 sadness 0.45 pessimism 0.6
  engross/v: 0.5 anticipation 0.45 joy 0.25
  conform/v: 0 submission 0.35
  prevail/v: 0.35 joy 0.25 optimism 0.35
  fulfil/v: 0.5 joy 0.45 trust 0.25
  fulfill/v: 0.5 joy 0.45 trust 0.25
  persuade/v: 0.05 trust 0.2
  stumble/v: -0.15 surprise 0.28
  vomit/v: -0.65 disgust 0.85
  elevate/v: 0.3 joy 0.2
  champion/v: 0.35 trust 0.4
  crawl/v: -0.15 disgust 0.2 fear 0.18
  sting/v: -0.35 sadness 0.28 fear 0.22
  preach/v: -0.1 anger 0.12 trust 0.1
  lag/v: -0.4 anger 0.35
  uplift/v: 0.6 joy 0.55 optimism 0.55
  reel/v: -0.2 surprise 0.35
  shrink/v: -0.15 fear 0.1
  ditch/v: -0.3 anger 0.25 sadness 0.22
  brace/v: -0.1 anticipation 0.4 fear 0.35
  depart/v: -0.05 sadness 0.2
  beam/v: 0.45 joy 0.55
  disconnect/v: -0.25 anger 0.2 sadness 0.12
  confess/v: -0.05 sadness 0.15 trust 0.15 guilt 0.35
  escalate/v: -0.3 anger 0.3 fear 0.25
  plague/v: -0.55 fear 0.3 sadness 0.3 anger 0.28
  shatter/v: -0.5 sadness 0.5 surprise 0.25 fear 0.2
  lynch/v: -0.8 anger 0.6 fear 0.55 disgust 0.5
  brainwash/v: -0.55 disgust 0.4 anger 0.4 fear 0.25
  stalk/v: -0.5 fear 0.6 disgust 0.25
  nod/v: 0.1 trust 0.2
  contemplate/v: 0 anticipation 0.25
  sack/v: -0.4 sadness 0.3 anger 0.3
  gasp/v: -0.05 surprise 0.65 fear 0.35
  clutch/v: -0.05 fear 0.2
  refund/v: -0.1 anger 0.15
  raid/v: -0.3 fear 0.35 anger 0.2
  slash/v: -0.3 fear 0.28 anger 0.22
  deter/v: -0.15 fear 0.2
  isolate/v: -0.4 sadness 0.5 fear 0.22
  sever/v: -0.35 sadness 0.25 disgust 0.2 fear 0.2
  slur/v: -0.25 disgust 0.25
  bash/v: -0.4 anger 0.5
  terminate/v: -0.3 sadness 0.22 fear 0.15 anger 0.15
  stall/v: -0.3 anger 0.28
  slaughter/v: -0.7 disgust 0.5 anger 0.45 fear 0.45 sadness 0.45
  omit/v: -0.15 anger 0.1
  herald/v: 0.15 anticipation 0.35
  rally/v: 0.2 trust 0.2 optimism 0.25
  defy/v: 0 anger 0.25 surprise 0.15
  vanish/v: -0.15 surprise 0.4 fear 0.2 sadness 0.15
  disrespect/v: -0.6 anger 0.65 disgust 0.35
  devastate/v: -0.8 sadness 0.85 fear 0.2
  nag/v: -0.4 anger 0.5
  condemn/v: -0.5 anger 0.5 disgust 0.4 disapproval 0.6
  validate/v: 0.25 trust 0.35
  flatter/v: 0.35 joy 0.35
  uncover/v: 0 surprise 0.4
  shelter/v: 0.2 trust 0.3 fear 0.12
  illuminate/v: 0.3 joy 0.18 surprise 0.12
  commence/v: 0 anticipation 0.25
  triumph/v: 0.7 joy 0.7 pride 0.5
  bond/v: 0.4 trust 0.5 joy 0.3 love 0.25
  wink/v: 0.25 joy 0.3
  menace/v: -0.55 fear 0.65 anger 0.25
  dazzle/v: 0.6 joy 0.45 surprise 0.45 awe 0.5
  spank/v: -0.15 anger 0.2
  uphold/v: 0.25 trust 0.4
  lurk/v: -0.25 fear 0.45
  flaw/v: -0.4 sadness 0.15 disapproval 0.25
  brag/v: -0.25 disgust 0.25 pride 0.35
  shield/v: 0.2 trust 0.3
  vent/v: -0.25 anger 0.45
  rig/v: -0.4 anger 0.45 disgust 0.25
  unify/v: 0.3 trust 0.3
  tow/v: -0.15 anger 0.18
  demonize/v: -0.5 anger 0.45 disgust 0.35
  stare/v: -0.05 surprise 0.3 fear 0.1
  inherit/v: 0.1 joy 0.12
  twitch/v: -0.05 fear 0.15
  captivate/v: 0.65 joy 0.45 anticipation 0.35 awe 0.35
  bail/v: -0.2 anger 0.18 sadness 0.12
  hint/v: 0 anticipation 0.22
  pioneer/v: 0.3 trust 0.2 anticipation 0.15
  simplify/v: 0.2 joy 0.1
  exaggerate/v: -0.25 disgust 0.15 anger 0.12
  indulge/v: 0.3 joy 0.35
  rust/v: -0.3 disgust 0.22
  glow/v: 0.35 joy 0.4
  conquer/v: 0.35 joy 0.3 pride 0.3 dominance 0.4
  rant/v: -0.35 anger 0.6
  endear/v: 0.5 joy 0.35 trust 0.35 love 0.4
  suppress/v: -0.3 anger 0.25 fear 0.15
  cling/v: -0.1 fear 0.25
  resonate/v: 0.35 trust 0.3
  purge/v: -0.2 disgust 0.25
  deflect/v: -0.15 anger 0.15
  hesitate/v: -0.1 fear 0.3
  trick/v: -0.45 anger 0.45 surprise 0.25
  speculate/v: 0 anticipation 0.35
  stomp/v: -0.25 anger 0.45
  hamper/v: -0.3 anger 0.22
  cooperate/v: 0.3 trust 0.45
  disguise/v: -0.1 surprise 0.15
  boo/v: -0.45 anger 0.4 disgust 0.35 disapproval 0.55
  wound/v: -0.55 sadness 0.45 fear 0.4
  itch/v: -0.25 anger 0.15 disgust 0.15
  fracture/v: -0.45 sadness 0.35 fear 0.3
  sparkle/v: 0.5 joy 0.5
  shred/v: -0.15 anger 0.15
  buffer/v: -0.2 anger 0.22
  disregard/v: -0.3 anger 0.3
  deprive/v: -0.45 sadness 0.4 anger 0.35
  cripple/v: -0.55 sadness 0.4 fear 0.3
  liberate/v: 0.5 joy 0.5
  dwell/v: -0.1 sadness 0.2
  boycott/v: -0.5 anger 0.55 disgust 0.35 disapproval 0.5
  humble/v: 0.15 trust 0.2 submission 0.25
  degrade/v: -0.55 disgust 0.45 anger 0.4 sadness 0.25
  tickle/v: 0.3 joy 0.4
  inquire/v: 0 anticipation 0.25 curiosity 0.35
  crown/v: 0.35 joy 0.35 pride 0.25
  inflate/v: -0.15 anger 0.12
  rebel/v: -0.15 anger 0.4
  inspect/v: 0 anticipation 0.18
  undergo/v: -0.1 fear 0.18
  tank/v: -0.35 sadness 0.25
  cope/v: -0.1 sadness 0.25 fear 0.15
  inflict/v: -0.5 anger 0.35 fear 0.3 sadness 0.25
  restrain/v: -0.1 fear 0.15 anger 0.15
  prosecute/v: -0.3 anger 0.35 fear 0.18
  distort/v: -0.35 anger 0.2 disgust 0.18
  bloat/v: -0.35 disgust 0.35
  slump/v: -0.35 sadness 0.4
  deteriorate/v: -0.5 sadness 0.45 fear 0.3
  plunge/v: -0.25 fear 0.35
  aggravate/v: -0.5 anger 0.65
  salute/v: 0.45 trust 0.55
  bribe/v: -0.5 disgust 0.45 anger 0.4
  unleash/v: -0.05 anger 0.2 fear 0.18
  queue/v: -0.15 anger 0.18 anticipation 0.12
  withhold/v: -0.3 anger 0.3
  sob/v: -0.6 sadness 0.85
  squander/v: -0.5 anger 0.35 sadness 0.3 disgust 0.25
  stagger/v: -0.1 surprise 0.4
  veer/v: -0.1 fear 0.2 surprise 0.2
  collaborate/v: 0.25 trust 0.35
  oppress/v: -0.65 anger 0.55 sadness 0.4 fear 0.3
  spout/v: -0.3 disgust 0.3 anger 0.22
  revive/v: 0.35 joy 0.3 optimism 0.3
  clash/v: -0.35 anger 0.45
  esteem/v: 0.5 trust 0.55
  breach/v: -0.4 anger 0.35 fear 0.28
  roar/v: -0.05 anger 0.28 fear 0.22
  immerse/v: 0.25 joy 0.18 anticipation 0.12
  daydream/v: 0.2 anticipation 0.35 joy 0.25
  tease/v: -0.1 anger 0.2 joy 0.15 anticipation 0.12
  discard/v: -0.2 disgust 0.15 sadness 0.12
  rumble/v: -0.05 fear 0.2
  stain/v: -0.35 disgust 0.45
  beware/v: -0.45 fear 0.55 anticipation 0.15
  snort/v: -0.05 disgust 0.2 joy 0.12
  overdose/v: -0.65 sadness 0.55 fear 0.55
  destine/v: 0.1 anticipation 0.35
  enlighten/v: 0.4 surprise 0.22 trust 0.25
  blossom/v: 0.5 joy 0.5 optimism 0.35
  concur/v: 0.3 trust 0.45
  drool/v: 0 anticipation 0.25 disgust 0.25
  overreact/v: -0.3 anger 0.28 disapproval 0.25
  mentor/v: 0.35 trust 0.5
  pander/v: -0.4 disgust 0.4 anger 0.25
  suffocate/v: -0.65 fear 0.65 sadness 0.3
  sour/v: -0.35 disgust 0.25 sadness 0.2
  plod/v: -0.3 disgust 0.2 sadness 0.15
  concede/v: -0.15 sadness 0.2 submission 0.35
  enrich/v: 0.45 joy 0.3 trust 0.2
  slack/v: -0.25 disgust 0.15 anger 0.15
  disgrace/v: -0.7 disgust 0.6 anger 0.45 shame 0.55
  hog/v: -0.35 anger 0.4
  dawn/v: 0 surprise 0.3
  gaze/v: 0.1 awe 0.15 joy 0.1
  succumb/v: -0.4 sadness 0.45 submission 0.4
  ridicule/v: -0.55 anger 0.45 disgust 0.35 contempt 0.55
  whisper/v: 0 fear 0.12
  err/v: -0.25 sadness 0.15 remorse 0.2
  enslave/v: -0.7 anger 0.5 sadness 0.4 fear 0.35 disgust 0.35
  boggle/v: -0.05 surprise 0.7 unbelief 0.4
  seduce/v: 0.1 anticipation 0.25 love 0.2
  censor/v: -0.35 anger 0.4
  bruise/v: -0.35 sadness 0.3 fear 0.18
  discriminate/v: -0.6 anger 0.6 disgust 0.45
  butcher/v: -0.6 disgust 0.5 anger 0.4
  overpower/v: -0.25 fear 0.25 dominance 0.35
  remedy/v: 0.25 trust 0.18
  crumble/v: -0.4 sadness 0.4 fear 0.15
  cloy/v: -0.4 disgust 0.45
  allege/v: -0.15 anger 0.12
  entice/v: 0.25 anticipation 0.45
  condescend/v: -0.55 anger 0.55 disgust 0.4 contempt 0.4
  fabricate/v: -0.4 anger 0.4 disgust 0.25
  rave/v: 0.45 joy 0.45 trust 0.25
  reap/v: 0.2 joy 0.18
  swamp/v: -0.3 fear 0.2 anxiety 0.25
  abort/v: -0.25 sadness 0.18 fear 0.15
  contaminate/v: -0.6 disgust 0.65 fear 0.35
  retreat/v: -0.15 fear 0.28
  litter/v: -0.4 disgust 0.45 anger 0.3
  meander/v: -0.15 disgust 0.12
  delve/v: 0.05 anticipation 0.25 curiosity 0.35
  yawn/v: -0.3 disgust 0.3
  strand/v: -0.5 fear 0.45 sadness 0.28 anger 0.25
  discontinue/v: -0.25 sadness 0.28
  groan/v: -0.35 sadness 0.25 anger 0.25 disgust 0.2
  conceal/v: -0.15 fear 0.15
  reek/v: -0.65 disgust 0.85
  grin/v: 0.5 joy 0.6
  fumble/v: -0.3 sadness 0.15 anger 0.15
  postpone/v: -0.25 sadness 0.22 anger 0.15 anticipation 0.15
  thrash/v: -0.25 anger 0.35
  foil/v: -0.15 anger 0.15
  vow/v: 0.2 trust 0.45 anticipation 0.25
  spew/v: -0.55 disgust 0.65 anger 0.3
  smear/v: -0.4 disgust 0.45 anger 0.28
  detain/v: -0.35 fear 0.35 anger 0.25
  devise/v: 0.05 anticipation 0.25
  bark/v: -0.15 anger 0.22 fear 0.2
  overshadow/v: -0.2 sadness 0.2
  intoxicate/v: -0.05 disgust 0.12
  relapse/v: -0.55 sadness 0.55 fear 0.35
  misuse/v: -0.4 anger 0.35 disgust 0.2
  dictate/v: -0.15 anger 0.18 dominance 0.4
  revoke/v: -0.3 anger 0.25 sadness 0.18
  disrupt/v: -0.35 anger 0.35
  arouse/v: 0.15 anticipation 0.3 joy 0.15
  pardon/v: 0.1 trust 0.15
  feast/v: 0.4 joy 0.45
  misplace/v: -0.25 sadness 0.15 anger 0.15 fear 0.12
  warp/v: -0.25 disgust 0.15
  displace/v: -0.3 sadness 0.3 fear 0.18
  flail/v: -0.25 fear 0.28
  mumble/v: -0.15 anger 0.1
  decay/v: -0.45 disgust 0.55 sadness 0.25
  scramble/v: -0.1 fear 0.2
  unveil/v: 0.15 surprise 0.35 anticipation 0.3
  drip/v: -0.1 disgust 0.12
  overflow/v: -0.1 disgust 0.15
  alienate/v: -0.45 sadness 0.4 anger 0.25
  snatch/v: -0.3 anger 0.3 fear 0.22 surprise 0.2
  lure/v: -0.2 anticipation 0.22 fear 0.18
  loom/v: -0.3 fear 0.5 anticipation 0.4
  indoctrinate/v: -0.45 disgust 0.35 anger 0.35
  loot/v: -0.45 anger 0.4 fear 0.25
  pinch/v: -0.15 anger 0.15
  hassle/v: -0.4 anger 0.5
  thunder/v: -0.1 fear 0.28
  grate/v: -0.25 anger 0.3
  infiltrate/v: -0.3 fear 0.35
  blunder/v: -0.45 sadness 0.22 shame 0.3
  flaunt/v: -0.2 disgust 0.2 pride 0.3
  jeopardize/v: -0.5 fear 0.5 anger 0.22
  infest/v: -0.7 disgust 0.8 fear 0.3
  abide/v: 0.05 trust 0.15 submission 0.2
  massacre/v: -0.85 fear 0.55 sadness 0.55 anger 0.5 disgust 0.5
  shun/v: -0.45 sadness 0.4 disgust 0.3
  diminish/v: -0.25 sadness 0.2
  tumble/v: -0.25 fear 0.25 surprise 0.18
  wallow/v: -0.35 sadness 0.5
  snipe/v: -0.25 anger 0.35
  glorify/v: -0.1 disgust 0.15
  shudder/v: -0.45 fear 0.55 disgust 0.45
  blush/v: 0.1 joy 0.2 shame 0.35
  forsake/v: -0.55 sadness 0.65 anger 0.2
  rattle/v: -0.25 fear 0.3
  savor/v: 0.55 joy 0.6
  savour/v: 0.55 joy 0.6
  acclaim/v: 0.55 trust 0.5 joy 0.3
  rot/v: -0.6 disgust 0.75 anger 0.15
  limp/v: -0.3 sadness 0.28
  misspell/v: -0.2 anger 0.15
  repay/v: 0.15 trust 0.2
  jolt/v: -0.1 surprise 0.55 fear 0.3
  embark/v: 0.2 anticipation 0.5
  hoard/v: -0.25 disgust 0.25
  babble/v: -0.2 disgust 0.15
  surpass/v: 0.5 joy 0.35 surprise 0.3
  collide/v: -0.4 fear 0.5 surprise 0.3
  unwrap/v: 0.2 anticipation 0.35 joy 0.25
  moan/v: -0.3 anger 0.28 sadness 0.22
  flush/v: 0 disgust 0.12
  socialize/v: 0.25 joy 0.3
  prey/v: -0.5 fear 0.4 disgust 0.4 anger 0.35
  misinterpret/v: -0.25 surprise 0.15 anger 0.15
  regain/v: 0.35 joy 0.3 optimism 0.25
  downplay/v: -0.2 anger 0.18
  howl/v: -0.15 fear 0.28 sadness 0.2
  reaffirm/v: 0.3 trust 0.45
  snuggle/v: 0.6 joy 0.6 trust 0.4 love 0.6
  snoop/v: -0.3 anger 0.3 curiosity 0.3
  rekindle/v: 0.4 joy 0.35 love 0.3 hope 0.25
  stutter/v: -0.25 fear 0.25
  nurture/v: 0.45 trust 0.5 love 0.35
  commend/v: 0.6 trust 0.6 joy 0.25
  reclaim/v: 0.2 joy 0.15 optimism 0.2
  fantasize/v: 0.15 anticipation 0.45 joy 0.2
  blaze/v: -0.1 fear 0.25
  attain/v: 0.35 joy 0.35 pride 0.25
  traumatize/v: -0.75 fear 0.7 sadness 0.55
  traumatise/v: -0.75 fear 0.7 sadness 0.55
  trespass/v: -0.35 anger 0.35 fear 0.25
  misinform/v: -0.45 anger 0.45
  imprison/v: -0.5 sadness 0.4 fear 0.4 anger 0.22
  sabotage/v: -0.6 anger 0.6 disgust 0.22
  hinder/v: -0.35 anger 0.28
  backfire/v: -0.45 surprise 0.35 sadness 0.28
  bamboozle/v: -0.25 surprise 0.45 anger 0.22
  brandish/v: -0.35 fear 0.5 anger 0.25
  shiver/v: -0.25 fear 0.45
  impair/v: -0.35 sadness 0.25
  alleviate/v: 0.3 joy 0.25
  peek/v: 0 anticipation 0.3 curiosity 0.35
  quake/v: -0.35 fear 0.6
  muddle/v: -0.3 surprise 0.25
  rehash/v: -0.35 disgust 0.3
  victimize/v: -0.6 anger 0.5 sadness 0.4 fear 0.28
  clog/v: -0.35 disgust 0.35 anger 0.25
  sneeze/v: -0.1 disgust 0.18
  rediscover/v: 0.35 joy 0.3 surprise 0.25
  banish/v: -0.35 anger 0.3 sadness 0.25
  nestle/v: 0.3 joy 0.25 trust 0.2
  derail/v: -0.45 fear 0.25 anger 0.25
  impeach/v: -0.35 anger 0.45 disapproval 0.4
  blackmail/v: -0.7 anger 0.55 fear 0.5 disgust 0.35
  deceive/v: -0.65 anger 0.65 disgust 0.4 sadness 0.28
  hurl/v: -0.3 anger 0.35 disgust 0.25
  shimmer/v: 0.35 joy 0.3
  scar/v: -0.5 sadness 0.45 fear 0.35
  rehearse/v: 0 anticipation 0.3
  perpetrate/v: -0.5 anger 0.4 disgust 0.35
  bask/v: 0.5 joy 0.55
  squirm/v: -0.35 disgust 0.4 fear 0.3
  detract/v: -0.3 disapproval 0.2
  confiscate/v: -0.35 anger 0.4
  misfire/v: -0.4 sadness 0.2 anger 0.15
  bolster/v: 0.25 trust 0.22
  gush/v: 0.2 joy 0.28
  confound/v: -0.2 surprise 0.55
  demean/v: -0.6 anger 0.55 disgust 0.4 contempt 0.4
  reappear/v: 0 surprise 0.3
  paralyze/v: -0.55 fear 0.65 sadness 0.3
  paralyse/v: -0.55 fear 0.65 sadness 0.3
  tense/v: -0.3 fear 0.45
  swoon/v: 0.5 joy 0.5 love 0.55
  engulf/v: -0.3 fear 0.4
  faint/v: -0.4 fear 0.5 surprise 0.22
  attest/v: 0.15 trust 0.35
  fuss/v: -0.25 anger 0.28
  molest/v: -0.9 disgust 0.8 anger 0.65 fear 0.5
  foresee/v: 0 anticipation 0.55
  dupe/v: -0.55 anger 0.55 surprise 0.2
  snore/v: -0.25 anger 0.22 disgust 0.15
  invigorate/v: 0.55 joy 0.5 optimism 0.3
  wag/v: 0.2 joy 0.3
  avert/v: 0.1 fear 0.2
  pry/v: -0.25 anger 0.25 curiosity 0.25
  decry/v: -0.4 anger 0.4 disapproval 0.5
  cuss/v: -0.35 anger 0.55
  eject/v: -0.2 anger 0.2
  stroll/v: 0.2 joy 0.25
  intrude/v: -0.4 anger 0.4 fear 0.25
  overuse/v: -0.3 disgust 0.22
  wince/v: -0.35 disgust 0.3 fear 0.3
  delude/v: -0.4 disgust 0.25 sadness 0.15
  bankrupt/v: -0.6 sadness 0.45 fear 0.35
  implode/v: -0.45 fear 0.28 surprise 0.25 sadness 0.2
  indict/v: -0.3 anger 0.3
  inhibit/v: -0.2 fear 0.12
  brighten/v: 0.5 joy 0.55 optimism 0.35
  envision/v: 0.15 anticipation 0.45
  squeak/v: -0.15 anger 0.12
  slog/v: -0.35 disgust 0.22 sadness 0.2
  belittle/v: -0.6 anger 0.55 sadness 0.3 contempt 0.45
  glare/v: -0.35 anger 0.55
  overwork/v: -0.45 sadness 0.3 anger 0.3
  flourish/v: 0.55 joy 0.5 optimism 0.4
  liven/v: 0.4 joy 0.45
  cower/v: -0.5 fear 0.8 submission 0.45
  brood/v: -0.35 sadness 0.5 anger 0.15
  enthral/v: 0.65 joy 0.5 anticipation 0.35 awe 0.45
  diss/v: -0.4 anger 0.4 contempt 0.35
  empathize/v: 0.3 trust 0.4 sadness 0.25
  object/v: -0.25 anger 0.3 disapproval 0.45
  flounder/v: -0.4 sadness 0.28 fear 0.2
  energize/v: 0.5 joy 0.45 anticipation 0.25
  falter/v: -0.35 sadness 0.22 fear 0.22
  outshine/v: 0.4 trust 0.25 joy 0.2
  reconcile/v: 0.4 trust 0.45 joy 0.35
  wrong/v: -0.55 anger 0.55 sadness 0.35
  collude/v: -0.5 anger 0.4 disgust 0.4
  cheapen/v: -0.4 disgust 0.35
  mismanage/v: -0.55 anger 0.5 disapproval 0.4
  overcook/v: -0.45 disgust 0.35 anger 0.15
  weaken/v: -0.3 sadness 0.25 fear 0.18
  barge/v: -0.3 anger 0.4 surprise 0.2
  obstruct/v: -0.35 anger 0.35
  withstand/v: 0.25 trust 0.25
  sag/v: -0.25 sadness 0.15
  slay/v: 0 anger 0.15 fear 0.15 joy 0.15
  hospitalize/v: -0.5 fear 0.5 sadness 0.5
  wane/v: -0.2 sadness 0.22
  unearth/v: 0.05 surprise 0.4
  stabilize/v: 0.25 trust 0.22
  fine/v: -0.35 anger 0.35
  clench/v: -0.25 anger 0.4 fear 0.25
  invalidate/v: -0.3 anger 0.25
  frown/v: -0.35 sadness 0.3 anger 0.28 disapproval 0.35
  enquire/v: 0 anticipation 0.25 curiosity 0.3
  glitter/v: 0.3 joy 0.3
  oust/v: -0.25 anger 0.28
  rectify/v: 0.25 trust 0.22
  taunt/v: -0.5 anger 0.55 contempt 0.4
  torment/v: -0.75 sadness 0.55 fear 0.5 anger 0.35
  chafe/v: -0.3 anger 0.28
  cramp/v: -0.3 sadness 0.18
  prank/v: 0.05 surprise 0.35 joy 0.25
  feign/v: -0.2 disgust 0.18
  tremble/v: -0.4 fear 0.75
  pamper/v: 0.55 joy 0.55
  dent/v: -0.25 anger 0.18
  crucify/v: -0.55 anger 0.45 fear 0.3 sadness 0.3
  condone/v: -0.1 disapproval 0.15
  rejuvenate/v: 0.55 joy 0.5 optimism 0.3
  badger/v: -0.35 anger 0.45
  taint/v: -0.45 disgust 0.5
  misrepresent/v: -0.5 anger 0.5 disgust 0.22
  foreclose/v: -0.55 sadness 0.5 fear 0.45
  safeguard/v: 0.3 trust 0.45
  repress/v: -0.35 sadness 0.28 anger 0.22
  overrun/v: -0.35 fear 0.28 disgust 0.22
  laud/v: 0.5 trust 0.5
  hiss/v: -0.3 anger 0.4 fear 0.22
  beguile/v: 0.4 joy 0.35
  whimper/v: -0.45 sadness 0.5 fear 0.5
  evacuate/v: -0.4 fear 0.6
  deflate/v: -0.35 sadness 0.45
  batter/v: -0.45 fear 0.35 anger 0.3 sadness 0.25
  stump/v: -0.15 surprise 0.45
  reunite/v: 0.6 joy 0.7 love 0.35
  commemorate/v: 0.15 trust 0.25 sadness 0.25
  disintegrate/v: -0.45 sadness 0.28 fear 0.18
  wreak/v: -0.45 fear 0.35 anger 0.28
  flicker/v: -0.15 fear 0.18
  fume/v: -0.6 anger 0.9
  gulp/v: -0.1 fear 0.35
  spiral/v: -0.35 fear 0.35 sadness 0.3
  hijack/v: -0.55 fear 0.55 anger 0.4
  reimburse/v: 0.15 trust 0.15
  strangle/v: -0.7 anger 0.55 fear 0.55
  worsen/v: -0.5 sadness 0.4 fear 0.35
  disqualify/v: -0.45 sadness 0.4 anger 0.3
  impersonate/v: -0.15 anger 0.12
  honk/v: -0.15 anger 0.3
  scold/v: -0.4 anger 0.5 sadness 0.18 disapproval 0.4
  grope/v: -0.65 disgust 0.7 anger 0.5 fear 0.35
  overpay/v: -0.4 anger 0.35
  salvage/v: 0.1 joy 0.1
  repossess/v: -0.5 sadness 0.45 fear 0.35
  smirk/v: -0.1 contempt 0.3 joy 0.15
  ravage/v: -0.6 sadness 0.45 fear 0.45
  grumble/v: -0.35 anger 0.45
  erupt/v: -0.2 surprise 0.35 anger 0.28 fear 0.28
  demote/v: -0.5 sadness 0.5 anger 0.3
  mishandle/v: -0.5 anger 0.45
  infringe/v: -0.4 anger 0.4
  insinuate/v: -0.3 anger 0.35
  smuggle/v: -0.25 fear 0.2
  vandalize/v: -0.65 anger 0.65 disgust 0.35
  prosper/v: 0.55 joy 0.5 optimism 0.45
  faze/v: -0.25 fear 0.35
  thump/v: -0.15 fear 0.25 anger 0.2
  underpay/v: -0.5 anger 0.5 sadness 0.2
  demolish/v: -0.3 anger 0.22 sadness 0.22
  cackle/v: 0.35 joy 0.55
  trample/v: -0.5 anger 0.35 fear 0.35
  fidget/v: -0.15 fear 0.3 anxiety 0.35
  erode/v: -0.3 sadness 0.2
  sniffle/v: -0.25 sadness 0.45
  hobble/v: -0.3 sadness 0.22
  outperform/v: 0.45 joy 0.25 trust 0.3
  puke/v: -0.65 disgust 0.9
  wobble/v: -0.2 fear 0.18
  dehumanize/v: -0.7 disgust 0.55 anger 0.55 sadness 0.3
  drench/v: -0.2 anger 0.12
  decompose/v: -0.45 disgust 0.7
  fizzle/v: -0.35 sadness 0.28
  curdle/v: -0.4 disgust 0.55
  swarm/v: -0.25 fear 0.35 disgust 0.3
  guffaw/v: 0.5 joy 0.65
  innovate/v: 0.35 anticipation 0.22
  exile/v: -0.45 sadness 0.5
  ooze/v: -0.25 disgust 0.5
  badmouth/v: -0.5 anger 0.55 disgust 0.25
  meditate/v: 0.25 joy 0.18 trust 0.12
  patronize/v: -0.45 anger 0.5 disgust 0.25
  patronise/v: -0.45 anger 0.5 disgust 0.25
  scorch/v: -0.3 fear 0.18
  audition/v: 0 anticipation 0.35 fear 0.25
  devour/v: 0.15 joy 0.2
  ransack/v: -0.6 anger 0.5 fear 0.45
  evade/v: -0.25 anger 0.18 fear 0.15
  brawl/v: -0.45 anger 0.6 fear 0.25 aggressiveness 0.5
  kneel/v: 0 submission 0.4
  behead/v: -0.8 fear 0.6 disgust 0.65 anger 0.35
  flinch/v: -0.25 fear 0.5 surprise 0.3
  dissect/v: 0 disgust 0.22
  skid/v: -0.35 fear 0.55
  overhear/v: 0 surprise 0.22
  sneer/v: -0.5 disgust 0.5 anger 0.35 contempt 0.7
  snarl/v: -0.45 anger 0.6 fear 0.3
  degenerate/v: -0.5 disgust 0.35 sadness 0.25
  wilt/v: -0.3 sadness 0.25 disgust 0.15
  overcrowd/v: -0.4 anger 0.3
  tamper/v: -0.4 anger 0.35 fear 0.22
  smother/v: -0.35 fear 0.3
  bungle/v: -0.5 anger 0.35 disgust 0.2
  coerce/v: -0.55 anger 0.45 fear 0.4
  premiere/v: 0.15 anticipation 0.35
  reciprocate/v: 0.3 trust 0.3
  wheeze/v: -0.25 fear 0.22
  stifle/v: -0.3 anger 0.2 sadness 0.18
  mend/v: 0.3 optimism 0.25 joy 0.15
  burden/v: -0.4 sadness 0.4
  deafen/v: -0.3 anger 0.22 fear 0.15
  beckon/v: 0.15 anticipation 0.35
  recoil/v: -0.45 disgust 0.6 fear 0.45
  relegate/v: -0.4 sadness 0.45
  plunder/v: -0.5 anger 0.45
  meddle/v: -0.4 anger 0.45
  bode/v: 0 anticipation 0.4
  dislocate/v: -0.5 fear 0.35 sadness 0.3
  prophesy/v: 0 anticipation 0.5
  fleece/v: -0.6 anger 0.6 disgust 0.3
  exclaim/v: 0 surprise 0.4
  plummet/v: -0.45 fear 0.45 sadness 0.25
  befriend/v: 0.4 trust 0.5 joy 0.3
  wail/v: -0.55 sadness 0.75 fear 0.2
  urinate/v: -0.2 disgust 0.5
  instigate/v: -0.3 anger 0.35
  feud/v: -0.45 anger 0.6
  mangle/v: -0.55 disgust 0.4 fear 0.28
  spellbind/v: 0.6 joy 0.35 surprise 0.3 awe 0.6
  boogie/v: 0.4 joy 0.5
  falsify/v: -0.5 anger 0.45 disgust 0.35
  denounce/v: -0.45 anger 0.5 disgust 0.3 disapproval 0.55
  confide/v: 0.35 trust 0.8
  bloom/v: 0.45 joy 0.45 optimism 0.3
  squeal/v: 0.1 joy 0.25 surprise 0.25
  disobey/v: -0.3 anger 0.35
  radiate/v: 0.25 joy 0.25
  tarnish/v: -0.4 sadness 0.22 disgust 0.25
  forfeit/v: -0.35 sadness 0.35
  vouch/v: 0.4 trust 0.7
  gouge/v: -0.55 anger 0.5 disgust 0.3
  decimate/v: -0.55 sadness 0.35 fear 0.35
  heave/v: -0.2 disgust 0.3
  wager/v: 0 anticipation 0.35
  avenge/v: -0.2 anger 0.6 aggressiveness 0.45
  extol/v: 0.5 trust 0.5
  vindicate/v: 0.45 joy 0.4 pride 0.3
  procrastinate/v: -0.25 guilt 0.2 sadness 0.12
  quarantine/v: -0.3 fear 0.35 sadness 0.25
  gnaw/v: -0.25 fear 0.22 disgust 0.15
  squish/v: -0.1 disgust 0.22
  malfunction/v: -0.55 anger 0.4 sadness 0.15
  reinstate/v: 0.2 joy 0.15
  exterminate/v: -0.5 disgust 0.35 fear 0.35 anger 0.3
  yelp/v: -0.15 fear 0.3 surprise 0.3
  impede/v: -0.3 anger 0.25
  rustle/v: 0 fear 0.18
  exalt/v: 0.5 trust 0.4 joy 0.4
  blare/v: -0.3 anger 0.35
  rampage/v: -0.55 anger 0.55 fear 0.5
  atone/v: 0 sadness 0.28 remorse 0.6
  loiter/v: -0.2 fear 0.18
  cremate/v: -0.3 sadness 0.55
  unwind/v: 0.4 joy 0.4
  twinkle/v: 0.35 joy 0.35
  annihilate/v: -0.45 anger 0.4 fear 0.35
  clutter/v: -0.3 anger 0.18 disgust 0.2
  dismember/v: -0.8 disgust 0.75 fear 0.6
  botch/v: -0.6 anger 0.45 sadness 0.22 disgust 0.2
  disown/v: -0.55 sadness 0.5 anger 0.45
  pester/v: -0.45 anger 0.6
  nitpick/v: -0.3 anger 0.35
  overspend/v: -0.3 remorse 0.25 fear 0.15
  barf/v: -0.6 disgust 0.85
  vilify/v: -0.55 anger 0.5 disgust 0.35
  exacerbate/v: -0.4 anger 0.22 fear 0.18
  stammer/v: -0.2 fear 0.4
  snitch/v: -0.4 anger 0.45 disgust 0.3
  overeat/v: -0.25 disgust 0.28 guilt 0.2
  lash/v: -0.35 anger 0.5
  incapacitate/v: -0.45 fear 0.35 sadness 0.3
  outsmart/v: 0.25 joy 0.2 pride 0.3
  regress/v: -0.35 sadness 0.3
  clinch/v: 0.45 joy 0.5
  pummel/v: -0.4 anger 0.45
  objectify/v: -0.5 disgust 0.5 anger 0.45
  snicker/v: 0.05 joy 0.3 contempt 0.25
  mutter/v: -0.15 anger 0.22
  congeal/v: -0.25 disgust 0.45
  agitate/v: -0.4 anger 0.45 fear 0.3
  afflict/v: -0.5 sadness 0.5 fear 0.25
  nourish/v: 0.4 trust 0.25 joy 0.22
  disorientate/v: -0.3 surprise 0.4 fear 0.35
  downgrade/v: -0.4 sadness 0.28 anger 0.25
  revitalize/v: 0.5 joy 0.4 optimism 0.35

  # Rare verbs of harm and wrongdoing
  overcharge/v: -0.6 anger 0.65 disgust 0.25
  swindle/v: -0.7 anger 0.7 disgust 0.4
  defraud/v: -0.7 anger 0.65 disgust 0.4
  extort/v: -0.7 anger 0.6 fear 0.4 disgust 0.35
  slander/v: -0.65 anger 0.7 disgust 0.35
  berate/v: -0.55 anger 0.65 sadness 0.2
  mistreat/v: -0.65 anger 0.6 sadness 0.4 disgust 0.35
  persecute/v: -0.65 anger 0.5 fear 0.5 sadness 0.35
  maim/v: -0.75 fear 0.55 disgust 0.4 sadness 0.4
  mutilate/v: -0.8 disgust 0.75 fear 0.55
  maul/v: -0.7 fear 0.7 disgust 0.25
  abduct/v: -0.7 fear 0.75 sadness 0.25
  ambush/v: -0.45 fear 0.55 surprise 0.5
  evict/v: -0.6 sadness 0.5 fear 0.45 anger 0.35
  deport/v: -0.4 sadness 0.35 fear 0.35 anger 0.25
  snub/v: -0.45 anger 0.45 sadness 0.35
  bicker/v: -0.35 anger 0.5
  quarrel/v: -0.45 anger 0.65 sadness 0.15
  scoff/v: -0.4 disgust 0.5 contempt 0.55
  scowl/v: -0.4 anger 0.6
  growl/v: -0.3 anger 0.45 fear 0.35
  pollute/v: -0.55 disgust 0.55 anger 0.35
  retch/v: -0.65 disgust 0.9
  fester/v: -0.55 disgust 0.6 anger 0.2
  defecate/v: -0.35 disgust 0.7
  belch/v: -0.25 disgust 0.5
  burp/v: -0.15 disgust 0.35
  perish/v: -0.6 sadness 0.65 fear 0.35
  wither/v: -0.35 sadness 0.4
  languish/v: -0.4 sadness 0.5
  shriek/v: -0.3 fear 0.55 surprise 0.35
  quiver/v: -0.25 fear 0.55
  swerve/v: -0.25 fear 0.45 surprise 0.25
  creak/v: -0.15 fear 0.28
  screech/v: -0.3 fear 0.35 anger 0.18
  overheat/v: -0.45 anger 0.28 fear 0.22
  caress/v: 0.5 joy 0.45 love 0.6
  entrust/v: 0.35 trust 0.8
  frolic/v: 0.55 joy 0.65
  purr/v: 0.4 joy 0.45
