# The body: outward and inward signs of emotion, bodily alarm and pain.
source: model-written
situations:
  # Fear
  sign of fear: {is: bodily alarm}
  heart pounds: {is: sign of fear, feel: -0.3 fear 0.7 anticipation 0.25, say: heart pound|race|hammer|thump|thud; heart beat fast|faster|wildly; pulse race|quicken; heart beat out of chest; blood pound in ears}
  heart stops: {is: sign of fear, feel: -0.35 fear 0.7 surprise 0.55, say: my heart stop; heart in my mouth|throat; heart leap into throat; heart miss beat; heart lurch}
  hands shake: {is: sign of fear, say: hand <trembling verb>; shaky|trembling hands; fingers tremble; fumble with shaking fingers}
  shake all over: {is: sign of fear, say: <trembling verb> like leaf; <trembling verb> all over; whole body <trembling verb>; can not stop shaking|trembling; i be shaking|trembling; quake in boots}
  knees give way: {is: sign of fear, say: knees buckle|knock|<trembling verb>; legs turn to jelly; legs feel like jelly; legs give way|out; legs <trembling verb>}
  break into a sweat: {is: sign of fear, say: cold sweat; palms sweat; sweaty|clammy palms|hands; sweat bullets; sweat bead on forehead}
  blood runs cold: {is: sign of fear, feel: -0.6 fear 0.9, was: chill down the spine, say: blood run cold; blood freeze|curdle; blood turn to ice; go cold all over; chill|shiver down spine; chill run through me; spine tingle; give me creeps}
  hair stands on end: {is: sign of fear, say: hair stand on end; hairs on neck stand|rise|prickle; scalp|neck prickle}
  freeze on the spot: {is: sign of fear, feel: -0.45 fear 0.8 surprise 0.35, say: freeze in place; freeze on spot; rooted to spot; i froze; can not move muscle; deer in headlights}
  turn pale: {is: sign of fear, feel: -0.45 fear 0.7 surprise 0.4, say: turn|go pale; white as sheet|ghost; colour|color|blood drain from face; face go white|ashen}
  mouth goes dry: {is: sign of fear, say: mouth|throat go dry; swallow hard; tongue stick to roof of mouth}
  voice shakes: {is: sign of fear, feel: -0.35 fear 0.6 sadness 0.3, say: voice shake|tremble|quaver|waver; shaky|trembling voice; stammer out}
  stomach drops: {is: sign of fear, feel: -0.5 fear 0.7 surprise 0.35 sadness 0.3, say: stomach drop|plummet|sink; pit in my stomach; pit of my stomach; sinking feeling}
  scream in alarm: {is: sign of fear, feel: -0.55 fear 0.85 surprise 0.3, say: let out scream|shriek; scream for help; bloodcurdling scream; scream bloody murder; try to scream}
  cower away: {is: sign of fear, say: cower in corner; hide under covers|bed|blanket; shrink back; cover my eyes; squeeze eyes shut; watch through my fingers}
  grip until the knuckles whiten: {is: sign of fear, say: knuckles turn|go white; white knuckle; grip armrest; hold|cling on for dear life}
  hardly dare breathe: {is: sign of fear, say: not dare breathe|move; hardly|barely dare breathe; breath catch in throat}
  lose control of the bladder: {is: sign of fear, feel: -0.5 fear 0.8 shame 0.3, say: nearly|almost wet|pee myself; shit|crap myself; shit bricks}
  adrenaline surges: {is: sign of fear, feel: 0 fear 0.5 anticipation 0.45, say: adrenaline surge|pump|rush; adrenaline kick in; fight or flight}
  flinch away: {is: sign of fear, feel: -0.35 fear 0.6 surprise 0.3, say: <someone> flinch; flinch at <something>; jump at every sound|noise; body tense|stiffen}

  # Nerves
  sign of nerves: {is: ordeal ahead, feel: -0.3 fear 0.55 anticipation 0.35 anxiety 0.7}
  stomach in knots: {is: sign of nerves, say: stomach in knots; knot in stomach; stomach knot|tighten|clench|twist; gut clench|twist}
  have butterflies: {is: sign of nerves, feel: 0.1 anticipation 0.65 fear 0.35 joy 0.25 anxiety 0.3, say: butterflies in stomach|tummy; get|have butterflies; stomach flutter|flip; give me butterflies}
  bite the nails: {is: sign of nerves, say: bite|chew nails|fingernails; chew my lip; wring hands; pick at cuticles}
  pace the floor: {is: sign of nerves, say: pace floor|room; pace back and forth; pace up and down; fidget in seat}
  toss and turn: {is: sign of nerves, feel: -0.4 fear 0.45 sadness 0.3 anxiety 0.6, say: toss and turn; lie awake; not sleep wink; sleepless night; keep me up at night}
  be tongue-tied: {is: sign of nerves, say: tongue tied; stumble|trip over my words; words not come out; can not get words out}
  muscles are tense: {is: sign of nerves, say: shoulders tense; tension in neck|shoulders; nerves on edge; wound tight; eye twitch}

  # Bodily alarm and pain
  can not breathe: {is: bodily alarm, feel: -0.6 fear 0.85, say: can not breathe; gasp for air|breath; struggle|fight to breathe; short of breath; can not catch my breath; start hyperventilating}
  chest tightens: {is: bodily alarm, feel: -0.5 fear 0.75 anxiety 0.5, say: chest tighten|constrict|hurt; tight chest; chest pain; weight on my chest; heart palpitations}
  room spins: {is: bodily alarm, say: room spin; feel dizzy|faint|lightheaded; head swim; dizzy spell; about to faint}
  black out: {is: bodily alarm, say: everything go black; i black|pass out; i faint; vision blur|darken; spots before my eyes}
  go numb: {is: bodily alarm, say: can not feel my legs|arms|feet|face; arm|leg|face go numb; can not move my legs|arms; lose feeling in <body part>}
  ears ring: {is: bodily alarm, feel: -0.35 fear 0.45 surprise 0.2, say: ears ring|buzz; ringing in ears; roaring in ears}
  see my own blood: {is: bodily alarm, feel: -0.55 fear 0.7 disgust 0.3, say: i be bleeding; blood pour|trickle|drip down; covered in blood; taste blood; nose bleed}
  be chilled to the bone: {is: bodily pain, feel: -0.4 fear 0.35 sadness 0.3, say: teeth chatter; chilled|frozen to bone; shiver uncontrollably; fingers numb with cold}
  head throbs: {is: bodily pain, say: head throb|pound|ache|hurt; splitting|pounding headache; head be killing me; have migraine; temples throb}
  pain shoots through: {is: bodily pain, feel: -0.6 fear 0.6 sadness 0.3 surprise 0.2, say: pain shoot|sear|rip through; sharp|stabbing|searing|shooting pain; jolt of pain}
  double over in pain: {is: bodily pain, feel: -0.7 fear 0.6 sadness 0.45, say: double over in pain; writhe in pain|agony; scream|howl|wince in pain; cry out in pain}
  ache all over: {is: bodily pain, feel: -0.4 sadness 0.4 fear 0.25, say: ache|hurt|sore all over; body|muscles|joints ache; everything hurt; back|feet be killing me; back|knee|neck hurt|ache}
  stomach cramps: {is: bodily pain, say: stomach cramp|hurt|ache; period cramps|pain; clutch stomach; leg cramp}
  tooth throbs: {is: bodily pain, say: tooth throb|ache|hurt; have toothache|earache; jaw ache}
  eyes and lungs burn: {is: bodily pain, say: lungs|throat burn; eyes burn; skin burn|blister; throat feel raw}
  be worn out: {is: misfortune, feel: -0.35 sadness 0.4, say: can barely keep eyes open; dead on my feet; limbs feel like lead; bags under my eyes; bone tired}
  be faint with hunger: {is: bodily pain, say: weak|faint with|from hunger; hunger pangs|gnaw; throat be parched; not eat for days}

  # Sadness
  sign of sadness: {is: misfortune, feel: -0.55 sadness 0.8}
  tears roll: {is: sign of sadness, say: tears roll|stream|run|slide down; tears fall|flow; tear stained face|cheeks; wipe away tears; shed tears}
  eyes well up: {is: sign of sadness, feel: -0.35 sadness 0.7, say: eyes well up; eyes fill|brim with tears; tears in eyes; tears well|prick|sting; i tear up; eyes mist}
  burst into tears: {is: sign of sadness, say: burst|dissolve into tears; break down in tears; break down crying|sobbing; start crying|sobbing; reduce to tears}
  cry for hours: {is: sign of sadness, feel: -0.7 sadness 0.95, say: <weeping verb> my eyes out; <weeping verb> my heart out; can not stop crying; cry for hours|days; sob uncontrollably; no tears left}
  cry myself to sleep: {is: sign of sadness, feel: -0.7 sadness 0.9, say: cry myself to sleep; <weeping verb> into pillow; cry in shower|bathroom|car; cry all night}
  fight back tears: {is: sign of sadness, say: fight|hold|blink|choke back tears; verge of tears; close to tears; try not to cry}
  lump in the throat: {is: sign of sadness, feel: -0.35 sadness 0.7, say: lump in throat; choked up; throat tighten|ache; voice crack|break}
  lip quivers: {is: sign of sadness, say: lip wobble|<trembling verb>; chin quiver|wobble; face crumple}
  heart sinks: {is: sign of sadness, feel: -0.55 sadness 0.7 fear 0.25 surprise 0.2, say: heart sink|drop; face fall; smile fade|vanish; spirits sink}
  heart aches: {is: sign of sadness, feel: -0.55 sadness 0.8 love 0.2, say: heart ache|hurt|shatter; heavy heart; ache in my chest; chest feel hollow}
  shoulders slump: {is: sign of sadness, feel: -0.45 sadness 0.65, say: shoulders slump|sag|droop; hang one's head; heavy sigh; sigh heavily; trudge home}
  head in hands: {is: sign of sadness, feel: -0.55 sadness 0.7 despair 0.4, say: head in hands; bury face in hands; sink to floor; curl up in ball; rock back and forth}
  eyes are red from crying: {is: sign of sadness, say: puffy|swollen eyes; red rimmed eyes; eyes red from crying; mascara run}
  lose the appetite: {is: sign of sadness, feel: -0.45 sadness 0.55 fear 0.2 disgust 0.2, say: lose my appetite; can not eat or sleep; barely touch food; push food around plate}
  stare at nothing: {is: sign of sadness, feel: -0.4 sadness 0.6, say: stare at ceiling|wall for hours; stare into space; hollow|vacant|lifeless eyes; light go out of eyes}
  force a smile: {is: sign of sadness, feel: -0.35 sadness 0.55, say: force|fake smile; put on brave face; smile not reach eyes; smile through pain}
  feel it like a blow: {is: nasty shock, feel: -0.65 sadness 0.65 surprise 0.6, say: punch in|to gut; gut punch; kick in stomach|teeth; knock wind out of me; hit me like ton of bricks}

  # Anger
  sign of anger: {is: quarrelling, feel: -0.55 anger 0.8}
  blood boils: {is: sign of anger, feel: -0.7 anger 0.95 outrage 0.5, say: blood boil; steam come out of ears; blood pressure rise|soar; make me see red}
  clench the fists: {is: sign of anger, say: clench fist; ball fists; hands curl into fists; nails dig into palms; shake fist}
  clench the jaw: {is: sign of anger, feel: -0.45 anger 0.7, say: clench jaw|teeth; through gritted|clenched teeth; jaw tighten; grind|gnash teeth}
  face darkens: {is: sign of anger, say: face darken; face turn purple; vein bulge|pop; nostrils flare; face like thunder}
  glare at someone: {is: sign of anger, say: glare|scowl at <someone>; look|stare daggers; dirty look; eyes blaze|narrow; death stare; if looks could kill}
  slam things: {is: sign of anger, say: slam door; slam phone down; slam|bang|pound fist; slam laptop shut}
  throw things: {is: sign of anger, feel: -0.6 anger 0.9 aggressiveness 0.5, say: punch wall|pillow; throw phone|controller across room; hurl plate; kick wall|chair; want to throw something}
  storm off: {is: sign of anger, say: storm out|off; stomp off|away|upstairs; stamp|stomp foot; flounce out}
  raise the voice: {is: sign of anger, say: raise one's voice; <shouting verb> at top of lungs|voice; snarl|growl at <someone>; spit out words}
  bite the tongue: {is: sign of anger, feel: -0.4 anger 0.6, say: bite my tongue; count to ten; mutter|swear|curse under breath; purse lips}
  tear the hair out: {is: sign of anger, feel: -0.5 anger 0.7 sadness 0.15, say: pull|tear my hair out; bang head against wall|desk; want to scream; throw up hands}
  shake with rage: {is: sign of anger, feel: -0.7 anger 1 outrage 0.5, say: <trembling verb> with rage|anger|fury; tears of rage|anger|frustration; red with anger|rage}
  tap with impatience: {is: hassle, feel: -0.3 anger 0.45 anticipation 0.3, say: drum fingers; tap foot impatiently; huff and puff; sigh loudly}

  # Disgust
  sign of disgust: {is: revolting thing}
  stomach turns: {is: sign of disgust, say: stomach turn|churn|heave|lurch; turn my stomach; sick to my stomach; feel queasy|nauseous|nauseated; wave of nausea}
  gag and retch: {is: sign of disgust, was: nearly throw up, say: make me gag|retch|heave; i gag|retch; dry heave; bile rise; gorge rise; nearly|almost vomit|puke; nearly|almost throw up; want to vomit|puke; want to throw up; throw up in my mouth; lose my lunch}
  skin crawls: {is: sign of disgust, feel: -0.6 disgust 0.8 fear 0.4, say: skin crawl; flesh creep|crawl; make me shudder; shudder at thought|sight}
  wrinkle the nose: {is: sign of disgust, feel: -0.45 disgust 0.7, say: wrinkle|scrunch nose; hold|pinch|cover my nose; screw up face; breathe through my mouth}
  spit it out: {is: sign of disgust, say: spat it out; spit into napkin; push plate away; can not swallow another bite; put me off my food}
  recoil from it: {is: sign of disgust, feel: -0.55 disgust 0.7 fear 0.35, say: recoil from|at <something>; have to look away; can not bear to look|touch; snatch hand away}
  need to wash it off: {is: sign of disgust, say: feel dirty|unclean; scrub skin|hands raw; need shower after; bleach my eyes}
  curl the lip: {is: sign of disgust, feel: -0.5 disgust 0.65 anger 0.3 contempt 0.7, say: curl lip; sneer at <someone>; look down one's nose; turn up one's nose}
  roll the eyes: {is: sign of disgust, feel: -0.35 disgust 0.45 anger 0.4 contempt 0.4, say: roll eyes; eye roll; snort derisively; palm to face}
  yawn with boredom: {is: tedious time, say: stifle yawn; eyes glaze over; twiddle thumbs; struggle to stay awake}

  # Shame
  sign of shame: {is: loss of face}
  cheeks burn: {is: sign of shame, say: cheeks|face burn; turn|go bright|beet red; red as beetroot|tomato; blush furiously; heat rise to cheeks}
  avoid their eyes: {is: sign of shame, say: can not look <someone> in eye; can not meet one's eyes|gaze; avoid eye contact; stare at my shoes|feet}
  want to sink into the ground: {is: sign of shame, say: ground swallow me; sink into|through floor; crawl into hole; crawl under rock; can not show my face}
  toes curl: {is: sign of shame, feel: -0.4 disgust 0.45 shame 0.5, say: make me cringe|squirm; cringe inwardly; squirm in seat; toe curling}

  # Surprise
  sign of surprise: {is: unexpected event}
  jaw drops: {is: sign of surprise, feel: 0 surprise 0.9, say: jaw drop; jaw hit floor; mouth fall|drop|hang open; stare open mouthed; pick jaw up off floor}
  eyes widen: {is: sign of surprise, say: eyes widen|pop|bulge; eyes go|grow wide; eyes like saucers; eyebrows shoot up}
  gasp aloud: {is: sign of surprise, feel: -0.05 surprise 0.8 fear 0.25, say: let out gasp; <someone> gasp; sharp intake of breath; hand fly to mouth}
  jump out of my skin: {is: sign of surprise, feel: -0.25 surprise 0.8 fear 0.65, say: jump out of skin; make me jump; jump mile; sit bolt upright; wake with start; nearly have heart attack}
  do a double take: {is: sign of surprise, feel: 0 surprise 0.8 unbelief 0.4, say: double take; can not believe my eyes|ears; have to pinch myself; blink in disbelief}
  be struck dumb: {is: sign of surprise, say: lost for words; loss for words; leave me speechless; stunned silence; struck dumb}
  stop dead: {is: sign of surprise, feel: -0.05 surprise 0.75 fear 0.3, say: stop dead; stop in my tracks; whip head around; stagger back}
  nearly fall off the chair: {is: sign of surprise, say: nearly|almost fall off|out chair; spit out my coffee|drink|tea; nearly|almost choke on coffee|drink|tea; nearly|almost drop phone}
  furrow the brow: {is: puzzling event, feel: -0.1 surprise 0.5, say: furrow brow; scratch my head; raise eyebrow; blank stare|look; stare blankly}
  breath is taken away: {is: marvellous sight, say: take my breath away; give me goosebumps|chills; goosebumps all over; stare in wonder}

  # Joy and relief
  sign of joy: {is: good fortune, feel: 0.7 joy 0.85}
  grin from ear to ear: {is: sign of joy, say: grin|smile from ear to ear; can not stop smiling|grinning; big|huge smile|grin; smile on my face; break into smile|grin; make me smile}
  face lights up: {is: sign of joy, feel: 0.7 joy 0.85 delight 0.5, say: face|eyes light up; eyes sparkle|twinkle|shine; beam at <someone>; face glow}
  jump for joy: {is: sign of joy, feel: 0.8 joy 0.95, say: jump for joy; jump up and down; happy dance; punch air; pump fist; dance around room|kitchen}
  laugh until it hurts: {is: sign of joy, say: laugh until|till cry|hurt; laugh so hard; sides ache|split; burst out laughing; double over laughing; fit of giggles; cry with laughter}
  cry happy tears: {is: sign of joy, feel: 0.8 joy 0.9 love 0.2, say: tears of joy|happiness|gratitude; happy tears; <weeping verb> with|for joy|happiness}
  heart swells: {is: sign of joy, feel: 0.8 joy 0.85 love 0.5 pride 0.3, say: heart swell|soar|sing; heart be full; heart leap; chest swell with pride}
  heart melts: {is: sign of joy, feel: 0.7 joy 0.75 trust 0.3 love 0.7, say: heart melt; warm my heart; warm and fuzzy; warmth spread through chest; warm glow inside}
  heart flutters: {is: sign of joy, feel: 0.5 joy 0.55 anticipation 0.45 surprise 0.25 love 0.5, say: heart flutter; heart skip beat; weak at|in knees}
  spring in the step: {is: sign of joy, say: spring in step; walk on air; skip all way home; whistle|hum to myself; feel ten feet tall}
  squeal with delight: {is: sign of joy, feel: 0.75 joy 0.85 surprise 0.35 delight 0.6, say: squeal|scream|shriek with delight|joy|excitement; let out whoop|cheer; high five}
  sigh with relief: {is: trouble over, say: sigh of|with relief; can breathe again; can finally breathe; weight off shoulders|chest; weight lift; tears of relief}
  body relaxes: {is: being safe, feel: 0.5 joy 0.5 trust 0.45, say: shoulders|muscles relax|loosen; tension melt|drain away; breathing slow|steady; sleep like baby|log; sigh contentedly}

  # Trust and eagerness
  reassuring touch: {is: being safe, feel: 0.5 trust 0.7 joy 0.3, say: hand on my shoulder; pat on back; reassuring smile|nod|squeeze; arm around my shoulders; bear hug}
  nod in agreement: {is: proof of trust, feel: 0.35 trust 0.55, say: nod in agreement|approval; nod along|approvingly; firm handshake; shake hands on deal; shake on it}
  bow the head: {is: giving way, say: bow one's head; lower one's eyes|gaze; nod meekly; tail between legs}
  sign of eagerness: {is: something ahead, feel: 0.35 anticipation 0.8 joy 0.3}
  can not sit still: {is: sign of eagerness, say: can not sit still; bounce off walls; bounce in seat; rub hands together; too excited to sleep}
  hold the breath: {is: sign of eagerness, feel: 0 anticipation 0.75 fear 0.35, say: hold my breath; bated breath; edge of seat}
  mouth waters: {is: sign of eagerness, feel: 0.5 anticipation 0.7 joy 0.4, say: mouth water; lick lips; drool over <food>}
  ears prick up: {is: wanting to know, say: ears prick|perk up; crane neck; strain to hear; lean in closer; be all ears}

  # Further everyday cases
  blush at a compliment: {is: sign of joy, feel: 0.55 joy 0.6 surprise 0.2 pride 0.3}
  stand tall with pride: {is: sign of joy, feel: 0.7 joy 0.7 pride 0.8}
  wake up refreshed: {is: simple pleasure}
  body makes a rude noise: {is: sign of shame}
  squirm with guilt: {is: own wrongdoing}
  look on with envy: {is: misfortune, feel: -0.4 sadness 0.45 anger 0.35 envy 0.8}
  itch without relief: {is: bodily pain, feel: -0.45 anger 0.4 disgust 0.2 sadness 0.2}
