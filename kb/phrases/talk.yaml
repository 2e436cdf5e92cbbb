# Stock moves of conversation.
source: model-written
words:
  remind me of: 0 surprise 0.3 sentimentality 0.3
  that|this|which reminds me: 0 surprise 0.4
  get out of here: -0.3 anger 0.45 fear 0.35
  get off me: -0.5 anger 0.6 fear 0.3 disgust 0.3
  get|stay away from me|her|us: -0.5 anger 0.55 fear 0.45 disgust 0.3
  let me go|out: -0.3 fear 0.5 anger 0.4
  help me: -0.1 fear 0.4 sadness 0.15
  are you all right: -0.05 fear 0.55 trust 0.25 curiosity 0.3
  forgive me: -0.15 sadness 0.55 remorse 0.6
  fun fact: 0.05 surprise 0.2
  as fuck|hell|shit: none
  who the hell|fuck: -0.4 anger 0.55 surprise 0.3 disgust 0.25
  where|why|how the hell|fuck: -0.4 anger 0.55 surprise 0.35 disgust 0.2
  then what: 0 anticipation 0.45 curiosity 0.4
  move on: 0.1 trust 0.2 optimism 0.3
  do not let <something> get to you: 0.3 trust 0.5 optimism 0.5
  easy|hard on yourself: 0.15 trust 0.45
  i reckon: 0 trust 0.2
  you know what: -0.05 anger 0.2
  do as|what i say: -0.2 anger 0.45 dominance 0.6
  nothing i|we|you can|could do: -0.35 sadness 0.5 pessimism 0.45
  not the same anymore: -0.35 sadness 0.55
  never knew|noticed: 0 surprise 0.55
  was not aware: 0 surprise 0.45
  what is the difference: 0 surprise 0.35 curiosity 0.4 anticipation 0.3
  look who is here: 0.3 surprise 0.6 joy 0.4
  here it|she|they come: 0 anticipation 0.5 fear 0.15
  here we go: 0.05 anticipation 0.45
  at least we|i: 0.15 joy 0.15 optimism 0.3
  uh: 0 fear 0.12 surprise 0.12
  um: 0 fear 0.1 surprise 0.12
  shh: 0 fear 0.3 anticipation 0.2
symbols:
  ♪: 0.15 joy 0.3
  ♫: 0.15 joy 0.3
