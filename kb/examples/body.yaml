# Sentences in which each situation of body holds.
source: model-written
examples:
  sign of fear: |
    Every nerve in her body was telling her to run.
    He whimpered and backed towards the wall.
    My eyes kept darting to the exit.
    She clutched my sleeve and wouldn't let go.
  heart pounds: |
    I could hear my own pulse as the handle turned.
    Her heart was going like a drum against her ribs.
    watch says 140 bpm and all i did was open the email
    My chest was thudding so loudly I was sure he could hear it.
    Blood thundered in his ears as they came closer.
    "Feel my heart, it's going a mile a minute."
    When they called my name my heart began to race.
  heart stops: |
    For one second I couldn't see the pram and everything in me stopped.
    His heart gave a sickening jolt as the ladder shifted.
    saw the school's number on my phone and my heart just about quit
    My heart was in my mouth as she stepped off the kerb.
    Something leapt into her throat when the brakes squealed.
    I swear my pulse cut out when the plane dipped.
    "You stopped my heart, leaning out like that."
  hands shake: |
    I couldn't get the key in the lock, my fingers were jumping so much.
    The cup rattled against its saucer as she held it.
    can barely type this my hands are going
    The paper quivered in his grip as he faced the court.
    It took me three tries to dial because I couldn't hold the phone steady.
    She sat on her hands so they wouldn't see the tremor.
    "Look at my hands, they won't stop shaking."
  shake all over: |
    An hour after the crash I was still quaking from head to foot.
    The boy shuddered and shuddered under the blanket.
    just got home and im literally still shaking
    Her whole frame trembled as he walked past the hiding place.
    I was juddering so hard the officer had to hold me up.
    "You're trembling, what did he say to you?"
    Tremors ran through them long after the shooting ended.
  knees give way: |
    My legs wouldn't hold me when I saw the drop.
    He had to grab the rail as his knees folded.
    legs went to absolute jelly at the top of that tower
    She wobbled to the stand on legs like wet string.
    I remember my knees knocking together outside the head's office.
    "I had to sit down, my legs just went."
    All the strength ran out of their legs at the sight of the gun.
  break into a sweat: |
    My shirt was stuck to my back before the first question.
    He wiped his damp palms on his trousers as the guard approached.
    palms dripping and the interview hasnt even started
    An icy trickle of sweat ran between her shoulder blades.
    I woke drenched and clammy, listening.
    Moisture stood out on his upper lip when they opened the bag.
    I broke out in a cold sweat when the officer asked for my papers.
  blood runs cold: |
    Ice spread through my veins when I heard that voice.
    A shiver travelled the length of her back.
    read the last line of his message and went cold all over
    What the child said next chilled me to the marrow.
    It felt like a cold finger tracing my spine.
    "That laugh of his gives me the creeps."
    Their blood froze at the sound from the cellar.
  hair stands on end: |
    Every hair on my arms lifted as I stepped into the room.
    The back of her neck prickled.
    the way the hairs on my neck shot up just now
    His scalp tightened and crept at the low growl.
    I felt my hackles rise in the empty corridor.
    "That howl made my hair stand on end."
    The fine hairs at their napes bristled in warning.
  freeze on the spot: |
    I wanted to run but my feet wouldn't obey.
    She stood like a statue as the snake slid past.
    saw the car coming and just froze
    He was nailed to the floor, unable even to shout.
    When the man turned towards me my whole body locked.
    "I couldn't move, I just stood there like a rabbit."
    We stayed paralysed on the path, staring at the bear.
  turn pale: |
    All the colour left her cheeks as she read it.
    He went the shade of chalk when the police walked in.
    my brother turned actually grey when he saw the drop
    "You look as if you've seen a ghost."
    They told me afterwards that even my lips were white.
    She blanched at the mention of his name.
    Their faces were bloodless when they climbed out of the car.
  mouth goes dry: |
    I tried to answer the officer but had no spit left.
    He gulped, his throat like sandpaper, and knocked.
    mouth like cotton wool and im on next
    Her tongue was glued to her palate as they stared.
    When I stood up to speak my mouth went dry.
    She licked her parched lips and eyed the knife.
    "I couldn't even swallow, waiting for him to turn round."
  voice shakes: |
    "Wh-who's there?" she quavered.
    I could hear the wobble in my own words.
    His answer came out thin and unsteady.
    voice was all over the place the entire presentation
    There was a tremor in her speech as she described the man.
    I remember squeaking out my name to the officer.
    The caller's voice trembled as he gave the address.
  stomach drops: |
    My insides fell away when I saw the empty driveway.
    She felt as if she had missed a stair.
    boss texted "got a minute?" and my stomach hit the floor
    Something cold and heavy settled in his gut.
    The bottom dropped out of my belly as I read the balance.
    "I got that awful sinking feeling as soon as she said it."
    Their guts plunged at the sight of the police car outside.
  scream in alarm: |
    I shrieked so loudly the neighbours came running.
    A scream tore out of her as the shape lunged.
    screamed the house down when it ran over my foot
    He yelled for somebody, anybody, to come.
    The passengers cried out as the bus tipped.
    "Help! Help me, please!" she screeched.
    I remember opening my mouth and howling in terror.
  cower away: |
    The boy made himself small behind the sofa.
    I pulled the duvet over my head and stayed there.
    spent half the film behind a cushion
    She shrank against the wall with her arms over her face.
    We huddled under the table with our eyes screwed shut.
    "He hides in the closet whenever the shouting starts."
    The dog cringed in the corner, tail tucked under.
  grip until the knuckles whiten: |
    I left nail marks in the armrest during landing.
    Her fingers were bloodless on the steering wheel.
    clung to that safety bar for dear life
    He clamped both hands on the rail and would not be prised off.
    I crushed my husband's hand through every bump.
    "Let go, your knuckles have gone white."
    They hung on to the sides of the boat with all they had.
  hardly dare breathe: |
    I lay under the bed taking the tiniest sips of air.
    She pressed a hand over her mouth so he wouldn't hear her breathing.
    lying here totally still in case it hears me
    Nobody moved a hair while the boots passed overhead.
    His breath snagged as the torch swept the hedge.
    "We didn't dare breathe until they'd gone."
    I kept stock-still and silent behind the door, lungs bursting.
  lose control of the bladder: |
    I nearly wet myself when the dog came over the fence.
    A dark stain spread down his trousers as the gun was raised.
    absolutely bricking it on that ladder
    She felt warmth run down her leg as the door splintered.
    "I about crapped my pants when the wing dipped."
    I was six, and so frightened of him that I peed on the floor.
    needed fresh underwear after that near miss
  adrenaline surges: |
    Suddenly every sense was sharp and I was ready to bolt.
    A jolt of raw energy shot through him as the gate opened.
    still buzzing with adrenaline an hour later
    Her body went on high alert before her mind caught up.
    Pure instinct took over and I was over the wall.
    "It's the rush, you feel it hit right before you jump."
    My system flooded and time seemed to slow down.
  flinch away: |
    She jerked back when he lifted his hand.
    I wince every time a door bangs now.
    still duck whenever someone raises an arm near me
    He stiffened at the touch on his shoulder.
    The child shied away as the man reached out.
    "Why do you flinch when I come close?"
    Since the break-in they start at the smallest sound.
  sign of nerves: |
    She kept straightening her collar and clearing her throat.
    I've been to the loo four times and the exam hasn't begun.
    His knee jiggled all the way to the courthouse.
    got the jitters so bad this morning
  stomach in knots: |
    My insides have been twisted up since the meeting was announced.
    Her belly clenched tighter with every name called.
    tummy is one big knot about tomorrow
    He couldn't face breakfast with his gut wound so tight.
    I get a hard ball under my ribs every Sunday night.
    "My stomach's in knots, what if they say no?"
    Something wrung at their innards as the hearing drew near.
  have butterflies: |
    There was a fluttering in my middle as I waited in the wings.
    Her tummy did a little somersault on the way to meet him.
    first day tomorrow and the butterflies have arrived
    He felt a fizz under his ribs as the start drew near.
    I remember the flip-flop in my belly before the curtain rose.
    "I'm all fluttery, is that normal before a wedding?"
    I still get butterflies before every match.
  bite the nails: |
    I've gnawed my fingers to the quick this week.
    She worried at her lower lip, watching the door.
    no nails left after that second half
    He twisted his cap round and round in his hands.
    I shredded a whole napkin waiting for them to call.
    "Stop picking at your thumbs, they'll ring soon."
    They sat wringing their hands outside the office.
  pace the floor: |
    He walked from the window to the door and back, again and again.
    I've worn a track in the carpet since she left.
    done 6000 steps round my kitchen waiting for this call
    She prowled the corridor, unable to settle.
    We took turns going up and down the hall until midnight.
    "Sit down, your pacing is making it worse."
    He kept getting up, circling the room and sitting down again.
  toss and turn: |
    I saw every hour on the clock last night.
    She flipped the pillow again and went over it all once more.
    4am and still wide awake thinking about rent
    He thrashed about in the sheets until dawn.
    I haven't had a proper night's rest since the letter came.
    "Neither of us slept a wink before the hearing."
    Sleep would not come, whichever side I lay on.
    I've been awake since two going over tomorrow.
    Three nights running I've lain there until the birds started.
    why cant i just SLEEP
  be tongue-tied: |
    I opened my mouth and only a jumble came out.
    He stuttered, started again and gave up.
    she said hi and i forgot how to speak
    Her sentences tangled as soon as the panel looked up.
    I ummed and erred my way through the whole introduction.
    "I, uh, that is, I only, um," he managed.
    I always trip over my words in front of the director.
  muscles are tense: |
    My shoulders have been up round my ears all week.
    She sat rigid, taut as a wire.
    eyelid has been twitching since monday thanks deadlines
    His neck was a mass of knots by the day of the audit.
    I can't seem to unclench any part of me.
    "You're wound up like a spring."
    They waited, stiff-backed, every sinew strained.
  can not breathe: |
    No air would go in however hard I pulled.
    She clawed at her collar, wheezing.
    woke up gasping and couldnt fill my lungs
    He was heaving for breath and getting none.
    It was like sucking through a pinched straw.
    "I can't breathe, open the window!"
    I remember suffocating under the weight of the crowd.
  chest tightens: |
    It felt as though a belt was being pulled round my ribs.
    A crushing pressure settled behind his breastbone.
    chest has been squeezing all afternoon and idk why
    Her heart was skipping and thumping out of rhythm.
    Something heavy seemed to be sitting on my lungs.
    "I've got this tight pain right here in my chest."
    An iron band closed around her ribcage.
  room spins: |
    The floor tilted and I grabbed the counter.
    She swayed as the walls slid sideways.
    stood up and everything went round and round
    He was so giddy he had to crawl to the bathroom.
    I came over all woozy on the platform.
    "I need to sit, I think I'm going to faint."
    The ceiling whirls whenever I turn my head.
  black out: |
    The next thing I knew I was on the tiles with people above me.
    Darkness closed in from the edges of her sight.
    fainted on the train this morning
    His vision shrank to a pinhole and went out.
    I keeled over in the queue and lost a couple of minutes.
    "I saw sparks, and then nothing."
    The world greyed and she knew no more.
  go numb: |
    I told my legs to move and nothing happened.
    One side of her face had no sensation at all.
    left arm has gone completely dead and its not coming back
    He pinched his thigh and felt nothing.
    The pins and needles spread until my hands were useless.
    "I can't feel my feet, why can't I feel my feet?"
    Everything below my waist seemed to belong to someone else.
  ears ring: |
    After the blast all I could hear was a high whine.
    A roar filled his head and drowned the voices.
    two days since the gig and the whistling wont stop
    Her ears sang from the shot.
    There's a constant buzzing in my left ear now.
    "Speak up, my ears are still ringing."
    Everything went muffled except one shrill note.
  see my own blood: |
    I touched my head and my fingers came away red.
    She looked down to find her sleeve soaked crimson.
    nose is gushing all over my shirt
    Something warm and wet ran into his eye.
    My sock was squelching with blood by the time I got home.
    "Oh God, I'm bleeding, there's so much of it."
    His mouth filled with the taste of iron.
  be chilled to the bone: |
    We stood in the sleet until we couldn't feel our fingers.
    Her teeth rattled and her lips were blue.
    been home an hour and still cant get warm
    The cold had got right into his marrow.
    I shivered all night in two coats.
    "My toes are like blocks of ice."
    Soaked through, they shook in the bitter wind.
  head throbs: |
    It feels like someone is drilling behind my left eye.
    He lay in the dark with his skull hammering.
    day three of this migraine
    Pain pulsed at her temples with every step.
    I've had a vice round my forehead since lunch.
    "Turn the light off, my head's splitting."
    Two tablets and this headache hasn't budged.
  pain shoots through: |
    A hot knife went through my hip when I stood.
    Fire lanced up his arm.
    sneezed and got a lightning bolt down my leg
    She put weight on it and white agony flashed to the knee.
    Every breath stabs me under the ribs.
    "Ow! It's like an electric shock when you press there."
    I felt a searing pain rip across my shoulder.
  double over in pain: |
    He folded in half, groaning.
    I was on the bathroom floor biting a towel, it hurt so much.
    pain so bad i was howling in the car park
    She rolled from side to side, begging for it to stop.
    The kidney stone had me on all fours.
    "Make it stop," he gasped, curled around his belly.
    They found her writhing in agony on the lawn.
  ache all over: |
    There isn't a bit of me that doesn't hurt today.
    He eased his stiff, sore limbs out of bed.
    feel like ive been hit by a bus
    Her feet throbbed after twelve hours on the ward.
    My knees and hips grumble from morning to night.
    "My back is killing me."
    Even my eyelashes are sore after that move.
  stomach cramps: |
    Waves of griping pain kept me bent over the desk.
    She hugged a hot water bottle to her belly and moaned.
    cramps are destroying me today
    His calf seized into a rock in the middle of the night.
    My guts have been in spasm since dinner.
    "Mummy, my tummy really hurts."
    I get such bad period pain that I can't stand straight.
  tooth throbs: |
    My back molar has its own heartbeat.
    He held a bag of peas to his swollen jaw all night.
    wisdom tooth pain is no joke
    A sip of cold water sent her through the roof.
    I can only chew on one side and even that hurts.
    "This toothache is driving me up the wall."
    The child tugged at his sore ear and wailed.
  eyes and lungs burn: |
    The smoke scoured my throat with every breath.
    Her eyes streamed and stung from the fumes.
    got chilli in my eye and its on fire
    His lungs felt full of hot sand.
    The bleach left my airways raw.
    "It stings, it stings, get it off my skin!"
    We coughed, half blind, as the gas seared our faces.
  be worn out: |
    I fell asleep on the stairs with my coat on.
    She dragged herself through the last hour of the shift.
    so tired i put the milk in the cupboard
    He had no strength left even to undress.
    Four hours' sleep a night has left me a zombie.
    "I'm shattered, I can't take another step."
    Their legs were lead and their eyes kept closing.
    I am utterly drained by three every afternoon.
    absolutely knackered and its only tuesday
    We were dead on our feet by the time we got in.
  be faint with hunger: |
    We'd had nothing since Tuesday and I could hardly stand.
    Emptiness gnawed at his belly.
    havent eaten in 20 hrs and im shaking
    Her tongue was swollen for want of water.
    I remember being too hungry to sleep.
    "Please, just a sip, I'm so thirsty."
    The children were listless from days without food.
  sign of sadness: |
    She sniffed and turned her face to the window.
    He spoke in a small, flat voice and looked at nobody.
    I moped round the house all weekend.
    Their faces were long and drawn.
  tears roll: |
    Her cheeks were wet and she didn't bother to dry them.
    A drop slid off his chin onto the letter.
    crying on the bus again
    I wept quietly the whole way home.
    She dabbed at her eyes with a sodden tissue.
    "You're crying," he said, and I was.
    Tears ran down their faces as the train pulled out.
  eyes well up: |
    The page blurred as I read her note.
    His eyes were suddenly swimming.
    getting misty just typing this
    She looked up, lashes wet and glistening.
    I felt that hot prickle behind my lids.
    "Sorry, I always tear up at this part."
    Water gathered in the old man's eyes.
  burst into tears: |
    She got as far as hello and then the sobs came.
    I just lost it in the cereal aisle.
    someone asked if i was ok and i started bawling
    He crumpled and wept like a child.
    The dam broke as soon as I shut the door.
    "She broke down in tears right there at her desk."
    All at once the little boy began to wail.
  cry for hours: |
    I wept from lunchtime until it got dark.
    She sobbed until she had nothing left.
    been through two boxes of tissues and still going
    He howled on and off the entire weekend.
    Every time I think I've finished, the crying starts again.
    "I've cried my eyes out all day."
    They wept so long that their throats were raw.
  cry myself to sleep: |
    My pillow is wet most nights.
    She wept into the blanket until sleep took her.
    another night of sobbing in the dark so nobody hears
    He ran the shower to cover the sound of his crying.
    I used to muffle my sobs after lights out.
    "I cried myself to sleep for a month."
    I sit in the car and weep before I go in.
  fight back tears: |
    I stared hard at the ceiling so they wouldn't spill.
    She blinked fast and kept her chin up.
    trying so hard not to cry at work rn
    He bit the inside of his cheek, determined not to weep.
    I only just held it together until the meeting ended.
    "Don't be nice to me or I'll start."
    They were on the verge of tears throughout.
  lump in the throat: |
    I couldn't get the last sentence past the tightness in my throat.
    His voice broke on her name.
    got all choked up reading it
    She had to stop and swallow before she could go on.
    Something thick rose in my throat as they waved.
    "He was a good," he began, and his voice cracked.
    I still get a lump in my throat at that song.
  lip quivers: |
    Her mouth began to wobble.
    The boy's chin puckered and shook.
    the little bottom lip came out and i knew tears were next
    His face slowly folded in on itself.
    I could feel the corners of my mouth dragging down.
    "But you promised," she said, lip trembling.
    Their small faces crumpled at the news.
  heart sinks: |
    My spirits hit the floor when I saw the thin envelope.
    The smile slid off her face.
    saw the closed sign and just deflated
    His face fell as he read down the list.
    Everything in me sagged at the word unfortunately.
    "My heart sank when I saw the state of it."
    The brightness went out of them as she shook her head.
  heart aches: |
    There is a dull pain in my chest whenever I think of her.
    He carried a stone where his heart had been.
    my heart physically hurts tonight
    Something tore inside her as she watched him go.
    It is with a heavy heart that I write this.
    "It hurts right here, and it won't let up."
    A hollow soreness sat under their ribs for weeks.
  shoulders slump: |
    He seemed to shrink inside his coat.
    She plodded home with her head down.
    big sigh, dragged my feet all the way back
    I sagged against the wall and let out a long, low breath.
    The players trailed off the pitch, drooping.
    "Oh," he said, and his shoulders dropped.
    Her whole body wilted at the answer.
  head in hands: |
    He sat on the kerb with his palms over his face.
    She slid down the door and hugged her knees.
    currently curled in a ball on the kitchen floor
    I put my forehead on the table and stayed there.
    The father rocked to and fro, clutching his skull.
    "I found him with his head in his hands."
    They dropped to their knees and covered their faces.
  eyes are red from crying: |
    Her lids were swollen and her nose was pink.
    I wore sunglasses to hide what the night had done.
    face is all blotchy from crying and i have a meeting
    He came down to breakfast with raw, bloodshot eyes.
    Black streaks of make-up had dried on her cheeks.
    "You've been crying, I can see it."
    My eyes were so puffy I could hardly open them.
  lose the appetite: |
    Nothing has tasted of anything since he left.
    She moved the peas about and ate none of them.
    havent wanted food in days
    His dinner went cold in front of him, untouched.
    I dropped a stone that month because I couldn't face meals.
    "You must eat something, love, you've had nothing since the news."
    We sat over our plates and neither of us could swallow.
  stare at nothing: |
    He sat for hours facing a switched-off television.
    Her eyes were dull and fixed on no particular thing.
    been lying here looking at the ceiling since noon
    I gazed at the wall until the room went dark.
    There was nobody behind his eyes any more.
    "She just sits at the window, not seeing anything."
    They looked through us with empty faces.
  force a smile: |
    I pasted on a grin and said I was fine.
    Her mouth curved but her eyes didn't join in.
    smiling at customers all day while dying inside
    He managed a thin, wan little smile.
    I kept up a cheerful front for the children.
    "Congratulations," she said, with a brightness that cost her.
    We put on a brave face for the photographs.
  feel it like a blow: |
    The words landed like a fist under my ribs.
    She reeled as though he had struck her.
    that message winded me
    It was a sledgehammer to the chest.
    Hearing it knocked all the air out of him.
    "It was a real kick in the teeth."
    The news flattened us.
  sign of anger: |
    He was breathing hard through his nose, arms folded.
    She bristled and drew herself up.
    I stabbed at the keys as I typed my reply.
    They sat there smouldering.
  blood boils: |
    Heat surged up through me as he kept talking.
    She was seething, a pot about to go over.
    i am actually fuming
    A red mist came down over him.
    I can feel my temper climbing just writing this.
    "It makes my blood boil to hear it."
    Something hot and violent rose in their chests.
  clench the fists: |
    His hands closed into hard knots at his sides.
    I had four little crescents in each palm afterwards.
    fists balled in my pockets the whole conversation
    She crushed the letter in one hand.
    The old man brandished a fist at the van.
    "Say that again," he said, knuckles tightening.
    My fingers curled, itching to hit him.
  clench the jaw: |
    A muscle jumped in his cheek.
    "Fine," she said, without parting her teeth.
    ground my molars flat during that meeting
    I set my jaw so hard it hurt.
    His mouth became a hard, thin line.
    She hissed the apology through gritted teeth.
    You could hear their teeth grinding as he spoke.
  face darkens: |
    He went a dangerous shade of plum.
    A vein stood out on her forehead.
    dad's face went full thundercloud
    Her nostrils widened and her brows came down.
    I watched his expression turn black.
    "She came in with a face like thunder."
    The cords in his neck swelled as he listened.
  glare at someone: |
    She fixed him with a look that could strip paint.
    I glowered at the back of his head all the way home.
    gave that man the filthiest look
    His eyes bored into me, hard and hot.
    They scowled at us across the aisle.
    "Don't you look daggers at me."
    Her eyes shrank to furious slits.
  slam things: |
    The door banged so hard behind her that a picture fell.
    He brought his fist down on the table.
    smacked the laptop shut and walked away
    I crashed the receiver back on its hook.
    She banged every pan in the kitchen.
    "Go on, slam the door, see if I care."
    He thumped the steering wheel with both hands.
  throw things: |
    A mug smashed against the wall beside me.
    He put his fist through the plasterboard.
    just launched my controller across the room
    She swept everything off the desk with one arm.
    I booted the bin halfway down the hall.
    "He flung his racket at the fence."
    They hurled chairs and kicked over the table.
  storm off: |
    She snatched her coat and marched out without a word.
    He thundered up the stairs to his room.
    walked out mid argument and didnt look back
    I shoved my chair back and stalked from the meeting.
    The child stamped her foot and flounced away.
    "He's gone off in a huff again."
    They turned on their heels and swept out, fuming.
  raise the voice: |
    "Get out!" he roared.
    I ended up yelling down the phone.
    lost it and screamed at everyone in the car
    She snapped the words at him like a whip.
    You could hear him bellowing from the street.
    "Don't you dare," she snarled.
    Their voices climbed until both were shouting.
  bite the tongue: |
    It took everything I had not to answer back.
    She pressed her lips together and counted silently.
    typed a reply, deleted it, wrote "noted"
    He swallowed the retort and muttered something at the floor.
    I cursed him quietly all the way to the lift.
    "I bit my tongue, but only just."
    We took a long breath and kept our tempers, barely.
  tear the hair out: |
    I'm at the end of my tether with this thing.
    She flung her arms up and groaned.
    i could actually scream
    He dragged both hands through his hair and growled at the screen.
    It's like beating my skull on a brick wall.
    "Aargh, I give up, this is driving me mad!"
    We've been tearing our hair out over it for days.
  shake with rage: |
    I was so livid my hands wouldn't keep still.
    She quivered with fury from head to toe.
    so mad im crying and vibrating
    He was scarlet and spluttering, too incensed to speak.
    Hot, furious tears sprang to my eyes.
    "I was shaking, I was that angry."
    His whole body throbbed with the effort of not striking out.
  tap with impatience: |
    Her nails clicked on the counter, faster and faster.
    He looked pointedly at his watch and exhaled.
    stood here tapping my foot like come ON
    I jabbed the lift button for the fifth time.
    The man behind us kept tutting and huffing.
    "Any time today," she said, drumming her fingers.
    They shifted from foot to foot, sighing at the cashier.
  sign of disgust: |
    She made a face and held it at arm's length.
    "Eurgh," he said, wiping his fingers on his jeans.
    I picked it up with two fingers and a grimace.
    ew ew ew ew
  stomach turns: |
    One look in the pan and my insides rolled over.
    He went green at the smell.
    feel properly sick after seeing that
    Queasiness washed over her as he described it.
    Just remembering it makes my belly heave.
    "Stop, you're turning my stomach."
    We came out of there nauseated.
  gag and retch: |
    I opened the bin and my throat convulsed.
    She ran for the sink with a hand clamped over her mouth.
    almost brought my breakfast back up
    Sour bile climbed into his mouth.
    The stench had us heaving in the corridor.
    "I'm going to puke, take it away."
    I very nearly vomited on the spot.
  skin crawls: |
    I felt as if ants were all over me when he leaned in.
    She shuddered at the mass of wriggling things.
    itchy all over just from looking at that pic
    His flesh crept at the damp handshake.
    The thought of it makes me want to climb out of my skin.
    "Ugh, he gives me the heebie-jeebies."
    A ripple of revulsion ran over their arms.
  wrinkle the nose: |
    She sniffed the carton and pulled a face.
    I went in with my jumper over my nose.
    had to mouth breathe the whole ride
    He grimaced and fanned the air.
    The children pinched their nostrils shut.
    "Pooh, what is that?" she said, nose crinkling.
    We held scarves to our faces against the reek.
  spit it out: |
    One chew and it went straight into my napkin.
    He sprayed the mouthful into the sink.
    couldnt even swallow it, straight in the bin
    She shoved the bowl to the far side of the table.
    I scraped my tongue with a tissue afterwards.
    "Bleh!" The boy let it fall out of his mouth.
    We both spat it out and rinsed.
  recoil from it: |
    She jerked her hand back from the slime.
    I had to turn my head, I couldn't watch.
    physically leaned away from my screen
    He took two quick steps back from the thing on the mat.
    I dropped it the moment I saw what it was.
    "Get it away from me, I'm not touching that."
    They recoiled from the open drain.
  need to wash it off: |
    I stood under the hot water for an hour and still felt it on me.
    She scoured her hands until they were pink.
    need to bathe in sanitiser after that
    He wanted to burn the clothes he'd been wearing.
    I washed three times after touching that handle.
    "I feel grubby just having talked to him."
    someone pass the eye bleach
  curl the lip: |
    He looked me over as if I were something on his shoe.
    Her mouth twisted in scorn.
    the sneer on her when i said where i live
    "How quaint," he said, with a smirk of disdain.
    I gave a scornful sniff and turned my back on him.
    She peered down her nose at the offering.
    Their lips curled at the sight of his coat.
  roll the eyes: |
    She cast her gaze to the ceiling as he started again.
    I snorted at the excuse.
    my eyes rolled so far back i saw my brain
    He slapped his forehead and shook his head.
    We exchanged an oh-please look.
    "Yeah, right," she scoffed, eyes heavenward.
    facepalming so hard at this
  yawn with boredom: |
    By the fortieth slide I was yawning into my sleeve.
    His eyes had gone glassy ten minutes in.
    nodding off in this lecture
    She propped her chin on her fist and doodled as he droned.
    I counted ceiling tiles to keep awake.
    "Is it nearly over?" he asked through a yawn.
    Half the room sat slack-faced, twiddling their thumbs.
  sign of shame: |
    He slunk out by the side door.
    I pulled my hood up and hoped nobody knew me.
    She gave a sheepish, mortified little laugh.
    They hid their faces from the cameras.
  cheeks burn: |
    I could feel myself going scarlet as everyone turned round.
    His ears glowed crimson at the laughter.
    went the colour of a tomato in front of the whole class
    A hot flush crawled up her neck when she saw the mistake.
    You could have fried an egg on my face.
    "Look, he's gone bright red!"
    They coloured to the roots of their hair.
  avoid their eyes: |
    I studied the carpet while she read it out.
    He looked everywhere but at his mother.
    cant look my roommate in the face after last night
    Her gaze slid away when I asked where the money was.
    I kept my head down passing their desks.
    "Look at me," she said, but he couldn't.
    They examined their shoes in silence.
  want to sink into the ground: |
    I prayed for a trapdoor to open under me.
    She would have given anything to be invisible just then.
    brb changing my name and moving abroad
    He wanted to curl up and die as they all stared.
    I can never go back to that shop.
    "I wished the ground would swallow me."
    We could have crawled under the table.
  toes curl: |
    I winced through the whole of his speech.
    She writhed in her chair as her dad began to rap.
    the secondhand embarrassment is unreal
    It was so awkward that I shrivelled inside.
    He sucked his teeth and shrank at every joke.
    "Stop, stop, I'm cringing."
    We squirmed as the proposal met with silence.
  sign of surprise: |
    She blinked, taken aback.
    His head snapped up.
    I did a sort of startled hiccup.
    "Oh!" they said together.
  jaw drops: |
    He gaped at her like a fish.
    I stood there with my mouth wide open.
    my chin is on the floor
    Her lips parted and stayed that way.
    The whole table was agape.
    "Close your mouth, you'll catch flies. Yes, it's true."
    Our jaws dropped when the figure came up.
  eyes widen: |
    Her eyes grew round as coins.
    His brows flew up to his hairline.
    my eyes nearly fell out of my head
    The children goggled at the box.
    I must have been staring like an owl.
    "You what?" she said, wide-eyed.
    Their eyes bulged at the number.
  gasp aloud: |
    She drew a quick, sharp breath.
    A gasp went round the courtroom.
    i audibly gasped on the train
    His hand shot up to cover his mouth.
    I sucked in air so loudly that people turned.
    "Oh my!" she breathed, clutching her throat.
    The audience inhaled as one.
  jump out of my skin: |
    I leapt a foot when the toaster popped.
    She started violently at the voice behind her.
    cat knocked a pan off and my soul left my body
    He shot upright in bed at the bang.
    The balloon burst and we all jolted.
    "Don't creep up like that, you made me jump!"
    I yelped when he appeared round the corner.
  do a double take: |
    I glanced, walked on, and spun back to look again.
    She rubbed her eyes and read it a second time.
    had to check three times that i was seeing it right
    He took off his glasses, wiped them and stared.
    I made her repeat it because I thought I'd misheard.
    "Wait, is that really what it says?"
    They did a double take at the price.
  be struck dumb: |
    I opened my mouth and found nothing to say.
    For a full minute nobody at the table made a sound.
    i have no words
    She could only stare, dumbfounded.
    The announcement left him speechless.
    "I don't, I honestly don't know what to say."
    We sat there stunned and mute.
  stop dead: |
    She halted with one foot on the stair.
    His fork paused halfway to his mouth.
    stopped in the middle of the pavement when i read it
    I pulled up so short that a man walked into me.
    He spun round at the name.
    "I stopped in my tracks when I saw who it was."
    They rocked back a step in the doorway.
  nearly fall off the chair: |
    I sprayed tea all over the keyboard when I read it.
    He almost toppled off his stool at the figure.
    just choked on my coffee WHAT
    The phone nearly slipped out of her hand.
    You could have knocked me down with a feather.
    "I about fell out of my chair when she told me."
    Gran spluttered into her sherry at the announcement.
  furrow the brow: |
    A crease appeared between her eyebrows as she reread it.
    He tilted his head like a puzzled dog.
    squinting at this like ???
    I rubbed my scalp and looked at the diagram again.
    They gazed back at me without a flicker of understanding.
    "Huh?" she said, frowning.
    One of his eyebrows rose quizzically.
  breath is taken away: |
    I forgot to breathe when the valley opened below us.
    Gooseflesh rose on her arms as the choir came in.
    chills, actual chills, what a voice
    He gazed upward, rapt, lips parted.
    We stood spellbound under all those stars.
    "It just takes your breath away, doesn't it?"
    The first note sent a thrill over my whole skin.
  sign of joy: |
    She hugged herself and laughed.
    He was positively bubbling all evening.
    I sang all the way down the motorway.
    They threw their hats in the air.
  grin from ear to ear: |
    My cheeks hurt from smiling all day.
    A slow, enormous grin spread over his face.
    smiling at my phone like an idiot
    She hasn't stopped beaming since Friday.
    I wore a daft smile the whole way home.
    "Look at you, grinning like a Cheshire cat."
    The kids were all smiles.
  face lights up: |
    She brightened the instant he walked in.
    His eyes danced when he saw the bike.
    the way my nan lit up when we arrived
    The boy's whole face shone.
    I have never seen her look so radiant.
    "You should have seen his eyes sparkle."
    They were aglow as they unwrapped it.
  jump for joy: |
    I leapt round the living room like a lunatic.
    She twirled across the kitchen with the letter.
    doing a little victory dance at my desk
    He thrust both fists at the sky.
    We bounced up and down hugging each other.
    "I could do cartwheels!"
    The children capered about the yard, cheering.
  laugh until it hurts: |
    We were wheezing and holding our ribs.
    He slid off the sofa, helpless with laughter.
    im crying this is so funny
    She snorted and that set us all off again.
    I haven't howled like that in years.
    "Stop, stop, my sides!" she giggled.
    They roared until tears ran down their faces.
    lmaooo i cant breathe
    I was in stitches the whole evening.
    He threw back his head and guffawed.
  cry happy tears: |
    I sobbed when they put her in my arms, the best moment of my life.
    She was laughing and weeping at once.
    crying in the best possible way
    His eyes overflowed as he beamed at the bride.
    We wept, we were so glad.
    "Don't worry, these are happy tears."
    I blubbed with sheer gratitude when they handed me the keys.
  heart swells: |
    I thought I would burst, watching her up there.
    His chest felt too small for all he felt.
    so full of love today i could pop
    Something soared in her as the boy took his bow.
    Looking round that table, my cup ran over.
    "My heart is so full tonight."
    A great gladness rose up in them.
  heart melts: |
    He offered me his last sweet and I turned to mush.
    A soft warmth spread through her as the baby gripped her finger.
    awww im a puddle
    I went all gooey at the sight of them asleep together.
    The old man's face softened at the drawing.
    "Oh, that just melts my heart."
    It gave us a lovely glow inside.
  heart flutters: |
    My pulse gave a little skip when his name lit up the screen.
    She went weak all over when he smiled.
    she winked at me and i swooned
    Something tripped in his chest as their hands brushed.
    After ten years she still makes me giddy.
    "My heart goes pitter-patter when he walks in."
    A delicious tingle ran through them at the glance.
  spring in the step: |
    I practically floated to the station.
    He took the stairs two at a time, whistling.
    bouncing down the street like i own it
    She hummed her way through the morning.
    My feet hardly touched the pavement going home.
    "Someone's got a spring in their step today."
    They skipped along, swinging their bags.
  squeal with delight: |
    She let out a happy shriek when she saw the puppy.
    "Woohoo!" he yelled, slapping my palm.
    EEEEE i just screamed, best news
    The toddlers screeched and clapped at the bubbles.
    I whooped out loud in the office.
    A cheer burst from the back seat.
    We squealed like teenagers when the tickets came through.
  sigh with relief: |
    I let out the breath I'd been holding for a week.
    She sagged gratefully against the door, it was over.
    phew, what a load off
    The knot in his chest finally came undone.
    I felt ten pounds lighter walking out.
    "Oh, thank goodness," she exhaled.
    We can all breathe again now.
  body relaxes: |
    I sank into the bath and felt everything let go.
    His breathing grew long and easy.
    every muscle has turned to warm butter
    She stretched out and the stiffness ebbed away.
    For the first time in weeks my jaw unclenched.
    "Mmm, I could lie here forever."
    The tension drained out of them by the fire.
  reassuring touch: |
    She squeezed my hand and I knew I'd manage.
    He laid a steady palm on the boy's back.
    mum just held me and stroked my hair
    The coach gave my arm a quick, encouraging pat.
    I leaned into his arms and felt held.
    "I've got you," she said, drawing him close.
    They wrapped me in a big, solid hug.
  nod in agreement: |
    Heads bobbed all round the table as she spoke.
    He gave me a thumbs up from the back.
    nodding so hard at every word of this
    She inclined her head in approval.
    We clasped hands and the bargain was made.
    "Quite right," he murmured, nodding.
    I found myself agreeing aloud with each point.
  bow the head: |
    He dipped his head and did as he was told.
    She dropped her gaze and murmured, "Yes, sir."
    just nodded meekly and took it
    I crept back to my desk like a scolded dog.
    They knelt with their faces to the floor.
    "As you wish," he said, eyes lowered.
    The servant bent her neck before the mistress.
  sign of eagerness: |
    His hand shot up before the question was finished.
    I had my coat on an hour early.
    She was straining at the leash to begin.
    They pressed their noses to the shop window.
  can not sit still: |
    The kids have been ricocheting round the house since five.
    He rubbed his palms together, raring to go.
    way too hyped to sleep
    She jigged on her toes by the door.
    I was wriggling in my seat all the way to the fair.
    "Are we going yet, are we, are we?"
    We're fizzing and can't settle to anything until tonight.
  hold the breath: |
    The whole stadium went still as he ran up.
    She leaned forward, not breathing, as the envelope was opened.
    perched on the very edge of the sofa for this last lap
    I didn't exhale until the ball came down.
    We waited with bated breath.
    "Here it comes," he whispered, and nobody stirred.
    Every eye was on the spinning wheel.
  mouth waters: |
    The smell from the oven had me salivating.
    He smacked his lips as the pie came out.
    drooling at these pics
    Her stomach growled happily at the sizzle of onions.
    I can almost taste it already.
    "Ooh, that's making my mouth water."
    They eyed the cake hungrily, forks ready.
  ears prick up: |
    At the word treasure he stopped chewing and listened.
    She edged her chair closer to catch the rest.
    heard my name at the next table and tuned right in
    I stood on tiptoe to see what the crowd was looking at.
    Heads lifted all over the office at the mention of a bonus.
    "Go on, I'm all ears."
    They leaned in, suddenly attentive.
  blush at a compliment: |
    She turned pink with pleasure when he praised the poem.
    I glowed for an hour after she said I looked lovely.
    stoppp youre making me blush, thank you
    He ducked his head, rosy and pleased, at the applause.
    My cheeks warmed at such kind words.
    "Oh, go on with you," she said, flushing happily.
    They went bashful and smiley at being told how good they were.
  stand tall with pride: |
    He puffed out his chest as they pinned on the medal.
    I walked out of there with my head held high.
    strutting around because i built that
    She grew two inches when the teacher held up her work.
    I stood back, hands on hips, admiring what I'd made.
    "That's my girl," he said, drawing himself up.
    They marched past, chins up, wearing their new badges.
  wake up refreshed: |
    I slept nine hours straight and feel brand new.
    She woke before the alarm, clear-headed and light.
    best nap of my life
    He sprang out of bed full of beans.
    For once I got up properly rested.
    "I slept right through, I feel wonderful."
    We rose fresh as daisies.
  body makes a rude noise: |
    My stomach roared in the middle of the silent exam and everyone looked.
    He broke wind just as the yoga class fell quiet.
    burped straight into the mic in front of 200 people
    She snored herself awake to find the carriage staring.
    I got loud hiccups during my own vows.
    "That wasn't the chair, was it?" they asked, and it wasn't.
    I laughed on our first date and snot shot out.
  squirm with guilt: |
    Each time she thanked me I felt a stab, knowing what I'd done.
    He shifted in his seat as his brother took the blame.
    she's being so nice and i feel sick about lying
    A pang went through her at the child's trusting face.
    The stolen coin seemed to burn in my pocket.
    "Why do you look so guilty?" she asked, and he fidgeted.
    They wore a hangdog look beside the broken vase.
  look on with envy: |
    Her eyes followed the other girl's new bike all down the street.
    I felt a sour twinge as he showed off the keys.
    green. i am green looking at your pics
    He watched hungrily as his brother got the bigger slice.
    Something pinched inside me when they clapped for her instead.
    "Why does she get one?" he muttered, eyeing it.
    They stared covetously over the fence at the pool.
  itch without relief: |
    I've scratched my ankles raw and they still itch.
    He clawed at the bites all night.
    this itch under my cast is driving me insane
    Her scalp prickled maddeningly whatever she put on it.
    No cream stops the itching for more than a minute.
    "I could tear my skin off, it's so itchy."
    The children scratched until they bled.
