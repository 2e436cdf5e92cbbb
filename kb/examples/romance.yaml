# Sentences in which each situation of romance holds.
source: model-written
examples:
  budding romance: |
    Something is starting between me and the man from the bookshop.
    We've been texting nonstop and I keep grinning at my phone.
    That spring they began finding reasons to walk the same way.
  have a crush: |
    I take the long way to the printer just to pass his desk.
    My cheeks burn whenever she says my name.
    ok i like him. like LIKE him
    He had written her initials all down the margin.
    I can't stop thinking about the girl from chemistry.
    I've bought six coffees this week because of that barista's smile.
    When I was fourteen and sweet on the boy next door.
    My stomach flips every time they walk in.
  crush notices me: |
    He knows my name!
    The girl I've liked all year sat next to me on purpose.
    MY CRUSH JUST REPLIED TO MY STORY
    She glanced back over her shoulder and smiled, and it was at him.
    The guy I fancy said he liked my jacket.
    When the boy I adored from afar came over to talk.
    She messaged first, I repeat, she messaged first.
    He winked at me in the corridor and I floated to class.
  eyes meet: |
    I looked up from my book and he was looking too, and neither of us stopped.
    Across the crowded room their glances caught and held.
    locked eyes with someone on the train and forgot my stop
    The moment she walked in, everyone else went out of focus.
    Our hands brushed and it was like a current.
    I knew the second I saw him.
    There was a spark before either of us had said a word.
    He saw her at the well and was lost.
  swap numbers: |
    She wrote her number on my coffee cup.
    He handed me his phone and said, put yourself in there.
    matched with the cute one and we're already chatting
    They parted at the corner, each with the other's address.
    I left the party with her digits on my hand!
    The guy from the bar asked if he could call me.
    We traded details before the plane landed and he's already texted.
    I asked for her number and she actually gave it to me.
  be asked out: |
    He finally asked if I'd like to get dinner on Friday!
    She said, so when are you taking me to that film?
    guess who has a prom date
    Blushing, the young man begged the pleasure of taking her to the dance.
    I asked her for a drink and she said she'd love to.
    When the boy I liked invited me to the cinema.
    There was a note in my locker saying "coffee, just us?"
    She wants to go out with me!
  feelings are returned: |
    I told her how I felt and she said, me too, for ages.
    It turns out he's been in love with me the whole time.
    SHE LIKES ME BACK
    He had not dared to hope, yet she loved him too.
    I confessed and he said he'd been trying to say the same thing.
    When I learned that the girl I cared for cared for me.
    All those months I thought it was only me, and it wasn't.
    We both blurted it out at once.
  meet someone special: |
    I've met somebody, Mum, and this one's different.
    At fifty-eight I've found the person I was looking for.
    i think he might be the one
    That was the summer she met the man she would marry.
    I wasn't even looking and along she came.
    There's someone new in my life and he's wonderful.
    When I first got to know the woman who is now my wife.
    I never believed in soulmates until last month.
  fall in love: |
    Somewhere between the first coffee and the first snow, I lost my heart.
    I'm completely gone on her.
    so this is what all the songs are about
    Day by day he grew dearer, until she could not imagine life without him.
    I watched him burn the toast and realised I adored him.
    When I fell for someone for the first time and the whole world shone.
    We're mad about each other.
    I'm head over heels and I don't care who knows.
  have a secret admirer: |
    Someone keeps leaving a rose on my bike.
    A valentine came with no name, just a question mark.
    who put this poem in my locker??
    Each morning she found an unsigned note under her door.
    Chocolates arrived at work from "someone who thinks you're lovely".
    Apparently somebody in the office is sweet on me and won't say who.
    When I got an anonymous love letter at school.
    A mystery person paid for my coffee and drew a heart on the cup.
  date ahead: |
    He's picking me up at seven and I've tried on everything I own.
    Dinner with her tomorrow, and I can't stop smiling.
    date tonight!! hair done, nails done
    He polished his shoes twice and counted the hours till he would see her.
    I've booked the little place by the river for us on Friday.
    Two more hours until I see him again.
    We're going skating on Saturday, just the two of us.
    I've planned the whole evening and she's going to love it.
  first date nerves: |
    I'm outside the restaurant and my hands won't stop shaking.
    What if we meet and have nothing to say?
    first date in six years in an hour, might throw up
    She checked her teeth a third time and watched the door for a stranger with a red scarf.
    I haven't eaten all day because I'm meeting him tonight for the first time.
    I've sweated through one shirt and she's not even here yet.
    My sister's set me up with someone and my stomach is in knots.
    I keep thinking he'll take one look and leave.
  work up to asking: |
    Tomorrow I'm going to tell her, if my voice works.
    I've typed "do you want to get a drink" and deleted it nine times.
    ok today's the day i ask him, deep breaths
    He walked past her gate three times, rehearsing.
    I have to say how I feel before she leaves, and my heart is hammering.
    My thumb has been hovering over send for ten minutes.
    When I was about to ask a girl to dance for the first time.
    It could wreck the friendship, but I'm going to tell him.
  wait for a text back: |
    He's been typing for two minutes.
    I keep checking my phone to see if she's answered.
    sent the risky text, now we wait
    She sat by the telephone all evening in case he rang.
    He said he'd call after our date, and I jump at every buzz.
    It's been three hours, so is she busy or not interested?
    I've taken my phone into the shower in case he replies.
    Any minute now I'll know whether she wants to see me again.
  date goes well: |
    We met for one drink and closed the place.
    He's already asked when he can see me again.
    best first date ever, we talked for five hours
    They walked the long way to her door to make the evening last.
    She laughed at my jokes and stole my chips, and we're on for Sunday.
    I came home from dinner with him and danced round the kitchen.
    He looked even better than his photos and the conversation never stopped.
    There was definitely a spark last night.
  first kiss: |
    He leaned in at the bus stop and it finally happened.
    She kissed me, and I forgot how to stand.
    WE KISSED
    Under the lime trees their lips met for the first time.
    I remember being fifteen and kissed behind the sports hall.
    After months of almost, we did, right there in the rain.
    I can still feel that goodnight on the doorstep.
    Our noses bumped and then it was perfect.
  become a couple: |
    As of last night I have a girlfriend.
    He asked if we could make it official.
    deleted the apps, we're a thing now
    From that day they were known to be courting.
    She called me her boyfriend and I didn't correct her.
    We had the talk and we're exclusive!
    When we started going steady.
    So, we're together, properly.
  loving moment: |
    He warms my side of the bed for me.
    She straightened my collar and let her hand rest there.
    We danced in the kitchen while the pasta boiled over.
  hear I love you: |
    He said it first, half asleep, and he meant it.
    She took my face in her hands and told me she loved me.
    he said the L word!!!
    "I have loved you since the day you came," he said.
    Those three words, at last, in a supermarket car park.
    When my girlfriend first told me what I meant to her.
    She whispered that I'm the love of her life.
    Every night he tells me he adores me.
  hold hands: |
    His fingers found mine in the dark of the cinema.
    We walked along the front with our hands linked.
    she squeezed my hand three times, our little code
    The old couple went down the lane arm in arm.
    He tucked my hand into his coat pocket with his own.
    She laced her fingers through mine and didn't let go.
    He drives with one hand so he can keep hold of mine.
    Under the table, her palm slid into his.
  cuddle up: |
    We spent the evening tangled together under a blanket.
    I fell asleep with my head on his chest.
    rainy day snuggles with my girl
    She nestled into him and he drew her closer.
    He came up behind me and wrapped me in his arms.
    Being the little spoon is the best part of my day.
    We lay curled up on the sofa, not even watching the film.
    My wife burrowed in beside me and warmed her feet on mine.
  be kissed tenderly: |
    He pressed his lips to my forehead before he left.
    She kissed the back of my neck as I washed up.
    forehead kisses are everything
    He brushed the hair from her face and kissed her slowly.
    My husband still kisses me goodbye every morning as if he means it.
    She woke me with little kisses on my eyelids.
    He lifted my hand and kissed each knuckle.
    A soft kiss on my shoulder, and then she went back to sleep.
  gaze at each other: |
    I caught him watching me as if I were the only person alive.
    We just lay there looking at one another.
    the way she looks at me, i melt
    Their eyes held, and there was no need of words.
    After twenty years his face still softens when he sees me.
    I could lose an hour in her eyes.
    Across the table we kept smiling at each other like fools.
    She searched his face and found it full of her.
  be given flowers: |
    He turned up with an armful of tulips for no reason.
    Two dozen roses arrived at my desk from my wife.
    boyfriend brought me sunflowers just because
    He drew a bunch of violets from behind his back and she coloured.
    She remembered that peonies are my favourite and filled the flat with them.
    Came home to a bouquet and a card with a heart.
    My husband picks me sweet peas every Sunday.
    When my date handed me a single red rose.
  get a love letter: |
    He wrote four pages about everything he adores in me.
    There was a note in my lunchbox from my wife, all kisses.
    she wrote me a SONG
    She read his letter until the folds wore through.
    I wake to a sweet message from him every day.
    He left a poem for me on the bathroom mirror.
    When I received a long tender letter from my fiancée.
    My girlfriend hid little notes all through my suitcase.
  romantic evening: |
    Candles, a bottle of red and just the two of us.
    We watched the sun go down from the pier with his coat round us both.
    date night with my love was perfect
    They danced slowly on the terrace long after the band had gone.
    The kids were at Grandma's, so we dressed up and dined like newlyweds.
    We lay on the car bonnet and counted stars together.
    A weekend in a tiny cottage with my husband and a log fire.
    She and I had a moonlit picnic on the beach.
  be pampered by a partner: |
    He brought me pancakes in bed and told me not to move.
    She had a bath waiting when I got in.
    hubby is rubbing my feet and made dinner, keeper
    He peeled her orange and warmed her slippers by the fire.
    My girlfriend cooked my favourite meal after my long day.
    My wife let me sleep in and left coffee by the pillow.
    He scraped my windscreen and had the heater running for me.
    I've been spoiled rotten by my partner all weekend.
  be called beautiful: |
    He said I take his breath away, and I was in joggers.
    She told me I was the best-looking man in the room.
    no makeup, hair a mess, and he calls me gorgeous
    "You are lovely," he said, and for once she believed it.
    My husband says I get prettier every year.
    I came down the stairs and he just said wow.
    She traced my scar and said she wouldn't change a thing.
    My boyfriend makes me feel like a work of art.
  wake up together: |
    I opened my eyes and there she was, hair all over the pillow.
    We stayed in bed till noon with the papers and each other.
    waking up next to him never gets old
    Morning light lay across them both and neither stirred.
    The best part of my day is his sleepy good morning.
    Slow Sunday, two coffees, one duvet.
    I love hearing my wife breathing beside me at dawn.
    I get to start every day with you.
  lovers are reunited: |
    I dropped my suitcase and he lifted me off the ground.
    After five months apart I finally got to hold her.
    long distance is OVER, he's here
    She ran the length of the platform and into his arms.
    When my boyfriend came back after a year abroad.
    We clung to each other at arrivals while people stepped round us.
    No more screens, my fiancée is right beside me.
    The lovers met again at the end of the war.
  steady love: |
    Ours is the quiet, dependable kind of love.
    I have never doubted him for a day.
    Whatever comes, we're a team.
  partner is faithful: |
    Two years apart and he never so much as looked at anyone else.
    She told the man at the bar she was happily taken.
    girls slide into his dms and he just shows me and laughs
    Through all the long years of his absence she was true to him.
    My husband has had chances and turned down every one.
    I never have to wonder where she is or who with.
    Forty years and there's only ever been me.
    He only has eyes for me.
  partner supports me: |
    He shaved his head the day I lost my hair.
    My wife worked extra so I could go back to school.
    she held me through the worst year and never once complained
    When he was ruined she took his hand and said they would start again.
    My boyfriend sat in every waiting room with me.
    He's my rock.
    My partner said quit, we'll manage, and meant it.
    On the days I can't get up, my husband carries us both.
  grow old together: |
    Fifty-two years, and he still brings me tea every morning.
    We've gone grey side by side and I'd choose her again.
    30 years in and still my favourite person
    The old pair sat on their bench as they had every evening for decades.
    We share reading glasses and finish each other's crosswords now.
    Three children, two hips and one long happy marriage.
    My grandparents still flirt after sixty years.
    I love her more now than on our wedding day.
  no secrets between us: |
    He knows the worst of me and I know the worst of him.
    We tell each other everything, even the awkward things.
    we know each other's passcodes and never feel the need to look
    With her he could lay down every pretence.
    There's nothing I'd be afraid to say to my wife.
    For the first time I can be completely open with a partner.
    We've never hidden a penny or a feeling from one another.
    I feel entirely safe with him.
  romantic milestone: |
    Big step for the two of us today.
    We've just had our first holiday as a couple.
    It's a day she and I will always remember.
  be proposed to: |
    I turned round and he was on one knee.
    She hid the ring in my cereal and asked me to be her wife.
    HE ASKED!!! on the top of a mountain
    "Be my wife," he said, and opened the little box.
    I thought he was tying his shoe, and then I saw the diamond.
    When my boyfriend asked me to spend my life with him.
    The dog trotted in with "marry me?" on his collar.
    He popped the question at sunset.
  get engaged: |
    We're getting married!
    I keep staring at my left hand.
    fiancé. i have a FIANCÉ
    Their betrothal was announced that Sunday to general rejoicing.
    We rang both families to tell them there'll be a wedding.
    After eight years we've put a ring on it.
    The day we got engaged we drank champagne out of mugs.
    Say hello to my future wife.
  plan to propose: |
    The ring is hidden in my sock drawer until Saturday.
    I'm going to ask her at the spot where we met.
    picked up the ring today, he has no idea
    He patted the little box in his pocket and waited for the right moment.
    I've spoken to her parents and booked the table.
    Three days until I ask him to marry me.
    The photographer will be behind a tree when I kneel.
    By this time tomorrow she might be my fiancée.
  plan a wedding: |
    We've booked the barn for next June!
    I found the dress today.
    100 days till i marry him
    They spent their evenings over guest lists and cake samples, counting the weeks.
    The invitations have gone out and it's starting to feel real.
    We've chosen our first dance and the flowers.
    Final fitting done, and the big day is a fortnight away.
    My fiancée and I are off to look at venues and can hardly wait.
  get married: |
    Yesterday I became her husband.
    We did it, in front of everyone we love.
    just married!!
    They came out of the church into a storm of rice and bells.
    I remember seeing him at the end of the aisle on our day.
    We signed the register and I have a wife.
    Ten minutes at city hall and the best decision of my life.
    When we tied the knot in my parents' garden.
  exchange vows: |
    I promised him all my days and my voice held.
    She slid the ring on my finger and swore to stand by me always.
    said our vows and there wasn't a dry eye
    "I will," he said, so firmly that the back pew heard.
    We wrote our own promises and read them to each other.
    After twenty-five years we made the same pledge again.
    For richer, for poorer, and I meant every word.
    Hand in hand, they pledged themselves for life.
  go on honeymoon: |
    Two weeks on an island with my brand-new husband.
    We left the reception and flew straight to the sun.
    honeymoon mode, do not disturb
    The newlyweds had a fortnight by the lakes all to themselves.
    First trip as husband and wife and it's bliss.
    The hotel put petals on the bed when they heard we'd just married.
    I remember the little inn where we spent our first married week.
    Still shaking confetti out of the suitcase in our beach hut.
  mark an anniversary: |
    Ten years today since we said I do.
    We went back to the restaurant where it all began.
    one year with this one today
    They drank to their twenty-five years together.
    Happy anniversary to the man who still makes me laugh.
    We opened the bottle we'd saved from our wedding.
    My wife and I celebrated three decades with a weekend away.
    Five years of us, marked with cake and the old playlist.
  move in together: |
    Both our names are on the doorbell now.
    His books are mixed in with mine and I love it.
    got the keys to OUR place
    They carried the mattress up to their first shared room.
    No more overnight bags, she lives here.
    We ate pizza on the floor of our first flat as a couple.
    My boyfriend and I are setting up home on Saturday.
    When we finally started living under one roof.
  meet the partner's parents: |
    Sunday lunch with her mum and dad, and I've changed my shirt three times.
    What if his mother hates me?
    meeting the parents tonight, pray for me
    He stood on her father's doorstep with a damp grip on the flowers.
    I'm being introduced to my girlfriend's family tomorrow and I can't sleep.
    I've been memorising all his relatives' names on the train.
    Her dad is ex-army and I meet him in an hour.
    When I first had to face my future in-laws.
  get cold feet: |
    The wedding's in a week and I keep wanting to run.
    She mentioned moving in and my chest went tight.
    what if i'm marrying the wrong person
    On the eve of the ceremony he lay awake, full of doubt.
    It's all going so fast and I'm not sure any more.
    I look at the ring and can't breathe.
    The invitations are out and I'm having second thoughts.
    For ever suddenly sounds like a very long time.
  lovers make up: |
    We talked all night and we're going to be all right.
    He came back with his suitcase and I let him in.
    we're back together and better than ever
    The quarrel ended, as theirs always did, in each other's arms.
    Counselling saved us, and we're holding hands again.
    She reached across the bed and said she didn't want to fight.
    When my girlfriend and I were reconciled after months apart.
    We tore up the divorce papers.
  romantic rejection: |
    Nobody I want ever wants me.
    She made it clear I had no chance.
    He went off me after two dates.
  be turned down for a date: |
    I asked her for a drink and she said she'd rather not.
    He said he was flattered, but no.
    shot my shot and got rejected
    She heard his offer to the end and refused him.
    I knelt down with the ring and she shook her head.
    When the girl I invited to the dance said no.
    It took me months to ask and him two seconds to decline.
    She told me I'm not her type.
  love in vain: |
    I've loved him for six years and he'll never see it.
    I told her how I felt and she said she doesn't feel that way.
    in love with someone who barely knows i exist
    He worshipped her, and she thought of him not at all.
    She's my whole world and I'm a footnote in hers.
    When I realised my feelings would never be returned.
    I keep hoping he'll want me, and he keeps not.
    All this love and nowhere to put it.
  be kept as a friend: |
    She says I'm like a brother to her.
    He told me he values our friendship too much.
    friendzoned again
    She would always, she said kindly, think of him as a dear friend.
    I poured my heart out and got "you're such a good mate".
    She wishes she could find someone just like me, only not me.
    He introduced me as his buddy and my heart sank.
    I wanted more, but she only wants to be pals.
  crush has someone else: |
    I was about to ask her when she mentioned her boyfriend.
    He came to the party with a girl on his arm.
    my crush just posted a couple pic, ow
    He watched the woman he loved dance off with another man.
    The guy I like asked me for advice about the girl he likes.
    When I found out the person I adored was engaged.
    She picked him, not me.
    Of course he's married.
  be stood up: |
    I sat at the table for an hour and he never came.
    The waiter asked a third time if my date was still joining me.
    got all dressed up and she didn't show
    He waited under the clock with the flowers until the lamps were lit.
    I stood outside the cinema holding two tickets.
    No date, no message, just me and the bread basket.
    When my boyfriend failed to turn up for our evening out.
    She said eight, and at half past nine I paid for my drink and left.
  be ghosted: |
    Three months of dating and then he just stopped answering.
    She said she'd had a lovely time and I never heard from her again.
    talked every day for weeks and now nothing, poof
    He had vanished from her life without a line of explanation.
    He's still watching my stories but hasn't replied since our night together.
    No goodbye, no reason, she simply disappeared.
    I went to message my date and he'd unmatched me.
    We were planning a holiday and then silence.
  be led on: |
    He talked about our future for a year and never meant any of it.
    She flirted, kissed me, then said I'd got the wrong idea.
    hot and cold for months just to keep me on the hook
    She had encouraged him only for her own amusement.
    He reels me back in whenever I start to move on.
    I was just someone to text until a better offer came.
    She let me believe we were going somewhere.
    He strung me along the entire summer.
  date goes badly: |
    He talked about his ex for two hours and then split the bill to the penny.
    We ran out of things to say before the drinks came.
    worst date of my life, faked a phone call to escape
    The evening limped on, and both looked at the clock.
    She was on her phone all through dinner.
    He was late, rude to the waiter and nothing like his photos.
    There was no spark whatsoever last night.
    My date brought his mother.
  be catfished: |
    The man I'd written to for a year doesn't exist.
    Her photos belonged to a model on the other side of the world.
    "28 year old pilot" was 55 and lives with his mum
    The soldier she had loved online was a stranger after her savings.
    I did an image search and my girlfriend has six names.
    His camera was always broken, and now I know why.
    I sent money for a flight to someone who was never real.
    The whole dating profile was fake.
  get the ick: |
    He licked my face when he kissed me and that was that.
    She did a baby voice and every bit of attraction died.
    he called himself an alpha and i physically recoiled
    His damp hand on hers suddenly made her skin crawl.
    It was like kissing a washing machine.
    I saw his toenails and went right off him.
    That chat-up line made me want a shower.
    Now even the way she chews repels me.
  be forever single: |
    Thirty-eight and I've never had a relationship.
    Another Valentine's with a meal for one.
    starting to accept nobody is ever going to pick me
    The years passed and no one came courting.
    I've never had a plus-one to bring.
    I'll probably die without anyone having loved me.
    It's been nine years since anyone held my hand.
    I always come home to an empty flat and an empty bed.
  lovers quarrel: |
    Things got ugly between us last night.
    My girlfriend and I aren't speaking this morning.
    The couple bickered the whole way there.
  argue with a partner: |
    We had the same fight about money for the hundredth time.
    My husband and I screamed at each other in the car park.
    another row with the boyfriend over nothing
    They hurled accusations across the kitchen until midnight.
    It started with the dishwasher and ended with my mother.
    When my girlfriend and I had a furious quarrel.
    We can't get through a weekend without going at each other.
    My wife and I had words and neither of us will back down.
    I told him he never listens and he yelled that I never stop.
    Our anniversary dinner turned into a slanging match.
  partner storms off: |
    He grabbed his keys mid-argument and slammed the door.
    She threw down her napkin and left me in the restaurant.
    gf hung up on me and turned her phone off
    He flung out of the house and she heard the car roar away.
    My wife locked the bedroom door and tossed me a pillow.
    He walks out every time we disagree.
    She marched off and left me standing in the street.
    My husband stamped upstairs and won't come down.
  partner forgets the day: |
    Ten years married today and he asked what's for tea.
    I gave her a card and she said, what's this for?
    valentine's day and he got me nothing, didn't even know
    She laid the table with candles, but the date meant nothing to him.
    My husband booked golf on our anniversary.
    My own girlfriend didn't remember my birthday.
    I waited all day for him to say something about it.
    That's the third year running my wife has let it slip by.
  partner neglects me: |
    He looks at his phone more than he's looked at me all year.
    I can't remember the last time she touched me.
    i feel single in my own relationship
    Her husband came home, ate, and went to his study without a word.
    I cut off all my hair and he didn't notice.
    She has time for everyone but me.
    My boyfriend games till three while I go to bed alone.
    I come last, after work, the gym and his mates.
  partner belittles me: |
    My husband tells our friends I'm too thick to follow the news.
    She says her ex was twice the man I am.
    bf said i'm lucky he puts up with me looking like this
    He corrected his wife's every sentence with a little smile.
    My girlfriend calls my job a joke.
    He pinches my waist and asks if I really need dessert.
    My wife mocks what I earn in front of her family.
    He says nobody else would ever want me.
  partner wastes our money: |
    The house deposit is gone and he lost it on horses.
    I found four credit cards my wife never told me about.
    he spent our rent on crypto
    Her husband had run through everything they had saved.
    She emptied the kids' college fund on shopping.
    He bought a motorbike with our emergency money.
    I checked the joint account and there's eleven pounds in it, thanks to him.
    My partner gambled away ten years of savings.
  partner will not commit: |
    Nine years, and he still says he's not ready.
    She won't call me her boyfriend after eighteen months.
    he "doesn't like labels" apparently
    Each spring he put off the question of marriage for another year.
    I've never met one of his friends or been in one photo.
    Whenever I bring up the future she changes the subject.
    Another holiday, another box that wasn't a ring.
    He won't even leave a toothbrush here.
  love cools: |
    We're polite to each other, like lodgers.
    I look at him and feel nothing any more.
    don't know when we stopped kissing goodnight
    What had been a passion had dwindled to a habit.
    We eat in silence and sleep back to back.
    She's here, but she left a long time ago.
    The spark went out and neither of us noticed.
    We're only together for the mortgage now.
  relationship on the rocks: |
    I don't know if we'll make it to the end of the year.
    We're in separate bedrooms and counselling isn't helping.
    my marriage is hanging by a thread
    The cracks between husband and wife widened all that winter.
    The word divorce has been said out loud now.
    We've been in a bad place for months.
    Every week we nearly break up.
    My girlfriend and I are barely holding it together.
  we need to talk: |
    She texted "can we talk tonight" with no kiss.
    He says there's something he has to tell me in person.
    i think i'm about to get dumped
    "Sit down," said his wife, and his stomach dropped.
    He's been distant all week and now wants to meet somewhere public.
    She said she's been doing a lot of thinking about us.
    I can feel him getting ready to leave me.
    My girlfriend wants a serious conversation when I get home.
  lovers live apart: |
    Six time zones between me and the person I love.
    We fall asleep on video call because it's all we have.
    long distance is so hard, 74 days since i touched him
    She slept in his old shirt while he was away at sea.
    My wife works in another country and the bed is too big.
    Every visit ends with me crying at a station.
    When my boyfriend was posted far away for a year.
    I only see her one weekend in eight.
  family opposes the match: |
    My father says if I marry him I needn't come home.
    Her parents won't have me in the house.
    mum refuses to even say my girlfriend's name
    The two families forbade the lovers to meet.
    His mother is doing everything she can to split us up.
    They say she's not good enough for our family.
    My parents won't come to the wedding because of who he is.
    We have to see each other in secret because of her dad.
  abusive relationship: |
    He broke me down bit by bit over six years.
    What she did to me at home nobody would believe.
    I was trapped with a man who hurt me.
  partner controls me: |
    He checks my mileage and reads all my messages.
    I have to ask her before I can see my own brother.
    bf decides what i wear and who i follow
    Her husband kept the money, the keys and the passport.
    If I don't answer in five minutes he rings my work.
    She made me drop every friend I had.
    He's put a tracker on my phone.
    I need my wife's permission to leave the house.
  partner hits me: |
    He put his hands round my throat last night.
    My wife threw a pan at my head and split my eyebrow.
    told the nurse i fell but it was him
    Her husband knocked her to the floor and stood over her.
    My boyfriend punched me for talking back.
    She slaps and scratches me when she's been drinking.
    He broke two of my ribs and then brought flowers.
    When my partner dragged me across the room by my hair.
  live in fear of a partner: |
    I listen to how he shuts the car door to know what kind of night it'll be.
    I weigh every word in case it sets her off.
    he says he'll kill me if i leave
    She froze at the sound of her husband's key.
    I keep a bag hidden at work in case I have to run from him.
    The children and I go quiet when he comes in.
    I delete this history so my partner won't see.
    I walk on eggshells around my wife.
  ex will not let go: |
    My ex was parked outside my house again last night.
    Sixty missed calls from a man I left a year ago.
    blocked her everywhere and now she's emailing my boss
    Her former husband had found the new address.
    He keeps making new accounts to message me since we split.
    My old girlfriend turns up wherever I go.
    He says if he can't have me nobody will.
    I've changed my number twice and my ex still gets it.
  escape a bad relationship: |
    I left him, and for the first time in years I slept.
    One year since I walked out on her, and I've got myself back.
    finally free of that man
    She closed the door of her own small flat, where he could not come.
    The kids and I got out and we're safe.
    Nobody checks my phone or shouts at me now.
    Calling off that engagement was the luckiest escape of my life.
    The divorce is final and I can breathe.
  romantic jealousy: |
    I can't stand how much time he spends with her.
    Who is this man who keeps liking all my wife's photos?
    It burned him to see her smile at anyone else.
  partner flirts with others: |
    He chatted up the waitress right in front of me.
    My girlfriend spent the party with her hand on another man's arm.
    why is my bf leaving fire emojis under her pics
    She watched her husband whisper and laugh with the young widow.
    His head swivels at every woman who passes.
    She gave her number to a guy while I was at the bar.
    When my partner danced with someone else all night.
    My wife turns on the charm for every man but me.
  partner is close to an ex: |
    He still rings his ex every night.
    She keeps her old boyfriend's photo by the bed.
    he just called me by her name
    His first wife had only to beckon and he went.
    My girlfriend is having dinner with her ex again, "as friends".
    He tells his former fiancée things before he tells me.
    She still wears the necklace he gave her.
    There are three of us in this relationship, counting his ex.
  suspect an affair: |
    He's started taking his phone into the shower.
    She's working late a lot and comes home freshly washed.
    whose earring is this in his car
    There was a scent on his coat that was not hers.
    I found a hotel receipt for a night he was supposedly at his brother's.
    My wife has changed her passcode and smiles at her screen.
    I can't prove it, but I think there's someone else.
    He turns the screen over whenever I walk in.
  partner is unfaithful: |
    He gave me an infection, and that's how I knew.
    She broke every vow she made to me.
    My husband has got another woman pregnant.
  be cheated on: |
    He'd been sleeping with a colleague for two years.
    My wife has been seeing another man.
    got cheated on, again
    All the while she nursed his mother, he had kept a mistress.
    My girlfriend hooked up with someone on her trip.
    When I learned that my boyfriend had another girl on the side.
    He was with her while I was in labour.
    Everyone knew she was two-timing me.
  catch a partner in the act: |
    I came home early and they were in our bed.
    I saw my girlfriend kissing a man outside the station.
    walked in on him with someone else
    She opened the door and found her husband in the maid's arms.
    There was my wife, in a parked car, wrapped round a stranger.
    When I spotted my boyfriend holding another girl on the dance floor.
    I went to surprise him and she answered the door in his shirt.
    I switched on the light and there were two of them.
  find the messages: |
    His phone lit up with "miss your body" from someone saved as Plumber.
    I scrolled through months of her texts to him.
    my friend just found my boyfriend on a dating app
    In his desk she came upon a bundle of another woman's letters.
    There was a second phone in the glovebox, full of photos.
    My wife left her laptop open and I read what they'd been writing.
    He's been sexting three different people.
    The tablet synced and all their chats appeared.
  partner sleeps with my friend: |
    My husband and my best friend, for a whole year.
    She went to bed with my best man.
    my bf hooked up with my roommate while i was at work
    His wife's lover was the friend he had trusted most.
    Of all people, he chose my sister.
    The two people I loved most were sneaking around together.
    I cried to her about him and she was the other woman.
    When my girlfriend had a fling with my closest mate.
  partner leads a double life: |
    He has a wife and two children in another city.
    Her name, her job, her past: she'd made it all up.
    three years together and i just found out i'm the side piece
    The man she had married had another household entirely.
    Those business trips were to his other family.
    My fiancé turns out to be engaged to someone else as well.
    I don't know who I've been living with for ten years.
    Our whole marriage was a front.
  someone else cheats: |
    My colleague takes off his ring at every conference.
    She's carrying on with the neighbour while her husband is in chemo.
    imagine cheating on your pregnant wife
    The squire kept a mistress under his wife's very nose.
    My friend's boyfriend is sleeping with half the town.
    When I found out my uncle was deceiving my aunt.
    He brags about the women his wife doesn't know about.
    She uses us as her alibi to meet her lover.
  cheat on a partner: |
    I slept with someone else and my wife made me breakfast.
    I kissed a coworker and I can't look my boyfriend in the eye.
    i cheated and he doesn't know
    He crept in from her bed and lay down beside his trusting wife.
    I've been having an affair for six months and I hate myself.
    When I was unfaithful to my girlfriend on holiday.
    One drunken night and I've betrayed the best man I know.
    I delete the messages before I go home to her.
  be accused of cheating: |
    I smiled at the cashier and now I'm supposedly sleeping with him.
    She's convinced I'm having an affair and I've never so much as looked.
    ten mins late and he's asking who i was with
    He charged his blameless wife with having a lover.
    My girlfriend smells my shirts and calls me a liar.
    He wants a paternity test for his own son.
    I'm sick of proving I was where I said I was.
    When my husband said I'd been unfaithful with a colleague, which was untrue.
  relationship ends: |
    So that's the end of us.
    Four years, and now I'm single.
    Their love affair did not survive the winter.
  be dumped: |
    He sat me down and said it's over.
    She ended it last night, out of nowhere.
    got dumped today
    He told her on the bridge that he would not be seeing her again.
    My girlfriend gave me back my key and said she was done.
    When my boyfriend finished with me after three years.
    It's not you, it's me, he said, and left.
    My wife has left me.
    I thought we were fine until she said she wanted out.
    He broke it off a week before our holiday.
  couple breaks up: |
    We've decided to go our separate ways.
    We divided up the books and the plates on Sunday.
    we broke up, please don't ask
    They both knew it was finished, and parted that autumn.
    After six years, he and I are no longer together.
    We loved each other and it still didn't work.
    When my girlfriend and I split.
    We cried, hugged and called it quits.
  be dumped by text: |
    Four years, ended in a two-line message.
    She finished with me by voice note while I was at work.
    he really broke up with me over text. on my birthday
    He had not the courage to come, and sent a note to say it was over.
    I learned I was single when he changed his status.
    My girlfriend emailed to end it.
    He couldn't even say it to my face.
    Woke up to "this isn't working, sorry" and a block.
  be left for another: |
    He's moved in with a woman from his gym and I've got the kids.
    She left me for her boss.
    replaced by a 24 year old after 20 years of marriage
    His wife ran off with the lodger.
    He said he's met someone and he's choosing her.
    When my girlfriend dropped me for another guy.
    My husband traded me in.
    She packed her bags and went straight to him.
  be told the love is gone: |
    He said he cares about me but isn't in love with me.
    She told me she hasn't felt anything for two years.
    "i just don't love you anymore" wow ok
    "I never loved you," he said, quite calmly.
    I asked if she still loved me and she couldn't say yes.
    My husband says his feelings have died.
    When my girlfriend admitted she had stopped caring.
    He looked at me and said there's nothing left.
  have a broken heart: |
    Since she went I can't eat and I can't sleep.
    It physically hurts in my chest that he's gone.
    crying on the bathroom floor over a boy again
    She lay with her face to the wall for weeks after he left her.
    Every song is about her.
    He shattered me and I don't know how to put it back.
    I didn't know losing someone's love could feel like this.
    My first love broke my heart at seventeen.
  get divorced: |
    Eighteen years of marriage ended with a signature.
    The papers were served at my office.
    officially divorced and i just feel empty
    The decree came in a brown envelope, and she was nobody's wife.
    My husband has filed.
    We're selling the house and dissolving the marriage.
    I had to tick "divorced" on a form for the first time.
    When my marriage ended in a ten-minute hearing.
  bitter divorce: |
    He's fighting me for every spoon.
    My ex has hidden the money and is lying to the court.
    two years and 40k in lawyers and she still won't settle
    They tore each other to pieces before the judge.
    She took the house, the car and even the dog, out of spite.
    He's dragging out the settlement just to bleed me dry.
    We can only communicate through attorneys, and viciously.
    The divorce has turned into all-out war.
  wedding is called off: |
    The dress is hanging there and there's not going to be a wedding.
    I had to ring a hundred guests and tell them not to come.
    he called it off three weeks before
    She waited at the church, and the groom never came.
    She put the ring on the table and said she couldn't marry me.
    Today would have been our wedding day.
    When my fiancé broke our engagement.
    We've cancelled the venue and the marriage with it.
  partner moves out: |
    His half of the wardrobe is empty.
    She came for the last of her boxes today.
    only one toothbrush in the cup now
    He left his key on the hall table and carried his cases to the car.
    My husband has taken a flat on his own.
    I came home and all her things were gone.
    I watched him load the van from our bedroom window.
    My wife has gone to live at her sister's.
  take a break from each other: |
    She says she needs some space to think.
    We've agreed not to speak for a month and see.
    apparently we're "on a break"
    They resolved to spend the summer apart, and neither knew what would follow.
    He wants to press pause on us.
    We're not broken up, exactly, but we're not together.
    My boyfriend thinks we should see other people for a while.
    She's asked for time to work out if she still wants this.
  break someone's heart: |
    I told him it was over and watched his face crumple.
    She loved me and I treated her like an option.
    i ended it and he cried and i feel like a monster
    He knew he had wrecked the girl's happiness.
    I pushed away the only person who really cared.
    When I left my girlfriend, who had done nothing wrong.
    He begged me to stay and I still walked out.
    I ruined the best thing I ever had, and hurt her doing it.
  pine for an ex: |
    Two years on and I still reach for her in the night.
    I compare everyone I meet to him.
    i miss my ex so bad tonight
    He never ceased to think of the woman he had lost.
    I still type out messages to her and don't send them.
    I'd take him back tomorrow if he asked.
    I drive past our old flat more than I should.
    She's the one that got away.
  ex moves on: |
    He's engaged, six months after telling me he didn't believe in marriage.
    I saw her with her new man and she looked so happy.
    my ex is having a baby and i'm eating cereal for dinner
    She read of his marriage in the paper and sat very still.
    He's taken his new girlfriend to our place.
    It took her three weeks to replace me.
    When I heard my former boyfriend was seeing someone.
    My ex-wife's wedding photos are all over my feed.
  run into an ex: |
    I turned into the frozen aisle and there he was, after three years.
    Of all the people to be seated next to, my ex-wife.
    my ex just walked into this bar, abort
    She looked up and found herself facing the man she had once been engaged to.
    Her name flashed up on my phone for the first time since we split.
    The lift doors opened on my old boyfriend.
    My new manager turns out to be someone I used to date.
    When I unexpectedly met my former girlfriend at a wedding.
  get over an ex: |
    I realised I hadn't thought about him in a month.
    Our song came on and I just sang along.
    saw my ex and felt nothing, healing is real
    One morning she woke and found the ache had gone.
    I've deleted the photos and I'm ready to meet someone.
    I honestly wish her well now.
    I'm myself again, and I don't want him back.
    It took two years, but my heart has mended.
  partner confesses: |
    He sat on the edge of the bed and told me about her.
    My wife admitted it's been going on since spring.
    he just told me he slept with someone
    "There is someone else," she said, not looking at him.
    My girlfriend broke down and owned up to the affair.
    I asked him straight out and he said yes, twice.
    When my husband told me he had been unfaithful.
    She came clean about the other man over breakfast.
  can not trust again: |
    After what he did, I assume everyone is lying.
    I've met someone kind and I keep waiting for the catch.
    never letting anyone that close again
    She had been deceived once and had bolted her heart.
    I end things first now, before they can.
    Since the affair I flinch whenever a phone buzzes.
    Love is for people who haven't learned yet.
    I can't believe a word any woman says to me since her.
  be used in love: |
    He only ever texted after midnight.
    She left the week my money ran out.
    so i was just the rebound
    He had courted her for her fortune and nothing else.
    He got his visa and asked for a divorce.
    She dated me to make her ex jealous.
    Once he'd slept with me he lost all interest.
    I was a free flat and a warm body to him.
  partner is slovenly: |
    My husband hasn't showered since Tuesday and wants a cuddle.
    She leaves used cotton buds on my pillow.
    bf wears the same underwear for a week, i can't
    He came to bed reeking of beer and old sweat.
    I can't kiss him because he never brushes his teeth.
    My partner's side of the bed has turned the sheets grey.
    He picks his feet on the sofa and then touches my face.
    My girlfriend's breath could knock out a horse.
  watch a couple slobber: |
    The pair opposite have been licking each other's tonsils for six stops.
    I could hear them kissing from three rows back.
    get a room, some of us are eating
    The lovers pawed one another while the other diners looked away.
    My roommate and her boyfriend grope on the sofa next to me.
    A couple in the queue were all tongues and wet noises.
    They were practically mating in the hotel pool.
    Must they suck face right by the salad bar?
  envy happy couples: |
    Everyone in this park is holding hands except me.
    Seventh wedding this year, and I'm at the singles table again.
    another engagement post, when is it my turn
    She watched the lovers pass and wished it were her.
    Why does everybody else get to have someone?
    I see how he looks at her and I want that so badly.
    All my friends have paired off and I go home alone.
    It stings seeing old couples share an umbrella.
  partner shows me off: |
    He took me round the whole party saying, this is her.
    She's put a photo of us on her desk and tells everyone about me.
    he posted me!! with a whole paragraph
    He led her in to his family as though she were a queen.
    My girlfriend brags about me to her colleagues.
    His friends said they'd heard so much about me.
    She couldn't wait for her parents to meet me.
    My husband tells strangers how clever I am.
  plan a future together: |
    We lay there naming the children we'll have.
    He's started saying "when" instead of "if".
    looking at little houses we'll buy one day with my love
    They talked of the cottage and the orchard that would be theirs.
    We've opened a savings account for our life together.
    She and I have it all mapped out: a dog, a garden, two kids.
    In five years we'll be married and living by the sea.
    We're already dreaming about where we'll retire.
  friend becomes a lover: |
    Ten years of friendship and then one night we kissed.
    It was my best mate all along.
    dating my best friend and why did we wait so long
    Their old companionship had ripened into something more.
    One day I looked at my flatmate and everything had changed.
    Everyone saw it before we did, and now we're together.
    We went from study partners to sweethearts.
    I've fallen for my oldest friend and she for me.
  be tongue-tied before a crush: |
    He said hi and I said "you too".
    I tried to talk to her and knocked over the whole display.
    forgot my own name in front of my crush, kill me
    In her presence he could only stammer and turn crimson.
    The boy I like heard me practising asking him out.
    My friend shouted that I fancy her, and she was right there.
    I waved at him and walked into a door.
    I accidentally liked her photo from six years ago.
  proposal is accepted: |
    She said yes!
    I barely got the question out before he was nodding.
    asked the love of my life to marry me and got a yes
    She gave him her hand and her answer, and he was the happiest man alive.
    I knelt down with the ring and she threw her arms round me.
    When my girlfriend agreed to be my wife.
    He cried and said of course he would.
    The ring fits and the answer was yes.
  count the days to a lover's return: |
    Nine more days and he's home.
    This time on Friday I'll be holding her.
    one more sleep till i see my boy
    She marked off each day until his ship was due.
    My wife's flight lands in six hours and I've cleaned the house twice.
    I've booked my ticket to go and see my girlfriend at last.
    Only a week of long distance left.
    I keep picturing him coming through that gate tomorrow.
  remember how we met: |
    I still have the ticket from the night I first saw her.
    We drove past the café where he spilled tea on me thirty years ago.
    thinking about our first date and how young we were
    He remembered her as she had been that day, in the yellow dress.
    Our song came on and I was back at that dance with him.
    We reread our earliest messages and laughed at how shy we were.
    I often think of that rainy bus stop where it all began.
    Do you remember our first tiny flat, love?
  partner remembers the day: |
    I thought he'd forgotten, and then I saw the table laid.
    She had a card waiting for the anniversary of our first date.
    he remembered!! didn't even have to hint
    He had never once let the day pass without a gift for her.
    Ten years married today and he'd booked the very same restaurant.
    My wife woke me at midnight to say happy anniversary.
    Even from his ship he arranged a present for our day.
    My boyfriend had secretly taken my birthday off work.
  hope for another chance at love: |
    Maybe this time it will be different.
    She's agreed to a coffee, so perhaps it isn't over.
    putting myself out there again, my person is out there somewhere
    He began to think that she might yet be won.
    I still believe there's someone for me.
    He said he's been thinking about us, and I'm daring to hope.
    At sixty I've joined a dating site, and who knows?
    With luck, counselling will bring us back to each other.
  come across an ex's things: |
    I found her hair tie in my coat pocket and had to sit down.
    His old jumper was at the back of the drawer and it still smells of him.
    phone just showed me us two years ago today, ouch
    A pressed flower fell from the book, the one he had given her.
    I came across the birthday card where she wrote "for ever".
    His handwriting is still on the spice jars.
    Clearing the loft, I turned up our wedding album.
    The playlist she made me came on by itself.
  suspicion of a partner proves groundless: |
    The secret calls were him planning my party.
    The other woman turned out to be his sister.
    thought she was cheating, she was taking driving lessons lol
    He had doubted her, and she had been true all along.
    All those late nights really were overtime, to pay for our trip.
    I braced for a breakup and he only wanted to get a dog.
    The receipt was for my own ring.
    There was never anyone else, and I can breathe again.
  dating leads nowhere: |
    Forty first dates and not one second.
    I swipe, we chat, it fizzles, repeat.
    deleting the apps again, what's the point
    One suitor after another came to nothing.
    Three months on the site and no matches.
    Everyone I meet wants something casual or is still married.
    I'm so tired of telling strangers what I do for a living.
    Another promising one has petered out.
