# Sentences in which each situation of core holds.
source: model-written
examples:
  misfortune: |
    Things have gone badly for us this year.
    just my luck
    It was the worst day she could remember.
    I'm so sad about how it all turned out.
    One blow after another fell on him.
    "What a rotten thing to happen."
    Everything that could go wrong did.
    They were left unhappy and worse off than before.
  loss: |
    It's gone and I'll never get it back.
    She had lost the thing she cared for most.
    i miss what i had so much
    Everything he'd built was taken from him.
    I felt bereft when it was no longer mine.
    "It can't be replaced, that's what hurts."
    We have nothing left of it.
    Only once it had gone did they know what it had meant.
  bereavement: |
    Someone very dear to me has died.
    The family is in deep mourning.
    cant believe youre gone, rest in peace
    She was grieving and could not be comforted.
    His death has devastated all of us.
    "I've lost her, she died last night."
    I felt terrible sorrow when he passed away.
    They buried one of their own that week.
  parting: |
    Saying goodbye was so hard.
    She watched until he was out of sight.
    hate that youre leaving
    We went our separate ways with heavy hearts.
    I was sad to leave them all behind.
    "I don't know when I'll see you again."
    It was their last evening together.
    He waved from the deck as home slid away.
  heartbreak: |
    My heart is in pieces.
    The one she loved no longer loved her.
    its over and i am wrecked
    He had never known love could hurt so much.
    I gave them everything and they walked away.
    "You've broken my heart."
    I was crushed when it ended between us.
    She still aches for someone who isn't coming back.
  being alone: |
    I feel so lonely these days.
    He had no one.
    by myself again, as always
    She was cut off from everyone she knew.
    The isolation is getting to me.
    "Everybody's gone and left me."
    I felt abandoned and friendless.
    They lived solitary lives and minded it.
  being rejected: |
    They didn't want me.
    She was turned down flat, and it stung.
    another no, feeling unwanted
    He was shut out by the people he most wished to join.
    I was the only one not chosen.
    "We don't want you here."
    It hurt to be pushed away like that.
    Our offer of friendship was spurned.
  setback: |
    I tried my hardest and failed.
    It put her back months.
    one step forward two steps back
    All his effort came to nothing.
    We fell short, and I'm discouraged.
    "It didn't come off, I'm afraid."
    Just as I was getting somewhere it all stalled.
    They were beaten at the last hurdle.
  letdown: |
    I expected so much more.
    It was nothing like she had been led to hope.
    well that was disappointing
    After all the build-up, he felt flat.
    What an anticlimax.
    "Is that all? I'd been so looking forward to it."
    Sadly it didn't live up to its promise.
    We came away feeling let down.
  hard times: |
    We're barely getting by.
    Life had been a struggle for her for years.
    going through a really rough patch
    He didn't know how they would last the winter.
    Every day is an uphill slog at the moment.
    "Things have never been this tough."
    Those were bleak, hungry years for us.
    Troubles are piling up faster than I can deal with them.
  ill health: |
    I've not been well for some time.
    His health is poor and getting poorer.
    so tired of being sick
    She was ailing all that year.
    Illness has taken over our lives.
    "I'm worried about him, he's really unwell."
    My body keeps letting me down.
    They were both sickly and weak.
  bodily pain: |
    It hurts so much.
    She was in agony.
    ow ow ow
    The pain was more than he could stand.
    I'm sore and it won't ease.
    "Please, give me something for the pain."
    Every movement was torture for me.
    They groaned with the hurt of it.
  suffering of others: |
    My heart goes out to those poor people.
    It grieved her to see him so wretched.
    those poor kids, i cant bear it
    He pitied them and could do nothing.
    It's awful what she's having to go through.
    "Nobody should have to live like that."
    I felt so sorry for the old man.
    We saw such misery there.
  own mistake: |
    I messed up.
    She had got it wrong and had only herself to blame.
    my bad, that was stupid of me
    He regretted his carelessness at once.
    It was my error and I'm sorry.
    "How could I have been so silly?"
    We made a poor decision.
    I should have checked and I didn't.
  own wrongdoing: |
    I did a bad thing and I feel guilty.
    He had hurt her on purpose and was ashamed.
    i was horrible to them and they didnt deserve it
    She knew it was wrong even as she did it.
    I lied, and I'm full of remorse.
    "Forgive me, I treated you terribly."
    We behaved shabbily and we know it.
    I betrayed my own principles.
  loss of face: |
    I have never been so embarrassed.
    She was humiliated in front of everyone.
    made a total fool of myself
    They all laughed, and he wished he were elsewhere.
    I was mortified that people saw.
    "I'll never live this down."
    Our disgrace was the talk of the town.
    He was shown up before the whole room.
  peril: |
    We were in real danger.
    She was terrified for her life.
    this is so scary
    One wrong move would be the end of him.
    I didn't feel safe at all.
    "Run! Get out of there!"
    I have never been so frightened.
    The threat was closing in on them.
  being attacked: |
    He came at me and I couldn't get away.
    She was set upon without warning.
    someone just jumped me
    They hit him again and again.
    I was assaulted and I'm still scared.
    "Get off me! Let go!"
    We came under attack at dawn.
    Blows rained down on her.
  being menaced: |
    He said I'd be sorry, and he meant it.
    She was being threatened and dared not tell.
    they know where i live and keep reminding me
    The men blocked his way, smiling unpleasantly.
    I felt intimidated by how close she stood.
    "Do as we say, or else."
    Something was stalking us.
    They lived in fear of what he might do.
  mishap: |
    There's been an accident.
    It all went wrong in a split second.
    well that went crashing down
    She lost control and there was a horrible bang.
    I had a nasty accident on the way here.
    "Look out!" but it was too late.
    Something gave way and he went with it.
    We were badly shaken by the smash.
  calamity: |
    The whole town has been destroyed.
    Disaster struck in the night.
    total devastation here, people have lost everything
    She looked out on ruins as far as she could see.
    It's a catastrophe for the entire region.
    "There's nothing left standing."
    Thousands fled as it swept through.
    We lived through a terrible tragedy.
  close call: |
    That was far too close.
    It missed her by inches.
    so nearly a disaster, still shaking
    A second later and he'd have been under it.
    I had a narrow escape.
    "Phew, that could have been nasty."
    We got out in the nick of time.
    They were a hair's breadth from catastrophe.
  eerie event: |
    Something uncanny happened in that house.
    It was so creepy that she wouldn't go back.
    ok that was spooky
    There was no natural explanation, and it unnerved him.
    The place had a sinister feel after dark.
    "I don't like this, it's not of this world."
    I got thoroughly spooked.
    An unearthly thing passed by them in the mist.
  bodily alarm: |
    My body went into full panic.
    She was sweating, shaking and short of breath.
    heart going, legs gone, cant think
    Fear gripped him physically.
    Something was suddenly very wrong inside me.
    "I feel really strange, help me."
    Terror ran through every limb.
    They were sick and faint with fright.
  being helpless: |
    There was nothing I could do.
    She was trapped with no way to call for help.
    completely powerless here
    He was at their mercy.
    I could only watch it happen.
    "We're stuck and no one can reach us."
    It was out of our control and that terrified me.
    They struggled and could not get free.
  ordeal ahead: |
    I'm dreading tomorrow.
    She was sick with nerves about what was coming.
    so anxious about next week
    The day he feared was getting closer.
    I don't know how I'll get through it.
    "I wish it was over already."
    We have a very hard test in front of us.
    The thought of it hung over them.
  mistreatment: |
    I've been treated appallingly.
    They used her and she was furious.
    how dare they do that to me
    He was pushed around for years.
    Nobody should be dealt with the way we were.
    "You had no right to do that."
    I'm angry at what they put me through.
    She was wronged and she knew it.
  unfair treatment: |
    It's just not fair.
    She was punished for what someone else did.
    one rule for them and another for us
    He did the work and another got the reward.
    I was singled out for no reason.
    "Why them and not me? I did exactly the same."
    The injustice of it makes me furious.
    We never got a fair hearing.
  being insulted: |
    He called me names to my face.
    She was deeply offended by the remark.
    the disrespect, honestly
    They mocked him and belittled his work.
    I've never been spoken to so rudely.
    "How dare you say that about me?"
    It was a deliberate slight to us.
    She talked to me as if I were an idiot.
  being betrayed: |
    I trusted him and he stabbed me in the back.
    Her closest ally had sold her out.
    cant believe you of all people did this to me
    They went behind his back.
    I was deceived by someone I loved.
    "You swore you were on my side."
    She broke her word and left us to take the fall.
    His loyalty was repaid with treachery.
  being cheated: |
    I've been conned.
    They swindled her out of everything.
    total scam, got ripped off
    He was tricked into paying for nothing.
    We were lied to so that they could take our money.
    "They saw me coming and fleeced me."
    I'm livid at being duped.
    The whole thing was rigged against them.
  being ignored: |
    Nobody takes any notice of what I say.
    She spoke and they carried on as if she hadn't.
    left on read again
    His requests went unanswered.
    I might as well be talking to the wall.
    "Hello? Am I invisible?"
    We were brushed off and overlooked.
    It's infuriating to get no response at all.
  inconsiderate behaviour: |
    Some people think only of themselves.
    He didn't care who he put out.
    so selfish and rude
    She left the mess for everyone else.
    It annoys me that they never spare a thought for others.
    "Have you no manners?"
    They carried on regardless of who was disturbed.
    A bit of common courtesy would have cost him nothing.
  poor service: |
    The service was dreadful.
    The staff couldn't have cared less.
    worst customer experience ever
    Nobody there would help her.
    They were slow, careless and unapologetic.
    "I want to make a complaint about how I was dealt with."
    We were badly looked after from start to finish.
    He was passed around and got nowhere.
  quarrelling: |
    We had a blazing row.
    They were at each other's throats all evening.
    fighting again, same as always
    She and he traded bitter words.
    I lost my temper and so did she.
    "Don't you start!" "You started it!"
    The argument got heated and nasty.
    We've fallen out badly.
  hassle: |
    What a pain this is.
    It took her five tries to do one simple thing.
    so annoying ugh
    He was fed up with all the faff.
    Why does everything have to be so complicated?
    "Oh, for goodness' sake, not again."
    It's been one irritation after another.
    We had to jump through endless hoops.
  being delayed: |
    We've been held up for hours.
    She was kept waiting and grew cross.
    still not moving, going to be so late
    It's taking far longer than it should.
    He lost half a day to the hold-up.
    "How much longer is this going to be?"
    They've pushed it back yet again.
    I'm sick of waiting around.
  product fault: |
    It broke within a week.
    The thing was defective out of the box.
    stopped working already, great
    Hers keeps malfunctioning.
    Mine has developed a fault and I'm annoyed.
    "It's packed up again."
    A part came off the first time he used it.
    We were sent a dud.
  fail its purpose: |
    It doesn't do the one thing it's meant to.
    She used it as directed and it made no difference.
    completely useless
    It's no good for the job it was sold for.
    He might as well not have had it.
    "It simply doesn't work."
    The problem it was supposed to fix is still there.
    We found it totally ineffective.
  poor quality: |
    It's cheap and badly made.
    The standard was very low.
    absolute rubbish
    She thought it shoddy work.
    This is mediocre at best.
    "What a load of junk."
    Flimsy, sloppy and second-rate.
    He had seldom seen anything so poorly done.
  poor value: |
    It's not worth the money.
    She paid a lot and got very little.
    way overpriced
    For that price I expected far better.
    What a waste of forty quid.
    "They charge how much for that?"
    He could have had the same for half elsewhere.
    We felt we'd overpaid badly.
  revolting thing: |
    That is absolutely disgusting.
    It was slimy, stinking and foul.
    ewww gross
    She was repulsed by it.
    I've never seen anything so vile.
    "Yuck, take it away."
    The sight sickened him.
    We couldn't go near the horrid thing.
  unclean place: |
    The place was filthy.
    Every surface was sticky with grime.
    this room is so dirty i dont want to touch anything
    It hadn't been cleaned in months and it stank.
    She was disgusted by the squalor.
    "It's a pigsty in here."
    There was muck and rubbish wherever he stepped.
    We found dirt, stains and mould throughout.
  tainted food: |
    The food had gone off.
    There was something nasty in her meal.
    just ate something rotten, gross
    It smelled rancid and was furred with mould.
    He bit in and found it putrid.
    "Don't eat that, it's contaminated."
    What we were served wasn't fit to eat.
    I was revolted by what was floating in my drink.
  gross behaviour: |
    His habits are disgusting.
    She picked at herself and wiped it on the seat.
    people are so gross in public
    He spat and belched all through the meal.
    I was revolted by how they carried on.
    "Do you have to do that? It's foul."
    They never wash and it shows.
    The man beside us was doing something unspeakable with his toenails.
  gory sight: |
    There was blood everywhere.
    It was a gruesome thing to see.
    way too graphic, all that gore
    She saw torn flesh and looked away.
    The scene was like a butcher's shop.
    "Don't go in, it's horrific."
    I was sickened by the wounds.
    Entrails lay across their path.
  moral offence: |
    What they did is despicable.
    He preyed on people who couldn't defend themselves.
    sickening that anyone could be so cruel
    She was appalled by such corruption.
    It's wicked, and they should be ashamed.
    "That's just plain wrong."
    I'm disgusted that they got away with it.
    Their conduct was an outrage against decency.
  tedious time: |
    I'm so bored.
    It went on and on and nothing happened.
    dullest day ever
    She found the whole thing monotonous.
    The same thing, hour after hour.
    "This is mind-numbing."
    He had never sat through anything so dreary.
    We were bored stiff.
  good fortune: |
    Things are going wonderfully.
    She couldn't have been happier.
    best day ever
    Luck was on his side at last.
    Everything has turned out well for us.
    "Isn't life grand?"
    I'm so glad this happened.
    Good things kept coming their way.
  achieving something: |
    I did it!
    Her hard work had paid off.
    so proud of myself today
    He succeeded where he'd failed before.
    We reached the goal we set ourselves.
    "You've pulled it off, well done!"
    I accomplished what I never thought I could.
    They came out on top.
  windfall gain: |
    I've come into some money out of the blue.
    She won, and she'd only entered for fun.
    free stuff, lucky me
    An unexpected sum landed in his account.
    We hit the jackpot.
    "It's ours? All of it?"
    I was thrilled to get something for nothing.
    A fortune fell into their laps.
  happy occasion: |
    It was a wonderful celebration.
    Everyone was laughing and toasting them.
    what a lovely day, so much joy
    Her big day went beautifully.
    We had the best party.
    "Congratulations! Let's celebrate!"
    The house was full of music and good cheer.
    He enjoyed every minute of the festivities.
  time together: |
    It was so good to be with them.
    They spent a happy day in each other's company.
    quality time with my favourite people
    We talked and laughed for hours.
    She loved having everyone under one roof.
    "I always feel better for seeing you."
    Just the two of us, and it was perfect.
    He treasured those evenings with his friends.
  being loved: |
    I feel so loved.
    She knew that he adored her.
    they really care about me and it shows
    He was cherished just as he was.
    I'm surrounded by affection.
    "You mean the world to me."
    They showed us how much we matter to them.
    Nobody has ever been so tender with me.
  simple pleasure: |
    It's the little things that make me happy.
    She sat in the sun, perfectly content.
    cosy and comfy, lovely
    He enjoyed a quiet half hour.
    That really hit the spot.
    "Ah, this is nice."
    We had a pleasant, lazy afternoon.
    A small treat brightened my day.
  trouble over: |
    Thank goodness that's over.
    The worst was behind her.
    sorted at last, what a relief
    His problem had finally gone away.
    We came through it and all is well.
    "It's all right now, it's finished."
    I'm so relieved it got resolved.
    Their ordeal had ended.
  good quality: |
    It's really well made.
    The standard is excellent.
    top notch, cant fault it
    She found it solid and dependable.
    It does its job beautifully.
    "Now that's proper workmanship."
    He was impressed by how good it was.
    Ours has been first-rate from day one.
  good value: |
    It's worth every penny.
    She got a lot for very little.
    what a bargain
    For the price, you can't beat it.
    It has paid for itself already.
    "That's cheap for something so good."
    He thought it money well spent.
    We were pleased at how affordable it was.
  proof of trust: |
    They've shown I can count on them.
    She had never once let him down.
    these are people you can trust
    He proved honest when it mattered.
    My confidence in her was well placed.
    "I knew you'd come through."
    We have every reason to believe in them.
    Time and again he has been as good as gold.
  being helped: |
    She helped me when I needed it most.
    Someone stepped in and gave him a hand.
    so grateful for the support
    They went out of their way for us.
    I couldn't have managed without him.
    "Thank you, you're a lifesaver."
    A kind stranger came to her aid.
    Everyone rallied round me.
  good service: |
    The service was excellent.
    The staff were friendly and efficient.
    brilliant team, so helpful
    She was looked after from start to finish.
    They dealt with it quickly and politely.
    "Nothing was too much trouble for them."
    He was treated like a valued customer.
    We were very well served.
  keeping faith: |
    He kept his word.
    She stood by me through everything.
    loyal to the end
    They did exactly what they had promised.
    My secret was safe with him.
    "I said I'd be here, and here I am."
    She stayed true when others left.
    We honoured our side, and so did they.
  relying on someone: |
    I trust her completely.
    He put himself in their hands.
    counting on you, i know youve got this
    She depended on him and never doubted.
    I leave it all to them with an easy mind.
    "I'll take your word for it, you know best."
    We lean on each other.
    They confided everything to her.
  being safe: |
    I feel safe here.
    Nothing could harm her now.
    home, locked in, snug and secure
    He knew he was protected.
    We were well out of harm's way.
    "You're safe, no one can get you."
    It's reassuring to be somewhere so sheltered.
    They slept soundly, well guarded.
  admirable deed: |
    What she did was truly brave.
    He gave all he had to help others.
    huge respect, what a hero
    They did the right thing at great cost.
    I admire her so much for that.
    "That took real character."
    His selflessness inspired us all.
    It was a noble thing to do.
  giving way: |
    I gave in and did as they said.
    She submitted without a word.
    fine, you win
    He bowed to their wishes.
    We had no choice but to comply.
    "Whatever you say, I won't argue."
    I backed down.
    They surrendered and obeyed.
  something ahead: |
    Something big is coming.
    She sensed it would happen soon.
    watch this space
    He was expecting it any day.
    It's all about to begin.
    "Just wait, it's on its way."
    We're looking ahead to what comes next.
    Change was on the horizon for them.
  treat ahead: |
    I can't wait!
    She was so looking forward to it.
    so excited for the weekend
    He had something wonderful coming up.
    It's going to be amazing.
    "Roll on Saturday!"
    We've got a real treat in store.
    They could hardly contain their eagerness.
  making plans: |
    We're working out what to do next year.
    She had it all planned.
    plotting my next move
    He intended to start in the spring and was preparing.
    I'm getting things lined up for it.
    "Let's set a date and make it happen."
    They drew up a scheme for the future.
    I've got big plans.
  awaiting news: |
    I'm waiting to hear.
    She would know soon, one way or the other.
    any news?? anything??
    He waited anxiously for word.
    The outcome is due any moment.
    "Ring me the minute you know."
    We're on edge until they tell us.
    They sat up for the result.
  fresh start: |
    It's a new beginning for me.
    She was starting over, full of hope.
    new chapter starts today
    A different life was opening before him.
    We're making a clean break and it feels good.
    "From here on, things will be better."
    I've been given a second chance.
    They set out afresh.
  wanting to know: |
    I'm so curious.
    She wanted to find out more.
    ooh whats that about
    The question intrigued him.
    I'd really like to understand why.
    "Tell me everything."
    We were keen to discover what lay behind it.
    Their interest was aroused.
  unexpected event: |
    I didn't see that coming.
    It took her completely by surprise.
    wait WHAT
    He was astonished.
    Nobody expected it.
    "Well, I never!"
    To our amazement, it happened just like that.
    They were caught totally unawares.
  pleasant surprise: |
    What a lovely surprise!
    It was far better than she had expected.
    did not expect that and im delighted
    He was amazed and thrilled.
    Something wonderful happened out of the blue.
    "For me? Oh, you shouldn't have!"
    We were pleasantly surprised.
    It made my day, and I'd had no idea.
  nasty shock: |
    It came as a horrible shock.
    She was stunned and dismayed.
    oh no. i did not expect this
    He stared, aghast, at what he found.
    I was not prepared for anything so bad.
    "No! That can't be true!"
    We got a very unpleasant surprise.
    The blow fell on them without warning.
  finding out: |
    I've only just found out.
    She discovered something she had never suspected.
    so apparently its been true this whole time
    He learned what had really been going on.
    It was a revelation to me.
    "So that's who it was!"
    We uncovered something new.
    Now they knew, and it changed the picture.
  puzzling event: |
    That's very odd.
    She couldn't explain it.
    huh, weird
    He was baffled by what he'd seen.
    I don't understand how that happened.
    "How strange. What can it mean?"
    It remains a mystery to us.
    They were thoroughly perplexed.
  marvellous sight: |
    It was breathtaking.
    She gazed at it in awe.
    wow just wow, look at that
    He had never seen anything so magnificent.
    The sheer scale and beauty left me humbled.
    "Have you ever seen such a wonder?"
    We stood and marvelled.
    It was a spectacle beyond their imagining.
