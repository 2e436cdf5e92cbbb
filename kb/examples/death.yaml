# Sentences in which each situation of death holds.
source: model-written
examples:
  death of someone close: |
    We've had a bereavement.
    The person she was closest to in the world was dead.
    I buried someone very dear last month.
    Death came to their house that winter.
  lose a loved one: |
    We lost her on Sunday morning.
    He slipped away from us in the early hours.
    someone i love died today
    It is with great sorrow that we announce his passing.
    There's been a death in the family, so I won't be in.
    "She's gone, love. She went an hour ago."
    The one they all adored is no longer with us.
    I remember the day the dearest person in my life died.
    She departed this life on the ninth, much loved.
    He breathed his last before the spring.
  lose a parent: |
    Dad died on Tuesday.
    She was nineteen when she buried her mother.
    my mom is gone and i dont know what to do
    His father passed in the night.
    When my mum died I was holding the shopping.
    "I've no father now."
    We said goodbye to our wonderful mam last week.
    I lost my dad two years ago.
    Their mother did not live through the winter.
    rip pops, best father anyone could have
  lose a grandparent: |
    Nan passed this morning.
    His grandfather died the week he started college.
    rip grandma, love you forever
    We lost Grandad at ninety-one.
    When my granny died it was my first experience of death.
    "Your grandpa's gone to heaven, sweetheart."
    She had no grandparents left after that April.
  lose a spouse: |
    My wife died after forty-one years together.
    She was a widow at thirty.
    my husband is dead and his side of the bed is cold
    He buried the woman he had loved since school.
    I lost my partner last spring.
    "I've been on my own since my Mrs passed."
    Her fiancé died a year into their life together.
  lose a child: |
    Our son died at seven.
    No mother should have to bury her daughter, and she did.
    my little girl is gone forever
    He outlived both his boys.
    We lost our eldest in June.
    "I had three children. Two are living."
    Their teenager's room has stayed as it was the day she died.
  lose a sibling: |
    My brother died last month.
    She had been a twin until that summer.
    lost my big sis today
    He was the only one left of three brothers.
    When my little sister died I was twelve.
    "I'm an only child now, I suppose."
    They buried their youngest brother on Friday.
  lose a relative: |
    My aunt passed at the weekend.
    His favourite uncle died in May.
    just heard my cousin didnt make it
    We lost my mother-in-law on Thursday.
    Her godfather and great-uncle was dead.
    "Auntie's died, I'm going up to help."
    When my nephew died the whole family came home.
  lose a friend to death: |
    My best mate died on Saturday.
    She had known him since nursery, and now he was dead.
    rest easy brother, best friend i ever had
    We lost one of our little gang this year.
    My oldest friend passed before I could visit.
    "Fifty years of friendship, and she's gone."
    He helped bury the pal he'd fished with every week.
  lose someone I knew: |
    The man at the next desk died over the weekend.
    Her old piano teacher had passed.
    a boy from my year died, so strange and sad
    We've lost the lovely lady from number twelve.
    I heard today that my first boss is dead.
    "You know the postman? He died on Monday."
    Their coach passed away mid-season.
  lose someone to illness: |
    Cancer took her in eight months.
    His heart finally gave out after years of disease.
    lost my uncle to covid
    She fought the leukaemia to the end, but it won.
    My father died of pneumonia that January.
    "It was the tumour that killed him."
    They lost their mother after a long illness.
  be orphaned: |
    By ten I had neither mother nor father.
    The crash left three children without parents.
    both my parents are dead and im only 22
    She was sent to an aunt when the fever took them both.
    He grew up in a home after his mum and dad died.
    "Who'll look after us now they're both gone?"
    She leaves two boys, aged four and six, with no one.
  lose one after another: |
    That's three funerals since Easter.
    First her husband went, then her sister, then her son.
    cant take one more death this year
    He had crossed nearly every name out of his address book.
    We'd hardly buried Mum when Dad followed.
    "I'm the last one, they've all died."
    My black suit hasn't been back in the wardrobe for months.
  have a miscarriage: |
    At the twelve-week scan there was no heartbeat.
    She bled, and by morning the pregnancy was over.
    we lost the baby
    This is the third one I haven't carried to term.
    They put away the tiny clothes after she miscarried.
    "I'm so sorry, the baby has stopped developing."
    I would have been due this week.
  baby dies: |
    Our daughter lived for two hours.
    He was born at full term and never took a breath.
    came home from the maternity ward with an empty car seat
    She went to the cot and he was cold.
    We held our newborn while she died.
    "The little one didn't survive the night."
    The coffin was no bigger than a shoebox.
  sudden death: |
    In an instant he was gone.
    She went out that morning and never came home alive.
    Nobody had time to prepare for his death.
    One moment, and they were both dead.
  die without warning: |
    He was mowing the lawn and just dropped down dead.
    She went to bed perfectly well and did not wake.
    i talked to him yesterday and today hes dead
    An aneurysm killed her in the middle of a sentence.
    Dad had never been ill a day, and then he was gone.
    "Dead? But I saw her this morning!"
    He passed unexpectedly at home, aged fifty.
  die in an accident: |
    His motorbike hit a lorry and he never got up.
    She was killed when the scaffolding gave way.
    my cousin died in a wreck last night
    Neither of them got out of the burning house.
    We lost him in a fall on the mountain.
    "The car left the road. It was instant."
    A tractor overturned and crushed her father to death.
  die young: |
    She was only nineteen.
    He died with his whole life ahead of him.
    23 is no age to go
    She never saw her thirtieth birthday.
    They buried him in his school football shirt.
    "Taken far too soon, poor lad."
    My friend died before we'd even finished college.
  someone drowns: |
    The current took him and they found him two days later.
    She went under in the lake and never surfaced.
    a kid from our street drowned at the quarry
    The boat came back without her father.
    My brother died in the river when I was eight.
    "They pulled him from the pool, but it was too late."
    The sea claimed both fishermen.
  lose someone to suicide: |
    My brother ended his life in March.
    She left a note, and they have never understood it.
    lost a friend to suicide this week
    His father had killed himself when he was a boy.
    None of us knew how much pain she was in until she was dead by her own hand.
    "He chose to go, and I keep asking why."
    Their son took his own life at university.
  lose someone to drugs: |
    One bad pill and my niece was dead.
    The drink killed him at forty-six.
    fentanyl took another friend
    She was found dead with the needle beside her.
    We lost our son to heroin.
    "He overdosed, and this time nobody got there."
    Her addiction finally cost her her life.
  loved one is murdered: |
    Someone stabbed my son and left him to die.
    Her sister was strangled by an ex.
    they shot my cousin dead over a phone
    His father was killed by burglars.
    A man took my mother's life and he's still breathing.
    "My daughter was murdered."
    Their friend was kicked to death outside a bar.
    My sister was killed by her ex.
    They shot our son on his way home.
    five years since someone took my brother's life
    Her father was stabbed to death in his shop.
    When my friend was murdered.
    He buried his wife while her killer awaited trial.
    That man robbed my children of their mother.
  be killed by a drunk driver: |
    He was three times over the limit and my wife is dead.
    A man who'd been drinking all day mowed down their son.
    she died because someone drove home wasted
    The driver who killed him didn't even stop.
    My dad lost his life to a kid doing ninety in town.
    "A drunk got behind the wheel and took my girl."
    She was run down and killed on the crossing by someone texting.
  fall in war: |
    He was killed on patrol two weeks before coming home.
    Her three sons all died at the front.
    lost a buddy from my unit today
    They handed his widow the folded flag.
    My grandfather's plane was shot down and he never returned.
    "We regret that your daughter was killed in action."
    Half the platoon lay dead by evening.
  die on the operating table: |
    His heart stopped during the bypass and they couldn't restart it.
    She bled to death giving birth.
    routine op and he never came out
    The surgeon pulled off her cap and shook her head.
    Mum didn't survive the surgery.
    "We did everything we could, but we lost him in theatre."
    They worked on her for an hour before calling it.
  death was preventable: |
    One simple check and she would be alive.
    They had been warned about that railing, and now a boy is dead.
    he didnt have to die, they ignored every sign
    The coroner found that neglect killed her.
    My father died because nobody read his chart.
    "They cut corners and it cost lives."
    A ten-pound alarm would have saved them all.
  get news of a death: |
    Two officers were at the door with their hats off.
    She answered the phone and was told her brother was dead.
    just got the call, he's gone
    The telegram said he had died on the fourth.
    I was in a meeting when I learned she had passed.
    "Sit down, love. It's your dad. He died this morning."
    Word reached them at supper that she was dead.
  have to break the news: |
    I had to tell the children their mother wasn't coming home.
    He stood on the step, rehearsing how to say their son was dead.
    how do i tell a five year old grandpa died
    It fell to her to ring round the family with the death.
    I was the one who told Mum he'd gone.
    "Someone has to let his wife know, and it's me."
    The young doctor went out to inform the parents.
  be presumed dead: |
    After nine days they have stopped looking for him.
    Only her rucksack was ever found.
    rescue is now a recovery operation
    The ship was lost with all hands, it is believed.
    We held a service with no body to bury.
    "Nobody could have survived out there this long."
    Seven years missing, he was declared legally dead.
  many people die: |
    More than four hundred bodies have been recovered.
    Whole families were wiped out in a night.
    the number of dead keeps going up
    The plague carried off a third of the town.
    They ran out of coffins by the second day.
    "Sixty killed, and most of them children."
    Thousands perished when the dam burst.
  an idol dies: |
    The singer who got me through my teens has died.
    He heard on the radio that his boyhood hero was dead.
    rip legend, no one will ever play like you
    There will be no more books from her now she's passed.
    I never met him but his death feels like family.
    "We've lost one of the greats today."
    Fans left flowers at the dead star's gate.
  a character dies: |
    They killed the only one I liked in episode six.
    She shut the book when the old wizard fell.
    not over that death in the finale
    The dog dies at the end and I wasn't ready.
    I followed him for seven seasons and they shot him.
    "How could the author let her die?"
    My companion sacrificed himself in the last mission and I sobbed.
    They killed the only one I liked.
    not him, anyone but him, why writers
    She threw the book when the mentor died.
    Six seasons and they drop her down a lift shaft.
    Soap favourite meets grim end
    I'm still not over that death in episode nine.
    The author bumped off the dog.
  someone is dying: |
    It won't be long now for him.
    She is not going to get better, and we all know it.
    The old man lay dying upstairs.
    We're into the last weeks.
  be given months to live: |
    The oncologist says six months, maybe less.
    She was told she would not see another summer.
    its terminal
    They've sent him home to make the most of his time.
    I asked how long, and he said weeks.
    "We can only keep you comfortable now."
    There is no more treatment and I have about a year.
  loved one is slipping away: |
    Mum sleeps nearly all the time now and has stopped eating.
    His wife's breaths were getting further apart.
    grandad probably wont see the morning
    We're losing Dad, hour by hour.
    My sister is fading and I can't hold her here.
    "Come today if you want to see her."
    Their mother was sinking fast.
  enter a hospice: |
    We moved Dad to the place where they keep you comfortable at the end.
    She has been put on the palliative pathway.
    mom starts hospice tomorrow
    The priest came to anoint him.
    They've stopped treatment and set up the morphine driver.
    "It's comfort care only from here."
    He knew he would not leave that quiet room with the garden view.
  sit at a deathbed: |
    We took turns holding her hand through the last night.
    He moistened his dying father's lips and waited.
    sitting with nan till the end
    The family gathered round the bed as the light went.
    I read to him in his final hours.
    "We're all here, Mum, you can rest."
    She counted his failing breaths until dawn.
  watch someone die: |
    I saw her chest rise once more and then not again.
    He went still in my arms.
    a man died right in front of me today
    She watched the line on the monitor go flat.
    I felt his hand go slack in mine.
    "I was looking at her when the life went out of her eyes."
    They stood by as he drew his last breath.
  say a last goodbye: |
    I kissed his forehead and told him he could go.
    She whispered thank you, knowing they wouldn't speak again.
    said bye to grandma for the last time today
    The children were brought in one by one to take leave of him.
    The last thing she ever said to me was be good.
    "This is it, old friend. I'll miss you."
    We both knew that hug was the final one.
  switch off life support: |
    We agreed to let them stop the machines.
    She signed the form and the ventilator fell silent.
    they're withdrawing care at noon
    There was no brain activity, so his parents let him go.
    I had to decide to end my wife's life support.
    "It's only the machine breathing now. It's time."
    They took out the tube and we waited.
  die alone: |
    He had been dead three weeks before anyone knocked.
    She died on the ward with no one beside her.
    he passed with none of us allowed in
    Only the undertaker attended her burial.
    I can't bear that Dad was by himself at the end.
    "Not a soul was with her when she went."
    The council could trace no one to tell of his death.
  die in pain: |
    Her last days were agony and the morphine didn't touch it.
    He screamed for hours before the end.
    it was not peaceful, he suffered so much
    She died fighting for every breath.
    It took my father three terrible weeks to die.
    "You wouldn't let an animal die like that."
    They lingered in torment from their burns.
  die peacefully: |
    She drifted off in her own bed with all of us there.
    He dozed in his chair after lunch and simply didn't wake, at ninety-six.
    nan went gently this morning, no pain
    It was a quiet, easy end.
    Dad's last hours were calm, with his music playing.
    "She's at rest now, she didn't suffer."
    He passed softly, holding his wife's hand.
  funeral rites: |
    The bell tolled as the mourners gathered.
    We sat up with the body for the wake.
    The house was full of black coats and lilies.
    They said the prayers for the dead over her.
  attend a funeral: |
    We buried my uncle today.
    She sat in the second pew in borrowed black.
    on my way to say goodbye at the crematorium
    The chapel was packed for his service.
    I remember standing in the rain at my friend's funeral.
    "I'm off Friday, it's Gran's burial."
    They filed past the family, murmuring.
  arrange a funeral: |
    I spent the morning choosing wood for my mother's coffin.
    He had to pick the hymns and the suit she'd bury him in.
    picking flowers for dads service, surreal
    She registered the death and rang the undertaker.
    We're trying to fit his life into a newspaper notice.
    "Burial or cremation? I don't know what she wanted."
    They sat with the director going through the order of service.
  see the coffin lowered: |
    The straps paid out and he sank from sight.
    She dropped a rose onto the lid.
    watching her go into the ground was the worst part
    Earth thudded on the wood.
    I remember the curtain closing round Dad's casket.
    "Ashes to ashes," and down she went.
    We laid him to rest beside his wife.
  carry the coffin: |
    I took my father's weight on my shoulder one last time.
    Six grandsons bore her into the church.
    carried my best mate today
    He walked bareheaded behind the hearse.
    The casket was lighter than I'd expected.
    "Will you be one of the bearers for Mum?"
    They shouldered him up the hill to the graveyard.
  view the body: |
    He looked like wax, not like Dad at all.
    She touched her sister's cold, folded hands.
    saw nan at the funeral home, they did her hair wrong
    They drew back the sheet and he nodded that it was his son.
    I was lifted up to see my grandfather in his coffin.
    "She looks as if she's sleeping."
    We went in to see him laid out.
  give a eulogy: |
    I stood up and tried to put my mother into five minutes.
    He told the mourners about his brother's terrible jokes.
    writing what ill say at dads service
    She read a poem over the coffin.
    I got through my tribute to her, just.
    "I want to tell you who my grandfather was."
    His daughters sang for him at the crematorium.
  scatter the ashes: |
    We let him go on the wind from his favourite cliff.
    She tipped the urn gently into the river.
    picked up mum today, in a box so small
    He keeps what remains of her on the bookshelf.
    I sprinkled Dad under the apple tree.
    "She wanted her ashes in the sea, so here we are."
    They each took a handful of him to the summit.
  miss the funeral: |
    They buried my father while I was stuck abroad.
    She watched her mother's service on a laptop.
    couldnt get a flight in time for grandads burial
    He was refused leave and the cremation went ahead.
    Only ten were allowed at the graveside and I wasn't one.
    "I wasn't even there to see her buried."
    We were too ill to go and pay our respects.
  celebrate a life: |
    We wore bright colours and danced, as she'd asked.
    The wake was all stories and laughter.
    gave grandad the send off he deserved
    They raised a glass to ninety marvellous years.
    It was less a funeral than a thank-you party.
    "He'd have loved this, all his friends and a band."
    We gathered to honour a full and happy life.
  offer condolences: |
    I was so sorry to hear about your mother.
    Thinking of you all at this sad time.
    sending love to the family, rip
    Please accept our heartfelt sympathy on his passing.
    She pressed the widow's hand and said he was a good man.
    "There are no words. I'm so sorry he's gone."
    May she rest in peace.
  be supported in grief: |
    The neighbours left meals on the step for a month after he died.
    Her friend stayed every night that first week of widowhood.
    thank you all for the kind messages about dad
    The bereavement group has kept me going.
    His colleagues covered everything so he could mourn.
    "You just sat with me after she died, and it helped."
    We had over a hundred cards when Mum passed.
  behave badly at a funeral: |
    My cousin took a call during the committal.
    She posed grinning beside the open coffin.
    they were pricing up nans furniture at the wake
    He turned up drunk and heckled the eulogy.
    Protesters jeered as the hearse went by.
    "He was sniggering all through her burial."
    An agent handed the widow his card at the graveside.
  grave is desecrated: |
    Someone has kicked over my mother's stone.
    Thieves took the toys from the baby's grave.
    they sprayed graffiti all over the cemetery
    The tomb had been broken open and the bones scattered.
    We found beer cans and filth on Dad's plot.
    "Who steals flowers from the dead?"
    Vandals smashed forty headstones overnight.
  living with grief: |
    Some days the loss is as fresh as the first.
    She carried his death everywhere with her.
    grief is so exhausting
    Nothing has been right since he died.
  mourn someone: |
    It comes over me in the supermarket that she's dead, and I have to leave.
    He wore black and spoke to no one for a year.
    still crying for you every day
    She wept for her dead brother all that winter.
    I'm not done grieving and I don't think I will be.
    "Let her be, she's just lost him."
    The whole village is in mourning for them.
  can not believe they are gone: |
    I keep listening for his key in the door.
    It seemed impossible to her that he could be dead.
    doesnt feel real that youre not here anymore
    I still think she's just away and will ring.
    He went on buying her yoghurts, unable to take it in.
    "He can't be dead, he just can't."
    Part of me is waiting to be told it's a mistake and she's alive.
  never see them again: |
    I will never hear that laugh again as long as I live.
    No more Sunday calls from Dad, ever.
    it just hit me ill never hug her again
    He would not come up that path again.
    The forever of it is what I can't stand.
    "That was the last time, and there won't be another."
    They would never again see their mother's face.
  empty chair at the table: |
    I laid four places before remembering we're three now.
    Nobody could bring themselves to sit in his armchair.
    first christmas without mum
    Her stocking stayed in the box this year.
    Dad always carved, and we all just looked at the knife.
    "It's not the same with her seat empty."
    He still pours two cups every morning.
  wish they were here: |
    Mum would know what to do, if only she were alive.
    He'd have traded everything for five more minutes with her.
    miss you so much today dad
    I want to tell my late sister about my day.
    She longed for her dead husband's arms.
    "Your grandad should be here to see this."
    If heaven had a phone I'd never hang up.
  reach for the phone: |
    I was halfway through dialling before I remembered she's dead.
    He plays her old message just to hear the voice.
    went to send dad a meme, then remembered
    She still texts her late son goodnight.
    His name's still top of my favourites, two years after the funeral.
    "I thought, I must tell Mum, and then it hit me."
    I can't bring myself to erase her number.
  clear out their things: |
    We bagged up Dad's suits for the charity shop.
    She buried her face in her dead husband's jumper.
    emptying nans house, her glasses still on the table
    He found a half-finished shopping list in her coat.
    A whole life went into twelve boxes.
    "I can't throw away his slippers."
    They divided their late mother's china in silence.
  anniversary of a death: |
    Three years ago today we lost you.
    She would have been sixty this morning.
    one year without you
    He always takes the ninth off, the day she died.
    This week is hard, it's when Dad passed.
    "It's ten years to the day since the funeral."
    Happy birthday in heaven, little brother.
  visit a grave: |
    I took daffodils up to Mum and told her the news.
    He goes every Sunday to weed round her stone.
    sat with dad at the cemetery for a bit
    She traced the carved letters of her son's name.
    We left a pebble on Grandpa's headstone.
    "Hello, love, it's me again," he told the plot.
    They stood a while where their friend lies buried.
  they will miss the milestones: |
    Dad won't be there to walk me down the aisle.
    She died two months before her first grandchild came.
    graduating tomorrow and mum never got to see it
    He would have started school this autumn.
    My kids will only know her from photographs.
    "He never lived to see it finished."
    She will never turn eighteen or learn to drive.
  hole left behind: |
    Half of me went into the ground with her.
    His death left a gap that nothing filled.
    theres a you shaped space in everything
    The family has had no centre since Mum died.
    I don't know who I am without him alive.
    "It's like losing a limb, her being gone."
    The house, the days, the world are emptier since he passed.
  see others grieve: |
    His mother threw herself on the coffin.
    I had never seen my father cry until Gran's burial.
    the sound that poor woman made when they told her
    The widower stood lost among the wreaths.
    Parents clutched photographs of their dead children.
    "It breaks me to watch her mourn him."
    We could hear the family keening down the corridor.
  regret after a death: |
    Now she's dead I think of all I could have done better.
    He was sorry for so much, and it was too late.
    I wasn't the son he deserved while he lived.
    She wished she had been kinder at the end.
  never say goodbye: |
    I got to the hospital twenty minutes after he died.
    She had gone for a coffee when her mother passed.
    never got to tell you bye
    He was still on the motorway when the end came.
    It was so quick there was no farewell.
    "I should have been with her, and I missed it."
    We landed to a message that we were too late.
  leave things unsaid: |
    Our last conversation was a row, and now he's dead.
    She had always meant to thank him.
    i let your last call go to voicemail
    He never told his father he loved him, and now he can't.
    I kept putting off the visit until there was no one to visit.
    "I thought there'd be time to say sorry."
    They hadn't spoken for six years when she died.
  blame myself for a death: |
    If I'd made him see a doctor he'd be alive.
    She had lent him the car, and could not forgive herself.
    why did i survive and not them
    I heard the thump and didn't go up to check.
    He believed he had as good as killed her.
    "It's my fault she's dead."
    We missed all the signs and he died.
  rage at a death: |
    It's so bloody unfair that she's dead and monsters live to ninety.
    He cursed heaven for taking his boy.
    why her, of all people, WHY
    I'm furious with him for dying and leaving me.
    She screamed at the sky over the grave.
    "He did nothing to deserve this!"
    What kind of world kills a mother of three?
  honouring the dead: |
    We named the boat after our late father.
    A plaque was unveiled to those who died.
    She ran the race for her dead brother.
    They drank to absent friends.
  keep a memory alive: |
    We talk about her every day so the children will know her.
    He planted an oak for his late wife.
    never forgotten, always with us
    Each year we bake Dad's cake on his day.
    There's a bench by the lake with her name on it.
    "As long as we tell his stories he's not gone."
    This book is in memory of my mother.
  hold a vigil: |
    Hundreds stood with candles where she died.
    The ground fell silent for sixty seconds.
    lighting a candle tonight for the victims
    They read out the names of the dead one by one.
    We laid poppies at the memorial at eleven.
    "Let us bow our heads for those we lost."
    The flags were lowered across the city.
  treasure a keepsake: |
    I wear Dad's watch though it stopped years ago.
    She keeps her late mother's thimble by the bed.
    nans ring never leaves my finger
    His old penknife is the one thing of his I have.
    The recipe cards in her handwriting are beyond price.
    "This was your grandfather's, keep it safe."
    They had a bear sewn from his shirts.
  feel them watching over me: |
    A robin came to the sill and I knew it was Mum.
    He felt his late father at his shoulder.
    i know youre up there looking out for me
    She was sure her dead sister had steered the car.
    White feathers turn up whenever I need him.
    "She's smiling down on you today."
    I sense Gran close by on hard days.
  hope to meet again: |
    Save me a seat up there, Dad.
    She believed he was waiting for her beyond.
    this isnt goodbye, just see you later angel
    One day I'll hold my baby again.
    He looked forward to joining her when his time came.
    "We'll be together again, my darling."
    Sleep well until we meet again.
  live on in others: |
    My son has my late father's exact laugh.
    Her heart now beats in a girl of twelve.
    four people are alive because of my brothers organs
    His pupils carry on the work he began.
    Everything Mum taught me I'm passing to mine.
    "He's not gone while you have his kindness."
    The charity she founded still feeds hundreds, years after her death.
  die for others: |
    He went back in for the children and never came out.
    She shielded her pupils and was killed.
    he gave up his lifejacket and drowned so she could live
    The pilot stayed with the plane to steer it from the town.
    My uncle died pulling a stranger from the sea.
    "They laid down their lives for us."
    She took the bullet meant for her son.
  come to terms with a death: |
    I can say his name now without falling apart.
    In the third spring she opened the curtains of his room.
    it still hurts but im learning to live again without her
    He found he had made his peace with losing her.
    The good memories are starting to outweigh the end.
    "I've let him go, and it's all right."
    We laughed at dinner for the first time since the funeral.
  turn out to be alive: |
    We'd given him up for dead and he walked in the door.
    After five days they heard her tapping under the concrete.
    THEY FOUND HER, SHES ALIVE
    The name on the casualty list was a mistake.
    My brother rang, he hadn't been on that plane.
    "He's breathing! He's alive!"
    All twelve miners were brought up living.
  lose a pet: |
    We had to have our old lab put to sleep today.
    Her cat died in her lap at nineteen.
    run free my sweet boy, best dog ever
    The vet gave the injection and he stroked her ears till she'd gone.
    When my hamster died I was inconsolable.
    "The rabbit's dead, sweetheart."
    I lost my horse after twenty-two years.
    my kitty crossed the rainbow bridge this morning
    Their spaniel passed in the night.
    Fourteen years of walks, and now he's gone.
  pet is run over: |
    A van hit our cat outside the house and she died.
    The puppy slipped his lead and went under a bus.
    someone ran over my dog and drove off
    She found her tabby dead at the kerb.
    I saw the car strike him and he never got up.
    "He got out on the road, and there was nothing the driver could do."
    Their collie was killed by a truck.
  pet is poisoned: |
    Someone put antifreeze out and both our cats are dead.
    The farmer shot her dog.
    a neighbour threw laced meat over the fence and killed my boy
    The vet says it was rat bait, left on purpose.
    Boys with an air rifle killed his cat.
    "Somebody did this to her deliberately, and she's dead."
    My ex drowned my kitten.
  find a pet dead: |
    I went to feed the guinea pig and he was stiff.
    The goldfish was floating on its side.
    came home and my cat was cold on her blanket
    She lifted the cover and the budgie lay on the cage floor.
    He called the old dog for breakfast and found him lifeless.
    "Mum, the hamster isn't moving."
    We opened the coop to find every hen dead.
  bury a pet: |
    We dug a hole under the lilac and wrapped him in his blanket.
    She put the hamster in a shoebox with a sunflower seed.
    picked up my dogs ashes today
    He made a little cross for the cat.
    The children said a few words over the rabbit's grave.
    "Put his ball in with him."
    I laid her in the garden where she used to sunbathe.
  miss a dead pet: |
    Nobody meets me at the door since the dog died.
    She still steps over the place where he used to lie.
    keep hearing her little paws and shes gone
    His lead is on the hook and I can't move it.
    The bed's so cold without my old cat.
    "I still save the crusts for him."
    They wake at walk time with no one to walk.
  pet is dying: |
    The vet says our dog has days.
    Her old cat had stopped eating and hidden under the bed.
    last night with my boy before the appointment
    His kidneys have failed and he can't lift his tail.
    We're giving her steak and cuddles while we still can.
    "It's spread, the kindest thing is to let him go soon."
    My horse is down and won't be getting up.
  run over an animal: |
    A cat shot out and I couldn't brake in time.
    He felt the bump and saw the fox in the mirror.
    hit a deer tonight and i feel horrible
    She reversed over the neighbour's dog.
    I caught a hedgehog with the mower.
    "I killed it, I didn't see it in the road."
    We struck a rabbit and it was still twitching.
    A cat shot out and I felt it go under the wheels.
    We hit a deer on the way home.
    ran over a rabbit this morning, couldn't swerve
    There was a thump, and in the mirror he saw the dog lying still.
    When I killed a fox with my car.
    She braked too late for the badger.
    I reversed over the neighbour's kitten.
  see an animal die: |
    The fledgling gasped in my hand and went still.
    They watched the stranded whale stop breathing.
    a pigeon died in front of me and i couldnt help
    The lamb lasted only an hour.
    She stayed with the injured deer until its eyes dulled.
    "Poor thing, it's dying."
    I saw a stray kitten take its last breaths by the bins.
  watch a slaughter: |
    I saw them cut the pig's throat and it kept kicking.
    The hen ran about after her grandmother took its head off.
    that abattoir footage will stay with me
    He watched the cattle stunned and hoisted, one after another.
    As a child I was made to see the goat killed.
    "Hold it still," he said, and the blood ran into the bucket.
    They skinned the lamb in front of us.
  meeting with death: |
    It was the first time I had been so near the dead.
    The place reeked of mortality, bones stacked to the roof.
    She realised what was in the long black van.
    They dug up a skull.
  find a body: |
    I let myself in and he was dead on the hall floor.
    The dog led her to a hand sticking out of the leaves.
    jogger found a corpse in our park
    He opened the boot and there was a dead man in it.
    What we took for a dummy in the canal was a woman.
    "There's somebody in here, and he's not alive."
    The builders uncovered a skeleton under the patio.
  see a corpse: |
    A man lay dead on the pavement with his eyes open.
    Two feet stuck out from under the tarpaulin.
    drove past as they zipped someone into a bag
    She had never looked at a dead person before.
    I remember the grey face of the drowned man.
    "Don't let the kids see, he's dead."
    Bodies were laid in rows in the gym.
  body decays: |
    He had lain there a month and the flies were thick on the glass.
    The corpse was black and swollen in the heat.
    you never forget the smell of a decomposing person
    Fluid from the remains had soaked through the floor.
    Maggots moved in what had been her face.
    "It came apart when we lifted it."
    The stink of the unburied dead hung over the town.
  see a mangled body: |
    There were pieces of him along the track.
    She saw a burnt shape still gripping the wheel.
    cant unsee what was left of that rider
    The head lay some yards from the rest.
    I stepped over limbs after the blast.
    "You couldn't tell it had been a person."
    The victim had been hacked beyond recognition.
  attend a dissection: |
    We had to slit open a pickled frog in biology.
    The pathologist lifted out the liver as she watched.
    first cadaver lab today, the smell is in my hair
    He heard the saw start on the skull.
    I held back the skin while my partner cut.
    "Now we open the chest," and a student ran out.
    They stood round the slab for the post-mortem.
  facing death: |
    Death was very close to her now and she knew it.
    He looked at the scaffold built for him.
    I might not come out of this alive.
    They had air for one more hour.
  think the end has come: |
    As the car rolled I thought, so this is how I go.
    She shut her eyes and said goodbye to her children.
    texted my mum i love you because i was sure we were going down
    He was certain the next wave would finish him.
    I began to pray, convinced it was my last minute.
    "We're going to die, aren't we?"
    My whole life went past as the water closed over me.
  nearly die: |
    Another inch and I wouldn't be here.
    Her heart stopped twice before they got her back.
    almost got killed today
    He came within a whisker of drowning.
    The doctors said ten more minutes would have been fatal.
    "By rights I should be dead."
    We escaped with our lives, only just.
  dwell on mortality: |
    At night it hits me that one day I simply won't exist.
    He kept working out how many summers were left.
    cant stop thinking about how we all die
    The idea of nothingness made her sit up in the dark.
    I'm older now than my father ever got, and it preys on me.
    "What if there's nothing afterwards?"
    Every birthday feels like a step towards the grave.
  fear losing someone: |
    I check that he's breathing several times a night.
    She couldn't bear to imagine the world without her mother.
    what if he doesnt make it
    They told us to be ready in case she doesn't pull through.
    I dread the day the phone rings about Dad.
    "Don't you dare die on me."
    He was terrified that this illness would take her.
  put my affairs in order: |
    I've written birthday cards for the years I'll miss.
    She labelled her jewellery with who was to have it.
    showed my wife where all the passwords are, for after
    He chose his own hymns and paid the undertaker.
    With the time left I'm sorting the will and the house.
    "When I'm gone, everything's in the blue folder."
    She recorded bedtime stories for her son to keep.
  be at peace with dying: |
    I've had a good innings and I'm ready.
    She spoke of her end as calmly as of a journey.
    not scared anymore, whenever it comes is ok
    He had stopped fighting and seemed serene.
    Death doesn't trouble me now.
    "Don't cry, I'm quite content to go."
    They were both reconciled to the little time left.
  death comes at the worst time: |
    Dad died three days before my wedding.
    Her mother passed on Christmas morning.
    grandma died on my 18th
    He was killed the week their baby was due.
    I was in the middle of finals when my brother died.
    "One month into retirement, and he's dead."
    She died the only weekend we went away.
  learn of a death too late: |
    I found out from a post that my own aunt had died.
    He had been buried a month before anyone told her.
    searched an old friend and got her obituary
    My card came back marked deceased.
    The family didn't think to let me know he'd passed.
    "She died in March? And nobody rang me?"
    He asked after his teacher and heard she was two years dead.
  be left to die waiting: |
    The ambulance came four hours later, and he was dead.
    She died on a trolley before any doctor saw her.
    his appointment letter arrived after the funeral
    Mum was still on the waiting list when it killed her.
    We rang five times and help came too late to save him.
    "She died in the queue for a bed."
    They clung to the roof for two days and perished before the boats came.
  grief is brushed aside: |
    My boss asked if I really needed a whole day for Dad's funeral.
    They told her she could always have another baby.
    "it was only a cat" wow thanks
    A month after she died, friends said he should be over it.
    I mentioned my loss and she changed the subject.
    "Still moping about your mother?"
    HR says a grandparent doesn't count for leave.
  cry at a funeral: |
    I held up until they played his song, then sobbed in the pew.
    She wept so hard at the graveside that they had to hold her.
    bawled through the whole service for nan
    His shoulders shook as the coffin came in.
    Everyone in the chapel was in tears.
    "I went to pieces at the crematorium."
    The bearers were crying as they walked.
  dream of the dead: |
    Mum was in my dream, peeling apples as if nothing had happened.
    He woke reaching for a wife three years dead.
    dad visited me in my sleep last night
    In dreams her brother is still alive and twelve.
    I lose him again every morning when I wake.
    "I dreamt she hugged me, and I could smell her perfume."
    My late friend keeps turning up when I sleep.
  animals die in numbers: |
    The river is white with dead fish.
    The whole herd had to be shot.
    thousands of seabirds washed up dead
    Cattle lay where the drought had dropped them.
    We opened the hives and every colony had perished.
    "They put down forty dogs a week at that pound."
    The fires killed millions of wild creatures.
  witness a killing: |
    I saw him shot from ten feet away, and he died there.
    She watched through the slats as they cut her neighbour down.
    a man was stabbed to death in front of our bus
    The villagers were made to watch the hanging.
    He was on the platform when the woman was pushed under.
    "I saw them kill him."
    We looked on as the soldier fired and the boy fell dead.
  remember the dead with a smile: |
    Dad always burnt the toast and blamed the toaster, bless him.
    She chuckled, thinking what her late husband would have said.
    nan would have loved this, she was such a riot
    We still laugh about how Grandpa cheated at cards.
    I was lucky to have had her for thirty years.
    "He gave the best hugs, your uncle did."
    Thinking of my old friend now brings more warmth than pain.
  find a message from the dead: |
    Inside the cookbook was a note Mum wrote before she died.
    He found a birthday card she had hidden for him in her last week.
    old phone had a video of dad saying he loves me
    The solicitor handed her a letter in her late father's hand.
    Grandad had pencilled my name in the margin with a heart.
    "She left this for you to open after she'd gone."
    Flowers he had ordered before his death came on their anniversary.
  funeral is handled with care: |
    The undertakers treated Mum as if she were their own.
    They took every arrangement off our shoulders.
    cant thank the funeral home enough, so gentle with us
    The celebrant captured him perfectly.
    Everything on the day was dignified and just as she wished.
    "You made him look like himself again, thank you."
    The vet let us take our time and sent a paw print afterwards.
  funeral is mishandled: |
    The hearse was an hour late and went to the wrong church.
    They gave her somebody else's ashes.
    dads name is spelled wrong on the headstone
    The minister called Mum by the wrong name throughout.
    We arrived to find the grave hadn't been dug.
    "They lost the clothes we brought to bury him in."
    The undertaker pushed extras on us and doubled the bill.
  firms keep writing to the dead: |
    I've sent the death certificate three times and they still bill him.
    The bank insisted on speaking to her late husband.
    phone company charged my dead mum a cancellation fee
    Debt letters keep coming for our son who died.
    The clinic wrote to scold Dad for missing an appointment after his funeral.
    "How many times must I tell you she is dead?"
    They won't close the account without the deceased's signature.
  reach the bedside in time: |
    I got to the hospital twenty minutes before he died.
    She held on until her son's plane had landed.
    so glad i made it home to say goodbye
    He drove all night and was there for her last hour.
    We had time to say everything before Mum went.
    "You came," Dad whispered, and that evening he passed.
    I'll always be thankful I was with her at the end.
  pet pulls through: |
    The vet saved our dog and he's coming home.
    Her cat started eating again after a week on a drip.
    my boy made it through surgery, tail wagging
    The lump on the old spaniel was harmless.
    We thought we'd lose the rabbit but she's hopping about.
    "He's going to be fine, you can collect him at five."
    The foal was on its feet by morning.
