# Sentences in which each situation of mind holds.
source: model-written
examples:
  sudden insight: |
    All at once I saw it.
    Something shifted in her head and she understood.
    oh. OH.
    In a flash he grasped the whole thing.
  it dawns on me: |
    Halfway home it struck me that she had been saying goodbye.
    Slowly he became aware that they were talking about him.
    wait i just realised thats the same guy
    It was only in the shower that the penny dropped.
    She stopped stirring as the meaning came to her.
    "Hang on. That means it's today."
    It crept up on us that we were the only guests.
  it all makes sense: |
    After weeks of fog, fractions are suddenly obvious.
    He drew one diagram and at last I got it.
    ohhh NOW i understand
    The pieces slid together in her mind.
    I read it once more and it finally clicked.
    "So that's how it works, of course!"
    Everything they had been taught came into focus.
  put two and two together: |
    The receipt, the late nights, the new shirt, and then I knew.
    She looked from the mud to his boots and drew her conclusion.
    so THATS why he was off all week
    I matched the dates and saw who it had to be.
    He linked the two names and had his answer.
    "Which explains the missing key."
    Between the hints, we pieced it together.
  have my eyes opened: |
    A week on that ward changed how I see everything.
    He had never looked at his town that way before.
    this thread just rewired my brain
    The course showed me how much I'd been blind to.
    She came back with all her assumptions overturned.
    "It was a real eye-opener, I'll tell you."
    I'll never think about food the same way again.
  have a bright idea: |
    In the bath it came to me how we could do it.
    She snapped her fingers and reached for a pencil.
    just had the BEST idea
    A plan sprang into his head fully formed.
    I woke at five with the perfect opening line.
    "I've got it! We'll use the garage!"
    Inspiration struck us on the bus.
  solve the puzzle: |
    After three days I found what was making that noise.
    She wrote in the last clue and sat back.
    cracked it at last!!
    He tried one more combination and the lock sprang.
    We finally worked out where the leak was coming from.
    "Got it, the answer's seventeen!"
    The cipher gave way to them just before dawn.
  learn something new: |
    Forty years old and only now do I hear that peanuts aren't nuts.
    She had never known her father could sing.
    til octopuses have three hearts
    I had no idea the library lent out tools.
    It was the first he'd heard of any brother.
    "Really? Well, you learn something every day."
    Apparently there's been a tunnel under our street all this time!
  turn out otherwise: |
    The man I took for the gardener owned the place.
    What she thought was a rock got up and walked away.
    plot twist, the quiet one was the boss
    We expected a lecture and got a puppet show.
    As it happened, the stranger was his cousin.
    "And would you believe, it was a girl after all."
    It turned out to be the wrong house entirely.
  it was there all along: |
    My glasses were on my head the entire time.
    The answer had been pinned above his desk for years.
    searched for an hour, keys were in my hand
    She had walked past that door daily without seeing it.
    The button I wanted was right at the top all along.
    "It's been under our noses from the start."
    They turned the house over and it was in the first drawer.
  truth comes out: |
    At the reading of the will we learned who her father really was.
    He finally admitted what had happened that night.
    welp the whole family knows now
    The audit exposed where the money had gone.
    Thirty years on, the real story surfaced.
    "So now you know. I was never at college."
    Their secret was all over town by morning.
  stumble on something: |
    Behind the wallpaper we found a little door.
    She took a wrong turn and came upon a ruined chapel.
    was looking for tape and found a box of old coins
    His spade struck something hollow.
    I happened on the manuscript quite by accident.
    "Look what was under the floorboards!"
    A map fell out of the second-hand book.
  overhear something: |
    Through the wall I heard them say the shop was being sold.
    She paused on the landing and caught her own name.
    they didnt know they were unmuted and i heard everything
    He was copied in on a message never meant for him.
    My aunt blurted it out before she saw me there.
    "I was behind the door, I heard what you told her."
    We picked up more than we should have from the next booth.
  recognise a face: |
    The driver turned round and it was my old teacher.
    Under the beard she suddenly saw her brother.
    guess who my new dentist is. my ex
    He knew that walk, it couldn't be anyone else.
    Who should open the door but the man from the train.
    "Good heavens, it's you!"
    I looked again and placed her, the girl from next door.
  hardly recognise it: |
    I walked straight past my own cousin, he's changed so much.
    Nothing of the old high street was left for her to know it by.
    is that really the same kitchen??
    He had to ask if this was the right house.
    She's cut her hair and looks like someone else altogether.
    "That's never the little lad from next door, he's six foot!"
    We barely recognised the town after ten years.
  hear a bombshell: |
    Over pudding, Dad announced he had another family.
    She said she was leaving on Monday and the room tilted.
    they just told us the whole site is shutting, no warning
    One sentence from the lawyer upended everything he believed.
    I was completely blindsided by what she told me.
    "There's no easy way to say it. You're adopted."
    The announcement went off among us like a grenade.
  get bad news: |
    The phone went at 3am and I knew from her voice.
    He read the message and had to sit down.
    just had some really awful news
    "I'm afraid it isn't what we hoped," the woman said.
    The letter confirmed everything we'd dreaded.
    I was at work when they rang to say something had happened.
    She put down the receiver, and it was the worst.
  get good news: |
    The phone went at nine and it was a yes.
    He read the message and let out a cheer.
    just had some really brilliant news
    "It's just what we hoped," the woman said.
    The letter confirmed everything we'd wished for.
    I was at work when they rang to say it had all come through.
    She put down the receiver, and it was the best.
  realise my blunder: |
    The second I hit send I saw whose name was at the top.
    At the gate he remembered the passport on the kitchen table.
    oh no oh no ive been using the wrong figures all week
    The door clicked shut and she saw her keys inside.
    Only when it was printed did I spot my error.
    "Oh God, what have I done?"
    Too late, we understood we'd dug up the wrong pipe.
  lose my illusions: |
    I used to think hard work got noticed.
    Her hero was just a vain little man after all.
    grew up and found out nobody knows what theyre doing
    One month in the job cured him of his ideals.
    I believed in them for years and now I see what they are.
    "It was a rude awakening, I can tell you."
    The shine came off the city for them that winter.
  come out of nowhere: |
    One minute it was calm and the next the tent was gone.
    Without any lead-up he asked her to move abroad.
    well that was sudden
    A cyclist appeared from thin air.
    The question caught me completely unprepared.
    "Where did that come from?"
    Out of the blue, after nine years, she phoned.
  never expect it: |
    If you'd told me last year I'd be living here I'd have laughed.
    He was the last person she'd have picked to win.
    did not have this on my bingo card
    Nobody could have predicted that ending.
    I never dreamed it would go this way.
    "Well, who'd have thought it?"
    Not one of us had imagined she would say yes.
  strange coincidence: |
    The stranger beside me on the plane grew up in my house.
    She was dialling his number when he rang.
    three of us turned up in the same shirt, same birthday too
    They had given their sons the very same name without knowing.
    I met my neighbour on a mountain six thousand miles from home.
    "No way, what are the chances?"
    He thought of the song and it came on the radio.
  time has flown: |
    How is she eighteen when she was born last week?
    He looked up and it was already dark.
    excuse me how is it december
    Ten years have gone by in a blink.
    I sat down for five minutes and lost the afternoon.
    "Is that the time? It can't be!"
    It seems like yesterday that we moved in.
  being at a loss: |
    I'm completely stumped.
    She looked from one to the other, bewildered.
    so confused rn
    None of them knew what to make of it.
  it makes no sense: |
    I've added it up four times and get four answers.
    He turned the problem every way and got nowhere.
    how can it be both sold out and in stock
    Her story contradicts itself at every turn.
    I can't for the life of me see why it does that.
    "But that doesn't add up, he was with us."
    We've read it over and over and are none the wiser.
    Why would anyone lock an empty box?
    The more they explain, the less I follow.
    It's beyond me how the water gets in.
  wonder what is going on: |
    Why is everyone standing in the car park?
    She came back to find the furniture on the lawn and no explanation.
    um what is happening
    He stared round at the commotion, utterly lost.
    I stepped out for two minutes and now everybody's shouting?
    "Would somebody tell me what all this is?"
    What on earth was that?
  something has vanished: |
    I put it down a second ago and it's simply gone.
    When she looked again the boat wasn't there.
    where do all my socks GO
    The file has evaporated from the folder.
    We searched every inch and never found a trace of the ring.
    "It was right here, it can't have walked off."
    He turned the corner and the man had melted away.
  could have sworn: |
    I was certain I'd shut that window.
    She distinctly remembered the door being blue.
    am i losing it or was there a shop here yesterday
    He'd have bet money that he left it on the shelf.
    My eyes must be playing tricks.
    "Funny, I could have sworn you called me."
    We were both positive there had been five.
  someone acts oddly: |
    He's started whispering on the phone and wearing a hat indoors.
    She laughed, went silent and left by the back door.
    my coworker is being so weird today
    It isn't like him to skip lunch and say nothing.
    The waiter kept giving us peculiar glances.
    "What's got into her lately?"
    For no reason I can see, they've taken to gardening at midnight.
  get a mysterious message: |
    A card came with no name, just the words "soon".
    She found an unsigned note under the wiper.
    random number just texted me "it's done" ??
    The parcel held a single key and no sender.
    Someone has left me a voicemail of nothing but numbers.
    "Who'd send me a blank postcard every week?"
    He puzzled over the cryptic letter on the mat.
  lose my bearings: |
    I came out of the station and had no idea which way was which.
    She woke and could not think whose ceiling that was.
    every street looks the same and im all turned around
    In the fog he no longer knew up the hill from down.
    For a moment I couldn't tell what town I was in.
    "Where am I? This isn't our road."
    They turned in a circle and recognised nothing.
  have deja vu: |
    I'm sure I've lived this exact moment already.
    She had never visited, yet she knew what lay round the corner.
    glitch in the matrix, this conversation has happened before
    The room was weirdly familiar to him.
    I knew what she'd say next as though it were a rerun.
    "Whoa, major deja vu."
    They both had the odd sense of having stood there once.
  it feels unreal: |
    I keep thinking I'll wake up.
    She seemed to be watching herself from across the room.
    none of today feels like it actually happened
    The whole week has been like a film about someone else.
    It hasn't sunk in yet.
    "Is this really happening?"
    They moved through the day as if in a dream.
  mind goes blank: |
    I turned over the paper and everything I knew had gone.
    He stood at the microphone without a word in his head.
    they asked my own phone number and i had nothing
    Her next line had simply been wiped.
    In the interview my brain shut down.
    "Sorry, I've completely lost what I was saying."
    All those weeks of revision, and they drew a blank.
  head reels: |
    There was so much information that I came out dazed.
    Questions tumbled over each other in her brain.
    i need to lie down and process all that
    He couldn't take in half of what he'd been told.
    Every answer only raises three more puzzles.
    "Slow down, my head's spinning."
    We left not knowing what to think.
  be torn: |
    One day I'm taking the job and the next I'm staying.
    She picked up the phone, put it down and picked it up.
    heart says go, head says stay, help
    He wanted both and could have only one.
    I've made three lists of pros and cons and I'm no nearer.
    "I'm in two minds, I really am."
    They went back and forth all night over whether to sell.
  smell a rat: |
    Why would he want cash, and today?
    Something in her smooth answer didn't ring true.
    half price and no photos? yeah thats sus
    He began to suspect that the accounts were too tidy.
    All the five-star reviews were posted on one day, hmm.
    "There's something fishy about this."
    We didn't like how keen they were for us to sign.
  wonder about it: |
    I often ask myself what became of her.
    He mused on who might have lived there.
    do fish get thirsty, genuinely curious
    She couldn't help speculating about the locked room.
    I'd love to know how they got it up there.
    "I wonder why they stopped."
    It set us thinking about what lies under the ice.
  be dying to know: |
    Tell me, tell me, what did he say?
    She was burning to open the box.
    i NEED to know how this ends
    Curiosity was eating him alive.
    I won't rest until I hear who it was.
    "You can't stop there, what happened next?"
    We're itching to see what's behind the hoarding.
  look into it: |
    I spent all night in the archives chasing that name.
    She took a torch and went to see for herself.
    forty tabs deep trying to find out who built this
    He started asking questions round the village.
    We mean to get to the bottom of it.
    "Let me dig around, there's more to this."
    They followed the wire to learn where it led.
  take a peek: |
    I lifted one corner of the wrapping.
    She put her eye to the crack in the fence.
    couldnt resist a quick look in the bag
    He eased the diary open while she was out.
    We crept up and squinted through the shutters.
    "Just one little peek, nobody will know."
    The children listened at the study door.
  strange sound: |
    A low hum was coming from somewhere under the floor.
    There it was again, that noise like nothing she knew.
    what the hell was that sound
    A music box began to play in the empty nursery.
  hear a noise at night: |
    At two in the morning something crashed in the kitchen.
    She lay rigid, listening to a thud from below.
    theres something moving downstairs and everyone's asleep
    A dragging sound in the loft woke him.
    I was dropping off when the back gate clanged.
    "Wake up. Did you hear that?"
    Long after midnight we heard a bump in the cellar.
  hear footsteps: |
    Someone was walking behind me, stopping when I stopped.
    A slow tread crossed the room above, where no one lived.
    the stairs are creaking one by one and i live alone
    Gravel crunched outside her tent.
    He heard heels echo in the deserted car park, gaining.
    "Shh, there's somebody on the landing."
    A branch cracked close by in the dark trees.
  hear a voice from nowhere: |
    Somebody said my name, and the house was empty.
    A murmur came from inside the wardrobe.
    baby monitor just whispered and its not the baby
    He heard a child giggle in the locked room.
    There was slow breathing beside me in the dark.
    "Who said that? Who's there?"
    Faint voices followed them through the vacant wing.
  hear scratching and tapping: |
    Something was clawing softly at the other side of the door.
    Three slow raps came on the upstairs pane.
    the scraping inside my wall has started again
    Nails seemed to drag along the shutter.
    Every night at three there's a knocking under the bed.
    "That tapping, it's coming from the mirror."
    They listened to it scrabble across the ceiling.
  hear a scream: |
    A woman's shriek split the night.
    From the woods came a long, terrible cry.
    someone just screamed outside and then it stopped
    He was locking up when he heard the screech from the alley.
    A wail rose over the moor and we stood still.
    "That was a person. That was somebody screaming."
    I'll always remember the howl from next door.
  everything goes quiet: |
    All at once the birds stopped.
    The hush in the house was wrong.
    even the crickets have shut up and i dont like it
    Not a leaf moved, and she could hear her own blood.
    A dead stillness fell over the street.
    "It's quiet. Too quiet."
    The forest held its breath around them.
  get a silent call: |
    The phone rang again and again nobody spoke.
    She said hello three times to the sound of breathing.
    4th call tonight, just silence then click
    He could tell someone was listening on the line.
    Every midnight it rings and there's only static.
    "Who is this? I can hear you there."
    They picked up and got a long hiss, then nothing.
  unseen presence: |
    We were not alone in that house.
    Something was in the room with her.
    The dog growled at the empty corner.
    The mattress dipped as though someone had sat down.
  feel watched: |
    I couldn't shake the sense of a gaze on my back.
    She drew the curtains, sure that someone was out there looking.
    why does it feel like somethings staring at me
    He glanced behind him for the tenth time.
    The trees seemed full of eyes.
    "We're being watched, I know we are."
    All along the lane they felt followed.
  nobody is there: |
    I answered the knock and the porch was empty.
    She whirled round to a bare corridor.
    doorbell went at 1am, camera shows no one
    He pulled back the curtain on nothing at all.
    Someone tapped my shoulder, yet I was alone on the platform.
    "I checked every room, there's not a soul."
    They ran towards the voice and found only grass.
  see a figure in the dark: |
    A tall shape was standing at the end of the garden.
    Something pale looked in at her through the glass.
    theres a silhouette under the streetlight and it hasnt moved
    Two points of light blinked at him from the hedge.
    I woke to an outline of a man by the wardrobe.
    "There, between the trees, someone's standing there."
    A shadow slid across the landing ahead of them.
  see a ghost: |
    A woman in grey walked through the wall.
    He could see the banister through the child.
    i swear i just saw the dead owner on the stairs
    The spectre hung above the bed and faded.
    I was nine when I saw the phantom in the chapel.
    "This place is haunted, I've seen her myself."
    A white, faceless form drifted past them.
  things move by themselves: |
    The rocking chair started up with no one in it.
    Slowly the latch lifted on its own.
    tv just switched itself on and its unplugged
    A glass slid the length of the table.
    Every morning the cupboards are standing open.
    "Nobody touched that door, and it shut."
    The piano keys sank under no hands.
  something touches me: |
    Cold fingers closed round my ankle.
    Something stroked her hair in the dark.
    felt a breath on my ear and theres no one here
    A clammy thing slid past his leg under the water.
    The covers were tugged slowly off me.
    "Was that you? Something just grabbed my arm."
    An icy patch of air passed through them.
  someone has been here: |
    The kettle was warm and I'd been out all day.
    Her things had been moved, very slightly.
    came home and the back door is open, i locked it
    Wet footprints led across his bedroom floor.
    There was a cigarette end in my sink, and I don't smoke.
    "Somebody's been sleeping in our attic."
    They found the drawers gone through and neatly closed.
  lights go out: |
    The bulb stuttered and left us in blackness.
    Her torch dimmed and died halfway down the tunnel.
    every light just cut out and i heard something
    One by one the corridor lamps went off towards him.
    The candle was snuffed and I couldn't see my hand.
    "Who turned out the lights?"
    Darkness dropped on the cellar all at once.
  be alone in the dark: |
    I had two miles of unlit lane to walk by myself.
    She was the only one in the big black house.
    on my own tonight and every shadow looks like a person
    Night fell and he was still in the forest without a lamp.
    As a child I was shut in the lightless cupboard.
    "Don't leave me down here, I can't see a thing."
    No moon, no phone, nobody for miles.
  enter a forsaken place: |
    We climbed into the derelict asylum through a broken window.
    Rotting dolls lined the stairs of the empty house.
    this boarded up motel is straight out of a horror film
    She picked her way between the tombs after midnight.
    I went down the dripping steps into the crypt.
    "Nobody's lived here since the murders."
    He turned into a black, deserted alley.
  meddle with the occult: |
    We put our fingers on the glass and it began to spell.
    She lit the black candles and called the dead man's name.
    did the mirror ritual at midnight and now i regret it
    He read the incantation aloud and the air changed.
    The old woman spat and laid a hex on me.
    "Is there a spirit with us? Knock once."
    They chalked a circle to raise something.
  have a nightmare: |
    I dreamt I was buried alive and woke soaked.
    He thrashed and cried out in his sleep.
    the one where im chased and cant run came back
    She surfaced from a dream of drowning, gasping.
    I was awake but pinned, with something on my chest.
    "Daddy, there were monsters in my dream."
    The same horrible dream gets me every night.
  have a strange dream: |
    I dreamt my boss was a heron and we ran a bakery.
    She woke baffled from a dream of stairs made of cheese.
    my brain came up with the oddest stuff last night
    In his sleep he had been married to a lighthouse.
    It was so vivid I had to check it hadn't happened.
    "I had the weirdest dream about you."
    No idea why I keep dreaming of purple trains.
  have a bad feeling: |
    Something told me we shouldn't get in that car.
    A nameless dread had hung over her since morning.
    cant explain it but today is going to go wrong
    He didn't like it, though he couldn't say why.
    My gut says this will end badly.
    "Don't go. I just know something will happen."
    The crow on the sill seemed to them an ill omen.
  wait for an answer: |
    They said they'd let me know by Friday.
    She had sent the letter and could now only sit tight.
    should find out tomorrow eek
    The panel meets today and then he'll be told.
    We're still to hear whether it's a yes.
    "Any word yet? They must have decided by now."
    I'm expecting their decision any time this week.
  keep checking: |
    I've looked at my inbox thirty times since breakfast.
    She ran to the mat whenever the letterbox moved.
    refresh. refresh. refresh.
    He picked up the phone to make sure it was working.
    Every buzz has me grabbing for my mobile.
    "Looking again won't make it come sooner."
    They reloaded the page every few seconds.
  be kept in suspense: |
    The host paused for an age before reading the name.
    It could go either way and she could hardly bear it.
    just TELL us already
    He unfolded the paper with agonising slowness.
    We've been on tenterhooks all afternoon.
    "Well? Don't leave me dangling!"
    Everything rests on the next five minutes.
  be in limbo: |
    Eight months on, we can't plan a thing until they decide.
    She could neither unpack nor leave.
    stuck between yes and no for weeks now
    His whole life was paused for one signature.
    I could cope with a no, it's the uncertainty that wears me down.
    "We're just left hanging, month after month."
    They drifted on, with no date and no answer.
  wait and see: |
    We'll know more in the spring.
    She decided to let things unfold.
    lets see how this plays out
    Whether it lasts is anyone's guess for now.
    I'm holding off judgement until I've had it a month.
    "Time will tell, I suppose."
    He sat back to watch what they would do.
  hope for the best: |
    Please, please let it go our way.
    She said a small prayer and posted it.
    sending it off, wish me luck
    With any luck he'll be home by the weekend.
    Here's hoping this time it sticks.
    "Fingers crossed, eh?"
    They clung to the chance that it might yet come right.
    hopefully tomorrow is kinder
    I really hope it works out for us.
    Maybe, just maybe, this is our year.
  count the days: |
    Only nine more get-ups until the beach!
    She crossed another square off the calendar.
    12 days 4 hours, not that im counting
    He had the weeks until her return chalked on the wall.
    Friday can't get here fast enough.
    "Three more sleeps!"
    We've got a countdown going on the fridge.
  it is nearly here: |
    This time tomorrow we'll be there.
    The marquee was up and only one night remained.
    its almost time!!!
    After all those months it's just hours away.
    The baby could come at any moment now.
    "Not long now, get your shoes on."
    The great day was almost upon them.
  watch for an arrival: |
    I've been at the front window since ten, looking for their car.
    She scanned each face coming through the barrier.
    jumping up at every engine in the street
    He kept an ear out for her key.
    The children sat on the gate gazing down the road.
    "Is that them? I think that's them."
    We stood on the quay searching the horizon for the ferry.
  brace myself: |
    I took a deep breath and got ready for the shouting.
    She knew the blow was coming, only not when.
    preparing myself for a brutal week
    He squared his shoulders outside the door.
    It's been too calm and we're due for trouble.
    "Go on then, tell me the damage."
    They steeled themselves for what the morning would bring.
  wait in vain: |
    I sat by the phone all evening and it never rang.
    She met every train and he was on none of them.
    stayed up till 3 for nothing
    The promised letter did not come that year or the next.
    We stood there two hours and finally went home.
    "I waited and waited, and you never came."
    At midnight he blew out the candles and cleared her plate.
  time drags: |
    I looked at the clock an hour later and five minutes had passed.
    The afternoon stretched ahead of her like a desert.
    how is it only 10:15
    Each day on the ward lasted him a week.
    This shift is never going to end.
    "Is it still only Tuesday?"
    The hours crawled by with nothing to fill them.
  wait is over: |
    After two years, it's actually here.
    At last the gates swung open for her.
    TODAY IS THE DAY finally
    The morning he had longed for had come.
    All those months, and now I'm holding it.
    "It's come, it's come at last!"
    Our turn finally arrived and it was worth every minute.
  draw up a plan: |
    We spread out the map and worked out each stage.
    She sketched how the next six months would go.
    got a whole spreadsheet going for the big move
    He plotted every step on the back of an envelope.
    First I'll clear the debt, then retrain, then we go.
    "Right, here's what we're going to do."
    They sat up late mapping out the summer.
  get ready: |
    Bags by the door, alarm set, all we have to do is go.
    She laid out her outfit for the big morning.
    prepping everything for saturday
    He checked his kit one last time before the climb.
    We've been baking and airing beds for their visit.
    "Places, everyone, they'll be here in ten."
    I'm gearing up for opening night.
  set a goal: |
    By June I'm going to run ten miles.
    She promised herself she'd finish the book that year.
    this year i learn to swim, calling it now
    He had fixed his eye on the captaincy.
    We're aiming to be debt-free in two years.
    "I'll be top of that list by spring, you watch."
    My resolution is fifty books before December.
  dream of the future: |
    Someday we'll have a cottage with hens.
    He pictured his name over the shop door.
    cant stop imagining my life by the sea
    She gazed out and saw herself on that stage.
    I like to think about who the kids will become.
    "One day I'll sail right round the world."
    They lay in the grass building castles in the air.
  plan a surprise: |
    She has no idea forty people will be in that room.
    He hid the tickets inside her book and waited.
    secretly flying home for mums birthday shhh
    We've been sneaking decorations in all week.
    I've got the puppy stashed next door until morning.
    "Not a word to Dad, it'll spoil it."
    They were plotting something lovely for their teacher.
  make up my mind: |
    That's it, I'm doing it.
    She signed before she could think again.
    decided. booking it tonight
    After months of dithering he chose the sea.
    We've taken the plunge and said yes.
    "I've thought it over and I'm going."
    I woke up knowing exactly what I would do.
  turn over a new leaf: |
    From today I'm doing things differently.
    He poured the old life down the sink and began again.
    new month new me
    She left all that behind her with the old address.
    We've agreed to wipe the slate and start over.
    "I'm a changed man, you'll see."
    This is page one of something better.
  trust it will work out: |
    Somehow things always come right in the end.
    She let go and believed the path would appear.
    whats meant for me will find me
    He had a quiet certainty that they'd be all right.
    I don't know how yet, but we'll be fine.
    "Have faith, it'll sort itself out."
    We're trusting the process.
  plans fall through: |
    The whole weekend is off now.
    Everything she had arranged unravelled in one call.
    well there goes that idea
    His scheme collapsed at the last minute.
    Months of organising and we have to start from scratch.
    "It's not happening, they've pulled out."
    Nothing went the way we'd laid it out.
  give up on a dream: |
    I sold the guitar, I'm never going to make it.
    She put the manuscript in the attic for good.
    time to accept ill never be a vet
    At forty he stopped going to auditions.
    We've let go of ever owning a farm.
    "That ship has sailed for me."
    They quietly dropped the thing they'd wanted all their lives.
  see no future: |
    I look ahead and there's just a wall.
    Nothing would ever get better, he was sure.
    whats even the point, its always going to be like this
    Every road she could think of ended in the same place.
    I can't picture next year at all.
    "There's no way out for people like us."
    The years stretched before them, grey and identical.
  mind races: |
    What if I fail, what if they find out, what if we lose the house?
    Her thoughts went round and round like a hamster wheel.
    brain wont stop inventing disasters
    He was ten minutes late and I'd already planned the funeral.
    I pick apart every word I said for hours.
    "I can't switch my head off."
    One worry bred another until he was spiralling.
  resign myself: |
    There's nothing to be done, so I've stopped fighting it.
    She shrugged and took what came.
    oh well, it is what it is
    He supposed this was his lot now.
    We've learned to put up with it.
    "So be it, then."
    I don't like it but I can't change it.
  fond memory: |
    I still smile about that summer on the canal.
    She often thought warmly of her grandmother's kitchen.
    Sunday mornings with Dad were the best part of being small.
    We were so happy in that tiny flat.
  memories come back: |
    One whiff of that soap and I'm six again.
    The tune carried him straight to a dance hall long ago.
    this song is pure 2009 summer
    It tastes exactly like my gran used to make.
    Cut grass always puts her back on the school field.
    "Oh, that takes me back."
    Holding the old toy, I was flooded with my childhood.
    omg i had these as a kid, the nostalgia
    The jingle brought all those Saturday mornings rushing in.
    Rain on canvas, and we were on our first holiday again.
  look at old photos: |
    We spent the evening on the floor with the albums.
    She lingered over a faded snap of them at the pier.
    found pics from uni, look how young we were
    He threaded the old reel and there was his mother, waving.
    I came across our letters from that first year.
    "Look at your hair in this one, bless you!"
    They leafed through the yearbook, pointing and smiling.
  reminisce together: |
    We sat up till two swapping stories from school.
    The old men went over their sailing days again.
    three hours of "remember when" with my sister
    She and her friend relived every summer at the lake.
    Over dinner all the family tales came out.
    "Do you remember that awful van? Those were the days."
    They laughed about the flat they'd shared at twenty.
  revisit an old haunt: |
    I stood outside the house where I was born.
    He found his initials still in the school desk.
    back in my uni town and our cafe is still here
    She walked the lane she had skipped down as a girl.
    We went back to the beach of all our childhood summers.
    "This was my bedroom, it seems so small now."
    After thirty years they returned to the hall where they met.
  treasure a moment: |
    I'll keep that evening with me as long as I live.
    She tried to fix every detail of it in her mind.
    want to bottle today forever
    He would take out that afternoon for years, like a jewel.
    I wished the clock would stop right there.
    "I'll never forget this, not ever."
    We made memories we'll always hold dear.
  count my blessings: |
    A roof, a job, two healthy kids, I have plenty.
    She looked round the table and knew how fortunate she was.
    just so thankful for my little life
    He thought of where he'd been five years ago and gave thanks.
    Not a day passes that I don't appreciate what I've got.
    "We've been lucky, you and I."
    I wouldn't swap my lot for anyone's.
  long for the past: |
    I'd give a lot for one more summer like those.
    He ached for the town as it used to be.
    take me back to when we all lived on the same street
    Things were simpler then and they won't come again.
    She pined for the years when the children were small.
    "I miss the old days."
    We didn't know those were the best times until they'd gone.
  painful memory: |
    I don't like to think about that winter.
    Her childhood was a room she kept locked.
    That year still stings.
    He winced whenever he recalled the day.
  be haunted by the past: |
    I see the headlights every time I close my eyes.
    A car backfired and he was in the desert again.
    ten years on and it still replays in my head
    The sound of that night follows her everywhere.
    One smell of smoke and I'm back in that stairwell.
    "I can't get his face out of my mind."
    They relive the flood whenever it rains.
  old wounds reopen: |
    Seeing his name brought all the hurt back.
    The inquiry made her go through it all afresh.
    thought i was over it until today
    One careless remark tore the scab off.
    I had buried that, and your letter dug it up.
    "Why must you drag all that up again?"
    The reunion stirred pain they had thought long healed.
  brood on a wrong: |
    Six years later I'm still composing replies to what she said.
    He nursed the slight like a hot coal.
    the longer i sit with it the madder i get
    She went over his words nightly, and forgave none.
    I haven't forgotten what they did and I don't intend to.
    "It still rankles, you know."
    They kept a tally of every old injury.
  wish I had done otherwise: |
    Why didn't I take that job when it was offered?
    She would always regret not getting on the train.
    shouldve kept my mouth shut
    He'd give anything to have that day over.
    Looking back, selling the house was my worst decision.
    "If only I'd listened to you."
    We ought to have gone while we had the chance.
    I could kick myself for waiting.
    I wasted my twenties and I know it.
    wish id never sent it
  conscience gnaws: |
    I let her take the blame and it keeps me awake.
    What he had done sat on him like a stone.
    cant stop feeling awful about what i did to him
    She could not enjoy a penny of the money.
    Twenty years on I still owe that boy an apology.
    "I don't know how to live with myself."
    The lie ate at them a little more each day.
  it slips my mind: |
    Oh no, that was today?
    He came home without the one thing he'd gone for.
    totally forgot to call you back sorry
    The appointment went clean out of her head.
    I meant to post it and it's still in my bag.
    "Blast, I never gave it another thought."
    We both forgot the bins again.
  memory fades: |
    I can't hear her voice in my head any more.
    His face was going from her, feature by feature.
    scares me how little i remember of those years
    The names of old friends slip further off each month.
    I need a photo now to recall the house.
    "It's all going, I used to know every word."
    Whole summers had worn away from his mind.
  having nobody: |
    There's just me now.
    He hadn't a soul in the world.
    so lonely it hurts
    She left the emergency contact line blank.
  have nobody to talk to: |
    I scrolled through my contacts and there wasn't one I could ring.
    She told her troubles to the cat.
    got news and no one to tell
    He had not a single friend to confide in.
    I keep it all in because who would listen?
    "Who would I turn to? There isn't anyone."
    I talk to the radio just to use my voice.
  nobody cares: |
    I could vanish and it would be weeks before anyone noticed.
    She was off for a month and not one person asked.
    i dont matter to anybody
    He moved through the office like furniture.
    No one ever wonders how I am.
    "Nobody gives a damn about me."
    They had been forgotten by the whole world.
  nobody understands: |
    I try to explain and they just look at me.
    In a room full of friends she was behind glass.
    no one gets it
    He seemed to speak a language his family didn't.
    I've never fitted anywhere.
    "None of you know what it's like."
    Surrounded by people, I've never felt further away.
  phone never rings: |
    The only texts I get are from the pharmacy.
    No visitor had come up her path since Easter.
    zero notifications all weekend
    He realised he hadn't spoken aloud in five days.
    If I don't call first, I hear from no one.
    "The children never ring these days."
    The postman is the one face I see.
  come home to an empty house: |
    I still call out hello and nothing answers.
    She let herself into the dark, silent flat.
    back to four walls and the fridge humming
    No light was ever on when he turned into the drive.
    I leave the TV running so there's a voice when I get in.
    "There's no one waiting for me, so why hurry?"
    The rooms echo now they've all gone.
  eat alone: |
    I have my sandwich in the stairwell so no one sees I've no company.
    He laid one fork and one plate.
    another microwave meal for one
    She carried her tray to the empty end of the canteen.
    Every table had a couple except mine.
    "Just the one again, sir?"
    At school I ate lunch by myself for two years.
  spend the holiday alone: |
    I pulled my own cracker this year.
    She lit one candle and sang to herself.
    new years eve, me and the sofa, no invites
    He listened to next door's family carving the turkey.
    I turned thirty without seeing a single person.
    "I'll be on my own for the holidays again."
    Another long weekend with nobody to share it.
  know nobody here: |
    Six months in this city and I haven't made one friend.
    Every face in the town was a stranger's to him.
    moved for work and i dont know a soul
    She stood at the edge of the playground, new and unspoken to.
    All my people are four hundred miles away.
    "I've no one here, not even to get coffee with."
    They arrived with no contacts and none of the language.
  face it alone: |
    I drove myself to every treatment and drove myself back.
    She had to bear it with no hand to hold.
    doing all of this by myself with zero support
    He told no one and carried it unaided.
    When it all went wrong there was only me.
    "Nobody's coming, I have to manage."
    I sat in that corridor the only one without family.
  long for company: |
    I just want somebody to sit with.
    She yearned for an arm around her.
    cant remember my last hug and i need one
    He lingered at the till for a bit of conversation.
    It would be so nice to have someone to say goodnight to.
    "Stay a little longer, won't you? I see so few people."
    I ache for another voice in the room.
  enjoy solitude: |
    Everyone's out and I have a book and the whole sofa.
    She savoured the empty beach.
    no plans, no people, bliss
    He was never more content than alone in the shed.
    My quiet hour before the house wakes is the best of the day.
    "I like my own company, thank you."
    A weekend by myself was just what I needed.
  it was only a dream: |
    Then I woke up, and all my teeth were still there.
    She opened her eyes to her own safe bedroom, none of it real.
    dreamt i missed the exam, so glad to wake up
    He reached over and she was there, he'd only been asleep.
    It took a minute to see that it hadn't happened, thank God.
    "Hush, it was just a dream."
    The alarm went and the whole disaster dissolved.
  worry for nothing: |
    I lost a week's sleep and the meeting took four friendly minutes.
    All her dread had been wasted.
    panicked all day and it was totally fine
    He had expected fury and got a cup of tea.
    It wasn't half as bad as I'd built it up to be.
    "See? All that fuss over nothing."
    We needn't have fretted at all.
  doubt I locked up: |
    Did I turn the gas off?
    Fifty miles out, she couldn't picture shutting the back door.
    at work convinced my straighteners are still on
    He turned the car round to check the lock.
    I've a horrible feeling the tap's running.
    "You did unplug the iron, didn't you? Didn't you?"
    Neither of us can remember closing the garage.
  mistake one person for another: |
    I hugged a total stranger from behind, thinking it was my sister.
    He chatted for five minutes before seeing it wasn't his colleague.
    waved like mad at someone who was not my friend
    She took the wrong man's arm in the crowd.
    I climbed into a car and it wasn't my dad driving.
    "Oh, sorry, I thought you were someone else!"
    They greeted the plumber as the new vicar.
  be proved right: |
    I said it was the fuse, and it was the fuse.
    Events bore out every word of her warning.
    called it!!
    They had laughed at his theory and now they were citing it.
    The figures came in exactly as I'd predicted.
    "What did I tell you?"
    Our hunch was spot on.
  change my opinion of someone: |
    I had him down as a snob and he's the kindest man here.
    She found she had been quite wrong about her neighbour.
    ok i take it back, the new boss is great
    He came to respect the woman he'd dismissed.
    I didn't want to like her but she won me round.
    "You're not what I took you for, and I'm glad."
    We'd misjudged them badly, they were lovely.
  doubt myself: |
    Any day now they'll notice I don't know what I'm doing.
    She was sure everyone else deserved their place more.
    am i even good enough for this
    He reread his work and lost all faith in it.
    I don't think I've got what it takes.
    "Why pick me? I'll only mess it up."
    I feel like a fraud in every meeting.
  mind is at rest: |
    Knowing it's all taken care of, I can sleep.
    Nothing was troubling her at all.
    not one thing to worry about today
    He had done right and was easy in himself.
    The smoke alarms give us real peace of mind.
    "That's a comfort, I shan't fret now."
    For once my head is calm and quiet.
  relive an embarrassing moment: |
    At 2am my brain replays me calling the teacher Mum.
    She groaned aloud, remembering her toast.
    just remembered what i said at that party in 2014, ugh
    He still goes hot thinking of the day his trousers split.
    I wince every time I pass that restaurant.
    "Don't remind me, I die a little each time."
    Years on, the memory of that audition makes me hide my face.
  measure my life against others: |
    Everyone my age has a house and I have a bunk bed.
    She scrolled through their perfect lives and felt smaller.
    why does it all come so easy to everybody else
    His classmates were surgeons now, and what was he?
    My sister got the looks, the brains and the luck.
    "I wish I had half of what they've got."
    All our friends are moving ahead while we stand still.
  can not concentrate: |
    I've read the same paragraph six times.
    Her attention kept sliding off the page.
    brain is soup, zero focus today
    He started five tasks and finished none.
    I sit down to work and my thoughts scatter.
    "It's no good, I can't keep my mind on it."
    This fog in my head makes the simplest email take an hour.
  name will not come to mind: |
    It begins with a B and it's driving me mad.
    He knew the face perfectly and could not fetch the name.
    whats that word, ugh, its RIGHT there
    She snapped her fingers, groping for the title.
    I've been trying to place that tune all day.
    "Oh, you know, thingy, it's on the tip of my tongue."
    Neither of us can think what the village was called.
  be engrossed in a subject: |
    The more I read about bees, the more I want to.
    She bent over the microscope and forgot lunch.
    cant stop learning about old shipwrecks, so interesting
    He hung on every word about the stars.
    I find how languages change endlessly fascinating.
    "Tell me more, how do they navigate?"
    The children were riveted by the fossils.
  someone remembers me: |
    After twenty years my old teacher knew me at once.
    The baker still recalled her usual order.
    he remembered a tiny thing i said months ago, wow
    She had kept his drawing all that time.
    I didn't think they'd know who I was, but they asked after my mum by name.
    "Of course I remember you, come here!"
    A card came from a pupil I taught decades ago.
