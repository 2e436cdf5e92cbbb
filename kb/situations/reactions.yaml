# Verdicts and reactions that may be about anything. They are known by their example sentences alone.
source: model-written
situations:
  # What the recogniser calls a clause in which nothing is felt or judged.
  plain: {feel: none}

  # In favour
  think highly of something: {is: good quality, feel: 0.65 joy 0.5 trust 0.5 optimism 0.15}
  speak well of someone: {is: proof of trust, feel: 0.65 trust 0.7 joy 0.5 love 0.15 optimism 0.15}
  find something beautiful: {is: good quality, feel: 0.65 joy 0.6 trust 0.35 awe 0.2 love 0.2}
  find it good enough: {is: good quality, feel: 0.3 trust 0.25 joy 0.2}
  recommend it to others: {is: good quality, feel: 0.6 trust 0.6 joy 0.45}
  want more of it: {is: good quality, feel: 0.55 joy 0.5 trust 0.25 anticipation 0.3}
  find it worth the trouble: {is: good quality, feel: 0.5 joy 0.45 trust 0.3}
  find no fault: {is: good quality, feel: 0.45 trust 0.4 joy 0.3}
  side with someone: {is: proof of trust, feel: 0.35 trust 0.5 joy 0.15}
  have faith in someone: {is: relying on someone, feel: 0.5 trust 0.8 joy 0.2 love 0.15 optimism 0.35}
  feel sure of oneself: {is: proof of trust, feel: 0.5 trust 0.55 anticipation 0.3 optimism 0.5 pride 0.2 joy 0.25}
  give thanks: {is: proof of trust, feel: 0.55 joy 0.5 trust 0.45 love 0.15 optimism 0.15}
  reassure someone: {is: proof of trust, feel: 0.35 trust 0.45 optimism 0.4}
  be glad of something: {is: good fortune, feel: 0.65 joy 0.75 optimism 0.2}
  have a good time: {is: good fortune, feel: 0.65 joy 0.75 optimism 0.2}
  be content with life: {is: good fortune, feel: 0.55 joy 0.55 trust 0.25 optimism 0.3}
  be fond of something: {is: good fortune, feel: 0.65 joy 0.65 trust 0.3 love 0.4}
  hold someone dear: {is: good fortune, feel: 0.75 joy 0.7 trust 0.55 love 0.8 optimism 0.2}
  find something funny: {is: good fortune, feel: 0.5 joy 0.65}
  be proud of someone: {is: good fortune, feel: 0.7 joy 0.7 trust 0.4 pride 0.8 love 0.3 optimism 0.25}
  congratulate someone: {is: good fortune, feel: 0.65 joy 0.65 trust 0.3 love 0.2 optimism 0.2}
  wish someone well: {is: good fortune, feel: 0.5 joy 0.4 trust 0.25 anticipation 0.25 optimism 0.45 love 0.2}
  welcome a suggestion: {is: good fortune, feel: 0.45 joy 0.5 trust 0.2 anticipation 0.25 optimism 0.15}
  be spared the worst: {is: trouble over, feel: 0.35 joy 0.35 trust 0.15}
  be eager for something: {is: treat ahead}
  hope it happens: {is: something ahead, feel: 0.3 anticipation 0.65 optimism 0.5 hope 0.7 joy 0.15}
  be overjoyed: {is: good fortune, feel: 0.9 joy 0.95 surprise 0.15 love 0.2 optimism 0.3}
  greet someone warmly: {is: good fortune, feel: 0.35 joy 0.35 trust 0.2 love 0.15 optimism 0.2}
  remember it fondly: {is: good fortune, feel: 0.45 joy 0.5 sadness 0.2 sentimentality 0.6 love 0.15}
  feel relief: {is: trouble over, feel: 0.55 joy 0.6 optimism 0.2}
  be amazed at how good it is: {is: good quality, feel: 0.8 joy 0.6 surprise 0.55 trust 0.35 awe 0.5 optimism 0.15}
  urge someone to take heart: {is: something ahead, feel: 0.5 joy 0.3 trust 0.3 anticipation 0.35 optimism 0.7}
  look on the bright side: {is: something ahead, feel: 0.5 joy 0.4 anticipation 0.35 optimism 0.75 trust 0.15}

  # Against
  think poorly of something: {is: poor quality, feel: -0.6 disgust 0.4 anger 0.3 sadness 0.15 disapproval 0.45}
  find it mediocre: {is: poor quality, feel: -0.35 sadness 0.2 disgust 0.15 disapproval 0.3}
  have had better elsewhere: {is: poor quality, feel: -0.4 sadness 0.2 disgust 0.15 anger 0.15 disapproval 0.35}
  liken it to something bad: {is: poor quality, feel: -0.55 disgust 0.45 anger 0.2 disapproval 0.35}
  want no more of it: {is: poor quality, feel: -0.55 anger 0.35 disgust 0.35 disapproval 0.4}
  object to an idea: {is: poor quality, feel: -0.35 anger 0.25 disgust 0.25 disapproval 0.55}
  have expected better: {is: letdown}
  go without what was wanted: {is: letdown, feel: -0.4 sadness 0.4 anger 0.2 disapproval 0.25}
  mock a nuisance with praise: {is: hassle, feel: -0.5 anger 0.55 disgust 0.3 disapproval 0.3 sadness 0.1 pessimism 0.15}
  be irritated by something: {is: hassle, feel: -0.45 anger 0.55 disgust 0.2}
  be at the end of one's patience: {is: hassle, feel: -0.55 anger 0.7 disgust 0.25 sadness 0.1 pessimism 0.15}
  be furious with someone: {is: mistreatment, feel: -0.75 anger 0.9 disgust 0.4 sadness 0.1}
  hurl an insult: {is: quarrelling, feel: -0.65 anger 0.7 disgust 0.6 contempt 0.5}
  tell someone off: {is: quarrelling, feel: -0.5 anger 0.7 disgust 0.3}
  threaten someone: {is: quarrelling, feel: -0.6 anger 0.75 anticipation 0.2 aggressiveness 0.7 disgust 0.15}
  look down on someone: {is: revolting thing, feel: -0.55 disgust 0.55 anger 0.45 contempt 0.65}
  loathe something: {is: revolting thing, feel: -0.65 disgust 0.6 anger 0.55}
  be sickened by something: {is: revolting thing}
  feel low: {is: misfortune, feel: -0.6 sadness 0.8 pessimism 0.25}
  be reduced to tears: {is: misfortune, feel: -0.6 sadness 0.8 fear 0.15 pessimism 0.15}
  feel worn out: {is: misfortune, feel: -0.35 sadness 0.4 pessimism 0.15}
  feel for someone: {is: suffering of others, feel: -0.35 sadness 0.6}
  miss someone or something: {is: loss, feel: -0.4 sadness 0.65 sentimentality 0.3}
  want what another has: {is: misfortune, feel: -0.4 sadness 0.4 anger 0.35 envy 0.8 pessimism 0.15}
  feel guilty about it: {is: own wrongdoing}
  feel foolish before others: {is: loss of face}
  worry about what may happen: {is: ordeal ahead, feel: -0.4 fear 0.65 anticipation 0.3 anxiety 0.7 sadness 0.1 pessimism 0.15}
  be badly frightened: {is: peril, feel: -0.6 fear 0.9 surprise 0.15}
  be under strain: {is: peril, feel: -0.45 fear 0.5 sadness 0.3 anxiety 0.5 pessimism 0.2}
  warn of danger: {is: peril, feel: -0.35 fear 0.6 anger 0.1}
  feel uneasy: {is: peril, feel: -0.3 fear 0.45 anxiety 0.4}
  distrust someone: {is: peril, feel: -0.35 fear 0.3 anger 0.2 disgust 0.25 cynicism 0.4 pessimism 0.15}
  be devastated: {is: misfortune, feel: -0.85 sadness 0.95 pessimism 0.35}
  lose heart: {is: misfortune, feel: -0.7 sadness 0.8 fear 0.2 pessimism 0.75 despair 0.5}
  expect the worst: {is: misfortune, feel: -0.5 sadness 0.35 fear 0.35 anticipation 0.25 pessimism 0.7}
  regret a choice: {is: own mistake, feel: -0.5 sadness 0.55 remorse 0.7 disgust 0.1 anger 0.1 pessimism 0.15}
  say sorry: {is: own mistake, feel: -0.15 sadness 0.3 remorse 0.5}
  be cross about something: {is: mistreatment, feel: -0.6 anger 0.75 disgust 0.25}
  denounce someone's conduct: {is: mistreatment, feel: -0.65 anger 0.7 disgust 0.65 outrage 0.4 contempt 0.3}
  swear in frustration: {is: hassle, feel: -0.55 anger 0.7 disgust 0.25}
  scoff at something: {is: poor quality, feel: -0.45 disgust 0.45 anger 0.35 contempt 0.5}

  # Neither
  can hardly believe it: {is: unexpected event}
  be struck by something odd: {is: puzzling event, feel: -0.05 surprise 0.6 fear 0.15}
  fail to understand: {is: puzzling event, feel: -0.15 surprise 0.45 anger 0.1}
