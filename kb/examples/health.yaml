# Sentences in which each situation of health holds.
source: model-written
examples:
  feeling unwell: |
    I'm not at all right today.
    He looked peaky and went to lie down.
    feel rotten
    She had been poorly since the weekend.
  catch a bug: |
    Whatever's going round the office has got me.
    She picked up flu on the flight home.
    two lines on the test, ugh
    The whole family has gone down with it.
    I'm on my third cold since October.
    "Keep away, I've caught something."
    He came back from camp with chickenpox.
  be laid up in bed: |
    I haven't left the duvet in three days, I'm that ill.
    He lay too weak to lift a spoon.
    calling in sick, cant even stand
    She was bedridden for a fortnight with it.
    I spent the week flat on my back feeling like death.
    "He can't come to the phone, he's ill in bed."
    We were both too poorly to get downstairs.
  run a fever: |
    The thermometer says 39.6 and climbing.
    Her forehead was like a stove.
    boiling then freezing then boiling again
    He sweated and raved through the night.
    I was at 103 for two days.
    "You're burning up!"
    They lay flushed and shivering under the blankets.
  cough and sniffle: |
    I've been hacking all night and my nose is a tap.
    He blew his raw nose for the hundredth time.
    throat like razor blades and cant breathe through my nose
    She could only croak.
    I've sneezed my way through a whole box of tissues.
    "Sorry, I'b all bunged up."
    The barking cough kept them both awake.
  have an upset stomach: |
    I spent the night on the bathroom floor with a bucket.
    She couldn't keep even water down.
    its coming out both ends
    He dashed to the toilet every ten minutes.
    All four of us had the runs.
    "I've been sick six times since midnight."
    That tummy bug emptied me out.
  allergies flare: |
    The pollen has my eyes swollen and streaming.
    Ten minutes with the cat and he was covered in welts.
    hay fever is ruining my life again
    Her eczema has cracked open on both hands.
    I can't go outside in June without sneezing fits.
    "It's the dust, it always sets me off."
    I came up in itchy blotches from the new detergent.
  be ill on the big day: |
    I spent my fortieth with a sick bowl.
    She had flu for the whole of the honeymoon.
    concert is tonight and i have tonsillitis, typical
    He woke with a fever on the morning of the final.
    We saw nothing of the island but the hotel bathroom, being ill.
    "Of all the days to get sick."
    I had to miss the wedding with shingles.
  have a hangover: |
    Last night's tequila is taking its revenge.
    He woke with a mouth like carpet and winced at the light.
    why did i have that fifth pint
    She crept in wearing dark glasses, still smelling of gin.
    I'm paying for the party this morning.
    "Not so loud. I'm never drinking again."
    We lay groaning among the empty bottles till noon.
  be quarantined: |
    Day eight shut in the spare room with meals left at the door.
    She could only wave to them through the glass.
    isolating again and climbing the walls
    He was kept in a sealed side ward for weeks.
    We weren't allowed off the ship until everyone tested negative.
    "You can't come in, I'm not to see anyone for ten days."
    I missed my kids, confined upstairs with the virus.
  illness drags on: |
    Week five and I'm still coughing.
    Each time she seemed to rally, it came back.
    will i ever be well again
    He has been under the weather since New Year.
    Two courses of antibiotics later I'm no different.
    "I just can't shake it off."
    Months after the virus they still can't climb the stairs.
  health scare: |
    For a few days we thought it might be something serious.
    The doctor frowned and listened to his chest again.
    had a real fright with my heart last week
    She was sent for an urgent referral.
  find a lump: |
    In the shower I felt something hard that wasn't there before.
    Her fingers stopped on a pea-sized knot under the arm.
    this mole has gone black and ragged
    He noticed a swelling in his neck that didn't go down.
    There's a mass in my breast.
    "Feel this. That's not normal, is it?"
    I remember the morning I found the lump.
  see blood where none should be: |
    The toilet bowl was red this morning.
    He coughed and the handkerchief came away spotted.
    peeing blood, thats bad right
    She brought up something dark and clotted.
    I've been bleeding for three weeks and it isn't my period.
    "There's blood when I go, doctor."
    The cut had soaked four towels and was still flowing.
  have strange symptoms: |
    My hand keeps twitching and I don't know why.
    She had dropped two sizes without dieting.
    looked up my symptoms and now im convinced its the worst
    He kept getting bruises he couldn't account for.
    I've been seeing double on and off for a week.
    "Something's not right with me, I can feel it."
    The night sweats and odd tingling are getting more frequent.
  test comes back abnormal: |
    The scan came back and there's something on it.
    The surgery rang asking her to come in about her bloods today.
    smear showed changed cells, being sent for more tests
    His levels were far outside the range.
    They've called me back after the mammogram.
    "We've seen a shadow we'd like a closer look at."
    The results were not normal.
  wait for medical results: |
    Ten more days until I know what the biopsy says.
    She jumped whenever the clinic's number might be calling.
    scan done, now the horrible wait
    He sat outside the consultant's room, about to be told.
    We won't hear if it's malignant until Monday.
    "Has the lab sent anything yet?"
    The pathology still isn't back and I think of nothing else.
  be exposed to infection: |
    The man I sat beside all day has tested positive.
    A used needle went through her glove.
    just found out the ceiling i drilled was asbestos
    There is meningitis in his dormitory.
    We got a letter saying we'd been in contact with TB.
    "You may have been exposed, you'll need testing."
    Measles is going through the nursery and she's too young for the jab.
  doctors are baffled: |
    Five specialists and not one can say what it is.
    Every test was inconclusive, and still he weakened.
    two years of symptoms and no answers
    The consultant admitted she had never seen anything like it.
    They keep passing me on because nobody can find the cause.
    "Frankly, we don't know what's wrong with her."
    My illness doesn't even have a name.
  pregnancy goes wrong: |
    At twenty-six weeks I started bleeding.
    She hadn't felt a kick since the night before.
    admitted with pre-eclampsia, baby may have to come early
    The baby's heart rate dropped and the room filled with people.
    My waters went three months too soon.
    "The cord's round his neck, we need to get him out now."
    The scan showed our baby had stopped growing.
  grave illness: |
    He is a very sick man.
    It's serious, and she may not get over it.
    I was dangerously ill that whole winter.
    The disease has taken hold of them both.
  be diagnosed: |
    The consultant said the word cancer and I heard nothing after.
    At thirty-four she was told she had MS.
    so its leukaemia
    He came out of the clinic knowing it was motor neurone disease.
    The biopsy showed the lump was malignant.
    "I'm sorry, it is a tumour, and it's aggressive."
    I remember the day they told me my kidneys were failing.
    The scan came back and it's cancer.
    I was diagnosed with heart failure in March.
    They've confirmed it's lymphoma.
  loved one is seriously ill: |
    Mum's got cancer.
    His wife's heart is failing.
    my best friend has a brain tumour and i cant think straight
    Her father was taken very ill in the spring.
    We found out last week that my brother has leukaemia.
    "It's your gran, she's really not well at all."
    My husband is fighting sepsis.
    When my sister got sick, the doctors said it was serious.
    please pray for my dad, hes in a bad way
    Their mother's liver disease is advanced.
  child is ill: |
    Our two-year-old is limp and won't drink.
    She sat up all night sponging her son's hot little body.
    baby has bronchiolitis and is struggling
    Their daughter lay in the incubator, tiny and wired.
    My boy's temperature won't come down.
    "She's only four and she's so poorly."
    He carried his wheezing toddler into the clinic.
  illness returns: |
    After three clear years, it's back.
    The follow-up scan found new growth in her.
    relapsed. here we go again
    He knew the old symptoms the moment they reappeared.
    We thought I'd beaten it, and now I start over.
    "I'm afraid the cancer has recurred."
    Her remission lasted only eight months.
  illness spreads: |
    It's in his bones and liver now.
    She went downhill fast over the weekend.
    scan shows the tumour has grown
    The infection has reached my bloodstream.
    Each week he can do less.
    "It has moved to the lymph nodes."
    Mum took a turn for the worse overnight.
  treatment fails: |
    Six rounds and the tumour hasn't shrunk at all.
    Her body is rejecting the new kidney.
    the new meds did nothing, that was the last option
    The operation made no difference to him.
    We've tried every drug there is and none has helped.
    "I'm sorry, it isn't responding."
    The trial didn't work for me.
  go through chemotherapy: |
    Cycle four today and everything tastes of metal.
    Her hair came out in handfuls after the second infusion.
    back in the chemo chair
    He is hooked to the dialysis machine three days a week.
    Five weeks of daily radiation has burnt my skin.
    "The treatment's worse than the disease."
    They drip the poison in and I'm sick for days.
  live with chronic illness: |
    I haven't had a pain-free day in eleven years.
    She rations her energy, a shower or the shopping but never both.
    another flare, another cancelled week
    His arthritis governs everything he does.
    This is for life, and I can only manage it.
    "I look fine, but I hurt all the time."
    My twenties have been one long round of clinics and bad days.
  lose a faculty: |
    I can no longer make out my children's faces.
    They took his leg below the knee.
    hearing is nearly gone in both ears now
    She would be in a wheelchair for the rest of her life.
    Since the stroke I can't use my right hand.
    "The sight won't come back, I'm afraid."
    He lost the power of speech that winter.
  loved one loses their memory: |
    Mum asked me today who I was.
    He calls his wife of fifty years "nurse".
    grandad keeps asking when nan's coming, she died in 2010
    Her father got lost on his own street.
    We're losing her a little at a time to dementia.
    "Have we met, dear?" my own mother said.
    Dad can't remember that he has grandchildren.
  watch someone waste away: |
    His wedding ring slides off his finger now.
    Each visit there was less of her in the bed.
    hate seeing dad so thin and frail
    I could lift my once huge brother like a child.
    We could only look on while the pain wore her down.
    "He's a shadow of what he was."
    She watched her husband shrink month by month.
  nurse a sick relative: |
    I wash, feed and turn my mother, day and night.
    He gave up work to look after his ailing wife.
    up four times with dad again, no respite in months
    Her life had narrowed to his pills and his sheets.
    I haven't had a day off since my husband's stroke.
    "I can't leave her, there's only me to do it."
    They take turns sitting up with their sick father.
  body grows old: |
    I can't open jars or get out of the bath any more.
    The stairs had become a mountain to him.
    everything creaks and nothing heals these days
    She had to give up the car, then the garden.
    I used to run up this hill and now I need a stick.
    "Old age is no fun, my dear."
    Their bodies were wearing out, part by part.
  medical emergency: |
    Somebody get a doctor, quick!
    She stopped breathing on the kitchen floor.
    The crash team came running.
    His appendix burst in the night.
  be rushed to hospital: |
    They blue-lighted me across town.
    The paramedics had her on a stretcher in minutes.
    in the back of an ambulance with mum
    He was flown to the trauma centre by helicopter.
    We ran every red light getting him to the ER.
    "Ring for an ambulance, now!"
    I ended the night in emergency on a drip.
  have a heart attack or stroke: |
    Dad grabbed his left arm and went grey.
    One side of her face dropped and her words slurred.
    my uncle had a massive coronary this morning
    His heart stopped on the golf course.
    I was fifty-one when a clot hit my brain.
    "I think he's having a heart attack!"
    A vessel burst in her head at breakfast.
  someone collapses: |
    The man in front of me just crumpled to the pavement.
    She found her husband on the floor and couldn't rouse him.
    a girl dropped in the middle of assembly
    He slumped over his desk and didn't respond.
    Mum went down in the kitchen like a felled tree.
    "She's not waking up, help me!"
    A runner keeled over yards from us.
  have a seizure: |
    He went rigid and began jerking on the floor.
    Her eyes rolled back and her limbs thrashed.
    had another fit at work, bit my tongue
    Our son convulsed for four minutes.
    I came round to be told I'd been fitting.
    "Move the chairs, she's seizing!"
    The dog-walker lay twitching, froth on his lips.
  severe allergic reaction: |
    One bite with peanut in it and my airway started closing.
    Her lips ballooned within seconds of the sting.
    had to stab myself with the epipen at dinner
    He was wheezing and swelling up before our eyes.
    The penicillin sent me into anaphylaxis.
    "Her inhaler isn't working, she's going blue!"
    The boy's tongue swelled until he couldn't speak.
  choke on food: |
    A piece of steak lodged and I couldn't make a sound.
    The toddler went silent and purple over a grape.
    stranger had to heimlich me at lunch
    He stood up from the table clutching his windpipe.
    A fishbone stuck fast in her gullet.
    "He's choking, hit his back!"
    I remember the sweet going down the wrong way and blocking everything.
  be in intensive care: |
    A machine is doing his breathing for him.
    She has been in an induced coma since Sunday.
    still critical, next 48 hours will decide
    He lay among tubes and monitors in the ICU.
    I spent nineteen days on a ventilator.
    "It's touch and go, she's on life support."
    Both remain in the critical care unit.
  loved one is in hospital: |
    They've kept Dad in.
    She went to the ward each evening to see her husband.
    mum got admitted last night
    It's hard seeing my brother in that gown with all the drips.
    Our gran has been on the cardiac ward a week.
    "Your sister's in hospital, you'd better come."
    His wife was taken in on Tuesday and isn't home yet.
  take an overdose: |
    They found her beside the empty pill bottles, barely breathing.
    He had to have his stomach pumped.
    my roommate od'd last night
    I took far too many and woke up in emergency.
    The medics gave him two shots to reverse the heroin.
    "How many did you swallow? Tell me!"
    She drank until she was poisoned and unconscious.
  getting hurt: |
    I've done myself an injury.
    He limped in, bruised and grazed.
    ouch that really hurt
    She came off worse and has a black eye.
  break a bone: |
    The X-ray shows my wrist is in two pieces.
    He heard the snap before he felt it.
    six weeks in plaster, great
    She fractured her hip on the step.
    I cracked three ribs coming off the bike.
    "It's broken, look at the angle of it."
    Our son's collarbone went in the tackle.
  sprain a joint: |
    I went over on my ankle and it's like a grapefruit.
    Something popped in her knee as she turned.
    hamstring went twang at five a side
    His shoulder came out of its socket.
    I wrenched my wrist catching the box.
    "It's only a sprain but I can't stand on it."
    She hobbled off with a torn calf.
  put the back out: |
    I bent for a sock and couldn't straighten up.
    He lifted the crate and his spine seized.
    back has gone again, lying on the floor
    A slipped disc has her walking like a crab.
    The sciatica started when I moved the sofa.
    "Don't touch me, I've done my back in."
    I ricked my neck and can't turn my head.
  cut oneself by accident: |
    The knife slipped and went into my thumb.
    She trod on broken glass in bare feet.
    avocado 1, my hand 0, five stitches
    He gashed his palm on the tin lid.
    I took the tip off my finger with the grater.
    "Get a plaster, I've sliced myself."
    The saw jumped and opened his shin.
    The knife slipped and went into my thumb.
    She trod on broken glass in bare feet.
    sliced my finger on a tin lid and it won't stop bleeding
    The mandoline took the tip off.
    He gashed his palm on the barbed wire.
    When a nail went through my shoe into my foot.
    A glass broke in the sink and opened my knuckle.
  get burned: |
    I grabbed the pan handle straight from the oven.
    Boiling water went all down her leg.
    fell asleep on the beach and im one big blister
    Hot fat spat across his wrist.
    The steam took the skin off my fingers.
    "Ow, I've scalded my tongue!"
    They were both badly scorched by the flare-up.
    I grabbed the pan handle straight out of the oven.
    Boiling water went all over her foot.
    hot oil splashed my wrist and it's blistering
    His leg touched the exhaust and the skin came away.
    The steam took the skin off my fingers.
    When I pulled a pot of tea over myself as a child.
    I caught my neck with the curling iron.
  take a bad fall: |
    I went from the top stair to the bottom on my back.
    The ladder slid and he came down with it.
    feet went from under me on the ice, hit the ground so hard
    Gran tumbled in the bathroom and lay there all night.
    The horse threw her onto the road.
    "He's had a nasty fall."
    I went over the handlebars and landed in a heap.
  stub a toe: |
    My little toe found the bed leg again.
    He hopped round the room after treading on a plug.
    paper cut right in the finger crease ow
    She trapped her thumb in the drawer.
    I whacked my shin on the coffee table.
    "Ow, ow, my funny bone!"
    He hit his thumbnail with the hammer and swore.
  lose a tooth: |
    I bit an olive stone and half my molar came away.
    The puck took out his two front teeth.
    crown just came off in a toffee
    She spat a piece of incisor into her hand.
    My filling dropped out at dinner.
    "I've chipped my tooth, look!"
    There's a jagged gap where I hit the pool edge.
  be sidelined by injury: |
    My knee means no football until next year.
    She watched the final from the bench in a brace.
    months of training and a stress fracture rules me out
    The shoulder finished his career at twenty-five.
    I've had to withdraw with a torn tendon.
    "No dancing for six months, the physio says."
    They'll both miss the tour through injury.
  be left scarred: |
    The marks on my face will never fade.
    He has walked with a limp ever since.
    two years on and my hand still doesnt work right
    She wears long sleeves to cover the grafts.
    The nerve damage is for good.
    "I'll carry this scar to my grave."
    The fire left them disfigured.
  wound festers: |
    The cut has gone yellow and it stinks.
    Green matter seeped through his bandage.
    my piercing is oozing gunk
    Her stitches were hot, swollen and weeping.
    The boil burst all over my collar.
    "That's gone septic, look at the pus."
    The sore on his heel had turned black and wet.
  see a horrible injury: |
    His shin bone was poking through the sock.
    I could see the tendons inside her hand.
    saw a guys foot facing the wrong way today
    Blood was pumping out of the man's thigh.
    Her scalp hung down in a flap.
    "Don't look, his finger's hanging off."
    The machine had laid the arm open to the elbow.
    The bone was poking through his shin.
    I could see the tendons in her open hand.
    there was so much blood and his finger was just lying there
    A flap of scalp hung over the man's eye.
    When I saw what the machine had done to his arm.
    Her foot was pointing the wrong way, the flesh torn open.
    The bandage came off and the gash gaped to the muscle.
  catch parasites: |
    My daughter's hair is crawling with nits.
    He found a bloated tick buried in his armpit.
    we all have threadworms, kill me
    The mites had burrowed between her fingers.
    I came home from the trip with a tapeworm.
    "Those are lice, and they're moving."
    Fungus has turned my toenails thick and yellow.
  be coughed on: |
    The man behind sneezed and I felt it on my neck.
    She hacked all over the buffet, mouth wide open.
    a stranger just coughed directly into my face
    His spray landed on my sandwich.
    The cashier sneezed into her hand and gave me my change.
    "Cover your mouth, that went all over me!"
    He hawked and spluttered over us the whole journey.
    He sneezed and I felt it land on my neck.
    She hacked away beside me without covering her mouth.
    someone just coughed directly in my face
    The old man spluttered all over her plate.
    A customer sneezed across the whole buffet.
    I got sprayed by the passenger behind me.
    When a stranger coughed wetly over my shoulder in the queue.
    He sneezed into his palm and held it out to shake.
  clean up after the sick: |
    I was scrubbing vomit out of the carpet at 3am.
    She carried the brimming bedpan down the hall.
    third set of puked on sheets tonight
    He peeled off the reeking dressing and bagged it.
    I had to wipe diarrhoea off the walls and the bed.
    "Fetch the mop, he's been sick again."
    We sluiced out bucket after bucket.
  treatment ahead: |
    I've got the procedure on Thursday and I'm dreading it.
    She sat in a paper gown waiting to be called.
    They start on him next week and it won't be pleasant.
    "This is going to hurt a bit."
  face an operation: |
    They're opening me up at eight tomorrow.
    She signed the consent form and was wheeled towards theatre.
    nil by mouth from midnight, never been put under before
    He has to have a valve replaced next month.
    I keep thinking about not waking from the anaesthetic.
    "It will have to come out, we'll operate Friday."
    The night before my surgery I wrote the kids a note.
  loved one is in surgery: |
    They took Dad down five hours ago and there's no word.
    She watched the theatre doors swing shut behind her son.
    mum's on the table right now, please think of her
    His wife was under the knife and he could only sit.
    Our baby has her heart operation this morning.
    "They're still operating on him."
    We drank machine coffee while the surgeons worked on my sister.
  face the dentist: |
    I could hear the drill from the waiting room and I was next.
    He lay back, gripping the chair, as the pliers came near.
    root canal at 2, pray for me
    She has four teeth coming out on Monday.
    I've put off this filling for a year and today's the day.
    "Open wide, this one has to be pulled."
    I'm dreading having my wisdom teeth done.
  face the needle: |
    The nurse uncapped the syringe and I looked at the wall.
    He rolled up his sleeve, sweating.
    blood test in ten mins and i hate needles
    She was on her fourth attempt to find my vein.
    They're going to put a needle in my spine.
    "Sharp scratch coming," he said, and I tensed.
    The children queued whimpering for their shots.
  face a scan: |
    Tomorrow I have to lie in that narrow tube for an hour.
    She was slid into the clanging machine.
    camera down the throat at 9, not looking forward to it
    He goes in on Tuesday so they can take a sample.
    I'm being sent for a CT to see what's there.
    "Keep perfectly still, we're going to look at your brain."
    My colonoscopy is looming.
  go into labour: |
    The pains are five minutes apart.
    Her waters went in the supermarket.
    its happening, baby is coming, heading in now
    She gripped the bedpost as another contraction built.
    I woke at three and knew this was it.
    "Get the bag, the baby's on its way!"
    My wife is six centimetres dilated.
  wait for a transplant: |
    I keep a bag packed in case a kidney comes up.
    He has been on the list for a heart for two years.
    still no match, day 400
    Her only chance is a liver in time.
    Every call could be the one about new lungs.
    "All we can do is hope a donor turns up."
    They're searching the register for marrow for our son.
  suffer side effects: |
    These tablets have me queasy and half asleep all day.
    The steroids puffed up her face and wrecked her sleep.
    new meds = headaches and the shakes
    He came out in a rash from the antibiotics.
    I've gained twenty pounds on this drug.
    "The pills make me feel worse than the illness did."
    Coming off it gave me sweats and brain zaps.
  swallow foul medicine: |
    The syrup tastes like bitter drain cleaner.
    He held his nose and forced down the spoonful.
    two litres of this vile bowel prep to go
    The chalky tablet dissolved on her tongue and she shuddered.
    We were dosed with fishy oil every morning.
    "Yuck, do I have to drink all of it?"
    The aftertaste of these drops makes me heave.
  poor medical care: |
    The care on that ward was a disgrace.
    Nobody checked on her all night.
    They lost my notes and discharged me with no follow-up.
    I wouldn't send a dog to that clinic.
  doctor brushes me off: |
    He didn't look up from the screen and said it was stress.
    She was told to lose weight and sent away.
    gp said its just anxiety without even examining me
    I was out of the door in three minutes, unheard.
    They treated his pain as attention-seeking.
    "She talked right over me and said it's normal at my age."
    Four visits and they still think I'm making it up.
    The consultant waved away every question I had.
    I said something was wrong and nobody would listen.
    My concerns were dismissed out of hand.
  be misdiagnosed: |
    They called it indigestion and it was a heart attack.
    She was treated for two years for a disease she never had.
    the "sprain" was broken in two places
    The tumour was there on the first scan and nobody spotted it.
    I was given ten times the proper dose.
    "They got it wrong, it was never asthma."
    He was handed another patient's tablets.
  operation is botched: |
    They left a swab inside me.
    The surgeon nicked her bowel and didn't notice.
    need a third op to fix what they did in the first
    He woke to find they had done the wrong knee.
    My nose is crooked and I can't breathe since he operated.
    "They butchered her on that table."
    The implant was put in backwards.
  wait too long for care: |
    Eleven hours on a plastic chair in A&E.
    Her hip operation has been put back a third time.
    rang at 8, 40th in the queue, no appointments left
    He lay in a corridor for two days waiting for a bed.
    The first slot with a specialist is in fourteen months.
    "We've been here since noon and nobody has seen her."
    My appointment was at two and I was called at half past four.
    It takes five weeks to see a GP here.
    Still no date, a year after my referral.
    The ambulance took six hours.
  be refused treatment: |
    The insurer says my surgery isn't necessary.
    She was sent away from the desk, still bleeding.
    claim for my infusion denied again
    They won't fund the one drug that helps him.
    I was told I don't meet the threshold for any help.
    "We can't treat you here without cover."
    Three clinics declined to take them on.
  treatment costs too much: |
    I'm halving my insulin to make it last.
    They remortgaged to pay for her chemo.
    $4000 bill for three stitches, i dont have it
    He left the prescription at the counter when he heard the price.
    It's rent or my medication this month.
    "We can't afford the operation."
    The hospital bills have taken all our savings.
  good medical care: |
    I couldn't fault the treatment I had.
    The whole team looked after him superbly.
    best practice ive ever been registered with
    She was in excellent hands from admission to discharge.
  doctor takes me seriously: |
    She put down her pen and let me finish.
    For the first time a doctor said he believed her.
    new gp actually listened and ordered tests
    He drew a diagram and answered all my questions.
    I never felt rushed, and every option was explained.
    "That isn't normal, and we're going to find out why."
    The consultant had read all his notes and asked what he thought.
    My concerns were followed up the same day.
    The dentist talked me through each step.
    I said something was wrong and they listened.
  be well nursed: |
    The night nurse sat with me until I slept.
    She changed his dressings so gently he hardly knew.
    husband has been bringing me tea and toast all week while im ill
    The midwives checked on us constantly and nothing was too much trouble.
    I was kept clean, warm and comfortable throughout.
    "Lie still, I'll look after you."
    They plumped her pillows and coaxed her to eat.
  doctors save a life: |
    The crew got his heart going again on our floor.
    Another hour and she'd have died, but the surgeon was quick.
    alive today because one nurse spotted sepsis
    They found it early enough to get it all.
    I owe my life to that team.
    "You brought my boy back."
    The medics stopped the bleeding just in time.
  trust the doctor: |
    If she says operate, then we operate.
    He took the tablets exactly as told, never doubting.
    my surgeon has done thousands, im in safe hands
    I've been with my GP twenty years and rely on her completely.
    We're happy to be guided by the specialists.
    "Whatever you think best, doctor."
    She could tell her therapist anything.
  donate to save a life: |
    My brother gave me one of his kidneys.
    She went through a marrow harvest for a stranger.
    dad just gave his 100th pint of blood
    He offered part of his liver without being asked twice.
    Her classmates all shaved their heads to keep her company.
    "Take mine, I'm a match."
    Hundreds queued to be tested as donors for the boy.
  troubled mind: |
    I'm really not okay at the moment.
    Her depression had come down again.
    mental health is in the bin
    He has been struggling in himself for months.
  can not face the day: |
    It's three in the afternoon and I still haven't opened the curtains.
    She hadn't washed or dressed in a week.
    even brushing my teeth is too much
    He turned off the alarm and faced the wall.
    Nothing I used to love seems worth getting up for.
    "I can't do today, I just can't."
    The dishes pile up and I lie here.
  feel empty inside: |
    I don't feel sad, I don't feel anything.
    He went about his days like a shell.
    just a big grey nothing where i used to be
    All the colour had leaked out of her life.
    I smile and nod and there's no one in here.
    "It's like I'm hollow."
    Good news or bad, none of it reaches them.
  have a breakdown: |
    One Tuesday I sat down on the office floor and couldn't get up.
    She came apart completely that autumn.
    i cant cope anymore, everything is too much
    Something in him snapped and he was signed off for months.
    I'm barely holding the pieces together.
    "I'm cracking up, I can't go on like this."
    The strain finally broke them.
  think of ending it: |
    I keep thinking everyone would manage better if I were gone.
    He no longer wanted to be alive.
    dont want to wake up tomorrow or ever
    She had written the goodbye notes once already.
    There were nights I came very close to ending my life.
    "I've been having thoughts of killing myself."
    I can't find one reason to stay.
  harm oneself: |
    I hurt myself again last night after months clean.
    She hid the fresh marks under her sleeves.
    back to skipping every meal to punish myself
    He made himself sick after eating, in secret.
    As a teenager I took it all out on my own skin.
    "Did you do this to yourself?" He nodded.
    Their daughter was starving herself.
  have a panic attack: |
    In the queue my heart took off and I was sure I was dying.
    She crouched in the stairwell, gasping, hands tingling.
    had to run out of the shop, full blown panic
    The carriage shrank around him and he couldn't get air.
    It comes from nowhere, sweating, choking, pure terror.
    "Breathe with me, it's an anxiety attack."
    I pulled over, shaking and hyperventilating.
  burn out: |
    I've given this job everything and the tank is dry.
    She stared at her inbox, unable to care.
    no amount of sleep fixes this kind of tired
    Years of double shifts had used him up.
    I used to love teaching and now I'm just spent.
    "I've got nothing left for anyone."
    The whole team is running on fumes.
  be in the grip of addiction: |
    I need a drink before I can face breakfast.
    He sold his mother's rings for the next fix.
    keep saying last bet and it never is
    She hid bottles all over the house.
    The pills run my life now.
    "I want to stop and I can't."
    Every penny they had went on the habit.
  fall off the wagon: |
    Two years dry and I threw it away on Saturday.
    She bought a pack and smoked the lot.
    back to day zero
    He was using again within a month of rehab.
    I told myself just one, and woke up on the floor.
    "I slipped, I had a drink."
    After all my promises I went back to the casino.
  dislike the mirror: |
    I get dressed in the dark so I don't have to see myself.
    She pinched her stomach and loathed it.
    deleted every pic, i look awful in all of them
    He wears a cap everywhere to hide the bald patch.
    Nothing in my wardrobe does up any more.
    "I can't stand the way I look."
    My skin is so bad I won't leave the house.
  getting better: |
    A little stronger every day.
    The colour is coming back to his cheeks.
    things are looking up health wise
    She sat up and asked for toast.
  recover from illness: |
    First day without a cough in three weeks!
    He was up and about again by Sunday.
    finally over the flu, i can taste things
    She has shaken off the infection completely.
    I'm back at work and right as rain.
    "Much better, thanks, I'm on the mend."
    The children have all bounced back.
  get the all clear: |
    The scan came back and there's nothing on it.
    The biopsy showed the lump was harmless.
    BENIGN!!!
    Her consultant said she needn't come again.
    There's no sign of disease anywhere.
    "Good news, it isn't cancer."
    He walked out with a clean bill of health.
  beat cancer: |
    I rang the bell on the ward today.
    Five years on, she has no trace of it.
    officially in remission
    His tumour has shrunk to nothing.
    Last infusion done, and I won.
    "Mum's cancer free!"
    They told him the leukaemia was gone.
  operation succeeds: |
    The surgeon came out smiling and said they got it all.
    Her new hip went in without a hitch.
    out of theatre and it all went to plan
    He came through the bypass beautifully.
    The graft has taken.
    "It couldn't have gone better."
    My op was a complete success.
    I woke up in recovery and they said it was all over.
    Dad's out of theatre and asking for tea.
    surgery done, still here!
    Against the odds, the old woman survived the knife.
    When my mother pulled through her heart operation.
    Six hours on the table and he made it.
    She's come round from the anaesthetic and is doing fine.
    I got through the procedure and I'm home.
  be out of danger: |
    He opened his eyes this morning and knew us.
    She's breathing by herself at last.
    moved off icu, the worst is over
    The crisis passed in the night.
    The doctors now say I'm going to make it.
    "She's stable, she's going to live."
    Our son has turned the corner.
  leave hospital: |
    After six weeks they're letting me go home.
    She walked out of the ward with her bag and her balloons.
    discharged!! own bed tonight
    We brought Dad home today.
    They took out the drip and signed him out.
    "Get dressed, you're free to go, no more hospital."
    Our baby finally left the neonatal unit.
  pain goes away: |
    I woke up and for the first time nothing hurt.
    The throbbing ebbed and she could think again.
    migraine has lifted, hallelujah
    His back has stopped aching altogether.
    Within minutes the agony had melted off.
    "Oh, that's better, it's gone."
    I can climb stairs without a twinge now.
  treatment works: |
    Two weeks on the new tablets and the rash has cleared.
    Her counts are rising with each dose.
    the new meds are actually doing something
    Physio has given him most of his movement back.
    The injections have made all the difference.
    "It's responding just as we hoped."
    Counselling has really helped me.
  walk again: |
    I took ten steps today with no frame.
    They switched on the implant and she heard her son.
    cast is OFF
    He hung up his crutches for good.
    When the bandages came away I could see.
    "Look, I can move my fingers again!"
    Eight months after the crash she climbed her own stairs.
  donor is found: |
    The call came at 2am, they have a heart for him.
    Her cousin turned out to be a perfect match.
    THEY FOUND ME A KIDNEY
    After three years on the list, lungs became available.
    A stranger on the register has the marrow our girl needs.
    "Come in now, we have a liver."
    I'm getting my transplant tonight.
  recover against the odds: |
    They gave him a five percent chance and he's out gardening.
    She was never meant to speak again, and she's giving a speech.
    docs cant explain it, its just gone
    The car was flattened, yet he had only a bruise.
    I was told I wouldn't see thirty and I'm fifty.
    "It's nothing short of a miracle she recovered."
    The baby nobody expected to last the night starts school today.
  get sober: |
    One year today without a drink.
    She collected her ninety-day chip.
    six months no cigs
    He hasn't touched the stuff since his daughter was born.
    I got through a whole wedding on lemonade, 500 days dry.
    "I'm clean, and I'm staying clean."
    They both kicked the habit for good.
  get fit: |
    Three stone down and I can run for the bus.
    She did up jeans she hadn't worn in ten years.
    hit my goal weight today
    His cholesterol is normal after a year of walking.
    I'm stronger at fifty than I was at twenty.
    "I did the whole hill without stopping!"
    All those mornings at the gym are showing.
  feel like myself again: |
    I caught myself singing today, the first time in a year.
    The old spark was back in her.
    think im finally coming out the other side
    He began to want things again.
    The greyness has lifted and I can enjoy my kids.
    "It's good to have you back, you're you again."
    My head is in a much better place.
  seek help: |
    I've booked my first session with a counsellor.
    He walked into the meeting and said he had a problem.
    finally told my gp how bad its been, getting support
    She checked herself into the clinic on Monday.
    We've signed up for the new trial.
    "I can't do this alone, and I'm ready to be helped."
    I picked up the phone and rang the helpline at last.
  hospital is filthy: |
    There was someone else's blood on the bed rail.
    Used dressings lay on the ward floor all day.
    hospital toilet hasnt been cleaned since i got here
    He went from patient to patient in the same gloves.
    The clinic stank of urine and the couch was stained.
    "There's mould in the shower on the maternity ward."
    Her drip stand was furred with grime.
  catch an infection in hospital: |
    He went in for a knee and came out with a superbug.
    Her line was left in too long and turned septic.
    picked up c diff on the ward
    I caught pneumonia from the next bed while admitted.
    Nobody turned Mum and she got infected pressure sores.
    "She contracted MRSA in there."
    Dirty instruments gave them hepatitis.
  wake during an operation: |
    I could feel them cutting and couldn't move or scream.
    She came to on the table with the tube in her throat.
    the anaesthetic wore off halfway through
    He heard the surgeons chatting and felt every stitch.
    The epidural failed and they carried on with the section.
    "I was awake, I felt all of it."
    They started drilling the bone before I was numb.
  wake up in hospital: |
    I opened my eyes to strip lights and a drip, with no idea why.
    The last thing he recalled was the junction, then a nurse.
    came round in a&e missing six hours
    She surfaced to beeping and a stranger saying her name.
    They told me I'd been on the ward for three days.
    "Where am I? Why am I in this bed?"
    I came to in the ambulance with a mask on.
  be stuck in hospital: |
    Week four on this ward and no date for going home.
    He watched summer pass from a hospital bed.
    they're keeping me in AGAIN
    She knew every crack in the ceiling of bay six.
    I spent most of that year as an inpatient.
    "I just want to go home, but they won't discharge me."
    Another weekend of drips and visiting hours.
  run out of medicine: |
    I took my last tablet this morning and everything's shut.
    She shook the inhaler and it was empty.
    200 miles from home without my insulin
    He turned out every pocket for his heart spray.
    We have one dose left and the roads are closed.
    "Where's her adrenaline pen? It's not in the bag!"
    My seizure pills won't last the weekend.
  illness runs in the family: |
    My mother and both aunts had it, and I'm their age now.
    He has a one in two chance of his father's disease.
    tested positive for the gene
    No man in her family has reached sixty with a sound heart.
    I watch myself for the signs I saw in Dad.
    "It's hereditary, the children should be tested."
    We may have passed the faulty gene on.
  be infected by someone careless: |
    He came in streaming and now the whole team has it.
    She knew her kids were vomiting and brought them anyway.
    thanks for the flu, coworker who wouldnt stay home
    My ex never mentioned the infection he gave me.
    They hid a positive test and came to dinner.
    "You knew you were contagious and you kissed the baby?"
    I'm ill because somebody couldn't be bothered to isolate.
  be sold a false cure: |
    We paid thousands for drops that were only water.
    The healer told her to stop chemo and buy his herbs.
    those miracle pills are literally sugar
    He had no licence and his injections were saline.
    They promised it would reverse my diabetes and took my savings.
    "That quack made a fortune off dying people."
    The clinic peddles useless therapies to desperate parents.
  finally get a diagnosis: |
    After nine years, somebody has put a name to it.
    She wept to learn she hadn't been imagining it.
    turns out its coeliac, at last an answer
    Now that he knows what it is, he can treat it.
    The assessment explained my whole life.
    "We've found the cause, and it's manageable."
    The seventh doctor finally identified it.
  scare is a false alarm: |
    The chest pain was only heartburn.
    Her X-ray showed just bruising.
    bloods all normal, panic over
    The rash we rushed in with was from the washing powder.
    It was a pulled muscle and nothing more.
    "Nothing to worry about, it's just a virus."
    He was checked over and sent home perfectly fine.
  be visited on the ward: |
    My friends turned up at my bedside with grapes and gossip.
    She came to the hospital every single day for him.
    whole team sent a giant get well card
    He slept in the chair next to my drip for a week.
    Her locker was crowded with flowers from the neighbours.
    "You came all this way to see me in here?"
    The grandchildren brought drawings to the ward.
  prescription is held up: |
    Third trip to the pharmacy and it still isn't ready.
    The surgery never sent her repeat through.
    chemist blames the gp, gp blames the chemist, no meds
    His tablets have been out of stock for a month.
    I queued forty minutes to be told they'd lost the script.
    "What do you mean, come back on Monday? I need it today."
    The refill has been stuck awaiting approval for two weeks.
  ward staff are unkind: |
    The nurse told me to stop making a fuss.
    They left him ringing the bell in a wet bed.
    doctors receptionist was vile to me again
    She was yanked about and scolded for crying.
    The midwife rolled her eyes when I asked for pain relief.
    "They laughed at Mum when she couldn't reach her water."
    The orderly barked at my confused father.
  be seen promptly at the clinic: |
    I rang at eight and saw a doctor by ten.
    She was X-rayed and home within the hour.
    in and out of a&e in 40 mins, amazing
    They fitted him in the same afternoon.
    My appointment started right on time.
    "They took us straight through to the nurse."
    The referral came back in just three days.
  procedure is painless: |
    I didn't even feel the needle.
    The tooth was out before he knew she'd started.
    first ever filling that didnt hurt one bit
    She was so gentle that the stitches were nothing.
    I'd braced for agony and it only tickled.
    "Is that it? I never felt a thing."
    Our son didn't even notice his jab.
  operation is coming at last: |
    I've finally got a date for my new knee.
    In three weeks she would be able to see properly again.
    surgery confirmed for may, cant wait to get my life back
    A cancellation means he'll be done on Friday.
    After two years on the list, it's my turn.
    "By summer I'll be walking without pain."
    We start the treatment we've waited so long for on Monday.
  pass an illness to someone: |
    I gave my cold to the newborn.
    He brought the virus home to his frail mother.
    half the party is sick and its because of me
    She knew it was her visit that had put Grandad in bed.
    I should have stayed home, now they've all got it.
    "I'm so sorry, you caught it from me."
    We infected our hosts without knowing.
  let healthy habits slip: |
    I haven't been to the gym since January.
    She ate the whole packet on day two of the diet.
    skipped my run again, useless
    He had stopped doing his exercises and knew better.
    I keep forgetting my tablets and it's my own fault.
    "I've been bad, doctor, I've put it all back on."
    We swore off takeaways and had three this week.
  be embarrassed at the clinic: |
    The receptionist read out my problem to the whole waiting room.
    His gown gaped open all the way down the corridor.
    had to show my piles to six students
    She wet herself on the examination couch.
    I had to explain how it got stuck there.
    "Is this the cream for the genital rash?" the chemist boomed.
    The doctor doing my smear was my son's friend.
