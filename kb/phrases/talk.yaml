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
  # Manners that carry no feeling
  i|we would like: 0 anticipation 0.12
  it be best to|if: none
  sorry to bother|trouble|disturb|interrupt: -0.05 remorse 0.1
  # Exclamations
  fancy that: 0.05 surprise 0.6
  gracious|mercy me: 0 surprise 0.6
  ye gods: -0.1 surprise 0.6
  heavens above: 0 surprise 0.6
  by gum|golly|jingo: 0.05 surprise 0.55
  land sakes: 0 surprise 0.55
  you fucking|freaking|bloody kidding|joking: -0.55 anger 0.65 surprise 0.4 unbelief 0.4
  well well: 0 surprise 0.45
  no kidding: 0 surprise 0.4
  aw|aww man: -0.25 sadness 0.35 surprise 0.15
  tough|hard luck: -0.35 sadness 0.4
  nobody give a damn|shit|fuck|crap|toss: -0.5 anger 0.5 disgust 0.35 contempt 0.5
  no one give a damn|shit|fuck|crap|toss: -0.5 anger 0.5 disgust 0.35 contempt 0.5
  # Praise and assent in words that are otherwise blame, or plain
  make|cook|mix|serve|do a mean: 0.55 trust 0.5 joy 0.4
  feel|felt spoiled|spoilt: 0.55 joy 0.55
  said yes: 0.3 joy 0.2 trust 0.15
  can not face: -0.45 fear 0.4 sadness 0.35
  does|did not bother me: 0.12 trust 0.1
  happy hour: none
  miss you: -0.35 sadness 0.6 love 0.4
  have had|seen|tasted worse: 0.15 trust 0.1
  sleep like the dead: 0.5 joy 0.45
  can not help it: none
symbols:
  ♪: 0.15 joy 0.3
  ♫: 0.15 joy 0.3
