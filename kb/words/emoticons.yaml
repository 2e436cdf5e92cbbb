# Faces typed from keyboard characters. Each key is the exact characters, not a phrasing.
source: model-written
symbols:
  # Smiles
  ':)': 0.55 joy 0.6
  ':-)': 0.55 joy 0.6
  ':))': 0.65 joy 0.7
  ':)))': 0.7 joy 0.8
  ':-))': 0.65 joy 0.7
  ':-)))': 0.7 joy 0.8
  '=)': 0.55 joy 0.6
  '=))': 0.6 joy 0.7
  '=-)': 0.55 joy 0.6
  ':]': 0.5 joy 0.55
  ':-]': 0.5 joy 0.55
  '=]': 0.5 joy 0.55
  ':o)': 0.5 joy 0.55
  ':^)': 0.3 joy 0.4
  ':-}': 0.35 joy 0.4
  '(-:': 0.5 joy 0.55
  '(:': 0.5 joy 0.55
  '8-)': 0.45 joy 0.5
  'B-)': 0.45 joy 0.45 pride 0.25
  'O:)': 0.45 joy 0.45
  'O:-)': 0.45 joy 0.45
  ":')": 0.55 joy 0.65 sentimentality 0.4
  ":'-)": 0.55 joy 0.65 sentimentality 0.4
  '^_^': 0.65 joy 0.7
  '^__^': 0.7 joy 0.75
  '^.^': 0.6 joy 0.65
  '^-^': 0.6 joy 0.65
  '^o^': 0.65 joy 0.75
  '^w^': 0.6 joy 0.65
  '(^_^)': 0.65 joy 0.7
  '(^o^)': 0.65 joy 0.75
  '(*^_^*)': 0.7 joy 0.75
  'n_n': 0.55 joy 0.6
  '◕‿◕': 0.6 joy 0.65
  '(◕‿◕)': 0.6 joy 0.65
  # Grins and cheers
  ':D': 0.7 joy 0.8
  ':-D': 0.7 joy 0.8
  ':DD': 0.75 joy 0.85
  ':DDD': 0.8 joy 0.9
  '=D': 0.7 joy 0.8
  '=-D': 0.7 joy 0.8
  '8-D': 0.65 joy 0.75
  ":'D": 0.6 joy 0.8
  'xD': 0.5 joy 0.7
  'xDD': 0.55 joy 0.75
  '\o/': 0.7 joy 0.8
  '\m/': 0.55 joy 0.6
  '\(^o^)/': 0.8 joy 0.9
  '\(^_^)/': 0.8 joy 0.85
  '(≧▽≦)': 0.75 joy 0.85
  # Winks, tongues and mischief
  ';)': 0.45 joy 0.45
  ';-)': 0.45 joy 0.45
  ';))': 0.5 joy 0.55
  ';]': 0.4 joy 0.4
  ';o)': 0.45 joy 0.45
  ';D': 0.6 joy 0.65
  ';-D': 0.6 joy 0.65
  '^_~': 0.45 joy 0.5
  '^_-': 0.45 joy 0.5
  ':P': 0.35 joy 0.45
  ':-P': 0.35 joy 0.45
  '=P': 0.35 joy 0.45
  ';P': 0.4 joy 0.5
  ';-P': 0.4 joy 0.5
  '>:)': 0.2 joy 0.35 anticipation 0.2
  '>:-)': 0.2 joy 0.35 anticipation 0.2
  '>:D': 0.35 joy 0.5 anticipation 0.2
  '( ͡° ͜ʖ ͡°)': 0.25 joy 0.35
  # Love and wonder
  '<3': 0.7 joy 0.6 trust 0.4 love 0.85
  ':*': 0.6 joy 0.5 trust 0.3 love 0.7
  ':-*': 0.6 joy 0.5 trust 0.3 love 0.7
  ';*': 0.6 joy 0.5 love 0.65
  ';-*': 0.6 joy 0.5 love 0.65
  '♥_♥': 0.8 joy 0.75 love 0.85
  '*_*': 0.55 joy 0.5 surprise 0.35 awe 0.5
  '*-*': 0.55 joy 0.55 awe 0.4
  '*o*': 0.45 surprise 0.55 joy 0.4 awe 0.55
  # Frowns
  ':(': -0.6 sadness 0.75
  ':-(': -0.6 sadness 0.75
  ':((': -0.7 sadness 0.85
  ':(((': -0.75 sadness 0.9
  ':-((': -0.7 sadness 0.85
  '=(': -0.6 sadness 0.75
  '=((': -0.7 sadness 0.85
  '=-(': -0.6 sadness 0.75
  ':[': -0.55 sadness 0.65
  ':-[': -0.5 sadness 0.6
  '=[': -0.55 sadness 0.65
  ':o(': -0.55 sadness 0.7
  ':^(': -0.5 sadness 0.6
  ':-c': -0.55 sadness 0.7
  ':-<': -0.5 sadness 0.65
  ')-:': -0.55 sadness 0.7
  'u_u': -0.4 sadness 0.55
  'v_v': -0.4 sadness 0.55
  '._.': -0.25 sadness 0.3 surprise 0.15
  '</3': -0.7 sadness 0.9
  '<\3': -0.7 sadness 0.9
  # Tears
  ":'(": -0.7 sadness 0.9
  ":'-(": -0.7 sadness 0.9
  ":'((": -0.75 sadness 0.95
  "='(": -0.7 sadness 0.9
  ':’(': -0.7 sadness 0.9
  ';(': -0.6 sadness 0.8
  ';-(': -0.6 sadness 0.8
  'T_T': -0.55 sadness 0.8
  'T__T': -0.6 sadness 0.85
  'T^T': -0.5 sadness 0.7
  '(T_T)': -0.55 sadness 0.8
  'TT_TT': -0.6 sadness 0.85
  ';_;': -0.55 sadness 0.8
  ';-;': -0.5 sadness 0.7
  'Q_Q': -0.5 sadness 0.7
  'ಥ_ಥ': -0.5 sadness 0.75
  '(╥_╥)': -0.6 sadness 0.85
  # Anger and exasperation
  '>:(': -0.65 anger 0.8
  '>:-(': -0.65 anger 0.8
  '>:[': -0.6 anger 0.75
  '>=(': -0.65 anger 0.8
  '>:/': -0.5 anger 0.6
  '>:O': -0.55 anger 0.7 surprise 0.35
  ':-@': -0.65 anger 0.85
  '>_<': -0.4 anger 0.4 sadness 0.25
  '>.<': -0.4 anger 0.4 sadness 0.25
  '(>_<)': -0.4 anger 0.4 sadness 0.25
  '-_-': -0.45 anger 0.45 disgust 0.35
  '-__-': -0.5 anger 0.5 disgust 0.35
  '-___-': -0.55 anger 0.55 disgust 0.4
  '-.-': -0.45 anger 0.45 disgust 0.35
  '(-_-)': -0.4 anger 0.35 disgust 0.3
  '=_=': -0.35 anger 0.25 disgust 0.3
  '¬_¬': -0.4 anger 0.35 disgust 0.4 contempt 0.3
  'ಠ_ಠ': -0.5 disgust 0.5 anger 0.35 disapproval 0.7
  '(╯°□°)╯': -0.6 anger 0.8
  '┻━┻': -0.55 anger 0.75
  # Doubt and unease
  ':/': -0.35 sadness 0.35 anger 0.15 disapproval 0.25
  ':-/': -0.35 sadness 0.35 anger 0.15 disapproval 0.25
  '=/': -0.35 sadness 0.35 anger 0.15 disapproval 0.25
  ':-\': -0.35 sadness 0.35 anger 0.15
  '=\': -0.35 sadness 0.35 anger 0.15
  ':|': -0.25 disgust 0.2 sadness 0.15
  ':-|': -0.25 disgust 0.2 sadness 0.15
  ':S': -0.35 fear 0.35 surprise 0.25 anxiety 0.3
  ':-S': -0.35 fear 0.35 surprise 0.25 anxiety 0.3
  ':-$': -0.2 fear 0.2 shame 0.45
  ':-&': -0.5 disgust 0.65
  '>_>': -0.15 fear 0.15 disapproval 0.2
  '<_<': -0.15 fear 0.15 disapproval 0.2
  '^_^;': 0.1 joy 0.2 fear 0.2 shame 0.25
  'x_x': -0.4 sadness 0.3 fear 0.2
  '¯\_(ツ)_/¯': -0.05 surprise 0.1
  # Shock
  ':O': 0 surprise 0.8
  ':-O': 0 surprise 0.8
  '=O': 0 surprise 0.8
  '8-O': -0.1 surprise 0.85 fear 0.25
  'O_O': -0.1 surprise 0.85 fear 0.25
  'O.O': -0.1 surprise 0.8
  '0_0': -0.1 surprise 0.8
  '@_@': -0.2 surprise 0.55
  '⊙_⊙': -0.1 surprise 0.8
  'D-:': -0.55 fear 0.5 sadness 0.45 surprise 0.4
  "D':": -0.65 sadness 0.75 fear 0.35
