# The readings that kb/language/spellings.yaml gives to abbreviations, with contractions written out.
source: model-written
words:
  # Laughter
  laughing my ass off: 0.4 joy 0.7                  # lmao
  cracking up: 0.45 joy 0.7                         # ctfu
  i am just laughing: 0.4 joy 0.6                   # ijbol
  just kidding: 0.2 joy 0.3                         # jk
  # Shock
  oh my god: 0 surprise 0.65                        # omg
  oh my gosh: 0.1 surprise 0.65                     # omgosh
  oh my lord: 0 surprise 0.6                        # oml
  # Exasperation
  what the hell: -0.45 anger 0.5 surprise 0.55                   # wth
  the fuck: -0.4 anger 0.5 surprise 0.25                         # tf
  for fuck's sake: -0.7 anger 0.85 disgust 0.3                   # ffs
  pisses me off: -0.7 anger 0.9                                  # pmo
  i swear to god: -0.2 anger 0.3                                 # istg
  swear to god: -0.1 anger 0.2                                   # stg
  be for real: -0.15 unbelief 0.3                                # bffr
  bullshit: -0.7 anger 0.75 disgust 0.5                          # bs
  # Abuse
  shut the fuck up: -0.75 anger 0.9 disgust 0.35 contempt 0.5    # stfu
  get the fuck out: -0.7 anger 0.85 disgust 0.35                 # gtfo
  fuck outta here: -0.6 anger 0.65 disgust 0.4 contempt 0.5      # foh
  fuck out of here: -0.6 anger 0.65 disgust 0.4 contempt 0.5
  go fuck yourself: -0.9 anger 1 disgust 0.45 contempt 0.7       # gfy
  fuck you: -0.85 anger 0.95 disgust 0.4 contempt 0.5            # fku
  fuck off: -0.8 anger 0.9 disgust 0.4 contempt 0.5              # foff
  kill yourself: -0.9 anger 0.8 disgust 0.55 contempt 0.7        # kys
  child of a bitch: -0.7 anger 0.8 disgust 0.3                   # sonofabitch, with the neutral stand-in
  motherfucker: -0.65 anger 0.75 disgust 0.35                    # mf
  # Indifference
  i do not care: -0.25 anger 0.2 disgust 0.2                     # idc
  i do not give a fuck: -0.45 anger 0.5 disgust 0.35 contempt 0.4   # idgaf
  do not give a fuck: -0.45 anger 0.5 disgust 0.35 contempt 0.35    # dgaf
  i do not fucking know: -0.4 anger 0.5 surprise 0.15            # idfk
  never mind: -0.1 sadness 0.1                                   # nvm
  # Blame
  am i the asshole: -0.2 fear 0.2 guilt 0.35                     # aita
  not the asshole: 0.3 trust 0.4                                 # nta
  you are the asshole: -0.6 anger 0.5 disgust 0.45 disapproval 0.7   # yta
  today i fucked up: -0.5 sadness 0.4 remorse 0.55 shame 0.35    # tifu
  # Thanks, agreement and reassurance
  thank you so much: 0.75 joy 0.7 trust 0.5                      # tysm
  thank you very much: 0.6 joy 0.55 trust 0.4                    # tyvm
  thanks: 0.45 joy 0.45 trust 0.3                                # thx
  okay thanks: 0.2 joy 0.2 trust 0.15                            # kthx
  shout out: 0.45 trust 0.45 joy 0.35                            # s/o
  # Affection and good wishes
  i love you so much: 0.95 joy 0.8 trust 0.65 love 1             # ilysm
  love you: 0.8 joy 0.65 trust 0.55 love 0.9                     # luvu
  i miss you so much: -0.45 sadness 0.85 love 0.6                # imysm
  best friend: 0.35 trust 0.5 joy 0.3 love 0.3                   # bff
  good luck have fun: 0.55 joy 0.45 anticipation 0.35 optimism 0.5      # glhf
  good day: 0.45 joy 0.45                                        # gday
  # Praise and eagerness
  good game: 0.45 joy 0.4 trust 0.3                              # gg
  good job: 0.6 trust 0.55 joy 0.4                               # gj
  greatest of all time: 0.9 trust 0.8 joy 0.5 awe 0.5            # g.o.a.t
  for the win: 0.55 joy 0.55 trust 0.3                           # ftw
  let us fucking go: 0.75 joy 0.8 anticipation 0.6 optimism 0.5  # lfg
  thank god it is friday: 0.6 joy 0.7 anticipation 0.4           # tgif
  you only live once: 0.3 joy 0.35 anticipation 0.2 optimism 0.35   # yolo
  fear of missing out: -0.3 fear 0.35 sadness 0.25 envy 0.4 anxiety 0.4   # fomo
  on my way: 0.05 anticipation 0.25                              # omw
  as soon as possible: 0 anticipation 0.25                       # asap
  to be announced: 0 anticipation 0.3                            # tba
  hit me up: 0.15 anticipation 0.25                              # hmu
  # Readings whose words would mislead on their own
  to be honest: none                                             # tbh
  to be fair: none                                               # tbf
  not going to lie: none                                         # ngl
  i can not lie: none                                            # icl
  for real: none                                                 # fr
  for what it is worth: none                                     # fwiw
  if i recall correctly: none                                    # iirc
  in case you missed it: none                                    # icymi
  right now: none                                                # rn
  be right back: none                                            # brb
  not safe for work: none                                        # nsfw
  fixed that for you: none                                       # ftfy
