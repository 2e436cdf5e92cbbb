# Emoji as people use them, written without skin tone, gender sign or variation selector.
source: model-written
symbols:
  # Smiles and laughter
  "😀": 0.6 joy 0.7
  "😃": 0.6 joy 0.7 anticipation 0.15
  "😄": 0.7 joy 0.75
  "😁": 0.65 joy 0.75 optimism 0.25
  "😆": 0.55 joy 0.7
  "😅": 0.15 joy 0.35 fear 0.15
  "🤣": 0.5 joy 0.8
  "😂": 0.4 joy 0.7
  "🙂": 0.3 joy 0.35
  "🙃": -0.2 anger 0.25 sadness 0.2
  "🫠": -0.25 sadness 0.3 shame 0.2
  "😉": 0.4 joy 0.45
  "😊": 0.7 joy 0.75 trust 0.25 optimism 0.3
  "😇": 0.5 joy 0.5 trust 0.2
  "☺": 0.65 joy 0.7 trust 0.2
  "☻": 0.4 joy 0.45
  "🥲": -0.1 sadness 0.4 joy 0.25 sentimentality 0.4
  "🥹": 0.55 joy 0.55 trust 0.3 love 0.4 sentimentality 0.6
  "😌": 0.45 joy 0.5 trust 0.15
  # Affectionate and playful faces
  "🥰": 0.85 joy 0.8 trust 0.5 love 0.9
  "😍": 0.85 joy 0.8 trust 0.35 love 0.85
  "🤩": 0.8 joy 0.8 surprise 0.3 anticipation 0.25 awe 0.5
  "😘": 0.75 joy 0.65 trust 0.4 love 0.8
  "😗": 0.35 joy 0.35 love 0.3
  "😚": 0.65 joy 0.6 trust 0.3 love 0.7
  "😙": 0.55 joy 0.55 love 0.5
  "😋": 0.6 joy 0.65 anticipation 0.2
  "😛": 0.4 joy 0.5
  "😜": 0.45 joy 0.6
  "🤪": 0.35 joy 0.55
  "😝": 0.4 joy 0.55
  "🤑": 0.45 joy 0.5 anticipation 0.25
  "🤗": 0.7 joy 0.65 trust 0.45 love 0.45
  "🤭": 0.35 joy 0.45 surprise 0.15
  "🤤": 0.45 joy 0.45 anticipation 0.4
  "🤠": 0.35 joy 0.45
  "🥳": 0.8 joy 0.9 anticipation 0.2
  "😎": 0.55 joy 0.55 pride 0.35 optimism 0.3
  "🤓": 0.2 joy 0.25
  "🥸": 0.1 joy 0.15
  "😏": 0.2 joy 0.3 anticipation 0.2
  "🫡": 0.45 trust 0.6 submission 0.25
  # Doubt, scorn and blank faces
  "🤫": 0 anticipation 0.2
  "🤔": -0.05 anticipation 0.3 surprise 0.25 curiosity 0.5
  "🧐": -0.05 anticipation 0.3 surprise 0.2 curiosity 0.5
  "🤐": -0.15 anger 0.1 fear 0.1
  "🤨": -0.3 surprise 0.35 disgust 0.25 unbelief 0.5
  "😐": -0.3 disgust 0.25 anger 0.2
  "😑": -0.45 anger 0.45 disgust 0.35
  "😶": -0.15 surprise 0.3
  "😶‍🌫": -0.1 surprise 0.15 fear 0.1
  "🫥": -0.3 sadness 0.4
  "😒": -0.55 anger 0.55 disgust 0.5 contempt 0.3 disapproval 0.4
  "🙄": -0.55 anger 0.5 disgust 0.55 contempt 0.45
  "😬": -0.25 fear 0.4 disgust 0.15 anxiety 0.35
  "😮‍💨": -0.2 sadness 0.3 anger 0.15
  "🤥": -0.4 disgust 0.35 anger 0.25 cynicism 0.3
  "🙂‍↔": -0.15 disapproval 0.25
  "🙂‍↕": 0.35 trust 0.35 joy 0.25
  # Tired and unwell
  "😪": -0.4 sadness 0.5
  "😴": -0.15 disgust 0.15
  "🥱": -0.35 disgust 0.35
  "🫩": -0.45 sadness 0.4 disgust 0.15
  "😷": -0.4 disgust 0.35 sadness 0.25 fear 0.15
  "🤒": -0.5 sadness 0.5 fear 0.2
  "🤕": -0.5 sadness 0.45 fear 0.25
  "🤢": -0.7 disgust 0.9
  "🤮": -0.8 disgust 1
  "🤧": -0.3 sadness 0.4
  "🥵": -0.05 surprise 0.15
  "🥶": -0.2 fear 0.15
  "🥴": -0.25 disgust 0.25 surprise 0.15
  "😵": -0.35 surprise 0.5 fear 0.3
  "😵‍💫": -0.3 surprise 0.45 fear 0.25
  # Surprised and afraid
  "🤯": 0.1 surprise 0.9 awe 0.4
  "🫢": -0.05 surprise 0.7
  "🫣": -0.15 fear 0.4 anticipation 0.2 shame 0.25
  "🫨": -0.15 surprise 0.8 fear 0.4
  "😮": 0 surprise 0.8
  "😯": 0 surprise 0.7
  "😲": 0 surprise 0.9
  "😳": -0.15 surprise 0.65 fear 0.35 shame 0.2
  "😦": -0.4 surprise 0.55 fear 0.4 sadness 0.25
  "😧": -0.5 fear 0.55 surprise 0.5 sadness 0.25
  "😨": -0.6 fear 0.85 surprise 0.35
  "😰": -0.6 fear 0.8 sadness 0.3 anxiety 0.7
  "😱": -0.4 fear 0.75 surprise 0.7
  "😟": -0.5 fear 0.55 sadness 0.5 anxiety 0.45
  # Sad
  "😕": -0.4 sadness 0.4 surprise 0.25
  "🫤": -0.35 sadness 0.35 disapproval 0.25
  "🙁": -0.5 sadness 0.65
  "☹": -0.6 sadness 0.75
  "😔": -0.6 sadness 0.8 pessimism 0.25
  "🥺": 0 sadness 0.35 love 0.25 sentimentality 0.35
  "😥": -0.55 sadness 0.7 fear 0.25
  "😢": -0.65 sadness 0.9
  "😭": -0.35 sadness 0.65
  "😖": -0.55 sadness 0.45 anger 0.35 disgust 0.35 fear 0.25
  "😣": -0.55 sadness 0.55 anger 0.3 fear 0.2
  "😞": -0.65 sadness 0.85 pessimism 0.3
  "😓": -0.5 sadness 0.55 fear 0.3
  "😩": -0.45 sadness 0.55 anger 0.3
  "😫": -0.5 sadness 0.55 anger 0.35
  # Angry
  "😤": -0.5 anger 0.75 disgust 0.2
  "😡": -0.8 anger 0.95 disgust 0.35
  "😠": -0.7 anger 0.9 disgust 0.3
  "🤬": -0.85 anger 1 disgust 0.4 outrage 0.5
  "👿": -0.6 anger 0.75
  "😈": 0.15 joy 0.3 anticipation 0.25
  "💢": -0.55 anger 0.75
  "🗯": -0.3 anger 0.45
  # Costumes, cats and monkeys
  "💀": 0.1 joy 0.35 surprise 0.15
  "☠": -0.2 fear 0.25
  "💩": -0.5 disgust 0.6 anger 0.2
  "🤡": -0.5 disgust 0.5 anger 0.3 contempt 0.6
  "👹": -0.25 anger 0.3 fear 0.25
  "👺": -0.35 anger 0.45
  "👻": 0.1 fear 0.2 joy 0.2
  "👽": 0 surprise 0.15
  "👾": 0.1 joy 0.1
  "🤖": none
  "🗿": 0 joy 0.1
  "🧟": -0.2 fear 0.2
  "🧛": 0 fear 0.15
  "🦸": 0.45 trust 0.5 joy 0.25
  "🧚": 0.3 joy 0.3
  "😺": 0.55 joy 0.6
  "😸": 0.6 joy 0.7
  "😹": 0.45 joy 0.7
  "😻": 0.8 joy 0.75 trust 0.3 love 0.8
  "😼": 0.2 joy 0.3
  "😽": 0.6 joy 0.55 love 0.6
  "🙀": -0.3 surprise 0.7 fear 0.6
  "😿": -0.6 sadness 0.8
  "😾": -0.55 anger 0.7
  "🙈": 0.15 joy 0.3 fear 0.15 shame 0.25
  "🙉": 0 surprise 0.25
  "🙊": 0.15 surprise 0.3 joy 0.25
  # Hearts and love
  "❤": 0.75 joy 0.65 trust 0.45 love 0.85
  "♥": 0.7 joy 0.6 trust 0.4 love 0.8
  "♡": 0.65 joy 0.55 trust 0.35 love 0.75
  "🧡": 0.7 joy 0.6 trust 0.4 love 0.7
  "💛": 0.7 joy 0.65 trust 0.4 love 0.7
  "💚": 0.7 joy 0.6 trust 0.4 love 0.7
  "💙": 0.7 joy 0.6 trust 0.45 love 0.7
  "💜": 0.7 joy 0.6 trust 0.4 love 0.75
  "🤎": 0.6 joy 0.5 trust 0.4 love 0.65
  "🖤": 0.4 joy 0.3 trust 0.25 sadness 0.15 love 0.5
  "🤍": 0.6 joy 0.45 trust 0.4 love 0.7
  "🩷": 0.75 joy 0.65 trust 0.4 love 0.8
  "🩵": 0.7 joy 0.6 trust 0.4 love 0.7
  "🩶": 0.45 joy 0.35 trust 0.3 love 0.5
  "💘": 0.75 joy 0.7 trust 0.35 love 0.9
  "💝": 0.75 joy 0.7 trust 0.4 love 0.85
  "💖": 0.8 joy 0.75 trust 0.4 love 0.85
  "💗": 0.8 joy 0.7 trust 0.4 love 0.85
  "💓": 0.75 joy 0.7 trust 0.35 love 0.85
  "💞": 0.8 joy 0.7 trust 0.45 love 0.9
  "💕": 0.8 joy 0.7 trust 0.45 love 0.85
  "💟": 0.65 joy 0.55 trust 0.35 love 0.7
  "❣": 0.7 joy 0.6 trust 0.35 love 0.75
  "💔": -0.7 sadness 0.9
  "❤‍🔥": 0.75 joy 0.7 love 0.85
  "❤‍🩹": 0.1 sadness 0.35 trust 0.3 hope 0.4 love 0.35
  "💌": 0.55 joy 0.5 trust 0.3 love 0.65
  "💋": 0.55 joy 0.5 love 0.6
  "💏": 0.7 joy 0.65 trust 0.4 love 0.9
  "💑": 0.7 joy 0.65 trust 0.5 love 0.9
  "💍": 0.55 joy 0.55 trust 0.35 anticipation 0.2 love 0.6
  "💒": 0.55 joy 0.6 trust 0.3 love 0.6
  "🫂": 0.45 trust 0.6 sadness 0.15 love 0.5
  "👪": 0.4 joy 0.35 trust 0.35 love 0.4
  "🫦": 0.25 anticipation 0.3 joy 0.2
  # Hands and gestures
  "👍": 0.55 trust 0.5 joy 0.35
  "👎": -0.6 disgust 0.45 anger 0.35 disapproval 0.7
  "👌": 0.55 trust 0.45 joy 0.4
  "🤌": 0.5 joy 0.4 trust 0.35
  "✌": 0.35 joy 0.35 optimism 0.25
  "🤞": 0.3 anticipation 0.7 hope 0.8 optimism 0.45
  "🫰": 0.55 joy 0.45 love 0.55
  "🤟": 0.55 joy 0.5 love 0.4
  "🤘": 0.55 joy 0.6
  "🤙": 0.45 joy 0.45
  "🖖": 0.3 joy 0.2 trust 0.25
  "🖕": -0.8 anger 0.9 disgust 0.45 contempt 0.6
  "👏": 0.55 trust 0.55 joy 0.45
  "🙌": 0.7 joy 0.75 trust 0.3 optimism 0.35
  "🫶": 0.75 joy 0.6 trust 0.55 love 0.8
  "👐": 0.25 joy 0.25 trust 0.2
  "🤲": 0.25 trust 0.3 anticipation 0.25 hope 0.45
  "🤝": 0.45 trust 0.7
  "🙏": 0.35 trust 0.4 anticipation 0.3 joy 0.2 hope 0.5 optimism 0.35
  "✊": 0.35 trust 0.4 optimism 0.35
  "👊": 0.25 trust 0.25 joy 0.2 optimism 0.2
  "🤛": 0.3 trust 0.3
  "🤜": 0.3 trust 0.3
  "💪": 0.55 joy 0.35 trust 0.35 optimism 0.6 pride 0.35
  "👋": 0.15 joy 0.15
  "✋": -0.1 anger 0.1
  "💅": 0.2 joy 0.25 pride 0.35
  "👀": 0.05 anticipation 0.45 surprise 0.25 curiosity 0.55
  "🤦": -0.5 anger 0.4 disgust 0.4 disapproval 0.45 unbelief 0.3
  "🤷": -0.1 surprise 0.15
  "🙅": -0.35 anger 0.25 disapproval 0.5
  "🙆": 0.3 joy 0.3 trust 0.2
  "💁": 0.1 joy 0.15
  "🙋": 0.25 joy 0.25 anticipation 0.15
  "🙇": 0.15 trust 0.3 submission 0.45
  "🙍": -0.4 sadness 0.5
  "🙎": -0.4 anger 0.45 sadness 0.25
  "💆": 0.4 joy 0.4
  "🧘": 0.4 joy 0.35 trust 0.2
  "🧖": 0.35 joy 0.35
  "🛀": 0.25 joy 0.25
  "💃": 0.6 joy 0.7
  "🕺": 0.6 joy 0.7
  "👯": 0.55 joy 0.6 trust 0.2
  "🤸": 0.45 joy 0.55
  "👼": 0.3 love 0.35 trust 0.2
  "👶": 0.3 joy 0.3 love 0.25
  "🤰": 0.3 anticipation 0.45 joy 0.3
  "👉": none
  "👈": none
  "👇": none
  "👆": none
  "☝": none
  "🗣": none
  # Emphasis and sparkle
  "💯": 0.55 trust 0.55 joy 0.35
  "🔥": 0.5 joy 0.45 trust 0.25
  "✨": 0.5 joy 0.5 optimism 0.25
  "⭐": 0.35 joy 0.3 trust 0.25
  "🌟": 0.55 joy 0.5 trust 0.3
  "💫": 0.4 joy 0.4
  "🌠": 0.35 joy 0.25 anticipation 0.25 hope 0.4
  "💥": 0.1 surprise 0.3
  "⚡": 0.15 surprise 0.15 joy 0.15
  "💤": -0.1 disgust 0.1
  "💭": 0 anticipation 0.15
  "💡": 0.2 surprise 0.25
  "👑": 0.5 trust 0.45 joy 0.35 pride 0.35
  "💎": 0.4 trust 0.3 joy 0.3
  "🐐": 0.55 trust 0.6 joy 0.3 awe 0.3
  "🚀": 0.45 anticipation 0.45 joy 0.35 optimism 0.5
  "🎯": 0.4 trust 0.45
  "🔝": 0.45 trust 0.35 joy 0.3
  "🔮": 0.1 anticipation 0.35
  "🪄": 0.3 joy 0.3 surprise 0.15
  # Celebration
  "🎉": 0.75 joy 0.85
  "🎊": 0.75 joy 0.8
  "🎈": 0.55 joy 0.65
  "🎁": 0.5 joy 0.55 anticipation 0.25 surprise 0.2
  "🎂": 0.6 joy 0.7
  "🎀": 0.35 joy 0.35
  "🎆": 0.5 joy 0.55
  "🎇": 0.5 joy 0.55
  "🎄": 0.45 joy 0.5 anticipation 0.25
  "🎅": 0.4 joy 0.45 anticipation 0.25
  "🎃": 0.25 joy 0.3 fear 0.1
  "🧧": 0.4 joy 0.4
  "🪅": 0.45 joy 0.55
  "🪩": 0.45 joy 0.55
  "🥂": 0.65 joy 0.7
  "🍾": 0.65 joy 0.75
  "🍻": 0.55 joy 0.6
  "🏆": 0.65 joy 0.65 trust 0.25 pride 0.6
  "🥇": 0.65 joy 0.6 trust 0.3 pride 0.6
  "🥈": 0.4 joy 0.4 pride 0.35
  "🥉": 0.35 joy 0.35 pride 0.3
  "🏅": 0.55 joy 0.5 trust 0.3 pride 0.5
  "🎖": 0.45 trust 0.45 pride 0.45
  "🎓": 0.5 joy 0.55 pride 0.55
  # Flowers, sky and weather
  "💐": 0.55 joy 0.5 trust 0.3 love 0.4
  "🌹": 0.5 joy 0.4 love 0.55
  "🥀": -0.4 sadness 0.55
  "🌸": 0.45 joy 0.45
  "🌺": 0.45 joy 0.45
  "🌻": 0.5 joy 0.5 optimism 0.3
  "🌼": 0.45 joy 0.45
  "🌷": 0.45 joy 0.45
  "🪷": 0.35 joy 0.3
  "🪻": 0.3 joy 0.3
  "🌱": 0.3 anticipation 0.25 hope 0.3 optimism 0.3
  "🌿": 0.25 joy 0.2
  "🍀": 0.45 anticipation 0.4 joy 0.3 hope 0.55 optimism 0.45
  "☘": 0.3 joy 0.3
  "🍁": 0.2 joy 0.2
  "🍂": 0.15 joy 0.15
  "🍃": 0.2 joy 0.2
  "🌴": 0.4 joy 0.45
  "☀": 0.45 joy 0.5 optimism 0.3
  "🌞": 0.55 joy 0.6 optimism 0.35
  "🌤": 0.25 joy 0.25
  "🌈": 0.45 joy 0.5 hope 0.3 optimism 0.35
  "🌅": 0.4 joy 0.4
  "🌄": 0.35 joy 0.35
  "🌇": 0.25 joy 0.25
  "🌙": 0.2 joy 0.15
  "🌝": 0.2 joy 0.25
  "🌚": 0.1 joy 0.2
  "🌌": 0.25 joy 0.15 awe 0.3
  "🌊": 0.2 joy 0.2
  "☁": -0.05 sadness 0.1
  "🌧": -0.25 sadness 0.3
  "☔": -0.2 sadness 0.2
  "⛈": -0.25 fear 0.25 sadness 0.15
  "🌩": -0.2 fear 0.25
  "🌪": -0.3 fear 0.4
  "🌋": -0.15 anger 0.2 fear 0.15
  "❄": 0.1 joy 0.1
  "⛄": 0.3 joy 0.35
  "☃": 0.3 joy 0.35
  # Animals
  "🐶": 0.35 joy 0.35 love 0.25
  "🐕": 0.25 joy 0.25
  "🐱": 0.35 joy 0.35 love 0.2
  "🐈": 0.2 joy 0.2
  "🐾": 0.3 joy 0.3 love 0.25
  "🐰": 0.3 joy 0.35
  "🐻": 0.2 joy 0.2
  "🐼": 0.25 joy 0.3
  "🐨": 0.25 joy 0.3
  "🐣": 0.35 joy 0.4
  "🐥": 0.3 joy 0.35
  "🐧": 0.2 joy 0.2
  "🐬": 0.3 joy 0.3
  "🐳": 0.25 joy 0.25
  "🦋": 0.4 joy 0.4
  "🦄": 0.4 joy 0.45
  "🐝": 0.15 joy 0.15
  "🐞": 0.2 joy 0.2
  "🦁": 0.2 pride 0.25
  "🕊": 0.1 sadness 0.25 trust 0.25 hope 0.3
  "🐍": -0.4 disgust 0.4 anger 0.3 contempt 0.35
  "🐀": -0.4 disgust 0.5
  "🪳": -0.5 disgust 0.7 fear 0.2
  "🕷": -0.25 fear 0.35 disgust 0.25
  "🕸": -0.1 fear 0.15
  "🦂": -0.15 fear 0.25
  "🦟": -0.3 disgust 0.3 anger 0.2
  "🪰": -0.3 disgust 0.4
  "🪱": -0.15 disgust 0.25
  "🦠": -0.4 disgust 0.35 fear 0.35
  "🦨": -0.25 disgust 0.35
  "🦇": -0.05 fear 0.15
  "🦈": -0.05 fear 0.2
  "🐌": -0.2 anger 0.15
  "🐑": -0.15 contempt 0.2
  "🦗": -0.15 sadness 0.1
  # Food and drink
  "🍰": 0.4 joy 0.45
  "🧁": 0.4 joy 0.45
  "🍩": 0.3 joy 0.35
  "🍪": 0.3 joy 0.3
  "🍫": 0.35 joy 0.35
  "🍬": 0.25 joy 0.3
  "🍭": 0.3 joy 0.3
  "🍦": 0.35 joy 0.4
  "🍨": 0.35 joy 0.35
  "🍕": 0.3 joy 0.3
  "🍔": 0.2 joy 0.25
  "🍟": 0.2 joy 0.2
  "🌮": 0.25 joy 0.25
  "🍣": 0.2 joy 0.2
  "🥞": 0.25 joy 0.25
  "🍓": 0.25 joy 0.25
  "🍿": 0.2 anticipation 0.45 joy 0.25
  "☕": 0.2 joy 0.2
  "🍷": 0.3 joy 0.35
  "🍺": 0.3 joy 0.35
  "🍸": 0.35 joy 0.4
  "🍹": 0.4 joy 0.45
  "🥃": 0.2 joy 0.2
  "🧂": -0.2 anger 0.2
  # Leisure and travel
  "🎶": 0.35 joy 0.4
  "🎵": 0.3 joy 0.35
  "🎤": 0.2 joy 0.25
  "🎧": 0.2 joy 0.2
  "🎸": 0.25 joy 0.3
  "🎮": 0.2 joy 0.25
  "🎨": 0.2 joy 0.2
  "🎢": 0.2 joy 0.3 anticipation 0.15
  "🎡": 0.35 joy 0.4
  "🎟": 0.2 anticipation 0.35
  "🎫": 0.2 anticipation 0.35
  "🧸": 0.35 joy 0.3 love 0.3
  "🛍": 0.3 joy 0.35
  "🏖": 0.5 joy 0.5 anticipation 0.2
  "🏝": 0.45 joy 0.5 anticipation 0.2
  "🏕": 0.25 joy 0.3
  "🏄": 0.3 joy 0.35
  "✈": 0.2 anticipation 0.35 joy 0.2
  "🛫": 0.2 anticipation 0.4
  "🧳": 0.15 anticipation 0.35
  "🏡": 0.25 joy 0.25 trust 0.15
  # Money and time
  "💰": 0.3 joy 0.3
  "💵": 0.2 joy 0.2
  "💸": -0.05 sadness 0.1
  "📈": 0.3 joy 0.2 optimism 0.35
  "📉": -0.35 sadness 0.3 fear 0.2 pessimism 0.3
  "⏳": 0 anticipation 0.5
  "⌛": 0 anticipation 0.35
  "⏰": 0 anticipation 0.25
  "📅": 0 anticipation 0.25
  "🗓": 0 anticipation 0.25
  "🔜": 0.2 anticipation 0.65
  "🆕": 0.15 anticipation 0.2
  # Harm, death and waste
  "🔪": -0.4 anger 0.45 fear 0.25 aggressiveness 0.4
  "🔫": -0.4 anger 0.4 sadness 0.2
  "💣": -0.15 anger 0.2 fear 0.2
  "🗡": -0.15 anger 0.2
  "⚔": 0 aggressiveness 0.25
  "🥊": 0 anger 0.15 aggressiveness 0.3
  "🩸": -0.25 fear 0.25 disgust 0.2
  "💉": -0.1 fear 0.2
  "💊": -0.15 sadness 0.15
  "🩹": -0.15 sadness 0.2
  "🚑": -0.35 fear 0.45
  "🏥": -0.25 fear 0.3 sadness 0.25
  "⚰": -0.3 sadness 0.35
  "🪦": -0.35 sadness 0.45
  "⚱": -0.35 sadness 0.5
  "🕯": -0.15 sadness 0.35
  "🎗": 0.1 trust 0.25 sadness 0.2 hope 0.3
  "🗑": -0.5 disgust 0.55 contempt 0.45
  "🚮": -0.5 disgust 0.55 contempt 0.5
  "🚽": -0.2 disgust 0.3
  "🪫": -0.35 sadness 0.35
  # Signs
  "🚩": -0.4 fear 0.3 disgust 0.25 disapproval 0.4
  "🧢": -0.2 disgust 0.15 unbelief 0.3
  "⚠": -0.25 fear 0.35
  "🚨": -0.05 surprise 0.25 fear 0.2 anticipation 0.15
  "🆘": -0.45 fear 0.6
  "☢": -0.3 fear 0.35
  "☣": -0.35 fear 0.35 disgust 0.3
  "🚫": -0.3 disapproval 0.35
  "⛔": -0.3 disapproval 0.35
  "🛑": -0.2 disapproval 0.25
  "❌": -0.3 disapproval 0.35
  "✅": 0.3 trust 0.3 joy 0.15
  "✔": 0.25 trust 0.25
  "☑": 0.2 trust 0.2
  "🆗": 0.2 trust 0.2
  "🆒": 0.4 joy 0.35
  "❓": 0 surprise 0.25 curiosity 0.35
  "❔": 0 surprise 0.2 curiosity 0.3
  "❗": 0 surprise 0.2
  "‼": 0 surprise 0.3
  "⁉": -0.15 surprise 0.6 unbelief 0.35
  "☮": 0.35 trust 0.3 hope 0.25
  "🛡": 0.2 trust 0.35
  "🏳": -0.2 sadness 0.2 submission 0.5
