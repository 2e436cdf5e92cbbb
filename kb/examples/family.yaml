# Sentences in which each situation of family holds.
source: model-written
examples:
  family grows: |
    There's one more of us at the table this year.
    We've gone from a household of three to a household of five.
    another little branch on the family tree
  have a baby: |
    After nineteen hours of labour she arrived, pink and yelling.
    I gave birth to our son on Sunday morning.
    7lb 2oz, born at 4.12, mum and baby both doing well x
    One last push, and the midwife called out that it was a girl.
    he's here!! ten fingers ten toes
    My wife delivered two healthy boys last night.
    I remember the day I had my daughter and heard her first cry.
    We had the caesarean at noon and he came out perfect.
  child is born: |
    When my sister had her little boy and I became an aunt.
    My baby brother was born the week I turned nine.
    Dad rang from the hospital to say we had a new sister.
    officially an uncle as of this morning
    Word came at dawn that his brother's wife had been safely delivered of a girl.
    Our niece made her entrance two weeks early and she's thriving.
    My cousin's twins are here!
    The day my nephew came into the world we all drove to the maternity ward.
  hold a newborn: |
    They laid her on my chest, an hour old, and I forgot the rest of the room.
    He cradled the tiny bundle and hardly dared breathe.
    got my first cuddle with the new arrival today
    His whole hand closed around my little finger.
    I rocked my two-day-old niece and breathed in the top of her head.
    The nurse handed him to me and he weighed nothing at all.
    "Look at her eyelashes," she whispered, the infant in the crook of her arm.
    I'll never forget lifting my son out of the hospital cot for the first time.
  become a parent: |
    I'm somebody's dad now.
    We walked in as a couple and drove home as a family.
    first week of being a mom and i wouldn't trade it for anything
    At forty-one he was at last a father.
    We carried the car seat over the doorstep and said, this is your home, little one.
    Motherhood began for me on a snowy Tuesday, and everything got brighter.
    Two weeks into parenthood and we can't stop staring at him.
    When I became a mother for the first time.
  become a grandparent: |
    I've been promoted to Grandma!
    Our daughter's had her baby, so I'm a grandad at last.
    just call me nana from now on
    She showed the whole bus a photo of her first grandchild.
    My son put his own son in my arms and said, meet your grandpa.
    Grandbaby number three arrived on Friday.
    They want me as godmother to their little girl.
    At eighty-two he found himself a great-grandfather.
  expect a baby: |
    Only six weeks until we meet our little girl.
    Baby number two is due in March!
    38 weeks and so ready to see this little face
    She rested a hand on her bump and counted the days.
    This time next year there'll be three of us.
    We're going to be parents in the spring.
    Any day now, the midwife says.
    My daughter is eight months along and I keep my phone by the bed for the call.
  learn of a pregnancy: |
    Two pink lines, after three years of trying.
    She handed me a tiny pair of socks and waited for the penny to drop.
    took three tests and they're ALL positive, we did it
    The clinic rang to say the embryo has taken.
    When my wife told me we were going to have a baby.
    They slipped a scan photo into Mum's birthday card and she shrieked.
    The test was positive and we danced round the bathroom.
    "You're eight weeks along," the doctor said, and she laughed out loud.
  see the baby scan: |
    There on the screen was a tiny hand, waving.
    We heard the heartbeat today, galloping away.
    felt the first little kick tonight
    The sonographer turned the monitor and there was our son's profile.
    He put his palm on her belly and something nudged back.
    Twenty-week ultrasound done and she was sucking her thumb!
    I keep taking out the grainy printout to look at that nose.
    We watched our baby turn somersaults at the twelve-week appointment.
  prepare for a baby: |
    The cot is built and the little vests are folded in the drawer.
    Spent the weekend painting the nursery yellow.
    hospital bag by the door, car seat in, let's go baby
    We've got the list of names down to two.
    She knitted bootees all that autumn, ready for January.
    Picked up the stroller today and pushed it round the living room.
    My sisters are throwing the shower on Saturday and the crib comes Monday.
    He hung a mobile over the basket where the baby would soon sleep.
  adopt a child: |
    The judge signed the papers and she is ours for good.
    After 914 days in foster care he has our last name.
    panel said yes, we're bringing our boy home
    Our adoption went through this morning.
    They came back from the agency with a daughter.
    I remember the day my foster parents asked if I'd like to stay for ever.
    We've been matched with two little sisters and they move in today.
    My stepdad made it legal and I'm his son on paper too.
  name the baby: |
    They've called her after my mother.
    He gurgled right through his christening in the family gown.
    Everyone gathered in the garden to give the little one her name.
    found out my nephew has my name as his middle name
    We took one look at him and knew what he should be called.
    The old man learned that the child would carry his name, and beamed.
    Four generations came to the baby's naming day.
    We announced her name at last and Grandma clapped her hands.
  unplanned pregnancy: |
    The test is positive and I'm only seventeen.
    im nine days late and we weren't careful
    She stared at the two lines and thought of the rent.
    We can't afford another child and now I'm pregnant.
    When my girlfriend told me she'd missed two periods, in the middle of our exams.
    The condom split and the pharmacy is shut till Monday.
    The test was positive and I slid down the bathroom wall.
    This baby was never supposed to happen and I don't know what to do.
  fail to conceive: |
    One line again, after three years of trying.
    The clinic rang to say the embryo hasn't taken.
    another month, another period, still no baby
    The doctor told us we would never have children of our own.
    Our last round of IVF didn't work and there's no money for more.
    Year after year the little room at the top of the stairs stayed empty.
    We've tried everything and I just don't get pregnant.
    His results came back with no sperm at all.
  child does well: |
    My daughter came top of her class in maths.
    Our boy rode his bike with no stabilisers today!
    His teacher says he has come on in leaps and bounds.
    my kid just landed her first real job
  baby takes first steps: |
    She let go of the sofa and wobbled three whole paces to me.
    we have a walker!!
    He toddled across the kitchen all by himself today.
    Caught her first steps on video.
    The child swayed, put out one foot, then the other, and reached his father's knees.
    Guess who started crawling this morning?
    Eleven months old and up on her own two feet!
    I remember my son tottering towards me for the very first time.
  baby says first word: |
    She looked right at me and said "mama".
    he said DADA, clear as anything
    Her first word was "duck" and we made her say it all night.
    At three, after months of speech therapy, he finally said my name.
    The baby pointed at the cat and, for the first time, named it.
    Our little one has started talking!
    My son sounded out a whole page by himself tonight.
    Out of all the babble came a real "bye-bye".
  baby smiles: |
    Six weeks old and she gave me a huge gummy grin.
    He belly-laughs every time I sneeze.
    nothing beats baby giggles at 6am
    Her little face lit up when I leaned over the cot.
    The infant kicked and cooed at the leaves overhead.
    Played peekaboo and he chuckled till he got hiccups.
    That wasn't wind, that was a real smile!
    My granddaughter squeals and beams whenever I blow raspberries.
  baby sleeps through: |
    Seven till seven without a peep!
    The baby slept all night for the first time and so did we.
    eight hours straight, i feel like a new woman
    At last the crying stopped and the small head grew heavy.
    No night feeds for a whole week now.
    We woke to daylight and she was still sound asleep.
    The colic has passed and he goes down in five minutes.
    Dry nights at last, and no more diapers in this house.
  child graduates: |
    Watched my daughter cross the stage in her cap and gown.
    Our son is the first in the family to get a degree.
    that's my girl, a doctor as of today
    They called his name and his mother stood up and cheered.
    My grandson picked up his diploma this afternoon.
    Eighteen years of packed lunches and now she's off to study law on a scholarship.
    I remember seeing my youngest throw his mortarboard in the air.
    Our twins both finished college with honors.
  watch a child perform: |
    My son sang his solo and didn't miss a note.
    She scored the winner and looked straight over at me.
    that's MY kid up there playing the lead
    We sat in the front row as our little shepherd said his one line perfectly.
    Her father watched her dance and nudged the stranger next to him: that's mine.
    My granddaughter played the whole piece from memory at the recital.
    I yelled myself hoarse as my boy came first in the relay.
    Our daughter brought the house down at the school show.
  child shows affection: |
    My four-year-old told me I'm her best friend.
    He came flying out of nursery and wrapped himself round my legs.
    found a note on my pillow that says i luv you mumy
    The little girl climbed into his lap and patted his beard.
    My teenager hugged me for no reason today.
    She drew the two of us inside a big wonky heart.
    My grandson dozed off on my shoulder holding my ear.
    He picked me a fistful of daisies on the way home from school.
  children grow up fast: |
    Wasn't she in nappies five minutes ago?
    He's taller than me now and I don't know when it happened.
    packing away the newborn clothes already, slow down little one
    She didn't need my hand at the school gate this morning.
    I blinked and my baby is learning to drive.
    He ran a finger up the pencil marks on the door frame, eighteen years of them.
    Last day of primary school, and it seems like yesterday he started.
    One day you put them down and never pick them up again.
  child leaves home: |
    We drove back from the dorm with an empty back seat.
    Her room is so tidy now that she's gone.
    last one moved out today and the house is too quiet
    I still lay four places at the table out of habit since the boys left.
    His mother stood at the gate until the van with his things had turned the corner.
    My son handed back his door key this morning.
    Nobody warned me how silent an empty nest is.
    When my only daughter went off to live in the city.
  child throws a tantrum: |
    He lay on the kitchen floor screaming because I cut his toast wrong.
    Forty minutes of shrieking over the wrong colour cup.
    toddler is on meltdown number four and it's not even noon
    She kicked, howled and flung her shoes across the room.
    My son went rigid and roared all the way to the car.
    The boy drummed his heels and bellowed for sweets.
    I said no more cartoons and all hell broke loose.
    Bedtime was another hour of stamping and wailing.
  child disobeys: |
    I've asked him five times to put his shoes on.
    She looked me in the eye and tipped it on the carpet anyway.
    my 13 year old just told me to make her
    Told to be in by ten, he strolled home at one.
    The kids ignore every word I say.
    My daughter has crayoned the hallway again after being told not to.
    "Shan't," said the boy, and pushed the plate away.
    All I get from my son is backchat.
  baby cries all night: |
    Up at one, two, three-thirty and five with a screaming infant.
    He's been howling since midnight and nothing settles him.
    teething. no sleep. night four
    She paced the landing till dawn with the wailing child.
    The baby woke every hour and so did we.
    Fed, changed, winded, and still she screams.
    I haven't had two hours together since the colic started.
    The second I put him down he starts up again.
  child goes off the rails: |
    The police have brought our son home twice this month.
    I found needles in my daughter's bedroom.
    He's quit school and runs around with dealers now.
    don't recognise my own kid anymore, stealing, lying, out all night
    Their youngest had taken to drink and bad company.
    She was a straight-A student and now she's been expelled and won't come home.
    We're losing our boy to that gang.
    My fifteen-year-old comes in high most nights.
  fear for family: |
    My parents live right where the fighting has started.
    Dad is driving over the pass tonight in this ice.
    I lie awake thinking of my sister alone in that neighbourhood.
  lose sight of a child: |
    I turned round in the supermarket and she wasn't there.
    One second he was by the slide and the next he was gone.
    We ran up and down the beach shouting our son's name.
    has anyone seen a little boy in a red coat, he was right next to me
    Her hand closed on air, and the crowd had swallowed the child.
    The garden gate was open and my toddler was nowhere.
    For ten minutes at the fair I couldn't find my daughter.
    "Where is she? I thought she was with you!"
  loved one is not home: |
    It's 3 a.m. and her bed hasn't been slept in.
    He left work five hours ago and still isn't back.
    my brother should've been home by ten and there's no sign of him
    She stood at the window, watching every pair of headlights pass.
    When my husband didn't return from his fishing trip by nightfall.
    The last bus has been and our daughter wasn't on it.
    Dad went out for a short walk at noon and it's dark now.
    Midnight came and went with no key in the lock.
  can not reach family: |
    Mum always picks up, and I've rung eleven times.
    The lines are down and I can't get through to my parents.
    his phone keeps going to voicemail and it's not like him
    Grandad isn't coming to the door and the curtains are still shut.
    She dialled her son again and listened to it ring out.
    No word from my sister since the earthquake.
    Please call me back, Dad, nobody's heard from you in two days.
    My messages to my daughter aren't even delivering.
  child in danger: |
    My son slipped my hand and ran straight at the traffic.
    The baby went blue and made no sound.
    I looked up and my toddler was face down in the pool.
    she had the bleach bottle open and at her mouth
    He saw his little girl standing on the window ledge.
    A grape stuck in her throat and she couldn't breathe.
    The pram started rolling towards the platform edge.
    When my two-year-old got hold of my tablets.
  child runs away: |
    There was a note on her pillow and the window was open.
    Our son packed a bag in the night and has gone.
    my 15 yr old took off after a row and won't say where she is
    The boy had taken his savings and left, saying he'd never be back.
    She has run away from home again.
    His rucksack and coat are missing and the letter says don't look for me.
    We've rung all her friends since she bolted on Tuesday.
    When my little brother climbed out and disappeared for three days.
  family member is deployed: |
    My husband ships out on Monday for nine months.
    Our son's unit has been sent to the front.
    mom got her orders, another tour overseas
    Her brother's call-up papers came with the morning post.
    Every knock at the door stops my heart while he's out there fighting.
    We watched Dad board the troop plane.
    My daughter is serving in a war zone and can't say where.
    They've drafted both my boys.
  have to tell the parents: |
    Somehow I've got to explain the dent in the car to Dad.
    My folks don't know I've failed yet, and they're home at six.
    mum is going to murder me when she sees this
    He rehearsed on the doorstep how he would tell his father.
    Tonight I have to tell my parents I've dropped out.
    The report card is in my bag and it needs a signature.
    How do I break it to my mother that I've lost her ring?
    The school is ringing home this afternoon and I have to face them.
  be caught by parents: |
    I climbed back in at 2 a.m. and Mum was sitting on my bed.
    Dad found the vodka in my wardrobe.
    my mom just walked in on us, i can never go downstairs again
    The light snapped on, and there stood her father in his dressing gown.
    They came home a day early, in the middle of my party.
    My mother held up the cigarettes from my coat pocket.
    I was skipping school and ran smack into my dad.
    When my parents discovered the tattoo I'd been hiding.
  family time: |
    A whole Sunday with my lot and nowhere to be.
    We all squeezed into Mum's kitchen and talked at once.
    family is everything on days like this
  family reunion: |
    All five of us siblings in one room for the first time in ten years.
    Forty cousins, three grills and Grandma in the middle of it all.
    the whole clan is here!!
    They came from three continents to be at the old farm together.
    Four generations squeezed into one photo yesterday.
    When all my relatives gathered at my uncle's for the new year.
    Every bed and sofa was full of aunts and nephews, just as it should be.
    Our family reunion went on till two in the morning.
  go home to family: |
    Back in my old bed with Mum's cooking downstairs.
    After a year abroad I walked through my parents' door.
    home for the holidays and dad's already put the kettle on
    She stepped off the train and there they all were, waving.
    When I went back to my village after the first term and saw everyone.
    Nothing like pulling into my folks' driveway.
    I dropped my bags in the hall and my sisters piled on top of me.
    Made it back to the family in time for the feast.
  loved one comes home: |
    My husband walked through the door after seven months at sea.
    Our daughter's back from her travels, brown and in one piece.
    DAD'S HOME
    She saw her son coming up the lane with his kitbag and ran.
    We hung a banner over the porch and there he was.
    When my mother returned after two years working overseas.
    My brother's tour is over and he's asleep upstairs.
    It's 3 a.m. and she's safely back in her own bed after a year away.
  family comes to visit: |
    Mum and Dad are here for the whole week!
    The grandchildren came tumbling out of the car.
    my sister's staying the weekend and we haven't stopped talking
    His parents had come all that way to see his new flat.
    Had my aunt and uncle over for the day and it flew by.
    When my brother travelled down to see me at college.
    We spent the afternoon at Grandma's being fed cake.
    My son popped in with the little ones and stayed for tea.
  surprise visit from family: |
    I opened the door and there was my sister, who lives nine thousand miles away.
    Mum thought I was still abroad until I walked into her kitchen.
    my dad just turned up at my work out of nowhere with lunch
    The waiter lowered the menu, and it was her son.
    Nobody told me my brother was flying in for my birthday!
    My parents drove all night without a word and were on the step at breakfast.
    "What are you doing here?" she cried, and hugged her daughter.
    He was meant to be away till June but he appeared at the school gate.
  spend time with family: |
    Spent the whole day pottering in the garden with Dad.
    A long weekend with just my wife and kids, phones off.
    mother daughter day and it was exactly what i needed
    He and his grandfather fished side by side until dusk.
    I got to have my sisters all to myself for an afternoon.
    We did a jigsaw with Nan and listened to her stories.
    Hours of doing nothing much with my brothers, and I'd not swap it.
    Real quality time with the family at last.
  family meal: |
    Everyone round the table, Mum's roast, seconds for all.
    Grandma made her dumplings just because I was coming.
    dad's on the grill and the cousins are fighting over the corn, perfect
    They lingered over supper, three generations passing the bread.
    The kids and I made pancakes and ate them in our pyjamas.
    Sunday lunch at my parents' went on till five, as it always does.
    Nothing tastes like my father's stew with all of us there.
    We baked with Nana and licked the bowl.
  family outing: |
    Took the kids to the zoo and they're still talking about the penguins.
    A week at the seaside with the whole family and sun every day.
    pumpkin patch with my little crew today
    They packed a hamper and drove the children up to the lake.
    We all went sledging, even Grandad.
    Our first camping trip as a family of four was one to remember.
    Dad took us to the fair and let us go on everything.
    Rock pools, ice creams and three sleepy children in the back seat.
  play with the children: |
    We built a blanket fort and defended it from dragons.
    I've been a horse, a patient and a pirate since breakfast, and loved it.
    water fight with the kids, i lost
    He swung his niece round until they both fell in the grass.
    Read three bedtime stories, with all the voices.
    My grandson and I laid train track through the whole house.
    We jumped in every puddle between here and the park.
    She chased the squealing twins round the apple tree.
  hear from family: |
    A box came from home, full of my favourite biscuits.
    Mum rang and we talked for an hour and a half.
    video call with grandpa made my week
    She knew her father's handwriting on the envelope and tore it open.
    When I got a letter from my parents after months at boarding school.
    My son phoned just to tell me about his day.
    Woke up to a long voice note from my sister overseas.
    It was so good to hear Dad's voice.
  find lost family: |
    A DNA test gave me a sister I never knew I had, and we meet for lunch now.
    After forty years I have found my birth mother.
    tracked down my dad's side and they want to know me!
    The brothers, parted as infants, stood face to face at last.
    She has my eyes, my laugh, and she's been looking for me too.
    The son I gave up wrote to me last week.
    We traced the cousins we'd lost in the war.
    The agency called to say they'd located my twin.
  family wedding: |
    I walked my daughter down the aisle on Saturday.
    My big brother got married and we danced till two.
    my sister is a WIFE
    The whole family turned out to see their youngest wed.
    Gained a wonderful son-in-law today.
    When my mother remarried and I carried the rings.
    Our son and his bride looked radiant at the altar.
    We threw confetti over my cousin and her new husband.
  family anniversary: |
    Mum and Dad have been married fifty years today.
    We all gathered for Grandma's ninetieth.
    60 years of nan and grandad, what a party
    The old couple cut their golden wedding cake with the children around them.
    Took my parents out to mark their fortieth.
    Grandpa turned a hundred and blew out every candle.
    We toasted my folks' three decades together.
    The family hired a hall for my aunt and uncle's ruby anniversary.
  family makes peace: |
    After six years of silence, Dad and I had coffee and hugged.
    My sister and I are speaking again.
    mum rang, we both said sorry, it's going to be ok
    The brothers shook hands at last over their mother's table.
    My parents have decided to give it another go.
    My son came to the door and said he wanted us back in his life.
    The feud is over and both sides came to dinner.
    We finally talked it all through and I have my daughter back.
  family backing: |
    My family has always been my safety net.
    Whatever I try, they're behind me at home.
    I know there's always a place for me at my parents'.
  family stands by me: |
    When I lost everything, my brothers were there the next morning.
    My parents came to court every single day.
    couldn't have got through this year without my mum and sisters
    The whole family closed ranks around her.
    They took turns driving me to treatment, aunts, cousins and all.
    Dad said whatever happens, we face it together.
    My kids never wavered when the rest of the town did.
    My family supported me when I quit to start over.
  parents are proud of me: |
    Dad has my article framed on his desk.
    Mum has told the entire street about my results.
    my father said well done son and his voice cracked
    Her mother carried the clipping in her purse and showed it to everyone.
    I looked out from the stage and saw my parents on their feet.
    They said I'd turned out better than they ever dreamed.
    My mom introduces me as her daughter, the engineer.
    For the first time my dad said he was proud of me.
  parents make sacrifices: |
    Mum cleaned offices at night so I could go to college.
    Dad wore the same coat for twelve years so we had new shoes.
    my parents left everything they knew to give us a chance
    She always said she had already eaten, and gave the children the meat.
    They sold their land to pay my fees.
    He worked double shifts and never missed a match of mine.
    Everything I have, I owe to what my mother went without.
    My grandparents spent their retirement savings raising us.
  be raised well: |
    We didn't have much, but we never doubted we were loved.
    My parents taught me to be honest and showed me how.
    shoutout to my mom for bringing me up right
    He grew up in a house full of books and kindness.
    There was always someone to listen at our kitchen table.
    I had the sort of childhood I want for my own kids.
    Grandma brought us up with patience and plenty of hugs.
    Whatever is good in me I learned at home.
  parents give their blessing: |
    Her father shook my hand and said welcome to the family.
    I came out to Mum and she just said, bring him to dinner.
    his parents like me!! his mom called me one of her own
    The old woman joined their hands and nodded.
    Dad said if art school is what I want, he's all for it.
    My in-laws have hung a stocking with my name on it.
    My folks approve of the match and have offered the garden for the day.
    They gave us their blessing straight away.
  be given responsibility at home: |
    Dad tossed me the car keys for the first time.
    They've left me in charge of the house for the weekend.
    mum's letting me babysit my brother on my own
    Her father handed her the farm accounts and said they were hers now.
    My parents don't set a curfew because they know I'll be sensible.
    Grandad let me use his good tools by myself.
    At twelve I was allowed to take the shop's money to the bank.
    Mom asked me to handle her affairs because she knows I'll do it right.
  take a parent's advice: |
    I rang Dad before signing, as I always do.
    Mum said sleep on it, so I did, and she was right.
    when in doubt ask your mother
    He did as his father had counselled and never regretted it.
    I still go by what my grandmother told me about money.
    If my mom says it's a good idea, that's enough for me.
    I took the offer because my old man has never steered me wrong.
    She brought every big decision to her mother's kitchen.
  be comforted by family: |
    Mum stroked my hair until I stopped shaking.
    Dad sat on the end of my bed until the storm passed.
    thirty years old and a hug from my mom still fixes it
    The child burrowed into her grandmother's cardigan and was safe.
    My sister climbed in beside me and held on.
    After the nightmare my father carried me to their bed.
    Nan made cocoa and told me it would all look better in the morning.
    My mother said I've got you, and I let go.
  sibling protects me: |
    My big brother walked me to school until the bullies gave up.
    My sister told Dad it was her who broke it, to spare me.
    nobody messes with me when my sis is around
    He stepped between his little brother and the dog.
    My brother drove over at midnight to get me out of that party.
    She marched up to those girls and said, that's my sister.
    My twin has always kept an eye out for me.
    When the shouting started my older brother would cover my ears.
  obey the parents: |
    Father said law, so law it was.
    I wanted to go, but Mum said no and I stayed.
    doing what my parents want as usual
    She bowed her head and said, yes, Papa.
    I took over the shop because it was expected of me.
    In our house you didn't argue, you did as you were told.
    He gave up the band at his mother's wish.
    I went along with the family's choice.
  family row: |
    Dinner ended with my uncle and my aunt screaming across the table.
    Every holiday turns into a fight at our house.
    the family group chat has exploded again
  argue with a parent: |
    Mum and I had a blazing row about my boyfriend.
    I told Dad he'd never understood me and slammed the door.
    can't be in a room with my mother for ten minutes without a fight
    He and his father went at it again over money.
    When I quarrelled with my parents about moving out.
    My mom and I screamed at each other the whole drive home.
    We got onto politics and Dad and I both ended up shouting.
    She gave her mother as good as she got, and neither would back down.
  fight with a sibling: |
    My brother and I came to blows over the remote.
    My sister and I had a screaming match about who looks after Mum.
    me and my brother are at each other's throats again
    The two sisters traded every old grievance they had.
    She pulled my hair so I threw her book, and that was us as kids every day.
    When I had a bitter argument with my elder brother.
    The twins have been squabbling since breakfast.
    I hung up on my sister after she started on me again.
  parents fight: |
    I lay in bed listening to Mum and Dad scream at each other.
    Plates were smashing downstairs again, so I took my brother into the closet.
    parents are at it again, headphones on
    The children sat on the stairs while the voices in the kitchen rose.
    My mother and father can't get through a meal without a row.
    When my parents had a violent quarrel in front of us.
    Dad yelled, Mom cried, and the door slammed, like most nights.
    I grew up turning the TV up to drown them out.
  fight over an inheritance: |
    Mum wasn't even buried before my brothers were arguing about the house.
    My aunt has hired a lawyer to challenge Grandad's will.
    cousins are literally fighting over nan's jewellery
    The heirs fell on the estate and on each other.
    We only speak through solicitors since Dad's money came up.
    My sister cleared out the silver before probate and now it's war.
    When my uncles quarrelled over my grandfather's land.
    Three years in court with my own siblings over a bungalow.
  in-laws meddle: |
    My mother-in-law rearranged my kitchen while I was at work.
    His parents have an opinion on how we feed, dress and name our baby.
    MIL let herself in again and redid my laundry
    Her husband's mother inspected every shelf and every decision.
    My father-in-law rang my boss to discuss my career.
    They've changed our wedding guest list without asking us.
    My wife's sister keeps telling her how to manage me.
    We can't buy a sofa without his mum weighing in.
  be scolded by a parent: |
    Dad tore a strip off me for coming in late.
    Mum went on at me for an hour about my grades.
    just got yelled at by my mom over one dish
    His father called him into the study and gave him a dressing-down.
    When my mother told me off in front of my cousins.
    I got the full lecture about responsibility from my parents.
    My dad chewed me out for scratching the car.
    "How could you be so careless?" her mother snapped.
  be nagged at home: |
    Every phone call it's when are you going to settle down.
    Mum has reminded me about my room six times today.
    if my dad asks about job applications one more time
    His mother kept on about the haircut from morning till night.
    My wife brings up the gutters every single day.
    Sit up, eat more, wear a coat: it never stops at home.
    My aunts won't let up about grandchildren.
    My parents are on my back about studying the minute I sit down.
  be grounded: |
    No phone and no going out for a month.
    Dad's taken my console until the exams are over.
    can't come, i'm grounded till forever
    She was sent upstairs without supper.
    My parents have confiscated my car keys as a punishment.
    I'm stuck in my room all weekend for missing curfew.
    Mum stopped my pocket money and changed the wifi password.
    When I was kept in for the whole half-term over one bad mark.
  be forbidden by parents: |
    Everyone's going to the concert and my parents said no.
    Dad won't hear of me studying abroad.
    18 and still not allowed to sleep over at a friend's
    Her father refused to let her go to the dance.
    When my mother wouldn't sign the form for the school trip.
    They've banned me from seeing my best friend.
    I begged to join the team but Mom wouldn't budge.
    Not while you live under my roof, he said, and that was that.
  be treated as a child: |
    I'm thirty-four and my mother still checks what time I get in.
    Dad ordered for me at the restaurant as if I were six.
    my parents want to approve my outfits, i have a mortgage
    They discussed her future over her head, as though she were still in pinafores.
    My family tells me the grown-ups are talking, and I'm twenty-five.
    Mum rang my manager to say I needed an earlier night.
    I'm not trusted to take a train by myself at nineteen.
    They still go through my bank statements and give me a bedtime.
  sibling takes my things: |
    My sister went out in my new jacket again.
    My brother helped himself to my headphones and snapped them.
    why is my charger ALWAYS in my sister's room
    She found her best dress crumpled on her sister's floor.
    When my brother took my bike without a word and I had to walk.
    My little sister has used up all my make-up.
    He's wiped my saved game, and he wasn't even allowed on it.
    My twin raids my wardrobe the second I leave.
  sibling tells on me: |
    My little brother ran straight to Mum about the party.
    My sister swore she wouldn't, then told Dad everything.
    snitched on by my own brother
    Her sister announced at dinner exactly where she had been.
    I got grounded because my kid sister blabbed.
    He showed our parents my texts just to land me in it.
    When my brother reported to my father that I'd been smoking.
    Nothing I do gets past my tattletale sister.
  sibling torments me: |
    My brother keeps flicking my ear and saying he isn't touching me.
    My sister has called me that nickname all day because she knows I hate it.
    little brother has been copying everything i say for an hour
    His elder brothers locked him in the shed for sport.
    She hides my homework just to watch me look for it.
    When my brother wouldn't stop teasing me about my braces.
    He barges in, turns off my light and runs, every night.
    My big sister pinches me under the table and smiles.
  parents play favourites: |
    My brother got a car and I got a card.
    It's always why can't you be more like your sister.
    the golden child can do no wrong as usual
    Their mother's walls held twenty photographs of one son and none of the other.
    They paid for her college and told me to get a loan.
    Whatever happens, Dad takes my brother's side.
    Mum never misses his games and has never been to one of mine.
    When my sister was praised for the same marks I was punished for.
  do all the housework: |
    I cook, clean and do the laundry while he lies on the sofa.
    Four adults live here and only I know where the hoover is.
    worked ten hours and came home to everyone waiting for me to make dinner
    She scrubbed the pans while her brothers played cards.
    My husband hasn't washed a plate since the wedding.
    Every chore in this house somehow falls to me.
    I'm the unpaid maid around here.
    When I had to clean the whole place while my sister watched television.
  belongings are thrown out: |
    Mum took my whole comic collection to the dump.
    I came back from college and Dad had sold my guitar.
    my mom gave my old bear to a charity shop without asking
    His wife had burned the letters in a spring clean.
    They cleared my room and binned my sketchbooks.
    When my mother tossed the model I'd spent a year on.
    My records went in the yard sale while I was away.
    Ten years of diaries, out with the recycling, thanks to my father.
  be pushed into a life: |
    My parents have picked my husband and I get no say.
    I wanted to paint, but they made me do medicine.
    being forced into the family business and i can't breathe
    At sixteen she was promised to a man she had never met.
    Dad said it's the army or the street.
    They pulled me out of school to work in the shop.
    My whole future was settled at a table I wasn't sitting at.
    Mother pressured me into a career I never wanted.
  be embarrassed by family: |
    Mum got the naked bath photos out for my new boyfriend.
    Dad danced at my school disco, in front of everyone.
    my mother just yelled did you pack clean underwear across the platform
    She wished the floor would open as her father haggled with the waiter.
    My uncle told the bed-wetting story at my graduation dinner.
    My mom called me by my baby name in front of the team.
    When my parents turned up at school in matching tracksuits.
    My brother belched through the meal with my boss.
  relative sponges: |
    My brother only rings when his rent is due.
    My cousin came for a weekend in March and is still on our sofa, eating our food.
    uncle wants another "loan" lol
    Her nephew had lived off her pension for years.
    My sister forgets her purse at every family meal.
    He's thirty-five, pays nothing and expects us to fill his tank.
    The relatives appeared with their hands out as soon as I got a raise.
    My brother-in-law treats us like a cash machine.
  family breaks apart: |
    After Mum went, we all scattered and never sat at one table again.
    We children were split up between different aunts.
    There's not much left of what used to be our family.
  parents divorce: |
    Mum and Dad sat us down and said they won't be living together any more.
    Two houses, two bedrooms and a bag that's always packed.
    my parents are splitting up after 25 years
    The boy was asked which of them he wanted to live with.
    When my mother and father ended their marriage I was eleven.
    Dad has got a flat across town and we'll see him on weekends.
    My folks signed the papers today, so that's the end of our family.
    It's our first holiday since my parents separated.
  parent walks out: |
    Dad went out for cigarettes when I was six and never came back.
    My mother left us with a neighbour and started a new life.
    he walked out on us and never even sent a birthday card
    She waited at the window for a father who had gone for good.
    One morning Mum's wardrobe was empty and there was no note.
    My father decided he didn't want to be a parent any more.
    I grew up not knowing why she left me.
    He packed the car while we watched and didn't look back.
  be disowned: |
    My father said he no longer has a son.
    I came out and they put my things on the lawn.
    parents changed the locks and told me never to come back
    Her name was never to be spoken in that house again.
    Mum told me I'm dead to her.
    The whole family cut me off when I married him.
    They've taken down every photo of me and return my letters.
    When I got pregnant my parents threw me out.
  be estranged from family: |
    I haven't spoken to my mother in nine years.
    My brother lives ten minutes away and we're strangers.
    another birthday with no contact from my dad
    The sisters had not exchanged a word since the funeral.
    I heard about my own daughter's wedding from a neighbour.
    We don't talk, my family and I.
    My son stopped answering years ago and I've never met his children.
    There's a rift between me and my parents that nothing has mended.
  lose custody: |
    The judge ruled that the children will live with their father, not me.
    I get two supervised hours with my son a month.
    they took my babies today
    She watched the social worker strap her daughter into the car.
    My ex has moved the kids away and I'm not allowed to see them.
    The court took away my parental rights.
    We've been barred from seeing our grandchildren.
    I came home from the hearing to their empty bunk beds.
  custody battle: |
    We're back in court on Monday over who gets the kids.
    My ex is telling the judge I'm unfit so she can have our son.
    third hearing, more lawyer bills, still fighting for my daughter
    They tugged the child between them through two years of affidavits.
    He's contesting every weekend and every holiday.
    Her solicitor is demanding sole residence and I won't give in.
    The fight over the children gets dirtier each month.
    He wants the boys full time just to avoid paying support.
  win custody: |
    The judge ruled that the children will live with me.
    After two years in court my daughter is coming home.
    FULL CUSTODY. it's over
    She walked out of the courthouse with her son's hand in hers.
    I've got my kids back for good.
    The order came through and the boys stay with us.
    We were granted guardianship of our granddaughter today.
    No more supervised visits, he's mine again.
  be put into care: |
    I was seven when they took me to the children's home with my clothes in a bin bag.
    Six foster families in four years.
    aged out of the system and nobody ever picked me
    The boy was left at the orphanage gate with a label on his coat.
    Social services split me and my sister between two placements.
    I had to sign my baby over to strangers.
    Nobody in the family would have us, so we became wards of the state.
    Another move, another set of carers who didn't keep me.
  family member is jailed: |
    My brother got eight years.
    They handcuffed Dad in front of us at breakfast.
    visiting my mom through glass again today
    She took two buses every Sunday to see her son in prison.
    My husband will be inside until our daughter is twelve.
    When my uncle was taken away by the police and locked up.
    Our boy was led down from the dock and didn't look back.
    The kids think their father is working away, but he's serving time.
    My son got eight years.
    We only see Dad through glass now.
    my boyfriend's been locked up since march
    She drives four hours each month to visit her brother inside.
    When they took my mother to prison.
    He watched his wife being led to the cells.
    Another birthday with my husband behind bars.
  parent drinks: |
    I could tell from the key in the lock how much Dad had had.
    Mum hides bottles in the laundry basket.
    found my mother passed out on the kitchen floor again
    Their father drank the rent every Friday.
    I was putting my dad to bed when I was ten.
    She promised to stay sober for my birthday and was slurring by noon.
    Growing up with an alcoholic parent, I never brought friends home.
    My father's back on the whisky.
  be beaten at home: |
    My stepfather used his belt on us for the smallest thing.
    Mum hit me so hard I missed a week of school.
    wearing long sleeves so nobody sees what my dad did
    The boy heard his father's step on the stairs and covered his head.
    When my father thrashed me with a cane.
    We hid under the bed while he laid into our mother.
    I still flinch from all the slaps I got at home.
    She threw me against the wall for spilling milk, her own daughter.
  child is mistreated: |
    The couple next door lock their little boy in the shed.
    That toddler was covered in bruises and her mother just shrugged.
    who starves their own kid
    He had burned the child's arm to teach her a lesson.
    The baby was shaken by the man who was meant to be minding him.
    I saw a father whip his small son for dropping an ice cream.
    They kept their daughter in a filthy room with no bed.
    Her parents beat her and the whole street knew.
  old parent is neglected: |
    He put his mother in a home, sold her house and never visited.
    They leave their father in wet sheets all day.
    imagine draining your own grandma's pension
    The old woman ate scraps in the back room while her son's family dined.
    Five children, and not one will take the old man to the doctor.
    She left her frail dad without heating all winter.
    When I saw how my cousin treats his bedridden mother.
    They dumped Grandpa at the hospital so they could go on holiday.
  be unloved at home: |
    My mother told me she wished she'd never had me.
    I can't remember either of my parents ever hugging me.
    nothing i do will ever make my dad want me
    The girl understood early that she was merely tolerated in that house.
    They call me the accident, and they aren't joking.
    I said I love you and Mum said don't be silly.
    My father looks through me as if I were a lodger.
    I was fed and clothed and that was all.
  parent misses my big day: |
    I kept looking at the seat I'd saved for Dad and it stayed empty.
    Mum chose a work trip over my graduation.
    everyone's parents came to the show except mine
    He scanned the stands for his father all through the final.
    My own mother didn't come to my wedding.
    They promised to be at the prize-giving and forgot.
    I collected the award with nobody from home there to clap.
    Dad texted "sorry, next time" as the curtain went up.
  family secret comes out: |
    The woman I called my sister is really my mother.
    A DNA kit told me Dad isn't my dad.
    so apparently my father has another family two towns over
    Among the papers she found her own adoption certificate.
    At the funeral we learned Grandpa had been in prison.
    My aunt let slip that I had a brother nobody ever mentioned.
    Forty years they hid it, and it came out over dessert.
    It turns out my parents were never who they said they were.
  far from family: |
    There's an ocean between me and everyone I'm related to.
    My nephews are growing up on a phone screen.
    I only get back to my people once every few years.
  miss the family: |
    I'd give anything for one evening in Mum's kitchen.
    Eight months since I hugged my kids.
    homesick tonight, just want my dad
    In the barracks he thought constantly of his mother and sisters.
    I cry after every call home.
    When I first went to boarding school and ached for my parents.
    The smell of that soup made me long for my family.
    It's hard being so far from them all.
  say goodbye to family: |
    Mum held on to me at the departure gate until the last call.
    I watched my parents get smaller through the train window.
    hugged dad bye for another year, ugh
    He kissed the sleeping children and picked up his suitcase.
    When I left my family to study in another country.
    We saw my sister off at the airport and drove home in silence.
    Grandma waved from the porch until we were out of sight.
    My little boy clung to my leg as the taxi waited.
  family moves away: |
    My daughter is emigrating and taking the grandchildren.
    Mum and Dad have sold up and gone to the other end of the country.
    my sister's moving 3000 miles away and i'm not ok
    One by one her sons went overseas for work and stayed there.
    My brother used to be round the corner and now he's a twelve-hour flight.
    When my cousins left for another continent for good.
    Our son's new job takes them all to the far coast.
    There'll be no more Sunday visits now my aunt has relocated.
  holiday without family: |
    Spent the holiday alone with a microwave dinner while they all ate together.
    First New Year I won't be at home.
    watching my family open presents over video call
    He passed the feast day in a rented room, far from his own people.
    I couldn't afford the flight, so it's Thanksgiving for one.
    Everyone in the dorm has gone home for the festival except me.
    I'm on shift while the kids hang their stockings.
    No mum, no dad, no big table this year.
  lose the family home: |
    We handed over the keys to the house I grew up in.
    Strangers live in Grandma's cottage now.
    they bulldozed my childhood home for a car park
    She walked through the bare rooms one last time.
    Mum and Dad are selling the place where we all learned to walk.
    The farm had been ours for five generations until Friday.
    We had to paint over our height marks for the buyers.
    There's a For Sale sign outside the only home I ever knew.
  parents grow old: |
    Dad can't manage the stairs he built any more.
    Mum looked so small in her chair this visit.
    when did my parents get so frail
    He cut up his father's food as his father had once done for him.
    We moved Mom into a care home today.
    She asks me the same question three times and her hands tremble.
    My father had to give up driving, and he seems to have shrunk.
    Each time I go home they're a little slower.
  see a parent cry: |
    I had never seen my father weep until that day.
    Mum was sobbing at the sink and thought I couldn't hear.
    my dad broke down on the phone and i didn't know what to say
    The boy found his mother on the stairs with her face in her apron.
    When I saw tears running down my mother's face.
    Dad's shoulders shook and he turned to the wall.
    Through the bedroom door I could hear Mom crying.
    My father put his head on the steering wheel and howled.
  children never visit: |
    My son lives twenty minutes away and I last saw him in the spring.
    I keep biscuits in for grandchildren who don't come.
    another sunday and none of the kids rang
    Every visiting day she dressed and sat by the door for nothing.
    They're all too busy for their old dad.
    I raised four and I eat alone.
    My daughter says next month, every month.
    The other residents get family in, but mine never come.
  let the family down: |
    They spent their savings on my course and I flunked it.
    I saw my father's face fall and knew I'd caused it.
    i'm the reason my mum cried tonight
    He had dragged the family name through the courts.
    My parents believed in me and I threw it away.
    My kids deserved a better mother than I've been.
    When my parents had to collect me from the police station.
    They were all counting on me at home and I blew it.
  lie to the parents: |
    I told Mum I was at the library, and she packed me a snack.
    My parents still think I'm going to lectures.
    told dad the money was for books. it was not
    She forged her mother's signature and could not meet her eye.
    When I took cash from my father's wallet and denied it.
    I swore to my mom there'd be no alcohol there, knowing there would.
    I've been hiding the truth from my folks for a year.
    I changed the grade on my report before showing them.
  snap at the children: |
    I screamed at my five-year-old over spilled juice and her lip trembled.
    He only wanted to show me a drawing and I bit his head off.
    lost it with the kids again tonight, worst mum ever
    She had slapped the boy before she knew it, and he stared at her.
    I roared so loudly that my son hid behind the sofa.
    My daughter went to bed in tears because I had no patience left.
    I told my toddler to shut up and I can't stop thinking about it.
    When I smacked my child for something trivial.
  neglect the family: |
    I was at the office for most of my children's childhood.
    I forgot to collect my son and he waited an hour in the rain.
    just realised i haven't rung my mum in two months
    He had always meant to go and see his father.
    My daughter has stopped asking if I'll be home for bedtime.
    Dad's birthday came and went and I didn't even text.
    I was on my phone the whole time my kid was talking to me.
    I put everything else before my own family.
  get a new pet: |
    Meet the newest member of the family, eight weeks old and all paws.
    We brought a rescue greyhound home today.
    I HAVE A KITTEN
    The box on the hearth wriggled, and a puppy's head came out.
    When my parents finally let me have a rabbit.
    We went to the shelter just to look and now she's asleep on my foot.
    Picked up our new pup this morning and the kids won't put him down.
    The stray has decided to live with us and we've bought her a bed.
  pet greets me: |
    The dog does a full-body wiggle every time I come in.
    My cat runs to the door when she hears my key.
    gone ten minutes and he acts like i'm back from war
    The old spaniel thumped his tail and laid his head on her knee.
    She curled up on my chest and purred.
    Came home to muddy paws and a face full of kisses.
    My horse whinnies and trots over as soon as he sees me.
    He brings me his favourite toy every evening at the gate.
  pet goes missing: |
    The cat hasn't been home for four days.
    Someone left the gate open and the dog has gone.
    please share, our beagle bolted during the fireworks
    She walked the streets till midnight, rattling the biscuit tin.
    We've put posters on every lamp post and nobody has rung.
    The cage door was open and my parrot was nowhere.
    His food bowl is still full and there's no sign of him.
    When my puppy slipped her lead and vanished into the woods.
  lost pet comes home: |
    After four days the cat strolled in and asked for dinner.
    The vet rang to say they'd scanned his chip and he's safe!
    SHE'S BACK, thank you everyone who shared
    There was a scratch at the door, and there he stood, thin and wagging.
    A neighbour found our tortoise under her hedge.
    Three months missing and our dog is asleep on the sofa again.
    We'd given up, and then we heard a meow from the garage.
    The posters worked and I've got my puppy back.
  have to give up a pet: |
    The new landlord doesn't allow dogs, so she has to go.
    I handed over his lead and his blanket and walked out of the shelter.
    rehoming my cat tomorrow because of the baby's allergies
    The boy watched the farmer drive off with his pony.
    We couldn't take the rabbits with us when we emigrated.
    When my parents gave my dog to another family.
    I can't afford her vet bills, so she's going to strangers.
    He kept looking back at me as his new owners led him away.
  lost child is found: |
    A security guard came round the corner holding her hand, and I could breathe.
    They've found him, cold and hungry but fine.
    update: our daughter is safe and home
    The searchers' whistle blew, and the boy was carried out of the wood alive.
    She was asleep in the airing cupboard the whole time.
    After the longest twenty minutes of my life I spotted his red coat.
    The police rang to say they had our son and he was unhurt.
    I turned round in the supermarket and there she was at last.
  change a foul nappy: |
    It went up his back and into his hair.
    I opened the diaper and gagged.
    poonami in the car seat, send help
    He held the reeking infant at arm's length.
    The baby brought up sour milk all down my neck.
    She got her hands in her nappy and smeared it on the cot.
    Eleven wipes and it was still under my nails.
    The smell from that changing table could strip paint.
  inherit an heirloom: |
    I wear my grandmother's ring every day.
    Dad gave me the watch his father gave him.
    making nan's pie from the card in her handwriting
    The quilt had come down through four generations to her.
    My baby sleeps in the cradle my great-grandfather carved.
    Mum passed her wedding veil on to me.
    Grandpa's tools are mine now, the handles worn to his grip.
    We still hang the same glass star our great-aunt brought with her.
  family drops everything on me: |
    At fourteen I was cooking, shopping and raising my brothers.
    Three kids, two jobs and nobody to take a turn.
    why am i the one who has to hold this whole family together
    It fell to the eldest girl to be mother to them all.
    My siblings have left Dad's care entirely to me.
    Everyone's crisis lands on my doorstep and I'm running on empty.
    Since he left I do every bedtime and every bill alone.
    I never got to be a child because someone had to be the adult.
  my child is bullied: |
    My son came home with his glasses broken by the same boys again.
    The girls in her class have told my daughter to kill herself.
    kids threw my boy's lunch in the toilet today
    She found the bruises when she ran her little boy's bath.
    My eight-year-old begs not to go to school because of what they call her.
    They've made a group chat just to mock my child.
    He eats in the toilets to get away from them, and he's only nine.
    Older pupils take my grandson's money every day.
  look through old family photos: |
    Found the album from our seaside summers, all of us so young.
    We watched the old home videos and there was Grandad, waving.
    mum just sent a pic of us in 1994, those haircuts, my heart
    She turned the stiff pages, touching each faded face.
    A shoebox of slides took me straight back to our first house.
    My phone showed me the kids five years ago today.
    Here's Dad at twenty, holding me on his motorbike.
    We spent the evening passing round snapshots of long-ago birthdays.
  recall a childhood ritual: |
    Every Saturday Dad took us for doughnuts, and I can still taste them.
    Gran used to warm our pyjamas on the stove.
    remember when we'd all pile in the back of the station wagon, those were the days
    The smell of oranges brought back every winter at his mother's table.
    We used to stay out till the streetlights came on and Mum called us in.
    I still hum the song my father sang at bath time.
    Summers on my grandparents' farm seemed to last for ever.
    I often think of shelling peas on the step with my aunt.
  family visit is coming: |
    Three more sleeps till Mum gets here!
    I've made up the spare bed and filled the fridge for my son.
    flying home to see everyone on friday!!!
    She crossed off the days until the grandchildren came.
    This time next week I'll be in my parents' garden.
    My sister has booked her ticket for June.
    The kids keep running to the window to look for Grandpa's car.
    Not long now until we're all together for the holidays.
  family visit falls through: |
    Mum was due tomorrow and now she can't come.
    I'd made up the spare bed and then my son rang to cancel.
    leave got refused so no trip home after all
    She put the cake back in the tin, for the grandchildren were not coming.
    My sister's visa was denied, so that's another year.
    We'd counted down for months and Dad's visit is off.
    The reunion has been scrapped because nobody can travel.
    My parents have put off coming yet again.
  child does a kind thing: |
    My son gave his birthday money to the animal shelter, his own idea.
    Her teacher says she sat with the new boy when no one else would.
    my 6yo just shared his last sweet with a crying kid, doing something right
    He watched his daughter help the old man with his bags, unasked.
    My teenager shovelled the neighbour's drive and refused the money.
    She stopped mid-race to pick up her friend, and that's my girl.
    Our boy stood up for a classmate today.
    My eldest read to her little brother until he fell asleep.
  child says something funny: |
    My three-year-old calls the colander the noodle jail.
    She asked if the world was black and white when I was little.
    my son just told the dog he's not invited to his wedding lol
    The child solemnly informed the vicar that she was a horse.
    He says he can't eat peas because his tummy is closed for lunch.
    My niece wants to be a dentist or a puddle when she grows up.
    Asked what I do at work, my kid said "sighs", and we all fell about.
    My grandson offered me his invisible sandwich and then charged me for it.
  child shows me up in public: |
    My daughter asked loudly why that man was so fat, and the whole bus turned.
    He repeated to my mother-in-law exactly what I'd said about her.
    toddler pulled my skirt down in the checkout line, never going back
    She went scarlet as her son swore in the silent church.
    My kid told his teacher that Mummy drinks wine for breakfast.
    Every diner stared while I carried him out under my arm.
    She opened the cubicle door while I was still sitting there.
    My son announced to the party that the present was a regift.
  quiet evening with the household: |
    Kids asleep, dog snoring, tea in hand, and I want for nothing.
    All of us under one blanket with the rain on the windows.
    everyone's home and the house smells of toast, this is enough
    He read, she sewed, and the children murmured over their game by the fire.
    Nothing special tonight, just us four and the radio, the way I like it.
    I looked round the living room at my people and thought, this is it.
    A slow evening on the porch with the family and the crickets.
    The baby dozed on my husband while I did the crossword, and all was well.
  parents bail me out: |
    Dad quietly paid my rent the month I was laid off.
    Mum moved in for a fortnight and did all the night feeds.
    my parents just showed up with a car full of groceries, i don't deserve them
    His father cleared the debt and never mentioned it again.
    They gave me my old room back, no questions asked.
    My mom drove four hours to fetch me when the car died.
    We'd never have managed the deposit without my folks.
    Grandma slipped me an envelope that covered the whole term.
  fret over a child's future: |
    I lie awake wondering who will look after him when we're gone.
    She's nearly three and still not talking, and I keep searching online.
    what kind of world are my kids going to grow up in
    He could not stop asking himself what would become of the girl.
    My son has no friends and no plans, and it gnaws at me.
    What if she can't cope at secondary school?
    I keep thinking we've got it all wrong and he'll pay for it later.
    How will our daughter ever afford a life of her own?
