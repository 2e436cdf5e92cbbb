# The roots of the hierarchy of situations. Topic files hang theirs under these.
source: model-written
situations:
  # The recogniser's names for a clause that is surely bad, or good, in a way that it cannot tell. Each stands for the roots of its appraisal.
  something bad: {feel: -0.5 anger 0.3 sadness 0.25 disgust 0.2 fear 0.2, appraisal: bad}
  something good: {feel: 0.55 joy 0.4 trust 0.4, appraisal: good}

  misfortune: {feel: -0.5 sadness 0.5, appraisal: bad}
  loss: {is: misfortune, feel: -0.6 sadness 0.7 pessimism 0.15}
  bereavement: {is: loss, feel: -0.8 sadness 0.9 fear 0.15 pessimism 0.2}
  parting: {is: loss, feel: -0.5 sadness 0.7}
  heartbreak: {is: loss, feel: -0.7 sadness 0.9 anger 0.15 pessimism 0.25}
  being alone: {is: misfortune, feel: -0.5 sadness 0.7 fear 0.25 pessimism 0.25}
  being rejected: {is: misfortune, feel: -0.6 sadness 0.7 anger 0.25 pessimism 0.25}
  setback: {is: misfortune, feel: -0.5 sadness 0.6 anger 0.15 pessimism 0.2}
  letdown: {is: misfortune, feel: -0.5 sadness 0.5 anger 0.2 disapproval 0.3 pessimism 0.15}
  hard times: {is: misfortune, feel: -0.6 sadness 0.6 fear 0.35 pessimism 0.5 anger 0.1}
  ill health: {is: misfortune, feel: -0.5 sadness 0.5 fear 0.45 pessimism 0.2}
  bodily pain: {is: misfortune, feel: -0.5 fear 0.45 sadness 0.4 anger 0.15}
  suffering of others: {is: misfortune, feel: -0.6 sadness 0.7 fear 0.2 pessimism 0.15}
  own mistake: {is: misfortune, feel: -0.4 sadness 0.4 anger 0.15 remorse 0.4, appraisal: bad self}
  own wrongdoing: {is: own mistake, feel: -0.5 sadness 0.5 disgust 0.25 remorse 0.6 guilt 0.6}
  loss of face: {is: misfortune, feel: -0.5 sadness 0.35 fear 0.35 disgust 0.2 shame 0.6 pessimism 0.15}

  peril: {feel: -0.6 fear 0.8, appraisal: bad}
  being attacked: {is: peril, feel: -0.7 fear 0.8 anger 0.3 surprise 0.15 sadness 0.1 disgust 0.1, appraisal: bad other}
  being menaced: {is: peril, feel: -0.6 fear 0.85 pessimism 0.15}
  mishap: {is: peril, feel: -0.6 fear 0.65 sadness 0.3 surprise 0.35, appraisal: bad unexpected}
  calamity: {is: peril, feel: -0.7 fear 0.7 sadness 0.55 pessimism 0.15}
  close call: {is: peril, feel: -0.3 fear 0.75 surprise 0.4}
  eerie event: {is: peril, feel: -0.3 fear 0.7 surprise 0.4}
  bodily alarm: {is: peril, feel: -0.35 fear 0.65 surprise 0.15}
  being helpless: {is: peril, feel: -0.5 fear 0.65 sadness 0.3 anger 0.1 pessimism 0.2}
  ordeal ahead: {is: peril, feel: -0.2 fear 0.5 anticipation 0.35 anxiety 0.5}

  mistreatment: {feel: -0.6 anger 0.7 disgust 0.25, appraisal: bad other}
  unfair treatment: {is: mistreatment, feel: -0.6 anger 0.8 disgust 0.35 outrage 0.4 sadness 0.15 pessimism 0.15}
  being insulted: {is: mistreatment, feel: -0.6 anger 0.75 disgust 0.3 sadness 0.25}
  being betrayed: {is: mistreatment, feel: -0.7 anger 0.75 sadness 0.5 disgust 0.45 surprise 0.15 pessimism 0.15}
  being cheated: {is: mistreatment, feel: -0.7 anger 0.8 disgust 0.45}
  being ignored: {is: mistreatment, feel: -0.5 anger 0.6 sadness 0.4 disgust 0.1 pessimism 0.15}
  inconsiderate behaviour: {is: mistreatment, feel: -0.5 anger 0.65 disgust 0.35 disapproval 0.4}
  poor service: {is: mistreatment, feel: -0.55 anger 0.6 disgust 0.35 disapproval 0.4 sadness 0.1}
  quarrelling: {feel: -0.5 anger 0.7 sadness 0.2 aggressiveness 0.3 disgust 0.1, appraisal: bad}
  hassle: {feel: -0.4 anger 0.45 sadness 0.15, appraisal: bad}
  being delayed: {is: hassle, feel: -0.45 anger 0.5 sadness 0.15 disgust 0.1}
  product fault: {is: hassle, feel: -0.55 anger 0.45 sadness 0.2 disgust 0.15}
  fail its purpose: {is: product fault}
  poor quality: {feel: -0.5 disgust 0.3 anger 0.2 sadness 0.15 disapproval 0.3, appraisal: bad}
  poor value: {is: poor quality, feel: -0.5 anger 0.4 disgust 0.3 disapproval 0.3}

  revolting thing: {feel: -0.6 disgust 0.85 surprise 0.15 anger 0.1, appraisal: bad}
  unclean place: {is: revolting thing, feel: -0.6 disgust 0.8 anger 0.25}
  tainted food: {is: revolting thing, feel: -0.7 disgust 0.9 surprise 0.15 anger 0.15}
  gross behaviour: {is: revolting thing, feel: -0.6 disgust 0.8 anger 0.3}
  gory sight: {is: revolting thing, feel: -0.6 disgust 0.75 fear 0.4}
  moral offence: {is: revolting thing, feel: -0.7 disgust 0.75 anger 0.7 contempt 0.4 outrage 0.4 sadness 0.15, appraisal: bad other}
  tedious time: {feel: -0.35 disgust 0.35 sadness 0.2 anger 0.1 pessimism 0.15, appraisal: bad}

  good fortune: {feel: 0.6 joy 0.7, appraisal: good}
  achieving something: {is: good fortune, feel: 0.7 joy 0.8 pride 0.5 optimism 0.4}
  windfall gain: {is: good fortune, feel: 0.7 joy 0.8 surprise 0.5 optimism 0.25}
  happy occasion: {is: good fortune, feel: 0.7 joy 0.8 anticipation 0.2 love 0.25 optimism 0.25}
  time together: {is: good fortune, feel: 0.6 joy 0.7 trust 0.3 love 0.45 optimism 0.2}
  being loved: {is: good fortune, feel: 0.8 joy 0.8 trust 0.6 love 0.8 optimism 0.2}
  simple pleasure: {is: good fortune, feel: 0.5 joy 0.55 optimism 0.15}
  trouble over: {is: good fortune, feel: 0.6 joy 0.65 optimism 0.45 love 0.15}
  good quality: {feel: 0.55 trust 0.4 joy 0.3, appraisal: good}
  good value: {is: good quality, feel: 0.5 joy 0.35 trust 0.25}

  proof of trust: {feel: 0.6 trust 0.8 joy 0.2, appraisal: good}
  being helped: {is: proof of trust, feel: 0.6 trust 0.65 joy 0.55 love 0.15 optimism 0.2, appraisal: good other}
  good service: {is: proof of trust, feel: 0.6 trust 0.6 joy 0.5 optimism 0.15, appraisal: good other}
  keeping faith: {is: proof of trust, feel: 0.6 trust 0.85 joy 0.25 love 0.2 optimism 0.15}
  relying on someone: {is: proof of trust, feel: 0.4 trust 0.75 joy 0.2 love 0.25 optimism 0.2}
  being safe: {is: proof of trust, feel: 0.5 trust 0.6 joy 0.3}
  admirable deed: {is: proof of trust, feel: 0.7 trust 0.75 joy 0.5 awe 0.2 surprise 0.15 love 0.15 optimism 0.2}
  giving way: {feel: 0 trust 0.3 fear 0.2 submission 0.6}

  something ahead: {feel: 0.1 anticipation 0.6 joy 0.15 optimism 0.15, appraisal: ahead}
  treat ahead: {is: something ahead, feel: 0.55 anticipation 0.8 joy 0.55 optimism 0.5, appraisal: good ahead}
  making plans: {is: something ahead, feel: 0.15 anticipation 0.6 joy 0.15 optimism 0.15}
  awaiting news: {is: something ahead, feel: 0 anticipation 0.7 fear 0.25 anxiety 0.3}
  fresh start: {is: something ahead, feel: 0.45 anticipation 0.6 joy 0.5 optimism 0.6 hope 0.4, appraisal: good ahead}
  wanting to know: {is: something ahead, feel: 0 anticipation 0.55 surprise 0.2 curiosity 0.6}

  unexpected event: {feel: 0 surprise 0.75, appraisal: unexpected}
  pleasant surprise: {is: unexpected event, feel: 0.6 surprise 0.75 joy 0.65 delight 0.6 optimism 0.15, appraisal: good unexpected}
  nasty shock: {is: unexpected event, feel: -0.5 surprise 0.7 fear 0.4 sadness 0.3, appraisal: bad unexpected}
  finding out: {is: unexpected event, feel: 0 surprise 0.6}
  puzzling event: {is: unexpected event, feel: -0.1 surprise 0.65 fear 0.25 unbelief 0.3}
  marvellous sight: {is: unexpected event, feel: 0.6 surprise 0.55 joy 0.5 awe 0.7 optimism 0.15, appraisal: good}
