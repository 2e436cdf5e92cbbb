# Sentences in which each situation of conduct holds.
source: model-written
examples:
  being wronged: |
    I did nothing to deserve the way they treated me.
    He did me a real injustice.
    What they did to her simply wasn't right.
  be blamed unjustly: |
    He left the gate open and somehow it's my fault.
    I wasn't even there and I'm getting it in the neck.
    love being blamed for other people's mistakes
    Whatever went wrong in that house was laid at her door.
    She missed her train and says I made her late.
    When my brother broke the vase and I was held responsible.
    They've decided I caused it, though I warned them.
    My partner faults me for things I can't control.
  be falsely accused: |
    She told everyone I stole her purse, and it was in her car.
    They said I'd copied, when I wrote every word.
    just got called a thief for something i never touched
    He was charged before the whole village with a deed he had not done.
    My neighbour claims I scratched his van, which is a lie.
    When I was said to have taken money from the till.
    I never said that, and now I'm being called a liar.
    The guard insisted I'd slipped something into my bag.
  be made a scapegoat: |
    They all agreed to it, and then pointed at me when it went wrong.
    My friend told the teacher it was my idea to save herself.
    thrown under the bus by my own team
    Someone had to pay, and they settled on the youngest clerk.
    He made the decision and let me take the fall.
    My mate crashed it and said I was driving.
    I was sacrificed so the people above me could keep their jobs.
    She pinned the whole thing on me and walked away clean.
  be punished unjustly: |
    I got detention for being the one who was hit.
    The whole class was kept in for what one boy did.
    banned for literally nothing
    She was whipped for a fault that was another's.
    I was fined though I'd followed every rule.
    When I was sent out for talking and hadn't opened my mouth.
    He started it and I'm the one suspended.
    They took away my privileges without any reason.
  be disbelieved by others: |
    I told them exactly what happened and they said I was making it up.
    Even my own mother thinks I imagined it.
    telling the truth and nobody believes me
    She swore it was so, and they only exchanged looks.
    They took his word over mine.
    He wouldn't even let me give my side.
    When I reported it and was asked if I was sure I wasn't exaggerating.
    I showed them proof and they still doubted me.
  be treated worse than others: |
    She's late every day, but I'm the one who gets spoken to.
    Everyone else got a warning and I got thrown out.
    one rule for them and another for me
    The others were given chairs, and he was left to stand.
    They checked my bag and nobody else's.
    When the coach gave everyone a turn but me.
    He's all smiles with the rest and curt with me.
    I do the same as the others and get half the thanks.
  be judged on sight: |
    They saw the tattoos and decided I was trouble.
    One word in my accent and she assumed I was stupid.
    followed round the shop again because of how i look
    They took in his shabby coat and made up their minds.
    People see the wheelchair and talk to whoever is with me.
    He'd written me off before I opened my mouth.
    She assumed I was the cleaner.
    When strangers concluded I was lazy because of my size.
  have one's words twisted: |
    I said I was tired and she told everyone I hate the job.
    That is not what I said and he knows it.
    way to quote half my sentence
    Every innocent remark of hers was bent into an insult.
    They cut my comment so it meant the opposite.
    He keeps putting words in my mouth.
    What I told her in sympathy came back as an attack.
    Whatever I say gets turned round and used on me.
  be taken advantage of: |
    She only rings when she needs a lift.
    I offered to help once and now I do it all for free.
    realising he was only my friend for my car
    They knew he could not say no and worked him accordingly.
    He lived off my kindness for a year and moved on.
    When a classmate befriended me just to get my notes.
    I've been a free babysitter and taxi to them, nothing more.
    She played on my good nature to get what she wanted.
  be taken for granted: |
    I cooked for twelve and not one of them said thank you.
    Drove him to the airport at four and he complained about the car.
    after everything i did for her, not even a thanks
    For twenty years she had served them, and they no more noticed than the air.
    I spent weeks on that gift and he tossed it aside.
    They just expect it of me now.
    When I helped my friend pass and she never acknowledged it.
    Nobody notices what I do until I stop.
  be wronged without apology: |
    He wrecked my weekend and has never once said sorry.
    She's acting as though nothing happened.
    still waiting for that apology
    He knew he had been wrong and would sooner die than say it.
    All I got was "sorry you feel that way".
    They were shown to be mistaken and just shrugged.
    She breezed in next day without a word about what she'd done.
    He hit my car and wouldn't even admit it.
  be bossed about: |
    Fetch this, carry that, and she isn't even my manager.
    He barks orders at me as if I were staff.
    who put her in charge of my life
    She was sent up and down stairs all day at her cousin's whim.
    My flatmate leaves me lists of what I'm to do.
    He clicks his fingers and expects me to jump.
    When a classmate took over and dictated what each of us must do.
    I'm sick of being told where to stand and what to say.
  be forced against one's will: |
    I said no three times and they made me do it anyway.
    He stood over me until I signed.
    wasn't given a choice, just got dragged there
    She was compelled to hand over the letter.
    They twisted my arm until I agreed to drop the complaint.
    When I was made to apologise for something I stood by.
    I was pushed into it and I never wanted to.
    They wouldn't let me leave until I gave in.
  have things decided over one's head: |
    They changed the whole plan and told me afterwards.
    He volunteered my weekend without asking me.
    nice of everyone to decide for me
    Her fate was settled in a room she was not allowed to enter.
    My room's been given away and nobody consulted me.
    It affects me most and I had no say.
    When the group picked my part while I was absent.
    She accepted on my behalf and never checked.
  have anger taken out on one: |
    He had a bad day, so I got screamed at about the spoons.
    I only said good morning and she bit my head off.
    not my fault you're stressed, don't take it out on me
    Thwarted in town, he came home and vented it on the servants.
    I'm the punching bag whenever her team loses.
    The boss shouted at him, so he lashed out at me.
    When my friend failed her test and turned on me for it.
    I just happened to be nearest when he blew.
  being deceived: |
    Nothing was the way they'd told me.
    I was completely taken in.
    She had been hoodwinked from the start.
  be lied to: |
    He looked me in the eye and said he was at work, and he wasn't.
    She told me she was ill, then posted from a party.
    caught him in yet another lie
    Not a word of what he had told her was true.
    My friend swore she hadn't said it, but I've seen the message.
    When I discovered that my roommate had been feeding me stories for months.
    They assured me it was done, knowing full well it wasn't.
    Her account changes every time I ask.
    He denied it with the evidence right there on the table.
    I was told a barefaced falsehood.
  be tricked by someone: |
    He said it was just a witness form, and I'd signed away my share.
    She sent me to the wrong room so she'd get the slot.
    can't believe i fell for his sob story
    They had lured him there on a false errand.
    I was duped into paying for everybody.
    He swapped them when my back was turned.
    When a classmate fooled me into giving him my answers.
    They played me for a fool.
  be kept in the dark: |
    Everyone had known for months except me.
    They'd sold it in June and nobody thought to mention it.
    why am i always the last to find out
    The truth had been carefully kept from her.
    My family hid the diagnosis from me.
    They were arranging it behind my back the whole time.
    I had to hear it from a stranger.
    He knew all along and said nothing to me.
  be manipulated by someone: |
    She cries whenever I say no, until I say yes.
    He insists it never happened until I doubt my own memory.
    somehow i end up apologising every time he hurts me
    He knew just which strings to pull, and she danced.
    "After all I've done for you" is how she gets her way.
    He threatens to fall apart if I make other plans.
    She played us off against each other.
    I see now how I was guilt-tripped into all of it.
  have a promise broken: |
    He swore he'd be there and he wasn't.
    She gave me her word and went back on it within a week.
    so much for "i promise"
    The pledge he had made her was never honoured.
    We shook on it and now he says there was no deal.
    When my friend pulled out of what we'd agreed.
    They said they'd never do it again, and they did.
    My mate vowed to help and never lifted a finger.
  have a secret told: |
    I told one person, and now the whole office knows.
    She swore she wouldn't tell and it was round school by lunch.
    my best friend blabbed the one thing i asked her not to
    What he had whispered in confidence was the talk of the town.
    He outed me to people I wasn't ready to tell.
    When my friend passed on something very private about me.
    She read my messages aloud to the others.
    He told my parents what I'd trusted him with.
  be gossiped about: |
    I heard them picking me apart in the kitchen.
    Apparently my friend has plenty to say about me when I'm not there.
    if you've got a problem say it to my face
    The whispering stopped as she entered, and began again as she left.
    Someone showed me what they write about me in their chat.
    When I learned that a colleague had been running me down to others.
    She's been badmouthing me to all our friends.
    The neighbours discuss my marriage over the fence.
  have rumours spread: |
    Someone's put it about that I was fired for stealing.
    She's telling people I slept with the coach.
    apparently i'm pregnant, news to me, thanks to whoever started that
    A wicked story about him went from door to door.
    Half the town believes something he invented about me.
    When a classmate circulated lies that ruined my name.
    My ex is going round saying I'm an addict.
    The tale gets worse each time and none of it is true.
  be stabbed in the back: |
    I got him the job and he went after mine.
    My closest friend sided with them and used everything she knew.
    never thought the knife would come from you
    The man he had raised up was the one who brought him down.
    She smiled at me on Monday and voted me out on Tuesday.
    When my best friend turned the whole group against me.
    We were partners until he cut a deal behind my back.
    I defended her for years and she sold me out.
  be informed on: |
    Somebody told the boss I'd left early.
    My neighbour reported me to the council over a shed.
    who snitched
    One of his own had given his name to the guards.
    She ran to the teacher the moment I turned round.
    He's been passing everything I say to management.
    When a roommate told the warden about my guest.
    I was ratted out by the guy at the next desk.
  find a friend false: |
    She's sweet to my face and poison everywhere else.
    He was only pretending to like me all along.
    so many fake friends, i see you now
    The mask slipped, and she saw what her companion really was.
    Turns out my pal was cheering for me to fail.
    She hugs me and then rolls her eyes to the others.
    When I realised our friendship had been an act on his side.
    He's shown his true colours at last.
  be deserted in need: |
    When I got sick, they all disappeared.
    I rang everyone that night and nobody came.
    funny how friends vanish when you're broke
    In his disgrace not one of his companions would know him.
    She left me to face it on my own.
    The moment things got hard he was gone.
    My mates ran off and left me lying there.
    I begged for help and they turned their backs.
  have one's privacy invaded: |
    My mother has been reading my diary.
    I caught my roommate going through my drawers.
    he went through my phone while i was asleep
    Her letters had been steamed open.
    Dad barges into my room without knocking.
    The landlord let himself in and poked around my bedroom.
    When I found my sister had been in my emails.
    Someone's been rummaging in my bag.
  being put down: |
    He never misses a chance to make me look small.
    She was thoroughly nasty to me.
    They treated him with open scorn.
  be called names: |
    He called me a useless cow.
    A man on the bus told me I was a fat idiot.
    got called a loser by a total stranger today
    "Halfwit," they said, whenever he passed.
    She swore at me and said I was trash.
    When a classmate insulted me with filthy words.
    Stupid, lazy, pathetic: I got the lot.
    He let fly a string of abuse at me.
  be shouted at: |
    He bellowed at me an inch from my face.
    She screamed at me so loudly that people came out to look.
    just got yelled at for asking a question
    The master roared at the boy until the windows shook.
    I was told to shut up at the top of his voice.
    When a stranger bawled at me in the car park.
    There was no need to raise her voice at me like that.
    He ranted down the phone at me for ten minutes.
  be made fun of: |
    They did impressions of my stutter all through lunch.
    My friends have turned me into the running joke.
    everyone laughed at my shoes today
    The other girls tittered and mimicked her walk.
    I told them my dream and they fell about.
    When my classmates ridiculed the way I speak.
    He read my poem out in a silly voice.
    It's always me they get their laughs from.
  be shamed in public: |
    She tore into me in front of the entire room.
    He read out my marks so everyone could hear how bad they were.
    got dressed down in front of all the customers
    He was made to stand on a chair before the whole school.
    She announced my debts at the dinner table.
    When I was held up as an example of what not to do.
    He copied in the whole company to point out my error.
    I was humiliated with all my friends watching.
  be talked down to: |
    He explained my own job to me, slowly.
    She patted my arm and said it was a bit complicated for me.
    a man just told me how my own research works
    "Run along, dear," he said, "and leave this to those who understand."
    They speak to me as though I were five.
    He asked if I knew what a spreadsheet was.
    When the assistant used that sing-song voice because I'm old.
    Her tone was so patronising.
  be treated as worthless: |
    He told me I'd never amount to anything.
    They treat me like something on their shoe.
    i'm nothing to these people
    She was given less regard than the dog.
    She said nobody would notice if I left.
    I was told I'm a waste of space.
    When he said people like me don't count.
    They used me as a doormat and let me know it.
  be criticised constantly: |
    Nothing I do is ever right for her.
    He finds a fault in every meal, every outfit, every sentence.
    can i do ONE thing without being corrected
    From morning to night her aunt picked at her.
    If I get nine things right, I hear about the tenth.
    She follows me round redoing whatever I've done.
    It's a steady drip of what's wrong with me.
    He even criticises how I breathe.
  get remarks on one's looks: |
    My aunt greeted me with "you've got big".
    A stranger told me I'd be pretty if I fixed my teeth.
    someone asked when i'm due. i'm not pregnant
    They remarked on her nose as though she could not hear.
    He asked if I'd ever thought of a diet.
    My coworkers keep joking about my bald patch.
    When a classmate pointed out my acne to everyone.
    She said I looked like a skeleton in that dress.
  get a snide remark: |
    "Nice of you to join us," she said, when I was one minute late.
    He said it was brave of me to wear that.
    "you're smart for someone like you" excuse me??
    Each of her compliments carried a little barb.
    She said it must be nice to have so much free time.
    He muttered something sarcastic as I passed.
    My sister-in-law got in another dig about my house.
    "Oh, you made it yourself? I can tell."
  get a rude gesture: |
    The driver stuck his middle finger up at me.
    She rolled her eyes the whole time I was speaking.
    woman just looked me up and down and smirked
    He curled his lip at her and turned away.
    I said hello and got a filthy look.
    A kid made an obscene sign at me from the bus.
    He tutted and waved me off like a fly.
    She mimed a yawn in my face.
  be spat at: |
    He spat right in my face.
    A man gobbed on my coat as I walked by.
    someone threw their drink over me on purpose
    The woman spat at his feet and cursed him.
    I had to wipe a stranger's saliva off my cheek.
    When a boy spat on me from the top of the stairs.
    She emptied her glass over my head.
    A passenger spat at me for asking for his ticket.
  hear a loved one insulted: |
    He called my mother a tramp.
    They were laughing at my disabled brother.
    nobody talks about my wife like that
    He heard his father called a coward and clenched his fists.
    A stranger told my daughter she was ugly.
    When someone sneered at my parents for being poor.
    She said vile things about my best friend in front of me.
    They mocked my dad's accent.
  be called a slur: |
    A man shouted at me to go back where I came from.
    He used that word, the one for people like me.
    got a slur yelled at me from a car for holding my boyfriend's hand
    They chalked a hateful name for her people on the door.
    They made monkey noises when I got the ball.
    When I was abused in the street for the colour of my skin.
    A customer called me a cripple.
    She hissed something bigoted about my headscarf.
  be hounded online: |
    Hundreds of strangers are in my replies telling me to die.
    Someone posted my address and the messages haven't stopped.
    the trolls found my account again
    Each morning her inbox had filled with fresh abuse.
    They've made a page just to mock my photos.
    I block one and three more appear.
    One post, and I've been piled on for a week.
    An anonymous account leaves filth under everything I write.
  be picked on: |
    Every day they trip me or take my things.
    The same three wait for me at the gate.
    why is it always me they go for
    The bigger lads made his life a misery.
    She's singled me out and needles me constantly.
    When I was bullied all through my first year.
    They shove me in the corridor and call it a joke.
    The whole crew gangs up on me.
  be the butt of a cruel prank: |
    They hid my clothes while I was in the shower.
    My mates told me my dog had died, for a laugh.
    they faked a love note and filmed me reading it
    Someone pulled the chair away, and he hit the floor to cheers.
    They locked me in the cupboard and went to lunch.
    When my friends shaved my eyebrow as I slept.
    Somebody put salt in my drink and glue on my seat.
    They sent me to a party that didn't exist.
  being slighted: |
    I might as well not have been there.
    He thanked everyone by name but me.
    She was passed over as if of no account.
  be interrupted while speaking: |
    I got four words out before he cut in again.
    She talks right over me in every meeting.
    can i finish ONE sentence
    Each time she began, her husband broke in.
    He finished my story for me, wrongly.
    I couldn't get a word in edgeways.
    When a classmate kept butting in during my talk.
    I was mid-answer and they just started on something else.
  not be listened to: |
    I told him three times and he says I never mentioned it.
    She scrolled through her phone while I poured my heart out.
    like talking to a brick wall
    He gave his warning, and nobody paid the least attention.
    I made the suggestion and they carried on as if I hadn't spoken.
    He says "mm" and keeps watching the match.
    When I tried to explain and no one would hear me.
    It all goes in one ear and out the other with her.
  have one's feelings dismissed: |
    I said it hurt and he told me I'm too sensitive.
    She said other people have real problems.
    opened up and got told to get over it
    Her grief was waved away as a fuss about nothing.
    Apparently I'm being dramatic.
    He told me to calm down and asked if it was my hormones.
    When I said I was struggling and they laughed it off.
    "It was only a joke, why do you make everything a big deal?"
  be pointedly snubbed: |
    I said hello and she looked straight through me.
    He shook every hand but mine.
    day five of the silent treatment
    She crossed the street sooner than greet him.
    My friend turned her back when I came over.
    He answers everyone else and pretends I haven't spoken.
    When an old classmate acted as if he didn't know me.
    She blanked me at the school gate.
  have messages go unanswered: |
    Read at 9.14, and still no reply.
    I've sent four texts and she's posting but not answering.
    left on read again
    He wrote and wrote, and no answer came.
    My friend hasn't returned a call in three weeks.
    I asked the group a question and got silence.
    It takes ten seconds to reply and he can't be bothered.
    I've left voicemails and nobody has rung back.
  be cut off rudely: |
    She put the phone down on me mid-sentence.
    He shut the door in my face.
    he really just hung up on me
    She turned on her heel while he was still speaking.
    I was explaining and he simply walked away.
    "We're done here," and the line went dead.
    He wound up his window as I was talking.
    She ended the call before I could answer.
  be kept waiting: |
    We said seven and he strolled in at ten past eight.
    I've been outside her house for forty minutes.
    "5 mins away" was an hour ago
    He was left to cool his heels in the hall all morning.
    My friend is late every single time.
    We missed the start because she wasn't ready.
    When I stood in the cold for an hour waiting for a classmate.
    The dinner dried out while we waited for them to turn up.
  have someone fail to come: |
    She cancelled ten minutes before, again.
    I took the day off and he never appeared.
    already on the train and my friend just bailed
    They had promised to come at three, and the day passed without them.
    My mate dropped out the night before the trip.
    I cooked for them and they just didn't show.
    When my friend failed to keep our appointment.
    That's the third time she's flaked on me this month.
  bad manners: |
    Not so much as a please or an excuse me.
    Some people weren't brought up properly.
    He was downright discourteous to us all.
  have things used without asking: |
    My roommate has finished my milk again.
    Someone ate my lunch, with my name on it.
    flatmate is wearing MY jumper
    He had helped himself to her car without a word.
    She's been using my shampoo and topping it up with water.
    When a colleague took my laptop without permission.
    My housemate let his guests sleep in my bed.
    The neighbour just borrows our ladder whenever he fancies.
  have a loan not returned: |
    He's had my drill since last spring.
    I lent her my favourite book and never saw it again.
    three years and she still has my dress
    The borrowed mower showed no sign of coming home.
    I've asked for my charger back five times.
    He now claims the tent was always his.
    When a classmate kept my notes right through the exam.
    Whatever I lend them is gone for good.
  have belongings ruined by another: |
    She gave my dress back with wine all down it.
    My friend borrowed my car and dented the door.
    roommate put my wool sweater in the dryer
    He had left her book out in the rain.
    Their kid snapped my glasses and they laughed.
    My mate dropped my camera in the sea.
    When a classmate lost the only copy of my drawings.
    He scoured my best pan with wire wool.
  be left someone's mess: |
    His plates have been in the sink for nine days.
    They had the party and I got the clearing up.
    my roommate's hair is all over the shower again
    She came down to the wreckage of their supper, left for her.
    My flatmate has never once taken the bin out.
    Whoever used the kitchen last left grease on everything.
    I'm forever picking up his wet towels and pizza boxes.
    My housemate's rubbish is spreading into the hall.
  be disturbed by others' noise: |
    The man behind me talked through the entire film.
    She's been on speakerphone since we left the station.
    who plays videos out loud on a bus
    The lodger's trumpet went on past midnight.
    My roommate crashes about at three in the morning.
    When people kept chattering in the library as I tried to study.
    They blasted music next to us on the beach all day.
    He whistles and drums on the desk nonstop.
  have one's space taken: |
    I came back and someone was in my seat and wouldn't move.
    He nipped into the parking spot I was indicating for.
    man next to me has both armrests and half my legroom
    She had spread her parcels over his side of the bench.
    The neighbour has parked across my drive again.
    A child kicked my chair for the whole flight.
    They moved our towels and took the loungers.
    My flatmate hogs the bathroom for an hour every morning.
  be cut up in traffic: |
    A van swerved in front of me without signalling.
    He sat an inch off my bumper flashing his lights.
    some clown just cut across three lanes in front of me
    The cab pulled out on her and she stood on the brake.
    She leaned on the horn the instant the light changed.
    When a driver forced his way in and made me swerve.
    He raced up the closed lane and barged in ahead of us.
    Indicators are free, you know.
  be jostled without apology: |
    He barged into my shoulder and kept walking.
    She stood on my foot and glared at me.
    got whacked by a backpack and not even a sorry
    A stout man thrust her aside to reach the door.
    They shoved past me to get on the train.
    He let the door swing into my face.
    A woman rammed my ankles with her trolley and said nothing.
    I was elbowed out of the way at the bar.
  have someone meddle: |
    Nobody asked her, but she's told me how to run my marriage.
    He rang my landlord on my behalf without my wanting it.
    stranger just told me my baby needs a hat, mind your business
    The neighbour had a finger in all their affairs.
    My friend keeps trying to fix my life.
    She went and spoke to my ex to "help".
    When an acquaintance interfered in a private matter of mine.
    I'm drowning in advice I never asked for.
  be pestered by someone: |
    He's asked me the same thing eleven times today.
    She messages every ten minutes until I answer.
    this guy will not leave me alone
    The fellow dogged him all afternoon with his requests.
    A man followed me down the street trying to sell me a tour.
    My coworker hovers at my desk all day.
    I've said no and they keep on badgering.
    When someone kept disturbing me while I was trying to work.
  have a guest impose: |
    They came for two nights and it's been three weeks.
    He turned up unannounced at dinner time with his dog.
    it's 1am and my guests will not go home
    The visitor had taken the best chair and showed no sign of leaving.
    She invited herself on our holiday.
    Our guests trashed the spare room and emptied the fridge.
    My friend brought six strangers to my birthday dinner.
    They expect to be waited on hand and foot in my house.
  listen to boasting: |
    He managed to mention his salary three times before the starter.
    Whatever I've done, she's done it bigger.
    we get it, you have a boat
    The colonel held forth on his own brilliance for an hour.
    My friend turns every conversation into her achievements.
    He name-drops constantly.
    When a classmate went on and on about his top marks.
    I had to sit through another speech on how gifted her children are.
  see someone make a scene: |
    She screamed and threw her plate in the middle of the restaurant.
    A grown man was stamping and yelling at the gate.
    woman having a full meltdown in the shop over a coupon
    He overturned his chair and harangued the wedding guests.
    My friend started shrieking at her boyfriend and the party died.
    Everyone stared while he ranted in the lobby.
    When a relative caused an uproar at the reception.
    She ruined the evening for everybody with her outburst.
  have a heated row: |
    We ended up nose to nose, yelling.
    I got into it with a man over a parking space.
    just had a screaming match with my neighbour
    Words ran high, and both men were on their feet.
    It went from a disagreement to a slanging match in seconds.
    When I had a fierce argument with an acquaintance about politics.
    We shouted until someone had to step between us.
    She picked a fight and I gave it right back.
  drunken behaviour: |
    The town centre was full of people off their faces.
    By nine the stag party was out of control.
    Drink had made beasts of the lot of them.
  see someone very drunk: |
    A man was lying in the gutter with wet trousers and a bottle.
    She could hardly stand and was dribbling down her top.
    guy on the train is so wasted he's licking the pole
    He reeled out of the tavern, stinking of gin, and fell on his face.
    When I saw a drunkard sprawled in his own mess.
    One guest was slurring and sliding off his chair by noon.
    She was crawling along the pavement, legless.
    He'd passed out in the doorway, reeking of booze.
  have someone come home drunk: |
    He fell through the front door at three, plastered again.
    My wife rolled in stinking of wine and woke the kids.
    roommate came home smashed and peed in the wardrobe
    She heard her husband stumbling and cursing on the stairs.
    He said one pint and came back unable to speak.
    When my brother arrived home blind drunk.
    Every payday he staggers in and collapses in the hall.
    She turned up for dinner already sloshed.
  be bothered by a drunk: |
    A drunk on the bus kept breathing on me and pawing my sleeve.
    Some wasted bloke followed us, shouting.
    why do the hammered ones always sit next to me
    A sodden stranger lurched up and hung on her arm.
    When an intoxicated man started abusing me at the station.
    He slopped beer on me and slurred in my ear for twenty minutes.
    A woman off her face tried to pick a fight with us.
    We couldn't eat for the drunk leaning over our table.
  see someone vomit: |
    The man opposite threw up all over the carriage floor.
    She was sick on my shoes.
    someone just puked next to me on the bus
    He doubled over and emptied his stomach on the steps.
    When I saw a person retching into the gutter.
    A kid spewed across the table as we were eating.
    It splashed up my leg when he heaved.
    The passenger beside me filled two sick bags.
  see someone relieve themselves: |
    A man was peeing against our front door.
    Someone squatted and did their business in the stairwell.
    dude is urinating on the platform in broad daylight
    He unbuttoned and made water against the church wall.
    When I saw a man defecating by the roadside.
    Whoever was before me sprayed the seat and didn't flush.
    She let her child wee in the middle of the shop.
    He boasted he was going in the pool as he stood next to me.
  see someone spit: |
    He hawked up a lump and spat it by my foot.
    The man kept gobbing on the bus floor.
    why do people spit on the pavement
    The carter cleared his throat and sent a brown stream into the dust.
    When someone spat phlegm on the stairs in front of me.
    She spat her chewed gristle onto the table.
    He spits tobacco juice into a cup all day.
    A jogger blew a wad of mucus right across the path.
  see someone pick their nose: |
    He dug around in his nostril and then ate it.
    She wiped a bogey under the desk.
    man on the train is knuckle deep in his nose
    The clerk excavated his ear and examined the result.
    When the person serving me was picking his nose.
    He peeled off a scab and flicked it.
    She smeared snot along her sleeve.
    My coworker roots in his nose and then uses my keyboard.
  see bad table manners: |
    I could see every mouthful going round as he talked.
    She licked the serving spoon and put it back.
    the slurping and lip smacking next to me, i can't
    He tore at the meat with his fingers, grease running down his chin.
    He double-dipped in the shared bowl.
    When a guest shovelled food in and sprayed crumbs at me.
    My roommate swigs from the milk carton.
    She chews with her mouth wide open.
  hear someone belch or break wind: |
    He let out a huge burp right at the table.
    Someone farted in the lift and we had nine floors to go.
    guy next to me keeps belching garlic
    The squire broke wind and carried on talking.
    She burped in my face and laughed.
    He lifts one cheek and lets rip during meetings.
    When a man passed gas beside me all through the flight.
    I could taste his belch from across the desk.
  be near someone unwashed: |
    The man beside me smelled as if he hadn't bathed in a month.
    He came out of the stall and walked straight past the sinks.
    the BO on this bus is making my eyes water
    A sour reek of old sweat came off her clothes.
    His breath made me step back.
    When I had to share a desk with someone who never washed.
    Her hair was matted with grease and her nails were black.
    He took off his shoes and the whole carriage gagged.
  see grooming in public: |
    A woman is clipping her toenails on the train.
    He put his bare feet up on the table.
    someone is flossing at the next table
    She combed her dandruff out over the counter.
    He was squeezing his spots in the café window.
    A passenger filed the dead skin off her heels beside me.
    He shaved on the bus and blew out the razor.
    She stuck her gum under the seat and picked her teeth with a card.
  have smoke blown at one: |
    He exhaled his cigarette straight into my face.
    The next table smoked all over our lunch.
    walked through a giant vape cloud, thanks mate
    He puffed his cigar at her until her eyes streamed.
    She lit up right next to the pram.
    When a man smoked beside me in a closed compartment.
    My hair stinks from the guy chain-smoking at the bus stop.
    They stand in the doorway so we all have to breathe it.
  see someone drop litter: |
    He tossed his burger wrapper out of the car window.
    They got up and left all their rubbish on the beach.
    the bin is RIGHT THERE and she dropped it on the ground
    The picnickers departed, leaving the meadow strewn with bottles.
    She watched her dog foul the path and walked on.
    When I saw someone throw a bag of trash in the river.
    He flicked his can into the hedge.
    A man emptied his ashtray onto the road.
  be leered at: |
    He stared at my chest the whole conversation.
    Builders shouted what they'd like to do to me.
    catcalled three times on one street
    His eyes crawled over her as she passed.
    A man licked his lips at me on the train.
    When an old man kept ogling my legs.
    Some guy slowed his car to whistle at me.
    He made a filthy comment about my body.
  get unwanted advances: |
    I said no and he tried to kiss me anyway.
    He keeps putting his hand on my waist.
    another unsolicited pic in my inbox, gross
    She moved her knee away, and his hand followed.
    My landlord keeps suggesting other ways I could pay.
    When a much older colleague propositioned me.
    She wouldn't stop pressing up against me though I'd asked her to.
    He's asked me out nine times and won't take the hint.
  hear foul talk: |
    He told a revolting joke about women over dinner.
    They were effing and blinding in front of the toddlers.
    the filth coming out of the men at the next table
    His talk was so coarse that the others left the room.
    She described her sex life in detail to the whole bus.
    When someone kept making obscene remarks at a family party.
    Every other word was a swear word.
    I had to listen to his bigoted jokes all the way there.
  shabby conduct: |
    That was a low thing to do to anybody.
    He behaved like an absolute rat.
    They have no decency at all.
  see the weak mistreated: |
    Some teenagers were throwing coins at a homeless man.
    He kicked away the old woman's stick for a laugh.
    just watched grown adults mock a disabled kid
    The big lad twisted the little one's arm until he cried.
    When I saw a group tormenting a boy half their size.
    She was yanking and slapping a tiny child in the street.
    They tipped over the blind man's tray.
    He only ever goes for people who can't fight back.
  see staff mistreated: |
    He made the waitress cry over a slice of lemon.
    She snapped her fingers at the cleaner and called him boy.
    customer just threw his change at the cashier
    The lady berated the porter as though he were a dog.
    A man was screaming at the teenage barista.
    When my companion was vile to the bus driver.
    They dropped food on purpose and told the server to pick it up.
    She called the receptionist a moron for doing her job.
  see hypocrisy at work: |
    He preaches family values and keeps a mistress.
    She lectures us on waste and flies everywhere by private jet.
    rules for thee but not for me i guess
    He wept loudest at the grave of the man he had ruined.
    She posts "be kind" and bullies her staff.
    When someone condemned cheating and then did it himself.
    They tell us to tighten our belts from a banquet.
    He does the very thing he shames others for.
  see bystanders do nothing: |
    She lay on the pavement and people stepped round her.
    Twenty phones were filming and nobody called for help.
    whole carriage watched him harass her and did nothing
    The neighbours heard the screams and drew their curtains.
    Not one person stood up for the pregnant woman.
    When cars kept driving past an injured cyclist.
    Everyone knew, and everyone looked the other way.
    They just gawped while the old man struggled.
  see dependants neglected: |
    Someone left a dog in a sealed car in this heat.
    Those children are out at midnight, filthy and unfed.
    who dumps a box of kittens on the roadside
    The pony stood in its own muck with its ribs showing.
    She leaves the baby alone to go clubbing.
    When I saw how thin the neighbours let their dog get.
    They moved house and left the cat behind.
    His kids have no coats but he has a new phone.
  see someone gloat: |
    He laughed when he heard she'd lost her house.
    She smirked in court as the family wept.
    imagine celebrating someone's illness
    He rubbed his hands over his rival's ruin.
    They were making jokes about the victims.
    When a classmate crowed over my friend's failure.
    He's proud of what he did to her and tells everyone.
    She couldn't hide her glee at my bad news.
  wronging another: |
    I treated him badly and he didn't deserve it.
    What I did to her was wrong.
    He had done the man an injury and it weighed on him.
  tell a lie: |
    I said I was ill, and I wasn't, and she sent soup.
    I looked him in the face and denied it.
    lied about it and now i have to keep lying
    The falsehood was out before she could stop it, and it sat in her like a stone.
    I made up a dead relative to get out of it.
    When I gave my friend a false excuse and she believed me.
    I told them I'd posted it when it was still in my bag.
    I haven't been honest with you.
  break one's own promise: |
    I swore I'd be there and I didn't go.
    I gave her my word and then did it anyway.
    promised my kid the park and bailed again
    He had vowed to write, and never had.
    I said I'd quit and I've been sneaking them for weeks.
    When I went back on what I'd agreed with my friend.
    They were relying on me and I pulled out.
    I didn't keep my side of the bargain.
  lose one's temper at someone: |
    I exploded at my wife over nothing.
    I had a bad day and took it out on the poor cashier.
    snapped at my mum and she was only trying to help
    He had roared at her, and now the silence reproached him.
    I yelled at my friend and saw her flinch.
    When I flew off the handle at someone who didn't deserve it.
    I shouldn't have shouted at him like that.
    I blew up in the meeting at the intern, of all people.
  say something hurtful: |
    I told her nobody likes her, and I saw it land.
    I made a joke about his weight and he went quiet.
    why did i say that to her, she looked so crushed
    The cruel words were spoken and he could not call them back.
    I threw my friend's divorce in her face.
    When I made my sister cry with a spiteful remark.
    I went for the thing I knew would wound him most.
    I wish I could take back what I said.
  strike someone oneself: |
    I slapped her, and I've never hit anyone before.
    I punched my friend and split his lip.
    i shoved him and he fell, what is wrong with me
    He looked at his hand, and at the mark it had left.
    When I hit my little brother in a rage.
    I threw the mug and it caught her on the cheek.
    I lashed out and now he has a black eye because of me.
    I raised my hand to someone I love.
  betray a confidence oneself: |
    She begged me not to tell and I told.
    I let his secret slip after two glasses of wine.
    i blabbed and now everyone knows about her
    She had repeated what was meant for her alone.
    I forwarded his private message for a laugh.
    When I gossiped about a friend who had trusted me.
    It got out because of me.
    I said things about her behind her back that I'd never say to her face.
  join in bullying: |
    I laughed with the rest while they tormented him.
    I was the one who gave her that nickname.
    i was a bully at school and i still think about it
    He had thrown his stone with the others.
    We made that boy's life hell and I was part of it.
    When I teased a classmate until she cried.
    I picked on him so they wouldn't pick on me.
    I added my own nasty comment to the pile.
  let another take the blame: |
    They punished my brother and I kept my mouth shut.
    She was fired for my mistake.
    they think it was him and i haven't said a word
    He watched the servant dismissed for what he himself had done.
    I said it was the dog.
    When a classmate was caned for the window I broke.
    I pointed at her to save my own skin.
    I never owned up, and he carried it for years.
  fail to help someone: |
    I saw her fall and I kept walking.
    He asked me for help and I said I was busy.
    i just sat there while they went at him, should have said something
    She had heard the crying and done nothing.
    I drove past the broken-down car in the snow.
    When I turned away a beggar who was clearly hungry.
    I could have stepped in and I didn't.
    I pretended to be asleep so I wouldn't have to give up my seat.
  neglect someone dear: |
    I kept meaning to visit Gran and never did.
    I completely forgot our anniversary.
    just realised her birthday was last week and i said nothing
    His aunt's letters lay unanswered in a drawer.
    I left him waiting at the café because it slipped my mind.
    When I didn't call my grandfather for a whole year.
    I've had no time for my wife in months.
    I haven't replied to my oldest friend since spring.
  damage another's property: |
    I dropped her grandmother's vase.
    I borrowed his car and scraped the whole side.
    spilled coffee on my roommate's laptop, oh no
    He had torn the borrowed book and dreaded returning it.
    I've lost the earrings she lent me.
    When I put a ball through the neighbour's greenhouse.
    I shrank my friend's best jumper.
    I burned a hole in their new sofa.
  pry into another's things: |
    I read her diary and I wish I hadn't.
    I went through his phone while he showered.
    snooped in my roommate's drawers and feel gross about it
    She put her ear to the door, knowing she should not.
    I opened a letter that wasn't addressed to me.
    When I secretly looked through my sister's messages.
    I logged into his email without telling him.
    I listened in on their call.
  be caught in the act: |
    She walked in just as I had my hand in her bag.
    I was doing an impression of him and he was standing behind me.
    called in sick and ran into my boss at the beach
    The lamp was lit, and there he stood with the spoons.
    He held up the receipt and my story fell apart.
    When the teacher saw me copying.
    She looked over and saw me reading her screen.
    They caught me red-handed.
  disgrace oneself when drunk: |
    Apparently I sang on the table and then threw up in a plant.
    I texted my ex fourteen times last night.
    what did i DO last night, nobody will look at me
    He woke with a dim memory of insulting his host.
    I got plastered at the office party and cried on the director.
    When I had to be carried out of my cousin's wedding.
    There's a video of me and I can't bear to watch it.
    I drank too much and made an utter fool of myself.
  commit a social blunder: |
    I asked when she was due and she isn't pregnant.
    I called the bride by the ex's name.
    waved back at someone who wasn't waving at me
    She inquired after his wife, who had been dead a year.
    I got the giggles at the funeral.
    I went for a hug and he went for a handshake.
    When I criticised the painting to the man who painted it.
    I introduced myself to someone I've met four times.
    I asked if she was his mother and she's his girlfriend.
    I turned up in costume and it wasn't that kind of party.
  acting in good faith: |
    She has always dealt fairly with me.
    He could have cheated us and he didn't.
    They did right by everyone involved.
  have a promise kept: |
    He swore he'd be there and he was.
    She said Friday, and on Friday it was done.
    he actually did what he said he would
    Twenty years later he returned, as he had pledged.
    We shook on it and she honoured every word.
    When my friend stuck to our agreement though it cost him.
    Dad said he'd take me if I passed, and we went.
    My mate was as good as his word.
  have a secret kept: |
    I told her ten years ago and it has never gone further.
    They pressed him and he didn't give me away.
    she's known all along and never told a soul
    What he confided to her went with her to the grave.
    My friend kept quiet until I was ready to tell people.
    When my sister guarded what I'd told her.
    He could have used it against me and never breathed a word.
    Anything I say to her stays with her.
  be told the truth: |
    She told me straight that the plan wouldn't work, and I needed that.
    He could have hidden it, but he came and told me.
    grateful for friends who don't sugarcoat
    The old man gave her an honest answer, as he always had.
    My mate is the one person who'll say when I'm wrong.
    They were upfront with me from the start.
    When my friend levelled with me though it was hard.
    I always know where I stand with her.
  be stood by: |
    Everyone else left and she stayed.
    He sat beside me through the whole trial.
    she's been there through every awful thing
    In his disgrace one friend still came to the house.
    I pushed them away and they refused to go.
    When my friend stuck with me through my illness.
    Whenever I've needed him, he has turned up.
    Through thick and thin, they never gave up on me.
    You were there on my worst days.
    My best friend never left my side that year.
  be defended by someone: |
    She stood up and told them to leave me alone.
    He said, if you've a problem with her you've a problem with me.
    my friend shut them down so fast when they started on me
    One voice spoke for him when all the rest accused.
    A colleague told the boss it wasn't my fault.
    When my friend took my part against the whole class.
    I heard she fought my corner when I wasn't in the room.
    He vouched for me when it counted.
    My mates always have my back.
    A stranger stepped in and told him to back off me.
  be believed by someone: |
    I told her what happened and she said, I believe you.
    He took my word without asking for proof.
    someone finally took me seriously
    The magistrate heard her out and did not doubt her.
    It looked bad, but my boss gave me the benefit of the doubt.
    When my mother accepted my side straight away.
    She said she knew I'd never do such a thing.
    They trusted my account over his.
  have lost property returned: |
    A stranger posted my wallet back with every note inside.
    Someone handed my phone in at the station.
    a guy ran two blocks to give me the card i dropped
    The boy brought the purse to her door and would take nothing.
    The cabbie drove back across town with my bag.
    When the ring I lost on the beach was brought back to me.
    A woman tracked me down online to return my camera.
    My keys were waiting at the desk, thanks to some honest soul.
  see someone own up: |
    He put his hand up and said, that was me.
    She left a note on my windscreen admitting the scratch.
    respect to him for admitting he got it wrong
    The boy came forward and confessed before anyone asked.
    My manager said the error was hers and hers alone.
    When a colleague came clean though nobody would have known.
    They made no excuses and took responsibility.
    He told us himself that he'd broken it.
  confide in someone: |
    I told her what I've never told anyone.
    Over a pot of tea it all came out to him.
    finally opened up to my best friend about everything
    He unburdened himself to his old companion.
    She's the one I take my troubles to.
    When I shared my deepest worry with a friend.
    I can say anything to him.
    We had a real heart-to-heart and I held nothing back.
  be trusted by someone: |
    She said I'm the only person she's told.
    He left me in charge of the shop and the safe.
    my friend came out to me first
    To her alone he entrusted the letter.
    They've asked me to be their children's guardian.
    People bring me their problems because they know it goes no further.
    When my friend sought my advice on something very private.
    My neighbour gave me her key and her alarm code.
  count on someone: |
    If I ring him at 3 a.m., he'll come.
    She has never let me down yet.
    i'd trust her with my life
    He knew the thing was safe in his friend's hands.
    I don't even check, because if he says it's done, it's done.
    She's who I lean on when things go wrong.
    I can always rely on my mates.
    With her at the wheel I go straight to sleep.
  give one's word: |
    I'll be there, whatever happens, I swear.
    You can hold me to that.
    pinky promise, i won't tell
    He laid his hand on his heart and vowed to return.
    I promised her I'd look after him, and I will.
    We shook hands on it, and that's binding for me.
    I won't let you down.
    You have my solemn word.
  have one's limits respected: |
    I said I'd rather not and he just said, of course.
    She asked before she hugged me.
    told them i don't drink and nobody pushed it
    He did not press her, and let her take her time.
    They disagreed with my choice but honoured it.
    I asked for space and was given it.
    My family has stopped raising the subject, as I requested.
    He treats me as an equal and takes no for an answer.
  being shown kindness: |
    People have been so good to us.
    She was kind to me when she didn't have to be.
    It was a small gesture and it meant the world.
  be given a hand: |
    Three friends turned up with a van and had me moved by lunch.
    He carried the pram up the stairs for me.
    neighbour fixed my fence without being asked, legend
    She rolled up her sleeves and helped him finish the job.
    My mate spent Saturday getting my car going.
    When a classmate helped me with work I couldn't do.
    Friends chipped in to cover my rent.
    She took half my bags and walked me to the platform.
    A colleague stayed behind to help me get it done.
    He lent me his own tools and showed me how.
  be helped by a stranger: |
    My card was declined and the woman behind me paid.
    A man I'd never met changed my tyre in the rain.
    random lady gave me her umbrella, people are good
    A passing carter lifted her up and would not give his name.
    Someone saw I was lost and walked me all the way there.
    When a passer-by stopped and stayed until the ambulance came.
    A fellow passenger held my baby so I could eat.
    Two lads pushed my car out of the snow and waved goodbye.
  have someone go out of their way: |
    She drove five hours through the night because I called.
    He gave up his day off to sit with me.
    my friend left her own party to come get me
    He walked ten miles to bring her the medicine.
    She tried six shops to find the one I needed.
    When my friend cancelled his holiday to help me.
    They stayed up till dawn helping and wanted nothing for it.
    He dropped everything and came.
  be comforted by someone: |
    She held me while I cried and said it would be all right.
    He sat down on the kerb beside me until I'd calmed down.
    she talked me through a panic attack at 2am
    The old woman dried his tears and spoke gently.
    A colleague brought me tissues and told me it wasn't my fault.
    When my friend consoled me after the bad news.
    His hand on my shoulder steadied me.
    Her words made it bearable.
  be looked after: |
    She brought soup and changed my sheets when I had flu.
    The neighbours left a meal on the step every night.
    roommate made me tea and tucked a blanket round me
    He nursed her through the fever.
    They made sure I ate and took my tablets.
    When I broke my leg and my friends did all my shopping.
    He fussed over me until I was back on my feet.
    I was so well cared for.
  be seen safely home: |
    He walked me to my door and waited till the light came on.
    She drove me home though it was miles out of her way.
    two girls i just met waited with me till my cab came
    The farmer took a lantern and saw her to her gate.
    My friend stayed on the phone until I was inside.
    When a colleague gave me a lift after I missed the last bus.
    The driver waited to make sure I got in.
    They wouldn't hear of me walking back alone.
  be taken in: |
    I had nowhere to go and she made up the spare bed.
    My mate let me have his sofa for three months.
    friend's family took me in when i got kicked out
    The cottagers gave the traveller supper and a place by the fire.
    They said stay as long as you need.
    When strangers opened their house to us after the flood.
    He handed me a key and said, this is your home now.
    We were stranded and a local couple put us up.
  be shown courtesy: |
    A teenager jumped up to give me his seat.
    She let me go ahead with my two items.
    a driver actually waved me out, thank you sir
    He held the gate and touched his hat to her.
    Someone kept the lift for me.
    When a young man stood aside and offered me his arm.
    They moved along so we could sit together.
    He was so polite, all pleases and after-yous.
  be given good advice: |
    She told me to get it in writing, and it saved me.
    He talked me out of a very stupid decision.
    best tip anyone ever gave me, thank you
    The old teacher's counsel served him all his life.
    My friend showed me exactly who to ask and what to say.
    When an older colleague steered me the right way.
    One sentence from her and I knew what to do.
    I'm so glad I listened to him.
  be thanked by someone: |
    A former pupil wrote to say I'd changed her life.
    He came back with a cake to say thanks.
    got a thank you card today and it made my week
    She pressed his hand and said she would never forget it.
    They mentioned me by name in the speech for all I'd done.
    When the family told me how much my help had meant.
    My neighbour left flowers for clearing her path.
    It's nice to be told you made a difference.
  be paid a compliment: |
    A stranger stopped me to say she loved my coat.
    He said it was the best meal he'd had all year.
    someone told me i have a lovely voice today
    She was told she danced beautifully, and glowed all evening.
    My teacher said I have a real gift.
    When someone I admire praised my work.
    Three people said the haircut suits me.
    She told me I light up a room.
  do someone a good turn: |
    I paid for the man behind me and his face was a picture.
    I carried an old lady's shopping home.
    gave blood today, feels good
    He left the firewood at the widow's door and went off whistling.
    I spent Saturday serving at the soup kitchen.
    When I helped a lost child find her mother.
    I found a wallet and got it back to its owner.
    We fixed up a bike for the boy next door.
  see a selfless act: |
    He took off his own coat and put it round the man on the bench.
    She gave a kidney to someone she'd never met.
    just watched a kid give his prize to the one who came last
    She went without so that the others might eat.
    A runner stopped short of the line to carry her rival.
    When I saw a boy step in front of a bully for a stranger.
    He spends every weekend driving the elderly to hospital for nothing.
    She gave up her place in the lifeboat.
  meet unlooked-for decency: |
    The grumpy man next door turned out to have been clearing my snow.
    I expected a lecture and she gave me a hug.
    scary looking biker just helped me with my pram, did not see that coming
    The miser, to everyone's wonder, forgave the debt.
    I'd dreaded meeting him and he was lovely.
    My rival was the first to congratulate me.
    The director remembered my name and asked after my mother.
    I dented his car and he only asked if I was all right.
  see someone act out of character: |
    My quiet uncle suddenly leapt on the table and sang.
    She's never late, and today she wandered in at noon without a word.
    dad just said he wants a tattoo?? who is this man
    It was so unlike him that they all stared.
    He's been like a different person this week.
    When my mildest friend swore at a waiter.
    The tightest man I know bought a round.
    I'd never have expected that from her.
  making amends: |
    We're putting things right between us.
    He has done his best to repair the damage.
    The bad blood is behind us now.
  receive an apology: |
    She came round and said she'd been wrong.
    He said sorry, with no buts.
    my school bully messaged to apologise after 15 years
    He begged her pardon, and she saw that he meant it.
    My friend wrote me a long letter owning what she did.
    When my father admitted he had treated me unfairly.
    There were flowers and a note saying "I was out of line".
    I finally got the apology I'd waited for.
  be forgiven by someone: |
    I said sorry and she just hugged me.
    He told me it was forgotten.
    she forgave me and i don't deserve it
    "We will say no more about it," said the old man, and held out his hand.
    They're giving me another chance.
    When my friend let it go after what I'd done.
    I confessed, and he wasn't even angry.
    She has never once held it against me.
  settle a quarrel: |
    We talked it out and shook hands.
    My friend and I are back to normal, thank goodness.
    we made up!! missed her so much
    The old enemies shared a drink and let it rest.
    We both admitted we'd been silly and laughed.
    When I was reconciled with my best friend after months.
    The neighbour and I have called a truce.
    We've cleared the air at last.
  stand up for oneself: |
    I told him not to speak to me like that, and my voice didn't shake.
    For once I said no and didn't explain.
    set a boundary today, go me
    She lifted her chin and refused.
    I looked the bully in the eye and he backed down.
    When I finally confronted the person who'd been walking over me.
    I asked for what I was owed and didn't leave until I got it.
    I held my ground against the lot of them.
  give in for peace: |
    I said fine, have it your way.
    It's easier to agree than to have the row.
    biting my tongue again for a quiet life
    He yielded, as he always did.
    I apologised though I wasn't wrong, just to end it.
    When I let her choose to avoid an argument.
    I swallowed what I wanted to say and nodded.
    We do it his way because it isn't worth the fight.
  dread a confrontation: |
    I have to tell my roommate to move out and I feel sick.
    I've been putting off this phone call for a week.
    gotta confront her tomorrow and i can't sleep
    He stood outside the door, unable to knock and say what he must.
    I keep rehearsing how to bring up the money.
    Tonight I have to admit what I did.
    My stomach turns at the thought of facing him.
    Someone has to break it to her, and it's me.
  plan to get even: |
    He's going to regret the day he crossed me.
    I'm keeping every receipt, and her turn will come.
    oh i will get him back for this
    She lay awake devising how to make them pay.
    Just wait till I see him.
    I know exactly how to wipe that smile off her face.
    Two can play at that game.
    I swore I'd have my revenge.
  be proved right at last: |
    The footage showed it wasn't me, and they all had to admit it.
    They laughed at my warning, and now they're asking my advice.
    called it two years ago, thank you very much
    The truth came out and her name was cleared.
    The missing money turned up exactly where I said.
    When the real culprit confessed and everyone knew I'd been honest.
    He had to concede I'd been right all along.
    The second opinion confirmed everything I'd been saying.
  see a wrongdoer get their due: |
    The man who pushed in was sent to the very back.
    The office bully has finally been sacked.
    guy who cut me off just got pulled over, karma
    The swindler was himself swindled, and the village rejoiced.
    Her lies caught up with her in front of everyone.
    When the cheat was found out and stripped of the prize.
    He got exactly what was coming to him.
    Serves her right, after what she did.
  see a wrongdoer get away with it: |
    He did it in front of everyone and nothing happened to him.
    She lied her way through and got promoted.
    no consequences for him as usual
    The guilty man dined out that very night, untouched.
    The bully got a quiet word and my son had to change schools.
    When the cheat kept the prize.
    His father made a phone call and it all went away.
    They know who did it and won't do a thing.
  misjudge a decent person: |
    I accused her of taking it and then found it in my coat.
    I thought he was rude, and he's deaf.
    been cold to her for months and she was the one defending me
    He had thought the worst of an honest man.
    I complained about the noise and learned his wife had just died.
    When I suspected the cleaner, who was entirely innocent.
    I'd written him off and he was nothing but kind.
    I was so wrong about her and I feel terrible.
  send a message to the wrong person: |
    I sent the text about my boss to my boss.
    I hit reply all.
    just sent "love you baby" to my landlord
    She saw whose name was at the top and went cold to her toes.
    That photo was meant for my wife, not the family chat.
    I wasn't on mute when I said it.
    I screenshotted her message and sent it straight back to her.
    My rant went to the entire parents' group.
  have a clothing slip in public: |
    I gave the whole talk with my fly open.
    My skirt was tucked into my tights all the way down the high street.
    trousers split at the gym, in front of everyone
    The wind took his wig off before the whole congregation.
    I came up from the dive and my trunks didn't.
    When I noticed at lunch that my top was inside out and see-through.
    I trailed toilet paper across the restaurant.
    A button flew off my blouse in the interview.
  offer an apology: |
    I'm so sorry, I should never have done that.
    Please forgive me, it was entirely my fault.
    i owe you an apology, i was out of order
    He hung his head and asked her pardon.
    I went round and told her I'd been wrong.
    There's no excuse for how I behaved.
    I hate that I hurt you and I want to put it right.
    I deeply regret what I said on Sunday.
  thank someone warmly: |
    I can't thank you enough for what you did.
    I don't know how I'll ever repay you.
    you're an absolute lifesaver, thank you thank you
    She clasped his hands and blessed him for his goodness.
    It meant more than you'll ever know.
    To the nurse who sat with me that night: I've never forgotten.
    We are so grateful to everyone who helped.
    I owe it all to you.
  resist a temptation to do wrong: |
    Nobody would have known, but I handed the money in.
    The answers were right there and I didn't look.
    had the perfect nasty comeback and kept it to myself, growth
    He could have lied, and he told the truth, and walked out taller.
    I pointed out that she'd undercharged me, and I'm glad I did.
    When I refused to join in though they all did.
    They offered me a cut to keep quiet and I said no.
    I did the right thing and I can look in the mirror.
