# The mind: finding out, puzzling, the eerie, waiting, planning, remembering and loneliness.
source: model-written
situations:
  # Finding out
  sudden insight: {is: finding out, feel: 0.1 surprise 0.65}
  it dawns on me: {is: sudden insight, say: dawn on me; suddenly realise|realize; then it hit me; penny drop; suddenly occur to me; come to realisation|realization}
  it all makes sense: {is: sudden insight, feel: 0.35 surprise 0.55 joy 0.35, say: finally|suddenly make sense; it finally click; fall into place; lightbulb|aha|eureka moment; finally understand}
  put two and two together: {is: sudden insight, say: put two and two together; connect dots; piece it together; that explain why}
  have my eyes opened: {is: sudden insight, say: eye opener; open my eyes to truth|reality; see in new|different light; change my perspective; blow my mind}
  have a bright idea: {is: sudden insight, feel: 0.45 joy 0.45 anticipation 0.45 surprise 0.35, say: idea pop into head; have brainwave|epiphany; inspiration strike; idea come to me}
  solve the puzzle: {is: achieving something, feel: 0.6 joy 0.65 surprise 0.25 pride 0.4, say: finally figure|work out; solve mystery|puzzle|riddle; crack code; mystery solved}
  learn something new: {is: finding out, feel: 0.1 surprise 0.6, say: never knew; had no idea; just find out; today i learned; news to me; who knew}
  turn out otherwise: {is: finding out, say: it turn out; turn out to be; little did i know; lo and behold; contrary to expectations}
  it was there all along: {is: finding out, say: there all along; right under my nose; hide in plain sight; staring me in face}
  truth comes out: {is: finding out, feel: -0.1 surprise 0.7, say: truth come out; learn|discover|uncover truth; come to light; secret be out; cat out of bag}
  stumble on something: {is: finding out, feel: 0.15 surprise 0.65, say: stumble upon|across <something>; discover by accident|chance; find hidden|secret door|room|compartment; chance upon}
  overhear something: {is: finding out, feel: -0.15 surprise 0.55, say: overhear conversation; not supposed|meant to hear|see; let slip that}
  recognise a face: {is: finding out, say: suddenly recognise|recognize; none other than; of all people; last person i expected}
  hardly recognise it: {is: finding out, say: barely|hardly recognise|recognize; change beyond recognition; look like different person}
  hear a bombshell: {is: nasty shock, feel: -0.5 surprise 0.7 fear 0.4 sadness 0.3 unbelief 0.3, say: drop bombshell; bolt from blue; blindside me; pull rug from under; turn my world upside down}
  get bad news: {is: nasty shock, feel: -0.6 sadness 0.6 fear 0.45 surprise 0.4, say: get|receive|hear bad news; worst fears confirmed; phone ring in middle of night; dreaded call}
  get good news: {is: pleasant surprise, feel: 0.7 joy 0.8 surprise 0.35 delight 0.5, say: get|receive|hear good|great news; best news ever; music to my ears}
  realise my blunder: {is: nasty shock, say: realise|realize too late; realise|realize my mistake; realise|realize what i have done; realise|realize i forget}
  lose my illusions: {is: letdown, feel: -0.5 sadness 0.55 surprise 0.4 anger 0.25 cynicism 0.3, say: rude awakening; learn hard way; not who i thought; scales fall from eyes; burst my bubble}
  come out of nowhere: {is: unexpected event, say: out of nowhere; out of blue; all of sudden; without warning; catch me off guard; not see it coming}
  never expect it: {is: unexpected event, say: never in million years; last thing i expected; who would have thought; never would have guessed; never in my wildest dreams}
  strange coincidence: {is: unexpected event, feel: 0.15 surprise 0.75, say: what be odds|chances; what coincidence; small world; strange|weird|crazy coincidence; speak of devil}
  time has flown: {is: unexpected event, feel: 0 surprise 0.5 sentimentality 0.3, say: where time go; time fly; lose track of time; can not believe it be already}

  # Puzzling
  being at a loss: {is: puzzling event}
  it makes no sense: {is: being at a loss, was: can not work it out, say: not make sense; not add up; can not make sense of; defy logic|explanation; no rhyme or reason; can not figure|work out; can not wrap|get my head around; can not make head or tail; rack my brain; it be beyond me}
  wonder what is going on: {is: being at a loss, say: what be going on; what just happened; what on earth; no idea what happen; how be that possible}
  something has vanished: {is: being at a loss, say: vanish|disappear into thin air; vanish|disappear without trace; nowhere to be found; mysteriously disappear|vanish}
  could have sworn: {is: being at a loss, say: could have sworn; not where i left it; mind play tricks; must be seeing|imagining|hearing things}
  someone acts oddly: {is: being at a loss, say: act|behave strangely|oddly|weird; out of character; give me strange|odd|funny look; for no apparent reason}
  get a mysterious message: {is: being at a loss, feel: -0.1 surprise 0.55 anticipation 0.35 fear 0.3 curiosity 0.5, say: mysterious|cryptic message|note|letter|package; no return address; text from unknown number; anonymous note|letter}
  lose my bearings: {is: being at a loss, feel: -0.35 fear 0.55 surprise 0.5, say: lose my bearings; not know where i be; nothing look familiar; wake up in strange room|place|bed}
  have deja vu: {is: being at a loss, say: deja vu; strangely|oddly|eerily familiar; feel like been here before}
  it feels unreal: {is: being at a loss, say: not feel real; feel surreal|unreal; like twilight zone; not sink in yet}
  mind goes blank: {is: being at a loss, feel: -0.35 fear 0.5 surprise 0.35 anxiety 0.4, say: mind go blank; draw blank; forget my lines; lose train of thought}
  head reels: {is: being at a loss, say: head|mind reel; head spin with questions; too much to take in; not know what to think; more questions than answers}
  be torn: {is: ordeal ahead, feel: -0.2 fear 0.35 anticipation 0.3 sadness 0.2 anxiety 0.4, say: torn between; in two minds; can not make up my mind; at crossroads; second guess myself}
  smell a rat: {is: puzzling event, feel: -0.35 fear 0.35 surprise 0.3 disgust 0.25 cynicism 0.4, say: smell rat; something fishy; too good to be true; alarm bells ring; raise red flag}

  # Curiosity
  wonder about it: {is: wanting to know, say: wonder what|why|how|whether; can not help wonder; make me wonder; keep wondering}
  be dying to know: {is: wanting to know, feel: 0.15 anticipation 0.8 curiosity 0.8, say: dying|itching to know|see|hear; need to know what happen; curiosity get better of; pique curiosity|interest}
  look into it: {is: wanting to know, say: get to bottom of; dig deeper; go down rabbit hole; search for answers|clues; go to investigate}
  take a peek: {is: wanting to know, say: sneak|take peek; peek inside|through|behind; peer through keyhole; press ear to|against door}

  # The eerie
  strange sound: {is: eerie event}
  hear a noise at night: {is: strange sound, say: hear noise at|in night; hear noise downstairs|outside; strange|weird noise|sound in house|attic|basement; bump in night; wake to noise|bang|crash}
  hear footsteps: {is: strange sound, say: hear footsteps; footsteps behind me; footsteps in attic|hallway|corridor; floorboard|stairs creak; twig snap}
  hear a voice from nowhere: {is: strange sound, say: hear whispering; voice whisper my name; disembodied voice; hear breathing; hear voices in dark|empty}
  hear scratching and tapping: {is: strange sound, say: scratch at door|window; scratching in walls; tap on window|glass at night; knock in middle of night}
  hear a scream: {is: strange sound, feel: -0.5 fear 0.8 surprise 0.4, say: hear scream|shriek; scream pierce|echo; howl in distance}
  everything goes quiet: {is: strange sound, say: eerie|deathly|unnatural silence; eerily quiet|silent|still; woods|forest go silent|quiet}
  get a silent call: {is: strange sound, say: heavy breathing on phone|line; nobody on other end; silent phone call; line go dead}
  unseen presence: {is: eerie event, feel: -0.4 fear 0.8 surprise 0.25}
  feel watched: {is: unseen presence, say: feel being watched; someone be watching me; feel eyes on me; feel|sense presence; keep looking over shoulder}
  nobody is there: {is: unseen presence, feel: -0.3 fear 0.65 surprise 0.5, say: but nobody be there; but no one be there; turn around and see nobody|nothing}
  see a figure in the dark: {is: unseen presence, say: shadowy|dark|hooded figure; shadow move; face at|in window; figure at foot of bed; glowing eyes; something move in dark|bushes}
  see a ghost: {is: unseen presence, say: see ghost|apparition; house be haunted; haunted house; ghostly figure; paranormal activity}
  things move by themselves: {is: unseen presence, say: door open|close|slam by itself; door creak open; move on its own; turn on by itself; doorknob|handle rattle}
  something touches me: {is: unseen presence, say: something brush|grab|touch my leg|arm|neck|ankle; breath on my neck; icy hand|fingers; room go cold}
  someone has been here: {is: unseen presence, say: someone have been in my house|room; door be ajar; strange footprints; someone in house}
  lights go out: {is: eerie event, say: lights flicker; lights suddenly go out; plunge into darkness; flashlight|torch die}
  be alone in the dark: {is: eerie event, feel: -0.4 fear 0.8, say: alone in dark; home alone at night; pitch black|dark; walk alone at night; alone in woods|forest}
  enter a forsaken place: {is: eerie event, say: abandoned house|hospital|asylum|building; graveyard|cemetery at night; dark alley|basement|cellar; deserted street|road}
  meddle with the occult: {is: eerie event, say: ouija board; hold seance; summon spirit|demon; put curse on me}
  have a nightmare: {is: eerie event, feel: -0.5 fear 0.8, say: have nightmare; bad|horrible dream; wake up screaming; night terrors; sleep paralysis; dream be chased}
  have a strange dream: {is: puzzling event, say: strange|weird|bizarre dream; dream feel so real; wake up confused}
  have a bad feeling: {is: ordeal ahead, feel: -0.4 fear 0.7 anticipation 0.35 anxiety 0.6, say: have bad feeling; something feel off|wrong; something not right; bad omen; sense of doom|foreboding}

  # Waiting
  wait for an answer: {is: awaiting news, say: wait to hear; wait for answer|reply|decision|news; await verdict|decision|outcome; should hear back; find out tomorrow}
  keep checking: {is: awaiting news, say: keep checking phone|email|inbox|mailbox; keep refreshing; check phone every minute; watch clock}
  be kept in suspense: {is: awaiting news, say: keep in suspense; on tenterhooks; suspense be killing me; hang in balance; moment of truth}
  be in limbo: {is: awaiting news, feel: -0.3 anticipation 0.5 fear 0.4 sadness 0.25 anxiety 0.5, say: in limbo; still no word|news; not knowing be worst|hardest; waiting game; life on hold}
  wait and see: {is: awaiting news, feel: 0 anticipation 0.6, say: wait and see; time will tell; remain to be seen; see what happen; bide my time}
  hope for the best: {is: awaiting news, feel: 0.3 anticipation 0.7 hope 0.7 optimism 0.5, say: fingers crossed; cross my fingers; hope for best; wish me luck; touch wood; knock on wood}
  count the days: {is: treat ahead, say: count down days|hours; count days until|till; <number> more sleeps|days until|till; countdown begin; can not come soon enough}
  it is nearly here: {is: treat ahead, feel: 0.35 anticipation 0.8 joy 0.3, say: any day|minute now; not long now; big day approach; almost here|time; tomorrow be big day}
  watch for an arrival: {is: something ahead, say: wait at arrivals; watch for courier; keep looking out window; listen for doorbell|car; expect visitor|guests}
  brace myself: {is: ordeal ahead, say: brace|steel myself; wait for other shoe to drop; calm before storm; only matter of time; hang over my head}
  wait in vain: {is: letdown, say: wait in vain; call|letter never come; wait and wait; give up waiting; get my hopes up for nothing}
  time drags: {is: tedious time, say: time drag|crawl; minutes feel like hours; feel like eternity; watch paint dry; nothing to do all day}
  wait is over: {is: trouble over, feel: 0.6 joy 0.7 anticipation 0.3, say: wait be over; day finally come|arrive; worth wait; at long last}

  # Planning
  draw up a plan: {is: making plans, say: make plans; come up with plan; map|plan out; plan ahead; draw up plan|itinerary; game plan}
  get ready: {is: making plans, say: get ready for; gear up for; make preparations; get everything ready; all set for}
  set a goal: {is: making plans, feel: 0.35 anticipation 0.65 optimism 0.5 hope 0.3, say: set goal|target; new year resolution; set my sights on; bucket list; work towards goal|dream}
  dream of the future: {is: treat ahead, feel: 0.45 anticipation 0.7 joy 0.35 hope 0.6, say: daydream about; dream of one day; picture|imagine my future; one day i will; what future hold}
  plan a surprise: {is: treat ahead, say: plan surprise; have something up my sleeve; can not wait to see one's face; hide presents}
  make up my mind: {is: fresh start, say: make up my mind; take plunge; decide to go for it; no turning back; now or never}
  turn over a new leaf: {is: fresh start, say: turn over new leaf; new chapter|beginning; clean slate; start afresh; tomorrow be new day}
  trust it will work out: {is: relying on someone, feel: 0.45 trust 0.7 anticipation 0.35 optimism 0.6, say: trust process; leap of faith; everything happen for reason; trust my gut|instincts; it will all work out}
  plans fall through: {is: setback, say: plan fall through; not go as planned; not go according to plan; back to square one; back to drawing board}
  give up on a dream: {is: setback, feel: -0.6 sadness 0.75 despair 0.4, say: give up on dream; dream die|shatter; hopes be dashed; never going to happen; ship have sailed}
  see no future: {is: hard times, feel: -0.7 sadness 0.75 fear 0.35 despair 0.7 pessimism 0.6, say: see no future; no way out; nothing to look forward to; no end in sight; life go nowhere}
  mind races: {is: ordeal ahead, feel: -0.4 fear 0.6 anxiety 0.8, say: mind|thoughts race; imagine|expect|fear worst; worst case scenario; overthink everything; can not switch off brain|mind}
  resign myself: {is: giving way, feel: -0.25 sadness 0.4 submission 0.6, say: resign myself; accept my fate; out of my hands; it is what it is}

  # Remembering
  fond memory: {is: simple pleasure, feel: 0.45 joy 0.55 sadness 0.2 sentimentality 0.7}
  memories come back: {is: fond memory, say: bring back memories; memories flood back; take me back to; trip|walk down memory lane; remind me of childhood|home}
  look at old photos: {is: fond memory, say: look at|through old photos|pictures; find old photo|letters|diary; flip through album|yearbook; watch home videos|movies}
  reminisce together: {is: fond memory, say: reminisce about; talk about old times|days; good old days; those were days; look back fondly}
  revisit an old haunt: {is: fond memory, say: visit childhood home; old stomping|stamping ground; back to where i grew up; visit my old school}
  treasure a moment: {is: fond memory, feel: 0.7 joy 0.75 love 0.3 sentimentality 0.5, say: cherish|treasure memory|moment; make memories; day|night to remember; fond|precious memories}
  count my blessings: {is: simple pleasure, feel: 0.65 joy 0.7 trust 0.3 optimism 0.3, say: count my blessings; how far i have come; would not change thing; realise|realize how lucky}
  long for the past: {is: loss, feel: -0.35 sadness 0.65 sentimentality 0.7, say: miss old days; miss being kid|child|young; turn back time|clock; never be same again; end of era; miss how things used to be}
  painful memory: {is: misfortune, feel: -0.55 sadness 0.65 fear 0.35}
  be haunted by the past: {is: painful memory, feel: -0.6 fear 0.6 sadness 0.55, say: still haunt me; have flashbacks; relive trauma|accident|nightmare; can not get image out of head; burned|seared into memory}
  old wounds reopen: {is: painful memory, say: reopen|open old wounds; bring back bad|painful memories; dredge up past; still hurt to think}
  brood on a wrong: {is: painful memory, feel: -0.5 anger 0.65 sadness 0.3, say: still rankle; never forgive <someone>; stew over; more i think about it angrier; hold grudge}
  wish I had done otherwise: {is: own mistake, feel: -0.5 sadness 0.6 remorse 0.7, say: if only i had; should have listened; kick myself; wish i could take back; what might have been; miss my chance}
  conscience gnaws: {is: own wrongdoing, say: weigh on my conscience; never forgive myself; can not live with myself; eat away at me}
  it slips my mind: {is: own mistake, feel: -0.3 surprise 0.35 sadness 0.25 remorse 0.35, say: slip my mind; completely|totally forget; clean forgot}
  memory fades: {is: loss, feel: -0.45 sadness 0.6 fear 0.25, say: memory fade|fail; can not remember one's face|voice; lose my memory}

  # Loneliness
  having nobody: {is: being alone, feel: -0.6 sadness 0.8 fear 0.2}
  have nobody to talk to: {is: having nobody, say: nobody to talk|turn to; no one to talk|turn to; have no friends; have nobody; all alone}
  nobody cares: {is: having nobody, say: nobody care about me; no one care about me; nobody would notice|miss; feel invisible|forgotten}
  nobody understands: {is: having nobody, say: nobody understand me; no one understand me; alone in crowd; on outside looking in}
  phone never rings: {is: having nobody, say: phone never ring; nobody call|text|visit me; no one call|text|visit me; not speak to anyone for|in days}
  come home to an empty house: {is: having nobody, say: home to empty house|apartment|flat; house feel empty; nobody waiting for me; stare at four walls}
  eat alone: {is: being alone, say: eat alone; sit alone at lunch; eat lunch by myself; table|dinner for one}
  spend the holiday alone: {is: having nobody, say: spend birthday|christmas|thanksgiving|holidays alone; alone on birthday|christmas|valentine; another night|weekend alone}
  know nobody here: {is: being alone, say: not know anyone|soul here; know nobody; alone in new|strange city|country; struggle to make friends}
  face it alone: {is: having nobody, feel: -0.55 sadness 0.65 fear 0.45, say: go through this|it alone; fend for myself; suffer in silence; nobody to help me}
  long for company: {is: having nobody, say: long|ache for company|touch; wish i had someone; need hug; touch starved}
  enjoy solitude: {is: simple pleasure, say: peace and quiet; time to myself; enjoy my own company; house to myself; alone time}

  # Waking and second thoughts
  it was only a dream: {is: trouble over, feel: 0.25 joy 0.35 surprise 0.4, say: it be only|just dream; realise|realize i be dreaming; thankfully wake up}
  worry for nothing: {is: trouble over, feel: 0.5 joy 0.55 surprise 0.25, say: worry for|over nothing; not as bad as i thought|feared; fears be unfounded}
  doubt I locked up: {is: ordeal ahead, feel: -0.35 fear 0.6 anxiety 0.6, say: leave stove|oven|iron on; forget to lock door; can not remember if i locked}
  mistake one person for another: {is: finding out, feel: -0.15 surprise 0.6 shame 0.3, say: mistake <someone> for someone; case of mistaken identity; wave at wrong person}
  be proved right: {is: good fortune, feel: 0.45 joy 0.5 pride 0.5, say: prove me right; i be right all along; my hunch be right|correct}
  change my opinion of someone: {is: pleasant surprise, feel: 0.45 surprise 0.55 trust 0.5, say: i misjudge <someone>; win me over; restore my faith}
  doubt myself: {is: ordeal ahead, feel: -0.45 fear 0.5 sadness 0.45 anxiety 0.5, say: doubt myself; feel like fraud|impostor|imposter; impostor|imposter syndrome; out of my depth}
  mind is at rest: {is: being safe, feel: 0.55 trust 0.6 joy 0.45, say: peace of mind; put my mind at rest|ease; not care in world; clear conscience}

  # Further everyday cases
  relive an embarrassing moment: {is: loss of face}
  measure my life against others: {is: misfortune, feel: -0.45 sadness 0.6 anger 0.2 envy 0.7}
  can not concentrate: {is: hassle, feel: -0.35 anger 0.35 sadness 0.25 anxiety 0.2}
  name will not come to mind: {is: hassle, feel: -0.25 anger 0.35 surprise 0.15}
  be engrossed in a subject: {is: wanting to know, feel: 0.5 anticipation 0.6 joy 0.45 curiosity 0.8}
  someone remembers me: {is: pleasant surprise, feel: 0.65 joy 0.65 surprise 0.5 trust 0.35 delight 0.4}
