# Adverbs that stand alone or differ from their adjective. Other adverbs in -ly inherit from the adjective.
source: model-written
words:
  # Regret and disapproval
  unfortunately/r: -0.5 sadness 0.5 disapproval 0.2
  sadly/r: -0.5 sadness 0.6
  regrettably/r: -0.5 sadness 0.5 remorse 0.35
  regretfully/r: -0.45 sadness 0.5 remorse 0.5
  unhappily/r: -0.5 sadness 0.55
  alas/r: -0.4 sadness 0.5
  tragically/r: -0.7 sadness 0.8
  badly/r: -0.5 sadness 0.3 anger 0.2 disgust 0.15
  poorly/r: -0.6 disgust 0.3 anger 0.25 sadness 0.25 disapproval 0.4
  worse/r: -0.55 sadness 0.35 anger 0.25
  worst/r: -0.75 disgust 0.45 anger 0.45 sadness 0.3
  wrong/r: -0.5 sadness 0.3 anger 0.3
  wrongly/r: -0.5 anger 0.5
  falsely/r: -0.5 anger 0.55 disgust 0.25
  cheaply/r: -0.35 disgust 0.25
  needlessly/r: -0.4 anger 0.3 disapproval 0.35
  vainly/r: -0.35 sadness 0.4
  miserably/r: -0.7 sadness 0.6 disgust 0.25
  bitterly/r: -0.5 sadness 0.5 anger 0.4
  coldly/r: -0.4 anger 0.25 sadness 0.25
  grudgingly/r: -0.3 anger 0.3
  begrudgingly/r: -0.3 anger 0.3
  blindly/r: -0.25 disapproval 0.25
  blatantly/r: -0.4 anger 0.45 outrage 0.3
  deliberately/r: -0.15 anger 0.25
  purposely/r: -0.15 anger 0.25
  supposedly/r: -0.2 cynicism 0.35 unbelief 0.3
  allegedly/r: -0.1 unbelief 0.25
  seriously/r: -0.1 anger 0.15 surprise 0.15
  constantly/r: -0.15 anger 0.2
  repeatedly/r: -0.15 anger 0.2
  endlessly/r: -0.1 anger 0.1
  slowly/r: -0.1
  downhill/r: -0.45 sadness 0.35 pessimism 0.3
  nowhere/r: -0.2 sadness 0.15
  astray/r: -0.35 sadness 0.2
  overboard/r: -0.2 disapproval 0.2
  alone/r: -0.2 sadness 0.35 fear 0.25
  late/r: -0.2 anger 0.2
  desperately/r: -0.35 fear 0.35 sadness 0.35 anticipation 0.3 despair 0.4
  # Relief and approval
  fortunately/r: 0.5 joy 0.5
  luckily/r: 0.5 joy 0.5 surprise 0.15
  thankfully/r: 0.5 joy 0.55
  mercifully/r: 0.25 joy 0.35
  happily/r: 0.65 joy 0.7
  gladly/r: 0.55 joy 0.5 trust 0.3
  finally/r: 0.25 joy 0.35 anticipation 0.2
  well/r: 0.35 trust 0.25 joy 0.2
  better/r: 0.3 joy 0.2 optimism 0.2
  best/r: 0.5 trust 0.35 joy 0.3
  fine/r: 0.35 trust 0.25 joy 0.15
  great/r: 0.7 joy 0.55 trust 0.45
  nicely/r: 0.55 joy 0.4 trust 0.35
  perfectly/r: 0.65 trust 0.5 joy 0.45
  smoothly/r: 0.55 joy 0.35 trust 0.35
  swimmingly/r: 0.6 joy 0.5
  easily/r: 0.2 trust 0.1
  properly/r: 0.25 trust 0.25
  correctly/r: 0.25 trust 0.25
  promptly/r: 0.4 trust 0.4
  quickly/r: 0.1
  safely/r: 0.4 trust 0.45 joy 0.3
  warmly/r: 0.55 joy 0.45 trust 0.5 love 0.25
  dearly/r: 0.3 love 0.55 trust 0.3
  fondly/r: 0.55 joy 0.45 love 0.45 sentimentality 0.55
  kindly/r: 0.35 trust 0.4
  wholeheartedly/r: 0.5 trust 0.6
  rightly/r: 0.2 trust 0.3
  deservedly/r: 0.35 trust 0.35
  sincerely/r: 0.15 trust 0.3
  together/r: 0.15 trust 0.2 joy 0.15
  # Surprise
  suddenly/r: -0.05 surprise 0.6 fear 0.3
  abruptly/r: -0.2 surprise 0.55 fear 0.15
  unexpectedly/r: 0 surprise 0.75
  surprisingly/r: 0.15 surprise 0.65
  amazingly/r: 0.5 surprise 0.6 joy 0.4 awe 0.3
  astonishingly/r: 0.15 surprise 0.8
  shockingly/r: -0.25 surprise 0.7
  miraculously/r: 0.55 surprise 0.7 joy 0.5 awe 0.4
  magically/r: 0.15 surprise 0.45
  somehow/r: 0 surprise 0.3
  strangely/r: -0.05 surprise 0.5 fear 0.15
  oddly/r: -0.05 surprise 0.45
  weirdly/r: -0.05 surprise 0.45
  curiously/r: 0 surprise 0.35 curiosity 0.4
  funnily/r: 0.1 surprise 0.35 joy 0.15
  interestingly/r: 0.1 surprise 0.35 curiosity 0.35
  ironically/r: -0.05 surprise 0.3
  randomly/r: -0.15 surprise 0.35
  accidentally/r: -0.2 surprise 0.35 remorse 0.15
  inadvertently/r: -0.15 surprise 0.3
  apparently/r: -0.05 surprise 0.2
  aback/r: -0.1 surprise 0.75
  unawares/r: -0.15 surprise 0.6
  # Anticipation
  hopefully/r: 0.25 anticipation 0.65 hope 0.75 optimism 0.5
  eagerly/r: 0.45 anticipation 0.85 joy 0.3
  anxiously/r: -0.25 anticipation 0.65 fear 0.5 anxiety 0.75
  patiently/r: 0.15 anticipation 0.45 trust 0.2
  soon/r: 0.05 anticipation 0.4
  shortly/r: 0 anticipation 0.25
  someday/r: 0.1 anticipation 0.45 hope 0.45
  ahead/r: 0.05 anticipation 0.3
  onward/r: 0.2 anticipation 0.35 optimism 0.35
  ideally/r: 0 anticipation 0.25 hope 0.25
  urgently/r: -0.2 fear 0.35 anticipation 0.35
  # Neutral, whatever the adjective says
  honestly/r: none
  frankly/r: none
  clearly/r: none
  obviously/r: none
  plainly/r: none
  simply/r: none
  naturally/r: none
  normally/r: none
  ordinarily/r: none
  originally/r: none
  lately/r: none
  newly/r: none
  rarely/r: none
  roughly/r: none
  loosely/r: none
  vaguely/r: none
  strictly/r: none
  flatly/r: none
  practically/r: none
  essentially/r: none
  ultimately/r: none
  importantly/r: none
  effectively/r: none
  potentially/r: none
  realistically/r: none
  critically/r: none
  specially/r: none
  notably/r: none
  readily/r: none
  freely/r: none
  surely/r: none
  certainly/r: none
  consistently/r: none
  steadily/r: none
  precisely/r: none
  sharply/r: none
  secretly/r: none
  preferably/r: none
  professionally/r: none
  emotionally/r: none
  hard/r: none
  right/r: none
  still/r: none
