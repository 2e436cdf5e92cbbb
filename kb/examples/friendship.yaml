# Sentences in which each situation of friendship holds.
source: model-written
examples:
  friendship begins: |
    We started sharing a bench at lunch and it went from there.
    I think the woman from my evening class and I are going to be pals.
    Something like comradeship was growing between the two men.
  make a new friend: |
    I went in knowing nobody and came out with someone to get coffee with.
    made an actual friend at the gym today, as an adult!
    The girl at the next desk lent me a pen and we've been inseparable since.
    By the end of the voyage the two were firm companions.
    I've finally got a mate in this town.
    When I got to know my roommate and we grew close.
    Another mum from the playground and I have started meeting every week.
    He came home from camp with a new best buddy.
  hit it off: |
    Five minutes in, it felt as if we'd known each other for years.
    We like the same books, the same bands and the same terrible jokes.
    met my brother's flatmate and we just clicked
    They took to each other at once.
    We got on like a house on fire.
    I've never had such easy conversation with someone I'd only just met.
    Turns out we agree about absolutely everything.
    From the first handshake she and I were on one wavelength.
  be welcomed by a group: |
    They shuffled up to make room and poured me a glass.
    On my first night the choir treated me like an old member.
    new team added me to the chat and took me for lunch on day one
    The villagers drew the newcomer into their circle without a question.
    Everyone at the club came over to say hello and learn my name.
    I was a beginner and nobody made me feel like one.
    Within a week they were calling me one of the gang.
    His friends went out of their way to bring me into the conversation.
  find my people: |
    For the first time I'm in a room where nobody thinks I'm odd.
    These nerds are my nerds.
    took 30 years but i finally belong somewhere
    Among the players she was, at last, at home.
    I walked into that group and thought, oh, there you all are.
    I never fitted anywhere until I joined the band.
    This community has become my second family.
    Here I don't have to explain myself, because they're all like me.
  be invited along: |
    They asked if I wanted to come to the pub with them!
    An invitation with my name on it came through the door.
    the cool people from class asked me to the lake this weekend
    "You're coming too, aren't you?" she said, and he glowed.
    I'm on the guest list for her birthday dinner.
    My coworkers waved me over to join their table.
    When the older boys let me tag along for the first time.
    They had one spare ticket and thought of me.
  get on with the neighbours: |
    Next door came round with a pie the day we moved in.
    We chat over the fence most evenings and swap tomatoes.
    my upstairs neighbour waters my plants and leaves me soup, love this building
    The whole lane was in and out of each other's kitchens.
    We couldn't ask for nicer people on either side.
    My flatmate and I have never had a cross word.
    The man opposite puts our bins out and we feed his cat.
    Our street has a barbecue every summer and everyone comes.
  be taken under a wing: |
    An older colleague showed me how everything worked and who to ask.
    She introduced me to everybody and made sure I never ate alone.
    a final year basically adopted me in my first week
    The old foreman took the lad in hand and taught him the trade.
    He spent his own lunch breaks bringing me up to speed.
    I was lost until one of the regulars started looking out for me.
    My mentor opened every door she could for me.
    A veteran on the team showed me the ropes.
  time with friends: |
    Good company all weekend.
    Nothing beats a few hours with this lot.
    We went for a long walk, just the old crowd.
  hang out with friends: |
    Spent the afternoon on the grass with my mates doing absolutely nothing.
    The girls came over and we lay about eating crisps and chatting.
    just vibing with my best friends, good day
    They idled the day away together on the harbour wall.
    Had a few friends round and it was so easy.
    We sat on his porch with a couple of beers till the sun went.
    When my friends and I wandered round town all Saturday.
    A lazy day at my buddy's place was just what I needed.
  night out with friends: |
    We danced until they turned the lights on.
    Three bars, one kebab and the best people I know.
    last night with the girls was unreal
    They rolled home at dawn, arm in arm and singing.
    Went out for one drink with the lads and had the night of the year.
    My feet hurt and my voice is gone, thanks for a brilliant evening, you lot.
    When we all went clubbing after the last exam.
    Cocktails with my crew on a rooftop, what more could you want?
  meal with friends: |
    Eight of us round a tiny table, sharing everything.
    Brunch with my besties turned into a four-hour affair.
    tacos with the gang, heart and belly full
    The friends sat long over the cheese and the last of the wine.
    Everyone brought a dish and we ate in the garden.
    Had a lovely lunch with two old workmates.
    My pals cooked and I washed up and we never stopped talking.
    When my friends and I had a picnic by the river.
  trip with friends: |
    Five of us, one van and a week of coast road.
    We rented a cabin with our oldest friends and swam every morning.
    girls trip was everything
    The four companions tramped the hills by day and sang round the fire by night.
    Just back from a weekend away with the boys and my face aches from grinning.
    When my classmates and I went camping on the island.
    Backpacking with my best mate was the time of my life.
    We shared one tent, got lost twice and I'd do it all again.
  catch up with a friend: |
    Two coffees and six months of news with my old roommate.
    So good to see you today and hear everything!
    long overdue natter with my bestie
    They had a year's gossip to get through and did it justice.
    Met a pal after work and we filled each other in on life.
    We finally found a free evening and swapped all our stories.
    An hour on the phone with my friend set me right up.
    Had a proper catch-up with a mate from my old job.
  talk for hours: |
    We looked up and it was four in the morning.
    The café closed around us and we carried on in the car park.
    six hour phone call and we still weren't done
    They talked until the candle was a stub.
    We covered love, death and biscuits before sunrise.
    I only dropped in for a minute and we were still chatting at midnight.
    She and I never run out of things to say.
    We sat on the kitchen floor putting the world to rights all night.
  laugh together: |
    We laughed till we couldn't breathe.
    One look from her and we were both helpless with giggles.
    my stomach hurts from cackling with these idiots
    The two old men wheezed and wiped their eyes.
    Somebody said "spoon" and the whole table lost it again.
    We had to pull the car over, we were howling so much.
    When my friend and I got the giggles in the library.
    Nobody cracks me up like my mates do.
  games with friends: |
    Board games till one, and I finally won a round.
    We murdered every ballad on the karaoke machine and had a ball.
    sleepover with pizza and three bad movies, perfect
    The friends played cards for matchsticks, cheating cheerfully.
    Our quiz team came last and had the most fun.
    Online with the squad all evening, just like every Friday.
    Charades at my friend's got gloriously out of hand.
    We had a kickabout in the park with the old gang.
  meet an old friend again: |
    I hadn't seen her in twenty years and we ran at each other.
    Had a drink with my best mate from primary school, both of us grey now.
    reunited with my college roomie after a decade
    The two old comrades gripped each other's arms and could not speak.
    When I met my childhood friend again after a long separation.
    The old gang was together for the first time since we were twenty.
    He still has the same laugh after all this time.
    We finally met up again, fifteen years and four kids later.
  pick up where we left off: |
    Ten years apart and within a minute it was as if we'd never stopped.
    We slid straight back into the same old jokes.
    doesn't matter how long it's been, it's always the same with her
    They fell into step as though they had parted yesterday.
    There wasn't a second of awkwardness after all that time.
    It was just like old times.
    We only meet every few years and nothing ever changes between us.
    He finished a story he'd started in 2009 and I knew just where we were.
  attend a class reunion: |
    Thirty years on, the class of '94 filled the old gym.
    So many faces I knew behind the name badges last night.
    school reunion was actually lovely, everyone's bald
    The old pupils gathered and sang the school song once more.
    We toured our old classrooms and found our initials on a desk.
    Half my graduating year turned up, and our form teacher too.
    When I went back for the alumni weekend and saw my classmates.
    Our nursing cohort met up for our twenty-fifth.
  friend comes to stay: |
    My best friend is on my sofa for a whole week!
    An old mate flew in and I got to show him my city.
    she's here she's here, bestie has landed
    His friend arrived by the evening coach and the house woke up.
    We've had our pals from up north staying and it's been a treat.
    When my pen friend came to spend the summer with us.
    My buddy is back in town and crashing at mine.
    Having you here these few days has been the best.
  bump into a friend: |
    Who should be in the next seat on the plane but my old flatmate!
    I turned a corner abroad and walked straight into a school friend.
    ran into my bestie from camp in the cereal aisle, what are the odds
    Someone called her name across the market, and it was her old companion.
    When I unexpectedly came across a classmate at the station.
    The new dentist turned out to be my pal from kindergarten.
    Of all the people to meet on top of a mountain!
    A tap on the shoulder, and there was a mate I'd not seen for years.
  hear from an old friend: |
    Out of the blue, a message from someone I shared a desk with in 1998.
    A postcard came from my old travelling companion.
    my childhood best friend just found me online!!
    After eleven years of silence, there was his friend's voice on the line.
    When I got a long letter from a friend I thought had forgotten me.
    She emailed to say she'd been thinking of me, after all this time.
    An old army buddy tracked down my number and rang.
    Guess who got back in touch today?
  be thrown a party: |
    I switched on the light and thirty people jumped out.
    I thought we were going for a quiet pizza, but everyone I know was there.
    they planned a whole party behind my back and i had no clue
    She opened the door on balloons, a banner and all her friends.
    My mates secretly hired the back room for my fortieth.
    When my classmates sprang a celebration on me.
    The "meeting" turned out to be cake and streamers for me.
    They'd been plotting it for months and I never suspected a thing.
  friends remember my birthday: |
    Woke up to forty messages and a cake on my desk.
    I hadn't told anyone the date, but they all knew and sang.
    friends called at midnight to be first to say happy birthday
    Her friends had not forgotten, and the mat was covered in cards.
    My housemates baked me a lopsided cake with candles.
    Even my pal overseas remembered the day.
    It's my birthday and my phone hasn't stopped.
    Thank you all for the birthday wishes, I'm so touched.
  present from a friend: |
    She found the out-of-print book I mentioned once and wrapped it up for me.
    My mate knitted me a scarf in my team's colours.
    bestie sent me a parcel for no reason
    He unwrapped his friend's gift and found the very knife he had admired.
    My friends clubbed together and got me a guitar.
    When my friend brought me back a necklace from her travels.
    He made me a photo book of all our trips.
    A pal left flowers and chocolate on my doorstep.
  friend has good news: |
    My best friend is having a baby!
    He rang to say he got the job and I whooped in the street.
    my girl is ENGAGED
    She read her friend's news twice and clapped her hands.
    My mate's scan came back clear.
    Our friends finally got the keys to their own place.
    When I heard that my closest friend had been accepted.
    Two of my favourite people got married today.
  be asked to stand at a wedding: |
    She wants me as her maid of honour!
    He asked me to be best man and I had to look away for a second.
    opened the box and it said will you be my bridesmaid
    Of all his friends, it was to the quiet one that he gave the rings to hold.
    They'd like me to give the toast on their big day.
    My oldest friends have chosen me as their witness.
    I'm going to be a groomsman for my college roommate.
    They've asked me to do a reading at the ceremony.
  plan to see friends: |
    Seeing the girls on Saturday and it can't come soon enough.
    We've finally got a date in the diary for the whole gang.
    two weeks till i see my best friend!!
    He looked forward all week to Friday and his old companions.
    The cottage is booked and all six of us are going.
    Tomorrow I get to have lunch with my oldest pal.
    The group chat is buzzing about next month's get-together.
    My buddy lands on Thursday and we have so much planned.
  loyal friendship: |
    I have friends who would do anything for me.
    She has been a true friend in every way.
    You don't find many mates as solid as him.
  friend covers for me: |
    She told the teacher I was at the nurse, and saved my skin.
    My mate took my shift and never let on why.
    he said it was his fault so i wouldn't get fired, what a friend
    His companion swore they had been together all evening.
    My friend signed me in when I overslept.
    When my pal took the punishment that should have been mine.
    She kept the boss talking until I'd slipped back to my desk.
    My roommate fielded my mother's calls all weekend for me.
  lifelong friendship: |
    We met in the sandpit and we're both seventy now.
    Forty years, three countries and she's still the first person I ring.
    friends since we were four and still going
    They had shared a desk, a war and a garden fence.
    He's been the brother I never had since first grade.
    We've seen each other through weddings, divorces and funerals.
    I can't remember a time before she was my friend.
    Half a century of Friday pints with the same mate.
  be accepted as I am: |
    I told them the worst thing about me and nothing changed.
    With her I never have to put on a face.
    my friends love me weird and all
    They took him as he was, stammer and all.
    I came out to my mates and they just asked whose round it was.
    I can turn up in pyjamas and a foul mood and still be wanted.
    Nobody in this group has ever tried to fix me.
    He has never once judged me.
  be understood: |
    She knew something was wrong from one word of my text.
    I didn't have to explain, he just got it.
    finally someone who gets me
    One glance, and her friend knew all she meant.
    He put into words exactly what I'd been feeling.
    My best friend can read me like a book.
    For once somebody saw why it mattered to me.
    We can sit in silence and she knows what I'm thinking.
  be believed in: |
    She told me I'd get in long before I thought so myself.
    My friends bought the first ten copies and said there'd be thousands more.
    he keeps saying you've got this and i'm starting to think i do
    Her old teacher had never doubted she would do it.
    They stood at mile twenty with my name on a banner.
    When everyone else laughed at the idea, my mate said go for it.
    My coach saw something in me that I couldn't.
    You always had faith in me.
  help from a friend: |
    My friends got me through that winter.
    A mate sorted it all out for me.
    I don't know what I'd have done without my pals.
  friend listens: |
    She let me go on for two hours and never looked at her phone.
    He didn't try to fix it, he just heard me out.
    thanks for letting me rant last night
    Her friend sat quietly until the whole story was told.
    I rang my mate at midnight and he said, take your time.
    When I could talk it all through with a friend who paid attention.
    She put the kettle on and said, start from the beginning.
    My buddy is always ready to lend an ear.
  friend cheers me up: |
    She turned up with ice cream and had me laughing in ten minutes.
    My mate dragged me out bowling and I forgot to be miserable.
    bestie sent me 40 dog videos and honestly it worked
    His friend clowned until he had to smile.
    I went round in pieces and came home humming.
    They wouldn't let me mope, and I feel human again.
    One silly voice note from him turned my day around.
    My friends took my mind off it for a whole evening.
  friend checks on me: |
    She's texted every morning since the funeral just to ask how I am.
    He noticed I'd gone quiet and rang.
    "home safe?" from my friends every single time
    Her friend looked in each evening on some pretext or other.
    My mate knocked because he hadn't seen me all week.
    A friend remembered my appointment and asked how it went.
    I missed one class and two people messaged to see if I was all right.
    She asked how I was, and then asked how I really was.
  help a friend in need: |
    I sat with her all night and by morning she could smile.
    We got him moved in a day, and it felt good to be useful.
    drove my bestie to her appointment and held her hand, that's what friends are for
    He gave his friend the coat and half of what he had.
    I was able to lend my mate enough to get by.
    When I coached my friend through her resit.
    I've been cooking for a pal who's just out of hospital.
    Glad I could be there when he needed someone.
  false friendship: |
    Some friend she turned out to be.
    I'd have done anything for him and he did that to me.
    With friends like these, who needs enemies?
  friend goes after my partner: |
    My best friend has been sending my boyfriend late-night selfies.
    He waited until I was out of town and asked my girlfriend out.
    my so called bestie was all over my man last night
    Her closest companion had set her cap at her fiancé.
    My mate started seeing my ex a week after we split.
    She sat on my husband's lap at my own party.
    When my friend tried to kiss my girlfriend.
    I told her I liked him, so she went and got him.
  friend does not repay: |
    I lent him five hundred in March and he's just booked a holiday.
    She changes the subject whenever I mention the money.
    still waiting on my friend to pay me for those tickets from last year
    His friend had borrowed the sum and conveniently forgotten it.
    My mate always says he'll get the next one and never does.
    I covered her rent and haven't seen a cent.
    When a friend denied ever borrowing from me.
    Six reminders and he still hasn't sent his share.
  friend stays silent: |
    They tore into me and my best friend studied her shoes.
    He knew the truth and didn't say a word for me.
    not one of my friends spoke up
    She looked to her companion for help, and he looked away.
    My mates just stood there while I was called a liar.
    She told me afterwards she agreed with me, but in the room, nothing.
    When my friend let them mock me and kept quiet.
    Twelve people in that chat and nobody took my part.
  thoughtless friend: |
    It never crosses her mind how it affects me.
    My mate just doesn't think about anyone else.
    He made other plans and didn't bother telling me.
  friend ditches me: |
    I came back from the toilet and they'd all gone on to another bar.
    She met some guy and left me to get home alone.
    friends drove off without me, nice
    His companions slipped away and left him at the fair.
    My mate dropped me the second cooler people arrived.
    I knew nobody at the party and she vanished in five minutes.
    When my friends went ahead and didn't wait as agreed.
    They took the last taxi and left me on the kerb.
  friend copies me: |
    I cut my hair and a week later she had the same cut.
    He's bought my jacket, my bike and now he's taken up my hobby.
    she took my baby name. MY baby name
    Whatever she wore on Monday, her friend wore on Friday.
    My mate tells my stories as if they happened to him.
    She announced her engagement at my engagement party.
    I can't have one thing without her getting it too.
    My friend has redone her whole flat to look like mine.
  friend gets drunk and nasty: |
    Six pints in, my mate started insulting everyone at the table.
    She threw up in my car and then called me a cow.
    babysitting my wasted friend while he picks fights, again
    In drink his companion turned foul-mouthed and mean.
    My friend got hammered and screamed at the bride.
    When my pal drank himself sick and swung at me.
    She gets vicious after a bottle of wine.
    We were thrown out because my buddy was plastered and groping people.
  friend shows an ugly side: |
    I heard how my friend talks about immigrants and I can't unhear it.
    He laughed as he told me how he'd conned his own gran.
    ten years of friendship and i never knew she was this cruel
    She saw her companion kick the beggar's cup, and saw him anew.
    My mate boasted about what he does to his girlfriend.
    When a close friend sneered at a disabled waiter.
    The things he posts now turn my stomach.
    I lost all respect for her when she mocked that child.
  quarrel between friends: |
    Things have been tense in our group since the holiday.
    Two of my mates nearly came to blows.
    There were sharp words among the friends that night.
  fall out with a friend: |
    My best friend and I had a huge fight over the rent.
    We both said awful things and she stormed out.
    just had a massive row with my oldest mate
    The two friends quarrelled bitterly and parted at the crossroads.
    When I argued with a close friend over something trivial.
    He called me selfish, I called him worse, and that was the evening.
    We've been at daggers drawn since the trip.
    My pal and I ended up shouting in the street.
  friend is cross with me: |
    She's giving me one-word answers and I don't know what I did.
    He still hasn't forgiven me for missing his party.
    i think my best friend is mad at me
    Her friend's manner had been frosty since Tuesday.
    My mate says he needs some time before he can talk to me.
    She said "it's fine" in the voice that means it isn't.
    When my friend took offence at something I said.
    I've upset him somehow and he won't sit by me.
  be caught between friends: |
    They've fallen out and each wants me to drop the other.
    I'm the go-between for two people who won't speak.
    whichever one i invite the other will hate me
    Loyal to both, he could please neither.
    She says if I see him I'm no friend of hers.
    Since their breakup I get both sides every night.
    When my two best friends asked me to say who was right.
    I'm stuck in the middle of their feud.
  be pressured by friends: |
    They kept chanting until I drank it.
    I only took the cigarette because everyone was watching.
    didn't want to go but they wouldn't drop it so here i am
    Not to be thought a coward, he followed them over the wall.
    My mates said I was boring, so I gave in.
    I laughed along because I wanted to stay in the group.
    When my friends talked me into skipping class.
    I spent money I don't have just to keep up with them.
  be outshone by friends: |
    All my friends have houses and I have a shelf in a shared fridge.
    Next to her, nobody even notices I'm there.
    everyone's getting promoted and married and i'm just here
    He had always been the plain friend of a brilliant man.
    My mates all got firsts and I scraped through.
    I scroll through their lives and mine looks like nothing.
    Whatever I do, she's already done it better.
    At the reunion everyone had achieved something but me.
  being left out: |
    I always seem to be on the edge of things.
    There's an inner circle and I'm not in it.
    Nobody thought to include him.
  not be invited: |
    The whole office got an invitation except me.
    I found out about the wedding from the photos.
    guess my invite got lost in the post
    Cards went to every house in the lane but hers.
    She handed them out in class and skipped my desk.
    When my friend had a party and didn't ask me.
    They said numbers were tight, and then eighty people went.
    I've been taken off the guest list.
  friends meet without me: |
    Just saw pictures of them all at the beach, and nobody told me.
    There's a second group chat, and I'm not in it.
    love finding out my friends went to dinner from their stories
    Through the café window she saw the three of them, laughing.
    They said they were staying in, then went out together.
    Everyone was talking about a weekend I knew nothing of.
    When my friends planned a trip and left me out.
    They booked a table for five, and there are six of us.
    They stop discussing their plans when I walk up.
    The others formed a team and shut me out of it.
  birthday is forgotten: |
    It's my birthday and my phone hasn't made a sound.
    The only card I got was from the dentist.
    11pm and not one person has remembered what day it is
    She turned sixteen and nobody in the house noticed.
    I organise everyone else's cake, and mine went by without a word.
    Even my best friend didn't text on the day.
    When my whole family overlooked my twenty-first.
    I bought myself a cupcake and lit the candle alone.
  nobody comes to my party: |
    I made food for twenty and not one person came.
    The cancellations trickled in until there was no one left.
    sat at a table for twelve by myself for an hour
    The boy waited in his paper hat, but the bell never rang.
    I invited the whole class and nobody showed.
    At ten I put the untouched cake back in the fridge.
    Thirty said yes to my housewarming and the flat stayed empty.
    When I held a leaving do and drank alone.
  be picked last: |
    The captains argued over who had to have me.
    I was the only one left against the wall again.
    everyone paired up and i got the teacher
    One by one the names were called until he stood alone.
    They groaned when I was put on their side.
    No group wanted me for the project.
    In games I was always the leftover.
    They chose the kid with a broken arm before me.
  be unfriended: |
    I went to message her and found I'd been blocked.
    They removed me from the group without a word.
    oh she unfollowed me, ten years and that's it
    His name had vanished from her list of friends.
    My old mate has deleted me on everything.
    It says "add friend" on his page now.
    I've been booted from our server.
    She's untagged every photo of us and cut me off online.
  be replaced as a friend: |
    She does all our things with the new girl now.
    Since he met that crowd I only hear from him when they're busy.
    she just called someone else her best friend
    Another boy sat in his old place at his friend's side.
    I've been swapped for her work friends.
    My spot on the annual trip went to someone new.
    When my closest friend found somebody she liked better.
    I'm the backup these days.
  be the odd one out: |
    They all had in-jokes and I just smiled at my drink.
    Two couples and me, all evening.
    i don't fit in here at all
    Among those easy, well-dressed people he was a creature apart.
    I was the only one who hadn't been to university, and it showed.
    I trail behind when the pavement's only wide enough for three.
    Even with my own friends I feel like a visitor.
    Everyone at the table spoke a language I couldn't follow.
  be shunned by the group: |
    When I sat down, they all picked up their trays and moved.
    Nobody in the class has spoken to me for a month.
    the whole team acts like i don't exist
    The village turned its back on her.
    The room goes silent whenever I come in.
    They've all agreed not to have anything to do with me.
    Since I complained, not one colleague will eat with me.
    He was sent to Coventry by the entire shift.
  friendship fades: |
    It isn't what it used to be between us.
    One by one my friends have slipped out of my life.
    The old crowd has thinned to nothing.
  friend moves away: |
    My best friend is leaving for the other side of the world.
    I helped load her van and then stood in the empty street.
    my only friend here just took a job six hours away
    The house next door, where his playmate had lived, stood empty.
    When my closest friend transferred to another school.
    He's emigrating in May, so no more Thursday pints.
    She won't be two doors down any more.
    All my mates have left town.
  say goodbye to friends: |
    We hugged on the platform and none of us wanted to let go first.
    Last night in the flat with these people.
    said bye to my friends today and cried the whole way to the airport
    They shook hands at the gate, knowing they would not meet again.
    When camp ended and we all went off in different buses.
    I'm leaving behind the best friends I ever had.
    We had one final round and then it was time.
    I waved until I couldn't see my mates any more.
  drift apart: |
    We used to talk every day and now it's a birthday text.
    No row, we just stopped ringing.
    weird how someone who knew everything about you becomes a stranger
    Their letters grew shorter, then rarer, then ceased.
    We met for coffee and had nothing left to say.
    I don't even know where she lives now.
    We keep saying we must meet up and never do.
    He and I lost touch after college.
  friendship ends: |
    She told me she doesn't want me in her life any more.
    Fifteen years of friendship, finished in one text.
    lost my best friend today and she's not even dead
    He returned the borrowed books, and that was the end of them.
    We're not friends now and we won't be again.
    When my closest friend broke with me for good.
    I deleted his number, as there's no coming back from this.
    Nobody tells you a friend breakup hurts this much.
  miss a friend: |
    I keep seeing things I want to tell her about.
    Fridays aren't the same without him.
    wish my best friend was here rn
    She often thought of her old companion and their walks.
    I'd give a lot for one of our long chats.
    It's been a year and I still look for you at our table.
    Nobody here makes me laugh like my mate back home.
    I miss my friends so much.
  friend is in trouble: |
    My best friend rang at 2 a.m. and could hardly speak for crying.
    He's lost his job and his marriage in a month and I can't fix it.
    watching my friend fall apart and i can't do anything
    She saw how thin and hollow-eyed her friend had grown.
    My mate is sleeping in his car.
    When my friend told me how bad things were at home.
    She's going through hell and still tries to smile for me.
    My pal has sunk so low he won't leave his bed.
  drop a bad friend: |
    I finally blocked her and I've never slept better.
    I stopped answering his put-downs and life got lighter.
    cut out the toxic friend, best decision this year
    She walked away from that circle and breathed freely.
    No more drama now that I've ended that friendship.
    I told him we were done, and a weight came off.
    A year without those so-called mates and I like myself again.
    I left the group chat and it's so peaceful.
  wronging a friend: |
    I've been a rotten friend lately.
    She deserved better from me.
    I treated my best mate shabbily and I know it.
  fail a friend: |
    She rang three times that night and I let it go to voicemail.
    I said I'd be at his opening and I stayed home.
    my friend needed me and i was too wrapped up in myself
    He had not once visited his friend in the hospital.
    I never noticed how much she was struggling.
    When I forgot to turn up to help my friend move.
    He was counting on my reference and I didn't send it.
    I should have been there for her.
  betray a friend: |
    I went out with the boy my best friend loved.
    I gave them his name to save myself.
    i sided with them against my own best friend
    She had sold her companion for a place among the popular girls.
    I applied for the job my mate told me about in confidence, and got it.
    When I pretended not to know my friend in front of the others.
    He trusted me and I went behind his back.
    I joined in when they were ripping her apart.
  friend steals from me: |
    The cash went from my drawer the night my mate stayed over.
    I saw my missing earrings in my best friend's bathroom.
    my own friend used my card, wow
    His companion had been dipping into his purse for months.
    She took my tablet and sold it.
    When I caught a friend with his hand in my bag.
    My buddy talked me into investing and pocketed the lot.
    I let her stay and she left with my grandmother's ring.
  friend refuses a favour: |
    I've helped her move three times and she won't give me one lift.
    I asked my mate for twenty till Friday and he said no.
    asked five friends for help and suddenly everyone's busy
    He applied to his oldest friend and was politely refused.
    She wouldn't even lend me her notes.
    When my friend declined to put me up for one night.
    The one time I ask for something, he can't be bothered.
    My pal said feeding my cat was too much to ask.
  friendship is one-sided: |
    If I didn't text first we'd never speak.
    I know all about her life and she hasn't asked about mine in a year.
    stopped reaching out to see who would notice. nobody did
    He did all the visiting and all the remembering.
    It's always me who drives, plans and pays.
    I'm her therapist, but she's gone when I need to talk.
    I put in everything and get crumbs back from my friends.
    He'd never cross the road for me as I would for him.
  friend posts about me: |
    She put up the one photo I begged her to delete.
    My mate filmed me being sick and shared it with everyone.
    my friend screenshotted our private chat and put it on her story
    By morning her friend had shown the clip to the whole school.
    He tagged me in that video and now my boss has seen it.
    She announced my pregnancy online before I could.
    My so-called friend wrote a whole thread about my breakup.
    When a friend uploaded pictures of me asleep and drooling.
  friend is in danger: |
    My friend went under and didn't come up.
    We got a call that our mate's been in a crash.
    my friend texted goodbye and now she's not picking up
    He saw his companion slip and slide towards the edge.
    She got into a stranger's car and her phone is off.
    When my friend collapsed on the trail, miles from help.
    My buddy is still inside the building.
    Our pal never got back from the club last night.
  friend speaks well of me: |
    I overheard her telling them I'm the kindest person she knows.
    In his speech he said he wouldn't be here without me.
    she called me her best friend today
    It came back to him that his friend had praised him to everyone.
    My mate told his parents I'm the one he can always rely on.
    Apparently she sings my praises when I'm not around.
    My friend wrote that I make every room warmer.
    He introduced me as the best man he's ever known.
  friend thinks of me: |
    She saw a mug with a frog on it and had to get it for me.
    He remembered I don't eat nuts and made a separate batch.
    friend sent me a song because it reminded her of me
    Her friend had saved her the corner piece, as always.
    My mate cut out an article he knew I'd like.
    She texted good luck for a meeting I'd mentioned weeks ago.
    They picked the café with the ramp without my asking.
    He brought me back a pebble from the beach I love.
  reminisce with friends: |
    We went through all the old stories from our first flat.
    "Remember the night we missed the last ferry?" and we were off.
    me and the boys talking about the old days, take me back
    The two old friends sat recalling summers fifty years gone.
    Someone put on our song from school and we were all seventeen again.
    We dug out the yearbook and went through it face by face.
    We walked past our old haunt and swapped memories till dark.
    How young we were, she said, and how we laughed.
  everyone comes to my party: |
    I made food for twenty and thirty came.
    Every single person I invited showed up.
    house was packed with people i love last night
    The boy waited in his paper hat, and the bell rang and rang.
    I thought nobody would bother, but there weren't enough chairs.
    Friends came from three cities for my fortieth.
    The whole class turned out for my birthday.
    I looked round the room and they were all there for me.
  be given a send-off: |
    They all came to the station with a banner to see me go.
    My leaving card had so many messages they added pages.
    last day and my friends made me a video, i'm a puddle
    The whole street turned out to wish her well on her way.
    The team threw me a farewell dinner with speeches.
    They gave me a scrapbook to take to my new life.
    When my classmates sang for me before I moved.
    My mates lined the corridor and clapped me out.
  see a friend's hard work pay off: |
    I watched her study every night for six years, and today she qualified.
    My mate's novel is in the shop window, after forty rejections.
    my best friend is one year sober today, look at him go
    He stood at the back and watched his friend take the prize she had earned.
    She started with one market stall and just opened her own shop.
    I was at the finish line when my pal completed his first marathon.
    That's my friend up there on that stage!
    Nobody has worked harder for it than my old roommate, and she's done it.
  friend pays me back: |
    I lent him five hundred in March and he returned every penny.
    She sent her share before I'd even asked.
    friend paid me back early and threw in a bottle of wine
    On the promised day his friend laid the money on the table.
    I'd forgotten the loan, but my mate hadn't.
    She brought my car back washed and with a full tank.
    He's repaid a bit each month, just as he said.
    My pal always settles up the same night.
  have no friends nearby: |
    I've lived here two years and have nobody to get a coffee with.
    I had no one to put down as my emergency contact.
    another weekend without speaking to a single person
    He knew not a soul in the whole city.
    I got good news and had nobody to tell.
    Everyone already has their friends and doesn't need another.
    I eat lunch in my car so no one sees I'm on my own.
    When I moved to a new town and spent every evening alone.
  walk into a room of strangers: |
    I won't know a single person at this party.
    I've been sitting in the car outside for ten minutes working up to going in.
    first meetup tonight, what if nobody talks to me
    She paused at the door, her mouth dry, all those unknown faces beyond it.
    My one friend has dropped out, so I have to go in alone.
    I've been rehearsing how to say hello all day.
    Tomorrow I have to mingle with two hundred people I've never met.
    My palms were wet as I looked for somewhere to stand.
  begrudge a friend's luck: |
    I said congratulations, but why is it always her?
    My mate's parents just bought him the flat I've been saving ten years for.
    smiling through my friend's news and dying a bit inside
    He looked at his friend's fine house and wanted it for himself.
    She got the part I wanted without even trying.
    I had to mute his holiday photos.
    It should have been me holding that baby.
    When my friend won the scholarship and I couldn't bring myself to clap.
  hand a friend the keys: |
    She's had a key to my flat for years and I've never thought twice.
    I left the house, the dog and the car with my mate for a month.
    my best friend knows all my passwords
    He put his affairs in his friend's hands and sailed with an easy mind.
    She's the name I write down for emergencies.
    Here's the spare, let yourself in whenever you like.
    He's the only one I'd leave my kids with.
    I gave my pal my bank card and PIN while I was in hospital.
